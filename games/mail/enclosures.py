"""The PDFs and the picture that go with a mail. They are the same for every seat, and are made once."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from games.maps.png import compressed, painted
from games.models import OutgoingMail, Report
from games.reports.pdf import rendered
from games.reports.picture import map_of


class Enclosures(NamedTuple):
    pdfs: list[tuple[str, bytes, str]]
    picture: bytes


class Shelf:
    """Holds the latest, for one round of sending."""

    def __init__(self) -> None:
        self._ids: list[int] = []
        self._latest = Enclosures([], b"")
        self._unstored: list[Report] = []

    def enclosures_of(self, mail: OutgoingMail) -> Enclosures:
        if self._ids and self._ids == list(mail.reports.values_list("id", flat=True)):
            return self._latest
        reports = list(mail.reports.select_related("play__turn"))
        if not reports:
            return Enclosures([], b"")
        self._ids, self._latest = [report.pk for report in reports], self._make(mail, reports)
        return self._latest

    def store(self) -> None:
        """The new PDFs. That can wait until they have been sent, since making one again gives the same bytes."""
        while self._unstored:
            self._unstored.pop().save(update_fields=["pdf"])

    def _make(self, mail: OutgoingMail, reports: list[Report]) -> Enclosures:
        for report in reports:
            report.game = mail.game
            if report.play:
                report.play.turn.game = mail.game
        with ThreadPoolExecutor(1) as aside:
            picture = aside.submit(compressed, painted(map_of(reports[0])))
            pdfs = [(report.filename, self._pdf_of(report), "application/pdf") for report in reports]
        return Enclosures(pdfs, picture.result())

    def _pdf_of(self, report: Report) -> bytes:
        if report.pdf is None:
            report.pdf = rendered(report)
            self._unstored.append(report)
        return bytes(report.pdf)
