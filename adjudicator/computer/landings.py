"""Bringing aircraft down. The rules make a player save as many as can be saved, so any player needs this."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import islice, product

from adjudicator.computer.routes import flight, routes
from adjudicator.computer.sheet import Sheet
from adjudicator.factories import Factories
from adjudicator.holds import Deck
from adjudicator.matching import Matching
from adjudicator.movement.decks import allied_decks, own_decks, vacancies
from adjudicator.movement.flights import Airspace, is_airfield, prospects
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.units import Ability

Liking = Callable[[Space], int]  # the lower the better

_MOST_TRIES = 20_000


def save_fighters(sheet: Sheet, liking: Liking) -> None:
    """Bring together carriers and the fighters that can reach no land. It comes before any other ship moves."""
    turn = sheet.turn
    planes = [piece for piece in turn.all_mine() if piece.flies and not is_airfield(turn, piece.space)]
    places, savable = prospects(turn, planes)
    seabound = {plane: zones for plane, zones in places.items() if zones and all(map(turn.board.is_sea, zones))}
    if not seabound:
        return
    wanted = savable - sum(bool(places[plane]) for plane in planes if plane not in seabound)
    useful = sorted({zone: None for zones in seabound.values() for zone in zones}, key=liking)

    carriers = [ship for ship in sheet.all_free() if ship.free_decks and _open_decks(ship)]
    paths = [routes(turn, ship, daring=True) for ship in carriers]
    decks = Counter({zone: own_decks(turn, zone) + allied_decks(turn, zone) for zone in useful})
    for ship in carriers:
        decks[ship.space] -= ship.free_decks
    factories = Factories(turn)
    new = [turn.edition.units[kind].decks for kind in turn.held.elements() if turn.edition.units[kind].decks]
    new = new[: len(seabound)] if turn.edition.procedure.mobilisation.carriers_take_aircraft else []
    choices: list[Sequence[Space | None]] = [[*(zone for zone in useful if zone in reach), None] for reach in paths]
    choices += [[None, *(zone for zone in useful if zone in factories.zones())] for _ in new]
    sizes = [ship.free_decks for ship in carriers] + new

    for stations in islice(product(*choices), _MOST_TRIES):
        built = [zone for zone in stations[len(carriers) :] if zone]
        room = decks.copy()
        for zone, size in zip(stations, sizes, strict=True):
            room.update({zone: size} if zone else {})
        berths = _berths(seabound, room)
        if len(berths) >= wanted and factories.allow(built):
            for ship, reach, zone in zip(carriers, paths, stations, strict=False):
                sheet.move([ship], reach[zone] if zone else ())
            sheet.moored, sheet.new_decks = set(berths.values()), built
            _fly(sheet, berths)
            return


def _berths(seabound: Mapping[Piece, Sequence[Space]], room: Mapping[Space, int]) -> dict[Piece, Space]:
    matching: Matching[Piece, Space] = Matching(room)
    for plane, zones in seabound.items():
        matching.add(plane, zones)
    return {plane: zone for zone, guests in matching.guests.items() for plane in guests}


def land_aircraft(sheet: Sheet, liking: Liking, *, all_of_them: bool = False, on_decks: bool = True) -> None:
    """Each takes the best place in range, and one that came from a carrier takes a deck if it can."""
    turn, fields, airspace = sheet.turn, {}, Airspace(sheet.turn)
    planes = [piece for piece in turn.all_mine() if piece.flies and not turn.just_moved(piece)]
    airfields = {space: liking(space) for space in turn.board.places if planes and is_airfield(turn, space)}
    room = Counter(ship.space for ship in turn.all_mine() if ship.free_decks for _ in _open_decks(ship))
    room.subtract(piece.space for piece in turn.all_mine() if piece.can(Ability.LANDS_ON_CARRIERS))
    for plane in planes:
        reach = [space for space, far in airspace.distances(plane).items() if far <= plane.moves_left]
        ashore = [space for space in reach if space in airfields]
        if not ashore or (plane.space in airfields and not all_of_them):
            continue
        room[plane.space] += plane.can(Ability.LANDS_ON_CARRIERS)
        decks = [zone for zone in reach if room[zone] > 0 and turn.board.is_sea(zone) and zone not in sheet.moored]
        decks = [zone for zone in decks if on_decks and any(deck.takes(plane) for deck in vacancies(turn, zone))]
        fields[plane] = decks[0] if decks and turn.board.is_sea(plane.home) else min(ashore, key=airfields.__getitem__)
        room[fields[plane]] -= 1
    _fly(sheet, fields)


def _open_decks(ship: Piece) -> list[Deck]:
    return [deck for deck in ship.vacant_decks if not deck.closed]


def _fly(sheet: Sheet, fields: Mapping[Piece, Space]) -> None:
    """An order takes the aircraft with the least range that will do, so those go first."""
    flights: defaultdict[tuple[int, tuple[Space, ...]], list[Piece]] = defaultdict(list)
    for plane, field in fields.items():
        flights[plane.moves_left, flight(sheet.turn, plane, field)].append(plane)
    for (_, path), planes in sorted(flights.items(), key=lambda each: each[0][0]):
        sheet.move(planes, path)
