"""One rule, as it is written in a file."""

from typing import Literal

from adjudicator.effects import Effect
from adjudicator.marks import Span
from adjudicator.names import Kind, Power, Role
from adjudicator.orders.forms import Form, OtherForm
from adjudicator.rulebook.condition import NO_TESTS, Tests
from adjudicator.rulebook.mechanism import NO_EFFECTS, OWN, Conditional, Effects
from adjudicator.rulebook.selectors import Places, Powers
from adjudicator.units import UnitType


class Token(Conditional, frozen=True, eq=False, kw_only=True):
    """A mark on one unit. Its effects bind that unit, whoever owns it."""

    on: Kind = Kind("infantry")  # the unit that its name alone means, as in "2 marines"
    aliases: tuple[str, ...] = ()
    secret: bool = False  # seen only by the unit's owner until the game ends
    hides: str = ""  # the class of its owner's units that others do not see in its space
    effects: Effects = NO_EFFECTS


class Shaped(Conditional, frozen=True, eq=False, kw_only=True):
    shape: Form
    name: str = ""  # that it is stored by; without one, the words that the shape opens with

    @property
    def stored_as(self) -> str:
        return self.name or self.shape.opening

    @property
    def forms(self) -> tuple[Form, ...]:
        return (self.shape,)


class Offer(Shaped, frozen=True, eq=False, kw_only=True):
    """A special order that the rule's holder may give, while `when` holds."""

    phases: tuple[str, ...]
    also: tuple[OtherForm, ...] = ()  # other shapes that mean the same
    whose: Powers = OWN  # who may give it. The subject of its effects is that power
    timing: Literal["first", "among", "last"] = "first"  # beside the phase's ordinary orders; "among" is for moves
    where: Places | None = None  # for its space, or else its destination
    listed_if: Tests = NO_TESTS  # it is of any use. This only keeps it out of a player's list
    secret: bool = False  # left out of the public record until the game ends
    because: str = ""  # the refusal while its conditions fail, in place of the rule's text
    cost: int = 0
    limit: int | None = None
    per: Span = "game"
    effects: Effects = NO_EFFECTS

    @property
    def forms(self) -> tuple[Form, ...]:
        return (self.shape, *self.also)


class Clause(Shaped, frozen=True, eq=False, kw_only=True):
    """A clause of a battle plan or standing order, which a mechanism reads with `Plan.reaction`."""

    role: Role | Literal["either"] = "defender"
    terrain: Literal["land", "sea", "either"] = "either"  # of the spaces for which it may be given
    public: bool = False  # others' orders may depend on it, so it is in `turn.notices` and in the record


class Rule(Conditional, frozen=True, eq=False, kw_only=True):
    id: str
    name: str
    text: str = ""  # what it does, for players
    group: str = "house"
    lines: str = ""  # of the rulebook

    # Who holds it. With none of these, everyone does.
    power: Power | None = None
    roll: int | None = None  # its place in that power's table of advantages
    optional: bool = False  # held only once it is granted, as a rolled advantage is
    technology: str | None = None
    aliases: tuple[str, ...] = ()  # other names that players give the technology

    needs: tuple[str, ...] = ()  # spaces and regions without which it is switched off
    lacks: tuple[str, ...] = ()  # those that it names, but can do without
    moderator: str = ""  # why it is not enforced

    effects: Effects = NO_EFFECTS
    orders: tuple[Offer, ...] = ()
    clauses: tuple[Clause, ...] = ()
    units: dict[Kind, UnitType] = {}
    tokens: dict[str, Token] = {}
    values: tuple[Effect, ...] = ()  # in the form of the printed editions' options
    parts: tuple[str, ...] = ()  # of the edition's procedure: the phases and functions that are this rule

    @property
    def is_held(self) -> bool:
        """Whether a position lists its holders."""
        return bool(self.roll or self.optional or self.technology)

    @property
    def is_advantage(self) -> bool:
        """Whether a report names it when it changes something."""
        return self.is_held or self.group in ("advantage", "operation", "house")
