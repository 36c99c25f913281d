import asyncio

import pytest
from aiosmtpd.smtp import Envelope

from games.mail import intake
from games.mail.listener import Handler


@pytest.mark.django_db(transaction=True)
def test_a_mail_that_cannot_be_stored_is_to_be_sent_again(monkeypatch):
    monkeypatch.setattr(intake, "receive", lambda *mail: 1 / 0)
    envelope = Envelope()
    envelope.rcpt_tos = ["referee@localhost"]
    assert asyncio.run(Handler().handle_DATA(None, None, envelope)).startswith("451")
