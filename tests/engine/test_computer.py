"""The computer player, on small boards."""

import pytest
from msgspec.structs import replace

from adjudicator.computer.general import Computer
from adjudicator.computer.selfplay import play_turn
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.events import BattleBegan, Bought, Crashed, Placed
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.opening import opening, with_bids
from adjudicator.position import Call
from tests.notation import match


def played(game):
    """The text and the events of one turn."""
    texts, rulings = zip(*play_turn(game, dict.fromkeys(game.position.edition.sides, Computer("seed"))), strict=True)
    assert rulings[-1].status == "complete" and not any(ruling.errors for ruling in rulings)
    return "\n".join(texts), [event for ruling in rulings for event in ruling.events]


def battles(happened):
    return [event.space for event in happened if isinstance(event, BattleBegan)]


def kinds_in(game, space):
    return {stack.unit: stack.count for stack in game.position.units.get(space, ())}


@pytest.mark.parametrize("edition", FOLDERS)
def test_the_same_seed_gives_the_same_orders(edition):
    start = Progress.at(replace(opening(edition_named(edition)), agenda=()))
    orders = Computer("seed").orders(start)
    assert orders == Computer("seed").orders(start)
    assert orders.startswith(("buy", "move")) and orders.endswith("\nroll")


@pytest.mark.parametrize(("defenders", "fought"), [(2, ["Karelia S.S.R."]), (9, [])])
def test_it_attacks_only_at_good_odds(defenders, fought):
    units = {"Baltic States": "Germany: 4 infantry, 2 tank", "Karelia S.S.R.": f"Soviet Union: {defenders} infantry"}
    assert battles(played(match("Germany", units))[1]) == fought


def test_it_marches_toward_the_front():
    game = match("Soviet Union", {"Evenki National Okrug": "Soviet Union: 3 infantry"})
    board = game.position.edition.board
    played(game)
    [space] = game.position.units
    assert board.distance(space, "Germany", "land") < board.distance("Evenki National Okrug", "Germany", "land")


def test_it_spends_its_money_and_places_what_it_bought():
    game = match("Soviet Union", {"Russia": "Soviet Union: 1 factory"}, treasury={"Soviet Union": 24})
    played(game)
    units = game.position.edition.units
    assert sum(units[kind].cost * count for kind, count in kinds_in(game, "Russia").items() if kind != "factory") > 21


def test_it_ships_troops_that_are_overseas():
    game = match(
        "United Kingdom", {"United Kingdom": "United Kingdom: 4 infantry", "sz6": "United Kingdom: 1 transport"}
    )
    played(game)
    assert kinds_in(game, "United Kingdom") == {"infantry": 2}
    assert game.position.control


def test_it_sails_a_carrier_to_a_fighter_that_can_reach_no_land():
    units = {"United Kingdom": "United Kingdom: 1 fighter", "sz23": "Germany: 1 transport"}
    lost = dict.fromkeys(["French West Africa", "French Equatorial Africa"], "Germany")
    game = match("United Kingdom", units | {"sz22": "United Kingdom: 1 carrier"}, control=lost)
    assert game.submit("move 1 fighter from United Kingdom to sz23\nroll").status == "waiting"

    text, happened = played(game)

    assert "move 1 carrier from sz22" in text
    assert not any(isinstance(event, Crashed) for event in happened)


def test_it_answers_a_question():
    units = {"Baltic States": "Germany: 6 tank", "Karelia S.S.R.": "Soviet Union: 3 infantry, 1 tank"}
    game = match("Germany", units)
    game.stand("Soviet Union", "defending anywhere: ask")
    game.submit("move 2 tanks from Baltic States to Karelia\nroll")
    assert game.progress.awaited == "Soviet Union"
    assert game.submit(Computer("seed").orders(game.progress)).accepted


def quabbin(power, **changes):
    """The opening board, in an ordinary turn."""
    start = opening(edition_named("north-quabbin"), {"advantages": "0"})
    return Match(Progress.at(replace(start, **{"power": power, "agenda": (), **changes})), "seed")


@pytest.mark.parametrize("edition", FOLDERS)
def test_it_places_a_bid_as_infantry_and_keeps_the_rest(edition):
    start = with_bids(opening(edition_named(edition)), {"Germany": 7})
    game = Match(Progress.at(start), "seed")
    events = game.submit(Computer("seed").orders(game.progress, {})).events
    [placed] = [each for each in events if isinstance(each, Placed)]
    assert [(stack.unit, stack.count) for stack in placed.units] == [("infantry", 2)]
    assert game.position.treasury["Germany"] == start.treasury["Germany"] + 1


def test_it_spends_the_starting_bonus_of_each_side():
    game = quabbin("Germany", agenda=(Call("Germany", "bonus"), Call("United Kingdom", "bonus")))
    played(game)
    placed = [stack for event in played(game)[1] if isinstance(event, Placed) for stack in event.units]
    counts = [(game.position.side(stack.power), stack.count) for stack in placed]
    assert counts == [("Axis", 20 // 3), ("Axis", 15 // 3), ("Allies", 20 // 3), ("Allies", 15 // 3)]


@pytest.mark.parametrize(("round", "declares"), [(1, False), (4, True)])
def test_it_declares_war_once_the_rules_allow_it(round, declares):
    text, _ = played(quabbin("United States", round=round))
    assert ("declare war on Germany" in text) == declares


def test_from_a_long_list_it_buys_an_army_and_places_all_of_it():
    game = quabbin("Soviet Union", round=4)
    game.progress = Progress.at(replace(game.position, treasury={**game.position.treasury, "Soviet Union": 60}))
    [bought] = [event for event in played(game)[1] if isinstance(event, Bought)]
    units = [game.position.edition.units[stack.unit] for stack in bought.units]
    assert bought.cost > 55 and len(units) > 2
    assert all(unit.attack and unit.move for unit in units if unit.domain in ("land", "air"))
    assert "Soviet Union" not in game.position.held
