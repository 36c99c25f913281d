from typing import Any

from django.core.management.base import CommandError, CommandParser

from adjudicator.errors import Unusable
from adjudicator.files import read_json
from games.management.base import SiteCommand
from games.moderation.archive import import_game


class Command(SiteCommand):
    help = "Take over a game that exportgame wrote, and mail everyone a new reply address."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file")
        parser.add_argument("--name", help="if the game is to have another here")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            game = read_json(options["file"], lambda data: import_game(data, options["name"]))
        except Unusable as error:
            raise CommandError(error) from None
        self.stdout.write(f"{game} is imported, and its record is verified.")
