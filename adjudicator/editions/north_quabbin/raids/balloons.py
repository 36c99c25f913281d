"""Balloons, which any aircraft brings down."""

from adjudicator.events import Disbanded
from adjudicator.pieces import Piece, stacks
from adjudicator.rulebook.reacting import miss_battle
from adjudicator.traits import Trait
from adjudicator.turn import Turn


def _meets(turn: Turn, flyer: Piece) -> list[Piece]:
    """The enemy's aircraft on its route."""
    return [other for space in flyer.route[1:] for other in turn.enemies(space) if other.flies]


def burst_balloons(turn: Turn) -> None:
    lost: dict[Piece, None] = {}
    for flyer in [piece for piece in turn.all_mine() if piece.flies and piece.has_travelled]:
        for other in _meets(turn, flyer):
            if flyer.has(Trait.BURSTS) != other.has(Trait.BURSTS):
                lost[flyer if flyer.has(Trait.BURSTS) else other] = None
    for balloon in lost:
        turn.emit(Disbanded(balloon.space, stacks([balloon]), rule="shot down"))
        turn.remove(balloon)
        miss_battle(turn, balloon)
