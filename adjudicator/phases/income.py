"""Collecting income."""

from collections.abc import Sequence

from adjudicator.events import Collected
from adjudicator.phases.phase import Phase
from adjudicator.turn import Turn


def income(turn: Turn, orders: Sequence[None]) -> None:
    free = turn.holds_capital(turn.power)
    ipcs = sum(turn.board[space].value for space, power in turn.control.items() if free and power == turn.power)
    turn.treasury[turn.power] += ipcs
    turn.emit(Collected(ipcs, turn.treasury[turn.power], rule="income" if free else "capital"))


INCOME = Phase("income", income)
