"""The state of a game at one moment."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from adjudicator.edition import Edition, Options
from adjudicator.marks import Mark
from adjudicator.names import Kind, Power, Space
from adjudicator.units import Stacks

Stance = Literal["war", "peace", "alliance"]
SETUP = "setup"  # the stage that the referee plays by itself


class Relation(Struct, frozen=True):
    """How two powers stand, where that differs from their printed sides."""

    powers: tuple[Power, Power]
    stance: Stance


class TimedEffect(Struct, frozen=True):
    """One of the edition's named effects, which a power holds up to and including a round."""

    name: str
    power: Power
    last_round: int


def name_for(round: int, power: Power, stage: str | None) -> str:
    """What a turn's key is made from."""
    return f"0/{SETUP}" if stage == SETUP else f"{round}/{power}" + (f"/{stage}" if stage else "")


def stage_in(turn_name: str) -> str | None:
    """The reverse, for a name that may end in the number of its attempt."""
    round, first, *rest = turn_name.split("/")
    return first if round == "0" else next((part for part in rest if not part.isdigit()), None)


class Call(Struct, frozen=True, forbid_unknown_fields=True):
    """A turn before play, of one of the edition's stages."""

    power: Power
    stage: str


class Position(Struct, frozen=True, kw_only=True):
    edition: Edition
    options: Options
    round: int
    power: Power
    treasury: Mapping[Power, int]
    control: Mapping[Space, Power | None]  # only what differs from the printed board
    units: Mapping[Space, Stacks]  # structures too; no space is listed empty
    held: Mapping[Power, Mapping[Kind, int]] = {}  # bought and not yet placed
    technologies: Mapping[Power, tuple[str, ...]] = {}
    flags: tuple[str, ...] = ()
    mobilized: tuple[str, ...] = ()
    relations: tuple[Relation, ...] = ()
    links: tuple[tuple[Space, Space], ...] = ()
    timed_effects: tuple[TimedEffect, ...] = ()
    bids: Mapping[Power, int] = {}  # IPCs still to be turned into units, before the first round
    winner: str | None = None
    advantages: Mapping[Power, tuple[str, ...]] = {}  # the ids of the optional rules that each holds
    sides: Mapping[Power, str] = {}  # only what differs from the edition's table
    marks: tuple[Mark, ...] = ()
    agenda: tuple[Call, ...] = ()  # the turns that come before the first round's own, and after any bids

    @property
    def is_bid(self) -> bool:
        """Whether the turn to play is a bid."""
        return self.power in self.bids

    @property
    def stage(self) -> str | None:
        """Of the turn to play, unless it is an ordinary one."""
        return "bid" if self.is_bid else self.agenda[0].stage if self.agenda else None

    @property
    def turn_name(self) -> str:
        return name_for(self.round, self.power, self.stage)

    def side(self, power: Power) -> str:
        return self.sides.get(power) or self.edition.powers[power].side

    def controller(self, space: Space) -> Power | None:
        return self.control.get(space, self.edition.board[space].owner)

    def controllers(self) -> dict[Space, Power | None]:
        return {space: self.control.get(space, place.owner) for space, place in self.edition.board.places.items()}

    def knowing(self, technologies: Iterable[str]) -> Self:
        """With these among the technologies of the power to play."""
        known = tuple(dict.fromkeys((*self.technologies.get(self.power, ()), *technologies)))
        return replace(self, technologies={**self.technologies, self.power: known}) if known else self

    def production(self, power: Power) -> int:
        places, holder = self.edition.board.places, self.control.get
        return sum(place.value for space, place in places.items() if holder(space, place.owner) == power)
