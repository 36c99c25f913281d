"""All the rules of an edition that are written as data, sorted for the questions that the engine asks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from adjudicator.board import Board, Link
from adjudicator.effects import Effect
from adjudicator.names import Power
from adjudicator.orders.specials import Forms
from adjudicator.position import Position
from adjudicator.rulebook.mechanism import Action, Mechanism
from adjudicator.rulebook.mechanisms.canal import Canal
from adjudicator.rulebook.rule import Clause, Offer, Rule, Shaped

Status = Literal["enforced", "needs-board", "moderator"]


class Entry(NamedTuple):
    rule: Rule
    effect: Mechanism
    token: str | None  # that bears it


class Rulebook:
    def __init__(self, rules: Iterable[Rule], board: Board, tables: Mapping[str, Any]) -> None:
        self.rules = {rule.id: rule for rule in rules}
        self.tables = tables  # as they were written, for house rules to be `like`
        self.missing = {
            rule.id: missing
            for rule in self.rules.values()
            if (missing := [name for name in rule.needs if not _has(board, name)])
        }
        self.active = [rule for rule in self.rules.values() if rule.id not in self.missing]
        self.technologies = {rule.technology: rule for rule in self.rules.values() if rule.technology}
        self.tokens = {name: token for rule in self.rules.values() for name, token in rule.tokens.items()}
        self.secret_tokens = frozenset(name for name, token in self.tokens.items() if token.secret)
        self.secret_orders = {offer.stored_as for rule in self.active for offer in rule.orders if offer.secret}
        self.entries: defaultdict[type[Mechanism] | str, list[Entry]] = defaultdict(list)  # by class, or by moment
        self.offers: defaultdict[str, list[tuple[Rule, Offer]]] = defaultdict(list)
        for rule in self.active:
            borne = [Entry(rule, effect, name) for name, token in rule.tokens.items() for effect in token.effects]
            for entry in [*(Entry(rule, effect, None) for effect in rule.effects), *borne]:
                moment = entry.effect.at if isinstance(entry.effect, Action) else None
                self.entries[moment or type(entry.effect)].append(entry)
            for offer in rule.orders:
                self.offers[offer.stored_as].append((rule, offer))
        self.canals = [(rule, each.joins) for rule in self.active for each in rule.effects if isinstance(each, Canal)]
        self.roads = [road for rule in self.active for each in rule.effects for road in each.roads()]
        self.order_forms = _forms(offer for rule in self.rules.values() for offer in rule.orders)
        self.public_clauses = {clause.stored_as for rule in self.active for clause in rule.clauses if clause.public}
        self.clauses: defaultdict[str, list[tuple[Rule, Clause]]] = defaultdict(list)
        for rule in self.rules.values():
            for clause in rule.clauses:
                self.clauses[clause.stored_as].append((rule, clause))
        self.clause_forms = _forms(clause for rule in self.rules.values() for clause in rule.clauses)

    def status(self, rule: Rule) -> Status:
        return "moderator" if rule.moderator else "needs-board" if rule.id in self.missing else "enforced"

    def holders(self, position: Position) -> dict[str, list[Power]]:
        """By rule, in turn order, and twice if it is held twice. A rule that binds everyone is not listed."""
        holders: defaultdict[str, list[Power]] = defaultdict(list)
        for power in position.edition.powers:
            known = (self.technologies.get(name) for name in position.technologies.get(power, ()))
            for rule_id in (*position.advantages.get(power, ()), *(rule.id for rule in known if rule)):
                holders[rule_id].append(power)
        for rule in self.active:
            if rule.is_held:
                holders.setdefault(rule.id, [])
            elif rule.power:
                holders[rule.id] = [rule.power]
        return dict(holders)

    def values(self, holders: Mapping[str, Sequence[Power]]) -> Iterator[tuple[tuple[Effect, ...], Power | None]]:
        for rule in self.active:
            if rule.values:
                yield from ((rule.values, holder) for holder in holders.get(rule.id, [None]))

    def canals_of(self, power: Power, holders: Mapping[str, Sequence[Power]]) -> list[Link]:
        return [joins for rule, joins in self.canals if power in holders.get(rule.id, [power])]

    def bringing_about(self, stage: str) -> list[Rule]:
        """The rules that put turns of this stage on the agenda."""
        return [rule for rule in self.active if any(getattr(each, "stage", None) == stage for each in rule.effects)]

    def of_part(self, part: Callable[..., object]) -> Rule:
        """The rule that a function of the procedure is, for the report to name."""
        return next(rule for rule in self.rules.values() if part.__name__ in rule.parts)

    def named(self, name: str, power: Power) -> Rule:
        """Several powers may have a rule of one name."""
        return min((rule for rule in self.rules.values() if rule.name == name), key=lambda rule: rule.power != power)


def _has(board: Board, name: str) -> bool:
    deserts = (place.desert for place in board.places.values() if name == "desert")
    return name in board.places or bool(board.regions.get(name)) or any(deserts)


def _forms(shaped: Iterable[Shaped]) -> Forms:
    """The most particular first, so that `declare war on {power}` is tried before `declare {rule}`."""
    forms = dict.fromkeys((each.stored_as, form) for each in shaped for form in each.forms)
    return sorted(forms, key=lambda each: (-len(each[1].opening), each[1].shape.count("{")))
