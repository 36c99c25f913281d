"""The games of a fixture, left at each kind of stop."""

from pathlib import Path

from adjudicator.boards.club import File, as_played
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.opening import opening
from games.demo import SCRIPT
from games.letters import reply_address
from tests.boards.test_games import FRONT
from tests.notation import position
from tests.service.campaign import Campaign
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, MODERATOR, body

HOUSE_RULES = Path(__file__).parents[1] / "boards/house-rules.toml"


def play():
    """Gives, for those that run, the mail with which a player goes on."""
    won = Club(name="won")
    for orders in SCRIPT["submissions"]:
        won.play(orders)
    Club(name="unjudged").post(ANN, ATTACK + "done\n")  # acknowledged, and the service is stopped before it is judged
    stops = [_rolled(), _asked(), _ruled(), _with_a_secret(), _on_a_clubs_board()]
    stops += [(Campaign(edition, 2, f"campaign-{edition}"), "done") for edition in FOLDERS]
    return {club.game.name: _mail(club.game, text) for club, text in stops}


def _rolled():
    club = Club(name="rolled")
    club.write(BOB, "press to all: Good luck!\n")
    _accepted(club, ANN, f"buy 3 infantry\n{ATTACK}roll\n", "rest")
    return club, "place 3 infantry in Russia\ndone"


def _asked():
    club = Club(name="asked")
    club.write(BOB, "defending anywhere: ask once\n")
    _accepted(club, ANN, ATTACK + "done\n", "question")
    return club, "default"


def _ruled():
    club = Club(name="ruled")
    _accepted(club, ANN, ATTACK + "done\n", "turn")
    club.write(MODERATOR, "reason: miscounted\nset treasury Germany to 41\napply\n")
    assert club.game.rulings.exists()
    return club, "done"


def _with_a_secret():
    """North Quabbin: a finished turn has disguised a transport and begun a bridge, and a later one has rolled."""
    units = {
        "Denmark": "Germany: 1 infantry",
        "sz114": "Germany: 2 transport",
        "Germany": "Germany: 1 factory",
        "Russia": "Soviet Union: 1 factory",
        "Eastern Poland": "Soviet Union: 6 infantry, 2 tank",
        "Romania": "Germany: 2 infantry",
    }
    start = position(
        "Germany",
        units,
        edition="north-quabbin",
        round=4,
        options={"operations": True},
        advantages={"Germany": ["adv-germany-merchant-raiders"]},
        treasury={"Germany": 40, "Soviet Union": 20},
        control={"Sweden": "Germany", "Eastern Poland": "Soviet Union", "Romania": "Germany"},
    )
    club = Club(start, name="secret")
    _accepted(club, BOB, "announce great belt bridge\ndisguise 1 transport in sz114\ndone", "turn")
    attack = "buy 2 infantry\ncombat\nmove 6 infantry, 2 tanks from Eastern Poland to Romania\nroll"
    _accepted(club, ANN, attack, "rest")
    assert "disguised" in str(club.record["position"]) and club.record["turns"][-1]["rolls"]
    return club, "place 2 infantry in Russia\ndone"


def _on_a_clubs_board():
    """Only a house rule makes so many tanks affordable."""
    edition = as_played(edition_named("1942"), File("front.csv", FRONT.encode()), File.at(str(HOUSE_RULES)), print)
    club = Club(opening(edition), name="club")
    _accepted(club, ANN, "buy 9 tanks\nmove 6 infantry from Muscovy to Gaul\nroll", "rest")
    return club, "place 9 tanks in Muscovy\ndone"


def _accepted(club, sender, text, then):
    answer = club.write(sender, text)
    assert club.game.submissions.latest("id").plays.exists() and club.game.open_prompt.kind == then, body(answer)


def _mail(game, text):
    prompt = game.open_prompt
    return {"from": prompt.seat.player.email, "to": reply_address(prompt.seat, prompt).address, "text": text}
