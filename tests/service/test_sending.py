"""What reaches a real mail server."""

import asyncio
import random
import sys
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller

from games import ledger, letters, tasks
from games.mail import enclosures, outbox
from games.mail.mime import Binary, Multipart
from games.models import OutgoingMail, Report
from tests.service.mails import ANN, ATTACK, BOB, body, pdfs
from tests.service.site import free_port


class Server:
    def __init__(self):
        self.received, self.refuses, self.slow_on = [], None, b"nothing that is sent"

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos == [self.refuses]:
            return "451 Try again later"
        if self.slow_on in envelope.content:
            await asyncio.sleep(0.2)
        self.received.append((envelope.rcpt_tos[0], message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"


@pytest.fixture
def server(club, settings):
    controller = Controller(Server(), hostname="127.0.0.1", port=free_port(), ready_timeout=60)
    controller.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", controller.port
    yield controller.handler
    controller.stop()


def test_both_seats_get_a_report_that_was_drawn_once_and_is_kept(club, server, monkeypatch):
    drawn, painted = [], enclosures.painted
    monkeypatch.setattr(enclosures, "painted", lambda drawing: drawn.append(drawing) or painted(drawing))
    club.write(ANN, ATTACK + "done\n")
    mails, report = dict(server.received), Report.objects.latest("id")
    assert pdfs(mails[ANN]) == pdfs(mails[BOB]) == {report.filename: bytes(report.pdf)}
    assert len(drawn) == 1 and not outbox.due()


def test_a_mail_that_fails_does_not_undo_the_one_beside_it(club, server):
    server.refuses = ANN
    club.write(ANN, ATTACK + "done\n")
    assert [to for to, _ in server.received] == [BOB]
    [unsent] = OutgoingMail.objects.filter(sent_at=None)
    assert unsent.recipient == ANN and "451" in unsent.last_error


def test_a_readers_mail_keeps_its_order(club, server):
    server.slow_on = b"The first news"
    for news in ("The first news", "The second news"):
        letters.tell_seat(club.game.seats.first(), "News", news)
    outbox.deliver()
    assert ["The first news" in body(mail) for _, mail in server.received] == [True, False]


@pytest.mark.parametrize("linesep", ["\n", "\r\n"])
@pytest.mark.parametrize("size", [0, 1, 57, 58, 5000])
def test_an_attachment_of_any_size_is_standard_mime(size, linesep):
    content = random.Random(size).randbytes(size)
    raw = Multipart("mixed", None, [Binary("application/pdf", content, "attachment", "Zürich.pdf")]).as_bytes(
        linesep=linesep
    )
    assert pdfs(message_from_bytes(raw, policy=policy.default)) == {"Zürich.pdf": content}
    assert raw.split(linesep.encode()) == [*raw.splitlines(), b""] and max(map(len, raw.splitlines())) <= 78


@pytest.mark.parametrize("line", [".", "..", ".hidden", "an end."])
def test_a_line_of_dots_arrives_as_it_was_written(club, server, line):
    letters.tell_seat(club.game.seats.first(), "News", f"before\n{line}\nafter")
    outbox.deliver()
    [(_, mail)] = server.received
    assert f"before\n{line}\nafter" in body(mail).replace("\r\n", "\n")


def test_the_worker_that_judges_a_turn_sends_its_mail_without_the_broker(
    club, server, django_capture_on_commit_callbacks
):
    club.post(ANN, ATTACK + "done\n")
    with django_capture_on_commit_callbacks() as rings:
        tasks.advance(club.game.pk)
    assert {to for to, _ in server.received} == {ANN, BOB} and not rings
    with django_capture_on_commit_callbacks() as rings:
        letters.tell_moderator(club.game, "News", "From outside the task.")
    assert rings


def test_a_mail_that_cannot_be_composed_waits_and_holds_up_no_other(club, server, monkeypatch):
    compose = outbox.compose
    monkeypatch.setattr(outbox, "compose", lambda mail, shelf: 1 / 0 if mail.recipient == ANN else compose(mail, shelf))
    club.write(ANN, ATTACK + "done\n")
    assert [to for to, _ in server.received] == [BOB]
    assert "ZeroDivisionError" in OutgoingMail.objects.get(sent_at=None).last_error


def test_a_worker_that_is_stopped_as_it_composes_does_not_wait_for_its_connections(club, server, monkeypatch):
    monkeypatch.setattr(outbox, "compose", lambda mail, shelf: sys.exit())
    with pytest.raises(SystemExit):
        club.write(ANN, ATTACK + "done\n")
    assert not server.received and OutgoingMail.objects.filter(sent_at=None, due_at__isnull=False).count() == 2


def test_a_mail_that_another_worker_takes_meanwhile_is_left_to_it(club, server, monkeypatch):
    def oldest_and_then_a_rival():
        mails = oldest()
        assert outbox._claim(oldest()[:1]) == mails[:1]
        return mails

    letters.announce_opening(club.game, ledger.read_stored(club.game.start))
    OutgoingMail.objects.exclude(recipient__in=(ANN, BOB)).update(due_at=None)
    (first, second), oldest = outbox._next(), outbox._next
    monkeypatch.setattr(outbox, "_next", oldest_and_then_a_rival)
    outbox.deliver()
    assert [to for to, _ in server.received] == [second.recipient]
    first.refresh_from_db()
    assert (first.attempts, first.sent_at) == (1, None)


def test_a_report_that_would_never_be_finished_does_not_keep_the_worker(club, server, monkeypatch):
    def draw_for_ever(_):
        while True:
            pass

    monkeypatch.setattr(enclosures, "rendered", draw_for_ever)
    monkeypatch.setattr(outbox, "MOST_CPU_SECONDS", 0.2)
    club.write(ANN, ATTACK + "done\n")
    assert [mail.last_error.partition(":")[0] for mail in outbox.stuck()] == ["RanAway", "RanAway"]
