"""Whatever rules of war meet in a turn, it keeps its secrets, accounts for its units and replays."""

import pytest

from adjudicator.computer.audit import unaccounted, unrepeatable
from adjudicator.dice import ScriptedDice
from adjudicator.exchange import read_position, write_position
from tests.moderated import Moderated
from tests.theatres import Scenario


@pytest.fixture(scope="module", params=[*range(9), 12])
def scenario(request):
    return Scenario(request.param)


def played(game, *texts):
    """Every question is left to the plans. A turn may stop after combat, for want of an order to land."""
    rulings = []
    for text in texts:
        rulings.append(game.submit(text))
        while rulings[-1].progress.question:
            assert rulings[-1].status != "rejected", rulings[-1].errors
            rulings.append(game.submit("default"))
    assert rulings[0].accepted, rulings[0].errors
    return rulings[-1].progress, [event for ruling in rulings for event in ruling.events]


def test_it_accounts_for_every_unit_and_replays_without_the_standing_orders(scenario):
    progress, events = played(scenario.game(), f"{scenario.orders}\ndone")
    assert list(unaccounted(progress.start, progress.position, events)) == []
    assert list(unrepeatable(progress, events, ScriptedDice.of(progress.rolls))) == []
    assert len({answer.id for answer in progress.answers}) == len(progress.answers)
    assert read_position(write_position(progress.position)).units == progress.position.units


def test_it_ends_alike_at_once_or_with_every_pause_and_question(scenario):
    at_once, _ = played(scenario.game(), f"{scenario.orders}\ndone")
    slowly, _ = played(scenario.game("ask"), f"{scenario.orders}\nroll", "done")
    assert write_position(slowly.position) == write_position(at_once.position)


def test_a_draft_does_not_depend_on_the_standing_orders(scenario):
    assert scenario.game("ask").submit(scenario.orders) == scenario.game(standing=False).submit(scenario.orders)


def test_the_record_verifies_while_the_turn_is_open_and_hides_its_plans(scenario):
    game = Moderated(scenario.game().position, standing=scenario.game().standing)
    game.play(f"{scenario.orders}\nroll")
    assert game.verified().turns == 0
