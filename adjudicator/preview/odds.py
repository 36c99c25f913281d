"""Odds for someone who is waiting for them."""

from collections.abc import Iterable

from adjudicator.battle.odds import Odds
from adjudicator.battle.odds.calculator import calculate, odds_before
from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.events import BattleBegan
from adjudicator.orders.text import bare, clean
from adjudicator.orders.unit_lists import read_units
from adjudicator.position import Position

MOST_UNITS_FOR_ODDS = 60  # on each side


def _is_small(counts: Iterable[int]) -> bool:
    return sum(counts) <= MOST_UNITS_FOR_ODDS


def battle_odds(start: Position, began: BattleBegan) -> Odds | None:
    """None for a raid, or for a battle too large to work out while someone waits."""
    small = all(_is_small(stack.count for stack in side) for side in (began.attackers, began.defenders))
    return odds_before(start, began) if small else None


def described_odds(
    edition: Edition,
    attackers: str,
    defenders: str,
    bombarding: str = "",
    place: str = "",
    game: Position | None = None,
    *,
    landing: bool = False,
) -> tuple[Odds, bool]:
    """As `calculate`, for a battle small enough to work out while someone waits. Raises Refusal."""
    for side in filter(None, (attackers, defenders, bombarding)):
        if not _is_small(pick.count for pick in read_units(_units_in(side, edition), edition.vocabulary)):
            raise Refusal(f"The odds are worked out here for up to {MOST_UNITS_FOR_ODDS} units a side.")
    return calculate(edition, attackers, defenders, bombarding, landing=landing, place=place, game=game)


def _units_in(side: str, edition: Edition) -> str:
    """Under a rulebook they may follow a power and a colon."""
    return bare(clean(side.rpartition(":")[2] if edition.rulebook else side))
