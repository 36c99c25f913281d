"""What a report is made of. The command line sets these as text, and the service as a PDF."""

from dataclasses import dataclass

from adjudicator.events import AnyEvent, Shots
from adjudicator.names import Power
from adjudicator.position import Position


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""  # the start of the text, if that should stand out

    @classmethod
    def led(cls, lead: str, rest: str) -> "Paragraph":
        return cls(f"{lead} {rest}", lead)

    @property
    def rest(self) -> str:
        return self.text.removeprefix(self.lead)


@dataclass(frozen=True)
class Bullets:
    items: list[str]


@dataclass(frozen=True)
class Code:
    lines: list[str]


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: list[tuple[str | int, ...]]
    shares: tuple[float, ...] = ()  # of a page's width, for tables that should line up with one another

    @property
    def figures(self) -> list[bool]:
        """For each column, whether it holds only numbers."""
        columns = ([row[index] for row in self.rows] for index in range(len(self.header)))
        return [not "".join(map(str, cells)).strip("0123456789+-.%") for cells in columns]

    @property
    def header_cells(self) -> list[tuple[str, bool]]:
        """Each with whether it heads figures."""
        return list(zip(self.header, self.figures, strict=True))

    @property
    def row_cells(self) -> list[list[tuple[str | int, bool]]]:
        figures = self.figures
        return [list(zip(row, figures, strict=True)) for row in self.rows]


@dataclass(frozen=True)
class Volley:
    """One roll, die by die."""

    caption: str
    label: str
    groups: list[tuple[str, Shots]]


@dataclass(frozen=True)
class Chart:
    """A figure for each power at each of several moments."""

    title: str
    moments: list[str]
    series: dict[Power, list[int]]


@dataclass(frozen=True)
class Map:
    """A position with the events that led to it, and a few lines that go with the picture."""

    position: Position
    events: list[AnyEvent]
    outlook: str  # what the game waits for
    notes: list[str]


Block = Heading | Paragraph | Bullets | Code | Table | Volley | Chart | Map
