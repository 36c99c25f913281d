import random

import pytest

from adjudicator.editions import FOLDERS, edition_named
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.opening import opening
from adjudicator.orders.plans import Plan, Plans
from adjudicator.orders.types import Move, Pick, Place
from adjudicator.preview import Draft
from tests.notation import position

COMBAT, NONCOMBAT, PLACEMENT = 1, 3, 4


def draft(units, text="", standing=None, **rest):
    return Draft(Progress.at(position("Germany", units, **rest)), text, standing)


def offered(draft, stage, space, unit=None):
    return [offer.text for offer in draft.offers(stage, space, (Pick(unit, 1),) if unit else ())]


def test_infantry_attacks_only_its_hostile_neighbours_and_marches_only_to_friendly_ones():
    alone = draft({"Baltic States": "Germany: 1 infantry"})
    assert offered(alone, COMBAT, "Baltic States", "infantry") == [
        "move 1 infantry from Baltic States to Karelia S.S.R."
    ]
    marches = alone.offers(NONCOMBAT, "Baltic States", (Pick("infantry", 1),))
    assert [offer.space for offer in marches] == ["Belorussia", "Germany", "Poland"]


def test_a_tank_is_offered_a_blitz_only_through_an_empty_territory():
    blitz = "move 1 tank from Baltic States via Karelia S.S.R. to Archangel"
    tank = {"Baltic States": "Germany: 1 tank"}
    assert blitz in offered(draft(tank), COMBAT, "Baltic States", "tank")
    held = draft(tank | {"Karelia S.S.R.": "Soviet Union: 1 infantry"})
    assert blitz not in offered(held, COMBAT, "Baltic States", "tank")


def test_a_fighter_is_not_offered_an_attack_that_it_could_not_come_home_from():
    units = {"Germany": "Germany: 1 fighter", "Russia": "Soviet Union: 1 infantry", "Caucasus": "Soviet Union: 1 tank"}
    assert [
        offer.space for offer in draft(units).offers(COMBAT, "Germany", (Pick("fighter", 1),)) if offer.space in units
    ] == ["Caucasus"]


def test_troops_from_two_coasts_share_a_transport_and_land():
    units = {"Germany": "Germany: 1 tank", "Finland": "Germany: 1 infantry", "sz5": "Germany: 1 transport"}
    text = ""
    for space, unit in (("Germany", "tank"), ("Finland", "infantry")):
        assert (load := f"load 1 {unit} from {space} to sz5") in offered(draft(units, text), COMBAT, space, unit)
        text = draft(units, text).with_order(COMBAT, load)
    loaded = draft(units, text)
    cargo = tuple(force.pick for force in loaded.forces(COMBAT)["sz5"] if force.name != "transport")
    [landing] = [offer for offer in loaded.offers(COMBAT, "sz5", cargo) if offer.space == "Karelia S.S.R."]
    assert draft(units, loaded.with_order(COMBAT, landing.text)).ruling.errors == []


def test_an_allys_ban_on_guests_is_the_one_standing_order_that_counts():
    units, aboard = (
        {"Germany": "Germany: 1 tank", "sz5": "Japan: 1 transport"},
        "load 1 tank from Germany to sz5 onto Japan transport",
    )
    assert aboard in offered(draft(units), NONCOMBAT, "Germany", "tank")
    banned = draft(units, standing={"Japan": Plans(Plan(guests=False, keep=1))})
    assert aboard not in offered(banned, NONCOMBAT, "Germany", "tank")
    assert banned.public == {"Japan": Plans(Plan(guests=False))}


def test_ships_are_told_apart_by_cargo_and_units_that_have_moved_are_not_listed_again():
    units = {"sz5": "Germany: 1 transport [1 tank], 2 transport", "Baltic States": "Germany: 3 infantry"}
    forces = draft(units, "move 2 inf from Baltic States to Karelia").forces(COMBAT)
    assert {space: {(force.name, force.pick.count) for force in its} for space, its in forces.items()} == {
        "Baltic States": {("infantry", 1)},
        "sz5": {("tank", 1), ("transport []", 2), ("transport [1 tank]", 1)},
    }


def test_a_line_goes_under_its_own_heading_in_whatever_order_it_is_tapped():
    text = "# mine"
    for stage, line in (
        (NONCOMBAT, "move 1 tank from Germany to Poland"),
        (COMBAT, "move 1 tank from Baltic States to Karelia"),
    ):
        text = draft({}, text, setup="start").with_order(stage, line)
    text = draft({}, text, setup="start").with_purchase("tank", 1)
    assert [line.split()[0] for line in text.splitlines()] == ["buy", "combat", "move", "noncombat", "move", "#"]
    assert draft({}, text, setup="start").ruling.errors == []


@pytest.mark.parametrize("edition", FOLDERS)
def test_turns_made_only_of_offers_are_accepted(edition):
    chance, match = random.Random(edition), Match(Progress.at(opening(edition_named(edition))), "seed")

    def extend(text, stage, space, forces):
        current = Draft(match.progress, text)
        offers = [o for o in current.offers(stage, space, (chance.choice(forces).pick,)) if o.text[:4] != "load"]
        return current.with_order(stage, chance.choice(offers).text) if offers else text

    def play(text, ending):
        ruling = match.submit(Draft(match.progress, text).ended(ending))
        assert ruling.accepted and not ruling.errors, (text, ruling.errors)

    def moves(text, stages):
        for stage in (at for at, phase in stages if Move in phase.takes for _ in range(3)):
            space, forces = chance.choice(list(Draft(match.progress, text).forces(stage).items()))
            text = extend(
                text, stage, space, [force for force in forces if force.name not in ("fighter", "bomber")] or forces
            )
        return text

    for _ in range(2):
        start = Draft(match.progress, "")
        text = moves(
            start.with_purchase(start.wares[0].name, 1),
            [each for each in start.stages.items() if each[0] < start.first_after_dice],
        )
        assert "move" in text
        play(text, "roll")
        rest = Draft(match.progress, "")
        [placement] = [at for at, phase in rest.stages.items() if Place in phase.takes]
        play(extend(moves("", rest.stages.items()), placement, None, rest.to_place), "done")
