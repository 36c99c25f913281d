"""Collecting income."""

from collections.abc import Sequence

from adjudicator.events import Collected
from adjudicator.phases.phase import Phase
from adjudicator.turn import Turn


def production(turn: Turn) -> int:
    return turn.market.income()


def collect(turn: Turn, ipcs: int) -> None:
    turn.treasury[turn.power] += ipcs
    turn.emit(Collected(ipcs, turn.treasury[turn.power], rule="income" if turn.market.is_open() else "capital"))


def income(turn: Turn, orders: Sequence[None]) -> None:
    collect(turn, production(turn))


INCOME = Phase("income", income)
