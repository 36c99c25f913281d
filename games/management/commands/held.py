from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.management.base import SiteCommand
from games.models import IncomingMail, OutgoingMail, Submission


class Command(SiteCommand):
    help = "List what needs a person: held mail, parked orders, and mail that could not be sent."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("mail", nargs="?", type=int, help="print this incoming mail in full")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["mail"] is not None:
            found = IncomingMail.objects.filter(pk=options["mail"]).first()
            if found is None:
                raise CommandError(f"There is no mail {options['mail']}.")
            self.stdout.write(bytes(found.raw).decode("utf-8", "replace"))
            return
        held = IncomingMail.objects.filter(fate=IncomingMail.Fate.HELD).defer("raw")
        parked = Submission.objects.filter(status=Submission.Status.PARKED).select_related("game")
        unsent = OutgoingMail.objects.filter(sent_at=None).exclude(last_error="")
        lines = [
            *(f"Held: {mail} from {mail.sender}, {mail.received_at:%Y-%m-%d %H:%M}. {mail.reason}" for mail in held),
            *(f"Parked: {each} in {each.game}, {each.received_at:%Y-%m-%d %H:%M}." for each in parked),
            *(f'Unsent: "{mail}" to {mail.recipient}. {mail.last_error}' for mail in unsent),
        ]
        self.stdout.write("\n".join(lines) or "Nothing is held, parked or stuck.")
