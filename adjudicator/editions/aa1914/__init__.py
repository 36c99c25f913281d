"""1914."""

from pathlib import Path

from adjudicator import sites
from adjudicator.battle import steps
from adjudicator.edition import Edition, Procedure
from adjudicator.editions.aa1914 import economy, politics, sea
from adjudicator.editions.aa1914.combat import COMBAT
from adjudicator.editions.aa1914.movement import MOVEMENT
from adjudicator.editions.aa1914.odds import land_odds
from adjudicator.editions.aa1914.trenches import fight_ashore
from adjudicator.editions.aa1914.victory import VICTORY, standings
from adjudicator.effects import Point
from adjudicator.factories import Mobilisation
from adjudicator.movement import passage
from adjudicator.movement.paths import Passage

EDITION = Edition.load(
    Path(__file__).parent,
    Procedure(
        phases=(
            politics.BEFORE_THE_TURN,
            economy.PURCHASE,
            MOVEMENT,
            COMBAT,
            economy.PLACEMENT,
            economy.INCOME,
            politics.AFTER_THE_TURN,
            VICTORY,
        ),
        passage=Passage(
            barriers=(passage.closed_canal,),
            halts=(passage.hostile_zone,),
            side_effects=(sea.is_mined_against,),
            landings=(),
        ),
        mobilisation=Mobilisation(
            limits=economy.limits,
            barriers=(economy.at_capitals_and_bases,),
            leftovers=sites.keep_waiting,
        ),
        # These are a sea battle's. A land battle is one exchange, in `trenches`.
        steps={
            Point.BATTLE_OPENING: (),
            Point.BATTLE_ROUND: (sea.start_to_dive, steps.general_fire, sea.finish_diving, sea.press_or_break_off),
            Point.BATTLE_CLOSE: (sea.finish_diving,),
        },
        clauses=frozenset({"lose", "keep", "retreat", "submerge", "claim", "guests", "ask"}),
        # Nothing moves after its battles, it has no factories, and its land battles and captures are its own.
        cannot_honour=frozenset({"exile", "move-again", "plunder", "raid-damage", "rebate", "resistance", "support"}),
        standings=standings,
        land_odds=land_odds,
        land_battle=fight_ashore,
    ),
)
