"""Units that one ally hands to another."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from adjudicator.errors import Refusal
from adjudicator.movement.selection import matching, spelt_out
from adjudicator.names import Power, Space
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.force import in_force, shortlist
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers
from adjudicator.turn import Turn
from adjudicator.wording import sentence

Key = TypeVar("Key")

OFFERED = "offered"  # the giver's mark for one unit in a space. Its text is `label_of`


class LendLease(Mechanism, frozen=True, eq=False, kw_only=True):
    """The holder may take over units that these `givers` offer it here, or in a sea zone by its factory here."""

    does = "lend-lease"

    givers: Powers = Powers("friends")


def has_lend_lease(turn: Turn, power: Power) -> bool:
    return bool(shortlist(turn, LendLease, power))


def may_receive(turn: Turn, taker: Power, giver: Power, space: Space) -> bool:
    ports = [there for there in turn.board[space].neighbours if turn.control[there] == taker and turn.factory(there)]
    shores = ports if turn.board.is_sea(space) else [space]
    found = (each for shore in shores for each in in_force(turn, LendLease, taker, space=shore))
    return any(effect.givers.includes(scene, giver) for effect, scene in found)


def movable(turn: Turn, space: Space) -> list[Piece]:
    return [piece for piece in turn.pieces.get(space, ()) if piece.type.domain != "structure"]


def kind_of(piece: Piece) -> str:
    return " ".join((*piece.tokens, piece.type.name))


def label_of(taker: Power, piece: Piece) -> str:
    return f"{taker}/{kind_of(piece)}"


def take_one(stock: Counter[Key], key: Key) -> bool:
    """Takes one from the stock, if it has any."""
    stock[key] -= 1
    return stock[key] >= 0


def named_among(scene: Scene, pieces: Sequence[Piece], which: str) -> list[Piece]:
    """Those that the order names. Raises Refusal."""
    picked: list[Piece] = []
    is_short = False
    for pick in spelt_out(scene.terms.units, (piece.type.name for piece in pieces)):
        present = [piece for piece in matching(pick, pieces) if piece not in picked]
        is_short = is_short or pick.comes_to(len(present)) > len(present)
        picked += present[: pick.comes_to(len(present))]
    if is_short or not picked:
        have = f"only {listing(pieces)}" if pieces else "no units"
        raise Refusal(sentence(f"In {scene.space}, {scene.turn.power} has {have} {which}".strip()))
    return picked
