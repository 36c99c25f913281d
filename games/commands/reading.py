"""Parting the commands in a text from its orders."""

import re
from dataclasses import dataclass

from adjudicator.limits import MAX_LINE_LENGTH
from adjudicator.orders.dialects import unmarked
from adjudicator.orders.reader import Script
from adjudicator.orders.text import bare, clean

_ONE_LINE = {
    verb: re.compile(pattern, re.IGNORECASE)
    for verb, pattern in {
        "help": "help",
        "status": "status",
        "board": "board",
        "odds": r"odds:? (.+ (?:vs?\.?|versus|against) .*\d.*|\d.*|.+ vs\.? .+)|odds",
        "away": r"away(?: (?:until|till?|through|to)\b:? ?(.*))?",
        "back": "back",
        "resign": "(?:i )?resign",
        "confirm": r"(?:yes,? )?(?:confirm resign(?:ation)?|resign,? confirm(?:ed)?)|confirm",
        "play draft": "play (?:the |my )?draft",
        "pass": "pass",
        "agree": r"(?:i )?agree(?: (?:to )?(?:ruling |proposal )?([0-9]{1,6}))?",
    }.items()
}
_RUNS_ON = re.compile(r"\D{55,}[a-z,]")  # prose that was wrapped, such as before the last word of "shall not pass"
# Whatever only starts like these is still taken as one, so that its text can never be played.
# A press office is part of a signature.
_PRESS = re.compile(r"(?is)press(?! (?:office|contact|[ei]nquiries)\b)(?: to\b ?([^:]*):?|( [^:]{1,60}|) ?:)(.*)")
_APPEAL = re.compile(r"(?is)appeal(?: ?[:-]|\.?$)()()(.*)")


@dataclass(frozen=True)
class Command:
    verb: str
    argument: str = ""
    body: str = ""  # of press or an appeal


@dataclass(frozen=True)
class Request:
    orders: str  # with a blank line for each command, so that lines keep their numbers
    commands: tuple[Command, ...]


def says_nothing(script: Script) -> bool:
    return not (script.orders or script.standing or script.faults or script.ending or script.answer)


def read_commands(text: str) -> Request:
    lines, has_ended = text.splitlines(), False
    commands: list[Command] = []
    for number, line in enumerate(lines):
        if message := _message(line, lines, number):
            return Request("\n".join(lines[:number]), (*commands, message))
        said = bare(unmarked(clean(line[:MAX_LINE_LENGTH]))).strip('"?\u201c\u201d')
        has_ended = has_ended or said.lower() in ("done", "roll")
        is_wrapped = number > 0 and said.isalpha() and _RUNS_ON.fullmatch(lines[number - 1].strip())
        if not (has_ended or is_wrapped) and (command := _one_line(said)):
            commands += [] if command in commands else [command]
            lines[number] = ""
    return Request("\n".join(lines) if commands else text, tuple(commands))


def _one_line(said: str) -> Command | None:
    for verb, pattern in _ONE_LINE.items():
        if found := pattern.fullmatch(said):
            return Command(verb, "".join(found.groups("")))
    return None


def _message(line: str, lines: list[str], number: int) -> Command | None:
    line = " ".join(line.replace("\u200b", "").replace("\ufeff", "").replace("\uff1a", ":").split())
    line = unmarked(line).lstrip('*"\u201c')
    for verb, pattern in (("press", _PRESS), ("appeal", _APPEAL)):
        if found := pattern.fullmatch(line):
            named, bare_name, start = found.groups("")
            return Command(verb, (named or bare_name).strip(), "\n".join([start, *lines[number + 1 :]]).strip())
    return None
