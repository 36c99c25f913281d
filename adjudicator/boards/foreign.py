"""Boards that were made for the published games or for TripleA, put in an edition's own terms."""

from adjudicator import names
from adjudicator.boards.draft import Draft, Entry, Fact
from adjudicator.boards.findings import Findings
from adjudicator.edition import Edition
from adjudicator.names import Kind, Power, Space
from adjudicator.orders.names import identity

NEUTRAL = Power(names.NEUTRAL)  # in a set-up, the owner of a minor neutral's army


def _by_identity(table: dict[tuple[str, ...], str]) -> dict[str, tuple[str, ...]]:
    return {identity(theirs): ours for ours, listed in table.items() for theirs in listed.split(", ")}


# Our names, of which the edition's is taken, and theirs.
_POWERS = _by_identity(
    {
        ("Germany",): "Germans",
        ("Soviet Union", "Russia"): "Russians, Soviets, USSR",
        ("Japan",): "Japanese",
        ("United States",): "Americans",
        ("United Kingdom", "British Empire"): "British, UK_Pacific, UK_Europe, Canada, Canadians",
        ("Italy",): "Italians",
        ("France",): "French, Free_French",
        ("China",): "Chinese",
        ("ANZAC",): "Australians",
        ("Netherlands",): "Dutch",
        ("Finland",): "Finns, Finnish",
        ("Poland",): "Poles, Polish",
        ("Sweden",): "Swedes, Swedish",
        ("Spain",): "Spanish",
        ("Portugal",): "Portuguese",
        ("Greece",): "Greeks",
        ("Brazil",): "Brazilians",
        ("Turkey", "Ottoman Empire"): "Turks, Turkish, Ottomans",
        ("Austria-Hungary",): "Austrians, AustroHungarians",
    }
)
_UNITS = _by_identity(
    {
        ("tank",): "armour, armor",
        ("halftrack",): "mech_infantry, mechanized-infantry, mechanised-infantry",
        ("AA gun", "aaa"): "aaGun, aaa",
        ("strategic bomber", "bomber"): "bomber, strategic_bomber",
        ("naval base",): "harbour, harbor",
        ("airfield",): "airbase",
        ("factory",): "factory_minor, minor-factory, factory_major, major-factory, factory_upgrade, upgraded-factory",
    }
)
_MINOR_FACTORIES = ("factoryminor", "minorfactory")
_MAJOR_FACTORIES = ("factorymajor", "majorfactory", "factoryupgrade", "upgradedfactory")
_PROVINCES = ("ukpacific", "canada", "canadians", "freefrench")  # players that are part of one power here
_MONGOLIA = ("mongolia", "mongolians")  # one neutral in several territories
_NEUTRALS = (
    *("neutral", "strictneutral", "trueneutral", "neutraltrue"),
    *("proaxisneutral", "neutralaxis", "proalliesneutral", "neutralallies"),
    *_MONGOLIA,
)


def power_called(name: str, edition: Edition) -> Power | None:
    if identity(name) in _NEUTRALS:
        return NEUTRAL
    return next(filter(None, map(edition.vocabulary.powers.exact, (name, *_POWERS.get(identity(name), ())))), None)


def unit_called(name: str, edition: Edition) -> Kind | None:
    return next(filter(None, map(edition.vocabulary.units.exact, (name, *_UNITS.get(identity(name), ())))), None)


def naturalise(draft: Draft, edition: Edition, findings: Findings) -> None:
    _size_factories(draft, edition, findings)
    _settle_neutrals(draft, edition, findings)
    _settle_capitals(draft, edition, findings)


def _size_factories(draft: Draft, edition: Edition, findings: Findings) -> None:
    """An upgraded factory counts as two, in an edition that has them."""
    factory = edition.units.get(Kind("factory"))
    if not factory or factory.most == 1:
        return
    written = {identity(force.unit): force.line for entry in draft.entries for force in entry.forces}
    majors = set(_MAJOR_FACTORIES)
    if "factory" in written and written.keys() & _MINOR_FACTORIES and not written.keys() & majors:
        majors.add("factory")
        findings.warn(written["factory"], 'This board has minor factories, so each "factory" is an upgraded one.')
    for entry in draft.entries:
        entry.forces = [
            force._replace(number=2 * force.number) if identity(force.unit) in majors else force
            for force in entry.forces
        ]


def _settle_neutrals(draft: Draft, edition: Edition, findings: Findings) -> None:
    """Land whose owner is a neutral gets the mark that the edition's own board gives to such land."""
    places = edition.board.places
    mark = next((mark for mark in ("minor", "neutral") if any(getattr(each, mark) for each in places.values())), None)
    owners = [(entry, power_called(entry["owner"], edition)) for entry in draft.entries if entry["owner"]]
    landed = {power for _, power in owners}
    mongolia = []
    for entry in (entry for entry, power in owners if power == NEUTRAL):
        owner = entry.facts.pop("owner")
        printed = places.get(Space(entry.name))
        if printed and printed.owner and printed.owner not in landed:
            _hand_over(entry, printed.owner, printed.capital == printed.owner)
            findings.warn(owner.line, f"{entry.name} is held by the power {printed.owner}, as in {edition.title}.")
        elif not entry["impassable"]:
            entry.facts[mark or "impassable"] = Fact(True, owner.line)
            if mark == "minor" and identity(owner.value) in _MONGOLIA:
                mongolia.append(entry)
    mongolia.sort(key=lambda entry: (entry.name != "Ulaanbaatar", entry.name))
    for colony in mongolia[1:]:
        colony.facts.setdefault("colony_of", Fact(mongolia[0].name, colony.line))


def _hand_over(entry: Entry, power: Power, is_capital: bool) -> None:
    entry.facts["owner"] = Fact(power, entry.line)
    if is_capital:
        entry.facts.setdefault("capital", Fact(power, entry.line))
    entry.forces = [each._replace(power=power) if identity(each.power) in _NEUTRALS else each for each in entry.forces]


def _settle_capitals(draft: Draft, edition: Edition, findings: Findings) -> None:
    """The 1940 games give the United Kingdom a second capital in India, and TripleA hides China's in the Himalayas."""
    capitals = [(entry, power_called(entry["capital"], edition)) for entry in draft.entries if entry["capital"]]
    seated = {power for entry, power in capitals if not _is_provincial(entry)}
    for entry, power in capitals:
        if entry["impassable"]:
            why = "it is impassable, so nobody owns it"
            entry.facts.pop("owner", None)
        elif power and power in seated and _is_provincial(entry):
            why = f"{power} has one capital and one treasury"
        else:
            continue
        findings.warn(entry.facts.pop("capital").line, f"{entry.name} is not made a capital: {why}.")


def _is_provincial(capital: Entry) -> bool:
    return identity(capital.name) == "india" or identity(capital["capital"]) in _PROVINCES
