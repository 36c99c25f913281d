"""Collecting income."""

from collections.abc import Sequence

from adjudicator.events import Collected
from adjudicator.phases.phase import Phase
from adjudicator.turn import Turn


def production(turn: Turn) -> int:
    free = turn.holds_capital(turn.power)
    return sum(turn.board[space].value for space, power in turn.control.items() if free and power == turn.power)


def collect(turn: Turn, ipcs: int) -> None:
    turn.treasury[turn.power] += ipcs
    turn.emit(
        Collected(ipcs, turn.treasury[turn.power], rule="income" if turn.holds_capital(turn.power) else "capital")
    )


def income(turn: Turn, orders: Sequence[None]) -> None:
    collect(turn, production(turn))


INCOME = Phase("income", income)
