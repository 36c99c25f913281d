"""One line of a moderator's text as a command."""

import re
from collections.abc import Callable
from typing import NamedTuple

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.moderation import commands
from adjudicator.moderation.commands import AnyCommand
from adjudicator.names import NEUTRAL, Power, Space
from adjudicator.orders import types
from adjudicator.orders.names import Names
from adjudicator.orders.text import NUMBER, read_count
from adjudicator.orders.unit_lists import read_units
from adjudicator.wording import quoted, series

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(?:\.[\w-]+)+")
_NOTHING = re.compile(r"(?:none|nothing|nobody|no one|no (?:units|survivors)|0|-)?", re.I)
_HOURS = {"h": 1, "d": 24, "w": 168}
_LONGEST_EXTENSION = 365 * 24


class Parts:
    """The named parts of a line, each read on demand."""

    def __init__(self, found: re.Match[str], edition: Edition) -> None:
        self.text: dict[str, str] = found.groupdict("")
        self.edition = edition

    def units(self) -> types.Picks:
        return read_units(self.text["units"], self.edition.vocabulary)

    def power(self) -> Power:
        return self.edition.vocabulary.powers.read(self.text["power"])

    def space(self, part: str = "space") -> Space:
        return self.edition.vocabulary.spaces.read(self.text[part])

    def number(self) -> int:
        return read_count(self.text["number"])

    def round(self) -> int:
        return int(self.text["round"]) if self.text["round"].isdigit() and not self.text["bid"] else 0

    def stage(self) -> str | None:
        return self.text["stage"].lower().replace("-", "") or None

    def holding(self, *, held: bool) -> types.Edit:
        """A technology, or else an advantage."""
        book, words, power = self.edition.rulebook, self.edition.vocabulary, self.power()
        name = words.rules.exact(self.text["technology"])
        if book and name and not (rule := book.named(name, power)).technology:
            if not rule.is_held:
                raise Refusal(f"{rule.name} is always in force, so it is neither granted nor revoked.")
            return types.SetAdvantage(rule.id, power, held)
        return (types.Grant if held else types.Revoke)(self.technology(), power)

    def stance(self) -> types.SetStance:
        other = self.edition.vocabulary.powers.read(self.text["other"])
        return types.SetStance(self.power(), other, "war" if self.text["stance"].lower() == "war" else "peace")

    def side(self) -> str:
        return Names("side", dict.fromkeys((*self.edition.sides, NEUTRAL), ())).read(self.text["side"])

    def controller(self) -> Power | None:
        return None if re.fullmatch("nobody|none|no one|contested|neutral", self.text["power"], re.I) else self.power()

    def technology(self) -> str:
        if self.edition.rulebook and self.edition.rulebook.technologies:
            return self.edition.vocabulary.technologies.read(self.text["technology"])
        if not any(types.Research in phase.takes for phase in self.edition.procedure.phases):
            raise Refusal(f"{self.edition.title} has no technologies.")
        spellings = {
            name: [name.removesuffix("s"), f"{name}s", name.replace("submarines", "subs")]
            for name in self.edition.effects
        }
        return Names("technology", spellings).read(self.text["technology"])

    def address(self) -> str:
        """Mail programs repeat an address in angle brackets, with `mailto:`."""
        found = {each[0].lower() for each in _ADDRESS.finditer(self.text["address"])}
        if len(found) != 1:
            raise Refusal(f"{quoted(self.text['address'])} is not one email address.")
        return found.pop()

    def hours(self) -> int:
        hours = self.number() * _HOURS[self.text["unit"][0].lower()]
        if not 0 < hours <= _LONGEST_EXTENSION:
            raise Refusal("An extension is from 1 hour to 365 days.")
        return hours

    def faces(self) -> tuple[int, ...]:
        return tuple(map(read_count, re.findall("[0-9]+", self.text["faces"])))

    def winner(self) -> str | None:
        said, edition = self.text["winner"], self.edition
        if re.fullmatch("(?:a )?(?:draw|tie)|drawn", said, re.I):
            return None
        if side := Names("side", dict.fromkeys(edition.sides, ())).find(said):
            return side
        if power := edition.vocabulary.powers.find(said):
            if edition.powers[power].side != NEUTRAL:
                return edition.powers[power].side
        endings = series((f'"end: {each}"' for each in (*edition.sides, "draw")), "or")
        raise Refusal(f"There is no side called {quoted(said)}. Write {endings}.")

    def survivors(self) -> tuple[types.Force, ...]:
        """A semicolon, comma or full stop may come before the next power."""
        words, text = self.edition.vocabulary, self.text["survivors"]
        first, *named = re.split(r"(?:^|[;,] ?|\. (?=[a-z]{2}))([^\W\d][^:;,\[\]\d]*):(?![^\[]*\])", text, flags=re.I)
        if not _NOTHING.fullmatch(first.strip()) or not text:
            example = f"result {self.space()}: {next(iter(self.edition.powers))}: 1 infantry"
            raise Refusal('Name each power before its survivors, or write "none".', example)
        forces = (
            (words.powers.read(power), units.strip()) for power, units in zip(named[::2], named[1::2], strict=True)
        )
        return tuple(
            types.Force(power, read_units(units, words)) for power, units in forces if not _NOTHING.fullmatch(units)
        )


