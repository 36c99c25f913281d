"""Checking orders as a draft does: by a rehearsal, which touches no unrolled die and no secret order."""

import re
from collections.abc import Sequence

from adjudicator.errors import Remark
from adjudicator.orders.reader import read_script
from adjudicator.orders.types import GuestBan
from adjudicator.play import end_of_combat, play, resume, sort_into_phases
from adjudicator.progress import Progress
from adjudicator.standing import clause_faults
from adjudicator.turn import Turn

Bans = tuple[GuestBan, ...]

_ADVICE = re.compile(r' Try "([^"]+)"\.')
_MOST_DRAFTS = 40


class Stuck(Exception):
    """No lawful orders were found."""


def rehearsal(progress: Progress, bans: Bans) -> Turn:
    turn = resume(progress)
    turn.begin_submission(bans, rehearsal=True)
    return turn


def faults(progress: Progress, bans: Bans, lines: Sequence[str], *, to_the_end: bool = False) -> list[Remark]:
    """Those that would reject these lines. Unless told otherwise, it stops where `roll` would."""
    turn = rehearsal(progress, bans)
    script = read_script("\n".join(lines), turn.edition.vocabulary)
    if script.faults:
        raise Stuck(f"The player wrote a line that cannot be read. {script.faults[0].message}")
    play(turn, sort_into_phases(turn, script.orders), None if to_the_end else end_of_combat(turn))
    return [*clause_faults(script, turn.edition), *turn.faults]


def corrected(progress: Progress, bans: Bans, lines: Sequence[str]) -> list[str]:
    """Without the lines that would be refused, and with any that the judge says are missing."""
    lines = list(lines)
    for _ in range(_MOST_DRAFTS):
        found = faults(progress, bans, lines)
        if not found:
            return lines
        if refused := {fault.line for fault in found if fault.line}:
            lines = [line for number, line in enumerate(lines, 1) if number not in refused]
        elif advice := _ADVICE.search(found[0].message):
            lines.insert(0, advice[1])  # first, so that no other line takes its units
        else:
            break
    raise Stuck(found[0].message)
