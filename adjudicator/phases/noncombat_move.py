"""The noncombat move. Whether aircraft have landed is settled after placement, in `landing`."""

from collections.abc import Sequence

from adjudicator.movement.flights import is_airfield, land, prospects
from adjudicator.movement.moves import obey
from adjudicator.orders.types import Land, Load, Move, Unload
from adjudicator.phases.conditions import applies
from adjudicator.phases.phase import Phase
from adjudicator.turn import Turn


def noncombat_move(turn: Turn, orders: Sequence[Move | Load | Unload | Land]) -> None:
    in_the_air = [piece for piece in turn.all_mine() if piece.flies and not is_airfield(turn, piece.space)]
    turn.could_land, turn.must_save = prospects(turn, in_the_air)
    for order in orders:
        with turn.obeying(order.line):
            if not applies(turn, order):
                continue
            if isinstance(order, Land):
                land(turn, order)
            else:
                obey(turn, order)


NONCOMBAT_MOVE = Phase("noncombat move", noncombat_move, takes=(Move, Load, Unload, Land), heading="noncombat")
