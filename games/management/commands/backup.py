from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from adjudicator.wording import counted
from games.management.base import plain_errors
from games.operations.backups import back_up


class Command(BaseCommand):
    help = "Write the whole database to a file. The service may go on running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--without-pdfs", action="store_true", help="they are drawn again when they are asked for")

    def handle(self, *args: Any, **options: Any) -> None:
        with plain_errors(options["file"]):
            rows = back_up(options["file"], pdfs=not options["without_pdfs"])
        self.stdout.write(f"Wrote {counted(rows, 'row')} to {options['file']}. Keep it secret: it foretells the dice.")
