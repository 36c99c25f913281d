from typing import Any

from django.core.management.base import CommandError, CommandParser

from adjudicator import league
from adjudicator.cli.club import add_club_files, club_edition
from adjudicator.edition import Edition
from adjudicator.errors import Unusable
from adjudicator.files import read_json
from adjudicator.opening import adopted, opening, read_bids, read_options, with_bids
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
        parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
        parser.add_argument("--position", metavar="FILE", help="start from this position, which holds its own options")
        parser.add_argument("--bid", action="append", default=[], metavar="POWER=IPCS", help="to place before round 1")
        add_club_files(parser)
        parser.set_defaults(league=[])
        for name in league.OPTIONS:
            same = f"the same as --option {name}=true"
            parser.add_argument(f"--{name}", action="append_const", const=name, dest="league", help=same)
        parser.add_argument(
            "--guard-results", action="store_true", help="a ruling that changes a rolled result needs both sides' agree"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            edition = club_edition(options["edition"], options["board"], options["house_rules"], self.stderr.write)
            start = _start(edition, options)
            seats = [read_seat(seat, start.edition) for seat in options["seat"]]
            pace = Pace(options["deadline"], options["grace"], options["when_late"], options["away_days"])
            game = start_game(
                options["name"],
                start,
                options["moderator"],
                seats,
                is_public=not options["private"],
                pace=pace,
                guards_results=options["guard_results"],
            )
        except Unusable as error:
            raise CommandError(error) from None
        self.stdout.write(f"{game} has begun, with {start.power} to play. The opening report is on its way.")


def _start(edition: Edition, options: dict[str, Any]) -> Position:
    chosen = read_options([*options["option"], *(f"{name}=true" for name in options["league"])])
    if options["position"] is None:
        start = opening(edition, chosen)
    else:
        start = read_json(options["position"], lambda data: adopted(data, edition, chosen))
    return with_bids(start, read_bids(options["bid"], edition))
