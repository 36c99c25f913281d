"""Finding the orders in replies from many mail programs."""

import csv
import random
import shutil
import subprocess
from email import message_from_bytes
from email.message import EmailMessage
from pathlib import Path

import pytest
from django.core import mail as django_mail
from msgspec.structs import replace

from adjudicator.editions import edition_named
from adjudicator.orders.reader import read_script
from games import ledger
from games.mail import intake
from games.mail.reading import read_mail
from games.models import Play
from tests.service.mails import ANN, BOB, MODERATOR, body, compose

FOLDER = Path(__file__).with_name("replies")
ROWS = list(csv.DictReader((FOLDER / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t"))
ORDERS = (FOLDER / "orders.txt").read_text("utf-8")
WORDS = edition_named("1942").vocabulary
TURN, QUOTED = "buy 1 tank\ndone", "buy 8 infantry\ndone\n"


def unnumbered(orders):
    return [replace(order, line=0) for order in orders]


def read(raw):
    return read_mail(message_from_bytes(raw), WORDS)


def lines_read(text, **parts):
    reading = read(compose(ANN, BOB, text, **parts))
    assert not reading.doubt
    return "\n".join(line.strip() for line in reading.text.splitlines() if line.strip())


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_a_reply_has_its_outcome(club, row):
    to, mark = club.reply_address(ANN), len(django_mail.outbox)
    raw = (FOLDER / row["file"]).read_bytes().replace(b"{FROM}", ANN.encode()).replace(b"{TO}", to.encode())
    intake.receive(intake.envelope_of(raw)[0], to, raw)
    club.work()

    played = [(unnumbered(each.orders), each.ending) for each in ledger.submissions_of(list(Play.objects.all()))]
    wanted = [(unnumbered(read_script(ORDERS, WORDS).orders), "roll")]
    assert played == (wanted if row["outcome"] == "orders" else [])
    told = {"orders": {ANN, BOB}, "explain": {ANN}, "bounce": {MODERATOR}, "ignore": set()}[row["outcome"]]
    assert {mail.to[0] for mail in django_mail.outbox[mark:]} == told


@pytest.mark.parametrize(
    "start_of_quote",
    [
        "-----Original Message-----",
        "-------- Message d'origine --------",
        "*From:* Adjudicator\n*Sent:* Friday",
        "De : Adjudicator\nEnvoyé : vendredi",
        "发件人：Adjudicator <referee@localhost>",
        "Nadawca: Adjudicator <referee@localhost>\nData: piątek",
        "On Fri, 25 Dec 2026 at 09:00, Adjudicator\n<referee@localhost> wrote:",
        "Am 25.12.26 um 09:00 schrieb Adjudicator:",
        "-- \nAnn",
    ],
)
def test_an_unmarked_quote_or_a_signature_is_left_out(start_of_quote):
    assert lines_read(f"buy 1 tank\n\n{start_of_quote}\n{QUOTED}") == "buy 1 tank"


@pytest.mark.parametrize(
    "html",
    [
        '<div class="gmail_quote"><div class="gmail_attr">On 25 Dec 2026, A wrote:</div><blockquote>x</blockquote>'
        "<div>buy 1 tank</div><blockquote>buy 8 infantry</blockquote><div>done</div></div>",
        '<blockquote style="margin:0 0 0 40px;border:none">buy 1 tank</blockquote>done',
        "<p><s>buy 8 infantry</s></p><table><tr><td>buy</td><td>1 tank</td></tr></table><p>done</p>",
        '<div style="white-space: pre-wrap; margin-left: 999999999px">buy 1 tank\ndone</div>',
        '<p>buy 1 tank<!-- x --><br>done</p><div id="Signature">buy 8 infantry</div>',
    ],
    ids=["interleaved", "indented", "struck out", "preformatted", "signature"],
)
def test_html_is_read_as_its_writer_saw_it(html):
    assert lines_read("", html=html) == TURN


@pytest.mark.parametrize("ending", ["Thanks,\nAnn", "Sent from my iPhone", "Le 25 déc. 2026, A a écrit :\n> done"])
def test_what_follows_orders_without_an_ending_is_no_fault(ending):
    assert lines_read(f"defending anywhere: lose tank\n\n{ending}\n") == "defending anywhere: lose tank"


def test_orders_below_an_unmarked_copy_of_our_mail_are_played(club):
    quote = "From: Adjudicator <referee@localhost>\nSent: Friday\n\n" + body(club.inbox(ANN)[0])
    club.write(ANN, quote + "\nbuy 8 infantry\nplace 8 infantry in Russia\ndone\n")
    assert (club.position.power, club.position.treasury["Soviet Union"]) == ("Germany", 24)


def test_orders_inside_an_unmarked_copy_of_our_mail_are_played(club):
    ours = body(club.inbox(ANN)[0]).replace(
        "YOUR UNITS", "buy 8 infantry\nplace 8 infantry in Russia\ndone\nYOUR UNITS"
    )
    club.write(ANN, f"From: Adjudicator <referee@localhost>\nSent: Friday\n\n{ours}")
    assert club.position.power == "Germany"


def with_file(text, attached, **how):
    mail = EmailMessage()
    mail.set_content(text)
    mail.add_attachment(attached, **how)
    return mail.as_bytes()


def test_the_same_orders_in_the_body_and_a_file_are_one_set():
    raw = with_file("Hi,\n\nBuy 1 arm.\nDone", TURN.encode("utf-16"), maintype="a", subtype="b", filename="T.TXT")
    assert read(raw).doubt == ""


def test_text_and_html_parts_that_differ_get_a_question():
    assert "Which do you mean?" in read(compose(ANN, BOB, QUOTED, html="buy 1 tank<br>done")).doubt


def test_an_enclosed_mail_is_not_played():
    enclosed = EmailMessage()
    enclosed.set_content(QUOTED)
    assert read(with_file("Look at this", enclosed)).text == "Look at this"


@pytest.mark.parametrize(("label", "real"), [("us-ascii", "utf-8"), ("x-none", "cp1252"), ("utf-8", "utf-16")])
def test_a_wrong_charset_label_is_survived(label, real):
    raw = f"Content-Type: text/plain; charset={label}\n\n".encode() + "buy\xa01 tank".encode(real)
    assert read(raw).text == "buy\xa01 tank"


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
@pytest.mark.parametrize("flags", [[], ["-stream"]])
def test_an_opaque_signature_is_opened(tmp_path, flags):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=a -keyout key -out cert"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    text = "# padding\n" * 600 + TURN
    sign = ["openssl", "cms", "-sign", "-nodetach", "-text", "-signer", "cert", "-inkey", "key", *flags]
    signed = subprocess.run(sign, input=text.encode(), cwd=tmp_path, check=True, capture_output=True).stdout
    assert read(signed).text == text


def damaged(chance):
    """A reply with some of its bytes changed, dropped, repeated, or taken from another."""
    raw, other = (bytearray((FOLDER / chance.choice(ROWS)["file"]).read_bytes()) for _ in range(2))
    for _ in range(chance.randint(1, 8)):
        at, size, there = chance.randrange(len(raw) + 1), chance.choice([1, 3, 40, 400]), chance.randrange(len(other))
        piece = raw[at : at + size]
        raw[at : at + size] = chance.choice([b"", chance.randbytes(3), piece * 9, other[there : there + size]])
    return bytes(raw)


def test_a_damaged_mail_is_read_without_a_crash(club):
    chance, to = random.Random(1), club.reply_address(ANN)
    mails = [intake.receive(ANN, to, damaged(chance).replace(b"{FROM}", ANN.encode())) for _ in range(100)]
    assert "It could not be read." not in {mail.reason for mail in mails}
