"""The cases of guns and raids, played with other dice and with every choice put to its player."""

import pytest

from adjudicator.dice import ScriptedDice
from adjudicator.orders.plans import Plan
from adjudicator.orders.reader import Script
from adjudicator.play import position_after, replay
from adjudicator.questions import by_log
from tests.notation import match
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
