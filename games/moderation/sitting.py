"""What a moderator's submission comes to. Like `games.hearing`, this reads the game and changes nothing."""

from django.template.loader import render_to_string

from adjudicator.errors import Remark
from adjudicator.moderation.commands import Refused, Request, Skip
from games.commands import queries
from games.commands.reading import read_commands
from games.finding import Finding
from games.models import Prompt, Submission
from games.moderation import consent, enacting, wording
from games.moderation.reading import request_in
from games.moderation.weighing import Weighed, weigh

Status = Submission.Status

_NOT_FOR_ORDERS = "This address is the moderator's. For a seat's orders, reply to a mail that was sent to that seat."
_QUERIES = {"status": queries.status, "board": queries.board}


def hear(submission: Submission, prompt: Prompt | None) -> Finding:
    """`prompt` is the one that is open now, if the game is not over."""
    if submission.doubt:
        return Finding(Status.REJECTED, f"{submission.doubt} Nothing has changed.")
    request, source = request_in(submission)
    if not request.commands and (finding := _without_commands(submission, request)):
        return finding
    if _is_overtaken(submission, source, request, prompt):
        now = f"and now waits for {prompt}" if prompt else "and is over"
        news = f"The game has moved on since you wrote this, {now}. Nothing has changed."
        return Finding(Status.MISDIRECTED, f"{news} If you still mean it, send the commands again.")
    try:
        weighed = weigh(submission.game, submission.author, request, source)
        if not request.apply:
            return Finding(Status.DRAFT, _preview(submission, weighed))
        if weighed.awaited and not request.reason:
            raise Refused(Remark(None, 'A ruling needs its reason. Add a line that starts with "reason:".'))
        if weighed.awaited:
            answer, deed = consent.propose(submission, weighed)
        else:
            answer, deed = enacting.prepare(submission.game, submission, weighed)
    except Refused as refused:
        astray = _NOT_FOR_ORDERS if submission.mailed and not request.commands else ""
        return Finding(Status.REJECTED, wording.paragraphs(wording.refusal(refused, request), astray))
    return Finding(Status.COMMAND, wording.paragraphs(answer, wording.skipped(request)), deeds=(deed,))


def _without_commands(submission: Submission, request: Request) -> Finding | None:
    asked = read_commands(submission.text).commands
    if answers := [_QUERIES[each.verb](submission.seat, each) for each in asked if each.verb in _QUERIES]:
        return Finding(Status.COMMAND, wording.paragraphs(*answers))
    manual = render_to_string("desk/help.txt", using="mail").strip()
    if any(each.verb == "help" for each in asked):
        return Finding(Status.COMMAND, manual)
    if request.faults:
        return None
    news = f"No moderator's command was found, so nothing has changed. {_NOT_FOR_ORDERS}"
    return Finding(Status.EMPTY, wording.paragraphs(news, manual))


def _is_overtaken(submission: Submission, source: Submission, request: Request, prompt: Prompt | None) -> bool:
    """What was previewed on one board is not applied to another, and nobody is skipped in a late player's stead."""
    if submission.prompt_id and (prompt is None or prompt.pk != submission.prompt_id):
        return True
    if source != submission:
        since = submission.game.submissions.filter(pk__gt=source.pk)
        return since.filter(play__isnull=False).exists() or since.filter(ruling__isnull=False).exists()
    return bool(request.all(Skip) and prompt and prompt.opened_at > submission.received_at)


def _preview(submission: Submission, weighed: Weighed) -> str:
    needs_reason = not weighed.request.reason and weighed.outcome.unsigned is not None
    lines = 'a line that starts with "reason:", and then the line "apply"' if needs_reason else 'the line "apply"'
    return wording.paragraphs(
        "This is a preview, and nothing has changed.",
        wording.previewed(weighed),
        wording.skipped(weighed.request),
        f"It needs {consent.sides_in_words(weighed.awaited)} to agree." if weighed.awaited else "",
        f"To go ahead, {'reply to this mail' if submission.mailed else 'send it again'} with {lines}.",
    )
