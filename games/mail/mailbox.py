"""Fetching mail from an ordinary IMAP mailbox. A mail is marked as read only once it is stored."""

import imaplib
import logging
import ssl
from threading import Event
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.db import close_old_connections
from imap_tools import BaseMailBox, ImapToolsError, MailBox, MailBoxStartTls, MailMessageFlags

from games import health
from games.mail import intake
from games.models import Heartbeat

logger = logging.getLogger(__name__)

POLL_SECONDS, TIMEOUT_SECONDS = 5.0, 30
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 1.0, 300
FAILURES = (OSError, imaplib.IMAP4.error, ImapToolsError)


def connect() -> BaseMailBox:
    """Always over TLS, with the certificate verified. Raises one of FAILURES."""
    url = urlsplit(settings.IMAP_URL or "")
    host, tls = url.hostname or "", ssl.create_default_context(cafile=settings.IMAP_CA_FILE)
    mailbox: BaseMailBox
    if url.scheme == "imaps":
        mailbox = MailBox(host, url.port or 993, TIMEOUT_SECONDS, ssl_context=tls)
    else:
        mailbox = MailBoxStartTls(host, url.port or 143, TIMEOUT_SECONDS, ssl_context=tls)
    user, password = unquote(url.username or ""), unquote(url.password or "")
    log_in = mailbox.login if (user + password).isascii() else mailbox.login_utf8
    try:
        return log_in(user, password, unquote(url.path.strip("/")) or "INBOX")
    except FAILURES:
        mailbox.client.shutdown()
        raise


def collect(mailbox: BaseMailBox) -> int:
    """Take in every unread mail, oldest first, and give their number."""
    mailbox.client.noop()  # some servers show new mail only after this
    unread = sorted(mailbox.uids("UNSEEN UNDELETED"), key=int)
    for uid in unread:
        # imap-tools keeps only a parsed mail, and DKIM needs its very bytes.
        status, data = mailbox.client.uid("fetch", uid, f"(BODY.PEEK[]<0.{intake.MAX_MAIL_BYTES + 1}>)")
        raw = next((item[1] for item in data if isinstance(item, tuple)), None)
        if status != "OK" or raw is None:
            logger.warning("The mailbox did not hand over mail %s, which stays unread.", uid)
            continue
        intake.receive(*intake.envelope_of(raw), raw)
        mailbox.client.uid("store", uid, "+FLAGS", f"({MailMessageFlags.SEEN})")
    return len(unread)


def watch(stop: Event) -> None:
    """Until `stop` is set, connecting again after any failure."""
    wait = FIRST_RETRY_SECONDS
    while not stop.is_set():
        try:
            with connect() as mailbox:
                while not stop.is_set():
                    close_old_connections()
                    collect(mailbox)
                    health.beat(Heartbeat.Part.MAILBOX)
                    wait = FIRST_RETRY_SECONDS
                    stop.wait(POLL_SECONDS)
        except Exception as error:
            unforeseen = not isinstance(error, FAILURES)
            logger.warning("The mailbox failed, and is tried again in %g s: %s", wait, error, exc_info=unforeseen)
            stop.wait(wait)
            wait = min(wait * 2, LONGEST_RETRY_SECONDS)
