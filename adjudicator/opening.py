"""The position in which a game starts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from adjudicator.edition import Edition
from adjudicator.effects import Point
from adjudicator.errors import Refusal, Unusable
from adjudicator.exchange import read_position
from adjudicator.marks import RETIRED, Mark
from adjudicator.names import NEUTRAL, Power, Space
from adjudicator.position import Position
from adjudicator.rules import Rules
from adjudicator.units import Stack, merged
from adjudicator.wording import quoted, series


def read_options(settings: Iterable[str]) -> dict[str, str]:
    """Options as they are typed: NAME=VALUE."""
    options: dict[str, str] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise Unusable(f"An option is written NAME=VALUE, not {quoted(setting)}.")
        name, value = name.strip().lower(), value.strip().lower()
        if options.setdefault(name, value) != value:
            raise Unusable(f"The option {quoted(name)} is given twice, with different values.")
    return options


def opening(edition: Edition, options: Mapping[str, str | bool] | None = None) -> Position:
    bare = Position(
        edition=edition,
        options=edition.choose_options(options or {}),
        round=1,
        power=next(iter(edition.powers)),
        treasury={},
        control={},
        units={},
    )
    counts = Counter(
        {
            (space, power, kind): count
            for space, place in edition.board.places.items()
            for power, units in place.setup.items()
            for kind, count in units.items()
            if power in edition.powers  # a minor neutral's army is raised only when it enters the war
        }
    )
    for effect in Rules(bare).effects(Point.SETUP):
        assert effect.space and effect.power and effect.unit, "a set-up effect names all three"
        if effect.space not in edition.board.places:
            raise Unusable(f"These options set up units in {effect.space}, which this board lacks.")
        where = effect.space, effect.power, effect.unit
        counts[where] = effect.adjust(counts[where])
    units: defaultdict[Space, list[Stack]] = defaultdict(list)
    for (space, power, kind), count in (+counts).items():
        units[space].append(Stack(power, kind, count))
    start = replace(
        bare,
        treasury=dict.fromkeys(edition.powers, 0),
        units={space: merged(stacks) for space, stacks in units.items()},
        technologies=_technologies(Rules(bare)),
    )
    if absent := _absent(start):
        first = next(power for power in edition.powers if power not in absent)
        start = replace(start, power=first, marks=tuple(Mark(RETIRED, power) for power in absent))
    for amend in edition.procedure.opening:
        start = amend(start)
    return start


def _absent(start: Position) -> list[Power]:
    """The powers that a club's board leaves out. Each side keeps its turns, however little it has."""
    edition = start.edition
    if "board" not in edition.custom:
        return []
    present = {stack.power for stacks in start.units.values() for stack in stacks}
    present |= {power for place in edition.board.places.values() for power in (place.owner, place.capital) if power}
    sides = {NEUTRAL, *map(start.side, present)}
    return [power for power in edition.powers if power not in present and start.side(power) in sides]


def read_bids(settings: Iterable[str], edition: Edition) -> dict[Power, int]:
    """Bids as they are typed: POWER=IPCS."""
    bids: dict[Power, int] = {}
    for setting in settings:
        name, _, ipcs = (part.strip() for part in setting.partition("="))
        if not re.fullmatch("[0-9]{1,3}", ipcs):
            raise Unusable(f"A bid is written POWER=IPCS, with up to 999 IPCs, not {quoted(setting)}.")
        try:
            power = edition.vocabulary.powers.read(name)
        except Refusal as refusal:
            raise Unusable(str(refusal)) from None
        if bids.setdefault(power, int(ipcs)) != int(ipcs):
            raise Unusable(f"{power} is given two different bids.")
    return bids


def with_bids(start: Position, bids: Mapping[Power, int]) -> Position:
    """Each power with a bid has a turn for placing it, in turn order, before the first round."""
    powers = list(start.edition.powers)
    if not (owed := {power: bids[power] for power in powers if bids.get(power)}):
        return start
    if idle := [power for power in owed if start.side(power) == NEUTRAL]:
        raise Unusable(f"A neutral power has no turn for a bid, so {series(idle)} can have none.")
    absent = _absent(start)
    if lacking := [power for power in owed if power in absent]:
        raise Unusable(f"This board has nothing for {series(lacking)}, so there can be no bid.")
    first = next(power for power in powers if power not in absent)
    if ((start.round, start.power) != (1, first) and not start.agenda) or start.bids:
        raise Unusable("Bids are placed before round 1, and this position is past that or has its own.")
    return replace(start, bids=owed, power=next(iter(owed)))


def adopted(data: object, edition: Edition, options: Mapping[str, str | bool] | None = None) -> Position:
    """The JSON of a position from elsewhere, as the start of a game. `options` are added to its own."""
    position = read_position({**edition.custom, **data} if isinstance(data, dict) else data)
    if position.edition.name != edition.name:
        raise Unusable(f"This is a position of {position.edition.title}, not of {edition.title}.")
    if any(position.edition.custom.get(part) != tables for part, tables in edition.custom.items()):
        raise Unusable("This position has a board or house rules of its own, which differ from those that you gave.")
    if isinstance(data, dict) and data.get("turn"):
        raise Unusable("This position is in the middle of a turn. A game starts at the beginning of one.")
    if position.winner:
        raise Unusable(f"The {position.winner} have already won in this position.")
    if not Rules(position).in_the_war(position.power):
        raise Unusable(f"{position.power} is to play in this position, but has left the war.")
    return replace(position, options=position.edition.choose_options({**position.options, **(options or {})}))


def _technologies(rules: Rules) -> dict[Power, tuple[str, ...]]:
    granted: defaultdict[Power, tuple[str, ...]] = defaultdict(tuple)
    for effect in rules.effects(Point.TECHNOLOGY):
        assert effect.power and effect.grant, "a technology effect names both"
        granted[effect.power] += (effect.grant,)
    return dict(granted)
