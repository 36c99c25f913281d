"""What a moderator's commands would do, and who must agree to them. This changes nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from accounts.models import User
from adjudicator.errors import Refusal, Remark
from adjudicator.moderation import commands
from adjudicator.moderation.commands import Refused, Request
from adjudicator.moderation.docket import Docket, Outcome
from adjudicator.moderation.ruling import preview
from adjudicator.moderation.writing import write_command
from games import ledger
from games.models import Game, Submission
from games.moderation import duties, people
from games.moderation.docket import docket_of, refused_lines
from games.moderation.duties import Duty

# In the order in which they are done: `skip` is last, since any change to the clock would call it off.
_DUTIES: dict[type, Callable[[Game, Any], Duty]] = {
    commands.Uphold: duties.answer_appeal,
    commands.Dismiss: duties.answer_appeal,
    commands.Pause: duties.pause,
    commands.Resume: duties.resume,
    commands.Replace: people.replace,
    commands.Extend: duties.extend,
    commands.Deputy: people.deputy,
    commands.Resend: people.resend,
    commands.Skip: duties.skip,
}


@dataclass(frozen=True)
class Weighed:
    """`outcome` is the engine's preview, which shows no unrolled die and no standing order."""

    request: Request
    docket: Docket
    outcome: Outcome
    duties: list[Duty]
    awaited: list[str]  # the sides that must agree
    waived: list[str]  # the refused lines that it allows, if its author may see them

    @property
    def commands(self) -> list[str]:
        return [write_command(command, self.outcome.before.edition) for command in self.request.commands]

    @property
    def told(self) -> list[str]:
        return self.told_of(self.outcome)

    def told_of(self, outcome: Outcome) -> list[str]:
        return [*self.waived, *outcome.told, *(told for told, _ in self.duties)]


def weigh(game: Game, author: User | None, request: Request, before: Submission | None = None) -> Weighed:
    """Raises Refused."""
    docket = docket_of(game, before)
    outcome = preview(request, docket)
    allowed = {command.number for command in request.all(commands.Allow)}
    waived = [
        f'Line {error["line"]}, "{error["text"]}", was refused: {error["message"]}'
        for error in refused_lines(game, author, before)
        if error["line"] in allowed
    ]
    awaited = _awaited(game, author, request, outcome)
    return Weighed(request, docket, outcome, list(_duties(game, request)), awaited, waived)


def _duties(game: Game, request: Request) -> Iterator[Duty]:
    subjects: dict[object, int] = {}
    faults = []
    for kind, duty in _DUTIES.items():
        command: Any
        for command in request.all(kind):
            try:
                subject = duty, _subject(game, command)
                if subjects.setdefault(subject, command.line) != command.line:
                    raise Refusal(f"Line {subjects[subject]} has already ruled on this.")
                yield duty(game, command)
            except Refusal as refusal:
                faults.append(Remark(command.line, str(refusal)))
    if faults:
        raise Refused(*sorted(faults, key=lambda fault: fault.line or 0))


def _subject(game: Game, command: object) -> object:
    match command:
        case commands.Uphold(appeal) | commands.Dismiss(appeal):
            return appeal
        case commands.Replace(power):
            return ledger.seat_of(game, power)
        case commands.Resend(power):
            return power
        case commands.Deputy(address):
            return address.lower()
    return None


def _awaited(game: Game, author: User | None, request: Request, outcome: Outcome) -> list[str]:
    """A deputy was chosen by the moderator, and so is bound by the moderator's seats too."""
    edition, prompt = game.edition_in_play, game.open_prompt
    seats = [seat for seat in game.seats.filter(resigned_at=None) if not seat.is_computer]
    own = [seat for seat in seats if {author, game.moderator} & {*seat.players}]
    skips_unfairly = (
        request.all(commands.Skip) and prompt and prompt.seat in seats and prompt.seat not in own and not prompt.is_late
    )
    if own and (outcome.changes_board or outcome.changes_dice or skips_unfairly):
        own_sides = {seat.side for seat in own}
        asked = [seat for seat in seats if seat not in own and (seat.side not in own_sides or len(own_sides) > 1)]
    else:
        asked = []
    if game.guards_results and outcome.changes_result:
        asked += [seat for seat in seats if author not in seat.players]
    return [side for side in edition.sides if side in {seat.side for seat in asked}]
