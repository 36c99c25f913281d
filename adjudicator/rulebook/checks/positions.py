"""What a rulebook lets a position hold. It is lenient, since a unit may have lost the rule that it was loaded by."""

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanisms.carries import Carries
from adjudicator.rulebook.mechanisms.modifier import Modifier
from adjudicator.rulebook.outfit import bearing
from adjudicator.units import Stack


def may_differ(edition: Edition, stack: Stack, *columns: str) -> bool:
    """Whether some rule could change one of these columns for such a unit. Berths count as "capacity"."""
    assert edition.rulebook
    unit, entries = bearing(edition.units[stack.unit], stack.tokens), edition.rulebook.entries
    for _, effect, token in (*entries.get(Modifier, ()), *entries.get(Carries, ())):
        changed = effect.columns if isinstance(effect, Modifier) else {"capacity"}
        if changed & {*columns} and token in (None, *stack.tokens) and (not effect.units or effect.units.covers(unit)):
            return True
    return False
