"""The rule cases in tests/cases. docs/development.md describes their form."""

from collections import defaultdict
from pathlib import Path

import pytest
import yaml

from adjudicator.exchange import write_position
from tests.notation import entries, match, position

FILES = sorted((Path(__file__).parent.parent / "cases").glob("*.yaml"))
SUITES = {path.stem: yaml.safe_load(path.read_text("utf-8")) for path in FILES}
SETTING = {"round", "options", "technologies", "flags", "mobilized", "setup", "treasury", "control"}
KEYS = SETTING | {"id", "title", "source", "note", "power", "units", "standing", "orders", "dice", "expect"}
EXPECTED = {"status", "error_line", "units", "control", "treasury", "power", "round", "winner", "technologies", "flags"}


@pytest.mark.parametrize(
    ("edition", "case"),
    [
        pytest.param(str(suite["edition"]), case, id=f"{name}/{case['id']}")
        for name, suite in SUITES.items()
        for case in suite["cases"]
    ],
)
def test_case(edition, case):
    expect = case["expect"]
    assert case.keys() <= KEYS and expect.keys() <= EXPECTED
    setting = {key: case[key] for key in SETTING if case.get(key)} | {"edition": edition}
    game = match(case["power"], case.get("units"), dice=case.get("dice") or {}, **setting)
    for power, text in case.get("standing", {}).items():
        game.stand(power, text)

    rulings = [game.submit(text) for text in case["orders"]]

    assert [ruling.status for ruling in rulings] == expect["status"], [ruling.errors for ruling in rulings]
    for number, line in expect.get("error_line", {}).items():
        assert line in [error.line for error in rulings[number - 1].errors]
    rolled = defaultdict(list)
    for roll in game.rolls:
        rolled[roll.label] += roll.faces
    assert rolled == (case.get("dice") or {})

    control = setting.get("control", {}) | expect.get("control", {})
    units = (case.get("units") or {}) | expect.get("units", {})
    wanted = position(case["power"], units, **setting | {"control": control})
    assert game.position.units == wanted.units
    assert game.position.control == wanted.control
    # Reading a position gives each factory to its territory's controller, so the text is checked as well.
    for space, text in expect.get("units", {}).items():
        assert {entry["power"] for entry in entries(text)} == {stack.power for stack in wanted.units.get(space, ())}

    found = write_position(game.position)
    assert expect.get("treasury", {}).items() <= found["treasury"].items()
    assert set(expect.get("flags", ())) <= set(found["flags"])
    for power, names in expect.get("technologies", {}).items():
        assert set(found["technologies"].get(power, ())) == set(names)
    for key in expect.keys() & {"power", "round", "winner"}:
        assert found[key] == expect[key]
