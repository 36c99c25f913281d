"""Choosing battles: the richest target first, with force enough to be sure, and only at good odds."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from adjudicator.board import UNREACHABLE
from adjudicator.computer.front import Front
from adjudicator.computer.routes import flight, routes, slope
from adjudicator.computer.strength import chance_of_winning
from adjudicator.movement.flights import flight_distances, is_airfield
from adjudicator.movement.paths import Path
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.units import Ability

GOOD_ODDS, SURE_ODDS = 0.75, 0.95


class Party(NamedTuple):
    """Units that join a battle together or not at all."""

    pieces: list[Piece]
    path: Path  # empty for aircraft, whose path is found once they are chosen
    by_sea: bool = False


class Offensive:
    def __init__(self, front: Front) -> None:
        self.front, self.sheet = front, front.sheet
        self.turn = turn = front.turn
        fleets = [zone for zone in turn.board.places if turn.board.is_sea(zone) and turn.defenders(zone)]
        self.targets = self.sheet.whim.some([*front.prizes, *fleets])
        self.targets.sort(key=front.worth, reverse=True)

        free = self.sheet.all_free()
        kinds = {(p.space, p.type): p for p in free if not (p.flies or p.can(Ability.NEVER_ATTACKS))}
        self.routes = {kind: routes(turn, piece) for kind, piece in kinds.items()}
        self.bases = list(dict.fromkeys(piece.space for piece in free if piece.flies))
        self.transports = [piece for piece in free if piece.type.capacity]
        airfields = {space: 0 for space in turn.board.places if self.bases and is_airfield(turn, space)}
        shut = front.shut
        self.way_home = slope(turn, airfields, lambda there, _: turn.board[there].admits("air") and there not in shut)

    def launch(self) -> None:
        for target in self.targets:
            self._consider(target)

    def _consider(self, target: Space) -> None:
        front, sheet, at_sea = self.front, self.sheet, self.turn.board.is_sea(target)
        present = [piece for piece in self.turn.mine(target) if piece.type.attack]
        parties = self._overland(target)
        parties += [] if at_sea else self._seaborne(target, [piece for party in parties for piece in party.pieces])
        if not (at_sea or parties or present):
            return
        defenders = front.defenders(target)
        parties += self._airborne(target) if defenders else ()

        # Where a battle is one exchange, it is never sure, so everyone goes.
        all_out = defenders and not at_sea and self.turn.edition.procedure.land_odds
        force: list[Piece] = []
        chosen = []
        for party in parties:
            if not all_out and chance_of_winning(present + force, defenders) >= SURE_ODDS:
                break
            chosen.append(party)
            force += party.pieces
        force = front.leaving_infantry(force)
        if chance_of_winning(present + force, defenders) < GOOD_ODDS:
            return
        if at_sea or front.can_stand(force, target):
            self._send(chosen, force, target)
            if self.turn.defenders(target) and (present or (at_sea and sheet.moves_once)):
                sheet.write(f"attack {target}")
                sheet.engaged.add(target)

    def _send(self, parties: list[Party], force: list[Piece], target: Space) -> None:
        columns: defaultdict[Path, list[Piece]] = defaultdict(list)
        for party in parties:
            going = [piece for piece in party.pieces if piece in force]
            if going and party.by_sea:
                self.sheet.ship(going, party.path)
            elif going:
                columns[party.path or flight(self.turn, going[0], target)] += going
        for path, pieces in columns.items():
            self.sheet.move(pieces, path)

    def _overland(self, target: Space) -> list[Party]:
        """The cheapest first, and warships too, but for carriers."""
        parties = [
            Party([piece], paths[target])
            for (space, unit), paths in self.routes.items()
            if target in paths and space != target and not unit.decks
            for piece in self.front.spare(space)
            if piece.type is unit
        ]
        return sorted(parties, key=lambda party: party.pieces[0].type.cost)

    def _airborne(self, target: Space) -> Iterator[Party]:
        """Only those that could reach land afterwards."""
        turn = self.turn
        if self.sheet.moves_once and turn.board.is_sea(target):
            return
        back = 0 if self.sheet.moves_once else self.way_home.get(target, UNREACHABLE)
        for base in self.bases:
            out = flight_distances(turn, base).get(target, UNREACHABLE)
            if out and any(plane.flies and out + back <= plane.moves_left for plane in turn.mine(base)):
                planes = (piece for piece in self.front.spare(base) if piece.flies)
                yield from (Party([plane], ()) for plane in planes if out + back <= plane.moves_left)

    def _seaborne(self, target: Space, marching: list[Piece]) -> list[Party]:
        """Each transport's own cargo, or what it can load where it lies. It lands only from a zone with no enemy."""
        turn, parties, taken = self.turn, [], set(marching)
        beaches = [zone for zone in turn.board.zones_beside(target) if not turn.enemies(zone)]
        for ship in filter(self.sheet.is_free, self.transports if beaches else ()):
            paths = self.routes[ship.space, ship.type]
            voyage = min((paths[zone] for zone in beaches if zone in paths), key=len, default=None)
            if not voyage or turn.is_hostile(ship.space):
                continue
            if ship.cargo:
                troops = [unit for unit in ship.cargo if unit.power == turn.power and unit.type.attack]
                parties += [Party(troops, (*voyage, target), by_sea=True)] if troops else []
                continue
            coasts = [space for space in turn.board[ship.space].neighbours if not turn.board.is_sea(space)]
            loads = (
                self.front.load_for(ship.type, [piece for piece in self.front.spare(coast) if piece not in taken])
                for coast in coasts
            )
            if troops := max(loads, key=len, default=[]):
                taken.update(troops)
                parties.append(Party(troops, (troops[0].space, *voyage, target), by_sea=True))
        return parties
