import os
import subprocess
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from lxml import html

from games import ledger, timing
from games.models import Game, Play
from games.views import limits
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, pdf_text
from tests.service.site import MANAGE
from tests.web.visitors import answered, form_data, press, signed_in, words


def test_home_puts_the_games_that_wait_on_me_first_and_the_most_urgent_of_them_first(db):
    for name, hours in (("theirs", 1), ("later", 50), ("soon", 5)):
        club = Club(name=name)
        if name == "theirs":
            club.play("done")
        club.game.prompts.update(deadline=timezone.now() + timedelta(hours=hours))
    page = signed_in(ANN).get("/")
    assert [(game.name, game.waits_for_me) for game in page.context["own"]] == [
        ("soon", True),
        ("later", True),
        ("theirs", False),
    ]


def test_the_game_page_steps_through_past_positions(client, club):
    club.play("buy 1 tank\nplace 1 tank in Caucasus\ndone"), club.play("done")
    tanks = [client.get(f"/games/test/?turn={turn}").context["spaces"]["Caucasus"][1] for turn in (0, 1)]
    assert "1 tank" in tanks[0] and "2 tanks" in tanks[1]
    assert "After round 1, Germany" in words(client.get("/games/test/"))
    assert client.get("/games/test/?turn=3").status_code == 404


def test_a_turns_page_has_every_die_and_its_key_only_once_it_is_over(client, club):
    club.play(f"{ATTACK}roll")
    key, page = club.game.turns.get().key.hex(), client.get("/games/test/turns/1/")
    faces = [face for roll in ledger.rolls_of(Play.objects.all()) for face in roll.faces]
    assert [int(die.text) for die in html.fromstring(page.text).find_class("die")] == faces and key not in page.text
    club.play("done")
    assert key in client.get("/games/test/turns/1/").text
    newest = html.fromstring(client.get("/games/test/history/").text).xpath("//a[.='Turn PDF']/@href")[0]
    assert "West Russia" in pdf_text(client.get(newest).content)


def test_standing_orders_are_set_and_removed_on_a_form(club):
    bob, address = signed_in(BOB), "/games/test/standing-orders/"
    assert "at least one thing" in words(press(bob.get(address), "Save"))
    answered(club, press(bob.get(address), "Save", space="sz5", lose0="cruiser", lose1="submarine", ask="ask once"))
    assert "defending sz5: lose cruiser, submarine; ask once" in words(bob.get(address))
    answered(club, press(bob.get(address), "Remove defending sz5"))
    assert "You have none" in words(bob.get(address))


def test_no_other_form_can_play_a_turn(club):
    ann = signed_in(ANN)
    answered(club, press(ann.get("/games/test/standing-orders/"), "Send", text=f"{ATTACK}done"))
    answered(club, press(ann.get("/games/test/press/"), "Send", message=f"{ATTACK}done"))
    assert not Play.objects.exists()


def test_press_is_sent_once_and_stays_text(client, club):
    ann = signed_in(ANN)
    click = form_data(ann.get("/games/test/press/"), "Send", to="Japan", message="<b>Peace?</b>")
    ann.post(*click), ann.post(*click), club.work()
    assert words(signed_in(BOB).get("/games/test/press/")).count("<b>Peace?</b>") == 1
    assert "Peace" not in client.get("/games/test/press/").text


def test_a_player_goes_away_comes_back_appeals_and_resigns(club):
    bob, address, seat = signed_in(BOB), "/games/test/seat/", club.game.seats.last()
    day = timezone.now().date() + timedelta(days=5)
    answered(club, press(bob.get(address), "Stop my clock", until=day))
    assert timing.away_until(seat).date() == day
    answered(club, press(bob.get(address), "I am back"))
    assert timing.away_until(seat) is None
    answered(club, press(bob.get(address), "Appeal", grounds="It had submerged."))
    assert "Appeal 1: open It had submerged." in words(bob.get(address))
    warning = answered(club, press(bob.get(address), "Resign"))
    assert Game.objects.get().ended_at is None
    answered(club, press(warning, "Yes, I resign"))
    assert "conceded to the Allies" in words(bob.get("/games/test/"))


def test_the_calculator_gives_odds_or_says_why_not(client):
    def ask(attackers, defenders="1 inf"):
        return client.get("/odds/", {"edition": "1942", "attackers": attackers, "defenders": defenders})

    assert "The attacker wins25%" in words(ask("1 inf"))  # 4 of the 16 chances in 36 that end the battle
    assert "Did you mean" in words(ask("1 infntry"))
    assert "up to 60 units a side" in words(ask("999 inf"))
    with limits.calculator(0):
        assert ask("1 inf").status_code == 429
    assert [ask("1 inf").status_code for _ in range(30)][-1] == 429


def test_the_example_on_the_help_page_is_a_lawful_turn(client, club):
    club.play(html.fromstring(client.get("/help/").text).get_element_by_id("example").text)
    assert club.position.power == "Germany"


def test_the_number_of_queries_does_not_grow_with_games_or_turns(club):
    ann, in_game = signed_in(ANN), ["", "history/", "turns/1/", "orders/", "press/", "standing-orders/", "seat/"]
    in_api = ["", "turns/", "turns/1/", "reports/", "position/", "press/", "submissions/", "record/"]
    paths = ["/", "/api/games/", *(f"/games/test/{p}" for p in in_game), *(f"/api/games/test/{p}" for p in in_api)]

    def grow(number, turns):
        Club(name=f"own-{number}"), Club(name=f"other-{number}", seats=[f"Allies={BOB}", f"Axis={BOB}"])
        for _ in range(turns):
            club.play("done")
        club.write(BOB, "press to all: Hello")

    def queries(path):
        with CaptureQueriesContext(connection) as captured:
            assert ann.get(path).status_code == 200
        return len(captured)

    grow(1, turns=2)
    few = {path: queries(path) for path in paths}
    grow(2, turns=5)
    assert {path: queries(path) for path in paths} == few


def test_pages_allow_only_their_own_scripts_and_those_need_no_collecting(client, db):
    policy = client.get("/help/")["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script-src 'self'" in policy and "unsafe" not in policy
    script = client.get("/static/site/orders.js")
    assert "javascript" in script["Content-Type"] and b"BoardMap" in script.getvalue()


@pytest.mark.parametrize(("url", "is_clean"), [("https://games.example.org", True), ("http://127.0.0.1:8000", False)])
def test_an_https_address_passes_the_checks_for_deployment(url, is_clean):
    environment = os.environ | {"ADJUDICATOR_URL": url, "DJANGO_SETTINGS_MODULE": "deploy.settings"}
    run = subprocess.run([*MANAGE, "check", "--deploy"], env=environment, capture_output=True, text=True)
    assert ("no issues (0 silenced)" in run.stdout) == is_clean, run.stderr
