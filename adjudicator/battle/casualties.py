"""Orders of loss, and putting hits on units."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, groupby

from adjudicator.battle.fire import Hits
from adjudicator.names import Power, Role
from adjudicator.orders.plans import Loss, Plan
from adjudicator.pieces import Piece
from adjudicator.units import Ability, UnitType

# An order of loss lists each piece once for every hit that it can take. Its last mention destroys it.
OrderOfLoss = list[Piece]


def hits_left(piece: Piece) -> int:
    return piece.type.hits - piece.damage


def by_default(pieces: Iterable[Piece], role: Role, turn_order: Mapping[Power, int]) -> list[Piece]:
    def rank(piece: Piece) -> tuple[bool, bool, int, int, str, int, int, int, bool, int]:
        cargo = sum(unit.type.cost for unit in piece.cargo)
        return (
            piece.can(Ability.LOST_LAST),
            not piece.can(Ability.LOST_FIRST),
            piece.type.cost + (cargo if piece.type.capacity else 0),
            piece.type.value(role),
            piece.type.name,
            len(piece.tokens),
            cargo,
            -turn_order[piece.power],
            not piece.seaborne,
            piece.moves_left,
        )

    return sorted(pieces, key=rank)


def is_named(loss: Loss, piece: Piece) -> bool:
    if piece.type.name != loss.unit or loss.came not in (None, "seaborne" if piece.seaborne else "overland"):
        return False
    return loss.tokens is None or (set(loss.tokens) <= set(piece.tokens) and bool(loss.tokens) == bool(piece.tokens))


def order_of_loss(pieces: Sequence[Piece], plan: Plan, fallen: Iterable[Piece] = ()) -> OrderOfLoss:
    """`pieces` come in the default order. A counted entry is used up by those already `fallen`."""
    order: OrderOfLoss = []
    unlisted = {piece: hits_left(piece) for piece in pieces}

    def list_hits(some: Iterable[Piece], *, spare: int) -> None:
        for piece in some:
            order.extend([piece] * (unlisted[piece] - spare))
            unlisted[piece] = min(unlisted[piece], spare)

    losses, fallen = plan.lose or (), list(fallen)
    deferred = {loss.unit for loss in losses if loss.free_hit}
    list_hits((piece for piece in pieces if piece.type.name not in deferred), spare=1)
    for loss in losses:
        named = [piece for piece in pieces if is_named(loss, piece) and unlisted[piece] > loss.free_hit]
        if loss.count is not None:
            pool = [piece for piece in pieces if piece.damage] if loss.free_hit else fallen
            spent = [piece for piece in pool if is_named(loss, piece)][: loss.count]
            fallen = [piece for piece in fallen if piece not in spent]
            named = named[: loss.count - len(spent)]
        list_hits(named, spare=loss.free_hit)
    list_hits(pieces, spare=1)
    list_hits(pieces, spare=0)
    return lawful(_keeping(order, plan.keep or 0))


def _keeping(order: OrderOfLoss, keep: int) -> OrderOfLoss:
    kept = set([piece for piece in reversed(order) if piece.can(Ability.CAPTURES)][:keep])
    return sorted(order, key=lambda piece: piece in kept)


def lawful(order: Iterable[Piece]) -> OrderOfLoss:
    """As near to this order as the rules allow: transports after warships, and an army's last infantry after it."""
    order = list(order)
    waits = {piece for piece in order if piece.can(Ability.LOST_LAST)}
    if waits:
        order = _deferred(order, waits, lambda piece: not piece.diving)
    last = {piece.power: piece for piece in order if piece.can(Ability.HOLDS_THE_LINE) and not piece.covered}
    for power, infantry in last.items():
        order = _deferred(order, {infantry}, lambda piece: piece.power == power)  # noqa: B023 (called at once)
    return order


def _deferred(order: OrderOfLoss, waiting: set[Piece], awaited: Callable[[Piece], bool]) -> OrderOfLoss:
    """With none of `waiting` before the last of the others that are `awaited`."""
    end = max((index + 1 for index, piece in enumerate(order) if piece not in waiting and awaited(piece)), default=0)
    return sorted(order[:end], key=waiting.__contains__) + order[end:]


def share_hits(runs: Sequence[tuple[UnitType, int]], hits: Hits) -> list[int]:
    """How many hits fall on each run of an order of loss: as many as can be, as early as can be.

    Sets of casualties form a matroid, so taking greedily is exact. By Hall's theorem a set can be
    hit if, for every group of reaches, the units that only those reach do not outnumber their hits.
    """
    reaches = [reach for reach, count in hits.items() if count]
    groups = [group for size in range(len(reaches) + 1) for group in combinations(reaches, size)]
    spare = [sum(hits[reach] for reach in group) for group in groups]
    shares = []
    for unit, count in runs:
        needed = [reach for reach in reaches if unit in reach]
        limits = [index for index, group in enumerate(groups) if all(reach in group for reach in needed)]
        share = min(count, *(spare[index] for index in limits))
        for index in limits:
            spare[index] -= share
        shares.append(share)
    return shares


def struck(order: OrderOfLoss, hits: Hits) -> list[Piece]:
    """The piece that each hit falls on."""
    if len(hits) == 1:  # as in most battles
        [(reach, count)] = hits.items()
        return [piece for piece in order if piece.type in reach][:count]
    runs = [list(run) for _, run in groupby(order, key=lambda piece: piece.type)]
    shares = share_hits([(run[0].type, len(run)) for run in runs], hits)
    return [piece for run, share in zip(runs, shares, strict=True) for piece in run[:share]]


def _label(piece: Piece, damage: int) -> str:
    cargo = sorted(f"{unit.power} {unit.type.name}" for unit in piece.cargo)
    notes = [
        f"{damage} damage" if damage else "",
        "seaborne" if piece.seaborne else "",
        f"from {piece.home} with {piece.moves_left} left" if piece.flies and piece.has_travelled else "",
        f"carrying {' and '.join(cargo)}" if cargo else "",
        f"bound for {piece.bound_for}" if piece.bound_for and piece.cargo else "",
        *piece.tokens,
    ]
    return ", ".join([f"{piece.power} {piece.type.name}", *filter(None, notes)])


def labels(casualties: Iterable[Piece]) -> tuple[str, ...]:
    """Casualties as the log names them, with all that tells one from another."""
    taken: Counter[Piece] = Counter()
    named = []
    for piece in casualties:
        named.append(_label(piece, piece.damage + taken[piece]))
        taken[piece] += 1
    return tuple(named)


def labelled(names: Iterable[str], pieces: Sequence[Piece]) -> list[Piece] | None:
    """The reverse of `labels`, or None if a name fits no piece."""
    waiting: dict[str, list[Piece]] = {}
    for piece in pieces:
        waiting.setdefault(_label(piece, piece.damage), []).append(piece)
    taken: Counter[Piece] = Counter()
    found = []
    for name in names:
        if not waiting.get(name):
            return None
        piece = waiting[name].pop(0)
        found.append(piece)
        taken[piece] += 1
        if taken[piece] < hits_left(piece):
            waiting.setdefault(_label(piece, piece.damage + taken[piece]), []).append(piece)
    return found


def preferring(chosen: Sequence[Piece], pieces: Sequence[Piece]) -> OrderOfLoss:
    """The order of loss that comes as near to these casualties as the rules allow."""
    taken = Counter(chosen)
    return lawful([*chosen, *(piece for piece in pieces for _ in range(hits_left(piece) - taken[piece]))])
