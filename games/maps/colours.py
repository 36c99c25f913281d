"""The colours of the map. None carries a meaning alone: a power also has its letters, and an arrow its dashes."""

import colorsys
import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from itertools import count
from pathlib import Path

import msgspec

from adjudicator.edition import Edition
from adjudicator.names import NEUTRAL as NEUTRAL_ARMIES
from adjudicator.names import Power
from games.maps.marks import Colour

INK, MUTED, PAPER, GOLD = "#1c2430", "#5b6573", "#ffffff", "#ffcf33"
SEA, SEA_BORDER, SEA_INK = "#e7f3fb", "#6c9bc0", "#2f6390"
NEUTRAL, IMPASSABLE, HATCHING, BORDER = "#faf6ec", "#e4e0d8", "#c9c3b7", "#4f5660"
ATTACK, MOVE, LINK = "#c4161c", "#173f8a", "#14606b"
COMMON = (PAPER, INK, MUTED, GOLD, SEA, SEA_BORDER, SEA_INK, NEUTRAL, IMPASSABLE, HATCHING, BORDER, ATTACK, MOVE, LINK)


class Livery(msgspec.Struct, frozen=True):
    code: str
    tint: Colour
    counter: Colour

    @property
    def is_dark(self) -> bool:
        return sum(channels(self.counter)) < 384

    @property
    def ink(self) -> Colour:
        """For what is written on a counter."""
        return PAPER if self.is_dark else INK


def channels(colour: Colour) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


@cache
def liveries(edition: Edition) -> Mapping[Power, Livery]:
    """A power that is not in liveries.toml gets letters of its own and a hue by its place in the turn."""
    known = msgspec.convert(
        tomllib.loads(Path(__file__).with_name("liveries.toml").read_text("utf-8")), dict[str, Livery]
    )
    chosen = {
        power: livery
        for power, nation in edition.powers.items()
        if (livery := known.get(f"{power} ({nation.side})") or known.get(power))
    }
    for place, (power, nation) in enumerate(edition.powers.items()):
        if power not in chosen:
            hue, is_dark = place * 0.382 % 1, nation.side in edition.sides[1::2]
            tint, counter = (0.66, 0.28) if is_dark else (0.82, 0.9)
            code = _code(power, [livery.code for livery in chosen.values()])
            chosen[power] = Livery(code, _shade(hue, tint), _shade(hue, counter))
    return {power: chosen[power] for power in edition.powers}


def livery_of(edition: Edition, power: Power, joined: str | None = None) -> Livery:
    """Also of the minor neutrals' armies. A power that has `joined` a side has its light or dark counters."""
    if power == NEUTRAL_ARMIES:
        return Livery("N", NEUTRAL, IMPASSABLE)
    worn = liveries(edition)
    comrade = next((worn[other] for other, nation in edition.powers.items() if nation.side == joined), None)
    if not comrade or joined in (NEUTRAL_ARMIES, edition.powers[power].side):
        return worn[power]
    hue, _, _ = colorsys.rgb_to_hls(*(part / 255 for part in channels(worn[power].tint)))
    return msgspec.structs.replace(worn[power], counter=_shade(hue, 0.24 if comrade.is_dark else 0.84))


def _shade(hue: float, lightness: float) -> Colour:
    return "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, 0.55)).hex()


def _code(power: Power, taken: Collection[str]) -> str:
    name = power.upper()
    seconds = [word[0] for word in name.split()[1:]] + [letter for letter in name[1:] if letter.isalpha()]
    codes = (name[0] + (seconds[index] if index < len(seconds) else str(index)) for index in count())
    return next(code for code in codes if code not in taken)
