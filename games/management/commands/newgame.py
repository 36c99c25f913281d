from typing import Any

from django.core.management.base import CommandError, CommandParser

from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.exchange import read_progress
from adjudicator.files import read_json
from adjudicator.opening import opening, read_options
from adjudicator.position import Position
from games.founding import read_seat, start_game
from games.management.base import SiteCommand
from games.models import Game
from games.timing import Pace


class Command(SiteCommand):
    help = "Start a game, and mail each seat the opening report."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="letters, digits, hyphens and underscores")
        parser.add_argument("--edition", required=True)
        parser.add_argument("--moderator", required=True, metavar="ADDRESS")
        parser.add_argument(
            "--seat",
            action="append",
            required=True,
            metavar='"POWER, POWER=ADDRESS"',
            help="for a team, several addresses with commas between them; or the word computer",
        )
        parser.add_argument("--deadline", type=int, default=Pace.deadline_hours, metavar="HOURS", help="0 for none")
        parser.add_argument("--grace", type=int, default=Pace.grace_hours, metavar="HOURS")
        parser.add_argument(
            "--when-late",
            choices=Game.WhenLate.values,
            default=Pace.when_late,
            help="wait and tell the moderator, or play an empty turn",
        )
        parser.add_argument(
            "--away-days", type=int, default=Pace.away_days, metavar="DAYS", help="for each seat, in any half year"
        )
        parser.add_argument("--private", action="store_true", help="only its players and moderator can see it")
        start = parser.add_mutually_exclusive_group()
        start.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
        start.add_argument("--position", metavar="FILE", help="start from this position, which holds its own options")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            start = _start(options["edition"], options["option"], options["position"])
            seats = [read_seat(seat, start.edition) for seat in options["seat"]]
            pace = Pace(options["deadline"], options["grace"], options["when_late"], options["away_days"])
            game = start_game(
                options["name"], start, options["moderator"], seats, is_public=not options["private"], pace=pace
            )
        except Unusable as error:
            raise CommandError(error) from None
        self.stdout.write(f"{game} has begun, with {start.power} to play. The opening report is on its way.")


def _start(edition: str, settings: list[str], path: str | None) -> Position:
    if path is None:
        return opening(edition_named(edition), read_options(settings))
    progress = read_json(path, read_progress)
    if progress.submissions:
        raise Unusable(f"{path} is in the middle of a turn. A game starts between turns.")
    if progress.start.edition is not edition_named(edition):
        raise Unusable(f"{path} is a position of {progress.start.edition.name}, not of {edition}.")
    return progress.start
