"""The end of a round, and winning on terms that are written as data."""

from collections.abc import Callable, Iterator, Sequence

from adjudicator.names import Space
from adjudicator.phases.phase import Phase
from adjudicator.phases.victory import cities_held, win
from adjudicator.play import next_in_order
from adjudicator.position import Position
from adjudicator.rulebook.force import happen, in_force
from adjudicator.rulebook.mechanisms.victory import Victory
from adjudicator.rulebook.moments import Moment
from adjudicator.turn import Turn
from adjudicator.wording import counted, series


def close_round(turn: Turn) -> bool:
    """Whether this turn is the round's last, after which each power has had the moment of its end."""
    if turn.start.stage or not next_in_order(turn)[0]:
        return False
    for power in list(turn.edition.powers):
        happen(turn, Moment.ROUND_END, power)
    return True


def _end_of_round(turn: Turn, orders: Sequence[None]) -> None:
    if not close_round(turn):
        return
    for goal, _ in in_force(turn, Victory):
        if not turn.winner and is_met(turn, goal):
            win(turn, goal.side, _reason(turn, goal))


def _held(turn: Turn, side: str, spaces: Sequence[Space]) -> list[Space]:
    return [space for space in spaces if (power := turn.control.get(space)) and turn.rules.side(power) == side]


def is_met(turn: Turn, goal: Victory) -> bool:
    return (
        len(cities_held(turn.rules, turn.control, goal.side)) >= goal.cities
        and len(_held(turn, goal.side, goal.all_of)) == len(goal.all_of)
        and bool(_held(turn, goal.side, goal.one_of) or not goal.one_of)
    )


def _names(turn: Turn, spaces: Sequence[Space], last: str = "and") -> str:
    return series(((space in turn.board.places and turn.board[space].city) or space for space in spaces), last)


def _reason(turn: Turn, goal: Victory) -> str:
    if goal.cities:
        cities = cities_held(turn.rules, turn.control, goal.side)
        return f"{counted(len(cities), 'city', 'cities')}: {series(cities)}"
    return _names(turn, _held(turn, goal.side, [*dict.fromkeys((*goal.all_of, *goal.one_of))]))


def _needs(turn: Turn, goal: Victory) -> Iterator[str]:
    if goal.cities:
        cities = cities_held(turn.rules, turn.control, goal.side)
        yield f"{len(cities)} of the {counted(goal.cities, 'city', 'cities')} needed ({series(cities) or 'none'})"
    for spaces, last in (goal.all_of, "and"), (goal.one_of, "or"):
        if spaces:
            held = _held(turn, goal.side, spaces)
            is_enough = len(held) == len(spaces) or (held and last == "or")
            state = "held" if is_enough else f"only {_names(turn, held)} held" if held else "not held"
            yield f"{_names(turn, spaces, last)} needed ({state})"


def standings(position: Position) -> list[str]:
    turn = Turn.at(position)
    return [f"{goal.side}: {'; '.join(_needs(turn, goal))}." for goal, _ in in_force(turn, Victory)]


def standings_in_place_of(printed: Callable[[Position], list[str]], position: Position) -> list[str]:
    """A printed edition's lines that are not about a side are news, and stay."""
    news = (line for line in printed(position) if line.partition(":")[0] not in position.edition.sides)
    return [*standings(position), *news]


VICTORY = Phase("victory", _end_of_round)
