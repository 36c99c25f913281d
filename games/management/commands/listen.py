import asyncio
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.mail.listener import listen
from games.management.base import SiteCommand


class Command(SiteCommand):
    help = "Run the SMTP listener alone."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8025)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            asyncio.run(listen(options["host"], options["port"]))
        except OSError as error:
            raise CommandError(f"The listener cannot use port {options['port']}: {error.strerror}.") from None
