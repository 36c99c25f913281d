"""What a report is made of. The command line sets these as text, and the service as a PDF."""

from dataclasses import dataclass

from adjudicator.events import Shots


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True)
class Paragraph:
    text: str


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


@dataclass(frozen=True)
class Volley:
    """One roll, die by die."""

    caption: str
    label: str
    groups: list[tuple[str, Shots]]


Block = Heading | Paragraph | Bullets | Code | Table | Volley
