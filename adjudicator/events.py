"""What happened in a turn. Every report is a view of these, and they are stored for good."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from adjudicator.names import Kind, Power, Role, Space
from adjudicator.units import Stacks

Manner = Literal["move", "raid", "escort", "voyage", "load", "unload", "land", "return", "divert", "ride"]
Outcome = Literal["won", "lost", "retreated", "stalemate", "annihilation", "raided"]


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="event", tag=str.lower):
    rule: str  # the rule that was applied
    phase: str = ""
    line: int | None = None  # of the order that caused it
    audience: tuple[Power, ...] | None = None  # None is everyone


class Bought(Event, frozen=True):
    units: Stacks
    cost: int


class Repaired(Event, frozen=True):
    space: Space
    points: int


class Moved(Event, frozen=True):
    units: Stacks
    path: tuple[Space, ...]
    manner: Manner


class BattleBegan(Event, frozen=True):
    space: Space
    attackers: Stacks
    defenders: Stacks
    raid: bool = False
    bombarding: Stacks = ()
    seaborne: Stacks = ()  # those of the attackers that come ashore
    forts: Stacks = ()  # structures that can fire for the defenders

    @property
    def garrison(self) -> Stacks:
        return *self.defenders, *self.forts


class Shots(Struct, frozen=True, omit_defaults=True):
    """The dice of like units. `need` is None where faces are added up, as in bombing."""

    unit: Kind
    need: int | None
    faces: tuple[int, ...]
    tokens: tuple[str, ...] = ()  # that anyone can see


class Fired(Event, frozen=True):
    space: Space
    round: int  # 0 before the first
    role: Role
    label: str
    shots: tuple[Shots, ...]
    score: int  # hits, or the sum of the faces
    certain: int = 0  # the hits that low luck gave without a die


class Casualties(Event, frozen=True):
    space: Space
    round: int
    role: Role
    lost: Stacks
    damaged: Stacks = ()


class Absorbed(Event, frozen=True):
    """Hits on the attacker were cancelled."""

    space: Space
    hits: int


class Withdrew(Event, frozen=True):
    """Units left a battle: they submerged, or they retreated."""

    space: Space
    round: int
    role: Role
    units: Stacks
    to: Space | None = None


class Bombed(Event, frozen=True):
    space: Space
    points: int
    total: int


class Overruled(Event, frozen=True):
    """The moderator replaced a battle's survivors."""

    space: Space
    restored: Stacks
    lost: Stacks


class BattleEnded(Event, frozen=True):
    space: Space
    outcome: Outcome
    attackers: Stacks
    defenders: Stacks


class ControlChanged(Event, frozen=True):
    space: Space
    old: Power | None
    new: Power | None


class Plundered(Event, frozen=True):
    victim: Power
    ipcs: int
    by: Power


class Crashed(Event, frozen=True):
    """Aircraft had nowhere to land."""

    space: Space
    units: Stacks


class Placed(Event, frozen=True):
    space: Space
    units: Stacks


class Refunded(Event, frozen=True):
    units: Stacks
    ipcs: int


class Paid(Event, frozen=True):
    """IPCs went to the bank."""

    power: Power
    ipcs: int
    space: Space | None = None


class Received(Event, frozen=True):
    """IPCs came from the bank, other than as income."""

    power: Power
    ipcs: int


class Rolled(Event, frozen=True):
    """Dice that no unit fired, as in research."""

    label: str
    faces: tuple[int, ...]


class Developed(Event, frozen=True):
    technology: str


class Mended(Event, frozen=True):
    """Ships were repaired."""

    space: Space
    units: Stacks


class Disbanded(Event, frozen=True):
    """Units left the board without a battle."""

    space: Space
    units: Stacks


class Proclaimed(Event, frozen=True):
    flag: str
    news: str


class Noted(Event, frozen=True):
    """What a rule written as data did. Whatever its news says of money and units is also in figures."""

    news: str
    space: Space | None = None
    ipcs: tuple[tuple[Power, int], ...] = ()  # what each treasury gained, or below zero lost
    gone: Stacks = ()  # from the board, or from their owner
    come: Stacks = ()


class Referred(Event, frozen=True):
    """A power called on a rule that is left to the moderator."""

    power: Power
    name: str
    space: Space | None = None


class Collected(Event, frozen=True):
    ipcs: int
    treasury: int


class Won(Event, frozen=True):
    side: str
    reason: str


AnyEvent = (
    Bought
    | Repaired
    | Moved
    | BattleBegan
    | Fired
    | Casualties
    | Absorbed
    | Withdrew
    | Bombed
    | Overruled
    | BattleEnded
    | ControlChanged
    | Plundered
    | Crashed
    | Placed
    | Refunded
    | Paid
    | Received
    | Rolled
    | Developed
    | Mended
    | Disbanded
    | Proclaimed
    | Noted
    | Referred
    | Collected
    | Won
)


def view(events: Iterable[AnyEvent], viewer: Collection[Power] = ()) -> list[AnyEvent]:
    """The events that someone who plays these powers may see. With none, the public's."""
    return [event for event in events if event.audience is None or set(event.audience) & set(viewer)]
