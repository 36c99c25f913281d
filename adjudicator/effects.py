"""Options and technologies as data: each adjusts a value, or adds a step, at a named point."""

from enum import StrEnum

from msgspec import Struct

from adjudicator.names import Kind, Power, Space


class Point(StrEnum):
    # Columns of the unit table
    COST = "cost"
    ATTACK = "attack"
    DEFENCE = "defence"
    MOVE = "move"
    # Other values; 0 and 1 stand for no and yes
    CITIES_TO_WIN = "cities-to-win"
    CLOSED_TO_SHIPS = "closed-to-ships"
    ESCORTS = "escorts"
    SETUP = "setup"
    VICTORY_CITY = "victory-city"
    # Sequences of steps
    BATTLE_OPENING = "battle-opening"
    BATTLE_ROUND = "battle-round"
    BATTLE_CLOSE = "battle-close"
    RAID = "raid"


UNIT_POINTS = (Point.COST, Point.ATTACK, Point.DEFENCE, Point.MOVE)


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    point: Point
    set: int | None = None
    add: int = 0
    step: str | None = None
    before: str | None = None  # the step that `step` precedes; without it, `step` comes last
    # Conditions; one that is left out always holds.
    power: Power | None = None
    side: str | None = None
    unit: Kind | None = None
    space: Space | None = None

    def adjust(self, value: int) -> int:
        return (value if self.set is None else self.set) + self.add
