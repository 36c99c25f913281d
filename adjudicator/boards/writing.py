"""A checked board as plain tables, and those as TOML."""

from typing import Any

import msgspec

from adjudicator.board import Board, Place
from adjudicator.boards.spelling import Chart
from adjudicator.exchange import plain
from adjudicator.names import alphabetical

Tables = dict[str, Any]


def as_tables(chart: Chart) -> Tables:
    """The same board gives the same tables, whatever the form and order of its file."""
    tables = {
        "spaces": {space: _row(place) for space, place in Board(chart.places).places.items()},
        "canals": [
            {"name": canal.name, "joins": sorted(canal.joins, key=alphabetical), "needs": sorted(canal.needs)}
            for canal in sorted(chart.canals, key=lambda canal: canal.name)
        ],
        "regions": {name: sorted(set(spaces), key=alphabetical) for name, spaces in sorted(chart.regions.items())},
        "straits": [list(pair) for pair in sorted(set(chart.straits))],
    }
    return tables | ({"victory": plain(chart.victory)} if chart.victory else {})


def _row(place: Place) -> dict[str, Any]:
    row = {key: value for key, value in msgspec.json.decode(msgspec.json.encode(place)).items() if value}
    return row | {"neighbours": row.pop("neighbours", [])}


def as_toml(tables: Tables) -> str:
    import tomlkit  # which reading a board does not need

    def assigned(value: object, *keys: str) -> str:
        if isinstance(value, dict):
            written = "{ " + ", ".join(assigned(inner, key) for key, inner in value.items()) + " }"
        else:
            written = tomlkit.item(value).as_string()
        return f"{tomlkit.key(keys).as_string()} = {written}"

    blocks = [[assigned(tables["straits"], "straits")]] if tables["straits"] else []
    for name in "victory", "canals":
        blocks += [
            [f"[[{name}]]", *(assigned(value, key) for key, value in row.items())] for row in tables.get(name, ())
        ]
    if tables["regions"]:
        blocks.append(["[regions]", *(assigned(spaces, name) for name, spaces in tables["regions"].items())])
    for space, row in tables["spaces"].items():
        facts = [assigned(value, key) for key, value in row.items() if key not in ("setup", "neighbours")]
        setup = [assigned(units, "setup", power) for power, units in row.get("setup", {}).items()]
        header = f"[{tomlkit.key(['spaces', space]).as_string()}]"
        blocks.append([header, *facts, assigned(row["neighbours"], "neighbours"), *setup])
    return "\n\n".join(map("\n".join, blocks)) + "\n"
