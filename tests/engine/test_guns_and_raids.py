"""The cases of guns and raids, played with other dice and with every choice put to its player."""

import pytest

from adjudicator.dice import ScriptedDice
from adjudicator.orders.plans import Plan
from adjudicator.orders.reader import Script
from adjudicator.play import position_after, replay
from adjudicator.questions import by_log
from adjudicator.report.narration import Narrator
from adjudicator.report.story import story
from adjudicator.report.text import as_text
from tests.moderated import Moderated
from tests.notation import match, position
from tests.rule_cases import all_cases, setting_of

TOPICS = tuple(f"north-quabbin/{topic}/" for topic in ("antiaircraft", "bombardment", "coasts", "raids", "sabotage"))
CASES = [
    pytest.param(setting_of(edition, case), case, id=name)
    for name, edition, case in all_cases()
    if name.startswith(TOPICS) and case.get("dice")
]


@pytest.mark.parametrize("low_luck", [False, True])
@pytest.mark.parametrize(("setting", "case"), CASES)
def test_a_turn_replays_from_its_log_without_the_standing_orders(setting, case, low_luck):
    options = setting.get("options", {}) | {"low-luck": low_luck}
    game = match(case["power"], case.get("units"), dice=case["id"], **setting | {"options": options})
    for power in game.position.edition.powers:
        game.stand(power, "defending anywhere: ask")
    for power, text in case.get("standing", {}).items():
        game.stand(power, text)

    ruling = game.submit(case["orders"][0])
    while ruling.progress.question:
        ruling = game.submit(Script(answer=Plan()))
        assert ruling.status != "rejected", ruling.errors

    played = ruling.progress
    assert ruling.status == "complete", ruling.errors
    assert len({answer.id for answer in played.answers}) == len(played.answers)
    again = replay(played.start, played.submissions, ScriptedDice.of(played.rolls), by_log(played.answers))
    assert position_after(again) == played.position


@pytest.mark.parametrize(("setting", "case"), CASES)
def test_a_draft_rolls_nothing(setting, case):
    game = match(case["power"], case.get("units"), dice={}, **setting)
    ruling = game.submit(case["orders"][0].replace("done", ""))
    assert (ruling.status, game.rolls) == ("draft", [])


def test_what_follows_from_a_battle_follows_from_the_moderators_result():
    units = {
        "sz18": "United States: 3 battleship",
        "Iwo Jima": "Japan: 1 fighter, 1 airfield",
        "sz17": "Japan: 1 destroyer",
    }
    game = Moderated(position("United States", units, edition="north-quabbin", round=4))
    game.stand("Japan", "defending anywhere: scramble")
    game.play("move 3 battleships from sz18 to sz17\nroll")
    assert "fighter" not in game.units("Iwo Jima")

    game.rule("result sz17: Japan: 1 fighter, 1 destroyer; United States: none")

    assert game.units("sz17") == "1 destroyer (Japan)"
    assert "1 fighter" in game.units("Iwo Jima")
    assert not [event for event in game.turns[0].events if event.rule == "stranded"]


def test_a_report_names_the_mission_and_the_tokens_of_those_who_fire():
    units = {"Poland": "Germany: 1 commando infantry, 1 ace fighter", "Eastern Poland": "Soviet Union: 1 infantry"}
    game = match("Germany", units, edition="north-quabbin", round=4)
    ruling = game.submit(
        "sabotage economy in Eastern Poland with 1 commando from Poland\n"
        "move 1 fighter from Poland to Eastern Poland\ndone"
    )
    report = as_text(story(ruling.events, Narrator(game.position.edition, "Germany")))
    assert "(1) Sabotage in Eastern Poland" in report
    assert "ace fighter at 3: " in report


def test_an_open_turn_with_a_hit_and_run_verifies_without_its_plan():
    units = {"sz112": "Germany: 1 submarine", "sz110": "United Kingdom: 2 cruiser"}
    game = Moderated(position("Germany", units, edition="north-quabbin", round=4))
    game.play("move 1 submarine from sz112 to sz110\nin sz110: hit and run; ask\nroll")
    assert game.units("sz112") == "1 submarine (Germany)"
    assert game.verified().turns == 0
