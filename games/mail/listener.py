"""The SMTP listener. It answers 250 only for mail that is stored."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import Callable
from typing import AnyStr, TypeVar

from aiosmtpd.smtp import SMTP, Envelope, Session
from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import close_old_connections

from games import health
from games.mail import intake
from games.models import Heartbeat

logger = logging.getLogger(__name__)
T = TypeVar("T")

TRY_LATER = "451 4.3.0 The referee could not store this mail. Try again later"
TOO_LARGE = f"552 5.3.4 This mail is larger than the limit of {intake.MAX_MAIL_BYTES // 1_000_000} MB"


@sync_to_async
def _with_database(work: Callable[[], T]) -> T:
    close_old_connections()
    return work()


class Handler:
    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        try:
            if not await _with_database(lambda: intake.is_ours(address)):
                return "550 5.1.1 No game has this address. Reply to the newest mail from your game"
        except Exception:
            logger.exception("A recipient could not be looked up")
            return TRY_LATER
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        sender, raw = envelope.mail_from or "", envelope.original_content or b""
        try:
            await _with_database(lambda: [intake.receive(sender, to, raw) for to in dict.fromkeys(envelope.rcpt_tos)])
        except Exception:
            logger.exception("A mail could not be stored")
            return TRY_LATER
        return "250 OK"


class Conversation(SMTP):
    line_length_limit = intake.MAX_MAIL_BYTES  # real HTML mail breaks the standard's limit of 1,000

    async def push(self, status: AnyStr) -> None:
        await super().push(TOO_LARGE if isinstance(status, str) and status.startswith("552") else status)


async def listen(host: str, port: int) -> None:
    """Until SIGTERM or SIGINT."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(signum, stop.set)
    name = settings.REFEREE_ADDRESS.rpartition("@")[2]
    server = await loop.create_server(
        lambda: Conversation(
            Handler(), hostname=name, ident="Adjudicator", data_size_limit=intake.MAX_MAIL_BYTES, enable_SMTPUTF8=True
        ),
        host,
        port,
    )
    while not stop.is_set():
        try:
            await _with_database(lambda: health.beat(Heartbeat.Part.LISTENER, f"{host}:{port}"))
        except Exception as error:
            logger.warning("The listener cannot reach the database: %s", error)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), health.BEAT_SECONDS)
    server.close()
