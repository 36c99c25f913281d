from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.demo import DemoFailed, play_demo
from games.management.base import SiteCommand


class Command(SiteCommand):
    help = "Play a short game through the running service's SMTP port, and print where its PDFs are."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--smtp-port", type=int, help="if not the one that the service last reported")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            for line in play_demo(options["smtp_port"]):
                self.stdout.write(line)
        except DemoFailed as error:
            raise CommandError(error) from None
