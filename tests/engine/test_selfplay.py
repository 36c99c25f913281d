"""Self-play, and that its checks can fail."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from adjudicator.cli import main
from adjudicator.computer import player
from adjudicator.computer.audit import audit, unlawful
from adjudicator.computer.general import Computer
from adjudicator.computer.selfplay import Tally, play_game
from adjudicator.dice import KeyedDice, turn_key
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.events import Bought, Casualties, ControlChanged, Noted
from tests.notation import match, position


@pytest.mark.parametrize("edition", FOLDERS)
def test_a_short_run_has_no_fault_and_the_computer_leads_from_both_sides(edition, capsys):
    rounds = "1" if edition_named(edition).rulebook else "2"
    assert main(["selfplay", edition, "--games", "3", "--rounds", rounds, "--seed", "test", "--json"]) == 0
    tally = json.loads(capsys.readouterr().out)
    assert (tally["rejected"], tally["faults"], tally["problems"]) == (0, 0, [])
    assert tally["turns"] >= 30 and tally["battles"] > tally["sea_battles"] > 0 and tally["assaults"] > 0
    assert [(side["games"], side["lost"]) for side in tally["against_random"].values()] == [(1, 0), (1, 0)]


@pytest.mark.parametrize(
    ("orders", "told"),
    [
        (lambda *_: "buy 99 tanks\ndone", "1 rejected submission and 0 faults"),
        (lambda *_: 1 / 0, "0 rejected submissions and 1 fault"),
    ],
)
def test_a_rejection_or_a_crash_is_reported_with_its_turn(orders, told, monkeypatch, capsys):
    monkeypatch.setattr(Computer, "orders", orders)
    assert main(["selfplay", "1942", "--games", "1"]) == 1
    output = capsys.readouterr().out
    assert told in output and "Game 1, round 1, Soviet Union: " in output


def test_given_options_hold_and_the_random_player_gives_special_orders():
    tally = Tally()
    play_game(edition_named("north-quabbin"), 2, 1, "test", tally, {"operations": "true"})
    assert tally.problems == [] and len(tally.special_orders) > 5
    assert any(rule.startswith("operation-") for rule in tally.rules)


def test_the_random_player_seldom_falls_back_on_an_empty_turn(monkeypatch):
    idle, tally = [], Tally()
    monkeypatch.setattr(player._Idler, "purchase", lambda _, sheet: idle.append(sheet.turn.power))
    play_game(edition_named("north-quabbin"), 3, 1, "test", tally)
    assert tally.turns > 12 and len(idle) <= 1


def test_an_unknown_option_is_refused(capsys):
    assert main(["selfplay", "1942", "--option=operations=true"]) == 2
    assert "operations" in capsys.readouterr().err


def test_a_run_needs_at_least_one_game(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["selfplay", "1942", "--games", "0"])
    assert "a whole number from 1 up" in capsys.readouterr().err


def test_the_other_commands_do_not_load_the_player():
    check = "import sys, adjudicator.cli; sys.exit('adjudicator.computer' in sys.modules or 'tqdm' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.fixture
def turn():
    units = {"Russia": "Soviet Union: 1 factory, 9 tank", "West Russia": "Germany: 2 infantry"}
    game = match("Soviet Union", units, treasury={"Soviet Union": 6})
    ruling = game.submit("buy 1 tank\nmove 9 tanks from Russia to West Russia\ndone")
    return ruling.progress, ruling.events, KeyedDice(turn_key("seed", "1/Soviet Union"))


@pytest.mark.parametrize(
    ("missing", "fault"),
    [(Casualties, "The events are out by"), (Bought, "IPCs, and it has"), (ControlChanged, "The events give")],
)
def test_the_audit_misses_no_event(turn, missing, fault):
    progress, happened, dice = turn
    assert audit(progress, happened, dice) == []
    assert fault in audit(progress, [event for event in happened if not isinstance(event, missing)], dice)[0]


def test_the_audit_reads_the_figures_of_a_note():
    units = {"Germany": "Germany: 1 factory, 1 cavalry"}
    game = match("Germany", units, edition="north-quabbin", round=4, treasury={"Germany": 9})
    ruling = game.submit("upgrade 1 cavalry in Germany to halftrack\ndone")
    dice = KeyedDice(turn_key("seed", "4/Germany"))
    assert audit(ruling.progress, ruling.events, dice) == []

    faults = audit(ruling.progress, [event for event in ruling.events if not isinstance(event, Noted)], dice)

    assert all(any(word in fault for fault in faults) for word in ("1 cavalry", "1 halftrack", "IPCs"))


def test_the_audit_allows_enemies_in_a_territory_only_if_they_lie_low():
    game = match(
        "Italy", {"Burma": "United Kingdom: 1 chindit infantry"}, edition="north-quabbin", control={"Burma": "Japan"}
    )
    ruling = game.submit("done")
    assert audit(ruling.progress, ruling.events, KeyedDice(turn_key("seed", "1/Italy"))) == []
    assert "which Japan controls" in next(unlawful(ruling.progress.position))


def test_the_audit_notices_other_dice_and_a_position_that_does_not_save(turn):
    progress, happened, dice = turn
    assert "replay differs" in audit(replace(progress, rolls=progress.rolls[::-1]), happened, dice)[0]
    unsorted = {space: stacks[::-1] for space, stacks in progress.position.units.items()}
    muddled = replace(progress, position=replace(progress.position, units=unsorted))
    assert "does not survive saving" in audit(muddled, happened, dice)[0]


@pytest.mark.parametrize(
    ("edition", "units", "fault"),
    [
        ("1942", {"sz5": "Germany: 1 carrier, 3 fighter"}, "no deck"),
        ("1942", {"Russia": "Germany: 1 tank"}, "which Soviet Union controls"),
        ("north-quabbin", {"sz91": "Germany: 1 seaplane, 1 fighter"}, "no deck"),
        ("1914", {"Berlin": "Germany: 1 artillery"}, "no infantry"),
        ("1914", {"Spain": "Germany: 1 infantry"}, "Nobody controls"),
    ],
)
def test_the_audit_knows_an_unlawful_position(edition, units, fault):
    [found] = unlawful(position("Germany", units, edition=edition))
    assert fault in found


def test_a_seaplane_needs_no_deck():
    assert not any(unlawful(position("Germany", {"sz91": "Germany: 1 seaplane"}, edition="north-quabbin")))
