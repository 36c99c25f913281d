"""Units that one ally hands to another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.movement.selection import matching, spelt_out
from adjudicator.names import Power, Space
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.force import book_of, in_force, shortlist
from adjudicator.rulebook.mechanism import Action, Mechanism
from adjudicator.rulebook.mechanisms.earmark import draw
from adjudicator.rulebook.politics.handover import convert
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers
from adjudicator.turn import Turn
from adjudicator.wording import counted, quoted, sentence

Key = TypeVar("Key")

_OFFERED = "offered"  # the giver's mark for one unit in a space. Its text is `_label`


class LendLease(Mechanism, frozen=True, eq=False, kw_only=True):
    """The holder may take over units that these `givers` offer it here, or in a sea zone by its factory here."""

    does = "lend-lease"

    givers: Powers = Powers("friends")


class Lend(Action, frozen=True, eq=False, kw_only=True):
    """The power to play offers the units that its order names to an ally with `lend-lease`, until its next turn."""

    does = "lend"
    blanks = ("units", "space", "power")

    at_once: bool = False  # they pass now, wherever they are
    fund: str | None = None  # the rule whose earmark then repays their price
    without_lend_lease: Powers | None = None  # that may be handed aircraft at once all the same

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.fund and not (edition.rulebook and self.fund in edition.rulebook.rules):
            yield f"there is no rule {quoted(self.fund)}"

    def could_act(self, scene: Scene) -> bool:
        turn, taker = scene.turn, scene.other
        if taker is None or taker == turn.power or taker not in turn.allies:
            return False
        if self.at_once:
            return _has_lend_lease(turn, taker) or self._excuses(scene, taker)
        places = turn.board.places if _has_lend_lease(turn, taker) else ()
        return any(_may_receive(turn, taker, turn.power, space) for space in places)

    def _excuses(self, scene: Scene, taker: Power) -> bool:
        return bool(self.without_lend_lease and self.without_lend_lease.includes(scene, taker))

    def act(self, scene: Scene) -> None:
        (self._deliver if self.at_once else self._offer)(scene, *_addressed(scene))

    def _offer(self, scene: Scene, taker: Power, space: Space) -> None:
        turn = scene.turn
        if not _may_receive(turn, taker, turn.power, space):
            raise Refusal(sentence(f"{taker} has no Lend-Lease that reaches {turn.power}'s units in {space}"))
        taken = Counter(mark.text.partition("/")[2] for mark in turn.marks.find(_OFFERED, turn.power, space))
        free = [
            piece for piece in _movable(turn, space) if piece.power == turn.power and not _uses(taken, _kind(piece))
        ]
        pieces = _picked(scene, free, "that it has not yet offered")
        for piece in pieces:
            turn.marks.add(Mark(_OFFERED, turn.power, space, _label(taker, piece), lasts="round"))
        scene.note(f"{turn.power} offered {taker} {listing(pieces)} in {space}")

    def _deliver(self, scene: Scene, taker: Power, space: Space) -> None:
        turn = scene.turn
        pieces = _picked(scene, [piece for piece in _movable(turn, space) if piece.power == turn.power], "")
        if not (_has_lend_lease(turn, taker) or (self._excuses(scene, taker) and all(piece.flies for piece in pieces))):
            raise Refusal(f"{taker} has no Lend-Lease.")
        pieces += [unit for ship in pieces for unit in ship.cargo if unit.power == turn.power]
        price = sum(piece.type.cost for piece in pieces)
        convert(scene, pieces, taker)
        fund = self.fund and replace(scene, rule=book_of(turn).rules[self.fund])
        if fund and (ipcs := min(price, draw(fund, 0))):
            draw(fund, ipcs)
            turn.treasury[turn.power] += ipcs
            news = f"{counted(ipcs, 'IPC')} of their price came back from what was set aside"
            fund.note(news, ipcs={turn.power: ipcs})


class TakeLoan(Action, frozen=True, eq=False, kw_only=True):
    """The power to play converts the offered units that it names, or `unasked` all that its `lend-lease` reaches."""

    does = "take-loan"

    unasked: bool = False

    def could_act(self, scene: Scene) -> bool:
        turn = scene.turn
        return self.unasked or any(mark.text.startswith(f"{turn.power}/") for mark in turn.marks.find(_OFFERED))

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        if self.unasked:
            for space in [space for space in turn.board.places if not turn.board.is_sea(space)]:
                self._convert(scene, _within_reach(turn, space))
            return
        if not scene.space:
            raise Refusal("The order must name the units and their space.")
        left = Counter((mark.power, mark.text) for mark in turn.marks.find(_OFFERED, space=scene.space))
        reached = _within_reach(turn, scene.space)
        offered = [piece for piece in reached if _uses(left, (piece.power, _label(turn.power, piece)))]
        pieces = _picked(scene, offered, 'on offer under its Lend-Lease. The giver must first "lend" them')
        for piece in pieces:
            turn.marks.remove(turn.marks.find(_OFFERED, piece.power, scene.space, _label(turn.power, piece))[:1])
        self._convert(scene, pieces)

    def _convert(self, scene: Scene, pieces: Sequence[Piece]) -> None:
        for giver in dict.fromkeys([piece.power for piece in pieces]):
            convert(scene, [piece for piece in pieces if piece.power == giver], scene.turn.power)


def _addressed(scene: Scene) -> tuple[Power, Space]:
    turn = scene.turn
    if not (scene.other and scene.space) or scene.other == turn.power or scene.other not in turn.allies:
        raise Refusal("Units are handed only to an ally.")
    return scene.other, scene.space


def _has_lend_lease(turn: Turn, power: Power) -> bool:
    return bool(shortlist(turn, LendLease, power))


def _may_receive(turn: Turn, taker: Power, giver: Power, space: Space) -> bool:
    ports = [there for there in turn.board[space].neighbours if turn.control[there] == taker and turn.factory(there)]
    shores = ports if turn.board.is_sea(space) else [space]
    found = (each for shore in shores for each in in_force(turn, LendLease, taker, space=shore))
    return any(effect.givers.includes(scene, giver) for effect, scene in found)


def _movable(turn: Turn, space: Space) -> list[Piece]:
    return [piece for piece in turn.pieces.get(space, ()) if piece.type.domain != "structure"]


def _within_reach(turn: Turn, space: Space) -> list[Piece]:
    guests = (piece for piece in _movable(turn, space) if piece.power != turn.power and piece.power in turn.allies)
    return [piece for piece in guests if _may_receive(turn, turn.power, piece.power, space)]


def _kind(piece: Piece) -> str:
    return " ".join((*piece.tokens, piece.type.name))


def _label(taker: Power, piece: Piece) -> str:
    return f"{taker}/{_kind(piece)}"


def _uses(stock: Counter[Key], key: Key) -> bool:
    """Takes one from the stock, if it has any."""
    stock[key] -= 1
    return stock[key] >= 0


def _picked(scene: Scene, pieces: Sequence[Piece], which: str) -> list[Piece]:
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
