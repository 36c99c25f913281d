"""Commands that change who plays or moderates. Like `duties`, each gives its words and its deed, or raises Refusal."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from accounts.models import User, canonical
from adjudicator.errors import Refusal
from adjudicator.exchange import plain
from adjudicator.moderation.commands import Deputy, Replace, Resend
from adjudicator.orders.plans import Plans
from adjudicator.wording import quoted
from games import computer, ledger, letters, timing
from games.founding import LARGEST_TEAM
from games.models import Game, Seat, Submission
from games.moderation.duties import Duty

COMPUTER = "computer"


def replace(game: Game, command: Replace) -> Duty:
    """The whole seat changes hands, since its powers share their addresses and standing orders."""
    seat = ledger.seat_of(game, command.power)
    if command.address == COMPUTER:
        return _give_to_the_computer(seat)
    address = _checked(command.address)
    if seat.players == [User.objects.owner_of(address)] and not seat.resigned_at:
        raise Refusal(f'That is who plays {seat} now. To send their mail again, write "resend {command.power}".')

    def hand_over(submission: Submission) -> None:
        player = User.objects.at(address)
        _vacate(seat, submission, staying=player)
        ledger.reseat(seat, player)
        letters.brief(seat, "You have a seat", f"You now play {seat} in {game}. {timing.pace_of(game)}")

    return f"There is a new player for {seat}. The seat's standing orders are dropped.", hand_over


def _give_to_the_computer(seat: Seat) -> Duty:
    computer.check_hand_over(seat)

    def hand_over(submission: Submission) -> None:
        _vacate(seat, submission)
        computer.hand_over(seat)

    return f"The computer takes over {seat}. The seat's standing orders are dropped.", hand_over


def _vacate(seat: Seat, submission: Submission, staying: User | None = None) -> None:
    leaving = [player for player in seat.players if player != staying and not seat.is_computer]
    seat.standing_orders.create(submission=submission, plans=plain(Plans()))
    letters.bid_farewell(seat, leaving, submission.ruling.reason)


def deputy(game: Game, command: Deputy) -> Duty:
    chair, address = game.chair, _checked(command.address)
    if User.objects.owner_of(address) in chair.players:
        raise Refusal(f"That person already moderates {game}.")
    if len(chair.players) >= LARGEST_TEAM:
        raise Refusal(f"A game has at most {LARGEST_TEAM - 1} deputies.")

    def appoint(_: Submission) -> None:
        person = User.objects.at(address)
        chair.teammates.add(person)
        news = f"You are now a deputy moderator of {game}, and can do all that its moderator can."
        letters.tell_moderator(game, "You are a deputy", news, readers=[person])

    return "The moderator has named a deputy.", appoint


def resend(game: Game, command: Resend) -> Duty:
    seat = ledger.seat_of(game, command.power)
    news = "The moderator has asked for the newest report to be sent to you again."
    return f"The newest report is sent to {seat} again.", lambda _: letters.brief(seat, "Sent again", news)


def _checked(address: str) -> str:
    try:
        validate_email(canonical(address))
    except ValidationError:
        raise Refusal(f"{quoted(address)} is not a mail address.") from None
    return address
