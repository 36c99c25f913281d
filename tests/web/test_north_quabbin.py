"""The order form and the pages, under a rulebook."""

import pytest

from adjudicator.battle.odds import trials
from adjudicator.judge import Progress
from adjudicator.orders.types import Pick
from adjudicator.preview import Draft
from tests.notation import position
from tests.service.club import Club
from tests.service.mails import ANN, BOB
from tests.web.visitors import press, signed_in, words

pytestmark = pytest.mark.django_db

FORM = "/games/test/orders/"
FACTORY = {"Germany": "Germany: 1 factory"}


def germany(units=None, **rest):
    return position("Germany", units, **{"edition": "north-quabbin", "round": 4, "treasury": {"Germany": 20}} | rest)


def form_for(start):
    Club(start)
    return signed_in(BOB).get(FORM)


def offered(start, phase, space=None, picks=(), text=""):
    draft = Draft(Progress.at(start), text)
    [stage] = [at for at, each in draft.stages.items() if each.name == phase]
    return draft.offers(stage, space, picks)


def test_only_what_is_for_sale_is_sold_and_at_its_true_price():
    page = form_for(
        germany(
            FACTORY | {"Western Germany": "Germany: 1 factory"}, advantages={"Germany": ["adv-germany-u-boat-cost"]}
        )
    )
    assert "submarine 6 IPCs" in words(page) and "pillbox" not in words(page)
    assert "14 IPCs left" in words(press(page, "Buy one more submarine"))


def test_a_unit_is_bought_and_placed_with_its_token():
    page = press(press(form_for(germany(FACTORY)), "Buy one more ss tank"), "Buy one more tank")
    assert page.context["text"] == "buy 1 tank, 1 ss tank" and "9 IPCs left" in words(page)

    draft = page.context["draft"]
    plain, ss = sorted(draft.to_place, key=lambda force: force.name, reverse=True)
    [offer] = offered(draft.progress.start, "placement", picks=(ss.pick,), text=page.context["text"])
    assert offer.text == "place 1 ss tank in Germany"
    assert [force.name for force in Draft(draft.progress, f"{draft.lines[0]}\n{offer.text}").to_place] == [plain.name]


def test_units_with_tokens_are_picked_apart():
    draft = Draft(Progress.at(germany({"Poland": "Germany: 2 tank, 1 ss tank"})), "")
    assert {(force.name, force.pick.count) for force in draft.forces(2)["Poland"]} == {
        ("plain tank", 2),
        ("ss tank", 1),
    }


def test_a_naval_base_lengthens_the_moves_that_are_offered():
    def reach(harbour):
        start = germany({"sz113": "Germany: 1 cruiser", "Western Germany": f"Germany: 1 {harbour}"})
        offers = offered(start, "noncombat move", "sz113", (Pick("cruiser", 1),))
        return max(start.edition.board.distance("sz113", offer.space, "sea") for offer in offers)

    assert (reach("infantry"), reach("naval-base")) == (2, 3)


def test_simple_special_orders_are_buttons():
    winter = position(
        "Soviet Union", edition="north-quabbin", round=4, advantages={"Soviet Union": ["adv-ussr-winter"]}
    )
    assert "declare russian winter" in [offer.text for offer in offered(winter, "income")]
    assert "research 1 die for Jet Power" in [offer.text for offer in offered(germany(), "research")]
    assert "invade Sweden" in [offer.text for offer in offered(germany(setup="start"), "combat move", "Sweden")]


def test_the_starting_bonus_is_placed_by_tapping():
    agenda = [{"power": "Germany", "stage": "bonus"}, {"power": "United Kingdom", "stage": "bonus"}]
    page = press(form_for(germany(round=1, agenda=agenda)), "Check", space="Libya")
    [tanks] = [counter.field for counter in page.context["picker"].counters if counter.force.pick.unit == "tank"]

    page = press(press(page, "Check", **{tanks: "2"}), "Libya place 2 tanks in Libya")

    assert "2 tanks (Italy) in Libya" in words(page) and "IPCs left" not in words(page)
    assert "tank" not in words(signed_in(ANN).get("/games/test/"))


def test_advantages_are_chosen_by_tapping():
    start = germany(round=1, agenda=[{"power": "Germany", "stage": "advantages"}], options={"choose-advantages": True})
    page = press(form_for(start), "choose U-boat Cost Reduction")
    assert not page.context["check"].errors and "choose U-boat Cost Reduction" not in [
        offer.text for offer in page.context["picker"].offers
    ]


def test_the_odds_are_labelled_as_exact_or_as_an_estimate(client, monkeypatch):
    monkeypatch.setattr(trials, "THOROUGH", trials.Effort(200, 10_000))
    battle = {
        "edition": "north-quabbin",
        "attackers": "Germany: 1 ace fighter",
        "defenders": "1 inf",
        "place": "Norway",
    }
    assert "Worked out exactly" in words(client.get("/odds/", battle))
    assert client.get("/api/odds/", battle).json()["attacker_wins"] == pytest.approx(0.6, abs=1e-4)

    battle["defenders"] = "1 inf, 1 truck"
    assert "Estimated from 200 sample battles, to within about 7 points" in words(client.get("/odds/", battle))
    odds = client.get("/api/odds/", battle).json()
    assert (odds["exact"], odds["trials"], odds["margin"]) == (False, 200, 7)
    assert odds["attacker_wins"] == pytest.approx(0.6, abs=0.1)
