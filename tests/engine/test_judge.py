"""Drafts, waiting turns and replays."""

import pytest
from msgspec.structs import replace

from adjudicator.dice import ScriptedDice
from adjudicator.errors import Diverged
from adjudicator.events import Fired
from adjudicator.exchange import read_progress, write_progress
from adjudicator.judge import position_after, replay
from adjudicator.match import Match
from adjudicator.questions import always_ask, by_log
from adjudicator.record import so_far
from tests.notation import match

UNITS = {
    "Russia": "Soviet Union: 3 infantry, 1 aaa, 1 factory",
    "Caucasus": "Soviet Union: 1 factory",
    "West Russia": "Germany: 1 infantry, 1 tank",
}
ATTACK = "move 3 infantry from Russia to West Russia\n"
DEFEAT = {"West Russia/1/attacker": [1, 6, 6], "West Russia/1/defender": [1, 1]} | {
    "West Russia/2/attacker": [6],
    "West Russia/2/defender": [1],
}


def game(dice="seed"):
    return match("Soviet Union", UNITS, dice=dice, treasury={"Soviet Union": 6})


def test_a_draft_rolls_nothing_and_changes_nothing():
    played = game({})
    before = played.progress

    ruling = played.submit(ATTACK)

    assert (ruling.status, ruling.rolls, played.progress) == ("draft", [], before)
    assert not any(isinstance(event, Fired) for event in ruling.events)


def test_a_draft_is_the_same_whatever_the_dice_and_the_standing_orders():
    orders = ATTACK + "noncombat\nif captured West Russia: move 1 aaa from Russia to West Russia"
    other = game("another seed")
    other.stand("Germany", "defending anywhere: lose tank")

    assert game().submit(orders) == other.submit(orders)


def test_a_draft_warns_of_a_later_line_that_no_victory_would_allow():
    ruling = game().submit(ATTACK + "noncombat\nmove 2 aaa from Russia to West Russia")

    assert ruling.status == "draft"
    assert any(warning.line == 3 and "only 1 aaa" in warning.message for warning in ruling.warnings)


def test_a_draft_that_stops_at_combat_owes_no_placements():
    assert game().submit("buy 2 infantry\n" + ATTACK).status == "draft"


def test_a_line_whose_condition_fails_is_passed_over_once():
    orders = "buy 2 infantry\nif captured West Russia: place 1 infantry, 1 tank in Caucasus\nplace 2 infantry in Russia"

    ruling = game().submit(orders + "\ndone")

    assert (ruling.status, ruling.passed_over) == ("complete", [2])


def test_after_a_late_error_the_rest_of_the_turn_rolls_no_die_again():
    played = game(DEFEAT)

    first = played.submit(ATTACK + "noncombat\nmove 1 aaa from Russia to West Russia\ndone")
    second = played.submit("move 1 aaa from Russia to Caucasus\ndone")

    assert (first.status, [error.line for error in first.errors], len(first.rolls)) == ("waiting", [3], 4)
    assert (second.status, second.rolls) == ("complete", [])


def test_standing_orders_are_taken_while_a_turn_still_owes_placements():
    played = game()
    played.submit("buy 2 infantry\nroll")

    ruling = played.submit("defending Russia: lose aaa")

    assert ruling.errors == []
    assert played.standing["Soviet Union"].at("Russia").lose


def test_a_turn_replays_from_its_log_without_the_standing_orders():
    played = game(DEFEAT)
    played.stand("Germany", "defending anywhere: lose tank")
    log = played.submit(ATTACK + "done").progress

    turn = replay(log.start, log.submissions, ScriptedDice.of(log.rolls), by_log(log.answers))

    assert position_after(turn) == log.position
    assert [stack.unit for stack in log.position.units["West Russia"]] == ["infantry"]


def test_a_waiting_turn_that_no_longer_leads_to_its_board_is_not_judged():
    played = game(DEFEAT)
    played.submit(ATTACK + "roll")
    played.progress = replace(played.progress, position=played.progress.start)

    with pytest.raises(Diverged):
        played.submit("done")


def test_the_largest_stacks_can_make_an_assault():
    units = {"Germany": "Germany: 999 infantry, 999 tank", "sz5": "Germany: 999 transport"}
    played = match("Germany", units)

    played.submit("move all infantry, all tanks from Germany via sz5 to Karelia\ndone")

    assert [stack.count for stack in played.position.units["Karelia S.S.R."]] == [999, 999]


def test_a_turn_that_waits_on_a_question_is_saved_resumed_and_verified_without_its_later_moves():
    units = {
        "West Russia": "Germany: 3 tank",
        "Archangel": "Soviet Union: 3 infantry, 1 tank",
        "Poland": "Germany: 1 tank",
    }
    game = match("Germany", units)
    game.stand("Soviet Union", "defending anywhere: ask")
    game.submit(
        "3 tanks: West Russia -> Archangel\nin Archangel: lose tank\nnoncombat\n1 tank: Poland -> Germany\ndone"
    )
    progress = read_progress(write_progress(game.progress))
    assert progress == game.progress and progress.awaited == "Soviet Union"

    [shown] = so_far(progress)
    assert [order.origin for order in shown.orders] == ["West Russia"]
    again = replay(progress.start, [shown], ScriptedDice.of(progress.rolls), by_log(progress.answers, always_ask))
    assert position_after(again) == progress.position

    assert Match(progress, "seed").submit("lose tank").status == "complete"
