"""Starting a game."""

import re
from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from accounts.models import User
from adjudicator.edition import Edition
from adjudicator.errors import Refusal, Unusable
from adjudicator.exchange import write_position
from adjudicator.names import NEUTRAL, Power
from adjudicator.position import Position
from adjudicator.report.holdings import has_left
from adjudicator.wording import quoted, series
from games import ledger, letters
from games.models import Game, new_seed
from games.models.game import the_computer
from games.timing import Pace

Seating = tuple[list[Power], str | Sequence[str]]  # the powers, and the address of their player or of each in a team

LARGEST_TEAM = 8
COMPUTER = "computer"  # in place of an address

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")


def read_seat(text: str, edition: Edition) -> Seating:
    """`Germany, Japan=bob@example.org`. The name of a side stands for all its powers, and commas part a team."""
    names, equals, address = text.partition("=")
    if not equals:
        raise Unusable(f'A seat is written "POWER, POWER=ADDRESS", not {quoted(text)}.')
    try:
        return [power for name in names.split(",") for power in powers_named(name, edition)], address
    except Refusal as refusal:
        raise Unusable(str(refusal)) from None


def powers_named(name: str, edition: Edition) -> list[Power]:
    """One power, or all of a side. Raises Refusal."""
    side = [power for power, nation in edition.powers.items() if nation.side.lower() == name.strip().lower()]
    return side or [edition.vocabulary.powers.read(name)]


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise Unusable(f"A game's name is up to 40 letters, digits, hyphens and underscores, not {quoted(name)}.")


def start_game(
    name: str,
    start: Position,
    moderator: str,
    seats: Sequence[Seating],
    *,
    seed: str = "",
    is_public: bool = True,
    pace: Pace | None = None,
    guards_results: bool = False,
) -> Game:
    """Store the game and queue its opening report. Raises Unusable, and then stores nothing."""
    check_name(name)
    if start.winner:
        raise Unusable(f"The {start.winner} have already won in this position.")
    seats = [(_on_the_board(start, powers), addresses) for powers, addresses in seats]
    _check_seats(start, seats)
    clock = (pace or Pace()).checked()
    taken = Unusable(f"There is already a game called {quoted(name)}.")
    with transaction.atomic():
        if Game.objects.filter(name__iexact=name).exists():
            raise taken
        try:
            game = Game.objects.create(
                name=name,
                edition=start.edition.name,
                moderator=_person(moderator),
                start=write_position(start),
                seed=seed or new_seed(),
                is_public=is_public,
                guards_results=guards_results,
                **clock,
            )
        except IntegrityError:
            raise taken from None
        for powers, addresses in seats:
            player, *teammates = _team(addresses)
            seat = game.seats.create(player=player, powers=sorted(powers, key=start.edition.turn_order.__getitem__))
            seat.teammates.set(teammates)
        ledger.open_turn(game, 1, start)
        letters.announce_opening(game, start)
    return game


def is_computer(addresses: str | Sequence[str]) -> bool:
    return "".join(addresses).strip().lower() in (COMPUTER, f"the {COMPUTER}")


def _team(addresses: str | Sequence[str]) -> list[User]:
    if is_computer(addresses):
        return [the_computer()]
    listed = re.split(r"[,;\s]+", addresses.strip(",; ")) if isinstance(addresses, str) else addresses
    if not 1 <= len(listed) <= LARGEST_TEAM:
        raise Unusable(f"A seat has from 1 to {LARGEST_TEAM} players, not {len(listed)}.")
    return list(dict.fromkeys(map(_person, listed)))


def _person(address: str) -> User:
    try:
        return User.objects.at(address)
    except ValidationError:
        raise Unusable(f"{quoted(address)} is not a mail address.") from None


def _on_the_board(start: Position, powers: Sequence[Power]) -> list[Power]:
    """A side's name stands for all its powers, though a club's board may have only some."""
    if not (playing := [power for power in powers if not has_left(start, power)]):
        raise Unusable(f"There can be no seat for only {series(powers)}, with no part in this game.")
    return playing


def needing_seats(start: Position) -> list[Power]:
    """A neutral power needs none: it gets one when it joins a side."""
    return [power for power in start.edition.powers if start.side(power) != NEUTRAL and not has_left(start, power)]


def _check_seats(start: Position, seats: Sequence[Seating]) -> None:
    edition, seated = start.edition, [power for powers, _ in seats for power in powers]
    if twice := [power for power in edition.powers if seated.count(power) > 1]:
        raise Unusable(f"Each power has one seat, but there are more for {series(twice)}.")
    if missing := [power for power in needing_seats(start) if power not in seated]:
        raise Unusable(f"There is no seat for {series(missing)}.")
    if all(is_computer(addresses) for _, addresses in seats):
        raise Unusable('A game needs a person in one seat. To watch the computer alone, run "adjudicator selfplay".')
    for powers, _ in seats:
        if len({start.side(power) for power in powers} - {NEUTRAL}) > 1:
            raise Unusable(f"A seat's powers must be on one side, and {series(powers)} are not.")
