"""Whether a board whose names are all known can be played on."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.board import Board, Place
from adjudicator.boards.findings import Findings
from adjudicator.boards.foreign import NEUTRAL
from adjudicator.boards.spelling import Chart
from adjudicator.edition import Edition
from adjudicator.errors import Unusable
from adjudicator.limits import MAX_BORDERS, MAX_UNITS
from adjudicator.names import Power, Space
from adjudicator.soundness import check_stacks
from adjudicator.units import Stack
from adjudicator.wording import counted, sentence, series

_LAND_MARKS = ("owner", "capital", "city", "neutral", "minor", "aligned", "colony_of", "desert")
_SEA_MARKS = ("base", "convoy")


def check(chart: Chart, edition: Edition, findings: Findings) -> None:
    _check_size(chart, findings)
    for each in _check_borders, _check_marks, _check_capitals, _check_canals, _check_straits, _check_reach:
        each(chart, findings)
    _check_victory(chart, findings)
    _check_setup(chart, replace(edition, board=Board(chart.places)), findings)
    _check_powers(chart, edition, findings)
    _check_regions(chart, edition, findings)


def _check_size(chart: Chart, findings: Findings) -> None:
    places = chart.places.values()
    if not places:
        raise findings.give_up(None, "This board has no spaces.")
    if sum(len(place.neighbours) for place in places) > 2 * MAX_BORDERS:
        raise Unusable(f"This board has more than the limit of {MAX_BORDERS:,} borders.")
    if sum(sum(units.values()) for place in places for units in place.setup.values()) > MAX_UNITS:
        raise Unusable(f"This board has more than the limit of {MAX_UNITS:,} units.")


def _check_borders(chart: Chart, findings: Findings) -> None:
    for here, place in chart.places.items():
        for there in place.neighbours:
            if here not in chart.places[there].neighbours and there not in chart.misspelt:
                line = chart.lines.of("spaces", there)
                advice = f"Add {here} to the neighbours of {there}{f' on line {line}' if line else ''}, or remove this."
                findings.error(
                    chart.lines.of("spaces", here, "neighbours", there),
                    f"{here} borders {there}, but not the other way round. {advice}",
                )


def _check_marks(chart: Chart, findings: Findings) -> None:
    for space, place in chart.places.items():
        for mark, fault in _misplaced(space, place, chart):
            findings.error(chart.lines.of("spaces", space, mark), sentence(fault))


def _misplaced(space: Space, place: Place, chart: Chart) -> Iterator[tuple[str, str]]:
    for mark in _LAND_MARKS if place.sea else _SEA_MARKS:
        if getattr(place, mark):
            yield mark, f"{space} is {'sea' if place.sea else 'land'}, where {mark} has no meaning"
    if place.sea and bool(place.value) != bool(place.convoy):
        yield "convoy", f"{space} is sea, so it has both a value and a convoy's power, or neither"
    for mark in "impassable", "neutral", "minor":
        if place.owner and getattr(place, mark):
            yield mark, f"{space} is {mark}, so it has no owner"
    if place.overflyable and not place.impassable:
        yield "overflyable", f"{space} is not impassable, so overflyable has no meaning"
    if place.colony_of and ((home := chart.places[place.colony_of]).colony_of or not home.minor):
        yield "colony_of", f"{space} belongs to {place.colony_of}, which must be minor, and no colony itself"
    if place.base and (place.base not in place.neighbours or chart.places[place.base].sea):
        yield "base", f"The base in {space} must be a territory beside it, unlike {place.base}"


def _check_capitals(chart: Chart, findings: Findings) -> None:
    capitals: dict[Power, Space] = {}
    for space, place in chart.places.items():
        if place.capital and (first := capitals.setdefault(place.capital, space)) != space:
            message = f"{place.capital} has two capitals, {first} and {space}. Keep one."
            findings.error(chart.lines.of("spaces", space, "capital"), message)


def _check_canals(chart: Chart, findings: Findings) -> None:
    places = chart.places
    named: dict[frozenset[Space], str] = {}
    for index, canal in enumerate(chart.canals):
        line, zones = chart.lines.of("canals", index), sorted(canal.joins)
        if len(zones) != 2 or not all(places[zone].sea for zone in zones):
            findings.error(line, f"{canal.name} must join two sea zones. It has {series(zones) or 'none'}.")
        elif zones[0] not in places[zones[1]].neighbours:
            findings.error(line, f"{canal.name} joins {series(zones)}, so they must be neighbours.")
        elif named.setdefault(canal.joins, canal.name) != canal.name:
            findings.error(line, f"{named[canal.joins]} already joins {series(zones)}.")
        if not canal.needs or any(places[space].sea for space in canal.needs):
            findings.error(line, f"{canal.name} needs one or more territories to control it, and no sea zone.")


def _check_straits(chart: Chart, findings: Findings) -> None:
    for index, (one, other) in enumerate(chart.straits):
        if one == other:
            findings.error(chart.lines.of("straits", index), f"A strait cannot join {one} to itself.")


def _check_victory(chart: Chart, findings: Findings) -> None:
    land = {space: place for space, place in chart.places.items() if place.admits("land")}
    cities = sum(bool(place.city) for place in land.values())
    for index, terms in enumerate(chart.victory):
        line = chart.lines.of("victory", index)
        if terms.cities > cities:
            needed = counted(terms.cities, "city", "cities")
            findings.error(line, f"The {terms.side} need {needed} to win, and the board has {cities}.")
        for space in (*terms.all_of, *terms.one_of):
            if space not in land:
                findings.error(line, f"The {terms.side} need {space} to win, and nobody can hold it.")


def _check_reach(chart: Chart, findings: Findings) -> None:
    board = Board(chart.places)
    unseen = dict.fromkeys(space for space, place in chart.places.items() if not place.impassable)
    parts = []
    while unseen:
        reached = board.distances(next(iter(unseen)), "air")
        parts.append([space for space in unseen if space in reached])
        unseen = {space: None for space in unseen if space not in reached}
    for first, *others in sorted(parts, key=len, reverse=True)[1:]:
        company = f", nor can the {len(others)} joined to it" if others else ""
        findings.warn(chart.lines.of("spaces", first), f"{first} cannot be reached from the other spaces{company}.")


def _check_setup(chart: Chart, edition: Edition, findings: Findings) -> None:
    for space, place in chart.places.items():
        stacks = [Stack(power, *units) for power, forces in place.setup.items() for units in forces.items()]
        for stack in stacks:
            line, unit = chart.lines.of("spaces", space, "setup", stack.power, stack.unit), edition.units[stack.unit]
            ground = "impassable" if place.impassable else "sea" if place.sea else "land"
            try:
                check_stacks(edition, space, tuple(each for each in stacks if each.unit == stack.unit))
            except Unusable as error:
                misplaced = f"{space} is {ground}, so {unit.many} cannot start there."
                findings.error(line, str(error) if place.admits(unit.domain) else misplaced)
            if stack.power == NEUTRAL and not place.minor:
                findings.error(line, f"{space} is not a minor neutral, so it has no neutral units.")
        _check_decks(space, stacks, chart, edition, findings)


def _check_decks(space: Space, stacks: list[Stack], chart: Chart, edition: Edition, findings: Findings) -> None:
    units = [(edition.units[stack.unit], stack.count) for stack in stacks]
    aircraft = sum(count for unit, count in units if unit.domain == "air")
    decks = sum(unit.decks * count for unit, count in units)
    if chart.places[space].sea and aircraft > decks:
        findings.warn(chart.lines.of("spaces", space), f"{space} has {aircraft} aircraft, and decks for {decks}.")


def _check_powers(chart: Chart, edition: Edition, findings: Findings) -> None:
    places = chart.places.values()
    owners, capitals = {place.owner for place in places}, {place.capital for place in places}
    if owners == {None}:
        findings.error(None, "No territory has an owner.")
        return
    present = {*owners, *capitals, *(power for place in places for power in place.setup)}
    sides = {nation.side for power, nation in edition.powers.items() if power in present}
    absent = [power for power, its in edition.powers.items() if power not in present and its.side in {*sides, NEUTRAL}]
    if absent:
        findings.warn(None, sentence(f"With no land, capital or units, these take no part: {series(absent)}"))
    if headless := [power for power in edition.board.capitals if power not in capitals and power not in absent]:
        findings.warn(None, sentence(f"There is no capital for {series(headless)}"))


def _check_regions(chart: Chart, edition: Edition, findings: Findings) -> None:
    if missing := [name for name in edition.board.regions if name not in chart.regions]:
        findings.warn(None, f"A rule about a region that this board lacks applies nowhere: {series(missing)}.")
