"""The computer in a seat, against a person who plays by mail."""

import pytest
from django.core import mail as django_mail
from django.core.management import CommandError, call_command

from adjudicator.computer.general import Computer
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.errors import Refusal
from adjudicator.opening import opening
from adjudicator.verify import verify
from games import clock, computer, doorbell, referee, tasks
from games.models import Game, Submission
from tests.notation import position
from tests.service.club import Club
from tests.service.mails import ANN, BOB, MODERATOR

pytestmark = pytest.mark.django_db


class Solo(Club):
    """Ann plays the Allies."""

    def __init__(self, start=None, **settings):
        start = start or opening(edition_named("1942"))
        seats = [f"{side}={ANN if side == 'Allies' else ' Computer'}" for side in start.edition.sides]
        super().__init__(start, seats=seats, **settings)

    def work(self):
        referee.advance(self.game.pk)
        while computer.due().exists():
            tasks.play_for_the_computer(self.game.pk)
            referee.advance(self.game.pk)
        super().work()


@pytest.fixture
def rings(monkeypatch):
    rung = []
    monkeypatch.setattr(doorbell, "ring", lambda *task: rung.append(task))
    return rung


def skirmish(power="Soviet Union"):
    units = {"Baltic States": "Germany: 14 infantry", "Karelia S.S.R.": "Soviet Union: 4 infantry, 1 tank"}
    return position(power, units)


@pytest.mark.parametrize("edition", FOLDERS)
def test_one_person_plays_against_the_computer_which_gets_no_mail(edition):
    club = Solo(opening(edition_named(edition)))
    assert ": the computer" in club.inbox(ANN)[0].get_body(["plain"]).get_content()

    club.write(ANN, "done")

    theirs = Submission.objects.filter(seat__player__name="the computer")
    assert {each.status for each in theirs} == {"waiting", "complete"}
    assert theirs.last().text.endswith("done") and any("buy " in each.text for each in theirs)
    assert club.game.open_prompt.seat.player.email == ANN
    assert {address for mail in django_mail.outbox for address in mail.to} == {ANN, MODERATOR}
    assert verify(club.record).mismatch is None


def test_it_waits_for_a_defender_who_wants_to_be_asked():
    club = Solo(skirmish())
    club.write(ANN, "defending anywhere: ask\ndone")
    assert club.game.open_prompt.kind == "question"
    while club.game.open_prompt.kind == "question":
        club.write(ANN, "default")
    assert club.position.power == "United Kingdom"


def test_a_lost_task_is_rung_again_and_a_repeated_one_submits_once(rings):
    club = Solo(skirmish())
    club.post(ANN, "done")
    referee.advance(club.game.pk)
    assert (doorbell.COMPUTER, club.game.pk) in rings

    rings.clear()
    tasks.sweep()
    assert (doorbell.COMPUTER, club.game.pk) in rings

    tasks.play_for_the_computer(club.game.pk)
    tasks.play_for_the_computer(club.game.pk)
    assert Submission.objects.filter(status="pending").count() == 1


def test_it_takes_over_in_the_middle_of_a_turn(rings):
    club = Club(skirmish("Germany"))
    club.write(BOB, "move 6 infantry from Baltic States to Karelia\nroll")
    seat, address = club.game.open_prompt.seat, club.reply_address(BOB)

    computer.hand_over(seat)
    club.post(BOB, "done", to=address)

    assert (doorbell.COMPUTER, club.game.pk) in rings
    assert not Submission.objects.filter(status="pending").exists()
    mark = len(django_mail.outbox)
    computer.play(club.game.pk)
    club.work()
    assert club.position.power == "United Kingdom"
    assert club.inbox(ANN, mark) and not club.inbox(BOB, mark)
    with pytest.raises(Refusal, match="needs a person"):
        computer.hand_over(club.game.open_prompt.seat)


def think_for_ever(*_):
    while True:
        pass


@pytest.mark.parametrize("orders", [lambda *_: "buy 99 tanks\ndone", lambda *_: 1 / 0, think_for_ever])
def test_the_moderator_is_told_once_if_it_cannot_play(orders, monkeypatch):
    monkeypatch.setattr(computer, "MOST_CPU_SECONDS", 0.2)
    monkeypatch.setattr(Computer, "orders", orders)
    club = Solo(skirmish("Germany"))
    club.work()
    assert club.game.mails.filter(recipient=MODERATOR, subject="The computer cannot play").count() == 1
    assert club.position.power == "Germany"


def test_a_game_that_its_only_person_has_left_does_not_play_itself_for_ever():
    club = Solo(position("Soviet Union"))
    for _ in range(3):
        assert not clock._is_deserted(club.game)
        clock.play_default(club.game.open_prompt)
        club.work()
    assert clock._is_deserted(club.game)


def test_newgame_seats_the_computer_but_not_in_every_seat():
    arguments = "newgame", "solo", "--edition=1942", f"--moderator={ANN}", "--seat=Germany, Japan=computer"
    with pytest.raises(CommandError, match="needs a person"):
        call_command(*arguments, "--seat=Allies=computer")
    call_command(*arguments, f"--seat=Allies={ANN}")
    assert [seat.is_computer for seat in Game.objects.get().seats.all()] == [True, False]
