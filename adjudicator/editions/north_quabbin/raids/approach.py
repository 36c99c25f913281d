"""Getting saboteurs to their target: over the border, by sea or by air."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from adjudicator.editions.north_quabbin.raids.damage import check_open_to
from adjudicator.errors import Refusal
from adjudicator.holds import seated
from adjudicator.movement.paths import Path, barrier, lawful_paths
from adjudicator.names import Kind, Space
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.conditions.this_turn import RoundTrips
from adjudicator.rulebook.mechanisms.approach import Way
from adjudicator.rulebook.traffic import closed_crossing
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import sentence

_PADDLES = 2  # spaces, of which all but the last are sea
_KAYAK = UnitType(Kind("kayak"), "sea", 0)


def _paddles(turn: Turn, origin: Space, target: Space) -> Iterator[Path]:
    """Each from the first zone. A canal that is shut to ships is shut to kayaks."""
    for zone in [origin] if turn.board.is_sea(origin) else turn.board.zones_beside(origin):
        if zone == target:
            yield (zone,)
        elif turn.board.borders(zone, target) and not (
            turn.board.is_sea(target) and barrier(turn, _KAYAK, zone, target)
        ):
            yield zone, target


def _courses(turn: Turn, craft: Piece, goals: Sequence[Space]) -> Iterator[Path]:
    reach = craft.type.move if craft.has(Trait.RALLIES) else craft.type.move // 2
    for goal in goals:
        for length in range(turn.board.distance(craft.space, goal, craft.type.domain), reach + 1):
            yield from lawful_paths(turn, craft.type, craft.space, goal, length)


def _anchorages(turn: Turn, target: Space) -> list[Space]:
    if turn.board.is_sea(target):
        return [target]
    return [zone for zone in turn.board.zones_beside(target) if not turn.is_hostile(zone)]


def _log_voyages(turn: Turn, craft: Sequence[Piece], origin: Space, target: Space) -> None:
    """Each keeps clear of canals if it can, since passing one may make an enemy."""
    ways = [_courses(turn, ship, _anchorages(turn, target)) for ship in craft if not ship.flies]
    for paths in map(list, ways if craft else [_paddles(turn, origin, target)]):
        if all(any(frozenset(step) in turn.board.canals for step in pairwise(path)) for path in paths):
            turn.notes(RoundTrips).extend(paths[:1])


def _is_free(turn: Turn, craft: Piece) -> bool:
    in_battle = turn.board.is_sea(craft.space) and turn.is_hostile(craft.space)
    return craft.power == turn.power and not (craft.stopped or craft.has_travelled or in_battle)


def _crewed(party: Sequence[Piece], fleet: Iterator[Piece]) -> list[Piece] | None:
    """The first craft that have room for them all. Those that are aboard one stay there."""
    waiting, used = list(party), []
    for craft in fleet:
        aboard = [unit for unit in waiting if unit.ship is craft]
        for unit in waiting:
            if not unit.ship and craft.could_hold(
                [*craft.cargo, *(u for u in aboard if not u.ship), unit], craft.type.capacity
            ):
                aboard.append(unit)
        if aboard:
            used.append(craft)
            waiting = [unit for unit in waiting if unit not in aboard]
        if not waiting:
            return used
    return None


def _by_land(turn: Turn, party: Sequence[Piece], origin: Space, target: Space) -> list[Piece] | None:
    if turn.board.is_sea(origin) or not turn.board.borders(origin, target):
        return None
    return None if any(closed_crossing(turn, unit.type, origin, target) for unit in party) else []


def _by_kayak(turn: Turn, party: Sequence[Piece], origin: Space, target: Space) -> list[Piece] | None:
    return [] if all(unit.has(Trait.KAYAKS) for unit in party) and any(_paddles(turn, origin, target)) else None


def _by_ship(turn: Turn, party: Sequence[Piece], origin: Space, target: Space) -> list[Piece] | None:
    ports = [origin] if turn.board.is_sea(origin) else turn.board.zones_beside(origin)
    goals = _anchorages(turn, target)
    ships = (ship for zone in ports for ship in turn.mine(zone) if not ship.flies and _is_free(turn, ship))
    return _crewed(party, (ship for ship in ships if any(_courses(turn, ship, goals))))


def _by_air(turn: Turn, party: Sequence[Piece], origin: Space, target: Space) -> list[Piece] | None:
    """Any saboteur takes a paratrooper's place."""
    planes = [plane for plane in turn.mine(origin) if plane.flies and plane.type.hold and _is_free(turn, plane)]
    waiting = [replace(unit, type=replace(unit.type, traits=unit.type.traits | {Trait.JUMPS})) for unit in party]
    used = []
    for plane in planes:
        assert plane.type.hold
        seats = seated(waiting, plane.type.hold.berths)
        if seats and any(_courses(turn, plane, [target])):
            used.append(plane)
            waiting = [unit for unit in waiting if unit not in seats]
    return None if waiting else used


_Finder = Callable[[Turn, Sequence[Piece], Space, Space], list[Piece] | None]
# Those that need no craft come first, and then the least likely to be seen.
_WAYS: Sequence[tuple[Way, _Finder]] = (("sea", _by_kayak), ("land", _by_land), ("sea", _by_ship), ("air", _by_air))
_NEEDS: Mapping[Way, str] = {
    "land": "a land border or an open bridge",
    "sea": "an idle transport that can reach a zone off it with no enemy warship",
    "air": "an idle air transport in range",
}


def find_way(
    turn: Turn, party: Sequence[Piece], origin: Space, target: Space, chosen: Sequence[str]
) -> tuple[Way, list[Piece]]:
    """With the craft that carry them. Raises Refusal."""
    ways = [way for way in _NEEDS if way in chosen] or list(_NEEDS)
    if turn.board.is_sea(target):
        alongside = target in turn.board.zones_beside(origin) or origin == target
        if ways == ["land"]:
            raise Refusal('Ships are not reached by land. Write "by sea" or "by air", or leave it out.')
        for reach in (finder for way, finder in _WAYS if way in ways and way != "land"):
            if (craft := [] if alongside else reach(turn, party, origin, target)) is not None:
                _log_voyages(turn, craft, origin, target)
                return "underwater", craft
        raise Refusal(
            f"{listing(party)} cannot get from {origin} to {target}. Saboteurs reach the ships off their own coast, "
            f"those {_PADDLES} spaces away by kayak, or those that an idle craft of theirs could reach. "
            "None passes a canal or strait that is shut to ships."
        )
    for way, finder in _WAYS:
        if way in ways and (craft := finder(turn, party, origin, target)) is not None:
            if way == "air":
                check_open_to(turn, "airdrop", target)
            elif way == "sea":
                _log_voyages(turn, craft, origin, target)
            return way, craft
    needs = ", or ".join(_NEEDS[way] for way in ways)
    raise Refusal(sentence(f"{listing(party)} cannot get from {origin} to {target}") + f" That needs {needs}.")
