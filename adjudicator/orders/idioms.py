"""How players put the orders that only a rulebook gives: research, upgrades, loans, rides, drops and missions."""

import re
from collections.abc import Callable

from adjudicator.errors import Refusal
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.specials import fill_in
from adjudicator.orders.text import NUMBER
from adjudicator.orders.unit_lists import are_units, read_kind, read_units
from adjudicator.traits import Trait
from adjudicator.units import Ability, UnitType
from adjudicator.wording import quoted

_RESEARCH = r"(?:research|tech|develop|weapons development):?"
_DICE = r"(?:research |tech )?(?:dice|die|rolls?)"
_COUNT = rf"(?P<count>{NUMBER})(?P<dice> ?{_DICE})?"
_AND = r"(?i),? and |, ?"
_DROP = r"(?:air ?|para ?)?drop"
_AIRCRAFT = r"(?: (?:with|by) (?P<aircraft>.+))?"
_ONTO = r"(?:on|onto|in|into|to|over)"
_ROCKET = r"(?:(?:fire|launch) (?:a |1 )?)?rocket(?: strike)?"
_ATOMIC = r"drop (?:an? |the |1 )?(?:atom(?:ic)?[ -]bomb|nuclear bomb|nuke)"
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


def _kinds(units: str, words: Vocabulary) -> list[UnitType]:
    """Empty, if this is no list of units."""
    picks = read_units(units, words) if are_units(units, words) else ()
    return [words.unit_table[pick.unit] for pick in picks if pick.unit]


def _riding(said: re.Match[str], words: Vocabulary) -> list[str] | None:
    """Only a vehicle with a count, since the referee does not guess how many are to go."""
    vehicles = _kinds(said["vehicles"], words)
    if not (vehicles and are_units(said["units"], words)) or any(each.domain == "sea" for each in vehicles):
        return None
    if not re.match(rf"(?i)(?:all|{NUMBER})", said["vehicles"]):
        raise Refusal("Say how many carry them.", f"move 1 {said['vehicles']}, {said['units']} from {said['route']}")
    return [f"move {said['vehicles']}, {said['units']} from {said['route']}"]


