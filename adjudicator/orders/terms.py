"""What orders and clauses are made of: counts of units, and the blanks of a form."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from adjudicator.limits import MAX_COUNT
from adjudicator.names import Kind, Power, Space

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Pick(Stored, frozen=True):
    """Some units of one kind. `all` is `all but 0`, and a `unit` of None is every kind."""

    unit: Kind | None
    count: Count
    mode: Literal["exactly", "all but", "up to"] = "exactly"
    cargo: "tuple[Pick, ...] | None" = None
    owner: Power | None = None  # of cargo
    damaged: bool | None = None
    tokens: tuple[str, ...] | None = None  # that each must bear; with none, it must be plain

    @property
    def is_open(self) -> bool:
        return self.mode != "exactly"

    def allows(self, tokens: tuple[str, ...]) -> bool:
        return self.tokens is None or ({*self.tokens} <= {*tokens} if self.tokens else not tokens)

    def comes_to(self, available: int) -> int:
        if self.mode == "all but":
            return max(available - self.count, 0)
        return min(available, self.count) if self.mode == "up to" else self.count


Picks = tuple[Pick, ...]


class Terms(Stored, frozen=True):
    """How a player filled in a form. Each field is a blank of that name."""

    units: Picks = ()
    others: Picks = ()
    unit: Kind | None = None
    token: str | None = None
    space: Space | None = None
    origin: Space | None = None
    via: tuple[Space, ...] = ()
    destination: Space | None = None
    spaces: tuple[Space, ...] = ()
    power: Power | None = None
    number: Count | None = None
    technology: str | None = None
    rule: str | None = None  # by its name
    words: tuple[str, ...] = ()  # that were picked where the form gives a choice
