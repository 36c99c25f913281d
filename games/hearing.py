"""What a submission comes to. This reads the game and changes nothing."""

from dataclasses import dataclass, field

from adjudicator.dice import KeyedDice
from adjudicator.editions import edition_named
from adjudicator.judge import Ruling, judge
from adjudicator.names import Power
from adjudicator.orders.plans import Plans
from adjudicator.orders.reader import Script, read_script
from adjudicator.report.answer import answer, quote
from adjudicator.standing import amend, clause_faults, takes_effect
from adjudicator.wording import sentence
from games import ledger
from games.models import Prompt, Submission

Status = Submission.Status


@dataclass(frozen=True)
class Finding:
    status: Status
    answer: str  # for the author alone
    standing: Plans | None = None  # the seat's standing orders, if they change
    ruling: Ruling | None = None  # if it is accepted
    frozen: dict[Power, Plans] = field(default_factory=dict)  # the standing orders that it was judged under


def hear(submission: Submission, prompt: Prompt | None) -> Finding:
    """`prompt` is the one that is open now, if the game is not over."""
    vocabulary = edition_named(submission.game.edition).vocabulary
    script = read_script(submission.text, vocabulary, mailed=submission.mailed)
    if _passes(script):
        script = Script(ending="done")
    elif not (script.orders or script.standing or script.faults or script.ending):
        return Finding(Status.EMPTY, "No orders were found in your message, so nothing has changed.")
    elif _is_bare_ending(script) and submission.seat.submissions.filter(prompt=prompt, status=Status.DRAFT).exists():
        return Finding(
            Status.REJECTED,
            f'A bare "{script.ending}" would play an empty turn, not the draft that you sent, so nothing has changed. '
            f'Send the orders again with "{script.ending}" as their last line, or "pass" to play an empty turn.',
        )

    objection = _misdirection(submission, prompt)
    if script.standing and not script.orders and prompt and (objection or not script.ending):
        return _hear_standing(submission, script)
    if objection or not prompt:
        return Finding(Status.MISDIRECTED, "\n".join([f"{objection} Nothing has changed.", *_slips(script)]))
    return _hear_turn(submission, script, prompt)


def _passes(script: Script) -> bool:
    said = [line.rstrip(".!").lower() for line in script.lines]
    return (
        "pass" in said
        and not (script.orders or script.standing or script.ending)
        and (all(fault.line and said[fault.line - 1] == "pass" for fault in script.faults))
    )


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
    if prompt.pk != submission.prompt_id:
        return (
            f"This answers an earlier mail, from before the game reached {prompt}, so it was not played. "
            "If it was meant for this turn, send it again in reply to this mail."
        )
    return None


def _hear_standing(submission: Submission, script: Script) -> Finding:
    if faults := [*script.faults, *clause_faults(script, edition_named(submission.game.edition))]:
        refusal = ["These standing orders were refused, and nothing has changed.", "", "Errors", *quote(faults, script)]
        return Finding(Status.REJECTED, "\n".join(refusal))
    told = [
        "Your standing orders have been changed.",
        *(["", *quote(script.warnings, script)] if script.warnings else []),
    ]
    return Finding(Status.STANDING, "\n".join(told), amend(ledger.standing_of(submission.seat), script.standing))


def _hear_turn(submission: Submission, script: Script, prompt: Prompt) -> Finding:
    frozen = ledger.everyones_standing(submission.game)
    ruling = judge(ledger.progress_of(prompt.turn), script, frozen, KeyedDice(prompt.turn.key))
    standing = None
    if script.standing and takes_effect(script, ruling.status):
        standing = amend(frozen[Power(prompt.turn.power)], script.standing)
    return Finding(Status(ruling.status), answer(script, ruling), standing, ruling if ruling.accepted else None, frozen)
