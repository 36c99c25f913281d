"""Each kind of secret, looked for in every page, API route, mail and report that an enemy or the moderator can open."""

import pytest
from django.core.cache import cache

from tests.notation import position
from tests.service.club import Club
from tests.service.mails import ANN, BOB, MODERATOR, body, pdf_text, pdfs
from tests.web.visitors import signed_in

pytestmark = pytest.mark.django_db

PAGES = ["", "?turn=0", "?turn=1", "map.svg", "map.svg?turn=1", "history/", "turns/1/", "orders/", "rulings/"]
ROUTES = ["", "position/", "position/?turn=1", "turns/", "turns/1/", "record/"]
DESK = ["desk/", "desk/rule/", "desk/map.svg?commands=set+treasury+of+Italy+to+1"]


def all_that_is_shown(club, address):
    cache.clear()
    client, reports = signed_in(address), club.game.reports.all()
    pages = [*PAGES, *(f"reports/{report.pk}.txt" for report in reports)]
    if address == MODERATOR:
        pages = [*(page for page in pages if page != "orders/"), *DESK]
    responses = {
        path: client.get(path)
        for path in (*(f"/games/test/{page}" for page in pages), *(f"/api/games/test/{route}" for route in ROUTES))
    }
    assert {path: each.status_code for path, each in responses.items()} == dict.fromkeys(responses, 200)
    for command in ("board", "status"):
        club.write(address, command)
    mails = {
        f"mail {number}": " ".join([body(mail), *map(pdf_text, pdfs(mail).values())])
        for number, mail in enumerate(club.inbox(address))
    }
    return mails | {path: each.text for path, each in responses.items()}


def leaks(club, address, *secrets):
    return [(where, it) for where, text in all_that_is_shown(club, address).items() for it in secrets if it in text]


def test_tanks_behind_a_general_are_shown_only_to_their_seat():
    units = {"Morocco": "United States: 1 patton infantry, 437 tank"}
    club = Club(position("France", units, edition="north-quabbin", round=4))
    club.write(ANN, "done")
    secrets = ("437 tank", '"count":437', ">437<")

    assert leaks(club, BOB, *secrets) == leaks(club, MODERATOR, *secrets) == []
    assert "437 tanks" in body(club.write(ANN, "board"))


def test_tanks_that_march_with_a_general_are_in_no_report_record_or_refusal():
    units = {"Western United States": "United States: 1 patton infantry, 437 tank"}
    club = Club(position("United States", units, edition="north-quabbin", round=4))
    march = "noncombat\nmove 1 patton, {} tanks from Western United States to Central United States\ndone"
    assert "437" in body(club.write(ANN, march.format(438)))
    assert "437" not in signed_in(MODERATOR).get("/games/test/desk/").text

    assert "437 tanks" in body(club.write(ANN, march.format(437)))

    secrets = ("437 tank", '"count":437', ">437<")
    assert leaks(club, BOB, *secrets) == leaks(club, MODERATOR, *secrets) == []


def test_a_disguise_survives_a_refusal_and_a_move():
    units = {"sz114": "Germany: 2 transport", "sz115": "Soviet Union: 1 destroyer"}
    advantages = {"Germany": ["adv-germany-merchant-raiders"]}
    club = Club(position("Germany", units, edition="north-quabbin", round=4, advantages=advantages))
    club.write(
        BOB,
        "disguise 7 transports in sz114\nmove 1 disguised transport from sz114 to sz1\ndone",
    )
    assert "disguise" not in signed_in(MODERATOR).get("/games/test/desk/").text

    club.write(BOB, "disguise 1 transport in sz114\nnoncombat\nmove 1 disguised transport from sz114 to sz113\ndone")

    secrets = ("disguised transport", '"disguised"', "disguise 1", "disguise 7", "into disguise")
    assert leaks(club, ANN, *secrets) == leaks(club, MODERATOR, *secrets) == []
    assert "1 disguised transport" in body(club.write(BOB, "board"))


def with_patton(tanks, name):
    units = {"Morocco": "United States: 1 patton infantry" + f", {tanks} tank" * bool(tanks)}
    return Club(position("France", units, edition="north-quabbin", round=4), name=name)


def public_turns(club):
    client, name = signed_in(MODERATOR), club.game.name
    events = client.get(f"/api/games/{name}/turns/1/").json()["events"]
    return events, client.get(f"/api/games/{name}/record/").json()["turns"]


@pytest.mark.parametrize(
    "commands",
    [
        "remove 3 tanks for United States from Morocco",
        "remove 9 tanks for United States from Morocco\nreason: a try\napply",
        "reopen 4 France\nremove 3 tanks for United States from Morocco",
        "shift 1 patton for United States from Morocco to Algeria",
    ],
)
def test_a_moderator_cannot_find_hidden_tanks_by_trying_a_ruling(commands):
    none, some = (body(with_patton(tanks, f"g{tanks}").write(MODERATOR, commands)) for tanks in (0, 7))
    assert none == some.replace("g7", "g0")


def test_the_public_record_does_not_tell_whether_a_general_has_tanks():
    def after_a_turn(tanks):
        club = with_patton(tanks, f"g{tanks}")
        club.write(ANN, "done")
        return public_turns(club)

    assert after_a_turn(0) == after_a_turn(7)


def test_neither_the_record_nor_a_ruling_tells_whether_a_disguise_was_ordered():
    def after(orders, name):
        advantages = {"Germany": ["adv-germany-merchant-raiders"]}
        start = position(
            "Germany", {"sz114": "Germany: 1 transport"}, edition="north-quabbin", round=4, advantages=advantages
        )
        club = Club(start, name=name)
        assert "was played" in body(club.write(BOB, f"{orders}noncombat\nmove 1 transport from sz114 to sz113\ndone"))
        tried = body(club.write(MODERATOR, "remove 1 disguised transport for Germany from sz113"))
        return public_turns(club), tried.replace(name, "")

    assert after("disguise 1 transport in sz114\n", "game-a") == after("", "game-b")


def test_a_refused_line_of_a_sealed_bonus_is_kept_from_the_moderator():
    agenda = [{"power": "Germany", "stage": "bonus"}, {"power": "United Kingdom", "stage": "bonus"}]
    club = Club(position("Germany", edition="north-quabbin", agenda=agenda))
    assert "refused" in body(club.write(BOB, "place 19 tanks in Libya\ndone"))
    assert "19 tanks" not in signed_in(MODERATOR).get("/games/test/desk/").text

    club.write(BOB, "place 3 cavalry in Libya\ndone")

    assert leaks(club, ANN, "3 cavalry", '"cavalry"') == leaks(club, MODERATOR, "3 cavalry", '"cavalry"') == []
