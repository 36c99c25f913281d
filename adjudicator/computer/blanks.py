"""Filling in the blanks of a form at random, with values that have a fair chance of being lawful."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from adjudicator.computer.sheet import Sheet
from adjudicator.names import Space
from adjudicator.orders.forms import Form
from adjudicator.orders.terms import Pick, Terms
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import book_of

_FURTHEST = 4


class Blanks:
    def __init__(self, sheet: Sheet) -> None:
        self.turn, self.whim = sheet.turn, sheet.whim
        turn = sheet.turn
        kinds: dict[object, list[Piece]] = {}
        for piece in turn.all_mine():
            kinds.setdefault((piece.type, bool(piece.damage)), []).append(piece)
        self._mine = list(kinds.values())  # so that a rare unit is picked as often as infantry
        self._allied = [piece for space in turn.board.places for piece in turn.friends(space)]

    def fill(self, form: Form, places: Sequence[Space] = ()) -> str:
        """One unit is picked, and the rest is filled in around it. `places` are where the order applies."""
        whim, parts = self.whim, list(form.parts(lambda: self.whim.chance(50)))
        borrows = "{power}" in parts and "{units}" in parts and whim.chance(70)
        pieces = self._allied if borrows or not self._mine else whim.one(self._mine)
        there = [piece for piece in pieces if piece.space in places]
        piece = whim.one(there or pieces) if pieces else None
        if not piece:
            return form.opening
        goal = whim.one(places) if places and not there else self._near(piece)
        stays = "{units}" in parts or bool(there) or (not places and whim.chance(40))
        values = self._values(piece, piece.space if stays else goal, goal)
        words = tuple(whim.one(part[1:-1].split("|")).lower() for part in parts if part[0] == "(")
        filled = {part[1:-1]: values[part[1:-1]]() for part in parts if part[0] == "{"}
        return form.write(Terms(**filled, words=words), self.turn.edition.vocabulary)

    def _near(self, piece: Piece) -> Space:
        """More often than not, somewhere foreign."""
        turn, reach = self.turn, 1 + self.whim.below(_FURTHEST)
        near = [space for space, far in turn.board.distances(piece.space, "air").items() if far <= reach]
        hostile = [space for space in near if turn.is_hostile(space) or turn.enemies(space)]
        foreign = [space for space in near if not turn.is_friendly(space)]
        return self.whim.one(self.whim.one([near, foreign or near, hostile or near, hostile or near]))

    def _values(self, piece: Piece, space: Space, goal: Space) -> Mapping[str, Callable[[], Any]]:
        turn, one, book = self.turn, self.whim.one, book_of(self.turn)

        def picks(piece: Piece) -> tuple[Pick, ...]:
            return (Pick(piece.type.name, 1, tokens=piece.tokens or None),)

        def kind() -> str:
            alike = [unit.name for unit in turn.edition.units.values() if unit.classes & piece.type.classes]
            there = [each.type.name for each in turn.pieces[goal] if each.is_spoils]
            return one(one([there, there, alike]) or list(turn.edition.units))

        def rule() -> str:
            held = turn.advantages.get(turn.power, ())
            own = [rule for rule in book.active if rule.power == turn.power] or book.active
            return one(one([own, [rule for rule in own if rule.id in held]]) or own).name

        return {
            "units": lambda: picks(piece),
            "others": lambda: picks(one(turn.pieces[piece.space] or [piece])),
            "unit": kind,
            "token": lambda: one(list(book.tokens)),
            "space": lambda: space,
            "origin": lambda: piece.space,
            "via": lambda: (one(turn.board[piece.space].neighbours),),
            "destination": lambda: goal,
            "spaces": lambda: tuple(dict.fromkeys((space, self._near(piece)))),
            "power": lambda: piece.power if piece.power != turn.power else one(list(turn.edition.powers)),
            "number": lambda: 1 + self.whim.below(3),
            "technology": lambda: one(list(book.technologies)),
            "rule": rule,
        }
