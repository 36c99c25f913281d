"""Signatures, leaked addresses, bounces and loops."""

import shutil
import smtplib
import subprocess
from base64 import b64encode

import dkim
import pytest
from django.core import mail as django_mail

from games import letters
from games.mail import authenticity, bounces, intake, outbox
from games.models import IncomingMail
from tests.service.club import Club
from tests.service.mails import ANN, BOB, MODERATOR, body, compose


@pytest.fixture(scope="module")
def keys():
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    private = subprocess.run(["openssl", "genrsa", "2048"], check=True, capture_output=True).stdout
    public = subprocess.run(["openssl", "rsa", "-pubout", "-outform", "DER"], input=private, capture_output=True).stdout
    return private, f"v=DKIM1; k=rsa; p={b64encode(public).decode()}"


@pytest.fixture
def dns(monkeypatch, settings, keys):
    records = {f"s._domainkey.{domain}.": keys[1] for domain in ("example.org", "example.net")}
    records["_dmarc.example.org"] = "v=DMARC1; p=reject"
    settings.CHECK_SENDERS = True
    monkeypatch.setattr(authenticity, "txt_records", lambda name: [records[name]] if name in records else [])
    return records


def send(club, key=None, domain=b"example.org", change=(b"", b""), **headers):
    to = club.reply_address(ANN)
    raw = compose(ANN, to, "buy 1 tank\nplace 1 tank in Russia\ndone\n", **headers)
    signature = dkim.sign(raw, b"s", domain, key) if key else b""
    mail = intake.receive(ANN, to, signature + raw.replace(*change))
    club.work()
    return mail


def test_signed_mail_is_played(club, dns, keys):
    assert send(club, keys[0]).fate == "submitted"


def test_altered_mail_is_held_for_the_moderator_who_can_release_it(club, dns, keys):
    mail = send(club, keys[0], change=(b"1 tank", b"2 tank"))
    assert mail.fate == "held" and "DKIM" in body(club.inbox(MODERATOR)[-1])
    assert club.position.power == "Soviet Union"
    intake.release(mail)
    club.work()
    assert club.position.power == "Germany"


def test_mail_without_its_domains_signature_is_held_only_if_dmarc_asks(club, dns, keys):
    assert [send(club).fate, send(club, keys[0], b"example.net").fate] == ["held", "held"]
    dns["_dmarc.example.org"] = "v=DMARC1; p=none"
    assert send(club).fate == "submitted"


def test_mail_is_played_when_dns_does_not_answer(club, dns, keys, monkeypatch):
    def silent(name):
        raise authenticity.Unreachable

    monkeypatch.setattr(authenticity, "txt_records", silent)
    assert [send(club).fate, send(club, keys[0]).fate] == ["submitted", "submitted"]


def test_only_our_own_servers_verdict_is_believed(club, dns, settings):
    settings.TRUSTED_MAIL_SERVER = "mx.example.net"
    assert send(club, Authentication_Results="mx.example.com; dmarc=pass").fate == "held"
    assert send(club, Authentication_Results="mx.example.net; spf=pass (a; dmarc=pass); dmarc=fail").fate == "held"
    assert send(club, Authentication_Results="mx.example.net; spf=pass; dmarc=pass").fate == "submitted"


def test_our_mail_is_signed_if_there_is_a_key(db, settings, keys):
    settings.DKIM_KEY = keys[0]
    Club()
    raw = django_mail.outbox[0].message().as_bytes(linesep="\r\n")
    assert dkim.verify(raw, dnsfunc=lambda name, timeout: keys[1].encode())
    assert not dkim.verify(raw.replace(b"Reply-To: r", b"Reply-To: x"), dnsfunc=lambda name, timeout: keys[1].encode())


def test_an_address_copied_to_another_player_is_replaced(club):
    old = club.reply_address(ANN)
    assert "only checked" in body(club.write(ANN, "buy 1 tank\n", Cc=f"Bob <{BOB}>"))
    assert club.reply_address(ANN) != old
    assert "has been replaced" in body(club.write(ANN, "pass\n", old)) and club.position.power == "Soviet Union"
    club.write(ANN, "pass\n")
    assert club.position.power == "Germany"


