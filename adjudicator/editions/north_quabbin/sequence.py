"""Whose turn it is: the turns before play, and the order of a round."""

from collections.abc import Sequence

from msgspec.structs import replace

from adjudicator.names import Power
from adjudicator.phases.phase import Phase
from adjudicator.position import SETUP, Call, Position
from adjudicator.rulebook.force import happen, in_force
from adjudicator.rulebook.mechanisms.turn_order import TurnOrder
from adjudicator.rulebook.moments import Moment
from adjudicator.turn import Turn


def order_of_play(turn: Turn) -> Sequence[Power]:
    orders = [effect.powers for effect, _ in in_force(turn, TurnOrder) if not effect.stage]
    return orders[-1] if orders else (turn.power,)


def draw_up_agenda(start: Position) -> Position:
    """The referee plays the set-up, under the name of the power that is to play after it."""
    turn = Turn.at(start)
    stages = sorted((effect for effect, _ in in_force(turn, TurnOrder) if effect.stage), key=lambda each: each.rank)
    calls = [Call(power, each.stage) for each in stages for power in each.powers if turn.rules.in_the_war(power)]
    first = calls[0].power if calls else next(filter(turn.rules.in_the_war, order_of_play(turn)), start.power)
    return replace(start, power=first, agenda=(Call(first, SETUP), *calls))


def _set_up(turn: Turn, orders: Sequence[None]) -> None:
    for power in filter(turn.rules.in_the_war, list(turn.edition.powers)):
        happen(turn, Moment.SET_UP, power)


SET_UP = Phase("set-up", _set_up)
ADVANTAGES = Phase("advantages", lambda turn, orders: None)  # all its orders are special ones
