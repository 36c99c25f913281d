import pytest

from adjudicator.editions import edition_named
from adjudicator.moderation.reader import read_request
from adjudicator.moderation.writing import write_command

WRITTEN = {
    "ADD 2inf, 1 Sub for germany to SZ 7.": "add 2 infantry, 1 submarine for Germany to sz7",
    "- add 1 tank to Karelia for the UK": "add 1 tank for United Kingdom to Karelia S.S.R.",
    "remove 1 trn [1 inf] for US from sz11": "remove 1 transport [1 infantry] for United States from sz11",
    "shift up to 2 arm for USSR from Moscow to WRus": "shift up to 2 tanks for Soviet Union from Russia to West Russia",
    "remove all of the inf for UK from India": "remove all infantry for United Kingdom from India",
    "set control of Belo to nobody": "set control Belorussia to nobody",
    "set treasury Japan = 41 IPCs": "set treasury Japan to 41",
    "set\u00a0damage Germany to 3  # from the raid": "set damage Germany to 3",
    "Allow line #4": "allow line 4",
    "result Ukraine S.S.R.: Germany: 1 ftr, 2 inf, USSR: none": "result Ukraine S.S.R.: Germany: 1 fighter, 2 infantry",
    "result sz5: UK: 1 trn [Germany: 1 inf]; US: 1 dd": (
        "result sz5: United Kingdom: 1 transport [Germany: 1 infantry]; United States: 1 destroyer"
    ),
    "result sz5: none": "result sz5: none",
    "re-judge round 3, Germany": "rejudge 3 Germany",
    "reopen 1/Soviet Union/2": "reopen 1 Soviet Union",
    "reopen 1/Japan/bid": "reopen bid Japan",
    "uphold appeal #2": "uphold 2",
    "dismiss 1": "dismiss 1",
    "Pause.": "pause",
    "resume the clock": "resume",
    "extend by a week": "extend 7 days",
    "extend 36h": "extend 36 hours",
    "**skip**": "skip",
    "replace Japan with Ann Lee <Ann@example.org>": "replace Japan with ann@example.org",
    "deputy bob@example.org<mailto:bob@example.org>": "deputy bob@example.org",
    "resend UK": "resend United Kingdom",
    "End: the Allies win": "end: Allies",
    "end: Germany": "end: Axis",
    "end draw": "end: draw",
    "dice: 1, 4 6": "dice 1 4 6",
}


def read(text, edition="1942", **rest):
    request = read_request(text, edition_named(edition), **rest)
    return request, [write_command(command, edition_named(edition)) for command in request.commands]


@pytest.mark.parametrize(("text", "meant"), WRITTEN.items())
def test_a_command_is_read_as_people_write_it(text, meant):
    request, lines = read(text)
    assert (request.faults, lines) == ([], [meant])
    assert read(meant)[1] == [meant]


def test_each_edition_has_its_own_names():
    assert read("end: central powers", "1914")[1] == ["end: Central Powers"]
    assert read("grant super subs to Japan\nrevoke Jet Power from UK", "classic")[1] == [
        "grant super-submarines to Japan",
        "revoke jet-power from United Kingdom",
    ]


def test_a_mail_has_a_greeting_a_wrapped_reason_and_a_signature():
    request, lines = read(
        "\ufeffHi all,\r\n\r\n"
        "Reason: the submarine had submerged (see appeal #2), so the judge should\r\n"
        "have left 1 sub alone, as we all would have done at the very same\r\n"
        "table.\r\n"
        "shift 3 infantry, 2 artillery, 1 tank for Soviet Union from Karelia to West\r\nRussia\r\n"
        "add 3 infantry, 2 artillery, 1 tank, 4 fighters, 2 bombers for United\r\nKingdom to Egypt\r\n"
        "Apply!\r\n\r\nEnd of story.\r\nSkip Johnson",
        mailed=True,
    )
    assert request.faults == [] and request.apply
    assert request.reason.startswith("the submarine had submerged (see appeal #2)") and request.reason.endswith(
        "table."
    )
    assert [line.rpartition(" to ")[2] for line in lines] == ["West Russia", "Egypt"]
    assert [command.line for command in request.commands] == [6, 8]


@pytest.mark.parametrize("mailed", [False, True])
@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("ad 1 tank for Germany to Poland", 'Try "add 1 tank for Germany to Poland"'),
        ("move 1 tank for Germany from Poland to Belo", 'Try "shift 1 tank for Germany from Poland to Belorussia"'),
        ("add 1 tank to Poland", '"add UNITS for POWER to SPACE"'),
        ("add 1 tank for Germany to Polnad", "Did you mean Poland?"),
        ("set tresury Germany to 4", '"set treasury POWER to N"'),
        ("set treasury Germany to -4", '"set treasury POWER to N"'),
        ("result Poland: 2 inf", "Name each power"),
        ("rejudge Germany", '"rejudge ROUND POWER"'),
        ("replace Japan with ann", "not one email address"),
        ("extend 999 days", "365 days"),
        ("extend 2", '"extend N days"'),
        ("end: Martians", '"end: draw"'),
        ("puase", 'Try "pause"'),
    ],
)
def test_a_faulty_command_never_passes_for_prose(line, told, mailed):
    request, _ = read(f"reason: {'a long story ' * 6}\n{line}\napply", mailed=mailed)
    [fault] = request.faults
    assert fault.line == 2 and told in fault.message


def test_nothing_is_applied_or_agreed_unless_a_line_says_so():
    request, _ = read("I would not apply this\nI do not agree\npause", mailed=True)
    assert not (request.apply or request.agree or request.faults)
    assert read("I agree.")[0].agree and read("agree to ruling #3")[0].agree_to == 3
    assert "before it" in read("apply\npause")[0].faults[0].message


@pytest.mark.parametrize(
    "text", ["pause\n" * 500, "x" * 70_000, "add " + "1 inf for " * 200, "reason: " + "why " * 600]
)
def test_text_past_a_limit_is_refused(text):
    [fault] = read(text)[0].faults
    assert "limit" in fault.message or "at most" in fault.message
