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


class Relation(Struct, frozen=True):
    """How two powers stand, where that differs from their printed sides."""

    powers: tuple[Power, Power]
    stance: Stance


class TimedEffect(Struct, frozen=True):
    """One of the edition's named effects, which a power holds up to and including a round."""

    name: str
    power: Power
    last_round: int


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

    @property
    def is_bid(self) -> bool:
        """Whether the turn to play is a bid."""
        return self.power in self.bids

    @property
    def turn_name(self) -> str:
        return f"{self.round}/{self.power}" + ("/bid" if self.is_bid else "")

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
        places = self.edition.board.places
        return sum(place.value for space, place in places.items() if self.controller(space) == power)
