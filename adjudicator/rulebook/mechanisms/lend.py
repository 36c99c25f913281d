"""Offering units to an ally."""

from collections import Counter
from dataclasses import replace

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.names import Power, Space
from adjudicator.pieces import listing
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.earmark import draw
from adjudicator.rulebook.mechanisms.lend_lease import (
    OFFERED,
    has_lend_lease,
    kind_of,
    label_of,
    may_receive,
    movable,
    named_among,
    take_one,
)
from adjudicator.rulebook.names import RuleId
from adjudicator.rulebook.politics.handover import convert
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers
from adjudicator.wording import counted, sentence


class Lend(Action, frozen=True, eq=False, kw_only=True):
    """The power to play offers the units that its order names to an ally with `lend-lease`, until its next turn."""

    does = "lend"
    blanks = ("units", "space", "power")

    at_once: bool = False  # they pass now, wherever they are
    fund: RuleId | None = None  # the rule whose earmark then repays their price
    without_lend_lease: Powers | None = None  # that may be handed aircraft at once all the same

    def could_act(self, scene: Scene) -> bool:
        turn, taker = scene.turn, scene.other
        if taker is None or taker == turn.power or taker not in turn.allies:
            return False
        if self.at_once:
            return has_lend_lease(turn, taker) or self._excuses(scene, taker)
        places = turn.board.places if has_lend_lease(turn, taker) else ()
        return any(may_receive(turn, taker, turn.power, space) for space in places)

    def _excuses(self, scene: Scene, taker: Power) -> bool:
        return bool(self.without_lend_lease and self.without_lend_lease.includes(scene, taker))

    def act(self, scene: Scene) -> None:
        (self._deliver if self.at_once else self._offer)(scene, *_addressed(scene))

    def _offer(self, scene: Scene, taker: Power, space: Space) -> None:
        turn = scene.turn
        if not may_receive(turn, taker, turn.power, space):
            raise Refusal(sentence(f"{taker} has no Lend-Lease that reaches {turn.power}'s units in {space}"))
        taken = Counter(mark.text.partition("/")[2] for mark in turn.marks.find(OFFERED, turn.power, space))
        free = [
            piece for piece in movable(turn, space) if piece.power == turn.power and not take_one(taken, kind_of(piece))
        ]
        pieces = named_among(scene, free, "that it has not yet offered")
        for piece in pieces:
            turn.marks.add(Mark(OFFERED, turn.power, space, label_of(taker, piece), lasts="round"))
        scene.note(f"{turn.power} offered {taker} {listing(pieces)} in {space}")

    def _deliver(self, scene: Scene, taker: Power, space: Space) -> None:
        turn = scene.turn
        pieces = named_among(scene, [piece for piece in movable(turn, space) if piece.power == turn.power], "")
        if not (has_lend_lease(turn, taker) or (self._excuses(scene, taker) and all(piece.flies for piece in pieces))):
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


def _addressed(scene: Scene) -> tuple[Power, Space]:
    turn = scene.turn
    if not (scene.other and scene.space) or scene.other == turn.power or scene.other not in turn.allies:
        raise Refusal("Units are handed only to an ally.")
    return scene.other, scene.space
