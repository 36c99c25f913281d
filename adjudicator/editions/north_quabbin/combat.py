"""The combat phase, and the steps of a battle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from adjudicator.battle import steps
from adjudicator.edition import Step
from adjudicator.editions.north_quabbin.fighting import aftermath, cycle, landings, leaving
from adjudicator.editions.north_quabbin.guns import (
    big_guns,
    bombardment,
    coast,
    flak,
    forts,
    passing,
    scrambles,
    shelters,
)
from adjudicator.editions.north_quabbin.moving import airlifts, fleets
from adjudicator.editions.north_quabbin.raids import atomic, balloons, bombing, sabotage
from adjudicator.editions.north_quabbin.reactions import redeployment, sorties
from adjudicator.effects import Point
from adjudicator.names import Space
from adjudicator.orders.types import BattlePlan
from adjudicator.phases import combat
from adjudicator.phases.phase import Phase
from adjudicator.rulebook.force import happen
from adjudicator.rulebook.mechanisms.arm import disarm
from adjudicator.rulebook.moments import Moment
from adjudicator.turn import Turn

Strikes = Sequence[Callable[[Turn], None]]
Choices = Sequence[Callable[[Turn, combat.Front], None]]
Sequels = Sequence[Callable[[Turn], combat.Front]]  # battles that wait for all the others

_ON_THE_WAY = balloons.burst_balloons, passing.fire_at_overflights, passing.fire_at_shipping
_RAIDS = (
    partial(sabotage.run_missions, (sabotage.guards_fire,)),
    bombing.fire_rockets,
    bombing.fly_raids,
    atomic.fly_bomb_runs,
)
_LAST_CHOICES = sorties.fly_sorties, scrambles.scramble, shelters.hide, landings.offer_unopposed
_SEQUELS = (landings.escorts_turn_on_transports,)


def _combat(strikes: Strikes, choices: Choices, sequels: Sequels, turn: Turn, orders: Sequence[BattlePlan]) -> None:
    later = [muster(turn) for muster in sequels]
    zones = [zone for sequel in later for zone in sequel.forces]
    front = combat.prepare(turn, orders, [*sabotage.targets(turn), *_gauntlets(turn, orders), *zones])
    for sequel in later:
        combat.check_retreats(turn, orders, sequel)
    leaving.check_plans(turn, orders, front)
    big_guns.check_targets(turn, front.forces)
    happen(turn, Moment.ATTACKS_DECLARED)
    redeployment.redeploy(turn, front)
    _strike(strikes, turn)
    big_guns.shell_quiet_territories(turn, front.forces)
    for choice in choices:
        choice(turn, front)
    combat.conduct(turn, front)
    for sequel in later:
        landings.fight_after_landing(turn, sequel)
    scrambles.return_unopposed(turn)
    disarm(turn)


def _gauntlets(turn: Turn, orders: Sequence[BattlePlan]) -> list[Space]:
    """The zones with a plan in which ships may be fired on, and so have losses to choose with no battle."""
    return [order.space for order in orders if order.space and coast.is_covered(turn, order.space)]


def _strike(strikes: Strikes, turn: Turn, orders: Sequence[None] = ()) -> None:
    for strike in strikes:
        strike(turn)


COMBAT = replace(combat.COMBAT, play=partial(_combat, (*_ON_THE_WAY, *_RAIDS), _LAST_CHOICES, _SEQUELS))
# Fire at noncombat moves comes after every order that could be refused, since a die cannot be taken back.
PASSING_FIRE = Phase("passing fire", partial(_strike, _ON_THE_WAY))

STEPS: dict[Point, tuple[Step, ...]] = {
    Point.RAID: (bombing.fire_at_raiders, bombing.bomb_treasury, bombing.bomb_structures),
    Point.BATTLE_OPENING: (
        bombardment.shore_bombardment,
        bombardment.free_bombardment,
        big_guns.supporting_guns,
        # Then the guns that fire at aircraft
        flak.antiaircraft_fire,
        flak.mobile_flak_fire,
        airlifts.drop,
    ),
    Point.BATTLE_ROUND: (
        shelters.take_cover_from_bombers,
        cycle.end_stalemate,
        bombardment.suppressing_fire,
        fleets.take_prizes,
        steps.destroy_defenceless,
        leaving.hit_and_run,
        cycle.opening_fire,
        cycle.unseat,
        big_guns.misfires,
        forts.fort_fire,
        cycle.general_fire,
        big_guns.misfires,
        cycle.unseat,
        fleets.take_prizes,
        steps.destroy_defenceless,
        # Then those who leave
        leaving.submerge,
        leaving.fall_back,
        leaving.press_or_retreat,
    ),
    Point.BATTLE_CLOSE: (
        cycle.unseat,
        big_guns.misfires,
        aftermath.take_the_result,
        aftermath.expend,
        aftermath.give_up_the_ground,
        aftermath.heal,
        landings.offer_to_call_off,
        scrambles.return_from_battle,
    ),
}
