"""The orders that are worth trying next, and the units that could take them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.movement.paths import find_path
from adjudicator.names import Space
from adjudicator.orders import types as order
from adjudicator.orders.types import Pick, Picks
from adjudicator.orders.writing import write_journey, write_units
from adjudicator.pieces import Piece, stacks
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import counted

_BY_RAIL = 3  # the most spaces that are tried beyond a land unit's own move


@dataclass(frozen=True)
class Force:
    """Like units that could take an order."""

    name: str
    pick: Pick  # all of them


@dataclass(frozen=True)
class Offer:
    """A lawful next order, and the space that it leads to."""

    space: Space | None
    text: str


def forces_among(pieces: Sequence[Piece], edition: Edition) -> list[Force]:
    """Cargo, damage and tokens are named only where they tell like units apart."""
    counts: Counter[Pick] = Counter()
    for kind in edition.units:
        like = [piece for piece in pieces if piece.type.name == kind]
        loads, hurt = {stacks(piece.cargo) for piece in like}, {piece.damage > 0 for piece in like}
        has_tokens = any(piece.tokens for piece in like)
        for piece in like:
            cargo = (
                Pick(s.unit, s.count, owner=None if s.power == piece.power else s.power) for s in stacks(piece.cargo)
            )
            damaged = piece.damage > 0 if len(hurt) > 1 else None
            tokens = piece.tokens if has_tokens else None
            counts[Pick(kind, 1, cargo=tuple(cargo) if len(loads) > 1 else None, damaged=damaged, tokens=tokens)] += 1
    return [
        Force(write_units([pick], edition).removeprefix("1 "), msgspec.structs.replace(pick, count=count))
        for pick, count in counts.items()
    ]


def journeys(turn: Turn, origin: Space, picks: Picks) -> Iterator[Offer]:
    """Every order for these units that is worth trying."""
    units = [_at_best(turn, origin, pick) for pick in picks if pick.unit]
    board, domains = turn.board, {unit.domain for unit in units}
    # Cargo goes as far as its ship does.
    movers = [unit for unit in units if board[origin].admits(unit.domain)]
    near = [
        s for s in board.places if movers and all(0 < board.distance(origin, s, u.domain) <= u.move for u in movers)
    ]
    if turn.edition.rulebook and "air" in domains:
        near = [space for space in near if _could_fly_to(turn, space)]
    ideas: list[order.Journey] = [order.Move(picks, origin, space) for space in near]
    if domains == {"air"}:
        ideas += (
            fly(picks, origin, space) for space in filter(turn.factory, near) for fly in (order.Raid, order.Escort)
        )
    if domains == {"sea"}:
        ideas += (order.Bombard(picks, origin, space) for space in board[origin].neighbours if not board.is_sea(space))
    if domains == {"land"}:
        ideas += _by_sea(turn, origin, picks)
        if all(unit.move > 1 for unit in units):
            for crossed in filter(turn.is_hostile, set(near) & set(board[origin].neighbours)):
                ideas += (order.Move(picks, origin, space, (crossed,)) for space in board[crossed].neighbours)
    return (Offer(idea.destination, write_journey(idea, turn.edition)) for idea in ideas)


def _at_best(turn: Turn, origin: Space, pick: Pick) -> UnitType:
    """Under a rulebook, with what its base and tokens add, and a move to spare for rules that lengthen a journey."""
    assert pick.unit
    plain = turn.rules.unit(turn.power, pick.unit)
    if not turn.edition.rulebook:
        return plain
    alike = [piece for piece in turn.mine(origin) if piece.type.name == pick.unit and pick.allows(piece.tokens)]
    move = max((piece.moves_left for piece in alike), default=plain.move)
    spare = _BY_RAIL if plain.domain == "land" and not turn.phase.attacks else 1
    return replace(alike[0].type if alike else plain, move=move + spare)


def _could_fly_to(turn: Turn, space: Space) -> bool:
    """A large board has too many spaces within an aircraft's range to try them all."""
    if turn.phase.attacks:
        return turn.is_hostile(space) or bool(turn.enemies(space)) or turn.is_neutral(space)
    if not turn.board.is_sea(space):
        return turn.is_friendly(space)
    is_yard = any(turn.factory(it) and turn.control[it] == turn.power for it in turn.board[space].neighbours)
    return is_yard or bool(turn.friends(space))


def _by_sea(turn: Turn, origin: Space, picks: Picks) -> Iterator[order.Journey]:
    board = turn.board
    aboard = board.is_sea(origin)
    for zone in [origin] if aboard else board.zones_beside(origin):
        ships = {ship.power: ship.type for ship in turn.friends(zone) if ship.type.ferries}
        for host in () if aboard else ships:
            yield order.Load(picks, origin, zone, host=None if host == turn.power else host)
        for zones in _voyages(turn, zone, ships.get(turn.power)) if ships else ():
            for coast in board[zones[-1]].neighbours:
                if coast != origin and not board.is_sea(coast):
                    via = zones[aboard:]
                    yield order.Move(picks, origin, coast, via) if via else order.Unload(picks, origin, coast)


def _voyages(turn: Turn, zone: Space, ship: UnitType | None) -> Iterator[tuple[Space, ...]]:
    yield (zone,)
    for last, moves in turn.board.distances(zone, "sea").items():
        if ship and 0 < moves <= ship.move:
            with suppress(Refusal):
                yield find_path(turn, ship, order.Move((), zone, last))


def placements(turn: Turn, picks: Picks) -> Iterator[Offer]:
    units, board = write_units(picks, turn.edition), turn.board
    ours = [s for s in board.places if not board.is_sea(s) and (turn.control[s] == turn.power or turn.mine(s))]
    for space in [*ours, *(zone for territory in ours for zone in board.zones_beside(territory))]:
        yield Offer(space, f"place {units} in {space}")
    yield Offer(None, f"hold {units}")


def without_units(turn: Turn, space: Space | None, battles: Sequence[Space]) -> Iterator[Offer]:
    """Orders that name no units. Those that the phase does not take are dropped untried."""
    if space is None and turn.edition.rulebook and turn.edition.rulebook.offers.get("research"):
        return  # its own orders take the place of these
    if space is None:
        yield from (Offer(None, f"research {counted(dice, 'die', 'dice')}") for dice in range(1, 7))
        yield Offer(None, "declare unrestricted submarine warfare")
        for factory in (piece for piece in turn.all_mine() if piece.damage and piece.type.domain == "structure"):
            yield from (Offer(None, f"repair {points} in {factory.space}") for points in sorted({1, factory.damage}))
        return
    yield from (Offer(None, f"{verb} {space}") for verb in ("attack", "ignore"))
    if any(piece.is_spoils and piece.type.domain == "land" for piece in turn.mine(space)):
        targets = filter(turn.is_hostile, filter(turn.factory, turn.board.places))
        yield from (Offer(target, f"rocket from {space} to {target}") for target in targets)
    if space in battles:
        whens = ("after round 1", "if odds below 30%")
        ways = [f" to {way}" for way in turn.board[space].neighbours]
        clauses = [f"retreat{way} {when}" for way in ("", *ways) for when in whens]
        clauses += ["submerge" if turn.board.is_sea(space) else "keep 1 land unit", "ask"]
        yield from (Offer(None, f"in {space}: {clause}") for clause in clauses)
