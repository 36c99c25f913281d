"""Two enemy capitals, one of them a great one, tested after the other side's last turn of the round."""

from collections.abc import Sequence

from adjudicator.phases.phase import Phase
from adjudicator.phases.victory import capitals_taken, win
from adjudicator.position import Position
from adjudicator.rules import Rules
from adjudicator.turn import Turn
from adjudicator.wording import series

CAPITALS_TO_WIN = 2
GREAT_CAPITALS = {"Allies": ("Berlin",), "Central Powers": ("London", "Paris")}
TESTED_AFTER = {"Ottoman Empire": "Allies", "United States": "Central Powers"}


def _victory(turn: Turn, orders: Sequence[None]) -> None:
    if side := TESTED_AFTER.get(turn.power):
        capitals = capitals_taken(turn.rules, turn.control, side)
        if len(capitals) >= CAPITALS_TO_WIN and set(capitals) & set(GREAT_CAPITALS[side]):
            win(turn, side, f"the capitals {series(capitals)}")


def standings(position: Position) -> list[str]:
    rules, control = Rules(position), position.controllers()
    lines = [
        f"{side}: {len(capitals)} of the {CAPITALS_TO_WIN} enemy capitals needed ({series(capitals) or 'none'}), "
        f"which must include {series(GREAT_CAPITALS[side], 'or')}."
        for side in position.edition.sides
        for capitals in [capitals_taken(rules, control, side)]
    ]
    return lines + [_NEWS[flag] for flag in position.flags if flag in _NEWS]


_NEWS = {
    "us-at-war": "The United States is at war.",
    "unrestricted-submarine-warfare": "Submarine warfare is unrestricted.",
    "russian-revolution": "Russia has left the war.",
}

VICTORY = Phase("victory", _victory)
