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
    DICE = "dice"
    # Other values; 0 and 1 stand for no and yes
    BOMBARDS_FOR_EACH_LANDING = "bombards-for-each-landing"  # ships, for each unit that lands
    CASUALTIES_FIRE_BACK = "casualties-fire-back"
    CITIES_TO_WIN = "cities-to-win"
    CLOSED_TO_SHIPS = "closed-to-ships"
    ESCORTS = "escorts"
    FOR_SALE = "for-sale"
    IN_THE_WAR = "in-the-war"  # a power that is not has no turn and no enemy
    LEAD_BY_VALUE = "lead-by-value"  # whether allies follow the dearest force, not the largest
    LARGEST_ISLAND = "largest-island"  # in territories
    LOW_LUCK = "low-luck"
    LYING_LOW = "lying-low"  # whether land units may stay in a territory that the enemy holds
    MARCH_FROM_ASSAULTS = "march-from-assaults"  # whether units that came overland may retreat from one
    MAY_ATTACK = "may-attack"
    MAY_RESEARCH = "may-research"
    MUSTERS = "musters"  # whether a territory takes new units as a capital does
    NEUTRAL_FEE = "neutral-fee"
    OWN_CAPITALS_NEEDED = "own-capitals-needed"
    PLACE_AMONG_ENEMIES = "place-among-enemies"
    REAL_DICE = "real-dice"
    RETREAT_FROM_ASSAULTS = "retreat-from-assaults"
    REVOLUTION = "revolution"
    ROCKET_RANGE = "rocket-range"
    VICTORY_CITY = "victory-city"
    # The starting position
    SETUP = "setup"
    TECHNOLOGY = "technology"
    # Sequences of steps
    BATTLE_OPENING = "battle-opening"
    BATTLE_ROUND = "battle-round"
    BATTLE_CLOSE = "battle-close"
    RAID = "raid"


UNIT_POINTS = (Point.COST, Point.ATTACK, Point.DEFENCE, Point.MOVE, Point.DICE)


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    point: Point
    set: int | None = None
    add: int = 0
    step: str | None = None
    before: str | None = None  # the step that `step` precedes; without it, `step` comes last
    grant: str | None = None  # a technology
    # Conditions; one that is left out always holds.
    power: Power | None = None
    side: str | None = None
    unit: Kind | None = None
    space: Space | None = None
    until_round: int | None = None

    def adjust(self, value: int) -> int:
        return (value if self.set is None else self.set) + self.add
