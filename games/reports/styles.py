"""The look of a report. Lengths are in points."""

from typing import NamedTuple

from games.maps.colours import INK, MUTED
from games.maps.lettering import broken
from games.maps.marks import Colour, Text

ACCENT, RULE, SHADE = "#8a2b20", "#c9ced6", "#f0f2f5"


class Style(NamedTuple):
    size: float
    leading: float
    colour: Colour = INK
    bold: bool = False
    before: float = 0  # the room above a paragraph

    def lines(self, text: str, width: float) -> list[str]:
        return broken(text, width, self.size, self.bold)

    def text(self, text: str, x: float = 0, y: float = 0) -> Text:
        """In a line whose top is at y."""
        return Text(text, x, y + self.leading / 2 + self.size / 3, self.size, self.colour, self.bold)


BODY = Style(10.5, 13.5, before=1.5)
LEAD = BODY._replace(bold=True)
NOTE = Style(9, 10.8, before=1.5)
SMALL = Style(8, 13.5, MUTED)
CELL = Style(9.5, 11.5)
TITLE = Style(17, 22, bold=True)
HEADINGS = {
    1: Style(14.5, 19, ACCENT, True, before=14),
    2: Style(12, 16, INK, True, before=10),
    3: Style(9.5, 13, MUTED, True, before=4),
}
