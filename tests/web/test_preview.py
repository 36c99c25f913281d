import random

import pytest

from adjudicator.editions import FOLDERS, edition_named
from adjudicator.judge import Progress
from adjudicator.match import Match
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
        load = f"load 1 {unit} from {space} to sz5"
        assert load in offered(draft(units, text), COMBAT, space, unit)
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


def test_a_fight_is_offered_only_where_it_is_optional():
    units = {
        "sz5": "Germany: 1 destroyer",
        "Baltic States": "Germany: 1 tank",
        "Karelia S.S.R.": "Soviet Union: 1 tank",
    }
    attack = draft(
        units | {"sz5": "Germany: 1 destroyer; Soviet Union: 1 submarine"}, "move tank from Baltic to Karelia"
    )
    assert offered(attack, COMBAT, "sz5") == ["attack sz5"]
    assert offered(attack, COMBAT, "Karelia S.S.R.") == []


@pytest.mark.parametrize(
    ("edition", "power", "orders"),
    [
        ("classic", "Soviet Union", ["research 1 die", "research 2 dice", "research 3 dice", "research 4 dice"]),
        ("1914", "Germany", ["declare unrestricted submarine warfare"]),
        ("1914", "France", []),
    ],
)
def test_an_editions_own_first_phase_offers_what_the_power_may_do(edition, power, orders):
    start = position(power, edition=edition, setup="start")
    assert offered(Draft(Progress.at(start), ""), 0, None) == orders


@pytest.mark.parametrize("edition", FOLDERS)
def test_turns_made_only_of_offers_are_accepted(edition):
    """From the second power on, since an edition may tell the first what to attack."""
    powers = list(edition_named(edition).powers)
    chance, match = (
        random.Random(edition),
        Match(Progress.at(position(powers[1], edition=edition, setup="start")), "seed"),
    )

    def extended(current, stage, space, force):
        offers = [each for each in current.offers(stage, space, (force.pick,)) if not each.text.startswith("load")]
        return Draft(match.progress, current.with_order(stage, chance.choice(offers).text)) if offers else current

    def with_moves(current, until):
        units = current.edition.units
        for stage in [at for at, phase in current.stages.items() if Move in phase.takes and at < until] * 6:
            forces = [(space, force) for space, its in current.forces(stage).items() for force in its]
            # Whether aircraft get home depends on the dice.
            grounded = [(space, force) for space, force in forces if units[force.pick.unit].domain != "air"]
            current = extended(current, stage, *chance.choice(grounded))
        return current

    def play(current, ending):
        ruling = match.submit(current.ended(ending))
        assert ruling.accepted and not ruling.errors, (current.lines, ruling.errors)

    moves = []
    for _ in range(2):
        start = Draft(match.progress, "")
        first = with_moves(Draft(match.progress, start.with_purchase(start.wares[0].name, 1)), start.first_after_dice)
        moves += first.moves  # a power at peace has none
        play(first, "roll")
        rest = Draft(match.progress, "")
        [placement] = [at for at, phase in rest.stages.items() if Place in phase.takes]
        play(extended(rest, placement, None, *rest.to_place), "done")
    assert moves
