"""The war as the power to play sees it: what is worth taking, which way it lies, and who can be spared."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from adjudicator.board import UNREACHABLE
from adjudicator.computer.routes import slope
from adjudicator.computer.sheet import Sheet
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.traits import Trait
from adjudicator.units import Ability, Stack, UnitType

CAPITAL_WORTH, CITY_WORTH = 30, 4
_LEAST_GUARD = 2
_MILITIA_FOR_EACH_IPC = 2


class Front:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.turn, self.board = sheet, sheet.turn, sheet.turn.board
        self.shut = self.turn.edition.procedure.passage.closed_airspace(self.turn)
        self.units = [self.turn.rules.unit(self.turn.power, kind) for kind in self.turn.edition.units]
        self.infantry = min(filter(is_common_soldier, self.units), key=lambda unit: unit.cost)

    @cached_property
    def prizes(self) -> list[Space]:
        """The territories to be fought for: the enemy's, those that it contests, and minors that nobody has entered."""
        turn = self.turn
        return [
            space
            for space, place in self.board.places.items()
            if not place.sea and (turn.is_hostile(space) or turn.enemies(space) or self._is_untouched(space))
        ]

    def _is_untouched(self, space: Space) -> bool:
        turn = self.turn
        is_open = self.board[space].minor and space not in self.shut
        return is_open and not (turn.control[space] or turn.pieces[space] or space in turn.mobilized)

    def worth(self, space: Space) -> int:
        place = self.board[space]
        spoils = sum(piece.type.cost for piece in self.turn.enemies(space)) // 6
        return place.value + spoils + CAPITAL_WORTH * bool(place.capital) + CITY_WORTH * bool(place.city)

    def defenders(self, space: Space) -> list[Piece]:
        """With the army that a minor would raise."""
        place = self.board[space]
        if self._is_untouched(space) and place.aligned not in self.turn.allies:
            militia = self.turn.new_piece(Stack(self.turn.power, self.infantry.name, 1), space)
            return [militia] * (_MILITIA_FOR_EACH_IPC * place.value)
        return self.turn.defenders(space)

    @cached_property
    def _heights(self) -> dict[Space, int]:
        goals = {}
        for space in self.prizes:
            place = self.board[space]
            goals[space] = 0 if place.capital else 1 if place.city else 2 if place.value > 1 else 4 - place.value
        return slope(self.turn, goals, lambda there, _: self.board[there].admits("land") and there not in self.shut)

    def height(self, space: Space) -> int:
        """Armies march downhill, to the prizes and most of all to capitals."""
        return self._heights.get(space, UNREACHABLE)

    def is_overseas(self, space: Space) -> bool:
        """Whether troops there need ships to reach any enemy."""
        return not self.board.is_sea(space) and space not in self._heights

    def spare(self, space: Space) -> list[Piece]:
        """The units there that could leave to fight. The power's capital keeps a guard, of its cheapest."""
        turn = self.turn
        free = [piece for piece in self.sheet.free(space) if piece.type.attack]
        if self.board.is_sea(space):
            return free
        if turn.enemies(space):
            return []
        if self.board[space].capital != turn.power:
            return free
        threat = sum(
            piece.can(Ability.CAPTURES)
            for there in self.board[space].neighbours
            for enemy in turn.enemies(there)
            for piece in (enemy, *enemy.cargo)
        )
        staying = sum(piece.type.defence > 0 for piece in turn.friends(space)) - len(free) + turn.held.total()
        free.sort(key=lambda piece: piece.type.cost)
        guards = min(max(threat + threat // 2, _LEAST_GUARD) - staying, sum(not piece.flies for piece in free))
        return free[max(guards, 0) :]

    def leaving_infantry(self, party: Sequence[Piece]) -> list[Piece]:
        """Without the infantry that any army left behind needs."""
        going = list(party)
        for space in dict.fromkeys(piece.space for piece in party) if self.sheet.needs_infantry else ():
            left = [piece for piece in self.turn.mine(space) if piece not in going]
            if left and not self.board.is_sea(space) and not _has_infantry(left):
                kept = [piece for piece in going if piece.space == space and _has_infantry([piece])][-1:]
                going = [piece for piece in going if piece not in kept]
        return going

    def can_stand(self, party: Iterable[Piece], space: Space) -> bool:
        return not self.sheet.needs_infantry or _has_infantry([*party, *self.turn.mine(space)])

    def load_for(self, ship: UnitType, troops: Sequence[Piece]) -> list[Piece]:
        """The cheapest unit, and then the strongest that fit."""
        waiting = sorted((each for each in troops if each.type.domain == "land"), key=lambda each: each.type.cost)
        load = waiting[:1]
        for piece in reversed(waiting[1:]):
            if sum(each.type.size for each in (*load, piece)) <= ship.capacity:
                load.append(piece)
        return load


def is_common_soldier(unit: UnitType) -> bool:
    """Whether any power can raise it, and march or ship it to take a territory."""
    return unit.can(Ability.CAPTURES) and bool(unit.attack and unit.move and unit.size) and not unit.has(Trait.LOCKED)


def _has_infantry(pieces: Iterable[Piece]) -> bool:
    return any(piece.can(Ability.HOLDS_THE_LINE) for piece in pieces)
