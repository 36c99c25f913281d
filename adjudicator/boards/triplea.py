"""The board and set-up in a TripleA game file. Its rules stay behind."""

import re
from collections import defaultdict
from functools import cached_property

from adjudicator.boards.draft import Draft, Entry, Fact, Force, Goal, Mention, tidy
from adjudicator.boards.findings import Findings
from adjudicator.boards.foreign import NEUTRAL, power_called, unit_called
from adjudicator.boards.xml import Element, elements
from adjudicator.edition import Edition
from adjudicator.errors import Refusal, Unusable
from adjudicator.orders.names import Names
from adjudicator.wording import counted, quoted

_LEFT_OUT = {
    "sequence": "The turn order is left out: the edition has its own.",
    "production": "Prices are left out: the edition has its own.",
    "technology": "Technologies are left out: the edition has its own.",
    "resourceInitialize": "Starting money is left out: each power starts with its income.",
    "relationshipInitialize": "Wars and alliances are left out: the edition has its own.",
    "heldUnits": "Units that are held off the board are left out.",
    "propertyList": "Game properties are left out, but for the cities that win.",
}
# Each property that turns on a victory by cities, and the one that gives a side's number.
_VICTORIES = {
    "Projection of Power": "Projection of Power VCs",
    "Honorable Surrender": "Honorable Victory VCs",
    "Total Victory": "Total Victory VCs",
}
_UNFIT = re.compile(r"[^\w.'&-]+|_")  # for a name in orders


