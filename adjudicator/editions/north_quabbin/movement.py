"""The rules of movement that this edition picks."""

from adjudicator.movement import attacks, passage
from adjudicator.movement.paths import Passage
from adjudicator.phases import noncombat_move
from adjudicator.phases.combat_move import combat_move_phase

COMBAT_MOVE = combat_move_phase(
    attacks.moves_must_attack,
    attacks.loads_must_land,
)
NONCOMBAT_MOVE = noncombat_move.NONCOMBAT_MOVE

PASSAGE = Passage(
    barriers=(
        passage.unarmed_in_combat,
        passage.closed_canal,
        passage.hostile_in_noncombat,
    ),
    halts=(
        passage.hostile_territory,
        passage.hostile_zone,
    ),
    side_effects=(passage.blitz,),
    landings=(passage.assaults_only_in_combat,),
)
