import hmac
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from adjudicator.dice import Roll
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.events import Casualties, Fired, Shots
from adjudicator.exchange import read_position
from adjudicator.opening import opening
from adjudicator.report import accounts
from adjudicator.report.document import Bullets, Chart, Code, Heading, Map, Paragraph, Table, Volley
from adjudicator.report.narration import Narrator
from adjudicator.report.review import Played, luck_by_side
from adjudicator.report.story import headlines, story
from adjudicator.report.text import as_text
from adjudicator.units import Stack
from games.demo import SCRIPT
from games.maps.lettering import width_of
from games.models import Report
from games.reports.contents import contents
from games.reports.pdf import pdf_of, picture_of, render
from games.reports.text import forum_text
from tests.maps.positions import crowded
from tests.notation import match, position
from tests.service.campaign import Campaign
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, pdf_text, pdfs


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


def latest(club):
    return pdf_text(list(pdfs(club.inbox(BOB)[-1]).values())[-1])


def test_the_opening_report_has_the_board_and_who_begins(club):
    text = latest(club)
    assert "Soviet Union to play, with 24 IPCs" in text
    assert "3 infantry, 1 artillery, 1 tank" in text and "sz61" in text
    assert club.record["turns"][0]["commitment"] in text


def test_a_turn_report_has_the_orders_and_every_die(club):
    club.write(ANN, "buy 8 infantry\n" + ATTACK + "place 8 infantry in Russia\ndone\n")
    text, turn = latest(club), club.record["turns"][0]
    assert "Bought 8 infantry for 24 IPCs" in text and "2 tanks from Russia to West Russia" in text
    for event in club.game.turns.first().plays.get().events:
        for shots in event.get("shots", ()):
            assert f"at {shots['need']} {' '.join(map(str, shots['faces']))}" in text
    assert all(roll["label"] in text for roll in turn["rolls"])
    assert turn["key"] in text and "Germany to play" in text


def test_the_report_after_roll_keeps_the_key_secret_even_if_it_is_rendered_later(club):
    club.write(ANN, ATTACK + "roll\n")
    club.write(ANN, "done\n")
    report = Report.objects.get(filename__endswith="combat.pdf")
    sent, report.pdf = bytes(report.pdf), None
    assert pdf_of(report) == sent
    assert club.record["turns"][0]["key"] not in pdf_text(sent)


def test_the_round_report_has_what_changed_hands(club):
    for orders in SCRIPT["submissions"]:
        club.play(orders)
    text = latest(club)
    assert "The end of round 1" in text and "India 3 United Kingdom Japan" in text and "the Axis won" in text


@pytest.mark.django_db
def test_a_long_battle_flows_over_pages():
    club = Club(position("Soviet Union", {"Russia": "Soviet Union: 400 infantry", "West Russia": "Germany: 300 tank"}))
    club.write(ANN, "move all infantry from Russia to West Russia\ndone\n")
    assert club.record["turns"][0]["rolls"][-1]["label"] in latest(club)


def test_markup_stays_text():
    text = pdf_text(render("<b>game", "A & B", [Paragraph('<img src="x"/> <i>')]))
    assert "<b>game" in text and "A & B" in text and '<img src="x"/> <i>' in text


def newest(club):
    return club.game.reports.last()


def test_the_first_page_is_the_map_with_a_few_lines_on_the_turn(club):
    club.write(ANN, "buy 2 infantry\nbuy 1 tank\n" + ATTACK + "place 2 infantry, 1 tank in Russia\ndone\n")
    first = " ".join(pages(pdf_of(newest(club)))[0].extract_text().split())
    assert "Bought 2 infantry, 1 tank for 12 IPCs" in first and "(1) " in first and "Germany to play" in first
    assert "Novosibirsk" in first and "Natural Earth" in first


def test_a_battle_has_its_odds_and_says_who_chose_the_losses_without_quoting_a_standing_order(club):
    club.write(BOB, "defending West Russia: lose tank, artillery\n")
    club.write(ANN, ATTACK + "done\n")
    text = forum_text(newest(club))
    assert "Odds beforehand: " in text and "% to win" in text
    assert "Chosen by the standing orders of Germany." in text and "Chosen by default." in text
    assert "lose tank" not in text


def test_a_battle_that_waits_on_a_question_is_told_as_far_as_it_went():
    game = match("Soviet Union", setup="start")
    ruling = game.submit(ATTACK + "in West Russia: ask\nroll")
    narrator = Narrator(game.position.edition, "Soviet Union")
    text = as_text(story(ruling.events, narrator, ruling.progress.start, ruling.answers))
    assert "Battle for West Russia" in text and ruling.rolls[0].label in text and "The battle is not over." in text
    assert headlines(ruling.events, narrator) == ["West Russia: The battle is not over."]


def test_dice_and_losses_outside_a_battle_are_told_with_their_place():
    events = [
        Fired("sz5", 0, "defender", "sz5/mines", (Shots("cruiser", 1, (1, 4)),), 1, rule="mines", phase="move"),
        Casualties("sz5", 0, "attacker", (Stack("Germany", "cruiser", 1),), rule="mines", phase="move"),
    ]
    text = pdf_text(render("game", "title", story(events, Narrator(edition_named("1942"), "Germany"))))
    assert "at 1 1 4" in text and "sz5/mines" in text and "sz5: The attacker lost 1 cruiser" in text


