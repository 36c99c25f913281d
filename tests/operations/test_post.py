"""Sign-in links, confirmations and invitations, which do not go through a game's outbox."""

import gzip
import smtplib
from datetime import timedelta
from io import StringIO

import dkim
import pytest
from django.core import mail
from django.core.cache import cache
from django.core.management import call_command

from games import doorbell, tasks
from games.lobby import mailing
from games.lobby.models import Invitation
from games.models import Game
from games.operations import backups, vitals
from tests.service.mails import ANN, BOB, MODERATOR
from tests.service.test_trust import keys  # noqa: F401
from tests.web.test_accounts import WORK, add_address, ask_for_link
from tests.web.test_lobby import CAT, answer, propose
from tests.web.visitors import link_mailed_to, press, signed_in, words

pytestmark = pytest.mark.django_db


class Server:
    """Raises `trouble`, if there is any, or what `refusals` has for the recipient."""

    def __init__(self):
        self.trouble, self.refusals, self.tries = None, {}, 0

    def take(self, message):
        self.tries += 1
        if code := self.refusals.get(message.to[0]):
            raise smtplib.SMTPRecipientsRefused({message.to[0]: (code, b"not here")})
        if self.trouble:
            raise self.trouble
        mail.outbox.append(message)


@pytest.fixture(autouse=True)
def server(monkeypatch):
    cache.clear()
    server = Server()
    monkeypatch.setattr(mail.EmailMessage, "send", lambda message: server.take(message))
    monkeypatch.setattr(doorbell, "ring", lambda task, *_: task == doorbell.INVITE and tasks.invite())
    return server


def sweep_after(wait):
    for each in Invitation.objects.all():
        each.offered_at, each.due_at = each.offered_at - wait, each.due_at and each.due_at - wait
        each.save()
    tasks.sweep()


def recipients():
    return sorted(message.to[0] for message in mail.outbox)


def held():
    call_command("held", stdout=(listing := StringIO()))
    return listing.getvalue()


def test_each_is_signed(settings, keys):  # noqa: F811
    settings.DKIM_KEY = keys[0]
    ask_for_link(ANN), add_address(signed_in(ANN), WORK), propose()
    assert recipients() == [ANN, WORK, BOB]
    for message in mail.outbox:
        raw = message.message().as_bytes(linesep="\r\n")
        assert dkim.verify(raw, dnsfunc=lambda name, timeout: keys[1].encode())
        assert not dkim.verify(raw.replace(b"http://", b"https://"), dnsfunc=lambda name, timeout: keys[1].encode())


def test_invitations_outlast_a_mail_server_that_is_down(server):
    server.trouble = TimeoutError()
    assert words(propose(moderator=MODERATOR)).count("will be tried again") == 2
    sweep_after(timedelta(0))
    assert server.tries == 1 and vitals.vitals()["outbox"]
    sweep_after(timedelta(minutes=11))
    assert server.tries == 2 and not vitals.vitals()["outbox"]
    assert f"the invitation to winter for {BOB}. TimeoutError" in held()

    server.trouble = None
    sweep_after(mailing.RETRY), sweep_after(mailing.RETRY)
    assert recipients() == [BOB, MODERATOR] and vitals.vitals()["outbox"] and "Nothing" in held()
    answer(BOB, "Accept"), answer(MODERATOR, "Accept")
    assert Game.objects.exists()


def test_an_invitation_outlasts_the_process_that_was_sending_it(server):
    server.trouble = KeyboardInterrupt()
    with pytest.raises(KeyboardInterrupt):
        propose(moderator=MODERATOR)
    server.trouble = None
    sweep_after(mailing.RETRY)
    assert recipients() == [BOB, MODERATOR]


@pytest.mark.parametrize(("code", "tries"), [(450, 3), (550, 2)])
def test_an_address_that_is_refused_holds_up_no_other_and_the_founder_sees_it(server, code, tries):
    server.refusals = {BOB: code}
    page = propose(moderator=MODERATOR)
    assert f"{BOB} could not be mailed" in words(page) and ("tried again" in words(page)) == (code == 450)
    sweep_after(timedelta(days=8)), sweep_after(mailing.RETRY)
    assert recipients() == [MODERATOR] and server.tries == tries and vitals.vitals()["outbox"] and BOB in held()


def test_an_invitation_that_is_taken_back_is_not_mailed_later(server):
    server.trouble = ConnectionRefusedError()
    press(propose(), "Invite", address=CAT)
    press(propose(name="spring"), "Call this game off")
    server.trouble = None
    sweep_after(mailing.RETRY)
    assert recipients() == [CAT]


def test_a_confirmation_that_failed_is_not_said_to_be_sent(server):
    ann = signed_in(ANN)
    assert "sent to" in words(add_address(ann, CAT))
    server.trouble = ConnectionRefusedError()
    page = words(add_address(ann, WORK))
    assert "refused the confirmation" in page and "sent to" not in page


@pytest.mark.django_db(transaction=True)
def test_a_sign_in_link_is_in_no_backup(tmp_path):
    ask_for_link(ANN)
    backups.back_up(tmp_path / "backup")
    assert link_mailed_to(ANN).split("/")[-2].encode() not in gzip.decompress((tmp_path / "backup").read_bytes())
