"""What the run does in the database itself: it starts the games, and at the end it audits them."""

from collections import Counter

from django.core.management import call_command

from adjudicator.editions import edition_named
from adjudicator.exchange import plain
from adjudicator.opening import opening
from adjudicator.verify import verify
from tests.chaos.players import POISON


def found(tables):
    from games.founding import read_seat, start_game

    call_command("migrate", verbosity=0)
    for table in tables:
        edition = edition_named(table.script.edition)
        seats = [read_seat(f"{side}={who}", edition) for side, who in zip(edition.sides, table.players, strict=True)]
        start_game(table.name, opening(edition), table.moderator, seats, seed=table.script.seed)


def is_at_rest():
    from games.models import OutgoingMail, Submission

    return not (Submission.objects.filter(status="pending") or OutgoingMail.objects.exclude(due_at=None))


def audit(tables):
    """What is wrong, how many submissions had each status, and the secret addresses."""
    from games.models import Game, ReplyAddress, Submission

    faults = [
        f"{table.name}: {fault}" for table in tables for fault in _faults(table, Game.objects.get(name=table.name))
    ]
    tokens = list(ReplyAddress.objects.values_list("token", flat=True))
    statuses = Counter(
        f"parked by {'their poison' if POISON in text else 'faults alone'}" if status == "parked" else status
        for status, text in Submission.objects.values_list("status", "text")
    )
    return faults, statuses, tokens


def _faults(table, game):
    from games.record import record_of
    from games.referee import MOST_ATTEMPTS

    stored = list(game.submissions.order_by("id"))
    mailed = [each for each in stored if not each.by_default]  # the referee plays a set-up by itself
    if Counter(each.message_id for each in mailed) != Counter(table.acknowledged):
        yield "the stored submissions are not the acknowledged ones, each once"
    if [each.sequence for each in stored] != list(range(1, len(stored) + 1)):
        yield "the submissions were not each judged once, in order"
    parked = [each for each in stored if each.status == "parked"]
    plays = Counter(game.submissions.filter(play__isnull=False).values_list("pk", flat=True))
    if plays != Counter(each.pk for each in stored if each not in parked):
        yield "the submissions that were not parked were not each played once"
    if [each.text.split() for each in mailed if each not in parked] != [text.split() for _, text in table.script.steps]:
        yield "the plays are not those of the script"
    if any(each.attempts <= MOST_ATTEMPTS for each in parked):
        yield "orders were parked before their attempts were used up"
    if game.mails.filter(recipient=table.moderator, subject="Orders could not be judged").count() != len(parked):
        yield "the moderator was not told once of each parked submission"

    if set(game.mails.values_list("message_id", flat=True)) != set(table.arrived):
        yield "the mails that arrived are not those in the outbox"
    reports = Counter(game.reports.values_list("filename", flat=True))
    for player in table.players:
        if Counter(name for to, names in table.arrived.values() if to == player for name in names) != reports:
            yield f"{player} did not get each report once"

    record = plain(record_of(game))
    if record["position"] != plain(table.script.outcome):
        yield "the position is not the one that the orders lead to"
    if mismatch := verify(record).mismatch:
        yield mismatch
