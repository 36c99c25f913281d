"""A short game played through the running service, for a newcomer with no mail server."""

import smtplib
import time
import tomllib
from collections.abc import Callable, Iterator
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from itertools import count
from pathlib import Path

from adjudicator.editions import edition_named
from adjudicator.opening import opening
from adjudicator.report.survey import whose_turn
from games import health, ledger
from games.founding import read_seat, start_game
from games.mail.folder import folder_of
from games.models import Game, Heartbeat, Prompt, Submission

SCRIPT = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
PATIENCE_SECONDS = 60
_NOT_RUNNING = 'The service is not running on this data folder. Start it in another terminal with "make serve".'


class DemoFailed(Exception):
    pass


def play_demo(smtp_port: int | None) -> Iterator[str]:
    """Yields lines for the terminal as the game goes on."""
    listener = health.living().get(Heartbeat.Part.LISTENER)
    if listener is None:
        raise DemoFailed(_NOT_RUNNING)
    host, _, port = listener.address.rpartition(":")
    server = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), smtp_port or int(port)

    game = _start()
    yield f"Playing {game} through {server[0]}:{server[1]}."
    for orders in SCRIPT["submissions"]:
        prompt = game.open_prompt
        assert prompt, "the script ends with the game"
        yield f"  {prompt.turn.power}: {_play(prompt, orders, server)}"
    yield whose_turn(ledger.current_position(game))

    folder = folder_of(game.seats.all()[0].player.email)
    yield f"One player's mails are in {folder}, with these reports:"
    yield from (f"  {folder / report.filename}" for report in game.reports.defer("pdf"))


def _start() -> Game:
    edition = edition_named(SCRIPT["edition"])
    names = (f"demo-{number}" for number in count(1))
    name = next(name for name in names if not Game.objects.filter(name__iexact=name).exists())
    seats = [read_seat(f"{side}={side}@{name}.invalid", edition) for side in edition.sides]
    return start_game(name, opening(edition), f"moderator@{name}.invalid", seats)


def _play(prompt: Prompt, orders: str, server: tuple[str, int]) -> str:
    mail = EmailMessage()
    mail["From"], mail["To"] = prompt.seat.player.email, prompt.reply_addresses.get(seat=prompt.seat).address
    mail["Subject"], mail["Date"], mail["Message-ID"] = "Orders", formatdate(), make_msgid(domain="demo.invalid")
    mail.set_content(orders)
    try:
        with smtplib.SMTP(*server, local_hostname="demo.invalid", timeout=PATIENCE_SECONDS) as smtp:
            smtp.send_message(mail)
    except OSError as error:
        raise DemoFailed(f"Port {server[1]} did not take the mail ({error}). {_NOT_RUNNING}") from None

    judged = prompt.submissions.exclude(status=Submission.Status.PENDING)
    _wait_until(lambda: judged.exists() and not prompt.game.mails.filter(sent_at=None).exists())
    submission = judged.get()
    if not submission.plays.exists():
        raise DemoFailed(submission.answer)
    return submission.status


def _wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise DemoFailed("The orders were stored, but no worker has answered them. See the service's log.")
        time.sleep(0.05)
