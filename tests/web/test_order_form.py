"""The order form as a browser without JavaScript uses it."""

import pytest

from adjudicator.dice import KeyedDice
from games.models import Play, Submission
from tests.notation import position
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB
from tests.web.visitors import answered, form_data, press, signed_in, words

FORM = "/games/test/orders/"


@pytest.fixture
def form(club):
    return signed_in(ANN).get(FORM)


def choose(page, **fields):
    return press(page, "Show my choices", **fields)


def test_a_turn_is_played_with_buttons_alone(club, form):
    page = press(press(press(form, "Buy one more tank"), "Buy one more tank"), "Buy one tank fewer")
    assert "18 IPCs left" in words(page)
    page = choose(choose(page, stage=1), space="Russia")
    page = press(choose(page, **{"take:1:Russia:tank": 2}), "West Russia")
    assert page.context["text"] == "buy 1 tank\ncombat\nmove 2 tanks from Russia to West Russia"
    assert "Battle for West Russia" in words(answered(club, press(page, "Roll the dice then")))

    page = choose(choose(form.client.get(FORM), stage=4), **{"take:4::tank": 1})
    page = answered(club, press(press(page, "Caucasus"), "End my turn"))
    assert "Placed 1 tank in Caucasus" in words(page) and club.position.power == "Germany"


def test_an_error_stands_beside_its_line_and_nothing_is_sent(form):
    page = press(form, "Pass", text=f"buy 1 tank\r\n\r\n{ATTACK.replace('West Russia', 'Ukrain')}<script>")
    assert "3 move 3 infantry, 1 artillery, 2 tanks from Russia to Ukrain There is no" in words(page)
    assert "<script>" not in page.text and not Submission.objects.exists()
    assert press(page, "Remove line 3").context["text"] == "buy 1 tank\n\n<script>"


def test_a_check_shows_the_odds_and_touches_no_die_whatever_the_ending(club, form, monkeypatch):
    monkeypatch.delattr(KeyedDice, "faces")
    page = press(form, "Check and save", text=f"{ATTACK}done")
    [battle] = page.context["check"].battles
    calculated = form.client.get("/odds/?edition=1942&attackers=3 inf, 1 art, 2 tanks&defenders=3 inf, 1 art, 1 tank")
    assert battle.odds == calculated.context["odds"] and f"{battle.odds.attacker_wins:.0%} to win" in words(page)
    assert not Submission.objects.exists()


def test_a_check_does_not_depend_on_the_defenders_standing_orders(db):
    units = {"sz5": "Soviet Union: 1 cruiser", "sz6": "Germany: 2 submarine"}
    club, ann = Club(position("Soviet Union", units)), signed_in(ANN)
    before = press(ann.get(FORM), "Check and save", text="move 1 cruiser from sz5 to sz6")
    club.write(BOB, "defending anywhere: submerge; ask")
    assert "to win" in words(before) and words(ann.get(FORM)) == words(before)


def test_a_draft_is_kept_and_what_follows_the_dice_is_carried_over(club, form):
    press(form, "Check and save", text=f"buy 1 tank\n{ATTACK}place 1 tank in Russia")
    page = signed_in(ANN).get(FORM)
    answered(club, press(page, "Roll the dice then"))
    assert page.client.get(FORM).context["text"] == "place 1 tank in Russia"


def test_a_draft_that_was_mailed_opens_in_the_form(club):
    club.write(ANN, "buy 2 tanks")
    assert "12 IPCs left" in words(signed_in(ANN).get(FORM))


def test_a_double_click_plays_once_and_leads_to_the_same_answer(club, form):
    click = form_data(press(form, "Check and save", text=ATTACK), "Roll the dice then")
    first, second = form.client.post(*click), form.client.post(*click)
    club.work()
    assert first.url == second.url == form.client.post(*click).url
    assert Submission.objects.count() == Play.objects.count() == 1


def test_a_stale_page_cannot_play_the_next_turn_and_loses_no_text(club, form):
    club.play("done"), club.play("done")
    page = press(form, "Pass", text="buy 1 tank")
    club.work()
    assert page.status_code == 409 and "nothing was played" in words(page) and "buy 1 tank" in words(page)
    assert club.position.power == "United Kingdom"


def test_the_button_is_the_ending_whatever_was_typed(club, form):
    answered(club, press(press(form, "Check and save", text=f"{ATTACK}done"), "Roll the dice then"))
    assert club.game.open_prompt.kind == "rest"


def test_an_empty_form_passes(club, form):
    answered(club, press(form, "Pass"))
    assert club.position.power == "Germany"


@pytest.mark.parametrize(
    "text", ["x" * 70_000, "a\n" * 2_000, "buy 999 inf\n" * 900, "buy\0 1 tank\u2028\x0b"], ids=len
)
def test_outsized_or_garbled_text_gets_an_answer(form, text):
    for stage in (0, 1, 4, 99):
        assert press(form, "Check and save", text=text, stage=stage, space="Atlantis").status_code == 200


def test_a_defender_who_asks_chooses_losses_on_a_form(club):
    club.write(BOB, "defending West Russia: ask")
    club.play(f"{ATTACK}move 4 inf from Karelia to West Russia\nroll")
    page = signed_in(BOB).get(FORM)
    assert "A question for Germany" in words(page) and "Attacker:" in words(page)
    hits = int(page.context["question"].text.split(": ")[1].split()[0])
    losses = {"lose:tank": 1, "lose:infantry": hits - 1}
    page = answered(club, press(page, "Lose these instead", **losses))
    assert page.context["submission"].status == "waiting"
    assert any("1 tank" in part.split(".")[0] for part in words(page).split("The defender lost")[1:2])


def test_an_attacker_who_asks_retreats_with_one_button(db):
    club = Club(position("Soviet Union", {"Russia": "Soviet Union: 9 infantry", "West Russia": "Germany: 9 infantry"}))
    club.play("move 9 inf from Russia to West Russia\nin West Russia: ask\nroll")
    ann = signed_in(ANN)
    click = form_data(ann.get(FORM), "Retreat to Russia")
    ann.post(*click), club.work()
    assert "retreated to Russia" in words(ann.post(*click, follow=True))  # a second click finds the first
