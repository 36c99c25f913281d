"""A club's own board and house rules, by mail and on the site."""

from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client

from adjudicator.boards.club import File, as_played
from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.opening import opening, with_bids
from adjudicator.verify import verify
from games.lobby.models import Proposal
from games.models import Game
from games.moderation.archive import export_game, import_game
from games.reports.pdf import pdf_of
from tests.boards.samples import FOLDER, TEXTS
from tests.service.club import Club
from tests.service.mails import ANN, BOB, MODERATOR, body, pdf_text, pdfs
from tests.web.test_lobby import answer, propose
from tests.web.visitors import link_mailed_to, signed_in, words

pytestmark = pytest.mark.django_db

FRONT = """\
space,owner,value,marks,neighbours,units
Muscovy,Soviet Union,9,capital; city,Gaul,6 infantry; 1 factory
Gaul,Germany,2,,Muscovy; Saxony,1 infantry
Saxony,Germany,9,capital; city,Gaul,6 infantry; 1 factory
"""


def uploads(board=FRONT, house_rules=TEXTS["rules"]):
    return {
        "board": SimpleUploadedFile("front.csv", board.encode("utf-16")),
        "house_rules": SimpleUploadedFile("ours.toml", house_rules.encode()),
    }


def test_a_game_is_played_moderated_verified_and_moved_without_its_files():
    files = File("front.csv", FRONT.encode()), File.at(str(FOLDER / "house-rules.toml"))
    club = Club(opening(as_played(edition_named("1942"), *files, print)))
    assert "standing orders have been changed" in body(club.write(BOB, "defending Saxony: lose infantry"))
    report = club.play("buy 9 tanks\nmove 6 inf from Muscovy to Gaul\nplace 9 tanks in Muscovy\ndone")
    assert "Gaul" in " ".join(map(pdf_text, pdfs(report).values()))
    assert club.position.controller("Gaul") == "Soviet Union"
    club.write(MODERATOR, "add 1 tank for Germany to Saxony\nreason: left off the sheet\napply")
    assert any(stack.unit == "tank" for stack in club.position.units["Saxony"])

    for page in ("", "orders/", "history/", "standing-orders/", "map.svg"):
        assert signed_in(BOB).get(f"/games/test/{page}").status_code == 200
    assert "A diagram" in Client().get("/games/test/map.svg").text
    verdict = verify(club.record)
    assert (verdict.mismatch, verdict.turns, verdict.notes) == (None, 1, [])
    assert import_game(export_game(club.game), "moved").edition_in_play is club.position.edition


def small_game(edition, **options):
    return opening(as_played(edition_named(edition), File("front.csv", FRONT.encode()), None, print), options)


@pytest.mark.parametrize("edition", ["classic", "1942", "north-quabbin"])
def test_a_power_that_is_not_on_the_board_has_no_turn_no_seat_and_no_place_in_a_report(edition):
    club = Club(small_game(edition, **({"starting-bonus": False} if edition == "north-quabbin" else {})))
    turns = []
    while club.position.round == 1:
        turns.append(club.position.power)
        club.play("pass")
    assert sorted(turns) == sorted(power for seat in club.game.seats.all() for power in seat.powers)
    assert sorted(turns) == ["Germany", "Soviet Union"]
    report = pdf_text(pdf_of(club.game.reports.earliest("id")))
    assert "Soviet Union" in report and "United Kingdom" not in report
    assert "Saxony (city, capital)" in report and "up close" not in report
    assert verify(club.record).mismatch is None


def test_a_bid_is_taken_on_a_board_that_lacks_the_first_power_but_not_for_that_power():
    board = File("front.csv", FRONT.replace("Soviet Union", "United Kingdom").encode())
    start = opening(as_played(edition_named("1942"), board, None, print))
    club = Club(with_bids(start, {"United Kingdom": 3}))
    club.play("place 1 infantry in Muscovy\ndone")
    assert (club.position.power, club.position.bids) == ("Germany", {})
    with pytest.raises(Unusable, match="This board has nothing for Soviet Union"):
        with_bids(start, {"Soviet Union": 3})


