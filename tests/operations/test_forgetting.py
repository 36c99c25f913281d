from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import Token, User
from adjudicator.verify import verify
from games import tasks
from games.mail import intake
from games.models import Game, IncomingMail
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, MODERATOR, body, compose
from tests.web.visitors import signed_in


def everything():
    rows = [row for model in apps.get_models() for row in model._base_manager.values_list()]
    return str([bytes(each) if isinstance(each, memoryview) else each for row in rows for each in row]).lower()


def test_old_mail_is_pruned_but_not_the_game_nor_mail_that_could_still_be_released(club):
    club.write(ANN, ATTACK + "done\n")
    held = club.post("stranger@example.org", "done\n", club.reply_address(BOB))
    intake.receive("spam@example.org", "referee@localhost", compose("spam@example.org", "referee@localhost", "Buy!"))
    IncomingMail.objects.update(received_at=timezone.now() - timedelta(days=91))
    young, record = club.post(BOB, "status\n"), club.record
    tasks.prune()
    assert set(IncomingMail.objects.all()) == {held, young} and club.record == record
    Game.objects.update(ended_at=timezone.now())
    call_command("prune")
    assert IncomingMail.objects.get() == young


def test_an_erased_player_is_nowhere_and_the_game_verifies_and_goes_on(db):
    like_ann, work = f"jo{ANN}", "a.smith@work.example"
    club = Club(seats=[f"Allies={ANN}, {like_ann}", f"Axis={BOB}"])
    ann = User.objects.get(email=ANN)
    User.objects.filter(pk=ann.pk).update(name="Annabel Smith", time_zone="Europe/Oslo")
    EmailAddress.objects.create(user=ann, email=work, verified=True)
    Token.objects.issue(ann, "Annabel's laptop")
    browser = signed_in(ANN)
    club.write(ANN, "press to all: I live in Bergen.\nDo visit.\n")
    club.write(BOB, f"press to all: Write to {ANN.upper()}.\n")
    club.write(work, f"{ATTACK}done # from Annabel\n", club.reply_address(ANN), From=f"Annabel <{work}>")
    record, traces = club.record, [work, "annabel", "bergen", "oslo"]
    assert all(trace in everything() for trace in traces)

    call_command("erase", work.upper(), "--yes")

    assert [trace for trace in [ANN, *traces] if trace in everything().replace(like_ann, "")] == []
    assert browser.get("/accounts/").status_code == 302
    assert club.record == record and verify(record).mismatch is None
    club.write(BOB, "done\n")
    club.write(like_ann, "done\n")
    assert club.position.power == "Japan"
    assert "has been erased" in " ".join(body(club.inbox(MODERATOR)[-1]).split())


def test_a_stranger_who_only_wrote_to_us_can_be_erased(club):
    club.write("stranger@example.org", "done\n", club.reply_address(ANN))
    call_command("erase", "stranger@example.org", "--yes")
    assert "stranger@" not in everything()


def test_erasing_is_refused_without_consent_or_a_known_address_or_while_orders_wait(club):
    club.post(ANN, "done\n")
    before = everything()
    for arguments, refusal in [
        ([BOB], "Add --yes"),
        (["", "--yes"], "not a mail address"),
        (["nobody@example.org", "--yes"], "Nothing is stored"),
        ([ANN, "--yes"], "waiting to be judged"),
    ]:
        with pytest.raises(CommandError, match=refusal):
            call_command("erase", *arguments)
    assert everything() == before


def test_an_erased_moderators_rulings_stand_without_the_name(club):
    User.objects.filter(email=MODERATOR).update(name="Smith, Maud")
    club.write(MODERATOR, "reason: miscounted\nset treasury Germany to 41\napply\n")
    assert "Maud" in str(club.record)
    call_command("erase", MODERATOR, "--yes")
    assert "maud" not in everything() and MODERATOR not in everything()
    assert club.position.treasury["Germany"] == 41 and verify(club.record).mismatch is None
