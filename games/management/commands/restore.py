from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from adjudicator.wording import counted
from games.management.base import plain_errors
from games.models import Game
from games.operations.backups import restore


class Command(BaseCommand):
    help = "Fill a new database from a backup, which may be of another kind of database or an earlier release."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        with plain_errors(options["file"]):
            rows = restore(options["file"])
        self.stdout.write(f"Restored {counted(Game.objects.count(), 'game')} in {counted(rows, 'row')}.")
