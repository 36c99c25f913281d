"""The combat phase, and the steps of a battle."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.battle import steps
from adjudicator.battle.bombardment import bombardment
from adjudicator.battle.retreat import press_or_retreat
from adjudicator.edition import Step
from adjudicator.editions.north_quabbin.fighting import aftermath, cycle, landings, leaving
from adjudicator.effects import Point
from adjudicator.orders.types import BattlePlan
from adjudicator.phases import combat
from adjudicator.rulebook.force import happen
from adjudicator.rulebook.moments import Moment
from adjudicator.turn import Turn


def _combat(turn: Turn, orders: Sequence[BattlePlan]) -> None:
    front = combat.prepare(turn, orders)
    leaving.check_plans(turn, orders, front)
    happen(turn, Moment.ATTACKS_DECLARED)
    combat.conduct(turn, front)


COMBAT = replace(combat.COMBAT, play=_combat)

STEPS: dict[Point, tuple[Step, ...]] = {
    Point.RAID: (),
    Point.BATTLE_OPENING: (
        bombardment,
        # Then the guns that fire at aircraft
        steps.antiaircraft_fire,
    ),
    Point.BATTLE_ROUND: (
        cycle.end_stalemate,
        steps.destroy_defenceless,
        leaving.hit_and_run,
        cycle.opening_fire,
        cycle.general_fire,
        steps.destroy_defenceless,
        # Then those who leave
        leaving.submerge,
        leaving.fall_back,
        press_or_retreat,
    ),
    Point.BATTLE_CLOSE: (aftermath.expend, aftermath.give_up_the_ground, aftermath.heal, landings.offer_to_call_off),
}
