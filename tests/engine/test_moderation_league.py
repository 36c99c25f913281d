import json

import pytest

from adjudicator.cli import main
from adjudicator.editions import edition_named
from adjudicator.events import Fired
from adjudicator.exchange import read_position, read_progress, write_position, write_progress
from adjudicator.moderation.commands import Refused
from adjudicator.opening import opening, with_bids
from adjudicator.report.narration import Narrator
from adjudicator.report.story import story
from adjudicator.report.text import as_text
from adjudicator.verify import verify
from tests.moderated import Moderated
from tests.notation import match, position, position_data

FRONT = {"Archangel": "Soviet Union: 4 tank, 1 infantry", "West Russia": "Germany: 3 infantry"}
ATTACK = "4 tanks, 1 inf: Archangel -> WRus\n"


def bidding(edition, **bids):
    return Moderated(with_bids(opening(edition_named(edition)), bids))


@pytest.mark.parametrize(("edition", "space"), [("1942", "Libya"), ("classic", "Libya"), ("1914", "Kiel")])
def test_a_bid_is_placed_before_the_first_round(edition, space):
    game, usual = bidding(edition, Germany=7), opening(edition_named(edition))
    assert read_position(write_position(game.start)) == game.start
    game.play(f"buy 2 inf\nplace 2 inf in {space}\ndone")
    assert game.names == ["1/Germany/bid", f"1/{usual.power}"]
    assert game.position.treasury["Germany"] == usual.treasury["Germany"] + 1
    assert sum(each.count for each in game.position.units[space]) == sum(each.count for each in usual.units[space]) + 2
    game.rule("reopen bid Germany")
    assert game.play("done").position.treasury["Germany"] == usual.treasury["Germany"] + 7
    game.verified()


def test_bids_are_placed_in_turn_order():
    game = bidding("1942", Japan=3, Germany=6).play("place 1 sub in sz5\ndone", "done")
    assert game.names == ["1/Germany/bid", "1/Japan/bid", "1/Soviet Union"] and not game.position.bids


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ("place 4 inf in Libya\ndone", "the bid has 10 left"),
        ("place 1 inf in Egypt\ndone", "neither in Egypt"),
        ("place 1 sub in sz20\ndone", "neither in sz20"),
        ("place 1 inf in sz5\ndone", "cannot be placed"),
        ("place 1 fighter in sz5\ndone", "No carrier"),
        ("buy 1 inf\ndone", "must still be placed"),
        ("1 inf: Libya -> Egypt\ndone", "only places"),
        ("place 1 inf in Libya\nroll", "no dice"),
    ],
)
def test_a_faulty_bid_is_refused(orders, why):
    ruling = bidding("1942", Germany=10).submit(orders)
    assert ruling.status == "rejected" and why in ruling.errors[0].message


def test_low_luck_rolls_only_for_the_remainder():
    dice = {"West Russia/1/attacker": [2], "West Russia/2/defender": [2]}
    game = match("Soviet Union", FRONT, options={"low-luck": True}, dice=dice)
    ruling = game.submit(ATTACK + "done")
    fire = [(event.score, event.certain) for event in ruling.events if isinstance(event, Fired)]
    assert fire == [(2, 2), (1, 1), (2, 2), (1, 0)]  # of 13, 6, 12 and 2
    assert {roll.label: list(roll.faces) for roll in ruling.rolls} == dice
    assert "Defender: 1 hit (1 by low luck)." in as_text(story(ruling.events, Narrator(game.position.edition, None)))


def test_low_luck_aircraft_still_cannot_hit_submarines():
    units = {"sz6": "United Kingdom: 1 cruiser", "United Kingdom": "United Kingdom: 2 fighter"}
    units["sz7"] = "Germany: 1 submarine, 1 destroyer"
    dice = {"sz7/1/attacker": [6], "sz7/1/defender": [6], "sz7/1/defender-subs": [6]}
    game = match("United Kingdom", units, options={"low-luck": True}, dice=dice)
    game.submit("1 cruiser: sz6 -> sz7\n2 ftr: United Kingdom -> sz7\nin sz7: retreat after round 1\nroll")
    assert [stack.unit for stack in game.position.units["sz7"] if stack.power == "Germany"] == ["submarine"]


def test_a_low_luck_game_verifies_only_as_one():
    game = Moderated(position("Soviet Union", FRONT, options={"low-luck": True})).play(ATTACK + "done")
    game.verified()
    record = game.json()
    del record["start"]["options"]["low-luck"]
    assert verify(record).mismatch


def test_research_can_be_left_out():
    ruling = Moderated(opening(edition_named("classic"), {"no-research": True})).submit("research 1 dice\nroll")
    assert ruling.status == "rejected" and "without research" in ruling.errors[0].message


def test_a_turn_waits_for_real_dice():
    game = Moderated(position("Soviet Union", FRONT, options={"real-dice": True})).play(ATTACK + "done")
    wanted = game.progress.question.roll
    assert (wanted.label, wanted.number, game.progress.rolls) == ("West Russia/1/attacker", 5, ())
    assert read_progress(write_progress(game.progress)) == game.progress
    assert "waits for dice" in game.submit("fight").errors[0].message
    for faces, why in (("1 2", "5 dice, not 2"), ("1 2 3 4 7", "1 to 6")):
        with pytest.raises(Refused, match=why):
            game.rule(f"dice {faces}")
    game.rule("dice 6 1 1 1 6")
    game.rule("set treasury Japan to 5")
    assert "real dice" in game.verified().notes[0]
    assert game.rule("dice 1 6 6").played.status == "complete"
    assert (game.units("West Russia"), game.position.treasury["Japan"]) == ("4 tanks (Soviet Union)", 5)
    assert len(game.verified().rulings) == 1

    game.rule("add 1 infantry for Germany to WRus\nrejudge 1 USSR")
    assert game.progress.question.roll.label == "West Russia/1/defender" and len(game.turns) == 1
    game.verified()


def test_the_record_hides_what_waits_behind_real_research_dice():
    game = Moderated(opening(edition_named("classic"), {"real-dice": True})).play("research 1 dice\nbuy 1 tank\nroll")
    assert "tank" not in str(game.json()["turns"][0]["submissions"])
    game.verified()
    game.rule("dice 6")
    game.rule("dice 1")
    assert game.position.technologies == {"Soviet Union": ("jet-power",)}
    game.verified()


def test_a_league_game_starts_and_is_judged_at_the_command_line(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        status, printed = main(command.split()), capsys.readouterr()
        return printed.err if status else printed.out

    start = run(
        "new 1942 --position old --option real-dice=true --bid ger=3",
        old=json.dumps(position_data("Soviet Union", FRONT)),
    )
    orders = {"bid": "place 1 inf in Poland\ndone", "turn": ATTACK + "done", "a": "dice 1 1 1 1 1", "d": "dice 6 6 6"}
    result = json.loads(run("judge start bid turn a d --seed x --json", start=start, **orders))
    assert [each["status"] for each in result["submissions"]] == ["complete", "waiting", "waiting", "complete"]
    assert "before round 1" in run("new 1942 --position now --bid Japan=3", now=json.dumps(result["position"]))
    assert "not of" in run("new classic --position now")
    assert "POWER=IPCS" in run("new 1942 --bid Japan")
    assert "middle of a turn" in run(
        "new 1942 --position mid", mid=json.dumps(json.loads(run("judge start bid turn --seed x --json"))["position"])
    )
