"""A report's map, for its PDF and as a picture for the mail."""

from collections import deque
from collections.abc import Sequence

from adjudicator.events import AnyEvent
from adjudicator.position import Position
from games import ledger
from games.maps.drawing import Drawing, draw
from games.maps.png import png_of
from games.models import Report
from games.reports.contents import plays_up_to

_latest: deque[tuple[Position, list[AnyEvent], Drawing]] = deque(maxlen=1)


def picture_of(report: Report) -> bytes:
    """A PNG of the map on the report's first page."""
    return png_of(map_of(report))


def map_of(report: Report) -> Drawing:
    if report.ruling:
        return drawn(ledger.public_position(report.ruling.after), [])
    play = report.play
    events = ledger.public_events(plays_up_to(play)) if play and report.kind == Report.Kind.TURN else []
    return drawn(ledger.public_position(play.position if play else report.game.start), events)


def drawn(position: Position, events: Sequence[AnyEvent]) -> Drawing:
    """The picture and the PDF are made one after the other, and share a drawing."""
    for known, its_events, drawing in [*_latest]:
        if (known, its_events) == (position, [*events]):
            return drawing
    _latest.append((position, [*events], drawing := draw(position, events)))
    return drawing
