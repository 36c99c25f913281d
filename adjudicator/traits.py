"""What rules written as data can give a unit, beyond the printed games' abilities and columns."""

from enum import StrEnum


class Trait(StrEnum):
    """Something that a unit has or lacks."""

    # Buying and placing
    LOCKED = "locked"  # not for sale until a rule unlocks it

    # Moving
    IMMOBILE = "immobile"

    # Carrying
    RIDES_NOTHING = "rides-nothing"

    # Firing
    ACE = "ace"  # rolls each miss again

    # Taking hits
    HEALS = "heals"  # after each battle

    # Leaving a battle, and firing from outside one
    RETREATS_FROM_DEFENCE = "retreats-from-defence"

    # Raids and sabotage
    SABOTAGES = "sabotages"

    # Politics
    DORMANT = "dormant"  # only defends


class Figure(StrEnum):
    """A number that few units have, and the others lack."""

    # Moving and carrying
    SEATS = "seats"  # for passengers on land or in the air

    # Battles
    FLAK_VALUE = "flak-value"  # what its shots at aircraft need

    # Raids and sabotage
    HIT_POINTS = "hit-points"  # the damage in one turn that disables a structure
