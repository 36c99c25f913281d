"""Winning: by victory cities at the end of a round, and the parts that other victories are made of."""

from collections.abc import Mapping, Sequence

from adjudicator.effects import Point
from adjudicator.events import Won
from adjudicator.names import Power, Space
from adjudicator.phases.phase import Phase
from adjudicator.position import Position
from adjudicator.rules import Rules
from adjudicator.turn import Turn
from adjudicator.wording import series


def cities_held(rules: Rules, control: Mapping[Space, Power | None], side: str) -> list[str]:
    members = {power for power in rules.edition.powers if rules.side(power) == side}
    return sorted(rules.board[space].city or space for space in rules.victory_cities() if control[space] in members)


def city_standings(position: Position) -> list[str]:
    rules = Rules(position)
    control = position.controllers()
    return [
        f"{side}: {len(cities)} of the {rules.value(Point.CITIES_TO_WIN, side=side)} victory cities needed "
        f"({series(cities) or 'none'})."
        for side in position.edition.sides
        for cities in [cities_held(rules, control, side)]
    ]


def capitals_taken(rules: Rules, control: Mapping[Space, Power | None], side: str) -> list[Space]:
    """The enemy capitals that a side controls."""
    sides = {power: nation.side for power, nation in rules.edition.powers.items()}
    capitals = rules.board.capitals.items()
    return [space for power, space in capitals if (holder := control[space]) and sides[holder] == side != sides[power]]


def win(turn: Turn, side: str, reason: str) -> None:
    turn.winner = side
    turn.emit(Won(side, reason, rule="victory"))


def ends_the_round(turn: Turn) -> bool:
    return turn.power == next(filter(turn.rules.in_the_war, reversed(list(turn.edition.powers))), turn.power)


def victory(turn: Turn, orders: Sequence[None]) -> None:
    if not ends_the_round(turn):
        return
    for side in turn.edition.sides:
        cities = cities_held(turn.rules, turn.control, side)
        if len(cities) >= turn.rules.value(Point.CITIES_TO_WIN, side=side):
            win(turn, side, f"{len(cities)} victory cities: {series(cities)}")


VICTORY = Phase("victory", victory)
