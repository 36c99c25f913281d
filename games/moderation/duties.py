"""Commands for the clock and for appeals. Each gives what it does, in public words, and the deed, or raises Refusal."""

from collections.abc import Callable
from datetime import timedelta

from adjudicator.errors import Refusal
from adjudicator.moderation.commands import Dismiss, Extend, Pause, Resume, Skip, Uphold
from adjudicator.wording import counted, series
from games import clock, timing
from games.models import Appeal, Game, Prompt, Submission

Duty = tuple[str, Callable[[Submission], None]]  # the deed takes the moderator's submission


def pause(game: Game, command: Pause) -> Duty:
    _awaited(game)
    if game.is_paused:
        raise Refusal("The game is already paused.")
    return "The clock is paused. Orders are still taken.", lambda _: timing.pause(game)


def resume(game: Game, command: Resume) -> Duty:
    if not game.is_paused:
        appeals = series([str(appeal) for appeal in game.appeals.filter(status=Appeal.Status.OPEN)])
        why = f' Its clock stands for {appeals}: answer with "uphold" or "dismiss".' if appeals else ""
        raise Refusal(f"The game is not paused.{why}")
    return "The pause is over.", lambda _: timing.resume(game)


def extend(game: Game, command: Extend) -> Duty:
    if _awaited(game).deadline is None:
        raise Refusal("There is no deadline to extend.")
    told = f"The deadline is extended by {counted(command.hours, 'hour')}."
    return told, lambda _: timing.extend(game, timedelta(hours=command.hours))


def skip(game: Game, command: Skip) -> Duty:
    prompt = _awaited(game)
    if prompt.kind == Prompt.Kind.DICE:
        raise Refusal("The game waits for your dice, not for a player.", "dice 1 4 6")
    what = "gives the default answer" if prompt.kind == Prompt.Kind.QUESTION else "plays no orders"
    # Edits in the same ruling put a new prompt in the place of this one.
    return f"The referee {what} for {prompt.seat} in {prompt.turn}.", lambda _: clock.play_default(_awaited(game))


def answer_appeal(game: Game, command: Uphold | Dismiss) -> Duty:
    appeal = game.appeals.filter(number=command.appeal).first()
    if appeal is None:
        raise Refusal(f"There is no appeal {command.appeal}.")
    if appeal.status != Appeal.Status.OPEN:
        raise Refusal(f"Appeal {appeal.number} has already been {appeal.status}.")
    status = Appeal.Status.UPHELD if isinstance(command, Uphold) else Appeal.Status.DISMISSED

    def answer(_: Submission) -> None:
        game.appeals.filter(pk=appeal.pk).update(status=status)
        timing.stop_or_start(game)

    return f"Appeal {appeal.number}, from {appeal.seat}, is {status}.", answer


def _awaited(game: Game) -> Prompt:
    if prompt := game.open_prompt:
        return prompt
    raise Refusal("The game is over.")
