import pytest

from adjudicator.editions import edition_named
from adjudicator.events import BattleEnded, Fired
from adjudicator.moderation.commands import Refused
from adjudicator.opening import opening
from adjudicator.report.narration import Narrator
from adjudicator.report.story import losses, story
from adjudicator.report.text import as_text
from tests.moderated import Moderated
from tests.notation import position

TWO_BATTLES = "3 inf, 1 art: Karelia -> Belorussia\n4 inf, 2 tanks, 1 art: Russia -> WRus\n"
OPENINGS = {
    "1942": [TWO_BATTLES + "done", "done"],
    "classic": ["3 inf, 1 tank: Karelia -> Ukraine\n3 inf: Caucasus -> Ukraine\ndone", "done"],
    "1914": ["10 inf, 2 art: Vienna -> Budapest\n10 inf, 2 art: Budapest -> Serbia\ndone", "done"],
}


def game(power="Germany", units=None, **rest):
    return Moderated(position(power, units, **rest))


def opened(edition="1942", **options):
    return Moderated(opening(edition_named(edition), options))


def refusal(game, text):
    before = game.json()
    with pytest.raises(Refused) as refused:
        game.rule(text)
    assert game.json() == before
    return str(refused.value)


def fights(turn, space):
    return [event for event in turn.events if isinstance(event, Fired | BattleEnded) and event.space == space]


# Edits


def test_edits_between_turns_change_the_start_and_keep_the_dice():
    it = opened()
    outcome = it.rule(
        "add 1 submarine for Germany to sz7\nset treasury Germany to 45\nset control Belo to USSR\n"
        "set damage Russia to 3\nshift 2 inf for Russia from Russia to Archangel\nremove all inf for Germany from Belo"
    )
    assert it.names == ["1/Soviet Union"]
    assert (outcome.changes_board, outcome.changes_dice, outcome.changes_result) == (True, False, False)
    told = list(map(str, outcome.changes))
    assert "Control of Belorussia: was Germany; now Soviet Union." in told
    assert "Treasury of Germany: was 41 IPCs; now 45 IPCs." in told
    assert "factory with 3 damage" in it.units("Russia") and it.units("Belorussia") == "nothing"
    it.play("3 inf: Archangel -> WRus\ndone").verified()


def test_troops_added_at_sea_board_a_transport_whichever_is_listed_first():
    it = game()
    it.rule("add 1 inf, 1 tank for Germany to sz5\nadd 1 transport for Germany to sz5")
    assert it.units("sz5") == "1 transport [1 infantry, 1 tank] (Germany)"
    it.rule("shift 1 tank for Germany from sz5 to Norway\nshift 1 transport for Germany from sz5 to sz6")
    assert (it.units("sz6"), it.units("Norway")) == ("1 transport [1 infantry] (Germany)", "1 tank (Germany)")
    it.verified()


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        ("add 1 inf for Germany to sz7", "no room on a transport"),
        ("add 1 tank for Germany to sz5", "no room on a transport"),
        ("add 1 inf for UK to sz5", "no room on a transport"),
        ("remove 1 transport for Germany from sz5", "no room on a transport"),
        ("add 1 transport [2 tanks] for Germany to sz7", "cannot carry"),
        ("add 1 cruiser for Germany to Poland", "cannot be in Poland"),
        ("add 1 factory for Germany to Germany", "holds one factory"),
        ("add 1 factory for Japan to Poland", "whoever controls"),
        ("remove 2 tanks for Germany from sz5", "only 1 tank"),
        ("set control sz5 to Germany", "Nobody can control"),
        ("set damage Poland to 1", "no factory"),
        ("grant jet power to Germany", "no technologies"),
    ],
)
def test_a_ruling_with_one_unsound_edit_changes_nothing(edit, why):
    it = game(units={"sz5": "Germany: 1 transport [1 tank]", "Germany": "Germany: 1 factory"})
    assert why in refusal(it, f"set treasury Germany to 9\n{edit}")


def test_a_technology_is_granted_and_revoked():
    it = opened("classic")
    it.rule("grant Heavy Bomber to Germany")
    assert it.position.technologies == {"Germany": ("heavy-bombers",)}
    it.rule("revoke heavy-bombers from Germany")
    assert it.position == it.start
    assert "does not have" in refusal(it, "revoke rockets from Germany")
    it.verified()


def test_an_edit_in_a_waiting_turn_leaves_spent_units_spent():
    it = opened().play(TWO_BATTLES + "roll")
    rolls = it.progress.rolls
    it.rule("add 1 tank for USSR to Evenki")
    assert it.progress.rolls == rolls
    it.verified()
    assert it.submit("1 tank: WRus -> Russia\ndone").errors
    it.play("1 tank: Evenki -> Russia\ndone").verified()


