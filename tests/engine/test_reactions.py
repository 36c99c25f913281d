"""Joint operations and reactions beyond the rule cases: drafts, records, and any dice."""

import random

import pytest

from adjudicator.computer.audit import unaccounted, unrepeatable
from adjudicator.dice import ScriptedDice
from adjudicator.preview.draft import Draft
from tests.notation import match

UK, US = "United Kingdom", "United States"
SETTING = {"edition": "north-quabbin", "round": 4}

# The power to play, its orders, the units, and each other power's advantages and standing clauses.
SCENES = {
    "joint landing": (
        "Germany",
        "borrow all units in sz97 from Italy for Malta\nborrow 1 tank in Southern Italy from Italy for Malta\n"
        "move 1 infantry, 1 tank from Southern Italy via sz97, sz96 to Malta\n"
        "move 1 fighter, 1 destroyer from sz97 to sz96",
        {
            "Southern Italy": "Germany: 1 infantry; Italy: 1 tank",
            "sz97": "Italy: 1 transport, 1 carrier, 1 fighter, 1 destroyer",
            "sz96": f"{UK}: 1 destroyer",
            "sz98": f"{UK}: 1 carrier, 2 fighter",
            "Malta": f"{UK}: 1 infantry",
        },
        {"Italy": (["adv-italy-german-coop"], "lend"), UK: (["adv-uk-enigma"], "reinforce from sz98 with 1 carrier")},
    ),
    "kamikazes and kaiten": (
        US,
        "move 1 battleship, 1 cruiser, 1 submarine from sz21 to sz19\nmove 2 infantry from sz21 via sz19 to Okinawa",
        {
            "sz21": f"{US}: 1 battleship, 1 cruiser, 1 submarine, 1 transport [2 infantry]",
            "sz19": "Japan: 3 submarine, 1 carrier, 1 fighter",
            "Okinawa": "Japan: 2 fighter, 1 airfield, 1 infantry",
        },
        {"Japan": (["adv-japan-kamikaze", "adv-japan-kaiten"], "kamikaze; kaiten")},
    ),
    "china gives way": (
        "Japan",
        "move 2 tanks from Kwangsi to Hunan\nmove 2 infantry from Kwangsi to Yunnan",
        {
            "Kwangsi": "Japan: 2 tank, 2 infantry",
            "Hunan": "China: 4 infantry",
            "Yunnan": f"China: 3 infantry; {UK}: 1 tank",
        },
        {"China": (["adv-china-peasant-army", "adv-china-eighth-route-army"], "disperse; melt away")},
    ),
    "ice": (
        "Soviet Union",
        "move 2 infantry from Novgorod via sz115 to Finland\nmove 1 tank from Karelia to Finland",
        {
            "sz115": "Soviet Union: 1 transport, 1 battleship, 1 carrier, 1 fighter",
            "Novgorod": "Soviet Union: 2 infantry",
            "Karelia": "Soviet Union: 1 tank",
            "Finland": "Finland: 2 infantry",
        },
        {"Finland": (["adv-finland-arctic-shores", "adv-finland-salvage"], "declare arctic shores")},
    ),
}


def game_of(name, dice, *, standing=True, more=""):
    power, orders, units, others = SCENES[name]
    game = match(power, units, dice=dice, advantages={each: held for each, (held, _) in others.items()}, **SETTING)
    for each, (_, clauses) in others.items() if standing else ():
        game.stand(each, f"defending anywhere: {clauses}{more}")
    return game, orders


@pytest.mark.parametrize("name", SCENES)
@pytest.mark.parametrize("seed", range(8))
def test_any_dice_leave_a_record_that_replays_without_the_standing_orders(name, seed):
    game, orders = game_of(name, f"seed {seed}", more="; ask" * (seed % 2))
    rulings, whim = [game.submit(f"{orders}\nroll")], random.Random(seed)
    while game.progress.question:
        rulings.append(game.submit(whim.choice(["default", "default", "fight"])))
    events = [event for ruling in rulings for event in ruling.events]
    progress = game.progress

    assert progress.submissions and not rulings[0].errors
    assert list(unrepeatable(progress, events, ScriptedDice.of(progress.rolls))) == []
    assert list(unaccounted(progress.start, progress.position, events)) == []
    assert not [stack for stacks in progress.position.units.values() for stack in stacks if stack.tokens]


@pytest.mark.parametrize("name", ["kamikazes and kaiten", "china gives way", "ice"])
def test_a_draft_gives_away_no_reaction(name):
    drafts = [game.submit(orders) for game, orders in (game_of(name, "seed", standing=each) for each in (True, False))]
    assert drafts[0].status == "draft"
    assert drafts[0] == drafts[1]


def test_a_draft_knows_who_has_agreed_to_lend():
    games = (game_of("joint landing", "seed", standing=each) for each in (True, False))
    assert [game.submit(orders).status for game, orders in games] == ["draft", "rejected"]


def test_the_order_form_is_given_the_consent_and_no_other_clause():
    game, orders = game_of("joint landing", "seed")
    draft = Draft(game.progress, orders, game.standing)
    assert draft.public["Italy"].general.reaction("lend")
    assert not draft.public[UK].general.clauses()
