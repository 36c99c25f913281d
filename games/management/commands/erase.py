from typing import Any

from django.core.management.base import CommandError, CommandParser

from adjudicator.errors import Unusable
from games.management.base import SiteCommand
from games.operations.erasing import erase


class Command(SiteCommand):
    help = "Erase a person's addresses, name, mail and words, for good. The records of their games stay whole."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address")
        parser.add_argument("--yes", action="store_true", help="to confirm, since it cannot be undone")

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["yes"]:
            raise CommandError("This cannot be undone. Add --yes to go ahead.")
        try:
            games = erase(options["address"])
        except Unusable as error:
            raise CommandError(error) from None
        self.stdout.write("Erased. Older backups still hold the data.")
        for game in games:
            self.stdout.write(f"{game} is still running, and needs someone in their place.")