def test_a_turn_that_waits_for_an_answer_is_edited_but_not_in_its_battles():
    it = opened().play(TWO_BATTLES + "in WRus: ask once\nnoncombat\n1 inf: Archangel -> Russia\ndone")
    question = it.progress.question
    assert "is not over" in refusal(it, "remove 1 inf for Germany from WRus")
    it.rule("add 1 bomber for Japan to Japan\nadd 1 fighter for USSR to Belorussia")
    assert it.progress.question == question and "2 bombers" in it.units("Japan")
    assert "Archangel" not in str(it.json()["rulings"][0]["replaced"][0]["submissions"])
    it.verified()
    it.rule("rejudge 1 USSR")
    assert it.progress.question == question
    it.verified()
    it.stand("Germany", "defending anywhere: lose tank")
    it.submit("default")
    assert not it.progress.question and "2 bombers" in it.units("Japan")
    it.verified()


# Allowing a line

ALLOWED = {
    "too far": ("1 inf: Germany -> Karelia\ndone", "Karelia S.S.R.", "1 infantry (Germany)"),
    "no attack": ("1 inf: Germany -> Poland\ndone", "Poland", "1 infantry (Germany)"),
    "overspent": ("buy 3 tanks\ndone", "Germany", "2 infantry, 3 tanks, 1 fighter, 1 factory (Germany)"),
    "no factory": ("buy 1 inf\nplace 1 inf in Poland\ndone", "Poland", "1 infantry (Germany)"),
    "twice": ("noncombat\n2 inf: Germany -> Poland\n2 inf: Poland -> Belo\ndone", "Belorussia", "2 infantry (Germany)"),
    "past warships": ("noncombat\n1 transport: sz5 -> sz6 -> sz7\ndone", "sz7", "1 transport (Germany)"),
    "long voyage": (
        "noncombat\nmove 1 inf from Germany via sz5, sz6, sz8, sz13 to Morocco\ndone",
        "Morocco",
        "1 infantry (Germany)",
    ),
    "no airfield": ("noncombat\n1 ftr: Germany -> sz5\ndone", "sz5", "1 fighter, 1 transport (Germany)"),
}


def small_game():
    units = {
        "Germany": "Germany: 2 infantry, 1 fighter, 1 factory",
        "sz5": "Germany: 1 transport",
        "sz6": "United Kingdom: 1 cruiser",
    }
    return game(units=units, treasury={"Germany": 10})


@pytest.mark.parametrize(("orders", "space", "units"), ALLOWED.values(), ids=ALLOWED)
def test_a_refused_line_is_allowed_and_replays(orders, space, units):
    it = small_game()
    [line] = {error.line for error in it.submit(orders).errors}
    assert it.rule(f"allow line {line}").played.status == "complete"
    assert it.units(space) == units
    it.rule("rejudge 1 Germany")
    assert it.units(space) == units
    it.verified()


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ("1 inf: Germany -> Polnad\ndone", "cannot be read"),
        ("3 inf: Germany -> Karelia\ndone", "only 2 infantry"),
        ("1 transport: sz5 -> Germany\ndone", "even so"),
        ("place 1 inf in Germany\ndone", "no infantry left"),
        ("1 inf: Germany -> Karelia\nbuy 9 tanks\ndone", "still be refused at line 2"),
        ("\n1 inf: Germany -> Karelia\ndone", "no order"),
        ("1 inf: Germany -> Karelia", "draft"),
        ("done", "No refused orders"),
    ],
)
def test_some_lines_cannot_be_allowed(orders, why):
    it = small_game()
    it.submit(orders)
    assert why in refusal(it, "allow line 1")


def test_a_line_that_failed_after_the_dice_is_allowed_without_new_ones():
    it = opened()
    ruling = it.submit(TWO_BATTLES + "noncombat\n1 inf: Archangel -> Russia\n1 inf: Yakut -> Russia\ndone")
    assert (ruling.status, [error.line for error in ruling.errors]) == ("waiting", [5])
    it.rule("allow line 5")
    assert it.turns[0].is_over and it.turns[0].progress.rolls == ruling.progress.rolls
    it.verified()


@pytest.mark.parametrize("crossed", ["Himalaya", "Burma"])
def test_an_allowed_move_takes_nothing_that_it_could_not_have_entered_freely(crossed):
    it = game("Japan", {"Yunnan": "Japan: 1 tank", "Burma": "United Kingdom: 1 infantry"})
    it.submit(f"move 1 tank from Yunnan via {crossed} to India\ndone")
    it.rule("allow line 1")
    assert it.position.control == {"India": "Japan"}
    it.verified()