def _drop(said: re.Match[str], words: Vocabulary) -> list[str] | None:
    """Two go in each air transport, unless the aircraft are named."""
    kinds = _kinds(said["units"], words)
    if not (kinds and words.tokens.exact("paratrooper")) or any(kind.has(Trait.ATOMIC) for kind in kinds):
        return None
    picks = read_units(said["units"], words)
    if not ("origin" in said.groupdict() and all("paratrooper" in (pick.tokens or ()) for pick in picks)):
        shape = "move 1 air transport, 2 paratroopers from SPACE to SPACE"
        raise Refusal(f'Paratroopers are dropped by {quoted(shape)}, and a ship\'s cargo by "unload".')
    count = "all" if any(pick.is_open for pick in picks) else -(-sum(pick.count for pick in picks) // 2)
    aircraft = said["aircraft"] or f"{count} air transports"
    return [f"move {aircraft}, {said['units']} from {said['origin']} to {said['target']}"]


def _shell(said: re.Match[str], words: Vocabulary) -> list[str] | None:
    """Big guns, in the words for ships and bombers."""
    if (kinds := _kinds(said["units"], words)) and all(kind.has(Trait.SHELLS) for kind in kinds):
        factory = "factory in " if said["verb"].lower() == "raid" else ""
        return [f"shell {factory}{said['target']} from {said['origin']} with {said['units']}"]
    return None


def _bomb(said: re.Match[str], words: Vocabulary) -> list[str] | None:
    """A factory can be raided in two ways, so the player must say which."""
    raid = f"raid {said['units']} from {said['origin']} to {said['target']}"
    kinds = _kinds(re.sub("(?i)^the ", "", said["aim"]), words)
    if any(kind.can(Ability.PRODUCES) for kind in kinds):
        raise Refusal(f'To take IPCs write "{raid}", and to disable the factory add "against factory".')
    return [f"{raid} against {said['aim']}"] if kinds else None


def _build(said: re.Match[str], words: Vocabulary) -> list[str] | None:
    if are_units(said["units"], words) and words.spaces.find(said["space"]):
        return [f"buy {said['units']}", f"place {said['units']} in {said['space']}"]
    return None


def _wars(said: re.Match[str], words: Vocabulary) -> list[str]:
    return [f"declare war on {power}" for power in re.split(_AND, said["powers"])]


def _as(plain: str) -> Rewrite:
    """The same parts in another order."""
    return lambda said, _: [said.expand(plain)]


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
    r"move (?P<units>.+?) by (?:rail|railway|road) from (?P<route>.+)": _as(r"move \g<units> from \g<route>"),
    r"move (?P<units>.+?) by (?P<vehicles>.+?) from (?P<route>.+)": _riding,
    r"move (?P<units>.+?) from (?P<route>.+?) by (?P<vehicles>.+)": _riding,
    rf"{_DROP} (?P<units>.+?) from (?P<origin>.+?) {_ONTO} (?P<target>.+?){_AIRCRAFT}": _drop,
    rf"{_DROP} (?P<units>.+?) {_ONTO} (?P<target>.+?) from (?P<origin>.+?){_AIRCRAFT}": _drop,
    rf"{_DROP} (?P<units>.+?)(?: (?:from|{_ONTO}) .+)?": _drop,
    r"(?:build|buy) (?P<units>.+?) (?:in|at) (?P<space>.+)": _build,
    r"promote (?P<units>.+?)(?: to aces?)? in (?P<space>.+?)(?: to aces?)?": _as(r"give ace to \g<units> in \g<space>"),
    r"(?P<verb>bombard|raid|fire) (?P<units>.+?) from (?P<origin>.+?) (?:to|at) (?P<target>.+)": _shell,
    r"(?P<verb>bombard|shell) (?P<target>.+?) with (?P<units>.+?) (?:from|in) (?P<origin>.+)": _shell,
    rf"{_ROCKET} from (.+?) (?:to|at|on) (.+)": _as(r"rocket from \1 to \2"),
    rf"{_ROCKET} (?:at |on )?(?!from )(.+?) from (.+)": _as(r"rocket from \2 to \1"),
    r"(?:raid|bomb|sbr) (?P<aim>[^0-9]+?) in (?P<target>.+?) with (?P<units>.+?) from (?P<origin>.+)": _bomb,
    r"raid (.+? from .+?) to (.+?) via (.+?) against (.+)": _as(r"raid \1 via \3 to \2 against \4"),
    rf"{_ATOMIC} from (.+?) (?:on|to|at) (.+)": _as(r"drop atomic bomb from \1 on \2"),
    rf"{_ATOMIC} on (.+?) from (.+?)( against .+)?": _as(r"drop atomic bomb from \2 on \1\3"),
    r"sabotage (.+? in .+?) from (.+?) with (.+?)( by \w+)?": _as(r"sabotage \1 with \3 from \2\4"),
    r"(?:economic sabotage|sabotage (?:ipcs|income|treasury)) in (.+)": _as(r"sabotage economy in \1"),
    r"sabotage (?:technology|tech) in (.+)": _as(r"sabotage research in \1"),
    r"bribe (.+?)(?: for (?:an )?overflights?)?": _as(r"overfly \1"),
    r"declare war (?:on|against) (?P<powers>.+)": _wars,
}


def plainly(text: str, words: Vocabulary) -> list[str] | None:
    """The orders that a line means, if it is in one of these idioms."""
    for pattern, rewrite in _IDIOMS.items():
        if (said := re.fullmatch(pattern, text, re.I)) and not _is_plain(text, words):
            if orders := rewrite(said, words):
                return orders
    return None


def _is_plain(text: str, words: Vocabulary) -> bool:
    """A house rule's order may have the words of an idiom."""
    try:
        return fill_in(text, words.order_forms, words) is not None
    except Refusal:
        return False
