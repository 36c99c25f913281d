"""The rules of movement that this edition picks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from adjudicator.editions.north_quabbin.guns import coast, passing
from adjudicator.editions.north_quabbin.moving import airlifts, fleets, ground, ranges, rides, routes
from adjudicator.editions.north_quabbin.politics import borders
from adjudicator.editions.north_quabbin.raids import bombing, damage
from adjudicator.editions.north_quabbin.reactions import joint
from adjudicator.movement import attacks, passage
from adjudicator.movement.paths import Passage
from adjudicator.orders.types import Land, Load, Move, Unload
from adjudicator.phases import noncombat_move
from adjudicator.phases.combat_move import combat_move_phase
from adjudicator.turn import Turn

COMBAT_MOVE = combat_move_phase(
    borders.attacks_need_a_war,
    borders.invasions_need_an_attack,
    bombing.raids_stand_alone,
    partial(attacks.moves_must_attack_unless, (attacks.escapes,)),
    fleets.transports_do_not_meet,
    fleets.loads_are_for_battle,
    fleets.boats_keep_to_the_coast,
    ground.nobody_stays_in_the_impassable,
    ground.the_unarmed_need_company,
)


def _noncombat_move(
    first: Sequence[Callable[[Turn], None]],
    rules: Sequence[attacks.Rule],
    turn: Turn,
    orders: Sequence[Move | Load | Unload | Land],
) -> None:
    for step in first:
        step(turn)
    noncombat_move.noncombat_move(turn, orders)
    attacks.enforce(turn, rules)


NONCOMBAT_MOVE = replace(
    noncombat_move.NONCOMBAT_MOVE,
    play=partial(
        _noncombat_move,
        (airlifts.set_down_passengers, fleets.release_transports),
        (
            ground.drivers_pass_on,
            fleets.submarines_pass_on,
            fleets.released_transports_do_one_thing,
            fleets.boats_keep_to_the_coast,
        ),
    ),
)

PASSAGE = Passage(
    barriers=(
        borders.land_at_peace,
        borders.neutral_land,
        borders.neutral_airspace,
        borders.neutral_strait,
        passage.unarmed_in_combat,
        passage.closed_canal,
        damage.broken_canal,
        passage.hostile_in_noncombat,
        fleets.hostile_zone_in_noncombat,
    ),
    halts=(
        ground.blitz_only_the_undefended,
        fleets.ships_stop_at_enemies,
        fleets.submarines_stop_at_hunters,
        coast.minefield,
    ),
    closed_airspace=borders.closed_airspace,
    landings=(
        borders.shore_at_peace,
        passage.assaults_only_in_combat,
    ),
    side_effects=(passage.blitz, passing.overflight, coast.under_fire),
    after_moves=(
        joint.keep_to_the_objective,
        coast.mines_slow_ships,
        fleets.aircraft_stay_aboard,
        fleets.bulky_aircraft_need_room,
    ),
    conveyances=(ranges.refuel, ranges.take_off, ranges.dash, rides.ride, routes.take_a_route),
)
