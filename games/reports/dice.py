"""A row of dice, drawn as dice."""

from collections.abc import Sequence

from reportlab.lib.colors import white
from reportlab.platypus import Flowable

from games.reports.styles import INK, MUTED, REGULAR

SIZE, STEP = 11.0, 13.5
CAPTION_WIDTH = 105.0
_CORNERS, _SIDES, _MIDDLE = [(0, 2), (2, 0), (0, 0), (2, 2)], [(0, 1), (2, 1)], [(1, 1)]
_PIPS = {
    1: _MIDDLE,
    2: _CORNERS[:2],
    3: _CORNERS[:2] + _MIDDLE,
    4: _CORNERS,
    5: _CORNERS + _MIDDLE,
    6: _CORNERS + _SIDES,
}


class DiceRow(Flowable):
    """Hits are dark. The faces are also there as text, for searching, copying and screen readers."""

    def __init__(self, caption: str, faces: Sequence[int], need: int | None) -> None:
        super().__init__()
        self.caption, self.faces, self.need = caption, faces, need

    @staticmethod
    def fit(width: float) -> int:
        return int((width - CAPTION_WIDTH) // STEP)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        return aW, STEP

    def draw(self) -> None:
        canvas = self.canv
        canvas.setFont(REGULAR, 8)
        canvas.setFillColor(MUTED)
        canvas.drawString(10, 3.5, self.caption)
        unseen = canvas.beginText(CAPTION_WIDTH + 2, 3.5)
        unseen.setTextRenderMode(3)
        unseen.setCharSpace(2.9)
        unseen.textOut(" ".join(map(str, self.faces)))
        canvas.saveState()
        canvas.drawText(unseen)
        canvas.restoreState()
        canvas.translate(CAPTION_WIDTH, 1)
        for face in self.faces:
            canvas.doForm(self._die(face, hit=self.need is not None and face <= self.need))
            canvas.translate(STEP, 0)

    def _die(self, face: int, *, hit: bool) -> str:
        """Each face is drawn once in a document, however many dice show it."""
        canvas, name = self.canv, f"{'hit' if hit else 'miss'}{face}"
        if not canvas.hasForm(name):
            canvas.beginForm(name, -1, -1, SIZE + 1, SIZE + 1)
            canvas.setStrokeColor(INK if hit else MUTED)
            canvas.setLineWidth(0.5)
            canvas.setFillColor(INK if hit else white)
            canvas.roundRect(0, 0, SIZE, SIZE, 2, fill=1)
            canvas.setFillColor(white if hit else INK)
            for x, y in _PIPS.get(face, ()):
                canvas.circle(SIZE * (0.26 + 0.24 * x), SIZE * (0.26 + 0.24 * y), 1, stroke=0, fill=1)
            if face not in _PIPS:
                canvas.setFont(REGULAR, 7)
                canvas.drawCentredString(SIZE / 2, 3, str(face))
            canvas.endForm()
        return name
