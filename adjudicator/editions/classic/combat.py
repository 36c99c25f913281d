"""Combat, which opens with fire at passing aircraft and with the rocket."""

import dataclasses
from collections.abc import Sequence

from adjudicator.editions.classic import rockets
from adjudicator.editions.classic.guns import fire_at_overflights
from adjudicator.editions.classic.ships import check_withdrawals
from adjudicator.orders.types import BattlePlan, Rocket
from adjudicator.phases import combat
from adjudicator.turn import Turn


def _combat(turn: Turn, orders: Sequence[BattlePlan | Rocket]) -> None:
    plans = [order for order in orders if isinstance(order, BattlePlan)]
    front = combat.prepare(turn, plans)
    check_withdrawals(turn, plans, front)
    launch = rockets.aim(turn, [order for order in orders if isinstance(order, Rocket)])

    fire_at_overflights(turn)
    if launch:
        rockets.fire(turn, launch)
    combat.conduct(turn, front)


COMBAT = dataclasses.replace(combat.COMBAT, play=_combat, takes=(BattlePlan, Rocket))
