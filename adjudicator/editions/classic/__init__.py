"""Classic: the second edition of the original game, with its publisher's clarifications."""

from pathlib import Path

from adjudicator import sites
from adjudicator.battle import steps
from adjudicator.battle.bombardment import bombardment
from adjudicator.edition import Edition, Procedure
from adjudicator.editions.classic import guns, industry, neutrals, ships
from adjudicator.editions.classic.combat import COMBAT
from adjudicator.editions.classic.research import RESEARCH
from adjudicator.editions.classic.victory import VICTORY, standings
from adjudicator.effects import Point
from adjudicator.factories import Mobilisation
from adjudicator.movement import attacks, passage
from adjudicator.movement.paths import Passage
from adjudicator.phases.combat_move import combat_move_phase
from adjudicator.phases.income import INCOME
from adjudicator.phases.landing import LANDING
from adjudicator.phases.placement import PLACEMENT

COMBAT_MOVE = combat_move_phase(
    attacks.attacks_must_be_allowed,
    attacks.moves_must_attack,
    ships.loads_must_go_to_battle,
    neutrals.fees_must_be_in_hand,
    guns.one_to_a_territory,
)

EDITION = Edition.load(
    Path(__file__).parent,
    Procedure(
        phases=(
            RESEARCH,
            industry.PURCHASE,
            COMBAT_MOVE,
            COMBAT,
            guns.NONCOMBAT_MOVE,
            LANDING,
            PLACEMENT,
            INCOME,
            VICTORY,
        ),
        passage=Passage(
            barriers=(
                guns.only_rockets_move_in_combat,
                passage.closed_canal,
                neutrals.closed_in_noncombat,
                passage.hostile_in_noncombat,
            ),
            halts=(neutrals.stop_land_units, passage.hostile_territory, passage.hostile_zone),
            side_effects=(passage.blitz, neutrals.violation, guns.overflight),
            landings=(passage.assaults_only_in_combat,),
            havens=ships.islands_in_the_zone,
        ),
        mobilisation=Mobilisation(
            limits=industry.limits,
            barriers=(
                sites.structures_on_held_ground,
                sites.units_at_factories,
                industry.ships_in_friendly_seas,
                guns.none_beside_another,
            ),
            leftovers=sites.forfeit,
        ),
        steps={
            Point.RAID: (guns.fire_at_raiders, industry.bomb_the_treasury),
            Point.BATTLE_OPENING: (bombardment, steps.antiaircraft_fire),
            Point.BATTLE_ROUND: (steps.surprise_strike, steps.general_fire, ships.withdraw, ships.all_press_or_retreat),
            Point.BATTLE_CLOSE: (),
        },
        cannot_honour=frozenset({"research", "research-terms"}),  # it has research of its own
        clauses=frozenset({"lose", "keep", "retreat", "withdraw", "land", "guests", "ask"}),
        standings=standings,
    ),
)
