"""A stored game as the engine needs it for a ruling."""

from typing import Any

from accounts.models import User
from adjudicator.exchange import checked
from adjudicator.moderation.docket import Docket
from adjudicator.names import Power
from adjudicator.orders.plans import Plans
from adjudicator.orders.reader import read_script
from games import ledger
from games.commands.reading import read_commands
from games.models import Appeal, Game, Play, Submission
from games.record import record_of


def docket_of(game: Game, before: Submission | None = None) -> Docket:
    """`before` is the moderator's submission, which cannot have meant orders that came after it."""
    refused, vocabulary = last_refused(game, before), game.edition_in_play.vocabulary
    script = read_script(read_commands(refused.text).orders, vocabulary, mailed=refused.mailed) if refused else None
    return Docket(
        record=record_of(game),
        progress=ledger.progress_of(game.turns.latest("number")),
        seed=game.seed,
        standing=ledger.everyones_standing(game),
        frozen=_frozen(game),
        refused=script,
    )


def last_refused(game: Game, before: Submission | None = None) -> Submission | None:
    """The open turn's last orders that had errors, unless others have been played since."""
    prompt = game.open_prompt
    if prompt is None:
        return None
    refused = game.submissions.filter(prompt__turn__name=prompt.turn.name, refused__isnull=False, by_default=False)
    last = (refused.filter(pk__lt=before.pk) if before else refused).order_by("id").last()
    played = Play.ever.filter(turn__game=game, corrected_by=None)
    return None if last and played.filter(submission__gt=last.pk).exists() else last


def refused_lines(game: Game, reader: User | None, before: Submission | None = None) -> list[dict[str, Any]]:
    """A moderator who plays is not shown what another seat meant to do, unless that seat has appealed."""
    refused = last_refused(game, before)
    if refused is None:
        return []
    seated = [seat for seat in game.seats.all() if reader in seat.players]
    has_appealed = refused.seat.appeals.filter(status=Appeal.Status.OPEN).exists()
    return list(refused.refused or ()) if not seated or refused.seat in seated or has_appealed else []


def _frozen(game: Game) -> dict[str, dict[Power, Plans]]:
    """For each turn, the standing orders under which it last fought, or else began."""
    stored: dict[str, object] = {}
    plays = Play.objects.filter(turn__game=game).values_list("turn__name", "standing", "rolls", "question")
    for name, standing, rolls, question in plays:
        if rolls or question or name not in stored:
            stored[name] = standing
    return checked(stored, dict[str, dict[Power, Plans]])
