"""What the commands of one submission come to. They are carried out together or not at all."""

from collections.abc import Sequence

from adjudicator.errors import Refusal
from games.commands import acts, queries
from games.commands.reading import Command
from games.finding import Finding
from games.models import Submission
from games.moderation import consent

MOST_COMMANDS = 10

_QUERIES = {"help": queries.help_text, "status": queries.status, "board": queries.board, "odds": queries.odds}
_MESSAGES = {"press": acts.press, "appeal": acts.appeal}
_IN_PLAY = {
    "away": acts.away,
    "back": acts.back,
    "resign": acts.resign,
    "confirm": acts.confirm,
    "agree": consent.agree,
}


def obey(submission: Submission, commands: Sequence[Command]) -> Finding:
    try:
        if len(commands) > MOST_COMMANDS:
            raise Refusal(f"There are {len(commands)} commands here, and the limit is {MOST_COMMANDS}.")
        if sum(command.verb in _IN_PLAY for command in commands) > 1:
            raise Refusal('Send only one of "away", "back", "agree", "resign" and "confirm resign" at a time.')
        outcomes = [_obey(submission, command) for command in commands]
    except Refusal as refusal:
        return Finding(Submission.Status.REJECTED, f"{refusal} Nothing has changed.")
    answer = "\n\n".join(told.strip("\n") for told, _ in outcomes)
    return Finding(Submission.Status.COMMAND, answer, deeds=tuple(deed for _, deed in outcomes if deed))


def _obey(submission: Submission, command: Command) -> acts.Act:
    if command.verb in _QUERIES:
        return _QUERIES[command.verb](submission.seat, command), None
    if command.verb in _IN_PLAY and submission.game.ended_at:
        raise Refusal("The game is over.")
    if command.verb in _IN_PLAY and submission.seat.resigned_at:
        raise Refusal("You have resigned.")
    return (_MESSAGES | _IN_PLAY)[command.verb](submission, command)