class TripleaReader:
    def __init__(self, edition: Edition, findings: Findings) -> None:
        self._edition, self._findings = edition, findings
        self._draft = Draft()
        self._entries: dict[str, Entry] = {}
        self._borders: set[frozenset[str]] = set()
        self._tagged: defaultdict[str, list[Element]] = defaultdict(list)
        self._strangers: set[tuple[str, str]] = set()  # players and units that the edition lacks
        self._unread: defaultdict[str, list[int]] = defaultdict(list)  # lines, by what is on them

    def read(self, text: str) -> Draft:
        found = elements(text, self._findings)
        if found[0].tag != "game":
            raise Unusable("This XML is not a TripleA game. If it is a spreadsheet, save it as CSV.")
        for element in found:
            self._tagged[element.tag.replace("attatch", "attach")].append(element)  # as older games spell it
        for tag, read in (
            ("territory", self._territory),
            ("connection", self._connection),
            ("player", self._player),
            ("unit", self._unit),
            ("territoryOwner", self._owner),
            ("attachment", self._attachment),
            ("unitPlacement", self._placement),
        ):
            for element in self._tagged[tag]:
                read(element)
        self._victory()
        self._finish()
        return self._draft

    def _territory(self, element: Element) -> None:
        entry = self._draft.add(tidy(_UNFIT.sub(" ", tidy(element["name"]))), element.line)
        self._entries[element["name"]] = entry
        if element["water"].lower() == "true":
            entry.facts["sea"] = Fact(True, element.line)

    @cached_property
    def _names(self) -> Names[str]:
        return Names("territory", dict.fromkeys(self._entries, ()), short_forms=False)

    def _entry(self, name: str, line: int) -> Entry | None:
        if name not in self._entries:
            try:
                name = self._names.read(name[:100])
            except Refusal as refusal:
                self._findings.error(line, str(refusal))
        return self._entries.get(name)

    def _connection(self, element: Element) -> None:
        one, other = self._entry(element["t1"], element.line), self._entry(element["t2"], element.line)
        if one and other and (border := frozenset({one.name, other.name})) not in self._borders:
            self._borders.add(border)
            one.neighbours.append(Mention(other.name, element.line))
            other.neighbours.append(Mention(one.name, element.line))

    def _player(self, element: Element) -> None:
        if not power_called(name := element["name"], self._edition):
            self._strangers.add(("player", name))
            what = "Its land becomes neutral, and its units are left out"
            self._findings.warn(element.line, f"No power answers to {quoted(name)}. {what}.")

    def _unit(self, element: Element) -> None:
        if not unit_called(name := element["name"], self._edition):
            self._strangers.add(("unit", name))

    def _owner(self, element: Element) -> None:
        if entry := self._entry(element["territory"], element.line):
            owner = NEUTRAL if ("player", element["owner"]) in self._strangers else element["owner"]
            if entry.facts.setdefault("owner", Fact(owner, element.line)).value != owner:
                self._findings.error(element.line, f"{entry.name} already has an owner.")

    def _attachment(self, element: Element) -> None:
        kind = element["javaClass"].rpartition(".")[2].replace("Attatch", "Attach") or "attachment"
        if kind not in ("TerritoryAttachment", "CanalAttachment") or element["foreach"]:
            self._unread[kind + (" with foreach" if element["foreach"] else "")].append(element.line)
        elif entry := self._entry(element["attachTo"] or element["attatchTo"], element.line):
            options = {option["name"]: option for option in element.children}
            if kind == "CanalAttachment":
                self._canal(entry, options, element.line)
            else:
                for option in element.children:
                    self._option(entry, option)

    def _canal(self, entry: Entry, options: dict[str, Element], line: int) -> None:
        name, land = options.pop("canalName", None), options.pop("landTerritories", None)
        if not (name and land and entry["sea"]):
            self._findings.warn(line, "This canal is left out. It needs a sea zone, canalName and landTerritories.")
            return
        canal = self._draft.canal(tidy(_UNFIT.sub(" ", name["value"])), line)
        canal.joins.append(Mention(entry.name, line))
        needs = [self._entry(each, land.line) for each in land["value"].split(":")]
        canal.needs = [Mention(each.name, land.line) for each in needs if each]
        for option in options.values():
            self._unread[option["name"]].append(option.line)

    def _option(self, entry: Entry, option: Element) -> None:
        name, value, line = option["name"], option["value"], option.line
        is_set = value.lower() not in ("", "0", "false")
        if name in ("production", "productionOnly"):
            entry.facts["value"] = Fact(self._number(value, line), line)
        elif name == "capital" and ("player", value) not in self._strangers:
            entry.facts["capital"] = Fact(value, line)
        elif name == "victoryCity":
            entry.facts["city"] = Fact(is_set and entry.name, line)
        elif name in ("isImpassable", "isImpassible"):
            entry.facts["impassable"] = Fact(is_set, line)
        elif name == "territoryEffect" and value.lower() == "desert":
            entry.facts["desert"] = Fact(True, line)
        elif is_set:
            self._unread[name].append(line)

    def _placement(self, element: Element) -> None:
        power, unit, line = element["owner"] or NEUTRAL, element["unitType"], element.line
        entry, number = self._entry(element["territory"], line), self._number(element["quantity"], line)
        if not entry or ("player", power) in self._strangers:
            return
        ours = unit_called(unit, self._edition)
        if ("unit", unit) in self._strangers:
            self._findings.warn(line, f"{quoted(unit)} is left out: {self._edition.title} has no such unit.")
        elif entry["sea"] and ours and self._edition.units[ours].domain == "land":
            self._findings.warn(line, f"{quoted(unit)} is left out: transports start empty.")
        else:
            entry.forces.append(Force(power, unit, number, line))
            if {element["hitsTaken"], element["unitDamage"]} - {"", "0"}:
                self._findings.warn(line, "The damage is left out: units start whole.")

    def _victory(self) -> None:
        properties = {element["name"]: element for element in self._tagged["property"]}
        for switch, count in _VICTORIES.items():
            if switch in properties and properties[switch]["value"].lower() == "true":
                for side in self._edition.sides:
                    if cities := properties.get(f"{side} {count}"):
                        self._draft.victory.append(Goal(side, cities.line, self._number(cities["value"], cities.line)))

    def _number(self, text: str, line: int) -> int:
        if re.fullmatch("[0-9]{1,9}", text):
            return int(text)
        self._findings.error(line, f"{quoted(text)} is not a whole number from 0 up.")
        return 0

    def _finish(self) -> None:
        for entry in self._draft.entries:
            if entry["sea"]:  # TripleA's convoy centres are zones with an owner and a value
                owner = entry.facts.pop("owner", None)
                if owner and entry["value"]:
                    entry.facts["convoy"] = owner
                elif owner or entry["value"]:
                    entry.facts.pop("value", None)
                    self._unread["sea zone's owner or value"].append(entry.line or 0)
            elif not (entry["owner"] or entry["impassable"]):
                entry.facts["owner"] = Fact(NEUTRAL, entry.line)
        for tag, message in _LEFT_OUT.items():
            for element in self._tagged[tag][:1]:
                self._findings.warn(element.line, message)
        for what, lines in self._unread.items():
            others = f", here and on {counted(len(lines) - 1, 'later line')}" if lines[1:] else ""
            self._findings.warn(lines[0], f"{quoted(what)} is left out{others}.")
