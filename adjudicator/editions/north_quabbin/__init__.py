"""North Quabbin: a club's variant for twenty powers. Nearly all that is its own is data, in `rules/`."""

from pathlib import Path

from adjudicator.edition import Edition, Procedure, starting_cash
from adjudicator.editions.north_quabbin import bonus, combat, economy, movement, sequence
from adjudicator.editions.north_quabbin.fighting.odds import ordinary_odds
from adjudicator.editions.north_quabbin.missions import MISSIONS
from adjudicator.editions.north_quabbin.politics import conquest, opening
from adjudicator.phases.landing import LANDING
from adjudicator.position import SETUP
from adjudicator.rulebook import victory
from adjudicator.rulebook.binding import with_rules

FOLDER = Path(__file__).parent

PROCEDURE = Procedure(
    phases=(
        economy.RESEARCH,
        economy.PURCHASE,
        movement.COMBAT_MOVE,
        combat.COMBAT,
        movement.NONCOMBAT_MOVE,
        economy.PLACEMENT,
        LANDING,
        economy.INCOME,
        combat.PASSING_FIRE,
        victory.VICTORY,
    ),
    passage=movement.PASSAGE,
    mobilisation=economy.MOBILISATION,
    steps=combat.STEPS,
    clauses=frozenset({"lose", "target", "keep", "retreat", "submerge", "land", "guests", "ask"}),
    ordinary_odds=ordinary_odds,
    missions=MISSIONS,
    standings=victory.standings,
    capture=conquest.CAPTURE,
    opening=(
        opening.set_the_stage,
        starting_cash,
        sequence.draw_up_agenda,
    ),
    stages={SETUP: (sequence.SET_UP,), "advantages": (sequence.ADVANTAGES,), "prelude": None, "bonus": (bonus.BONUS,)},
    sealed_stages=frozenset({"bonus"}),
    position_checks=(bonus.check_sealed, opening.check_politics),
    honours_every_mechanism=True,
    order_of_play=sequence.order_of_play,
)

EDITION = with_rules(Edition.load(FOLDER, PROCEDURE), FOLDER / "rules")
