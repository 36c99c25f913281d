"""Playing the rule cases in tests/cases. docs/development.md describes their form."""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

import yaml

from adjudicator.editions import FOLDERS
from adjudicator.events import view
from adjudicator.exchange import read_position, write_position
from adjudicator.report.narration import Narrator
from adjudicator.rules import Rules
from tests.notation import entries, match, position

FOLDER = Path(__file__).parent / "cases"
SETTING = {"round", "options", "technologies", "flags", "mobilized", "setup", "treasury", "control"}
SETTING |= {"advantages", "sides", "relations", "marks", "links", "held", "agenda", "house_rules"}
KEYS = SETTING | {"id", "title", "source", "note", "rule", "board", "power", "units", "standing", "orders", "dice"}
EXPECTED = {"status", "error_line", "units", "control", "treasury", "power", "round", "winner", "technologies", "flags"}
EXPECTED |= {"advantages", "sides", "stances", "marks", "told", "untold", "error", "warning"}


@cache
def all_cases():
    """Each as its name, its edition and its table."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    suites = {path: yaml.load(path.read_text("utf-8"), loader) for path in sorted(FOLDER.rglob("*.yaml"))}
    return [
        (f"{path.relative_to(FOLDER).with_suffix('').as_posix()}/{case['id']}", str(suite["edition"]), case)
        for path, suite in suites.items()
        for case in suite["cases"]
    ]


def rules_of(case):
    return [case["rule"]] if isinstance(case.get("rule"), str) else case.get("rule", [])


@cache
def _board_file(edition):

    path = FOLDER.parent.parent / "adjudicator" / "editions" / FOLDERS[edition] / "board.toml"
    return tomllib.loads(path.read_text("utf-8"))


def patched_board(edition, patch):
    """The edition's board, with spaces added or changed and regions added to or emptied. New borders go both ways."""
    board = _board_file(edition)
    spaces, regions = dict(board["spaces"]), dict(board.get("regions", {}))
    for space, place in patch.get("spaces", {}).items():
        spaces[space] = spaces.get(space, {}) | place
    for space, place in patch.get("spaces", {}).items():
        for there in place.get("neighbours", ()):
            spaces[there] = spaces[there] | {"neighbours": sorted({*spaces[there]["neighbours"], space})}
    for region, members in patch.get("regions", {}).items():
        regions[region] = [*regions.get(region, ()), *members]
    regions |= {region: [] for region in patch.get("without", ())}
    lists = {key: [*board.get(key, ()), *patch.get(key, ())] for key in ("canals", "straits")}
    return {"spaces": spaces, "regions": regions, **lists}


def setting_of(edition, case):
    setting = {key: case[key] for key in SETTING if case.get(key)} | {"edition": edition}
    if "board" in case:
        setting["board"] = patched_board(edition, case["board"])
    return setting


def play_case(edition, case, repealed=None):
    """Raises AssertionError unless all is as the case expects."""
    expect = case["expect"]
    assert case.keys() - {"expect"} <= KEYS and expect.keys() <= EXPECTED
    setting = setting_of(edition, case)
    if repealed:
        own = setting.get("house_rules", {})
        setting["house_rules"] = own | {"repeal": [*own.get("repeal", ()), repealed]}
    game = match(case["power"], case.get("units"), dice=case.get("dice") or {}, **setting)
    for power, text in case.get("standing", {}).items():
        game.stand(power, text)

    rulings = [game.submit(text) for text in case["orders"]]

    assert [ruling.status for ruling in rulings] == expect["status"], [ruling.errors for ruling in rulings]
    for number, line in expect.get("error_line", {}).items():
        assert line in [error.line for error in rulings[number - 1].errors], rulings[number - 1].errors
    rolled = defaultdict(list)
    for roll in game.rolls:
        rolled[roll.label] += roll.faces
    assert rolled == (case.get("dice") or {})
    _check_board(game.position, case, setting)
    _check_state(game.position, expect)
    _check_words(game.position.edition, rulings, expect)


def _check_board(found, case, setting):
    expect = case["expect"]
    control = setting.get("control", {}) | expect.get("control", {})
    units = (case.get("units") or {}) | expect.get("units", {})
    wanted = position(case["power"], units, **setting | {"control": control})
    assert found.units == wanted.units
    assert found.control == wanted.control
    # Reading a position gives each factory to its territory's controller, so the text is checked as well.
    for space, text in expect.get("units", {}).items():
        assert {entry["power"] for entry in entries(text)} == {stack.power for stack in wanted.units.get(space, ())}


def _check_state(final, expect):

    found = write_position(final)
    again = read_position(found)
    assert write_position(again) == found and again.units == final.units
    assert {power: found["treasury"][power] for power in expect.get("treasury", {})} == expect.get("treasury", {})
    assert set(expect.get("flags", ())) <= set(found["flags"])
    for key in ("technologies", "advantages"):
        for power, names in expect.get(key, {}).items():
            assert sorted(found.get(key, {}).get(power, ())) == sorted(names)
    for key in expect.keys() & {"power", "round", "winner"}:
        assert found[key] == expect[key]
    assert {power: final.side(power) for power in expect.get("sides", {})} == expect.get("sides", {})
    for pair, stance in expect.get("stances", {}).items():
        rules, powers = Rules(final), pair.split(" & ")
        assert ("war" if rules.at_war(*powers) else "alliance" if rules.allied(*powers) else "peace") == stance
    for wanted in expect.get("marks", ()):
        assert any(all(getattr(mark, key) == wanted[key] for key in wanted) for mark in final.marks), final.marks


def _check_words(edition, rulings, expect):
    """`told` and `untold` are of the public's report."""
    report = " ".join(
        Narrator(edition, ruling.progress.start.power).tell(event)
        for ruling in rulings
        for event in view(ruling.events)
    )
    assert all(words in report for words in expect.get("told", ())), report
    assert not any(words in report for words in expect.get("untold", ())), report
    errors = " ".join(error.message for ruling in rulings for error in ruling.errors)
    assert expect.get("error", "") in errors
    assert expect.get("warning", "") in " ".join(each.message for ruling in rulings for each in ruling.warnings)
