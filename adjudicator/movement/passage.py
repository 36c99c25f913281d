"""Where a unit may not go, and where it must stop. An edition picks from these for its Passage."""

from collections.abc import Callable

from adjudicator.effects import Point
from adjudicator.marks import PASSAGE
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType
from adjudicator.wording import series

# Barriers: why a unit cannot go from here to there.


def closed_canal(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    """Ships use a canal only if their side has held its banks since the turn began."""
    canal = turn.board.canals.get(frozenset((here, there))) if unit.domain == "sea" else None
    if canal and not all(turn.was_friendly(bank) or turn.marks.find(PASSAGE, turn.power, bank) for bank in canal.needs):
        return f"The {canal.name} is open only to a side that held {series(canal.needs)} when the turn began."
    return None


def closed_zone(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    for zone in (here, there) if unit.domain == "sea" else ():
        if turn.rules.value(Point.CLOSED_TO_SHIPS, power=turn.power, space=zone):
            return f"In this game no ship may move into or out of {zone}."
    return None


def unarmed_in_combat(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    if turn.phase.attacks and unit.can(Ability.NEVER_ATTACKS):
        return f'The {unit.name} cannot attack, and so moves only under "noncombat".'
    return None


def hostile_in_noncombat(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    """Only aircraft and submarines enter a hostile space without attacking it."""
    if turn.phase.attacks or unit.domain == "air" or unit.can(Ability.SLIPS_PAST):
        return None
    if turn.is_friendly(there):
        return None
    if unit.has(Trait.DRIVES_THROUGH) and turn.is_hostile(there) and not turn.defenders(there):
        return None
    state = "holds enemy ships" if unit.domain == "sea" else "is hostile" if turn.is_hostile(there) else "is neutral"
    return f"{there} {state}, and a noncombat move cannot enter it."


# Halts: why a unit that enters a space can go no further.


def hostile_territory(turn: Turn, unit: UnitType, space: Space) -> str | None:
    """Land units stop in a hostile territory, unless they blitz an empty one."""
    return blitz_halt(turn, unit, space, lambda piece: not piece.can(Ability.SPOILS))


def blitz_halt(turn: Turn, unit: UnitType, space: Space, stops_a_blitz: Callable[[Piece], bool]) -> str | None:
    if unit.domain != "land" or turn.is_friendly(space):
        return None
    if not unit.can(Ability.BLITZES):
        return f"{space} is hostile, so {unit.many} must stop there."
    if enemies := list(filter(stops_a_blitz, turn.enemies(space))):
        held_by = series(dict.fromkeys(piece.type.name for piece in enemies))
        return f"{unit.many.capitalize()} blitz only through an empty territory, and {space} holds enemy {held_by}."
    return None


def hostile_zone(turn: Turn, unit: UnitType, space: Space) -> str | None:
    """Ships stop among enemy surface warships, and submarines only at a destroyer."""
    if unit.domain != "sea":
        return None
    if not unit.can(Ability.SLIPS_PAST):
        return f"{space} holds enemy warships, so {unit.many} must stop there." if turn.is_hostile(space) else None
    hunter = next((ship for ship in turn.enemies(space) if ship.can(Ability.HUNTS_SUBMARINES)), None)
    return f"{space} holds an enemy {hunter.type.name}, so {unit.many} must stop there." if hunter else None


# Side effects: whether passing through a space does more than move the unit.


def blitz(turn: Turn, unit: UnitType, space: Space) -> bool:
    return unit.domain == "land" and not turn.is_friendly(space)


# Landings: why cargo cannot go ashore from a zone.


def assaults_only_in_combat(turn: Turn, zone: Space, territory: Space) -> str | None:
    if turn.phase.attacks:
        friendly = f'{territory} is friendly, so this is no assault. Put this line under "noncombat".'
        return friendly if turn.is_friendly(territory) else None
    if not turn.is_friendly(territory):
        return f"{territory} is not friendly, and only an assault in the combat move can land there."
    if turn.is_hostile(zone):
        return f"{zone} holds enemy warships, and a transport cannot unload in a hostile zone."
    return None
