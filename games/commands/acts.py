"""Commands that change something. Each gives its answer and the deed to be done later, or raises Refusal."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from textwrap import indent

from django.utils import timezone

from adjudicator.errors import Refusal
from adjudicator.rules import Rules
from adjudicator.wording import counted, series
from games import ledger, letters, timing
from games.commands.dates import read_day
from games.commands.reading import Command, read_commands
from games.founding import powers_named
from games.models import Seat, Submission
from games.press import ALLIES, EVERYONE

Act = tuple[str, Callable[[], None] | None]

LONGEST_MESSAGE = 10_000
MOST_MESSAGES_A_DAY, MOST_OPEN_APPEALS = 50, 5
TIME_TO_CONFIRM = timedelta(days=3)


def press(submission: Submission, command: Command) -> Act:
    seat, text = submission.seat, _message(command, "press to all: Good luck!")
    audience, recipients = _audience(seat, command.argument)
    if seat.press_sent.filter(sent_at__gt=timezone.now() - timedelta(days=1)).count() >= MOST_MESSAGES_A_DAY:
        raise Refusal(f"A seat may send {MOST_MESSAGES_A_DAY} messages a day.")

    def send() -> None:
        seat.press_sent.create(game=seat.game, submission=submission, audience=audience, text=text).recipients.set(
            recipients
        )
        news = f"Press from {seat} to {audience}:\n\n{_quoted(text)}"
        how = f'To answer, begin your reply with the line "press to {seat.powers[0]}:".'
        for recipient in recipients:
            letters.tell_seat(recipient, f"Press from {seat}", f"{news}\n\n{how}")

    return f"Your press was sent to {audience}.", send


def _audience(seat: Seat, names: str) -> tuple[str, list[Seat]]:
    """`allies` are the sender's own, whichever side that is."""
    others, position = list(seat.game.seats.exclude(pk=seat.pk)), ledger.current_position(seat.game)
    edition = position.edition
    names = re.sub(r"(?i)^(the|my) ", "", names)
    if names.lower() in (EVERYONE, "everyone", "everybody"):
        return EVERYONE, others
    if not names:
        raise Refusal('Press needs a power, "allies" or "all".', "press to all: Good luck!")
    if names.lower() == ALLIES:
        rules = Rules(position)
        audience, powers = ALLIES, [power for power in edition.powers if rules.allied(seat.powers[0], power)]
    else:
        named = {
            power for name in re.split(r",|&| and ", names) if name.strip() for power in powers_named(name, edition)
        }
        powers = [power for power in edition.powers if power in named]
        audience = series(powers)
    recipients = [other for other in others if set(other.powers) & set(powers)]
    if not recipients:
        raise Refusal(f"No other seat plays {'an ally of yours' if audience == ALLIES else audience or 'that'}.")
    return audience, recipients


def appeal(submission: Submission, command: Command) -> Act:
    seat, game, text = submission.seat, submission.game, _message(command, "appeal: My submarine had submerged.")
    if seat.appeals.filter(status="open").count() >= MOST_OPEN_APPEALS:
        raise Refusal(f"You have {MOST_OPEN_APPEALS} appeals open, which is the limit.")
    number = game.appeals.count() + 1

    def lodge() -> None:
        game.appeals.create(number=number, submission=submission, seat=seat, text=text)
        timing.stop_or_start(game)
        how = f'The clock stands until you answer with "uphold {number}" or "dismiss {number}".'
        news = f"Appeal {number} in {game}, from {seat}:\n\n{_quoted(text)}\n\n{how}"
        letters.tell_moderator(game, f"Appeal {number}", news)

    return f"This is appeal {number}, and the moderator has it. The clock stands until it is answered.", lodge


def _message(command: Command, example: str) -> str:
    if not command.body:
        raise Refusal("The message is missing: it goes after the colon.", example)
    if len(command.body) > LONGEST_MESSAGE:
        raise Refusal(f"This message is longer than the limit of {LONGEST_MESSAGE:,} characters.")
    return command.body


def _quoted(text: str) -> str:
    """Marked as a quote, another player's words can never come back in a reply as orders."""
    return indent(text, "> ", lambda _: True)


def away(submission: Submission, command: Command) -> Act:
    seat, now = submission.seat, timezone.now()
    wanted = datetime.combine(read_day(command.argument, now.date()), time(23, 59), UTC)
    allowance = f"A seat may be away for {counted(seat.game.away_days, 'day')} in any half year"
    if (left := timing.away_left(seat)) < timedelta(hours=1):
        raise Refusal(f"{allowance}, and you have none left. The moderator can give you more time.")
    until = max(min(wanted, now + left), now)
    capped = f" {allowance}, so that is the latest it can be." if until < wanted else ""
    told = f'You are away until {timing.when(until)}.{capped} Your clock stands until then, or until you send "back".'
    return told, lambda: _set_away(seat, until, f"The player of {seat} is away until {timing.when(until)}.")


def back(submission: Submission, command: Command) -> Act:
    seat = submission.seat
    if not timing.away_until(seat):
        raise Refusal("You were not away.")
    return "Welcome back. Your clock runs again.", lambda: _set_away(seat, timezone.now(), f"{seat}: back again.")


def _set_away(seat: Seat, until: datetime, news: str) -> None:
    timing.set_away(seat, until)
    for other in seat.game.seats.exclude(pk=seat.pk):
        letters.tell_seat(other, "An absence", news)


def resign(submission: Submission, command: Command) -> Act:
    winner = _winner_without(submission.seat)
    outcome = f"the {winner} win" if winner else "the moderator is asked to find someone for your seat"
    return f'Nothing has changed yet. If you resign, {outcome}. To do so, send the line "confirm resign".', None


def confirm(submission: Submission, command: Command) -> Act:
    seat, game = submission.seat, submission.game
    before = seat.submissions.filter(pk__lt=submission.pk, author=submission.author).order_by("id").last()
    asked = (
        before
        and before.status == Submission.Status.COMMAND
        and Command("resign") in read_commands(before.text).commands
    )
    if not (before and asked and submission.received_at - before.received_at < TIME_TO_CONFIRM):
        raise Refusal('There is nothing to confirm. To give up your seat, first send the line "resign".')
    winner = _winner_without(seat)

    def leave() -> None:
        seat.resigned_at = timezone.now()
        seat.save(update_fields=["resigned_at"])
        news = f"The player of {seat} has resigned. The moderator is asked to find another."
        if winner:
            ledger.concede(game, winner)
            news = f"The player of {seat} has resigned, so the {winner} have won.\n\n"
            news += f"The seed from which every key of the game was made:\n{game.seed}"
        for other in game.seats.exclude(pk=seat.pk):
            letters.tell_seat(other, "A resignation", news)
        letters.tell_moderator(game, "A resignation", news)

    return "You have resigned. Thank you for playing.", leave


def _winner_without(seat: Seat) -> str | None:
    """The side that would be left alone in the game."""
    staying = {other.side for other in seat.game.seats.filter(resigned_at=None).exclude(pk=seat.pk)}
    return staying.pop() if len(staying) == 1 and seat.side not in staying else None
