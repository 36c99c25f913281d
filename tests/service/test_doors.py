"""A turn by IMAP and by webhook. test_live.py plays one by SMTP."""

import shutil
import socket
import ssl
import tempfile
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

from games import doorbell
from games.mail import intake, mailbox
from games.models import IncomingMail
from tests.service.club import Club
from tests.service.dovecot import PROGRAM, Dovecot
from tests.service.mails import ANN, compose
from tests.service.site import wait_for

TURN = "buy 1 tank\nplace 1 tank in Russia\ndone\n"


def was_played(club):
    club.work()
    return (club.position.power, club.position.treasury["Soviet Union"]) == ("Germany", 42)


@pytest.fixture
def dovecot(settings):
    if not (PROGRAM and shutil.which("openssl")):
        pytest.skip("needs Dovecot and openssl")
    with tempfile.TemporaryDirectory() as folder:
        server = Dovecot(Path(folder))
        settings.IMAP_URL, settings.IMAP_CA_FILE = server.url(), server.certificate
        server.start()
        yield server
        server.stop()


@pytest.mark.parametrize("scheme", ["imaps", "imap+tls"])
def test_a_mail_is_marked_read_only_once_it_is_stored(club, dovecot, settings, monkeypatch, scheme):
    def down(*mail):
        raise OperationalError

    settings.IMAP_URL = dovecot.url(scheme)
    dovecot.deliver(compose(ANN, "referee@localhost", TURN, Delivered_To=club.reply_address(ANN)))
    with mailbox.connect() as inbox:
        with monkeypatch.context() as patch:
            patch.setattr(intake, "receive", down)
            with pytest.raises(OperationalError):
                mailbox.collect(inbox)
        assert [mailbox.collect(inbox), mailbox.collect(inbox)] == [1, 0]
    assert was_played(club)


def test_an_unknown_certificate_is_refused(db, dovecot, settings):
    settings.IMAP_CA_FILE = None
    with pytest.raises(ssl.SSLCertVerificationError):
        mailbox.connect()
    with pytest.raises(CommandError, match="certificate verify failed"):
        call_command("fetch", "--once")


@pytest.mark.django_db(transaction=True)
def test_the_mailbox_is_opened_again_after_a_lost_connection(dovecot, monkeypatch):
    opened, connect, stop = [], mailbox.connect, Event()
    monkeypatch.setattr(doorbell, "ring", lambda *ring: None)
    monkeypatch.setattr(mailbox, "connect", lambda: opened.append(connect()) or opened[-1])
    monkeypatch.setattr(mailbox, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(mailbox, "FIRST_RETRY_SECONDS", 0.05)
    club = Club()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(mailbox.watch, stop)
        pool.submit(lambda: connection.close())
        try:
            wait_for(lambda: opened)
            socket.socket.shutdown(opened[0].client.sock, socket.SHUT_RDWR)
            wait_for(lambda: len(opened) > 1)
            dovecot.deliver(compose(ANN, club.reply_address(ANN), TURN))
            wait_for(IncomingMail.objects.exists)
        finally:
            stop.set()
    assert was_played(club)


def post(client, club, secret, provider="postmark"):
    to = club.reply_address(ANN)
    headers = {"Authorization": f"Basic {b64encode(secret.encode()).decode()}"} if secret else {}
    if provider == "sendgrid":
        mail = {
            "email": compose(ANN, to, TURN, Message_ID="<1@a>").decode(),
            "envelope": f'{{"to": ["{to}"], "from": "{ANN}"}}',
        }
        return client.post("/mail/sendgrid/inbound/", mail, headers=headers)
    mail = {
        "FromFull": {"Email": ANN},
        "ToFull": [{"Email": to}],
        "OriginalRecipient": to,
        "TextBody": TURN,
        "Headers": [{"Name": "Message-ID", "Value": "<1@a>"}],
    }
    return client.post("/mail/postmark/inbound/", mail, "application/json", headers=headers)


@pytest.mark.filterwarnings("ignore:.*SendGrid")
@pytest.mark.parametrize("provider", ["postmark", "sendgrid"])
def test_a_turn_comes_by_webhook_once_however_often_it_is_posted(client, club, settings, provider):
    settings.ANYMAIL = {"WEBHOOK_SECRET": "a:b"}
    assert [post(client, club, "a:b", provider).status_code for _ in range(2)] == [200, 200]
    assert [mail.fate for mail in IncomingMail.objects.order_by("id")] == ["submitted", "repeat"]
    assert was_played(club)


@pytest.mark.parametrize(("ours", "theirs", "status"), [("a:b", "a:c", 401), ("a:b", "", 401), ("", "", 403)])
def test_a_webhook_is_refused_without_its_secret(client, club, settings, ours, theirs, status):
    settings.ANYMAIL = {"WEBHOOK_SECRET": ours}
    assert post(client, club, theirs).status_code == status
    assert not IncomingMail.objects.exists()
