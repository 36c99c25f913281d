"""What a submission comes to. This reads the game and changes nothing."""

from dataclasses import replace

from adjudicator.dice import KeyedDice
from adjudicator.errors import Refusal, Remark
from adjudicator.judge import judge
from adjudicator.orders.reader import Script, read_script
from adjudicator.orders.text import split_lines
from adjudicator.orders.types import BattlePlan
from adjudicator.progress import Progress
from adjudicator.report.answer import answer, quote
from adjudicator.secrecy import is_public
from adjudicator.standing import amend, clause_faults, idle_clauses, takes_effect
from adjudicator.wording import sentence
from games import ledger
from games.commands.obeying import obey
from games.commands.reading import read_commands, says_nothing
from games.finding import Finding
from games.models import Prompt, Submission, Turn

Status = Submission.Status

_SHORTHANDS = ("pass", "play draft")  # each stands for a turn's orders
_REFUSED = (Status.REJECTED, Status.MISDIRECTED)
_NO_ORDERS = "No orders were found in your message, so nothing has changed. Quoted or forwarded text is never played."


def hear(submission: Submission, prompt: Prompt | None) -> Finding:
    """`prompt` is the one that is open now, if the game is not over."""
    if submission.by_default:
        return _hear_default(submission, prompt)
    if submission.author and not submission.seat.is_played_by(submission.author):
        return Finding(Status.MISDIRECTED, "The moderator has given this seat to another player. Nothing has changed.")
    try:
        if submission.doubt:
            raise Refusal(submission.doubt)
        split_lines(submission.text)
        request = read_commands(submission.text)
        commands = [command for command in request.commands if command.verb not in _SHORTHANDS]
        shorthands = [command.verb for command in request.commands if command.verb in _SHORTHANDS]
        orders = _hear_orders(submission, request.orders, shorthands, prompt)
    except Refusal as refusal:
        return Finding(Status.REJECTED, f"{refusal} Nothing has changed.")
    if not commands:
        return orders
    if orders.status in _REFUSED:
        return replace(orders, answer=f'{orders.answer}\n\nYour "{commands[0].verb}" was not carried out either.')
    if orders.status != Status.EMPTY and any(command.verb == "agree" for command in commands):
        return Finding(Status.REJECTED, 'Send "agree" by itself, since it may change the board. Nothing has changed.')
    obeyed = obey(submission, commands)
    if orders.status == Status.EMPTY or obeyed.status in _REFUSED:
        return obeyed
    return replace(orders, answer=f"{orders.answer}\n\n{obeyed.answer}", deeds=obeyed.deeds)


def _hear_default(submission: Submission, prompt: Prompt | None) -> Finding:
    """The seat may have answered, or been given more time, since the referee spoke for it."""
    if prompt is None or prompt.pk != submission.prompt_id or prompt.stage != Prompt.Stage.LAPSED:
        return Finding(Status.MISDIRECTED, "The seat is no longer late.")
    return _hear_turn(submission, _read(submission, submission.text), prompt)


def _read(submission: Submission, text: str) -> Script:
    vocabulary = submission.game.edition_in_play.vocabulary
    return read_script(text, vocabulary, mailed=submission.mailed, answering=submission.is_answer)


def _hear_orders(submission: Submission, text: str, shorthands: list[str], prompt: Prompt | None) -> Finding:
    """Raises Refusal."""
    script, objection = _read(submission, text), _misdirection(submission, prompt)
    if says_nothing(script) and not shorthands:
        return Finding(Status.EMPTY, _NO_ORDERS)
    if prompt and any(order.plan and order.plan.reactions for order in script.standing):
        position = ledger.current_position(submission.game)
        script.warnings += idle_clauses(script.standing, position, submission.seat.powers)
    is_for_turn = script.orders or script.answer or shorthands
    if script.standing and not is_for_turn and prompt and (objection or not script.ending):
        return _hear_standing(submission, script)
    if objection or not prompt:
        return Finding(Status.MISDIRECTED, "\n".join([f"{objection} Nothing has changed.", *_slips(script)]))
    if shorthands:
        script = _spelt_out(submission, script, shorthands)
    elif _is_bare_ending(script) and submission.seat.submissions.filter(prompt=prompt, status=Status.DRAFT).exists():
        raise Refusal(
            f'A bare "{script.ending}" would play an empty turn, not the draft that you sent. '
            'Send "play draft" to play that, or "pass" to play an empty turn.'
        )
    return _hear_turn(submission, script, prompt)


