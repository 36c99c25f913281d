"""Which pieces an order means."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter

from msgspec.structs import replace

from adjudicator.errors import Ambiguous, Refusal
from adjudicator.movement.paths import Path
from adjudicator.names import Kind, Space
from adjudicator.orders.types import Journey, Pick, Picks
from adjudicator.orders.writing import write_journey, write_units
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import a, counted, sentence, series

Ways = Mapping[UnitType, Path | Refusal]

_TOKENS = attrgetter("tokens")


def unit_of(turn: Turn, pick: Pick) -> UnitType:
    assert pick.unit, "`all units` is spelt out first"
    return turn.rules.unit(turn.power, pick.unit)


def spelt_out(picks: Picks, kinds: Iterable[Kind]) -> list[Pick]:
    """With `all units` replaced by all of each of these kinds."""
    if all(pick.unit for pick in picks):
        return list(picks)
    kinds = list(dict.fromkeys(kinds))
    return [each for pick in picks for each in ([pick] if pick.unit else [replace(pick, unit=kind) for kind in kinds])]


def matching(pick: Pick, pieces: Iterable[Piece]) -> list[Piece]:
    """Those with the fewest tokens first."""
    found = [
        piece
        for piece in pieces
        if piece.type.name == pick.unit
        and pick.damaged in (None, piece.damage > 0)
        and (pick.cargo is None or _carries(piece, pick.cargo))
        and (pick.tokens is None or pick.allows(piece.tokens))
    ]
    return sorted(found, key=lambda piece: len(piece.tokens)) if any(map(_TOKENS, found)) else found


def _carries(ship: Piece, cargo: Picks) -> bool:
    wanted: Counter[Kind | None] = Counter()
    for pick in cargo:
        wanted[pick.unit] += pick.count
    return +wanted == Counter(unit.type.name for unit in ship.cargo) and all(
        sum((unit.power, unit.type.name) == (pick.owner, pick.unit) for unit in ship.cargo) >= pick.count
        for pick in cargo
        if pick.owner
    )


def take(
    turn: Turn,
    pick: Pick,
    present: Sequence[Piece],
    hindrance: Callable[[Piece], str | None],
    *,
    where: str,
    order: Journey | None = None,
) -> list[Piece]:
    """As many as `pick` asks of those `present` that nothing hinders, the first ones first."""
    if order and any(piece.lent_for for piece in present):
        present = for_this_move(present, order, only=pick.is_open)
    able = [piece for piece in present if not hindrance(piece)]
    if turn.lenient:
        able += (piece for piece in present if hindrance(piece))
    count = pick.comes_to(len(able))
    if count > len(able):
        reasons = list(dict.fromkeys(filter(None, map(hindrance, present))))
        raise shortage(turn, pick, len(able), where=where, reasons=reasons, order=order)
    if not count:
        turn.warn(f'"{write_units([pick], turn.edition)}" came to none.')
    return able[:count]


def take_each(
    turn: Turn, picks: Iterable[Pick], present: Sequence[Piece], hindrance: Callable[[Piece], str | None], *, where: str
) -> list[Piece]:
    """As `take`, for each pick among those that are left. `all units` means the kinds that nothing hinders."""
    suitable = [piece for piece in present if not hindrance(piece)] or present
    taken: list[Piece] = []
    for pick in spelt_out(tuple(picks), (piece.type.name for piece in suitable)):
        left = [piece for piece in matching(pick, present) if piece not in taken]
        taken += take(turn, pick, left, hindrance, where=where)
    return taken


def for_this_move(pieces: Sequence[Piece], order: Journey, *, only: bool = False) -> list[Piece]:
    """Lent units are the first to go towards their objective, and the last, or `only` the rest, to go elsewhere."""

    def is_astray(piece: Piece) -> bool:
        return bool(piece.lent_for) and order.destination not in piece.lent_for and not (piece.flies and piece.fought)

    ranked = sorted(pieces, key=lambda piece: (is_astray(piece), order.destination not in piece.lent_for))
    return [piece for piece in ranked if not (only and is_astray(piece))]


def shortage(
    turn: Turn,
    pick: Pick,
    able: int,
    *,
    where: str,
    reasons: Sequence[str] = (),
    order: Journey | None = None,
) -> Refusal:
    unit = unit_of(turn, pick)
    have = f"only {unit.counted(able)}" if able else f"no {unit.name}"
    if pick.cargo is not None:
        have += " with that cargo"
    reason = sentence(f"{turn.power} has {have} {where}{' that can do this' if reasons else ''}")
    instead = None
    if order:
        fewer = [replace(each, count=able) if each == pick else each for each in order.units]
        units = tuple(each for each in fewer if each.count or each.is_open)
        instead = write_journey(replace(order, units=units), turn.edition) if units else None
    return Refusal(" ".join([reason, *reasons[:2]]), instead)


def just_loaded(turn: Turn, ship: Piece) -> bool:
    return any(turn.just_moved(unit) for unit in ship.cargo)


def take_travellers(turn: Turn, pick: Pick, order: Journey, length: int | Ways) -> list[Piece]:
    """Those that can go so far, or the way of their type: the plainest, then those with the least movement left."""

    def hindrance(piece: Piece) -> str | None:
        if piece.stopped:
            return piece.stopped
        if pick.is_open and turn.just_moved(piece) and piece.has_travelled:
            return "An earlier line has moved it."
        way = length if isinstance(length, int) else length[piece.type]
        if isinstance(way, Refusal):
            return str(way)
        if piece.moves_left < (moves := way if isinstance(way, int) else len(way) - 1):
            return f"That takes {counted(moves, 'move')}, and {a(piece.type.name)} there has {piece.moves_left} left."
        return None

    def preference(piece: Piece) -> tuple[int, ...]:
        # Of aircraft with equal range, leave the one that is likelier to get home unasked.
        homeward = piece.home == order.destination
        # Cargo in brackets is the power's own before it is an ally's.
        guests = pick.cargo is not None and any(unit.power != turn.power for unit in piece.cargo)
        ashore = not turn.board.is_sea(piece.home)
        plainest = len(piece.tokens)
        return guests, not just_loaded(turn, piece), plainest, piece.damage, piece.moves_left, not homeward, ashore

    present = sorted(matching(pick, turn.mine(order.origin)), key=preference)
    taken = take(turn, pick, present, hindrance, where=f"in {order.origin}", order=order)
    if taken and (taken[-1].type.ferries or taken[-1].type.decks):
        equals = [ship for ship in present if not hindrance(ship) and preference(ship) == preference(taken[-1])]
        if equals[-1] not in taken:
            _check_cargo_is_alike(equals, order.origin)
    return taken


def _manifest(ship: Piece) -> str:
    """Its cargo as square brackets name it."""
    owners = dict.fromkeys(unit.power for unit in ship.cargo)
    if set(owners) <= {ship.power}:
        return listing(ship.cargo)
    return "; ".join(f"{owner}: {listing(u for u in ship.cargo if u.power == owner)}" for owner in owners)


def _check_cargo_is_alike(ships: Sequence[Piece], zone: Space) -> None:
    loads = {stacks(ship.cargo): ship for ship in ships}
    if len(loads) > 1:
        unit = ships[0].type
        choices = series((f'"{unit.name} [{_manifest(ship)}]"' for ship in loads.values()), "or")
        raise Ambiguous(f"The {unit.many} in {zone} carry different cargo. Say which: {choices}.")
