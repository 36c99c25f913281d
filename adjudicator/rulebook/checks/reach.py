"""What the procedure of every edition honours. All else needs an edition whose own rules are data."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.effects import UNIT_POINTS, Point
from adjudicator.rulebook.mechanism import Action, Mechanism
from adjudicator.rulebook.mechanisms.modifier import Modifier
from adjudicator.rulebook.mechanisms.raid_damage import RaidDamage
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.rule import Rule
from adjudicator.traits import Figure, Trait
from adjudicator.units import UnitType
from adjudicator.wording import quoted

MECHANISMS = frozenset(
    {"annex", "award", "begin", "budget", "capacity", "cash", "chance", "claim", "confine", "convoy", "credit"}
    | {"crossing", "depot", "earmark", "forbid", "grant", "income", "link", "loan", "mark", "modifier", "move-again"}
    | {"muster", "price", "quota", "refer", "revalue", "site", "station", "token", "unlock", "value"}
    | {"advantage-roll", "canal", "cede", "conclude", "deploy", "each", "exchange", "exile", "hazard", "improve"}
    | {"plunder", "raid-damage", "rebate", "research", "research-terms", "resistance", "schedule", "support"}
    | {"upgrade", "victory"}
)
MOMENTS = frozenset(
    {Moment.GAINED, Moment.TURN_START, Moment.TURN_END, Moment.CAPTURE, Moment.LOSS, Moment.PLACED}
    | {Moment.BATTLE_START, Moment.CYCLE_START, Moment.BATTLE_END, Moment.ROUND_END}
)
FEATURES = frozenset({Trait.LOCKED, Trait.IMMOBILE, Trait.ACE, Figure.EXTRA_DICE})
_POINTS = frozenset({*UNIT_POINTS, Point.FOR_SALE, Point.SETUP, Point.TECHNOLOGY, Point.LARGEST_ISLAND})


def honours(edition: Edition, does: str) -> bool:
    procedure = edition.procedure
    return procedure.honours_every_mechanism or does in MECHANISMS - procedure.cannot_honour


def points_of(edition: Edition) -> frozenset[str]:
    """Those that every edition reads, and those that its own data sets."""
    choices = (effects for choices in edition.options.values() for effects in choices.values())
    effects = (each for effects in (edition.always, *choices, *edition.effects.values()) for each in effects)
    tables = edition.rulebook.tables.values() if edition.rulebook else ()
    written = (value["point"] for table in tables for value in table.get("values", ()))
    return frozenset({*_POINTS, *(effect.point for effect in effects), *written})


def reach_faults(rule: Rule, mechanisms: list[Mechanism], edition: Edition) -> Iterator[str]:
    names = [value.point for value in rule.values if value.point not in points_of(edition)]
    yield from (f"{edition.title} has no value {quoted(name)}" for name in names)
    if edition.procedure.honours_every_mechanism:
        return
    lacked = [f"the mechanism {quoted(each.does)}" for each in mechanisms if not honours(edition, each.does)]
    moments = {each.at for each in mechanisms if isinstance(each, Action) and each.at in set(Moment)}
    lacked += (f"the moment {quoted(str(moment))}" for moment in sorted(filter(None, moments - MOMENTS)))
    bearers: list[UnitType | Modifier] = [*rule.units.values(), *(e for e in mechanisms if isinstance(e, Modifier))]
    features = {feature for each in bearers for feature in (*each.traits, *each.figures)}
    lacked += (f"the trait or figure {quoted(name)}" for name in sorted(features - FEATURES))
    lacked += ['the key "clauses"'] if rule.clauses else []
    blows = {each.of for each in mechanisms if isinstance(each, RaidDamage)} - {"raid"}
    lacked += (f'a "raid-damage" of {quoted(blow)}' for blow in sorted(blows))
    lacked += (f"the new structure {quoted(kind)}" for kind, unit in rule.units.items() if unit.domain == "structure")
    yield from (f"{edition.title} cannot honour {each}" for each in lacked)