def test_a_forgotten_purchase_is_allowed_after_the_dice():
    it = opened().play(TWO_BATTLES + "roll")
    assert it.submit("buy 1 bomber\nplace 1 bomber in Russia\ndone").status == "rejected"
    assert "Line 1: Bought 1 bomber for 12 IPCs." in it.preview("allow line 1").told
    it.rule("allow line 1")
    assert "1 bomber" in it.units("Russia")
    it.verified()


@pytest.mark.parametrize("text", ["allow line 3", "add 9 tanks for Germany to WRus\nrejudge 1 USSR"])
def test_a_preview_is_the_same_whatever_the_secrets(text):
    it = opened()
    it.submit(TWO_BATTLES + ("1 inf: Yakut -> WRus\n" if "allow" in text else "") + "roll")
    first = it.preview(text)
    docket = it._docket()
    it._docket = lambda: type(docket)(**vars(docket) | {"seed": "other", "frozen": {}, "standing": {}})
    second = it.preview(text)
    assert (first.after, first.told) == (second.after, second.told)
    assert not any(turn.progress.rolls for turn in first.turns) and not (first.played and first.played.rolls)
    assert first.changes_board


# Results


def test_control_and_income_follow_a_replaced_result():
    units = {"West Russia": "Germany: 1 infantry", "Archangel": "Soviet Union: 9 tank"}
    it = game("Soviet Union", units).play("9 tanks: Archangel -> WRus\ndone")
    income, rolls = it.position.treasury["Soviet Union"], it.turns[0].progress.rolls
    outcome = it.rule("result West Russia: Germany: 1 infantry")
    assert outcome.changes_result and not outcome.changes_dice
    assert (it.units("West Russia"), it.position.controller("West Russia")) == ("1 infantry (Germany)", "Germany")
    assert (it.position.treasury["Soviet Union"], it.turns[0].progress.rolls) == (income - 2, rolls)
    narrator = Narrator(it.edition, "Soviet Union")
    assert "The moderator replaced the result" in as_text(story(it.turns[0].events, narrator))
    assert losses(it.turns[0].events, narrator).rows == [("Soviet Union", 54, "9 tanks")]
    it.rule("result WRus: USSR: 2 tanks; Germany: 1 inf")
    assert (it.units("Archangel"), it.units("West Russia")) == ("2 tanks (Soviet Union)", "1 infantry (Germany)")
    it.rule("result WRus: USSR: 9 tanks; Germany: none")
    assert it.position.treasury["Soviet Union"] == income
    it.verified()


def test_orders_that_a_new_result_defeats_are_sent_again():
    units = {"West Russia": "Germany: 1 infantry", "Archangel": "Soviet Union: 9 tank, 1 aaa"}
    it = game("Soviet Union", units).play(
        "9 tanks: Archangel -> WRus\nnoncombat\n1 aaa: Archangel -> WRus\ndone", "done"
    )
    with_later_turn = refusal(it, "result WRus: Germany: 1 inf")
    assert "no battle in West Russia" in with_later_turn
    it.rule("reopen 1 Germany")
    it.rule("result WRus: Germany: 1 inf")
    assert it.names == ["1/Soviet Union"] and it.progress.rolls and not it.turns[0].is_over
    it.verified()
    assert it.play("done").names == ["1/Soviet Union", "1/Germany/2"]
    it.verified()


def test_a_sunk_submarine_is_restored_in_a_waiting_turn():
    it = game("United Kingdom", {"sz6": "United Kingdom: 6 destroyer", "sz7": "Germany: 1 submarine"})
    it.play("6 dd: sz6 -> sz7\nroll")
    assert "Only those can survive" in refusal(it, "result sz7: Germany: 2 subs")
    it.rule("result sz7: UK: 6 destroyers, Germany: 1 submarine")
    it.play("done").verified()
    assert "1 submarine (Germany)" in it.units("sz7") and "6 destroyers" in it.units("sz7")


@pytest.mark.parametrize(
    ("edition", "result", "space", "controller"),
    [
        ("classic", "Germany: 1 tank", "Ukraine S.S.R.", "Germany"),
        ("classic", "USSR: 1 tank", "Ukraine S.S.R.", "Soviet Union"),
        ("1914", "Austria: 1 inf; Russia: 1 inf", "Serbia", None),
        ("1914", "Austria: 1 inf", "Serbia", "Austria-Hungary"),
    ],
)
def test_a_result_is_replaced_in_every_edition(edition, result, space, controller):
    it = opened(edition).play(OPENINGS[edition][0])
    it.rule(f"result {space}: {result}")
    assert it.position.controller(space) == controller
    it.verified()


# Judging again


