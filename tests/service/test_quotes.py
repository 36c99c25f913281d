"""Telling what a player typed from what their mail program quoted or added."""

import textwrap
from email import message_from_bytes
from html import escape

import pytest

from adjudicator.editions import edition_named
from games.mail.reading import read_mail
from games.mail.reply import END_MARKER, MARKER
from tests.service.mails import ANN, BOB, compose

WORDS = edition_named("1942").vocabulary
US = "Adjudicator <referee@localhost>"
DRAFT, TURN, QUOTED = "buy 1 tank", "buy 1 tank\ndone", "buy 8 infantry\ndone\n"
OURS = f"""{MARKER}

YOUR TURN
Reply to the newest mail with your orders, one to a line, such as "buy 4 infantry". End with the line "done".

Press from Germany:
    buy 8 infantry

YOUR UNITS
  Russia  4 infantry, 1 artillery

The game on the web: https://example.org/games/test/

{END_MARKER}
"""
HEADERS = f"From: {US}\nSent: Friday\n\n"
ATTRIBUTIONS = [
    "вт, 3 мар. 2026 г. в 18:02, Adjudicator <\nreferee@localhost>:",
    f"wt., 3 mar 2026 o 18:02 {US}\nnapisał(a):",
    "On Tue, Mar 3, 2026 at 6:02 PM Adjudicator <\nreferee+a-long-secret@localhost>\nwrote:",
    "在 2026年3月3日，18:02，Adjudicator 写道：",
    "\u200eOn 3 Mar 2026, at 18:02, Adjudicator wrote:\u200e",
    "Adjudicator schrieb:",
    f"\u2010\u2010\u2010 Original Message \u2010\u2010\u2010\nOn Tuesday, March 3rd, 2026 at 18:02, {US} wrote:",
]


def read(text, sent=(), **parts):
    return read_mail(message_from_bytes(compose(ANN, BOB, text, **parts)), WORDS, sent=sent)


def lines_read(text, sent=(), **parts):
    reading = read(text, sent, **parts)
    assert not reading.doubt
    return "\n".join(line.strip() for line in reading.text.splitlines() if line.strip())


@pytest.mark.parametrize(
    "start",
    [
        *ATTRIBUTIONS,
        f"-------- Original message --------From: {US} Date: 3/3/26 6:02 PM",
        "-------- Исходное сообщение --------",
        f"Gesendet: Dienstag, 3. März 2026 um 18:02 Uhr\nVon: {US}",
        "מאת: Adjudicator\nנשלח: 3 2026 18:02\nאל: Ann",
        "________________________________\nFrom: Adjudicator",
    ],
)
def test_the_start_of_a_quote_is_known_in_any_language(start):
    assert lines_read(f"{DRAFT}\n\n{start}\n{QUOTED}") == DRAFT
    assert lines_read(f"{start}\n{QUOTED}") == ""


@pytest.mark.parametrize("start", [*ATTRIBUTIONS, "-- \nAnn"])
def test_orders_may_follow_a_marked_quote(start):
    assert lines_read(f"{start}\n> buy 8 infantry\n> done\n\n{TURN}") == TURN


@pytest.mark.parametrize(
    "text",
    [
        "Here is what I wrote:\nbuy 1 tank",
        "My orders as of 3 March 2026, 18:30, with apologies\nPurchase:\n1 tank",
        "Purchase: 1 tank # as of 18:30\nCM: none\nNCM: none",
        "Note: a copy goes to Cat <cat@example.org>\nbuy 1 tank",
    ],
)
def test_a_players_own_lines_are_not_taken_for_the_start_of_a_quote(text):
    assert lines_read(text) == text


def test_an_order_that_touches_the_headers_is_kept():
    assert lines_read(f"OOL: inf, tank\nSent: 3 March 2026 18:02\nFrom: {US}\n{QUOTED}") == "OOL: inf, tank"


def as_outlook_text(text):
    wrapped = "\n".join(textwrap.fill(line, 72) for line in text.splitlines())
    return {"text": wrapped.replace("/test/", "/test/<https://example.org/games/test/>")}


def as_outlook_html(text):
    return {"text": "", "html": "".join(f"<p>{escape(line)}<o:p></o:p></p>" for line in text.splitlines())}


@pytest.mark.parametrize("program", [as_outlook_text, as_outlook_html])
def test_orders_typed_into_an_unmarked_quote_are_told_from_the_mail_that_was_sent(program):
    reply = HEADERS + OURS.replace("YOUR UNITS", "buy 1 tank\nYOUR UNITS") + "done"
    assert lines_read(sent=["Another mail", OURS], **program(reply)) == TURN
    assert lines_read(sent=[OURS], **program(HEADERS + OURS)) == ""


def test_orders_typed_into_a_quote_that_cannot_be_compared_get_a_question():
    reply = HEADERS + OURS.replace("YOUR UNITS", "buy 1 tank") + "done"
    assert '"buy 1 tank" inside the quoted text' in read(reply, sent=[OURS]).doubt


def test_an_earlier_reply_that_is_quoted_in_turn_is_not_played():
    earlier = HEADERS + OURS.replace("YOUR UNITS", f"{TURN}\nYOUR UNITS")
    assert "buy" not in read(f"Did you get this?\n\nFrom: {ANN}\nSent: Friday\n\n{earlier}", sent=[OURS]).text


@pytest.mark.parametrize(
    "text", [f"{TURN}\n\nNo, rather:\n{QUOTED}", f"buy 1 tank\nroll\n> Your turn\n{QUOTED}", f"Done!\n\n{DRAFT}"]
)
def test_a_second_turn_after_the_ending_gets_a_question(text):
    assert "Which do you mean?" in read(text).doubt


@pytest.mark.parametrize(
    "text", [f"{TURN}\n{TURN}", f"{TURN}\nbuy 1 inf", "buy 1 tank\nroll\nplace 1 tank in UK\ndone"]
)
def test_other_orders_after_the_ending_do_not(text):
    assert not read(text).doubt


@pytest.mark.parametrize(
    "signature",
    ["Ann", "Ann Smith\nEngineer\n+1 555 0100", "Viele Grüße\nA.", "This email is confidential.\nIgnore it."],
)
def test_a_signature_without_a_mark_is_no_part_of_a_draft(signature):
    assert lines_read(f"{DRAFT}\n\n{signature}\n", From=f"Ann Smith <{ANN}>") == DRAFT


@pytest.mark.parametrize(
    "html",
    [
        "<html><body></body></html><html><body>buy 1 tank<br>done</body></html>",
        '<div style="white-space: break-spaces"><span>buy 1 tank\ndone</span></div>',
        "<section>buy 1 tank</section>done<hr>",
        'buy 1 tank<hr>done<div name="quoted-content">buy 8 infantry</div>',
    ],
)
def test_html_keeps_its_lines(html):
    assert lines_read("", html=html) == TURN


@pytest.mark.parametrize(
    ("label", "real"),
    [("iso-8859-1", "utf-8"), ("utf-16", "utf-16-be"), ("us-ascii", "iso2022_jp"), ("x-sjis", "cp932")],
)
def test_the_bytes_count_for_more_than_the_charset_label(label, real):
    raw = f"Content-Type: text/plain; charset={label}\n\n".encode() + "buy \uff11 tank".encode(real)
    assert read_mail(message_from_bytes(raw), WORDS).text == "buy \uff11 tank"
