"""A sheet of orders being written, with a board on which its moves are tried."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from adjudicator.computer.whim import Whim
from adjudicator.errors import Refusal
from adjudicator.movement.moves import obey
from adjudicator.movement.paths import Path
from adjudicator.names import Space
from adjudicator.orders.reader import read_script
from adjudicator.orders.types import Escort, Load, Move, Pick, Picks, Raid, Special, Unload
from adjudicator.orders.writing import write_journey
from adjudicator.pieces import Piece, stacks, tally
from adjudicator.turn import Turn
from adjudicator.units import Ability


class Sheet:
    """An order names kinds of unit, so the pieces that obey it may be others just like those that were meant."""

    def __init__(self, turn: Turn, whim: Whim, is_lawful: Callable[[Sequence[str]], bool] | None = None) -> None:
        self.turn, self.whim = turn, whim
        self._is_lawful = is_lawful
        self.lines: list[str] = []
        self.moves_once = sum(Move in phase.takes for phase in turn.phases) == 1  # so aircraft stay where they fight
        self.needs_infantry = any(unit.can(Ability.HOLDS_THE_LINE) for unit in turn.edition.units.values())
        self.engaged: set[Space] = set()  # where all must stay for a battle
        self.moored: set[Space] = set()  # zones whose carriers must stay for the fighters
        self.new_decks: list[Space] = []  # and those where fighters wait for a new one

    def write(self, line: str) -> None:
        self.lines.append(line)

    def allows(self, line: str) -> bool:
        """Whether a draft with this as its next line would stand. It is slow, and leaves the board as it is."""
        return self._is_lawful is None or self._is_lawful([*self.lines, line])

    def special(self, text: str) -> bool:
        """Write an order of a rulebook's, unless it is refused."""
        script = read_script(text, self.turn.edition.vocabulary)
        match script.orders:
            case [Special() as order] if not script.faults and self.turn.phase.accepts(order):
                with suppress(Refusal):
                    obey(self.turn, order)
                    self.write(text)
                    return True
        return False

    def order(self, order: Move | Load | Unload | Raid | Escort) -> bool:
        """Write it, unless it is refused."""
        try:
            obey(self.turn, order)
        except Refusal:
            return False
        self.write(write_journey(order, self.turn.edition))
        return True

    def move(self, pieces: Sequence[Piece], path: Path) -> None:
        """One line for all who can go."""
        gone = [pick for pick in self._picks(pieces) if len(path) > 1 and self.order(along(path, (pick,)))]
        if gone:
            self.lines[-len(gone) :] = [write_journey(along(path, tuple(gone)), self.turn.edition)]

    def ship(self, troops: Iterable[Piece], route: Path) -> bool:
        """By transport. The route may start and end ashore or at sea."""
        picks = tuple(Pick(unit.name, count) for unit, count in tally(troops).items())
        if len(route) == 2 and not all(map(self.turn.board.is_sea, route)):
            return self.order((Unload if self.turn.board.is_sea(route[0]) else Load)(picks, *route))
        return self.order(along(route, picks))

    def _picks(self, pieces: Sequence[Piece]) -> list[Pick]:
        """Ships are told apart by their cargo, where any has some."""
        counts: dict[Pick, int] = {}
        for piece in pieces:
            pick = Pick(piece.type.name, 1, tokens=self._tokens(piece))
            if piece.type.domain == "sea" and any(
                o.cargo and o.type.name == piece.type.name for o in self.turn.mine(piece.space)
            ):
                cargo = stacks(piece.cargo)
                pick = replace(pick, cargo=tuple(Pick(each.unit, each.count, owner=each.power) for each in cargo))
            counts[pick] = counts.get(pick, 0) + 1
        return [replace(pick, count=count) for pick, count in counts.items()]

    def _tokens(self, piece: Piece) -> tuple[str, ...] | None:
        """Its own, where they tell it from others of its kind."""
        if not self.turn.edition.rulebook:
            return None
        alike = (other for other in self.turn.mine(piece.space) if other.type.name == piece.type.name)
        return piece.tokens if any(other.tokens != piece.tokens for other in alike) else None

    def is_free(self, piece: Piece) -> bool:
        """Whether it can still be given an order in this phase."""
        needed = piece.space in self.engaged or (piece.type.decks and piece.space in self.moored)
        return piece.moves_left > 0 and not (piece.stopped or needed or self.turn.just_moved(piece))

    def free(self, space: Space) -> list[Piece]:
        return [piece for piece in self.turn.mine(space) if self.is_free(piece)]

    def all_free(self) -> list[Piece]:
        return [piece for piece in self.turn.all_mine() if self.is_free(piece)]


def along(path: Path, picks: Picks) -> Move:
    return Move(picks, path[0], path[-1], via=path[1:-1])
