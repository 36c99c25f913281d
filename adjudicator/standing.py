"""Checking the clauses of plans, and keeping standing orders."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from adjudicator.edition import Edition
from adjudicator.errors import Remark
from adjudicator.names import Power, Role, Space
from adjudicator.orders.plans import Plan, Plans, Reaction
from adjudicator.orders.reader import Script
from adjudicator.orders.types import BattlePlan, Defend, GuestBan
from adjudicator.position import Position
from adjudicator.wording import a, sentence, series

if TYPE_CHECKING:
    from adjudicator.rulebook.rule import Clause

_ROLES: dict[str, Role] = {"retreat": "attacker", "intercept": "defender", "land": "defender", "guests": "defender"}


def _planned(orders: Iterable[object]) -> Iterator[BattlePlan | Defend]:
    return (order for order in orders if isinstance(order, BattlePlan | Defend))


def _miscast(order: BattlePlan | Defend, clause: str, roles: Collection[str]) -> Iterator[Remark]:
    if isinstance(order, Defend) and {*roles} == {"attacker"}:
        yield Remark(order.line, f"Only the attacker can {clause}.")
    elif isinstance(order, BattlePlan) and {*roles} == {"defender"}:
        yield Remark(order.line, 'This is a choice for a defender. Start the line with "defending".')


def _misplaced(given: Reaction, kinds: Iterable["Clause"], space: Space | None, edition: Edition) -> str | None:
    at_sea = bool(space and edition.board.is_sea(space))
    if not space or any(kind.terrain in ("sea" if at_sea else "land", "either") for kind in kinds):
        return None
    meant = [there for there in edition.board[space].neighbours if edition.board.is_sea(there) != at_sea]
    reason = f'"{given.text}" is for a battle {"on land" if at_sea else "at sea"}, so it does nothing in {space}'
    return sentence(reason) + (sentence(f" Give it for {series(meant, 'or')}") if meant else "")


def _ruled_faults(order: BattlePlan | Defend, given: Reaction, edition: Edition) -> Iterator[Remark]:
    assert edition.rulebook, "only a rulebook has such clauses"
    kinds = [kind for _, kind in edition.rulebook.clauses[given.name]]
    yield from _miscast(order, given.name, [kind.role for kind in kinds])
    if reason := _misplaced(given, kinds, order.space, edition):
        yield Remark(order.line, reason)


def clause_faults(script: Script, edition: Edition) -> Iterator[Remark]:
    for order in _planned([*script.standing, *script.orders]):
        if order.plan is None:
            continue
        for clause in order.plan.clauses():
            if clause not in edition.procedure.clauses:
                yield Remark(order.line, f'This edition has no "{clause}" clause.')
            elif clause in _ROLES:
                yield from _miscast(order, clause, [_ROLES[clause]])
        for given in order.plan.reactions or ():
            yield from _ruled_faults(order, given, edition)
        for loss in order.plan.lose or ():
            unit = edition.units[loss.unit]
            if unit.domain == "structure":
                yield Remark(order.line, f"{unit.many.capitalize()} are never casualties.")
            elif loss.free_hit and unit.hits == 1 and not edition.rulebook:
                yield Remark(order.line, f'One hit destroys {a(unit.name)}, so leave out "hit".')


def idle_clauses(orders: Iterable[object], position: Position, powers: Collection[Power]) -> Iterator[Remark]:
    """Warnings of clauses that no rule of these powers will read. They stand, since such a rule may yet come."""
    book = position.edition.rulebook
    for order in _planned(orders):
        for clause in (order.plan and order.plan.reactions) or ():
            assert book, "only a rulebook has such clauses"
            offers, holders = book.clauses[clause.name], book.holders(position)
            if not (held := [each for rule, each in offers if {*powers} & {*holders.get(rule.id, powers)}]):
                names = series(dict.fromkeys(rule.name for rule, _ in offers), "or")
                yield Remark(order.line, f'"{clause.text}" does nothing without {names}, which you do not hold.')
            elif reason := _misplaced(clause, held, order.space, position.edition):
                yield Remark(order.line, reason)


def amend(plans: Plans, orders: Iterable[Defend]) -> Plans:
    for order in orders:
        plans = plans.amended(order.space, order.plan)
    return plans


def guest_bans(standing: Mapping[Power, Plans], edition: Edition) -> tuple[GuestBan, ...]:
    """The public part of everyone's standing orders."""
    bans = []
    for power in edition.powers:
        plans = standing.get(power, Plans())
        if plans.general.guests is False and not any(plan.guests for plan in plans.spaces.values()):
            bans.append(GuestBan(power))
        elif plans.general.guests is False or plans.spaces:
            zones = filter(edition.board.is_sea, edition.board.places)
            bans += [GuestBan(power, zone) for zone in zones if plans.at(zone).guests is False]
    return tuple(bans)


def public_clauses(plan: Plan, edition: Edition) -> tuple[Reaction, ...] | None:
    """Those that a rulebook makes public, such as consent to lend units."""
    names = edition.rulebook.public_clauses if edition.rulebook else set()
    return tuple(each for each in plan.reactions or () if each.name in names) or None


def notices(standing: Mapping[Power, Plans], edition: Edition) -> dict[Power, Plans]:
    """Everyone's public clauses."""
    found: dict[Power, Plans] = {}
    for power, plans in standing.items():
        for space, plan in [(None, plans.general), *plans.spaces.items()]:
            if clauses := public_clauses(plan, edition):
                found[power] = found.get(power, Plans()).amended(space, Plan(reactions=clauses))
    return found


def takes_effect(script: Script, status: str) -> bool:
    """Standing orders count when sent alone or with accepted orders, but not as part of a draft."""
    return status != "rejected" and (status != "draft" or not script.orders)