def test_a_die_can_be_checked_by_hand_as_the_report_says(club):
    club.write(ANN, ATTACK + "done\n")
    turn = club.record["turns"][0]
    roll = turn["rolls"][0]
    assert 'label followed by "#0"' in latest(club)
    digest = hmac.digest(bytes.fromhex(turn["key"]), f"{roll['label']}#0".encode(), "sha256")
    assert [byte % 6 + 1 for byte in digest if byte < 252][: len(roll["faces"])] == list(roll["faces"])


def test_luck_is_hits_against_expected_hits_on_dice_of_any_size():
    def fired(role, label, need, *faces):
        return Fired("Russia", 1, role, label, (Shots("tank", need, faces),), 0, rule="fire")

    events = [fired("attacker", "a", 3, 1, 2, 3, 6), fired("defender", "d", 3, 12, 4), fired("attacker", "b", None, 1)]
    luck = luck_by_side(edition_named("1942"), [Played("Japan", events, [Roll("d", (12, 4), 12)])])
    assert [(each.dice, each.hits, each.expected) for each in (luck["Axis"], luck["Allies"])] == [
        (4, 3, 2),
        (2, 0, 0.5),
    ]
    assert luck["Axis"].better_than is None
    luck["Axis"].add([1] * 7 + [6] * 5, 3, 6)
    assert luck["Axis"].better_than == pytest.approx(0.84, abs=0.01)


@pytest.mark.django_db
@pytest.mark.parametrize("name", FOLDERS)
def test_every_editions_reports_are_small_and_follow_the_game(name):
    edition = edition_named(name)
    powers = [power for power, nation in edition.powers.items() if nation.side in edition.sides]
    club = Campaign(name, len(opening(edition).agenda) + len(powers) + 1)
    review = club.game.reports.get(kind="round")
    incomes, armies = (block for block in contents(review)[1] if isinstance(block, Chart))
    start, end = (read_position(club.game.turns.filter(round=each).earliest("number").start) for each in (1, 2))
    income = accounts.incomes if edition.rulebook else lambda it: {power: it.production(power) for power in powers}
    assert incomes.series == {power: [income(start)[power], income(end)[power]] for power in incomes.series}
    assert len(incomes.series) == min(len(powers), 8)
    assert incomes.moments == armies.moments == ["start", "1"]
    outline = [entry.title for entry in PdfReader(BytesIO(pdf_of(review))).outline if not isinstance(entry, list)]
    assert {"The map", "What changed hands", "The war so far", "Toward victory", "Luck", "The board"} <= set(outline)
    for report in (review, newest(club)):
        assert len(pdf_of(report)) < 300_000 and Image.open(BytesIO(picture_of(report))).format == "PNG"


@pytest.mark.parametrize(("paper", "sides"), [("a4", {595, 842}), ("letter", {612, 792})])
def test_pages_are_numbered_on_the_hosts_paper_in_embedded_fonts(club, settings, paper, sides):
    settings.PAPER = paper
    all_pages = pages(render("test", *contents(newest(club))))
    for page in all_pages:
        assert {round(page.mediabox.width), round(page.mediabox.height)} == sides
        assert all(
            "/FontFile2" in font.get_object()["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()
        )
    assert f"page 2 of {len(all_pages)}" in all_pages[1].extract_text()


def test_letters_beyond_ascii_stay_text():
    assert "Łódź, Київ, Ελλάδα (Curaçao)" in pdf_text(
        render("game", "title", [Paragraph("Łódź, Київ, Ελλάδα (Curaçao)")])
    )


def test_long_names_stay_inside_the_margins():
    long, words = "W" * 150, "Wide Words " * 30
    blocks = [
        Heading(words),
        Paragraph(long, "Lead:"),
        Bullets([long, words]),
        Code([long]),
        Table(("Name", "IPCs", "Units"), [(long, 3, words), (words, 4, long)]),
        Volley(words, long, [("infantry at 1", Shots("infantry", 1, (2,) * 200))]),
    ]
    runs = []

    def note(operator, operands, page, text):
        if operator == b"Tf":
            runs.append([operands[1]])
        elif operator == b"Tj":
            runs[-1] += (
                str(operands[0].decode() if isinstance(operands[0], bytes) else operands[0]),
                page[4] + text[4],
            )

    for page in pages(render("game", "title", blocks)):
        page.extract_text(visitor_operand_before=note)
    runs = [run for run in runs if len(run) == 3]
    assert max(x + width_of(text, size) for size, text, x in runs) < 595 - 45
    assert sum(text.count("W") for _, text, _ in runs) == 6 * 150 + 5 * 60


def test_notes_that_do_not_fit_beside_the_map_follow_it():
    notes = [f"Note number {number}." for number in range(80)]
    text = pdf_text(render("game", "title", [Map(position("Japan"), [], "Japan to play.", notes)]))
    assert all(text.count(note) == 1 for note in notes)


def test_a_fresh_process_gives_the_same_bytes_as_one_that_has_drawn_other_reports(club):
    script = (
        "import django, sys; django.setup()\n"
        "from adjudicator.report.document import Map\n"
        "from games.reports.pdf import render\n"
        "from tests.maps.positions import crowded\n"
        "pdf = render('game', 'Łódź', [Map(crowded('1942', 0.2), [], 'Next', ['é'])])\n"
    )
    fresh = subprocess.run(
        [sys.executable, "-c", script + "sys.stdout.buffer.write(pdf)"], capture_output=True, check=True
    )
    assert fresh.stdout == render("game", "Łódź", [Map(crowded("1942", 0.2), [], "Next", ["é"])])
