"""North Quabbin: a club's variant for twenty powers. Nearly all that is its own is data, in `rules/`."""

from pathlib import Path

from adjudicator.edition import Edition, Procedure
from adjudicator.editions.north_quabbin import combat, economy, movement, victory
from adjudicator.phases.landing import LANDING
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
        victory.VICTORY,
    ),
    passage=movement.PASSAGE,
    mobilisation=economy.MOBILISATION,
    steps=combat.STEPS,
    clauses=frozenset({"lose", "keep", "retreat", "submerge", "land", "guests", "ask"}),
    standings=victory.standings,
    opening=(),
)

EDITION = with_rules(Edition.load(FOLDER, PROCEDURE), FOLDER / "rules")
