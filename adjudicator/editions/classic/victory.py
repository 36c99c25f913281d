"""Two enemy capitals at the end of any turn, or the Axis economy at the end of a round."""

from collections.abc import Mapping, Sequence

from adjudicator.effects import Point
from adjudicator.names import Power, Space
from adjudicator.phases.phase import Phase
from adjudicator.phases.victory import capitals_taken, ends_the_round, win
from adjudicator.position import Position
from adjudicator.rules import Rules
from adjudicator.turn import Turn
from adjudicator.wording import series

CAPITALS_TO_WIN = 2
ECONOMIC_SIDE, ECONOMY_TO_WIN = "Axis", 84


def _economy(rules: Rules, control: Mapping[Space, Power | None]) -> int:
    powers = rules.edition.powers
    return sum(
        rules.board[space].value for space, power in control.items() if power and powers[power].side == ECONOMIC_SIDE
    )


def _victory(turn: Turn, orders: Sequence[None]) -> None:
    taken = {side: capitals_taken(turn.rules, turn.control, side) for side in turn.edition.sides}
    for side, capitals in taken.items():
        lost = any(others for other, others in taken.items() if other != side)
        if len(capitals) >= CAPITALS_TO_WIN and not (lost and turn.rules.value(Point.OWN_CAPITALS_NEEDED)):
            win(turn, side, f"the capitals {series(capitals)}")
            return
    if ends_the_round(turn) and (economy := _economy(turn.rules, turn.control)) >= ECONOMY_TO_WIN:
        win(turn, ECONOMIC_SIDE, f"a combined income of {economy}")


def standings(position: Position) -> list[str]:
    rules, control = Rules(position), position.controllers()
    lines = [
        f"{side}: {len(capitals)} of the {CAPITALS_TO_WIN} enemy capitals needed ({series(capitals) or 'none'})."
        for side in position.edition.sides
        for capitals in [capitals_taken(rules, control, side)]
    ]
    lines.append(f"{ECONOMIC_SIDE}: a combined income of {_economy(rules, control)}; {ECONOMY_TO_WIN} would win.")
    return lines + [
        f"{power} has {series(name.replace('-', ' ') for name in names)}."
        for power in position.edition.powers
        if (names := position.technologies.get(power))
    ]


VICTORY = Phase("victory", _victory)
