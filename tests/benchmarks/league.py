"""What the load benchmark does inside the site: a database full of games, and a worker that judges nothing."""

import django
from django.apps import apps
from django.conf import settings
from django.core.mail import EmailMessage
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import F

from adjudicator.editions import edition_named
from adjudicator.opening import opening

EDITION, PLAYERS = "1942", {"Allies": "ann@example.org", "Axis": "bob@example.org"}
YOUNG, OLD = 3, 30  # rounds
STRIDE = 10_000  # between the ids of a row and its next copy


def found(old, games):
    """Two games in which everyone has passed until those rounds, so that the same orders suit both, and their copies.

    Gives the address to which each game's next orders go.
    """
    from games import doorbell, referee
    from games.founding import read_seat, start_game
    from games.models import OutgoingMail

    call_command("migrate", verbosity=0)
    doorbell.ring, edition = lambda *_: None, edition_named(EDITION)
    for name, rounds in (("young", YOUNG), ("old", OLD)):
        seats = [read_seat(f"{side}={player}", edition) for side, player in PLAYERS.items()]
        game = start_game(name, opening(edition), "mod@example.org", seats)
        while (prompt := game.open_prompt).turn.round < rounds:
            referee.submit(prompt.seat, prompt, "done", key=str(prompt.pk))
            referee.advance(game.pk)
    OutgoingMail.objects.update(due_at=None)
    multiply("old", 1, old)
    multiply("young", old + 1, games - 2)
    return _addresses()


def multiply(name, first, last):
    """Copy a game with all its rows, once for each of these numbers. Each copy has dice of its own."""
    models = list(apps.get_app_config("games").get_models(include_auto_created=True))
    with transaction.atomic(), connection.cursor() as cursor:
        for model in models:
            if path := _path_to_game(model):
                ids = list(model._base_manager.filter(**{path: name}).values_list("pk", flat=True))
                columns = ", ".join(f'"{field.column}"' for field in model._meta.fields)
                values = ", ".join(_copied(field, models) for field in model._meta.fields)
                table = model._meta.db_table
                copies = f"SELECT {values} FROM generate_series(%s, %s) n, {table} WHERE id = ANY(%s) ORDER BY n, id"
                cursor.execute(f"INSERT INTO {table} ({columns}) {copies}", [first, last, ids])
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    connection.cursor().execute("ANALYZE")


def _path_to_game(model):
    if model._meta.label == "games.Game":
        return "name"
    for field in model._meta.fields:
        if field.is_relation and not field.null and (path := _path_to_game(field.related_model)):
            return f"{field.name}__{path}"
    return None


def _copied(field, models):
    column = f'"{field.column}"'
    if field.primary_key or field.related_model in models:
        return f"{column} + n::int * {STRIDE}"
    if field.name == "name" and field.unique:
        return f"{column} || n"
    if field.name == "message_id" and field.unique:
        return f"replace({column}, '@', '.' || n || '@')"
    return f"md5({column} || n)" if field.unique or field.name == "seed" else column


def _addresses():
    from games.models import ReplyAddress

    waiting = ReplyAddress.objects.filter(prompt__closed_at=None, prompt__seat=F("seat")).select_related("seat__game")
    return {each.seat.game.name: each.address for each in waiting}


def judge_nothing():
    """The baseline: the task marks a submission as done, and sends both seats a PDF that is already made."""
    django.setup()
    from games import referee
    from games.models import Report, Submission
    from games.reports.pdf import pdf_of

    pdf = ("report.pdf", pdf_of(Report.objects.filter(kind="turn").earliest("id")), "application/pdf")

    def advance(game_id):
        if Submission.objects.filter(game=game_id, status="pending").update(status="empty"):
            for player in PLAYERS.values():
                EmailMessage("A report", "Here it is.", settings.REFEREE_ADDRESS, [player], attachments=[pdf]).send()

    referee.advance = advance
