"""A ruling as text. Commands and reasons are marked as quotes, so that they cannot come back in a reply."""

from collections.abc import Sequence
from textwrap import fill

from adjudicator.moderation.changes import Change
from adjudicator.moderation.commands import Refused, Request
from adjudicator.orders.reader import Script
from adjudicator.report.answer import quote
from games.moderation.weighing import Weighed


def described(commands: Sequence[str], reason: str, told: Sequence[str], changes: Sequence[Change]) -> str:
    board = (f"  {subject}\n    before: {before}\n    after:  {after}" for subject, before, after in changes)
    return paragraphs(
        "\n".join(f"> {command}" for command in commands),
        reason and "THE REASON\n" + fill(reason, 76, initial_indent="> ", subsequent_indent="> "),
        "\n".join(f"- {sentence}" for sentence in told),
        "\n".join(["THE BOARD BEFORE AND AFTER", *board]) if changes else "",
    )


def previewed(weighed: Weighed) -> str:
    return described(weighed.commands, weighed.request.reason, weighed.told, weighed.outcome.changes)


def refusal(refused: Refused, request: Request) -> str:
    errors = "\n".join(["Errors", *quote(refused.faults, Script(lines=request.lines))])
    return paragraphs("This ruling was refused, and nothing has changed.", errors, skipped(request))


def skipped(request: Request) -> str:
    return "\n".join(quote(request.warnings, Script(lines=request.lines)))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
