"""The game that a ruling is made on, and what comes of the ruling."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from adjudicator.events import AnyEvent
from adjudicator.moderation.changes import Change, changes
from adjudicator.names import Power
from adjudicator.orders.plans import Plans
from adjudicator.orders.reader import Script
from adjudicator.orders.types import Amendment
from adjudicator.position import Position
from adjudicator.progress import Progress, Ruling
from adjudicator.record import Record, RecordedRuling

Standing = Mapping[Power, Plans]


@dataclass(frozen=True, kw_only=True)
class Docket:
    record: Record  # the public one, as it stands
    progress: Progress  # of the record's last turn, with its plans and unplayed moves
    seed: str
    standing: Standing = field(default_factory=dict)  # everyone's standing orders now
    frozen: Mapping[str, Standing] = field(default_factory=dict)  # by turn name: as its combat orders were accepted
    refused: Script | None = None  # the open turn's last submission that had errors; needed for `allow`


@dataclass(frozen=True)
class Judged:
    """A turn as a ruling leaves it."""

    name: str  # what its key is made from
    amendments: tuple[Amendment, ...]  # the edits that led from the turn before to `progress.start`
    progress: Progress
    events: tuple[AnyEvent, ...] = ()  # of the whole turn so far
    is_over: bool = False


@dataclass(frozen=True, kw_only=True)
class Outcome:
    kept: int  # how many of the record's turns stand as they are
    turns: tuple[Judged, ...]  # in place of the rest
    played: Ruling | None  # of the open turn, after all that. In a preview it is at most a draft
    before: Position
    after: Position
    told: tuple[str, ...]  # what became of the turns, in sentences
    changes_board: bool  # or may change it
    changes_dice: bool  # some turn is, or may be, played again with new ones
    changes_result: bool  # of dice that were rolled, or may
    unsigned: RecordedRuling | None  # None for real dice alone, which are no ruling

    @property
    def changes(self) -> list[Change]:
        """The board before and after, wherever they differ."""
        return changes(self.before, self.after)

    def entry(self, author: str, time: str) -> RecordedRuling | None:
        """For the record. `time` is in ISO 8601."""
        return self.unsigned and replace(self.unsigned, author=author, time=time)
