"""What an edition is: tables read from its folder, and the rules that it picks."""

import hashlib
import tomllib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import msgspec

from adjudicator import league
from adjudicator.board import Board, Layout
from adjudicator.effects import Effect, Point
from adjudicator.errors import Unusable
from adjudicator.names import NEUTRAL, Kind, Power, Space
from adjudicator.orders.names import Vocabulary
from adjudicator.units import UnitType
from adjudicator.wording import quoted, series

if TYPE_CHECKING:
    from adjudicator.battle.battle import Battle, Side
    from adjudicator.battle.chances import LandOdds, Odds
    from adjudicator.battle.fire import Battery
    from adjudicator.battle.odds.arena import Arena
    from adjudicator.factories import Mobilisation
    from adjudicator.market import Market
    from adjudicator.movement.paths import Passage
    from adjudicator.orders.types import Special
    from adjudicator.phases.phase import Phase
    from adjudicator.pieces import Piece
    from adjudicator.position import Position
    from adjudicator.rulebook.book import Rulebook
    from adjudicator.rulebook.rule import Token
    from adjudicator.rulebook.scene import Scene
    from adjudicator.turn import Turn

Step = Callable[["Battle"], None]
Options = dict[str, str | bool]


class Nation(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    side: str
    aliases: tuple[str, ...] = ()


class _Tables(Layout, frozen=True, kw_only=True):
    name: str
    title: str
    powers: dict[Power, Nation]
    units: dict[Kind, dict[str, Any]] = {}
    always: tuple[Effect, ...] = ()
    options: dict[str, dict[str, tuple[Effect, ...]]] = {}
    effects: dict[str, tuple[Effect, ...]] = {}


def starting_cash(start: "Position") -> "Position":
    return msgspec.structs.replace(start, treasury={power: start.production(power) for power in start.edition.powers})


@dataclass(frozen=True)
class Procedure:
    """The rules that an edition picks, each in the order in which they apply."""

    phases: tuple["Phase", ...]
    passage: "Passage"
    mobilisation: "Mobilisation"
    steps: Mapping[Point, tuple[Step, ...]]
    clauses: frozenset[str]  # the fields of a Plan that mean something here
    standings: Callable[["Position"], list[str]]  # how near each side is to winning, in words
    optional_steps: tuple[Step, ...] = ()  # those that an effect may add, by name
    land_odds: "LandOdds | None" = None  # where a land battle is not fought to the end
    ordinary_odds: Callable[["Arena"], "Odds | None"] | None = None  # under a rulebook, for what need not be sampled
    capture: Callable[["Turn", Space, Power], None] | None = None  # where it is not the usual one
    opening: tuple[Callable[["Position"], "Position"], ...] = (starting_cash,)  # what it adds to the set-up
    # The phases of each kind of turn on an agenda. None is those of an ordinary turn.
    stages: Mapping[str, tuple["Phase", ...] | None] = field(default_factory=dict)
    sealed_stages: frozenset[str] = frozenset()  # whose orders are secret
    order_of_play: Callable[["Turn"], Sequence[Power]] | None = None  # where it is not that of the powers
    missions: Mapping[str, Callable[["Scene"], None]] = field(default_factory=dict)  # for special orders, by name
    land_battle: Step | None = None  # that fights it, where it is not fought to the end
    position_checks: tuple[Callable[["Position"], None], ...] = ()  # of its own marks. They raise Unusable
    honours_every_mechanism: bool = False  # of rules as data, and not only those that are woven into any procedure
    cannot_honour: frozenset[str] = frozenset()  # of the latter
    # Set by a rulebook
    market: "type[Market] | None" = None
    outfit: Callable[["Turn", Iterable["Piece"]], None] | None = None
    set_out: Callable[["Turn"], None] | None = None  # outfits every piece, as a turn begins
    special: Callable[["Turn", "Special"], None] | None = None
    batteries: Callable[["Battle", "Side", Sequence["Piece"]], list["Battery"]] | None = None  # of those that fire
    bomb_damage: Callable[["Turn", "Piece", Sequence[int]], int] | None = None  # what one bomber's dice come to
    plunder: Callable[["Turn", Space, Power, Power], None] | None = None  # of a capital, by its captor from its owner

    @property
    def phase_names(self) -> list[str]:
        return [phase.name for phases in (self.phases, *self.stages.values()) for phase in phases or ()]


@dataclass(frozen=True, eq=False)
class Edition:
    name: str
    title: str
    powers: Mapping[Power, Nation]  # in turn order
    units: Mapping[Kind, UnitType]
    board: Board
    options: Mapping[str, Mapping[str, tuple[Effect, ...]]]  # each option's default comes first
    effects: Mapping[str, tuple[Effect, ...]]  # technologies and the like, which a power may hold
    always: tuple[Effect, ...]
    procedure: Procedure
    data_hash: str
    rulebook: "Rulebook | None" = None  # its rules that are written as data
    plain: "Edition | None" = None  # as it is without them
    custom: Mapping[str, Any] = field(default_factory=dict)  # a club's `board` and `house_rules`, as JSON
    countries: Mapping[str, Collection[str]] = field(default_factory=dict)  # that are neither a power nor a region

    @classmethod
    def load(cls, folder: Path, procedure: Procedure, countries: Mapping[str, Collection[str]] | None = None) -> Self:
        rules, board = ((folder / name).read_text("utf-8") for name in ("edition.toml", "board.toml"))
        tables = msgspec.convert(tomllib.loads(rules) | tomllib.loads(board), _Tables)
        return cls(
            name=tables.name,
            title=tables.title,
            powers=tables.powers,
            units={kind: msgspec.convert(row | {"name": kind}, UnitType) for kind, row in tables.units.items()},
            board=tables.board(),
            options=tables.options,
            effects=tables.effects,
            always=tables.always,
            procedure=procedure,
            data_hash=hashlib.sha256((rules + board).encode()).hexdigest(),
            countries=countries or {},
        )

    def customised(
        self, board: Mapping[str, Any] | None = None, house_rules: Mapping[str, Any] | None = None
    ) -> "Edition":
        """With a club's own board or house rules. Raises Unusable."""
        if not board and not house_rules:
            return self
        from adjudicator.rulebook.binding import customised  # which the printed games never load

        return customised(self, board, house_rules)

    @property
    def tokens(self) -> Mapping[str, "Token"]:
        return self.rulebook.tokens if self.rulebook else {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(
            spaces={space: place.aliases for space, place in self.board.places.items()},
            powers={power: nation.aliases for power, nation in self.powers.items()},
            units=self.units.values(),
            rulebook=self.rulebook,
            countries=dict(self._lands()),
        )

    def _lands(self) -> Iterator[tuple[str, Collection[Space]]]:
        """Each word that stands for several spaces."""
        places = self.board.places
        for power, nation in self.powers.items():
            land = [space for space, place in places.items() if place.owner == power]
            yield from ((name, land) for name in (power, *nation.aliases))
        for name, spaces in (*self.board.regions.items(), *self.countries.items()):
            yield name, [Space(space) for space in spaces if space in places]

    @cached_property
    def turn_order(self) -> Mapping[Power, int]:
        return {power: place for place, power in enumerate(self.powers)}

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(nation.side for nation in self.powers.values() if nation.side != NEUTRAL))

    @cached_property
    def all_options(self) -> Mapping[str, Mapping[str, tuple[Effect, ...]]]:
        """Its own, and then the leagues'."""
        return {**self.options, **league.OPTIONS}

    def choose_options(self, chosen: Mapping[str, str | bool]) -> Options:
        """Every option with its value: as chosen, or else the default. A league's is listed only if it is on."""
        for name in chosen:
            if name not in self.all_options:
                known = series(self.all_options)
                raise Unusable(f"{self.title} has no option {quoted(name)}. Its options are {known}.")
        options: Options = {}
        for name, choices in self.all_options.items():
            choice = str(chosen.get(name, next(iter(choices)))).strip().lower()
            if choice not in choices:
                raise Unusable(f"The option {name} is {series(choices, 'or')}, not {quoted(choice)}.")
            options[name] = choice == "true" if choice in ("true", "false") else choice
        return {name: choice for name, choice in options.items() if choice or name in self.options}
