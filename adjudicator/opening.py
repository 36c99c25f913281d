"""The position in which a game starts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from adjudicator.edition import Edition
from adjudicator.effects import Point
from adjudicator.errors import Unusable
from adjudicator.names import Power, Space
from adjudicator.position import Position
from adjudicator.rules import Rules
from adjudicator.units import Stack, merged
from adjudicator.wording import quoted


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
        }
    )
    for effect in Rules(bare).effects(Point.SETUP):
        assert effect.space and effect.power and effect.unit, "a set-up effect names all three"
        where = effect.space, effect.power, effect.unit
        counts[where] = effect.adjust(counts[where])
    units: defaultdict[Space, list[Stack]] = defaultdict(list)
    for (space, power, kind), count in (+counts).items():
        units[space].append(Stack(power, kind, count))
    return replace(
        bare,
        treasury={power: bare.production(power) for power in edition.powers},
        units={space: merged(stacks) for space, stacks in units.items()},
        technologies=_technologies(Rules(bare)),
    )


def _technologies(rules: Rules) -> dict[Power, tuple[str, ...]]:
    granted: defaultdict[Power, tuple[str, ...]] = defaultdict(tuple)
    for effect in rules.effects(Point.TECHNOLOGY):
        assert effect.power and effect.grant, "a technology effect names both"
        granted[effect.power] += (effect.grant,)
    return dict(granted)
