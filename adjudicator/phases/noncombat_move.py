"""The noncombat move. Whether aircraft have landed is settled after placement, in `landing`."""

from collections.abc import Sequence

from adjudicator.movement.flights import in_the_air, land, prospects
from adjudicator.movement.moves import obey
from adjudicator.orders.types import Land, Load, Move, Unload
from adjudicator.phases.conditions import applies
from adjudicator.phases.phase import Phase
from adjudicator.turn import Turn


def noncombat_move(turn: Turn, orders: Sequence[Move | Load | Unload | Land]) -> None:
    turn.could_land, turn.must_save = prospects(turn, in_the_air(turn))
    for order in orders:
        with turn.obeying(order.line):
            if not applies(turn, order):
                continue
            if isinstance(order, Land):
                land(turn, order)
            else:
                obey(turn, order)
    for settle in turn.edition.procedure.passage.after_moves:
        settle(turn)


NONCOMBAT_MOVE = Phase("noncombat move", noncombat_move, takes=(Move, Load, Unload, Land), heading="noncombat")
