"""Storing a ruling and telling everyone. Rows are added, and the turns that it replaces are only marked."""

from collections.abc import Callable
from functools import partial

from django.utils import timezone
from msgspec.structs import replace

from adjudicator.exchange import plain, write_position
from adjudicator.moderation.commands import Allow, Deputy, End, Replace
from adjudicator.moderation.docket import Outcome
from adjudicator.moderation.ruling import enact
from adjudicator.moderation.writing import write_command
from adjudicator.report.answer import after_the_answer
from adjudicator.standing import amend
from games import ledger, letters
from games.models import Game, Play, Report, Ruling, Submission
from games.moderation import wording
from games.moderation.docket import last_refused
from games.moderation.weighing import Weighed
from games.reports.contents import reports_for

MOST_ATTACHED = 6  # of the corrected reports; all are on the web


def prepare(game: Game, submission: Submission, weighed: Weighed) -> tuple[str, Callable[[], None]]:
    """Roll what must be rolled. Gives the moderator's answer, and the deed that stores it all. Raises Refused."""
    outcome = enact(weighed.request, weighed.docket)
    told = weighed.told_of(outcome)
    account = wording.described(weighed.commands, weighed.request.reason, told, outcome.changes)
    if outcome.unsigned is None:
        return " ".join(told), partial(_play, game, submission, weighed, outcome)
    answer = f"This is ruling {game.rulings.count() + 1}, and every seat has been told."
    return wording.paragraphs(answer, account), partial(_rule, game, submission, weighed, outcome, told, account)


def _rule(
    game: Game, submission: Submission, weighed: Weighed, outcome: Outcome, told: list[str], account: str
) -> None:
    ruling = _store(game, submission, weighed, outcome, told)
    corrected = _revise(ruling, weighed, outcome)
    play = _enter(game, submission, weighed, outcome)
    if weighed.request.all(End):
        ledger.declare(game, outcome.after)
    for _, deed in weighed.duties:
        deed(submission)

    reports = [report for each in corrected for report in reports_for(each, ledger.position_in(each))][-MOST_ATTACHED:]
    if outcome.changes:
        filename = f"{game.name}-ruling-{ruling.number}.pdf"
        reports.insert(0, game.reports.create(kind=Report.Kind.RULING, ruling=ruling, filename=filename))
    letters.announce_ruling(ruling, account, reports)
    if play and outcome.played:
        letters.announce_play(play, after_the_answer(outcome.played))
    elif outcome.turns:
        letters.call_for_dice(game)


def _play(game: Game, submission: Submission, weighed: Weighed, outcome: Outcome) -> None:
    """Real dice alone are no ruling."""
    if (play := _enter(game, submission, weighed, outcome)) and outcome.played:
        letters.announce_play(play, after_the_answer(outcome.played))


def _store(game: Game, submission: Submission, weighed: Weighed, outcome: Outcome, told: list[str]) -> Ruling:
    person, now = submission.author or game.moderator, timezone.now()
    role = "the moderator" if person == game.moderator else "a deputy moderator"
    author = f"{person.name}, {role}" if person.name else role
    public = (replace(it, address="") if isinstance(it, Replace | Deputy) else it for it in weighed.request.commands)
    return game.rulings.create(
        number=game.rulings.count() + 1,
        submission=submission,
        author=author,
        reason=weighed.request.reason,
        commands=[write_command(command, outcome.before.edition) for command in public],
        told=told,
        before=write_position(outcome.before),
        after=write_position(outcome.after),
        entry=plain(outcome.entry(author, now.isoformat(timespec="seconds"))),
        made_at=now,
    )


def _revise(ruling: Ruling, weighed: Weighed, outcome: Outcome) -> list[Play]:
    """The prompt is new as well, so that orders which were written for the old board are not played on this one."""
    game, docket, plays = ruling.game, weighed.docket, []
    if not outcome.turns:
        return []
    ledger.close_prompt(game)
    game.turns.filter(number__gt=outcome.kept).update(set_aside_by=ruling)
    for number, judged in enumerate(outcome.turns, outcome.kept + 1):
        turn = ledger.add_turn(game, number, judged.progress.start, judged.name, judged.amendments)
        if judged.progress.submissions:
            plays.append(ledger.enter_anew(turn, ruling, judged, docket.frozen.get(judged.name, docket.standing)))
    ledger.carry_on(turn, outcome.turns[-1].progress, is_over=outcome.turns[-1].is_over)
    return plays


def _enter(game: Game, submission: Submission, weighed: Weighed, outcome: Outcome) -> Play | None:
    """The orders that were allowed, or those that real dice let go on."""
    prompt, docket = game.open_prompt, weighed.docket
    if not (prompt and outcome.played):
        return None
    if not weighed.request.all(Allow):
        return ledger.enter(submission, prompt, outcome.played, docket.frozen[prompt.turn.name])
    refused = last_refused(game, submission)
    if refused and refused.status == Submission.Status.REJECTED and docket.refused and docket.refused.standing:
        plans = amend(ledger.standing_of(refused.seat), docket.refused.standing)
        refused.seat.standing_orders.create(submission=refused, plans=plain(plans))
    return ledger.enter(submission, prompt, outcome.played, docket.standing)
