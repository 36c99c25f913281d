import pytest

from adjudicator.editions import FOLDERS, edition_named
from games.maps import colours
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK


@pytest.fixture
def club(db):
    return Club()


def test_a_games_map_is_the_board_now_or_after_a_turn(club, client):
    def get(query=""):
        response = client.get(f"/games/test/map.svg{query}")
        assert response["Content-Type"].startswith("image/svg+xml")
        return response.content.decode()

    before = get()
    club.write(ANN, ATTACK + "done\n")
    assert get("?turn=0") == before != get() and "Germany to play" in get()
    assert ">attack<" in get("?turn=1") and ">attack<" not in get()
    assert get("?turn=1").count(f'stroke="{colours.ATTACK}"') == get().count(f'stroke="{colours.ATTACK}"') + 2


@pytest.mark.parametrize(
    ("turn", "status"), [("1", 404), ("99", 404), ("-1", 400), ("x", 400), ("²", 400), ("9" * 30, 400)]
)
def test_a_turn_that_was_not_played_has_no_map(club, client, turn, status):
    assert client.get("/games/test/map.svg", {"turn": turn}).status_code == status


def test_a_private_games_map_is_for_its_players(club, client):
    club.game.is_public = False
    club.game.save()
    assert client.get("/games/test/map.svg").status_code == 404
    client.force_login(club.game.seats.first().player)
    response = client.get("/games/test/map.svg")
    assert response.status_code == 200 and "private" in response["Cache-Control"]


def test_an_unchanged_map_is_not_sent_again(club, client):
    tag = client.get("/games/test/map.svg")["ETag"]
    assert client.get("/games/test/map.svg", headers={"If-None-Match": tag}).status_code == 304


@pytest.mark.parametrize("name", FOLDERS)
def test_an_editions_map_has_a_feature_for_each_space(db, client, name):
    board = edition_named(name).board
    features = [each["properties"] for each in client.get(f"/api/editions/{name}/map/").json()["features"]]
    assert [each["space"] for each in features] == list(board.places)
    assert all(board.borders(each["space"], there) for each in features for there in each["links"])


def test_an_unknown_edition_has_no_map(db, client):
    response = client.get("/api/editions/chess/map/")
    assert response.status_code == 404 and 'no edition "chess"' in response.json()["detail"]
