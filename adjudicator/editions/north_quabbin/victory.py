"""The end of a round, and winning."""

from collections.abc import Iterator, Sequence

from adjudicator.names import Space
from adjudicator.phases.phase import Phase
from adjudicator.phases.victory import cities_held, win
from adjudicator.play import next_in_order
from adjudicator.position import Position
from adjudicator.rulebook.force import happen, in_force
from adjudicator.rulebook.mechanisms.victory import Victory
from adjudicator.rulebook.moments import Moment
from adjudicator.turn import Turn
from adjudicator.wording import series


def _end_of_round(turn: Turn, orders: Sequence[None]) -> None:
    if turn.start.stage or not next_in_order(turn)[0]:
        return
    for power in list(turn.edition.powers):
        happen(turn, Moment.ROUND_END, power)
    for goal, _ in in_force(turn, Victory):
        if not turn.winner and _is_met(turn, goal):
            cities = cities_held(turn.rules, turn.control, goal.side)
            win(
                turn, goal.side, f"{len(cities)} cities: {series(cities)}" if goal.cities else _names(turn, goal.all_of)
            )


def _held(turn: Turn, side: str, spaces: Sequence[Space]) -> list[Space]:
    return [space for space in spaces if (power := turn.control.get(space)) and turn.rules.side(power) == side]


def _is_met(turn: Turn, goal: Victory) -> bool:
    return (
        len(cities_held(turn.rules, turn.control, goal.side)) >= goal.cities
        and len(_held(turn, goal.side, goal.all_of)) == len(goal.all_of)
        and bool(_held(turn, goal.side, goal.one_of) or not goal.one_of)
    )


def _names(turn: Turn, spaces: Sequence[Space], last: str = "and") -> str:
    return series(((space in turn.board.places and turn.board[space].city) or space for space in spaces), last)


def _needs(turn: Turn, goal: Victory) -> Iterator[str]:
    if goal.cities:
        cities = cities_held(turn.rules, turn.control, goal.side)
        yield f"{len(cities)} of the {goal.cities} cities needed ({series(cities) or 'none'})"
    if goal.all_of:
        held = _held(turn, goal.side, goal.all_of)
        yield f"{_names(turn, goal.all_of)} are needed, and {_names(turn, held) or 'none'} held"
    if goal.one_of:
        yield f"one must be {_names(turn, goal.one_of, 'or')}"


def standings(position: Position) -> list[str]:
    turn = Turn.at(position)
    return [f"{goal.side}: {'; '.join(_needs(turn, goal))}." for goal, _ in in_force(turn, Victory)]


VICTORY = Phase("victory", _end_of_round)
