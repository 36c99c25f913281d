import signal
from threading import Event
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from adjudicator.wording import counted
from games.mail import mailbox
from games.management.base import SiteCommand


class Command(SiteCommand):
    help = "Take in the unread mail of the IMAP mailbox, and keep watching it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--once", action="store_true", help="look once, and say what went wrong if anything did")

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.IMAP_URL:
            raise CommandError("Set IMAP_URL, as in imaps://user:password@imap.example.org.")
        if options["once"]:
            try:
                with mailbox.connect() as inbox:
                    self.stdout.write(f"Took in {counted(mailbox.collect(inbox), 'mail')}.")
            except mailbox.FAILURES as error:
                raise CommandError(f"The mailbox cannot be read: {error}") from None
            return
        stop = Event()
        for signum in (signal.SIGTERM, signal.SIGINT):
            signal.signal(signum, lambda *_: stop.set())
        mailbox.watch(stop)
