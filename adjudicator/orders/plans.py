"""Battle plans and standing orders. A clause that is None has not been given."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from adjudicator.names import Kind, Power, Space
from adjudicator.orders.terms import Terms


class Clause(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Loss(Clause, frozen=True):
    """An entry in an order of loss."""

    unit: Kind
    count: int | None = None  # None is all of them
    came: Literal["seaborne", "overland"] | None = None
    free_hit: bool = False
    tokens: tuple[str, ...] | None = None  # that each must bear; with none, it must be plain


class Trigger(Clause, frozen=True):
    test: Literal["round", "odds", "units", "land units", "defenders"]
    number: float


class Retreat(Clause, frozen=True):
    when: tuple[Trigger, ...]  # any one will do; with none, never
    to: Space | None = None


class Dive(Clause, frozen=True):
    """When submarines submerge or withdraw."""

    count: int | None = None  # None is all of them
    after_round: int = 0
    to: Space | None = None


class Reaction(Clause, frozen=True):
    """A clause that a rule written as data gives the shape of."""

    name: str
    terms: Terms | None  # None is `never`
    text: str  # in the referee's spelling


class Plan(Clause, frozen=True):
    lose: tuple[Loss, ...] | None = None
    keep: int | None = None
    retreat: Retreat | None = None
    submerge: Dive | None = None
    withdraw: Dive | None = None
    intercept: int | None = None
    land: tuple[Space, ...] | None = None
    claim: Power | None = None
    guests: bool | None = None
    ask: Literal["always", "once", "never"] | None = None
    reactions: tuple[Reaction, ...] | None = None
    target: tuple[Loss, ...] | None = None  # the enemy's units, for fire that is aimed

    def clauses(self) -> dict[str, Any]:
        return {name: clause for name, clause in asdict(self).items() if clause is not None}

    def by_name(self) -> dict[str, Any]:
        """As `clauses`, with each reaction under its own name."""
        plain = {name: clause for name, clause in self.clauses().items() if name != "reactions"}
        return plain | {each.name: each for each in self.reactions or ()}

    def reaction(self, name: str) -> Reaction | None:
        return next((each for each in self.reactions or () if each.name == name), None)

    def over(self, general: "Plan") -> "Plan":
        """This plan, with `general` supplying the clauses that it lacks."""
        clauses = self.clauses()
        if self.reactions and general.reactions:
            clauses["reactions"] = (
                *(each for each in general.reactions if not self.reaction(each.name)),
                *self.reactions,
            )
        return replace(general, **clauses)


class Plans(Clause, frozen=True):
    general: Plan = Plan()
    spaces: dict[Space, Plan] = {}

    def at(self, space: Space) -> Plan:
        return self.spaces[space].over(self.general) if space in self.spaces else self.general

    def given(self, space: Space | None) -> Plan:
        """What was written for one space, or for all."""
        return self.spaces.get(space, Plan()) if space else self.general

    def amended(self, space: Space | None, plan: Plan | None) -> "Plans":
        """With `plan` merged in clause by clause. None removes what was there."""
        plan = plan.over(self.given(space)) if plan is not None else Plan()
        if space is None:
            return replace(self, general=plan)
        spaces = self.spaces | {space: plan}
        return replace(self, spaces={name: plan for name, plan in spaces.items() if plan.clauses()})
