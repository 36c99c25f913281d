"""A position as the map's panel shows it."""

from adjudicator.names import Space
from adjudicator.position import Position
from adjudicator.report.accounts import values
from adjudicator.report.narration import Narrator
from adjudicator.wording import counted


def board_context(position: Position) -> dict[str, object]:
    board, worth = position.edition.board, values(position)

    def is_ours(space: Space) -> bool:
        return any(stack.power == position.power for stack in position.units[space])

    return {
        "position": position,
        "spaces": {space: _details(position, space, worth[space]) for space in board.places},
        "focus": board.capitals.get(position.power) or next(filter(is_ours, position.units), ""),
    }


def _details(position: Position, space: Space, value: int) -> list[str]:
    """What kind of place it is, and then a line for each power's units."""
    edition, stacks = position.edition, position.units.get(space, ())
    place = edition.board[space]
    if place.sea or place.impassable:
        facts = ["sea zone" if place.sea else "impassable"]
    else:
        facts = [position.controller(space) or "controlled by nobody", counted(value, "IPC")]
    facts += filter(None, (place.city, place.capital and "capital"))
    forces = ((power, [stack for stack in stacks if stack.power == power]) for power in edition.powers)
    return [", ".join(facts), *(f"{power}: {Narrator(edition, power).units(own)}" for power, own in forces if own)]
