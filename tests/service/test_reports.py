import pytest

from adjudicator.report.document import Paragraph
from games.demo import SCRIPT
from games.models import Report
from games.reports.pdf import pdf_of, render
from tests.notation import position
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, pdf_text, pdfs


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
