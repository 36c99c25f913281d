"""Positions written as the rule cases write them: `{"sz5": "Germany: 1 transport [1 tank]; Japan: 1 submarine"}`."""

import re
from copy import deepcopy
from functools import cache

from adjudicator.editions import edition_named
from adjudicator.exchange import read_position, write_position
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.opening import opening

STACK = re.compile(r"(\d+) ([\w -]+?)(?: \((\d+) damage\))?(?: \[(.*)\])?")


def _split(text, separator):
    return [part.strip() for part in re.split(separator + r"(?![^\[]*\])", text) if part.strip()]


def entries(text, power=None):
    found = []
    for group in _split(text, ";"):
        named = re.match(r"([^:\[\d]+):(.*)", group)
        owner, listing = named.groups() if named else (power, group)
        for item in _split(listing, ","):
            count, unit, damage, cargo = STACK.fullmatch(item).groups()
            *tokens, unit = unit.split()
            entry = {"power": owner, "unit": unit, "count": int(count)} | ({"tokens": sorted(tokens)} if tokens else {})
            entry |= {"damage": int(damage)} if damage else {}
            found.append(entry | ({"cargo": entries(cargo, owner)} if cargo else {}))
    return found


@cache
def _opening(edition):
    return write_position(opening(edition_named(edition)))


def position_data(power, units=None, *, edition="1942", setup="empty", treasury=None, **rest):
    """The JSON of a position. `rest` holds its other keys, such as `control` and `options`."""
    data = deepcopy(_opening(edition))
    if setup == "opening":  # with the turns before play, and by these options and house rules
        custom = edition_named(edition).customised(rest.get("board"), rest.get("house_rules"))
        data = write_position(opening(custom, rest.get("options")))
    else:
        data.pop("agenda", None)
    if setup == "empty":
        data |= {"units": [], "treasury": {}, "relations": [], "marks": []}
    units = units or {}
    data["units"] = [entry for entry in data["units"] if entry["space"] not in units]
    data["units"] += [{"space": space, **entry} for space, text in units.items() for entry in entries(text)]
    return data | {"power": power, "treasury": data["treasury"] | (treasury or {})} | rest


def position(power, units=None, **rest):
    return read_position(position_data(power, units, **rest))


def match(power, units=None, *, dice="seed", **rest):
    """`dice` is a seed, or the faces of each label."""
    return Match(Progress.at(position(power, units, **rest)), dice)
