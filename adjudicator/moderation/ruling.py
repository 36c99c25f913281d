"""Making a ruling: all of its commands together, or none."""

from collections.abc import Sequence

from msgspec.structs import replace

from adjudicator import RULES_VERSION
from adjudicator.dice import Dice, KeyedDice, ScriptedDice, turn_key
from adjudicator.errors import Diverged, Refusal, Remark
from adjudicator.events import view
from adjudicator.judge import check_faces, enter_dice
from adjudicator.moderation.commands import (
    Allow,
    AnyCommand,
    Deputy,
    End,
    EnterDice,
    ForService,
    Refused,
    Rejudge,
    Reopen,
    Replace,
    Request,
    Skip,
)
from adjudicator.moderation.docket import Docket, Outcome
from adjudicator.moderation.history import Revision, Sources
from adjudicator.moderation.waivers import allow
from adjudicator.orders.types import Edit, Result
from adjudicator.progress import Progress, Ruling
from adjudicator.questions import by_plans
from adjudicator.record import Record, RecordedRuling, RecordedTurn, as_played
from adjudicator.report.narration import Narrator
from adjudicator.secrecy import shown, still_hidden

_ONE_OF = Allow, Result, Rejudge, Reopen, EnterDice, Skip  # each decides how the game goes on
_REPEATABLE = Allow, Result


def preview(request: Request, docket: Docket) -> Outcome:
    """With only what is public: no die is rolled, and a new question takes the default. Raises Refused."""

    def public_dice(turn: RecordedTurn) -> Dice:
        return KeyedDice(bytes.fromhex(turn.key)) if turn.key else ScriptedDice.of(turn.rolls)

    _check(request, docket)
    return _outcome(request, docket, Sources(public_dice, lambda turn: by_plans({}, may_ask=False)), is_real=False)


def enact(request: Request, docket: Docket) -> Outcome:
    """Raises Refused."""
    preview(request, docket)  # so that no refusal can tell of a secret
    if not request.reason and _is_ruling(request.commands):
        raise Refused(Remark(None, 'A ruling needs its reason. Add a line that starts with "reason:".'))
    sources = Sources(
        lambda turn: KeyedDice(turn_key(docket.seed, turn.name)),
        lambda turn: by_plans(docket.frozen.get(turn.name, {}), may_ask=False),
    )
    return _outcome(request, docket, sources, is_real=True)


def revise(commands: Sequence[AnyCommand], record: Record, progress: Progress, sources: Sources) -> Revision:
    """What the commands do to the turns. With `rejudge` or `reopen`, edits are made at the start of that turn."""
    revision = Revision(record, progress, sources)
    edits = tuple(command for command in commands if isinstance(command, Edit))
    for command in commands:
        if isinstance(command, Rejudge):
            revision.rejudge(command, edits)
            return revision
        if isinstance(command, Reopen):
            revision.reopen(command, edits)
            return revision
    if results := [command for command in commands if isinstance(command, Result)]:
        revision.replace_results(results)
    if edits and revision.is_foreseen:
        revision.edit(edits)
    return revision


def touches_play(command: AnyCommand) -> bool:
    return isinstance(command, End) or not isinstance(command, ForService | EnterDice)


def _is_ruling(commands: Sequence[AnyCommand]) -> bool:
    return not all(isinstance(command, EnterDice) for command in commands)


def _check(request: Request, docket: Docket) -> None:
    if request.faults:
        raise Refused(*request.faults)
    if not request.commands:
        raise Refused(Remark(None, "There is no command in this."))
    is_over = docket.record.seed is not None or docket.progress.position.winner
    chosen = [command for command in request.commands if isinstance(command, _ONE_OF)]
    spaces = [result.space for result in request.all(Result)]
    for command in request.commands:
        if is_over and (touches_play(command) or command in chosen):
            raise Refused(Remark(command.line, "The game is over and its seed is published, so its play stands."))
        if command in chosen[1:] and not (type(command) is type(chosen[0]) and isinstance(command, _REPEATABLE)):
            raise Refused(
                Remark(command.line, f"This cannot be in one ruling with line {chosen[0].line}. Send it next.")
            )
        if isinstance(command, Result) and spaces.count(command.space) > 1:
            raise Refused(Remark(command.line, f"{command.space} is given two results."))
        if isinstance(command, End) and (chosen or len(request.all(End)) > 1):
            raise Refused(Remark(command.line, "A ruling ends the game once, and plays no turn. Send this next."))


