"""One side of a battle that a player describes in words: its units, technologies and plan."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from adjudicator.battle.casualties import OrderOfLoss, by_default, order_of_loss
from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.limits import MAX_COUNT, MAX_LINE_LENGTH
from adjudicator.names import Role, Space
from adjudicator.opening import opening
from adjudicator.orders.clauses import read_plan
from adjudicator.orders.plans import Plan
from adjudicator.orders.text import clean
from adjudicator.orders.types import Picks
from adjudicator.orders.unit_lists import read_units
from adjudicator.pieces import Piece
from adjudicator.rules import Rules
from adjudicator.wording import quoted, series

_NOWHERE = Space("")


class Tactics(NamedTuple):
    plan: str = ""  # clauses, as in orders: "lose tank; retreat after round 2"
    technologies: str = ""  # with commas between them; under a rulebook, advantages too


def cleaned(text: str) -> str:
    if len(text) > MAX_LINE_LENGTH:
        raise Refusal(f"A list of units or a plan may be up to {MAX_LINE_LENGTH:,} characters long.")
    return clean(text).rstrip(".")


def read_technology(edition: Edition, text: str) -> str:
    """Its first word or so is enough."""
    known = [name for name, effects in edition.effects.items() if not any(effect.power for effect in effects)]
    if not known:
        raise Refusal(f"{edition.title} has no technologies.")
    found = [name for name in known if name.startswith("-".join(text.lower().split()).removesuffix("s"))]
    if len(found) != 1:
        raise Refusal(f"{quoted(text.strip())} is not a technology. They are {series(known)}.")
    return found[0]


@lru_cache(maxsize=256)
def _rules(edition: Edition, technologies: frozenset[str]) -> Rules:
    return Rules(replace(opening(edition), technologies=dict.fromkeys(edition.powers, tuple(sorted(technologies)))))


def rules_with(edition: Edition, technologies: str = "") -> Rules:
    names = filter(str.strip, cleaned(technologies).split(",")) if technologies else ()
    return _rules(edition, frozenset(read_technology(edition, name) for name in names))


def read_picks(edition: Edition, text: str) -> Picks:
    picks = read_units(cleaned(text), edition.vocabulary)
    for unit in dict.fromkeys(pick.unit for pick in picks):
        if unit and sum(pick.count for pick in picks if pick.unit == unit) > MAX_COUNT:
            raise Refusal(f"There are more {edition.units[unit].many} than the limit of {MAX_COUNT} for a count.")
    if any(pick.unit is None or pick.is_open for pick in picks):
        raise Refusal("The odds need a plain number of each unit.")
    return picks


def read_pieces(rules: Rules, text: str) -> list[Piece]:
    return pieces_of(rules, read_picks(rules.edition, text))


def pieces_of(rules: Rules, picks: Picks) -> list[Piece]:
    power = next(iter(rules.edition.powers))
    pieces: list[Piece] = []
    for pick in picks:
        if pick.unit is None or pick.is_open:
            raise Refusal("The odds need a plain number of each unit.")
        unit = rules.unit(power, pick.unit)
        damage = int(bool(pick.damaged) and unit.hits > 1)
        if unit.domain != "structure":
            pieces += [Piece(unit, power, [_NOWHERE], _NOWHERE, damage) for _ in range(pick.count)]
    return pieces


def read_clauses(edition: Edition, text: str, allowed: Collection[str]) -> Plan:
    if not text.strip():
        return Plan()
    plan = read_plan(cleaned(text), edition.vocabulary)
    for clause in plan.clauses():
        if clause not in allowed:
            raise Refusal(f'The odds take no "{clause}" clause here, only {series(map(quoted, allowed))}.')
    return plan


def in_order(edition: Edition, pieces: list[Piece], role: Role, plan: Plan) -> OrderOfLoss:
    return order_of_loss(by_default(pieces, role, edition.turn_order), plan)