def test_a_reply_to_the_general_address_is_explained(club):
    answer = club.write(ANN, "done\n", "referee@localhost", In_Reply_To=club.inbox(ANN)[0]["Message-ID"])
    assert "general address" in body(answer) and club.position.power == "Soviet Union"


def test_a_reply_to_all_is_played_without_a_complaint(club):
    to = club.reply_address(ANN)
    raw = compose(ANN, to, "done\n", Cc="referee@localhost", In_Reply_To=club.inbox(ANN)[0]["Message-ID"])
    for recipient in (to, "referee@localhost"):
        intake.receive(ANN, recipient, raw)
    club.work()
    assert club.position.power == "Germany" and len(club.inbox(ANN)) == 2


def test_a_responder_with_an_odd_from_is_still_automatic(club):
    raw = "From: Änn <ann@example.org>\nAuto-Submitted: auto-replied\n\nAway".encode()
    assert intake.receive(ANN, club.reply_address(ANN), raw).fate == "automatic"


def bounce(enclosed):
    text = f"This is the mail system.\n\nMessage-ID: {enclosed}\n"
    raw = compose("mailer-daemon@example.org", "referee@localhost", text, X_Failed_Recipients="ann@forwarded.example")
    return intake.receive("<>", "referee@localhost", raw)


def test_a_bounce_is_traced_by_its_message_id_and_shown_once_a_day(club):
    assert bounce("<other@example.org>").fate == "automatic"
    assert [bounce(club.inbox(ANN)[0]["Message-ID"]).fate for _ in range(2)] == ["bounce", "bounce"]
    club.work()
    assert [ANN in body(mail) for mail in club.inbox(MODERATOR)[1:]] == [True]
    assert [each.address for each in bounces.failing(club.game)] == [ANN]
    club.write(ANN, "status\n")
    assert bounces.failing(club.game) == []


def test_an_address_that_the_server_refuses_is_a_bounce(club, monkeypatch):
    def refuse(mail, shelf, compose=outbox.compose):
        if mail.recipient == BOB:
            raise smtplib.SMTPRecipientsRefused({BOB: (550, b"no such user")})
        return compose(mail, shelf)

    monkeypatch.setattr(outbox, "compose", refuse)
    club.write(ANN, "done\n")
    assert "no such user" in body(club.inbox(MODERATOR)[-1]) and not outbox.stuck().exists()


def test_a_responder_whose_text_reads_as_orders_cannot_keep_a_loop_going(club):
    answers = [club.write(ANN, "Away until further notice\n") for _ in range(letters.MOST_LIKE_ANSWERS_AN_HOUR + 2)]
    assert sum(answer is not None for answer in answers) == letters.MOST_LIKE_ANSWERS_AN_HOUR
    assert IncomingMail.objects.count() == len(answers)


def test_a_game_is_one_thread_in_text_and_html(club):
    club.write(ANN, "done\n")
    club.write(BOB, "done\n")
    first, *later = club.inbox(ANN)
    assert {mail["Subject"] for mail in later} == {first["Subject"]}
    assert {mail["References"].split()[0] for mail in later} == {first["Message-ID"]}
    html = later[-1].get_body(("html",)).get_content()
    [picture] = (part for part in later[-1].walk() if part.get_content_type() == "image/png")
    assert "Your turn" in html and f"cid:{picture['Content-ID'].strip('<>')}" in html


def test_a_turns_mail_says_all_that_the_turn_needs(club):
    club.write(BOB, "defending anywhere: lose tank\n")
    club.write(ANN, "done\n")
    told = body(club.inbox(BOB)[-1])
    wanted = ("41 IPCs", "infantry 3", "10 in Germany", "Baltic States", "The deadline is", "anywhere: lose tank")
    assert [words for words in wanted if words not in told] == []
