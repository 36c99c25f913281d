from typing import Any

from django.core.management.base import CommandError, CommandParser

from adjudicator.errors import Unusable
from games.lobby import mailing
from games.mail import bounces, intake
from games.management.base import SiteCommand
from games.models import Game, IncomingMail, OutgoingMail, Submission


class Command(SiteCommand):
    help = "List what needs a person: held mail, parked orders, mail that could not be sent, and bounces."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("mail", nargs="?", type=int, help="print this incoming mail in full")
        parser.add_argument("--release", action="store_true", help="play that mail as its seat's own")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["mail"] is not None:
            self.stdout.write(_one(options["mail"], release=options["release"]))
            return
        if options["release"]:
            raise CommandError("Give the number of the mail to release.")
        failing = [bounce for game in Game.objects.filter(ended_at=None) for bounce in bounces.failing(game)]
        held = IncomingMail.objects.filter(fate=IncomingMail.Fate.HELD).defer("raw")
        parked = Submission.objects.filter(status=Submission.Status.PARKED).select_related("game")
        unsent = OutgoingMail.objects.filter(sent_at=None).exclude(last_error="")
        uninvited = mailing.unmailed().exclude(last_error="").select_related("proposal")
        lines = [
            *(f"Held: {mail} from {mail.sender}, {mail.received_at:%Y-%m-%d %H:%M}. {mail.reason}" for mail in held),
            *(f"Parked: {each} in {each.game}, {each.received_at:%Y-%m-%d %H:%M}." for each in parked),
            *(f'Unsent: "{mail}" to {mail.recipient}. {mail.last_error}' for mail in unsent),
            *(f"Unsent: the invitation to {each.proposal} for {each.address}. {each.last_error}" for each in uninvited),
            *(f"Bounced: {each.address} in {each.game}. {each.reason}" for each in failing),
        ]
        self.stdout.write("\n".join(lines) or "Nothing is held, parked or stuck.")


def _one(number: int, *, release: bool) -> str:
    mail = IncomingMail.objects.filter(pk=number).first()
    if mail is None:
        raise CommandError(f"There is no mail {number}.")
    if not release:
        return bytes(mail.raw).decode("utf-8", "replace")
    try:
        intake.release(mail)
    except Unusable as error:
        raise CommandError(error) from None
    return f"Mail {number} is released, and its seat will get the answer."
