"""Room on carriers, and how many fighters carriers could still be brought to save."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from adjudicator.holds import Deck
from adjudicator.matching import Matching
from adjudicator.movement.paths import barrier, halt
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.units import Ability

# Far more than any real fleet needs; past it, the best arrangement found so far stands.
_MOST_TRIES = 2_000


class Relief(NamedTuple):
    """A carrier that could still end the turn in any of several zones."""

    decks: Sequence[Deck]
    zones: tuple[Space, ...]
    is_new: bool = False


class Flight(NamedTuple):
    """An aircraft that needs a deck, and the zones in its range."""

    plane: Piece
    zones: Sequence[Space]


def own_decks(turn: Turn, zone: Space) -> int:
    return sum(ship.free_decks for ship in turn.mine(zone))


def allied_decks(turn: Turn, zone: Space) -> int:
    """A host that refuses guests still keeps those that it had when the turn began."""
    hosts = [ship for ship in turn.friends(zone) if ship.free_decks and not turn.commands(ship)]
    welcome = sum(ship.free_decks for ship in hosts if not turn.refuses_guests(ship.power, zone))
    total = sum(ship.free_decks for ship in hosts)
    if welcome == total:
        return total
    ours = [(turn.edition.units[s.unit], s.count) for s in turn.start.units.get(zone, ()) if s.power == turn.power]
    lodgers = sum(count * (unit.can(Ability.LANDS_ON_CARRIERS) - unit.decks) for unit, count in ours)
    return min(total, max(welcome, lodgers))


def vacancies(turn: Turn, zone: Space, leaving: Collection[Piece] = ()) -> list[Deck]:
    """The places there for the power's aircraft, less those on its carriers that may be `leaving`."""
    ours = [deck for ship in turn.mine(zone) if ship.type.decks and ship not in leaving for deck in ship.vacant_decks]
    hosts = [ship for ship in turn.friends(zone) if ship.type.decks and not turn.commands(ship)]
    hosts.sort(key=lambda ship: turn.refuses_guests(ship.power, zone))
    return ours + [deck for ship in hosts for deck in ship.vacant_decks][: allied_decks(turn, zone) if hosts else 0]


def housed(planes: Iterable[Piece], decks: Iterable[Deck]) -> list[Piece]:
    """As many as these places can take, the earlier ones first."""
    room = Counter(decks)
    matching: Matching[Piece, Deck] = Matching(room)
    return [plane for plane in planes if matching.add(plane, (deck for deck in room if deck.takes(plane)))]


def room_for(plane: Piece, lodgers: Iterable[Piece], decks: Sequence[Deck]) -> int:
    """How many like this one the places can take, besides the aircraft that have them."""
    callers = [copy(plane) for _ in decks]
    return sum(each in callers for each in housed([*lodgers, *callers], decks))


def sailing_range(turn: Turn, ship: Piece, cleared: Collection[Space]) -> tuple[Space, ...]:
    """The zones where a ship could end a noncombat move, were the `cleared` ones won."""
    reached, frontier = [ship.space], [ship.space]
    for _ in range(ship.moves_left):
        steps = (
            there
            for here in frontier
            if here == ship.space or here in cleared or not halt(turn, ship.type, here)
            for there in turn.board.zones_beside(here)
            if there not in reached and (there in cleared or not turn.is_hostile(there))
            if not barrier(turn, ship.type, here, there)
        )
        frontier = list(dict.fromkeys(steps))
        reached += frontier
    return tuple(reached)


def most_saved(
    fighters: Sequence[Flight],
    decks: Mapping[Space, Sequence[Deck]],
    reliefs: Sequence[Relief],
    can_place: Callable[[Sequence[Space]], bool],
) -> int:
    """How many fighters can have a deck at once.

    Branch and bound: first let each carrier be everywhere in its range at once. Where that has
    a carrier in two places, or more new ones than the factories allow, try each zone for it in turn.
    """
    best = 0
    tries: list[dict[int, Space | None]] = [{}]
    for _ in range(_MOST_TRIES):
        if not tries:
            break
        sent = tries.pop()
        built = [zone for index, zone in sent.items() if zone and reliefs[index].is_new]
        if not can_place(built):
            continue
        saved, guests = _relaxed(fighters, decks, reliefs, sent)
        if saved <= best:
            continue
        for index, aboard in guests.items():
            shared = [zone for zone in reliefs[index].zones if all(zone in fighters[each].zones for each in aboard)]
            built += shared[:1] if reliefs[index].is_new else []
            if not shared or not can_place(built):
                useful = [zone for zone in reliefs[index].zones if any(zone in reach for _, reach in fighters)]
                tries += [sent | {index: zone} for zone in (None, *useful)]
                break
        else:
            best = saved
    return best


def _relaxed(
    fighters: Sequence[Flight],
    decks: Mapping[Space, Sequence[Deck]],
    reliefs: Sequence[Relief],
    sent: Mapping[int, Space | None],
) -> tuple[int, dict[int, list[int]]]:
    """The number saved, and the fighters on each carrier that has not been sent to one zone."""
    hosts: defaultdict[Space | int, Counter[Deck]] = defaultdict(Counter)
    for zone, places in decks.items():
        hosts[zone].update(places)
    for index, relief in enumerate(reliefs):
        if (host := sent.get(index, index)) is not None:
            hosts[host].update(relief.decks)
    free = [index for index in range(len(reliefs)) if index not in sent]
    matching: Matching[int, tuple[Space | int, Deck]] = Matching(
        {(host, deck): count for host, places in hosts.items() for deck, count in places.items()}
    )
    saved = 0
    for fighter, (plane, reach) in enumerate(fighters):
        near: list[Space | int] = [*reach, *(index for index in free if set(reach) & set(reliefs[index].zones))]
        saved += matching.add(fighter, [(host, deck) for host in near for deck in hosts[host] if deck.takes(plane)])
    aboard = {index: [guest for deck in hosts[index] for guest in matching.guests[index, deck]] for index in free}
    return saved, {index: guests for index, guests in aboard.items() if guests}
