import datetime
import re
from io import StringIO

import pytest
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core import mail
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import Token, User
from tests.service.mails import ANN, BOB
from tests.service.site import Site, wait_for
from tests.web.visitors import link_mailed_to, press, signed_in, words

WORK = "ann@work.example.org"

pytestmark = pytest.mark.django_db


def ask_for_link(address, query=""):
    return press(Client().get(f"/accounts/sign-in/{query}"), "Mail me a link", address=address)


def follow(path):
    return press(Client().get(path), "Sign in as")


def add_address(client, address):
    return press(client.get("/accounts/addresses/"), "Add this address", email=address)


def test_a_player_seated_by_address_signs_in_on_another_device_and_finds_the_game(club):
    ask_for_link(" Ann@Example.org ")
    assert "Your turn" in words(follow(link_mailed_to(ANN)))


def test_an_account_is_made_only_when_its_link_is_used_and_the_link_works_once(client):
    ask_for_link(ANN)
    link = link_mailed_to(ANN)
    assert client.get(link).status_code == 200 and not User.objects.exists()
    follow(link)
    assert User.objects.get().email == ANN
    assert client.post(link).status_code == 404 and "_auth_user_id" not in client.session


def test_a_link_expires_and_proves_only_its_own_address(client, monkeypatch):
    ask_for_link(ANN), ask_for_link(BOB)
    hers, his = link_mailed_to(ANN).split("/"), link_mailed_to(BOB).split("/")
    assert client.post("/".join(hers[:4] + his[4:])).status_code == 404
    later = datetime.datetime.now() + datetime.timedelta(minutes=61)  # noqa: DTZ005  (as Django reads the clock)
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda _: later)
    assert client.post("/".join(hers)).status_code == 404


@pytest.mark.parametrize(("wanted", "reached"), [("/help/", "/help/"), ("//example.org/", "/"), ("help", "/")])
def test_signing_in_leads_back_to_a_page_of_this_site_only(wanted, reached):
    ask_for_link(ANN, f"?next={wanted}")
    assert follow(link_mailed_to(ANN)).redirect_chain == [(reached, 302)]


def test_links_to_one_address_are_limited():
    assert [ask_for_link(ANN).status_code for _ in range(6)] == [200] * 5 + [429]
    assert len(mail.outbox) == 5


def test_a_mail_server_that_fails_is_reported(monkeypatch):
    def refuse(*_):
        raise ConnectionRefusedError

    monkeypatch.setattr(mail.EmailMessage, "send", refuse)
    assert "could not be sent" in words(ask_for_link(ANN))


def test_a_second_address_counts_once_it_is_confirmed_and_can_take_the_mail():
    ask_for_link(ANN)
    ann = follow(link_mailed_to(ANN)).client
    add_address(ann, WORK)
    assert User.objects.owner_of(WORK) is None
    addresses = press(ann.get(link_mailed_to(WORK)), "Confirm")
    assert User.objects.owner_of(WORK.upper()) == User.objects.at(WORK) == User.objects.get()
    press(addresses, "Send my mail here")
    assert User.objects.get().email == WORK


def test_a_confirmed_address_signs_in_to_the_same_account_until_it_is_removed():
    ask_for_link(ANN)
    ann = follow(link_mailed_to(ANN)).client
    add_address(ann, WORK)
    addresses = press(ann.get(link_mailed_to(WORK)), "Confirm")
    ask_for_link(WORK)
    assert follow(link_mailed_to(WORK)).wsgi_request.user.email == ANN
    press(addresses, "Remove")
    assert User.objects.owner_of(WORK) is None


def test_an_address_that_has_a_seat_cannot_join_another_account(club):
    ann = signed_in(ANN)
    add_address(ann, BOB)
    assert "has an account of its own" in words(press(ann.get(link_mailed_to(BOB)), "Confirm"))
    assert not User.objects.at(ANN).emailaddress_set.filter(email=BOB, verified=True).exists()


def test_deadlines_are_shown_in_the_readers_time_zone(club):
    club.game.prompts.update(deadline=datetime.datetime(2030, 1, 1, 20, tzinfo=datetime.UTC))
    ann = signed_in(ANN)
    press(ann.get("/accounts/"), "Save", time_zone="Asia/Tokyo", name="<b>Ann</b>")
    assert "Wed 2 Jan, 05:00 JST" in words(ann.get("/"))
    watched = words(Client().get("/games/test/"))
    assert "Tue 1 Jan, 20:00 UTC" in watched and "<b>Ann</b>" in watched


def test_a_token_is_shown_once_stored_hashed_and_revoked(club):
    ann = signed_in(ANN)
    secret = press(ann.get("/accounts/tokens/"), "Make a token", purpose="bot").context["secret"]
    bot = Client(headers={"Authorization": f"Bearer {secret}"})
    assert bot.get("/api/games/test/submissions/").status_code == 200
    page = ann.get("/accounts/tokens/")
    assert secret not in page.text + str(Token.objects.values().get()) and "last used" in page.text
    press(page, "Revoke")
    assert bot.get("/api/games/test/submissions/").status_code == 401


def printed_link(*arguments):
    call_command("signin", *arguments, stdout=(output := StringIO()))
    return output.getvalue().split()[-1]


def test_the_command_signs_in_the_first_user_or_makes_one():
    User.objects.at("player@demo.invalid")
    assert follow(printed_link()).wsgi_request.user.email == "host@localhost"
    assert follow(printed_link(BOB)).wsgi_request.user.email == BOB
    assert follow(printed_link()).wsgi_request.user.email == "host@localhost"
    with pytest.raises(CommandError, match="not a mail address"):
        printed_link("bob")


def test_with_no_mail_server_the_service_prints_a_link_that_works(tmp_path, capfd):
    with Site(tmp_path, mail_server=False) as site:
        site.start()
        link = wait_for(lambda: re.search(rf"http://127.0.0.1:{site.port}(/accounts/\S+)", capfd.readouterr().out))
        assert "Sign in as host@localhost" in site.get(link[1])
