"""The rules of movement that this edition picks."""

from adjudicator.editions.north_quabbin.guns import coast, passing
from adjudicator.editions.north_quabbin.politics import borders
from adjudicator.editions.north_quabbin.raids import bombing, damage
from adjudicator.editions.north_quabbin.reactions import joint
from adjudicator.movement import attacks, passage
from adjudicator.movement.paths import Passage
from adjudicator.phases import noncombat_move
from adjudicator.phases.combat_move import combat_move_phase

COMBAT_MOVE = combat_move_phase(
    borders.attacks_need_a_war,
    attacks.moves_must_attack,
    attacks.loads_must_land,
    bombing.raids_stand_alone,
)
NONCOMBAT_MOVE = noncombat_move.NONCOMBAT_MOVE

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
    ),
    halts=(
        passage.hostile_territory,
        passage.hostile_zone,
        coast.minefield,
    ),
    closed_airspace=borders.closed_airspace,
    landings=(
        borders.shore_at_peace,
        passage.assaults_only_in_combat,
    ),
    side_effects=(passage.blitz, passing.overflight, coast.under_fire),
    after_moves=(joint.keep_to_the_objective, coast.mines_slow_ships),
)
