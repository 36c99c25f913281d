"""Turn reports, each beside a bare ReportLab document with as many pages and map points."""

import os
from io import BytesIO
from statistics import mean

import django
from django.db import transaction
from django.test import utils
from pypdf import PdfReader
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from adjudicator.editions import FOLDERS, edition_named
from games.maps.ground import ground_of
from games.maps.lettering import font
from tests.benchmarks.timing import Result, best_times

rl_config.useA85 = 0  # our reports have no ASCII85 either, and it would slow the baseline

ROUNDS = 3
LINE = "3 infantry, 1 artillery and 2 tanks from Russia to West Russia, where they won with 4 units left."


def bare(pages, rings):
    """The outlines once, with no tag or arrow, and pages of plain lines in an embedded font."""
    canvas = Canvas(BytesIO(), invariant=True)
    for first, *rest in rings:
        path = canvas.beginPath()
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        canvas.drawPath(path, fill=1)
    for _ in range(pages - 1):
        canvas.showPage()
        canvas.setFont(font(False).fontName, 10)
        for line in range(45):
            canvas.drawString(46, 790 - 16 * line, LINE)
    canvas.save()


def measure(edition):
    """Each report is made once, as in the service. The first round's only warm the worker up."""
    from games.reports.pdf import pdf_of, picture_of
    from tests.service.campaign import Campaign

    ground = ground_of(edition, 1.0)
    rings = [ring for outline in ground.outlines.values() for ring in outline.lines]
    turns = sum(nation.side in edition.sides for nation in edition.powers.values())  # in a round
    game = Campaign(edition.name, ROUNDS * turns, f"bench-{edition.name}").game
    samples = []
    for report in game.reports.filter(kind="turn", play__ends_turn=True):
        ours, picture = best_times([lambda it=report: pdf_of(it), lambda it=report: picture_of(it)], runs=1)
        pages = len(PdfReader(BytesIO(report.pdf)).pages)
        [theirs] = best_times([lambda pages=pages: bare(pages, rings)], runs=1)
        samples.append((ours, picture, theirs, len(report.pdf) / 1000))
    ours, picture, theirs, sizes = zip(*samples[turns:], strict=True)
    yield Result(f"a {edition.name} turn report, to a bare document", mean(ours), mean(theirs), 3)
    yield Result(f"the mail's {edition.name} picture, to a bare document", mean(picture), mean(theirs), 4)
    yield Result(f"the largest {edition.name} turn report, to 300 kB", max(sizes), 300, 1, "kB")


def run():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    utils.setup_test_environment()
    databases = utils.setup_databases(verbosity=0, interactive=False)
    try:
        with transaction.atomic():
            for name in FOLDERS:
                yield from measure(edition_named(name))
            transaction.set_rollback(True)  # so that no worker is rung for
    finally:
        utils.teardown_databases(databases, verbosity=0)
        utils.teardown_test_environment()
