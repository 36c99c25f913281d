"""A moderator's stored text as commands."""

from dataclasses import replace

from adjudicator.moderation.commands import Request
from adjudicator.moderation.reader import read_request
from games.models import Submission


def request_in(submission: Submission) -> tuple[Request, Submission]:
    """With the submission that holds its commands. A bare `apply`, in reply to a preview, means that preview."""
    request = read_request(submission.text, submission.game.edition_in_play, mailed=submission.mailed)
    previewed = submission.follows
    is_bare = request.apply and not (request.commands or request.faults)
    if not (is_bare and previewed and previewed.status in (Submission.Status.DRAFT, Submission.Status.REJECTED)):
        return request, submission
    earlier, source = request_in(previewed)
    return replace(earlier, reason=request.reason or earlier.reason, apply=True), source
