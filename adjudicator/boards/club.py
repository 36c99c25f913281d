"""An edition as a club plays it, from the club's files."""

from collections.abc import Callable
from typing import Self

from adjudicator.boards.findings import Findings
from adjudicator.boards.house_rules import read_house_rules
from adjudicator.boards.reading import read_board
from adjudicator.boards.terms import check_terms
from adjudicator.boards.text import as_text, kind_of
from adjudicator.boards.writing import Tables
from adjudicator.edition import Edition
from adjudicator.errors import Unusable
from adjudicator.files import read_bytes
from adjudicator.limits import MAX_BOARD_BYTES


class File:
    def __init__(self, name: str, raw: bytes) -> None:
        """Raises Unusable if it is too large, or is not text."""
        try:
            self.name, self.text = name, as_text(raw)
        except Unusable as error:
            raise Unusable(f"{name}: {error}") from None

    @classmethod
    def at(cls, path: str) -> Self:
        return cls(path, read_bytes(path, MAX_BOARD_BYTES + 1))

    @property
    def holds_rules(self) -> bool:
        return kind_of(self.text, self.name) == "rules"


def as_played(edition: Edition, board: File | None, house_rules: File | None, warn: Callable[[str], object]) -> Edition:
    """The board comes first, since house rules may name its spaces. Raises Unusable, naming every error."""
    tables, rules = settled_board(edition, board, warn), None
    if house_rules:
        rules = read_house_rules(house_rules.text, edition.customised(tables), findings := Findings())
        findings.settle(house_rules.name, warn)
    played = edition.customised(tables, rules)
    if last := house_rules or board:
        check_terms(played, findings := Findings())
        findings.settle(last.name, warn)
    return played


def settled_board(edition: Edition, board: File | None, warn: Callable[[str], object]) -> Tables | None:
    if not board:
        return None
    tables = read_board(board.text, board.name, edition, findings := Findings())
    findings.settle(board.name, warn)
    return tables
