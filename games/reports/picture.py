"""A report's map as a picture for the mail."""

from functools import lru_cache

import msgspec

from adjudicator.events import AnyEvent
from adjudicator.exchange import read_position
from games import ledger
from games.maps.drawing import draw
from games.maps.png import png_of
from games.models import Report
from games.reports.contents import plays_up_to


def picture_of(report: Report) -> bytes:
    """A PNG of the map on the report's first page."""
    if report.ruling:
        return _picture(msgspec.json.encode(report.ruling.after), ())
    play = report.play
    events = ledger.public_events(plays_up_to(play)) if play and report.kind == Report.Kind.TURN else []
    return _picture(msgspec.json.encode(play.position if play else report.game.start), tuple(events))


@lru_cache(maxsize=4)  # every seat's mail shows the same one
def _picture(position: bytes, events: tuple[AnyEvent, ...]) -> bytes:
    return png_of(draw(read_position(msgspec.json.decode(position)), events))
