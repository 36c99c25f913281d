"""The small numbers of war that belong to no unit's row."""

from collections.abc import Iterator
from typing import Literal, Unpack

from adjudicator.names import Power
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import Adjustment
from adjudicator.rulebook.scene import Facts, Scene
from adjudicator.turn import Turn

Number = Literal["guns-firing", "jamming", "free-shot", "limpet", "repair-die"]
USUAL: dict[Number, int] = {"guns-firing": 1, "jamming": 0, "free-shot": 0, "limpet": 1, "repair-die": 4}


class Adjust(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes the `number` that is "guns-firing", "jamming", "free-shot", "limpet" or "repair-die".

    In that order: how many AA guns fire from a territory, what an aircraft needs to pass them unseen, what a shot of
    bombardment that no unit fires needs, what a saboteur needs against a ship, and the sides of a repair's die.
    """

    does = "adjust"

    number: Number


def changes(
    turn: Turn, number: Number, power: Power | None = None, **facts: Unpack[Facts]
) -> Iterator[tuple[int, Scene]]:
    """The number after each effect in turn, with the scene of that effect."""
    value = USUAL[number]
    for effect, scene in in_force(turn, Adjust, power, **facts):
        if effect.number == number:
            value = effect.adjust(value)
            yield value, scene


def number_of(turn: Turn, number: Number, power: Power | None = None, **facts: Unpack[Facts]) -> int:
    return [USUAL[number], *(value for value, _ in changes(turn, number, power, **facts))][-1]