def _spelt_out(submission: Submission, script: Script, shorthands: list[str]) -> Script:
    if submission.is_answer:
        raise Refusal('The game waits for your answer to a question. "default" leaves the choice to the referee.')
    if len(shorthands) > 1 or script.orders or script.standing or script.faults:
        raise Refusal(f'"{shorthands[0]}" stands for a whole turn, so it cannot come with other orders.')
    if shorthands == ["pass"]:
        return Script(ending="done")
    draft = _draft(submission)
    return replace(_read(draft, read_commands(draft.text).orders), ending=script.ending or "done")


def _draft(submission: Submission) -> Submission:
    """The one whose answer is replied to, or else the author's last."""
    tried = submission.seat.submissions.filter(prompt=submission.prompt, status=Status.DRAFT)
    if submission.follows and (draft := tried.filter(pk=submission.follows.pk).first()):
        return draft
    draft = tried.filter(author=submission.author).order_by("id").last() or tried.order_by("id").last()
    if draft is None:
        raise Refusal("There is no clean draft of this turn to play.")
    refused = submission.seat.submissions.filter(prompt=submission.prompt, status=Status.REJECTED, pk__gt=draft.pk)
    for later in refused.filter(author=submission.author):
        script = _read(later, read_commands(later.text).orders)
        if script.orders or script.faults:
            raise Refusal(
                "Your last orders were refused, so it is not clear which draft you mean. "
                'Send them again, or reply "play draft" to the answer of the draft that you want.'
            )
    return draft


def _is_bare_ending(script: Script) -> bool:
    return script.ending is not None and not (script.orders or script.faults)


def _slips(script: Script) -> list[str]:
    """A misspelt standing order is no order at all, but its author must learn why."""
    return ["", "Errors", *quote(script.faults, script)] if script.faults and not script.orders else []


def _misdirection(submission: Submission, prompt: Prompt | None) -> str | None:
    if prompt is None:
        return "The game is over."
    if prompt.seat_id != submission.seat_id:
        return sentence(f"It is not your turn: the game waits for {prompt}")
    if prompt.seat.resigned_at:
        return "You have resigned."
    if prompt.pk != submission.prompt_id:
        ruling = submission.prompt and submission.prompt.turn.set_aside_by
        since = ruling or f"the game reached {prompt}"
        return (
            f"This answers an earlier mail, from before {since}, so it was not played. "
            "If it was meant for this turn, send it again in reply to this mail."
        )
    return None


def _hear_standing(submission: Submission, script: Script) -> Finding:
    if faults := [*script.faults, *clause_faults(script, submission.game.edition_in_play)]:
        refusal = ["These standing orders were refused, and nothing has changed.", "", "Errors", *quote(faults, script)]
        return Finding(Status.REJECTED, "\n".join(refusal))
    told = [
        "Your standing orders have been changed.",
        *(["", *quote(script.warnings, script)] if script.warnings else []),
    ]
    return Finding(Status.STANDING, "\n".join(told), amend(ledger.standing_of(submission.seat), script.standing))


def _hear_turn(submission: Submission, script: Script, prompt: Prompt) -> Finding:
    is_draft = script.ending is None and not submission.is_answer
    progress = ledger.progress_seen(prompt.turn, submission.seat.powers) if is_draft else ledger.progress_at(prompt)
    frozen = ledger.frozen_standing(prompt.turn) if progress.question else ledger.everyones_standing(submission.game)
    ruling = judge(progress, script, frozen, KeyedDice(prompt.turn.key))
    standing = None
    if script.standing and takes_effect(script, ruling.status):
        standing = amend(ledger.standing_of(submission.seat), script.standing)
    told = answer(script, ruling)
    if ruling.status == "draft":
        told += '\n\nTo play them as they are, reply "play draft". Add the line "roll" to stop after combat.'
    refused = (
        _open_errors(script, ruling.errors, progress, prompt.turn) if ruling.errors and not progress.question else None
    )
    return Finding(Status(ruling.status), told, standing, ruling if ruling.accepted else None, frozen, refused=refused)


def _open_errors(script: Script, errors: list[Remark], progress: Progress, turn: Turn) -> list[dict[str, object]]:
    """Plans, standing orders, secret orders and lines that could not be read stay the seat's secret."""
    public = (order for order in script.orders if is_public(order, progress.position, progress.start.power, turn.name))
    lines = {order.line for order in public if not isinstance(order, BattlePlan)}
    return [
        {"line": error.line, "text": script.lines[error.line - 1], "message": error.message}
        for error in errors
        if error.line and error.line in lines
    ]
