"""1942 Second Edition."""

from pathlib import Path

from adjudicator import sites
from adjudicator.battle import raid, steps
from adjudicator.battle.bombardment import bombardment
from adjudicator.battle.retreat import press_or_retreat, transports_may_leave
from adjudicator.edition import Edition, Procedure
from adjudicator.effects import Point
from adjudicator.factories import Mobilisation, value_less_damage
from adjudicator.movement import attacks, passage
from adjudicator.movement.paths import Passage
from adjudicator.phases.combat import COMBAT
from adjudicator.phases.combat_move import combat_move_phase
from adjudicator.phases.income import INCOME
from adjudicator.phases.landing import LANDING
from adjudicator.phases.noncombat_move import NONCOMBAT_MOVE
from adjudicator.phases.placement import PLACEMENT
from adjudicator.phases.purchase import PURCHASE
from adjudicator.phases.victory import VICTORY, city_standings

EDITION = Edition.load(
    Path(__file__).parent,
    Procedure(
        phases=(
            PURCHASE,
            combat_move_phase(
                attacks.moves_must_attack,
                attacks.escorts_need_raiders,
                attacks.loads_must_land,
                attacks.transports_need_escorts,
                attacks.assaults_past_submarines_need_warships,
            ),
            COMBAT,
            NONCOMBAT_MOVE,
            PLACEMENT,
            LANDING,
            INCOME,
            VICTORY,
        ),
        passage=Passage(
            barriers=(
                passage.unarmed_in_combat,
                passage.closed_canal,
                passage.closed_zone,
                passage.hostile_in_noncombat,
            ),
            halts=(passage.hostile_territory, passage.hostile_zone),
            side_effects=(passage.blitz,),
            landings=(passage.assaults_only_in_combat,),
        ),
        mobilisation=Mobilisation(
            limits=value_less_damage,
            barriers=(sites.structures_on_held_ground, sites.structures_need_value, sites.units_at_factories),
            leftovers=sites.refund,
            carriers_take_aircraft=True,
        ),
        steps={
            Point.RAID: (raid.factory_flak, raid.bombing),
            Point.BATTLE_OPENING: (bombardment, steps.antiaircraft_fire, steps.destroy_defenceless),
            Point.BATTLE_ROUND: (
                steps.submerge,
                steps.destroy_defenceless,
                steps.surprise_strike,
                steps.destroy_defenceless,
                steps.general_fire,
                steps.destroy_defenceless,
                press_or_retreat,
            ),
            Point.BATTLE_CLOSE: (transports_may_leave, steps.repair_survivors),
        },
        optional_steps=(raid.interception,),
        clauses=frozenset({"lose", "keep", "retreat", "submerge", "intercept", "land", "guests", "ask"}),
        standings=city_standings,
    ),
    countries={"China": ("Anhwei", "Kiangsu", "Kwangtung", "Manchuria", "Sinkiang", "Szechwan", "Yunnan")},
)
