"""Which mail is taken, and which words in it."""

import pytest
from django.core import mail as django_mail

from games.letters import MOST_EMPTY_ANSWERS_AN_HOUR
from games.mail import intake
from games.models import IncomingMail, Submission
from tests.service.mails import ANN, body, compose

ORDERS = "buy 8 infantry\nplace 8 infantry in Russia\ndone\n"


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"List_Id": "<club.example.org>"},
        {"Subject": "Automatic reply: your turn"},
    ],
)
def test_automatic_mail_is_neither_played_nor_answered(club, headers):
    assert club.write(ANN, "done\n", **headers) is None
    assert IncomingMail.objects.get().fate == "automatic"
    assert not Submission.objects.exists()


def test_mail_with_no_return_path_is_automatic(club):
    to = club.reply_address(ANN)
    assert intake.receive("<>", to, compose(ANN, to, "done\n")).fate == "automatic"


def test_an_unmarked_responder_cannot_keep_a_loop_going(club):
    answers = [club.write(ANN, "I am away until Monday.\n") for _ in range(MOST_EMPTY_ANSWERS_AN_HOUR + 2)]
    assert sum(answer is not None for answer in answers) == MOST_EMPTY_ANSWERS_AN_HOUR


@pytest.mark.parametrize("mark", ["> ", ""])
def test_a_quoted_mail_is_never_played(club, mark):
    refusal = body(club.write(ANN, "buy 99 tanks\ndone\n"))
    if mark:  # in an unmarked copy, lines that we did not write are the player's own
        refusal = refusal.replace("\n\n", "\nbuy 1 tank\ndone\n", 1)
    quoted = "".join(mark + line for line in refusal.splitlines(keepends=True))
    assert "No orders were found" in body(club.write(ANN, quoted))
    club.write(ANN, f"{ORDERS}\nOn Friday, 25 December, Adjudicator wrote:\n{quoted}")
    assert club.position.treasury["Soviet Union"] == 24


def test_orders_below_a_quote_are_found(club):
    club.write(ANN, "> buy 1 tank\n> done\n\n" + ORDERS + "-- \nAnn\n")
    assert club.position.treasury["Soviet Union"] == 24


def test_the_html_part_is_read_without_its_quote(club):
    html = "<blockquote>done</blockquote><div>buy 8 <b>inf</b>antry<br>place 8&nbsp;inf in Russia</div><p>done</p>"
    club.write(ANN, "buy 8 infantry place 8 inf in Russia done", html=html)
    assert club.position.turn_name == "1/Germany"
    assert club.position.treasury["Soviet Union"] == 24


def test_a_mail_that_cannot_be_read_is_held_whole(club, monkeypatch):
    monkeypatch.setattr(intake, "read_mail", lambda *mail, **how: 1 / 0)
    mail = club.post(ANN, ORDERS)
    assert mail.fate == "held" and b"place 8 infantry" in bytes(IncomingMail.objects.get().raw)


@pytest.mark.parametrize("raw", [b"", b"\xff\x00\xfe", b"From: <\r\nContent-Type: multipart/mixed\r\n\r\n--"])
def test_rubbish_is_kept_and_plays_nothing(club, raw):
    assert intake.receive(ANN, club.reply_address(ANN), raw).fate == "held"
    assert not Submission.objects.exists()


def test_an_answer_is_threaded_and_marked_as_automatic(club):
    answer = club.write(ANN, "buy 1 tank\n", Message_ID="<draft-1@example.org>")
    assert (answer["In-Reply-To"], answer["Auto-Submitted"]) == ("<draft-1@example.org>", "auto-replied")
    assert django_mail.outbox[0].extra_headers["Auto-Submitted"] == "auto-generated"
