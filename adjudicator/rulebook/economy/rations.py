"""Structures that give only so much in each round of the game, whoever draws on them."""

from collections import Counter

from adjudicator.marks import Mark
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units

DRAWN = "drawn"  # a mark on a source's space for each use. Its text is the round and the rule's id


def sources(scene: Scene, kind: Units, ration: int) -> list[Space]:
    """Where there is a working one with something left, in alphabetical order."""
    turn = scene.turn
    works = Counter(space for space in turn.board.places for piece in turn.pieces.get(space, ()) if _works(kind, piece))
    return [space for space in works if turn.marks.total(DRAWN, space=space, text=_use(scene)) < works[space] * ration]


def draw_on(scene: Scene, source: Space) -> None:
    marks = scene.turn.marks
    marks.remove(mark for mark in marks.find(DRAWN) if not mark.text.startswith(f"{scene.turn.start.round} "))
    marks.add(Mark(DRAWN, space=source, text=_use(scene)))


def _works(kind: Units, piece: Piece) -> bool:
    return kind.covers(piece.type) and not piece.is_disabled


def _use(scene: Scene) -> str:
    return f"{scene.turn.start.round} {scene.rule.id}"
