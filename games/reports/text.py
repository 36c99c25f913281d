"""A report as text to paste into a forum."""

from adjudicator.report.document import Heading
from adjudicator.report.text import as_text
from games.models import Report
from games.reports.contents import contents


def forum_text(report: Report) -> str:
    """All that the PDF says. Its tables line up in a fixed-width font, and a star marks each die that hit."""
    title, blocks = contents(report)
    return as_text([Heading(f"{report.game.name}: {title}"), *blocks])
