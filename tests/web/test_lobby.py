import pytest
from django.core import mail
from django.test import Client

from accounts.models import User
from adjudicator.editions import FOLDERS, edition_named
from games.lobby import proposals
from games.lobby.models import Proposal
from games.mail import outbox
from games.models import Game
from games.models.game import the_computer
from tests.service.club import Club
from tests.service.mails import ANN, BOB, MODERATOR
from tests.web.visitors import form_data, link_mailed_to, press, signed_in, words

CAT = "cat@example.org"

pytestmark = pytest.mark.django_db


def propose(edition="1942", **fields):
    sides = {f"side-{side}": ANN if side == "Allies" else BOB for side in edition_named(edition).sides}
    form = signed_in(ANN).get(f"/new/?edition={edition}")
    return press(form, "Send the invitations", **{"name": "winter"} | sides | fields)


def answer(address, button):
    return press(Client().get(link_mailed_to(address)), button)


def recipients():
    outbox.deliver()
    return sorted(address for message in mail.outbox for address in message.to)


def test_the_invited_get_only_the_invitation_until_all_have_accepted():
    chosen = {"power-Japan": f"{BOB}, {CAT.upper()}", "option-victory": "total", "is_public": "private"}
    propose(**chosen, moderator=MODERATOR, deadline_hours=48)
    assert not User.objects.filter(email=BOB).exists()
    answer(BOB, "Accept"), answer(MODERATOR, "Accept")
    assert recipients() == [BOB, CAT, MODERATOR] and not Game.objects.exists()

    assert "The game has begun" in words(answer(CAT, "Accept"))
    game = Game.objects.get()
    assert (game.is_public, game.deadline_hours, game.moderator.email) == (False, 48, MODERATOR)
    assert game.start["options"]["victory"] == "total"
    assert {str(seat): [player.email for player in seat.players] for seat in game.seats.all()} == {
        "Soviet Union, United Kingdom and United States": [ANN],
        "Germany": [BOB],
        "Japan": [BOB, CAT],
    }


@pytest.mark.parametrize("edition", FOLDERS)
def test_someone_who_takes_every_seat_starts_at_once_and_every_page_opens(edition):
    page = propose(edition, **{f"side-{side}": ANN for side in edition_named(edition).sides})
    assert page.request["PATH_INFO"] == "/games/winter/"
    for name in ("orders", "history", "press", "standing-orders", "seat"):
        assert page.client.get(f"/games/winter/{name}/").status_code == 200
    for stage in page.client.get("/games/winter/orders/").context["picker"].stages:
        assert press(page.client.get("/games/winter/orders/"), "Check and save", stage=stage).status_code == 200


def test_the_invited_are_told_of_a_bid_and_of_the_computer_and_the_game_has_both():
    propose(**{"power-Japan": " Computer", "bid-Germany": 9, "bid-Japan": 0})
    terms = words(Client().get(link_mailed_to(BOB)))
    assert "Bids: Germany 9 IPCs." in terms and "The computer plays Japan." in terms
    answer(BOB, "Accept")
    game = Game.objects.get()
    assert (game.start["bids"], game.start["power"]) == ({"Germany": 9}, "Germany")
    assert [seat.powers for seat in game.seats.all() if seat.player == the_computer()] == [["Japan"]]


def test_a_game_against_the_computer_starts_at_once():
    assert propose(**{"side-Axis": "computer"}).request["PATH_INFO"] == "/games/winter/"
    assert Game.objects.get().seats.get(player=the_computer()).powers == ["Germany", "Japan"]


def test_accepting_twice_starts_one_game_under_a_name_that_is_free():
    propose()
    bob = Client()
    acceptance = form_data(bob.get(link_mailed_to(BOB)), "Accept")
    Club(name="Winter")
    bob.post(*acceptance), bob.post(*acceptance)
    assert sorted(Game.objects.values_list("name", flat=True)) == ["Winter", "winter-2"]


def test_a_place_that_is_declined_goes_to_someone_else_and_its_old_link_dies(client):
    page = propose()
    answer(BOB, "Decline")
    page = page.client.get(page.request["PATH_INFO"])
    assert "has declined" in words(page)
    press(page, "Invite", address=CAT)
    assert client.post(link_mailed_to(BOB), {"answer": "accepted"}).status_code == 404
    assert link_mailed_to(CAT) in signed_in(CAT).get("/").text
    answer(CAT, "Accept")
    assert recipients().count(BOB) == 1 and Game.objects.get().seats.last().player.email == CAT


def test_a_game_that_is_called_off_cannot_be_accepted(client):
    press(propose(), "Call this game off")
    assert client.post(link_mailed_to(BOB), {"answer": "accepted"}).status_code == 404


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"name": "two words"}, "letters, digits"),
        ({"name": "TEST"}, "already a game called"),
        ({"side-Axis": ""}, "Nobody is named to play Germany and Japan"),
        ({"side-Axis": "bob"}, '"bob" is not a mail address'),
        ({"side-Axis": f"computer, {BOB}"}, "not in a team"),
        ({"side-Axis": "computer", "side-Allies": "computer"}, "needs a person in one seat"),
        ({"bid-Germany": 1000}, "less than or equal to 999"),
        ({"deadline_hours": -1}, "greater than or equal to 0"),
        ({"option-victory": "moral"}, "Select a valid choice"),
    ],
)
def test_a_faulty_form_says_why_and_invites_nobody(club, fields, error):
    mail.outbox.clear()
    assert error in words(propose(**fields))
    assert not mail.outbox and not Proposal.objects.exists()


def test_one_person_can_send_only_so_many_invitations_in_a_day():
    for number in range(5):
        page = propose(**{"side-Axis": ",".join(f"p{number}{each}@example.org" for each in range(8))})
    assert "as many invitations as one day allows" in words(page) and len(mail.outbox) == 32


def test_an_invitation_can_be_mailed_again_with_the_same_link():
    propose()
    link = link_mailed_to(BOB)
    proposals.invite(Proposal.objects.get().invitations.get(address=BOB))
    assert recipients() == [BOB, BOB] and link_mailed_to(BOB) == link