def _outcome(request: Request, docket: Docket, sources: Sources, *, is_real: bool) -> Outcome:
    try:
        revision = revise(request.commands, docket.record, docket.progress, sources)
        played = _play(request, docket, revision, is_real=is_real)
    except Diverged as error:
        raise Refused(Remark(None, f'The open turn cannot go on, since {error}. Use "rejudge" or "reopen".')) from None
    after, told = (played.progress if played else revision.now).position, revision.told
    if not is_real:
        after = still_hidden(after, docket.progress.position)
    for end in request.all(End):
        after = replace(after, winner=end.winner)
        told.append(f"The game ends, and the {end.winner} have won." if end.winner else "The game ends in a draw.")
    goes_back = any(isinstance(command, Result | Rejudge | Reopen) for command in request.commands)
    revisited = docket.record.turns[revision.kept :] if goes_back else ()
    if not is_real and any(turn.rolls for turn in revisited) and not request.all(Reopen):
        told.append("A preview shows no standing order. Where a defender has a new choice, it takes the default.")
    return Outcome(
        kept=revision.kept,
        turns=tuple(revision.turns),
        played=played,
        before=docket.progress.position if is_real else shown(docket.progress.position),
        after=after,
        told=tuple(told),
        changes_board=any(map(touches_play, request.commands)),
        changes_dice=bool(revision.spent) or not revision.is_foreseen,
        changes_result=bool(request.all(Result)) or any(turn.rolls for turn in revisited),
        unsigned=_entry(request, docket, revision) if _is_ruling(request.commands) else None,
    )


def _play(request: Request, docket: Docket, revision: Revision, *, is_real: bool) -> Ruling | None:
    name = docket.record.turns[-1].name
    if allowed := request.all(Allow):
        dice = KeyedDice(turn_key(docket.seed, name)) if is_real else None
        revision.told.append("The refused orders are played." if is_real else "The refused orders would be played.")
        ruling = allow(allowed, revision.now, docket.refused, docket.standing, dice)
        start, lines = revision.now.start, {command.number for command in allowed}
        narrator = Narrator(start.edition, start.power)
        revision.told += (
            f"Line {each.line}: {narrator.tell(each)}" for each in view(ruling.events) if each.line in lines
        )
        return ruling
    for command in request.all(EnterDice):
        try:
            roll = check_faces(revision.now, command.faces)
        except Refusal as refusal:
            raise Refused(Remark(command.line, str(refusal))) from None
        revision.told.append(f'The roll "{roll.label}" is {" ".join(map(str, roll.faces))}.')
        return enter_dice(revision.now, roll.faces, docket.frozen.get(name, {})) if is_real else None
    return None


def _entry(request: Request, docket: Docket, revision: Revision) -> RecordedRuling:
    turns = docket.record.turns
    kept = min(revision.kept, len(turns) - 1) if any(map(touches_play, request.commands)) else len(turns)
    replaced = list(turns[kept:])
    if turns[-1].name in revision.spent:
        key = turn_key(docket.seed, turns[-1].name).hex()
        replaced[-1] = replace(turns[-1], key=key, submissions=as_played(docket.progress))
    return RecordedRuling(
        author="",
        time="",
        reason=request.reason,
        commands=tuple(
            replace(each, address="") if isinstance(each, Replace | Deputy) else each for each in request.commands
        ),
        rules=RULES_VERSION,
        board=docket.progress.start.edition.data_hash,
        kept=kept,
        replaced=tuple(replaced),
        spent=tuple(revision.spent),
        answers=revision.answers,
    )
