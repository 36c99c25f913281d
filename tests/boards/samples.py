"""One small board, in each of the three kinds of file."""

import tomllib
from pathlib import Path

from adjudicator.boards.club import File
from adjudicator.boards.findings import Findings
from adjudicator.boards.reading import read_board
from adjudicator.editions import edition_named

FOLDER = Path(__file__).parent
TEXTS = {kind: (FOLDER / f"isles.{kind}").read_text("utf-8") for kind in ("toml", "csv", "xml")}
TEXTS["rules"] = (FOLDER / "house-rules.toml").read_text("utf-8")
ISLES = tomllib.loads(TEXTS["toml"])


def read(content, name="", edition="north-quabbin"):
    findings = Findings()
    raw = content if isinstance(content, bytes) else content.encode()
    return read_board(File(name, raw).text, name, edition_named(edition), findings), findings


def changed(kind, old, new):
    """The sample with one change, and the line that it is on."""
    before, found, after = TEXTS[kind].partition(old)
    assert found
    return before + new + after, before.count("\n") + 1
