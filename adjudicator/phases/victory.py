"""Winning by victory cities, at the end of a round."""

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
    members = {power for power, nation in rules.edition.powers.items() if nation.side == side}
    return sorted(rules.board[space].city or space for space in rules.victory_cities() if control[space] in members)


def city_standings(position: Position) -> list[str]:
    rules = Rules(position)
    control = {space: position.controller(space) for space in rules.board.places}
    return [
        f"{side}: {len(cities)} of the {rules.value(Point.CITIES_TO_WIN, side=side)} victory cities needed "
        f"({series(cities) or 'none'})."
        for side in position.edition.sides
        for cities in [cities_held(rules, control, side)]
    ]


def victory(turn: Turn, orders: Sequence[None]) -> None:
    if turn.power != list(turn.edition.powers)[-1]:
        return
    for side in turn.edition.sides:
        cities = cities_held(turn.rules, turn.control, side)
        if len(cities) >= turn.rules.value(Point.CITIES_TO_WIN, side=side):
            turn.winner = side
            turn.emit(Won(side, f"{len(cities)} victory cities: {series(cities)}", rule="victory"))


VICTORY = Phase("victory", victory)
