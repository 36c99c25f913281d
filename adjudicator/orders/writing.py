"""Orders back into the order language, for echoes and suggestions."""

from collections.abc import Iterable, Iterator, Mapping

from adjudicator.edition import Edition
from adjudicator.limits import MAX_COUNT
from adjudicator.names import Kind, alphabetical
from adjudicator.orders.plans import Dive, Loss, Plan, Plans, Retreat, Trigger
from adjudicator.orders.types import BattlePlan, Defend, Journey, Load, Pick
from adjudicator.units import UnitType
from adjudicator.wording import counted


def write_units(picks: Iterable[Pick], edition: Edition) -> str:
    return write_picks(picks, edition.units)


def write_picks(picks: Iterable[Pick], table: Mapping[Kind, UnitType]) -> str:
    return ", ".join(_pick(pick, table) for pick in picks)


def _pick(pick: Pick, table: Mapping[Kind, UnitType]) -> str:
    if pick.unit is None:
        return "all units"
    unit = table[pick.unit]
    count = {"exactly": f"{pick.count}", "up to": f"up to {pick.count}", "all but": f"all but {pick.count}"}
    words = [
        f"{pick.owner}:" if pick.owner else "",
        count[pick.mode].removesuffix(" but 0"),
        {True: "damaged", False: "undamaged", None: ""}[pick.damaged],
        "" if pick.tokens is None else " ".join(pick.tokens) or "plain",
        unit.name if pick.count == 1 else unit.many,
        "" if pick.cargo is None else f"[{'; '.join(_pick(item, table) for item in pick.cargo)}]",
    ]
    return " ".join(filter(None, words))


def write_journey(order: Journey, edition: Edition) -> str:
    via = f" via {', '.join(order.via)}" if order.via else ""
    onto = f" onto {order.host} transport" if isinstance(order, Load) and order.host else ""
    units = write_units(order.units, edition)
    return f"{type(order).__name__.lower()} {units} from {order.origin}{via} to {order.destination}{onto}"


def write_plan(order: BattlePlan | Defend) -> str:
    clauses = "; ".join(_clauses(order.plan)) if order.plan is not None else "default"
    if isinstance(order, Defend):
        return f"defending {order.space or 'anywhere'}: {clauses}"
    return f"in {order.space or 'every battle'}: {clauses}"


def write_standing(plans: Plans) -> list[str]:
    spaces = [None, *sorted(plans.spaces, key=alphabetical)]
    return [write_plan(Defend(space, plans.given(space))) for space in spaces if plans.given(space).clauses()]


def _clauses(plan: Plan) -> Iterator[str]:
    if plan.lose:
        yield "lose " + ", ".join(map(_loss, plan.lose))
    if plan.target:
        yield "target " + ", ".join(map(_loss, plan.target))
    if plan.keep is not None:
        yield "keep " + counted(plan.keep, "land unit")
    if plan.retreat:
        yield _retreat(plan.retreat)
    yield from (_dive(verb, dive) for verb, dive in (("submerge", plan.submerge), ("withdraw", plan.withdraw)) if dive)
    if plan.intercept is not None:
        some = "intercept with " + counted(plan.intercept, "fighter")
        yield {0: "never intercept", MAX_COUNT: "intercept"}.get(plan.intercept, some)
    if plan.land:
        yield "land fighters in " + ", ".join(plan.land)
    if plan.claim:
        yield f"claim for {plan.claim}"
    if plan.guests is not None:
        yield "accept guests" if plan.guests else "refuse guests"
    yield from (reaction.text for reaction in plan.reactions or ())
    if plan.ask:
        yield {"always": "ask", "once": "ask once", "never": "never ask"}[plan.ask]


def _loss(loss: Loss) -> str:
    count = "" if loss.count is None else str(loss.count)
    tokens = "" if loss.tokens is None else " ".join(loss.tokens) or "plain"
    return " ".join(filter(None, [count, loss.came, tokens, loss.unit, "hit" if loss.free_hit else ""]))


def _retreat(retreat: Retreat) -> str:
    if not retreat.when:
        return "never retreat"
    return f"retreat{f' to {retreat.to}' if retreat.to else ''} " + " or ".join(map(_trigger, retreat.when))


def _trigger(trigger: Trigger) -> str:
    forms = {"round": "after round {:g}", "odds": "if odds below {:g}%"}
    return forms.get(trigger.test, "if {:g} or fewer " + trigger.test).format(trigger.number)


def _dive(verb: str, dive: Dive) -> str:
    if dive.count == 0:
        return f"never {verb}"
    parts = [dive.count, dive.to and f"to {dive.to}", dive.after_round and f"after round {dive.after_round}"]
    return " ".join([verb, *map(str, filter(None, parts))])
