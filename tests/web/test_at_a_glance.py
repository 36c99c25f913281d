"""What a player of North Quabbin is told, and can press, without looking up a rule."""

from django.test import Client
from msgspec.structs import replace

from adjudicator.position import Call
from adjudicator.report import offer, survey
from adjudicator.report.text import as_text
from adjudicator.wording import sentence
from tests.notation import position
from tests.service.club import Club
from tests.service.mails import ATTACK, BOB
from tests.web.visitors import answered, press, signed_in, words

FORM = "/games/test/orders/"


def quabbin(power):
    return position(power, edition="north-quabbin", setup="start")


def test_a_power_is_told_where_it_can_place_units_with_no_factory():
    assert offer.placing(quabbin("Finland")) == "You have no working factory to place new units at."
    told = offer.placing(quabbin("China"))
    assert told.startswith("With no factory, you can place infantry") and "Szechwan" in told
    assert "no factory" not in offer.placing(quabbin("Germany"))


def test_a_turn_before_play_says_what_is_to_be_done():
    start = replace(quabbin("Germany"), agenda=(Call("Germany", "bonus"),))
    assert survey.whose_turn(start) == "Before round 1: Germany to place its side's starting bonus."


def test_a_name_that_ends_a_sentence_needs_no_full_stop():
    assert sentence("Finland has Finns Fight!") == "Finland has Finns Fight!"


def test_a_minor_neutral_is_listed_with_the_army_that_the_map_shows():
    lines = as_text(survey.board(quabbin("Germany"))).splitlines()
    assert next(line for line in lines if "Switzerland" in line).endswith("2 infantry (Neutral)")


def test_the_economy_has_a_column_of_changes_only_if_there_is_an_earlier_board():
    assert "Change" not in as_text(survey.economy(quabbin("Germany")))


def test_the_board_s_page_shows_what_the_turn_did_to_incomes(db):
    club = Club(position("Soviet Union", {"Karelia S.S.R.": "Soviet Union: 1 infantry"}))
    club.play("move 1 inf from Karelia to Baltic States\ndone")
    page = Client().get("/games/test/")
    assert '<td>Allies</td><td class="figure">26</td><td class="figure">+2</td>' in page.text


def test_a_question_on_the_form_can_be_left_to_one_s_plan(club):
    club.write(BOB, "defending West Russia: ask once; lose tank, artillery")
    club.play(f"{ATTACK}move 4 inf from Karelia to West Russia\nroll")
    page = answered(club, press(signed_in(BOB).get(FORM), "Leave it to my plan"))
    assert "1 tank" in words(page).split("The defender lost")[1].split(".")[0]


def test_units_with_tokens_can_be_chosen_as_losses(db):
    units = {"France": "France: 12 infantry", "Western Germany": "Germany: 9 infantry, 9 ss infantry, 1 heavy-tank"}
    club = Club(position("France", units, edition="north-quabbin", round=4))
    club.write(BOB, "defending anywhere: ask")
    club.play("move 12 inf from France to Western Germany\nroll")
    page = signed_in(BOB).get(FORM)
    assert sorted(page.context["units"]) == ["heavy-tank", "infantry", "ss infantry"]
    hits = int(page.context["question"].text.split(": ")[1].split()[0])
    page = answered(club, press(page, "Lose these instead", **{"lose:ss infantry": hits}))
    assert f"The defender lost {hits} ss infantry" in words(page)
