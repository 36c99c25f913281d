from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from adjudicator.wording import counted
from games.management.base import SiteCommand
from games.operations.pruning import prune


class Command(SiteCommand):
    help = "Delete old incoming mail now, as the scheduler does every hour."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=settings.KEEP_MAIL_DAYS, help="keep mail that is younger")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 0 <= options["days"] <= 36_500:
            raise CommandError("--days must be from 0 to 36500.")
        self.stdout.write(f"Deleted {counted(prune(options['days']), 'mail')}.")