def test_the_edition_s_own_terms_are_tested_after_the_last_power_that_is_on_the_board():
    cities = "".join(f"Town {letter},Germany,1,city,Saxony,\n" for letter in "ABCDEFGH")
    board = FRONT.replace("city,Gaul,6 infantry; 1 factory\n", "city,Gaul,\n", 1).rstrip().rpartition(",Gaul,")[0]
    board += ",Gaul; " + "; ".join(f"Town {letter}" for letter in "ABCDEFGH") + ",\n" + cities
    club = Club(opening(as_played(edition_named("1942"), File("front.csv", board.encode()), None, print)))
    club.play("pass")
    assert not club.position.winner
    club.play("pass")
    assert club.position.winner == "Axis"


def test_the_lobby_asks_for_players_only_for_the_powers_on_the_board():
    seats = {"side-Allies": "", "power-Soviet Union": ANN}
    refused = propose(**uploads(), **seats, **{"power-Japan": BOB})
    assert "This board has nothing for Japan" in words(refused) and not Proposal.objects.exists()
    propose(**uploads(), **seats)
    assert [each.powers for each in Proposal.objects.get().invitations.order_by("address")] == [
        ["Soviet Union"],
        ["Germany"],
    ]


def test_the_lobby_shortens_a_long_warning():
    page = words(propose("north-quabbin", board=uploads()["board"]))
    assert "africa, americas" in page and "uranium-sites" not in page and "all the warnings in full" in page


def test_newgame_takes_both_files(tmp_path):
    board, warnings = tmp_path / "front.csv", StringIO()
    seats = ["--seat", f"Allies={ANN}", "--seat", f"Axis={BOB}", "--moderator", MODERATOR]
    command = ["newgame", "cup", "--edition", "1942", *seats, "--board", str(board)]
    board.write_text(FRONT.replace("1 infantry", "1 cruiser"))
    with pytest.raises(CommandError, match="line 3: Gaul is land, so cruisers cannot start there"):
        call_command(*command)
    board.write_text(FRONT)
    call_command(*command, "--house-rules", str(FOLDER / "house-rules.toml"), stdout=StringIO(), stderr=warnings)
    edition = Game.objects.get().edition_in_play
    assert list(edition.board.places) == ["Gaul", "Muscovy", "Saxony"] and "tribute" in edition.rulebook.rules
    assert "these take no part" in warnings.getvalue()


def test_the_lobby_takes_both_files_and_shows_the_invited_the_rules():
    assert "front.csv: warning: With no land, capital or units" in words(propose(**uploads()))
    terms = words(Client().get(link_mailed_to(BOB)))
    assert "own board, of 3 spaces" in terms and "Tribute. Germany gains <b>7</b> IPCs" in terms
    answer(BOB, "Accept")
    edition = Game.objects.get().edition_in_play
    assert "Gaul" in edition.board.places and "tribute" in edition.rulebook.rules


@pytest.mark.parametrize(
    ("files", "more", "error"),
    [
        ({"board": FRONT.replace("1 infantry", "1 <i>ent</i>")}, {}, "front.csv has 1 error.line 3: Units are written"),
        ({"house_rules": "[a]\npower = '<i>Oz</i>'"}, {}, 'line 2: In the rule "a": there is no power called "<i>Oz'),
        ({"house_rules": "PK\x03\x04"}, {}, "ours.toml: This is a workbook or an archive"),
        ({}, {"option-setup": "tournament"}, "which this board lacks"),
    ],
)
def test_the_lobby_invites_nobody_to_a_game_that_cannot_start(files, more, error):
    assert error in words(propose(**uploads(**files), **more))
    assert not Proposal.objects.exists()


def test_a_neutral_power_that_the_lobby_is_given_nobody_for_has_no_seat_yet():
    propose("north-quabbin", **{"side-Axis": ANN, "power-Sweden": ANN})
    seats = {power: seat for seat in Game.objects.get().seats.all() for power in seat.powers}
    assert "Spain" not in seats and seats["Sweden"].player.email == ANN