@pytest.mark.parametrize("edition", OPENINGS)
def test_judging_an_untouched_turn_again_changes_nothing(edition):
    it = opened(edition).play(*OPENINGS[edition])
    before, first = it.json(), it.start.power
    assert before["turns"][0]["rolls"]
    outcome = it.rule(f"rejudge 1 {first}")
    assert outcome.changes == [] and not outcome.changes_dice
    assert it.json() | {"rulings": []} == before
    it.verified()


def test_judging_again_changes_only_the_battle_that_was_edited():
    it = opened()
    it.stand("Germany", "defending anywhere: lose tank")
    it.play(*OPENINGS["1942"])
    it.standing.clear()
    old = it.turns[0]
    outcome = it.rule("add 8 infantry for Germany to West Russia\nrejudge 1 USSR")
    assert fights(it.turns[0], "Belorussia") == fights(old, "Belorussia") != []
    assert fights(it.turns[0], "West Russia")[0] == fights(old, "West Russia")[0]
    assert fights(it.turns[0], "West Russia") != fights(old, "West Russia")
    assert all(
        "West Russia" in each.subject or each.subject.startswith(("Income", "Treas")) for each in outcome.changes
    )
    assert it.names == ["1/Soviet Union", "1/Germany", "1/United Kingdom"] and outcome.changes_result
    it.verified()


def test_the_first_later_turn_that_no_longer_holds_is_reopened():
    it = opened().play("done", "done", "noncombat\n1 tank: Eastern Canada -> Western Canada\ndone", "done")
    outcome = it.rule("remove 1 tank for UK from Eastern Canada\nrejudge 1 USSR")
    assert it.names == ["1/Soviet Union", "1/Germany", "1/United Kingdom/2"] and outcome.changes_dice
    assert any("1/United Kingdom no longer hold" in line for line in outcome.told)
    assert it.play("done", "done").names[-2:] == ["1/Japan/2", "1/United States"]
    it.verified()


def test_later_rulings_are_judged_again_with_their_turns():
    it = opened().play("done")
    it.rule("add 1 bomber for Germany to Poland")
    it.play("roll")
    it.rule("remove 1 bomber for Germany from Poland\nadd 1 cruiser for Japan to sz7")
    it.play("done")
    before = it.position
    it.rule("rejudge 1 USSR")
    assert it.position == before
    it.rule("remove all units for Germany from Poland\nrejudge 1 Germany")
    assert it.names[-1] == "1/Germany/2"
    it.verified()


def test_a_waiting_turn_is_judged_again_with_its_secret_dice():
    it = opened().play(TWO_BATTLES + "roll")
    it.rule("add 9 tanks for Germany to WRus\nrejudge 1 USSR")
    assert it.position.controller("West Russia") == "Germany"
    assert it.json()["rulings"][0]["replaced"][0]["key"] is None
    it.verified()
    it.play("done").verified()


def test_a_reopened_turn_has_new_dice_and_the_old_one_stays_in_the_record():
    it = opened().play(TWO_BATTLES + "done")
    old = it.json()["turns"]
    assert it.rule("reopen 1 Soviet Union").changes_dice and it.position == it.start
    assert it.json()["rulings"][0]["replaced"] == old
    it.play(TWO_BATTLES + "roll")
    assert it.names == ["1/Soviet Union/2"] and it.json()["turns"][0]["rolls"] != old[0]["rolls"]
    it.rule("set treasury USSR to 30\nreopen 1 USSR")
    assert it.play("done").names == ["1/Soviet Union/3", "1/Germany"]
    assert it.verified().notes == []


def test_reopening_a_turn_that_has_not_begun_gives_no_new_dice():
    it = opened()
    assert not it.rule("reopen 1 USSR").changes_dice and it.names == ["1/Soviet Union"]
    assert "no turn 2/Germany" in refusal(it, "reopen 2 Germany")
    assert "cannot be in one ruling" in refusal(it, "reopen 1 USSR\nrejudge 1 USSR")


@pytest.mark.parametrize(("ending", "winner"), [("Axis", "Axis"), ("draw", None)])
def test_the_moderator_ends_the_game(ending, winner):
    it = opened().play(TWO_BATTLES + "roll")
    it.rule(f"end: {ending}")
    assert it.position.winner == winner and it.verified().notes == []
    assert "game is over" in refusal(it, "reopen 1 USSR")


def test_the_clock_and_people_are_recorded_without_addresses():
    it = opened()
    outcome = it.rule("pause\nreplace Germany with ann@example.org\ndeputy bob@example.org")
    assert not (outcome.changes_board or outcome.turns) and "@" not in str(it.json())
    [listed] = it.verified().rulings
    assert "by Mo at 2026-05-01T12:00:00Z: it is only fair" in listed and "replace Germany" in listed
