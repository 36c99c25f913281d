"""Checking the clauses of plans, and keeping standing orders."""

from collections.abc import Iterable, Iterator, Mapping

from adjudicator.edition import Edition
from adjudicator.errors import Remark
from adjudicator.names import Power
from adjudicator.orders.plans import Plan, Plans, Reaction
from adjudicator.orders.reader import Script
from adjudicator.orders.types import BattlePlan, Defend, GuestBan
from adjudicator.wording import a

_ATTACKERS_ONLY = ("retreat",)
_DEFENDERS_ONLY = ("intercept", "land", "guests")


def clause_faults(script: Script, edition: Edition) -> Iterator[Remark]:
    for order in [*script.standing, *script.orders]:
        if not isinstance(order, BattlePlan | Defend) or order.plan is None:
            continue
        for clause in order.plan.clauses():
            if clause not in edition.procedure.clauses:
                yield Remark(order.line, f'This edition has no "{clause}" clause.')
            elif isinstance(order, Defend) and clause in _ATTACKERS_ONLY:
                yield Remark(order.line, f"Only the attacker can {clause}.")
            elif isinstance(order, BattlePlan) and clause in _DEFENDERS_ONLY:
                yield Remark(order.line, 'This is a choice for a defender. Start the line with "defending".')
        for loss in order.plan.lose or ():
            unit = edition.units[loss.unit]
            if unit.domain == "structure":
                yield Remark(order.line, f"{unit.many.capitalize()} are never casualties.")
            elif loss.free_hit and unit.hits == 1 and not edition.rulebook:
                yield Remark(order.line, f'One hit destroys {a(unit.name)}, so leave out "hit".')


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
