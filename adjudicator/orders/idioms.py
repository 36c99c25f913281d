"""How players put the orders that only a rulebook gives: research by name, upgrades, loans, and going by rail."""

import re
from collections.abc import Callable

from adjudicator.errors import Refusal
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.text import NUMBER
from adjudicator.orders.unit_lists import are_units, read_kind, read_units

_RESEARCH = r"(?:research|tech|develop|weapons development):?"
_DICE = r"(?:research |tech )?(?:dice|die|rolls?)"
_COUNT = rf"(?P<count>{NUMBER})(?P<dice> ?{_DICE})?"
_PRICE = r"(?: \([0-9]+(?: ?ipcs?)?\))?"

Rewrite = Callable[[re.Match[str], Vocabulary], list[str] | None]  # None, if it is not this idiom after all


def _research(said: re.Match[str], words: Vocabulary) -> list[str] | None:
    """Without the word for dice, only a known technology makes it research."""
    if said["dice"] or words.technologies.find(said["aim"]):
        return [f"research {said['count']} dice for {said['aim']}"]
    return None


def _new_tokens(units: str, into: str, words: Vocabulary) -> tuple[str, ...] | None:
    """Players call a token an upgrade too, as in `1 fighter` to `long-range fighter`, or to `ace`."""
    try:
        (kind, tokens), picks = read_kind(into, words), read_units(units, words)
    except Refusal:
        return None
    return tokens if words.tokens.exact(into) or all(pick.unit == kind for pick in picks) else None


def _upgrade(said: re.Match[str], words: Vocabulary) -> list[str]:
    if tokens := _new_tokens(said["units"], said["into"], words):
        return [f"give {token} to {said['units']} in {said['space']}" for token in tokens]
    return [f"upgrade {said['units']} in {said['space']} to {said['into']}"]


def _upgrade_in_place(said: re.Match[str], words: Vocabulary) -> list[str] | None:
    """A structure that is upgraded by buying something, or else a refit."""
    if re.search("(?i) (?:in)?to ", said["space"]):
        return None
    kind = words.units.exact(re.sub("(?i)^(?:1|an?|the|my) ", "", said["units"]))
    if annex := kind and words.units.exact(f"{kind} upgrade"):
        return [f"buy 1 {annex}", f"place 1 {annex} in {said['space']}"]
    return [f"refit {said['units']} in {said['space']}"]


def _laden(said: re.Match[str], words: Vocabulary) -> list[str] | None:
    passengers = said["named"] or said["bracketed"]
    if are_units(said["vehicles"], words) and are_units(passengers, words):
        return [f"move {said['vehicles']}, {passengers} from {said['route']}"]
    return None


_IDIOMS: dict[str, Rewrite] = {
    rf"{_RESEARCH} {_COUNT}(?::| for| on| at| into| -)? (?!{_DICE}$)(?P<aim>[^()]+?){_PRICE}": _research,
    rf"{_RESEARCH} (?P<aim>[^()]+?)(?:[:,]| with| -)? (?:x ?)?{_COUNT}{_PRICE}": _research,
    rf"buy (?P<count>{NUMBER})(?P<dice> {_DICE}) (?:for|on) (?P<aim>[^()]+?){_PRICE}": _research,
    rf"(?:buy|{_RESEARCH}) ({NUMBER}) {_DICE}": lambda said, _: [f"research {said[1]} dice"],
    r"upgrade (?P<units>.+?) in (?P<space>.+?) (?:in)?to (?:an? )?(?P<into>.+)": _upgrade,
    r"upgrade (?P<units>.+?)(?<!\bup) (?:in)?to (?:an? )?(?P<into>.+?) in (?P<space>.+)": _upgrade,
    r"upgrade (?P<units>.+?) in (?P<space>.+)": _upgrade_in_place,
    r"(?:give|lend|send) ([0-9]+)(?: ?ipcs?)? to (.+)": lambda said, _: [f"loan {said[1]} to {said[2]}"],
    r"rail ([0-9].* from .+)": lambda said, _: [f"move {said[1]}"],
    r"(move .+) by (?:rail|railway|train|road)": lambda said, _: [said[1]],
    r"move (?P<vehicles>.+?) (?:(?:with|carrying) (?P<named>.+?)|\((?P<bracketed>[^()]+)\)) from (?P<route>.+)": _laden,
}


def plainly(text: str, words: Vocabulary) -> list[str] | None:
    """The orders that a line means, if it is in one of these idioms."""
    for pattern, rewrite in _IDIOMS.items():
        if (said := re.fullmatch(pattern, text, re.I)) and (orders := rewrite(said, words)):
            return orders
    return None
