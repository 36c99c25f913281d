"""Orders as the judge reads them. They are stored in game records, and keep none of the player's text."""

from typing import Annotated, Literal

from msgspec import Meta

from adjudicator.names import Power, Space
from adjudicator.orders.plans import Plan, Plans
from adjudicator.orders.terms import Count as Count
from adjudicator.orders.terms import Pick as Pick
from adjudicator.orders.terms import Picks as Picks
from adjudicator.orders.terms import Stored as Stored
from adjudicator.orders.terms import Terms

Ending = Literal["done", "roll"]


class Condition(Stored, frozen=True):
    line: int  # an `otherwise` shares the test of the line above
    test: Literal["captured", "cleared", "friendly", "units"]
    space: Space
    wanted: bool = True
    units: Picks = ()


class Order(Stored, frozen=True, kw_only=True, tag_field="order", tag=str.lower):
    line: int = 0
    section: str | None = None  # the heading that it stands under
    condition: Condition | None = None


class Research(Order, frozen=True):
    dice: Count


class Buy(Order, frozen=True):
    units: Picks
    sum: int | None = None  # the player's own, to be checked


class Repair(Order, frozen=True):
    points: Count
    space: Space


class Journey(Order, frozen=True):
    units: Picks
    origin: Space
    destination: Space
    via: tuple[Space, ...] = ()

    @property
    def route(self) -> tuple[Space, ...]:
        return self.origin, *self.via, self.destination


class Move(Journey, frozen=True):
    pass


class Raid(Journey, frozen=True):
    pass


class Escort(Journey, frozen=True):
    pass


class Load(Journey, frozen=True):
    host: Power | None = None


class Unload(Journey, frozen=True):
    pass


class Bombard(Journey, frozen=True):
    pass


class Land(Order, frozen=True):
    units: Picks
    space: Space


class Rocket(Order, frozen=True):
    origin: Space
    target: Space


class Attack(Order, frozen=True):
    space: Space


class Ignore(Order, frozen=True):
    space: Space


class Declare(Order, frozen=True):
    what: str


class Place(Order, frozen=True):
    units: Picks
    space: Space


class Hold(Order, frozen=True):
    units: Picks


class Special(Order, frozen=True):
    """An order that a rule written as data gives the shape of."""

    name: str
    terms: Terms
    text: str  # in the referee's spelling


class BattlePlan(Order, frozen=True, tag="plan"):
    """The attacker's plan for one space, or for every battle."""

    space: Space | None
    plan: Plan


class Defend(Order, frozen=True):
    """A standing order. It is secret, so it is never part of a Submission."""

    space: Space | None
    plan: Plan | None  # None is `default`


TurnOrder = (
    Research
    | Buy
    | Repair
    | Move
    | Raid
    | Escort
    | Load
    | Unload
    | Bombard
    | Land
    | Rocket
    | Attack
    | Ignore
    | Declare
    | Place
    | Hold
    | BattlePlan
    | Special
)


class GuestBan(Stored, frozen=True):
    """`refuse guests`: the one standing order that is public, and that other powers' moves depend on."""

    host: Power
    zone: Space | None = None


class Command(Stored, frozen=True, kw_only=True, tag_field="command", tag=str.lower):
    """A moderator's. Those that follow are replayed with a turn; the others are in `moderation.commands`."""

    line: int = 0


class Add(Command, frozen=True):
    units: Picks
    power: Power
    space: Space


class Remove(Command, frozen=True):
    units: Picks
    power: Power
    space: Space


class Shift(Command, frozen=True):
    units: Picks
    power: Power
    origin: Space
    destination: Space


class SetControl(Command, frozen=True, tag="control"):
    space: Space
    power: Power | None


class SetTreasury(Command, frozen=True, tag="treasury"):
    power: Power
    ipcs: Annotated[int, Meta(ge=0, le=1_000_000)]


class SetDamage(Command, frozen=True, tag="damage"):
    space: Space
    points: Count


class Grant(Command, frozen=True):
    technology: str
    power: Power


class Revoke(Command, frozen=True):
    technology: str
    power: Power


class SetAdvantage(Command, frozen=True, tag="advantage"):
    advantage: str  # the id of its rule
    power: Power
    held: bool


class SetStance(Command, frozen=True, tag="stance"):
    power: Power
    other: Power
    stance: Literal["war", "peace"]


class SetSide(Command, frozen=True, tag="side"):
    power: Power
    side: str


Political = SetAdvantage | SetStance | SetSide
Edit = Add | Remove | Shift | SetControl | SetTreasury | SetDamage | Grant | Revoke | Political


class Amendment(Stored, frozen=True):
    """The edits of one ruling."""

    edits: tuple[Edit, ...]
    question: tuple[Space, int, str, Power] | None = None  # the id of the one at which the turn had stopped


class Force(Stored, frozen=True):
    power: Power
    units: Picks


class Result(Command, frozen=True):
    space: Space
    survivors: tuple[Force, ...]


class Submission(Stored, frozen=True):
    """Orders that were accepted: one input in the log of a game."""

    orders: tuple[TurnOrder, ...]
    ending: Ending
    guest_bans: tuple[GuestBan, ...] = ()
    phases: Count | None = None  # how many stand, where errors after the dice have cut it short
    waived: tuple[int, ...] = ()  # the lines that the moderator allowed
    results: tuple[Result, ...] = ()  # of its battles, as the moderator replaced them
    amendments: tuple[Amendment, ...] = ()  # made while the turn waited after it
    notices: dict[Power, Plans] = {}  # the clauses of standing orders that a rulebook makes public
