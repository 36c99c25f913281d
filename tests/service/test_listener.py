import asyncio

import pytest
from aiosmtpd.smtp import Envelope
from django.core.management import call_command
from django.db import OperationalError
from django.db.migrations.recorder import MigrationRecorder

from games.mail import intake
from games.mail.listener import Handler
from games.management.commands import listen


@pytest.mark.django_db(transaction=True)
def test_a_mail_that_cannot_be_stored_is_to_be_sent_again(monkeypatch):
    monkeypatch.setattr(intake, "receive", lambda *mail: 1 / 0)
    envelope = Envelope()
    envelope.rcpt_tos = ["referee@localhost"]
    assert asyncio.run(Handler().handle_DATA(None, None, envelope)).startswith("451")


@pytest.mark.django_db(transaction=True)
def test_the_listener_starts_though_its_first_connection_is_dropped(monkeypatch):
    has_table, drops, ports = MigrationRecorder.has_table, [OperationalError("terminating connection")], []

    def drop_once(recorder):
        if drops:
            raise drops.pop()
        return has_table(recorder)

    async def note(host, port):
        ports.append(port)

    monkeypatch.setattr(MigrationRecorder, "has_table", drop_once)
    monkeypatch.setattr(listen, "listen", note)
    call_command("listen", port=2525)
    assert ports == [2525] and not drops
