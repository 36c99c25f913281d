import json
import os
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.management.base import SiteCommand
from games.models import Game
from games.moderation.archive import export_game


class Command(SiteCommand):
    help = "Write a whole game as JSON, for importgame. It holds the seed and every secret, so show it to no player."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("file", nargs="?", help="a new file; without one, the standard output")

    def handle(self, *args: Any, **options: Any) -> None:
        game, path = Game.objects.filter(name=options["name"]).first(), options["file"]
        if game is None:
            raise CommandError(f'There is no game called "{options["name"]}".')
        text = json.dumps(export_game(game))
        if path is None:
            self.stdout.write(text)
            return
        try:
            with open(path, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(text)
        except OSError as error:
            raise CommandError(f"{path} cannot be written: {error.strerror}.") from None
        self.stdout.write(f'{game} is in {path}. It still runs here, so have its moderator send "pause".')
