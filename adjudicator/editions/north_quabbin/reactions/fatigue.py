"""A unit that can be lent acts once in a round, so those that have acted are marked until the round ends."""

from collections import Counter
from collections.abc import Iterator, Sequence

from adjudicator.marks import Mark
from adjudicator.names import Power, Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanisms.co_op import CoOp
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn

ACTED = "acted"  # a mark that counts a power's like units in a space


def _likeness(piece: Piece) -> str:
    """Without secret tokens, since marks are public."""
    return " ".join([*(token for token in piece.tokens if token not in piece.type.disguises), piece.type.name])


def _everything(turn: Turn, space: Space) -> Iterator[Piece]:
    return (unit for piece in turn.pieces.get(space, ()) for unit in (piece, *piece.cargo))


def has_acted(piece: Piece) -> bool:
    return piece.fought or piece.moved_in is not None


def weary(turn: Turn, power: Power, space: Space, pieces: Sequence[Piece]) -> list[Piece]:
    """Which of a power's pieces in a space have acted in an earlier turn of this round."""
    marked: Counter[str] = Counter()
    for mark in turn.marks.find(ACTED, power, space):
        marked[mark.text] += mark.number
    found = []
    for piece in pieces:
        if marked[_likeness(piece)] > 0:
            marked[_likeness(piece)] -= 1
            found.append(piece)
    return found


def sit_out(scene: Scene) -> None:
    """Aircraft at sea go on as their carrier's cargo."""
    turn = scene.turn
    for space in dict.fromkeys(mark.space for mark in turn.marks.find(ACTED, turn.power) if mark.space):
        ours = [piece for piece in _everything(turn, space) if piece.power == turn.power]
        for piece in weary(turn, turn.power, space, ours):
            piece.stopped = f"{scene.rule.name}: units that were lent in this round sit out their own turn."
            decks = (s for s in turn.mine(space) if any(deck.takes(piece) for deck in s.vacant_decks))
            if piece.flies and turn.board.is_sea(space) and (carrier := next(decks, None)):
                turn.embark(piece, carrier)


def _may_yet_lend(turn: Turn) -> bool:
    """Whether some power that plays later in this round could borrow from the one to play."""
    order_of_play = turn.edition.procedure.order_of_play
    if not any(turn.rules.holders.get(entry.rule.id, True) for entry in book_of(turn).entries.get(CoOp, ())):
        return False
    powers = list(order_of_play(turn) if order_of_play else turn.edition.powers)
    later = powers[powers.index(turn.power) + 1 :] if turn.power in powers else []
    return any(
        co_op.lenders.includes(scene, turn.power) for leader in later for co_op, scene in in_force(turn, CoOp, leader)
    )


def note_who_acted(scene: Scene) -> None:
    turn = scene.turn
    counts_own = not turn.start.stage and _may_yet_lend(turn)
    acted = Counter(
        (piece.power, space, _likeness(piece))
        for space in sorted(turn.pieces)
        for piece in _everything(turn, space)
        if has_acted(piece) and (piece.lent_for or (counts_own and piece.power == turn.power))
    )
    for (power, space, likeness), number in acted.items():
        turn.marks.add(Mark(ACTED, power, space, likeness, number))