class Form(NamedTuple):
    usage: str
    pattern: str
    make: Callable[[Parts], AnyCommand]


# Atomic groups take the first "for" or "from" and never try another, which keeps a long faulty line quick.
_WHOSE = r"(?>(?P<units>.+?)(?<!all) (?:for|of) )(?P<power>.+?)"
_TO = r"(?: to | ?[=:] ?| -> )"
_N = rf"(?P<number>{NUMBER})"
_TURN = (
    r":? (?:round |r)?(?P<round>[0-9]{1,6}|bid)(?: ?[,/:-] ?| )(?:for |of )?(?P<power>.+?)"
    r"(?:'s turn)?(?P<bid>[ /]bid)?(?:[ /](?P<stage>prelude|bonus|advantages|set-?up))?(?:/[0-9]+)?"
)

FORMS = (
    Form(
        "add UNITS for POWER to SPACE",
        rf"add {_WHOSE} (?:to|in|into|at) (?P<space>.+)",
        lambda it: types.Add(it.units(), it.power(), it.space()),
    ),
    Form(
        "add UNITS for POWER to SPACE",
        r"add (?>(?P<units>.+?) (?:to|in) )(?P<space>.+?) for (?P<power>.+)",
        lambda it: types.Add(it.units(), it.power(), it.space()),
    ),
    Form(
        "remove UNITS for POWER from SPACE",
        rf"remove {_WHOSE} (?:from|in|at) (?P<space>.+)",
        lambda it: types.Remove(it.units(), it.power(), it.space()),
    ),
    Form(
        "remove UNITS for POWER from SPACE",
        r"remove (?>(?P<units>.+?) (?:from|in) )(?P<space>.+?) for (?P<power>.+)",
        lambda it: types.Remove(it.units(), it.power(), it.space()),
    ),
    Form(
        "shift UNITS for POWER from SPACE to SPACE",
        rf"shift (?>{_WHOSE} from )(?P<origin>.+?) (?:to|->) (?P<space>.+)",
        lambda it: types.Shift(it.units(), it.power(), it.space("origin"), it.space()),
    ),
    Form(
        "set control SPACE to POWER",
        rf"set (?:the )?control (?:of )?(?P<space>.+?){_TO}(?P<power>.+)",
        lambda it: types.SetControl(it.space(), it.controller()),
    ),
    Form(
        "set treasury POWER to N",
        rf"set (?:the )?treasury (?:of |for )?(?P<power>.+?){_TO}{_N}(?: ?ipcs?)?",
        lambda it: types.SetTreasury(it.power(), it.number()),
    ),
    Form(
        "set damage SPACE to N",
        rf"set (?:the )?damage (?:of |in )?(?P<space>.+?){_TO}{_N}",
        lambda it: types.SetDamage(it.space(), it.number()),
    ),
    Form(
        "set war|peace between POWER and POWER",
        r"set (?P<stance>war|peace) between (?>(?P<power>.+?) and )(?P<other>.+)",
        lambda it: it.stance(),
    ),
    Form(
        "set side POWER to SIDE",
        rf"set (?:the )?side (?:of )?(?P<power>.+?){_TO}(?P<side>.+)",
        lambda it: types.SetSide(it.power(), it.side()),
    ),
    Form(
        "grant TECHNOLOGY to POWER",
        r"grant (?P<technology>.+?) (?:to|for) (?P<power>.+)",
        lambda it: it.holding(held=True),
    ),
    Form(
        "revoke TECHNOLOGY from POWER",
        r"revoke (?P<technology>.+?) (?:from|to|for|of) (?P<power>.+)",
        lambda it: it.holding(held=False),
    ),
    Form(
        "allow line N", r"allow:? (?:line ?)?(?P<number>[0-9]{1,4})", lambda it: commands.Allow(int(it.text["number"]))
    ),
    Form(
        "result SPACE: POWER: UNITS; POWER: UNITS",
        r"result (?:in |of |for )?(?P<space>[^:]+?) ?: ?(?P<survivors>.*)",
        lambda it: types.Result(it.space(), it.survivors()),
    ),
    Form("rejudge ROUND POWER", "re-?judge" + _TURN, lambda it: commands.Rejudge(it.round(), it.power(), it.stage())),
    Form("reopen ROUND POWER", "re-?open" + _TURN, lambda it: commands.Reopen(it.round(), it.power(), it.stage())),
    Form(
        "dice FACE FACE ...", r"dice:? (?P<faces>[0-9]+(?:(?:, ?| )[0-9]+)*)", lambda it: commands.EnterDice(it.faces())
    ),
    Form("uphold N", rf"uphold (?:appeal )?{_N}", lambda it: commands.Uphold(it.number())),
    Form("dismiss N", rf"dismiss (?:appeal )?{_N}", lambda it: commands.Dismiss(it.number())),
    Form("pause", r"pause(?: (?:the )?(?:game|clock))?", lambda it: commands.Pause()),
    Form("resume", r"resume(?: (?:the )?(?:game|clock))?", lambda it: commands.Resume()),
    Form(
        "extend N days",
        rf"extend:? (?:(?:the )?deadline )?(?:by )?{_N} ?(?P<unit>hours?|hrs?|h|days?|d|weeks?|w)",
        lambda it: commands.Extend(it.hours()),
    ),
    Form("skip", r"skip(?: (?:the |this )?turn)?", lambda it: commands.Skip()),
    Form(
        "replace POWER with computer",
        r"replace (?P<power>.+?) (?:with|by) (?:the )?computer",
        lambda it: commands.Replace(it.power(), "computer"),
    ),
    Form(
        "replace POWER with ADDRESS",
        r"replace (?P<power>.+?) (?:with|by) (?P<address>.+)",
        lambda it: commands.Replace(it.power(), it.address()),
    ),
    Form("deputy ADDRESS", r"deputy:? (?P<address>.+)", lambda it: commands.Deputy(it.address())),
    Form("resend POWER", r"re-?send:? (?:to )?(?P<power>.+)", lambda it: commands.Resend(it.power())),
    Form(
        "end: WINNER",
        r"end(?: game)?(?: ?: ?| (?=\S+(?: powers)?$))(?P<winner>.+?)(?: wins?| won)?",
        lambda it: commands.End(it.winner()),
    ),
)
VERBS = tuple(dict.fromkeys(re.split("[ :]", form.usage)[0] for form in FORMS))


def read_command(text: str, edition: Edition) -> AnyCommand | None:
    """Of a clean line. None if it has the shape of no command. Raises Refusal."""
    for form in FORMS:
        if found := re.fullmatch(form.pattern, text, re.I):
            return form.make(Parts(found, edition))
    return None


def usage(verb: str) -> str:
    forms = dict.fromkeys(f'"{form.usage}"' for form in FORMS if re.match(rf"{verb}\b", form.usage))
    return f"Write it as {series(forms, 'or')}."
