"""Playing a refused submission with the rules of some lines waived."""

import dataclasses
from collections.abc import Sequence

from adjudicator.dice import Dice, ScriptedDice
from adjudicator.errors import Remark
from adjudicator.judge import judge
from adjudicator.moderation.commands import Allow, Refused
from adjudicator.moderation.docket import Standing
from adjudicator.orders.reader import Script
from adjudicator.progress import Progress, Ruling


def allow(
    commands: Sequence[Allow], progress: Progress, refused: Script | None, standing: Standing, dice: Dice | None
) -> Ruling:
    """Without dice, it is only checked as a draft. Raises Refused."""
    if refused is None or progress.question:
        raise Refused(Remark(commands[0].line, "No refused orders are waiting, so there is no line to allow."))
    if not refused.ending:
        raise Refused(Remark(commands[0].line, 'The refused orders were a draft, with no "done" or "roll".'))
    script = _unplayed(refused, progress)
    for command in commands:
        if unread := next((fault for fault in script.faults if fault.line == command.number), None):
            raise Refused(Remark(command.line, f"A line that cannot be read cannot be allowed. {unread.message}"))
        if not any(order.line == command.number for order in script.orders):
            raise Refused(Remark(command.line, f"Line {command.number} of the refused orders holds no order to play."))

    lines = {command.number: command.line for command in commands}
    if dice is None:
        script = dataclasses.replace(script, ending=None)
    ruling = judge(progress, script, standing, dice or ScriptedDice({}), tuple(sorted(lines)))
    if ruling.status == "rejected":
        raise Refused(*(_objection(error, lines) for error in ruling.errors))
    return ruling


def _unplayed(script: Script, progress: Progress) -> Script:
    """Where its errors came after the dice, its first part has been played."""
    last = progress.submissions[-1] if progress.submissions else None
    if last and last.phases and all(order in script.orders for order in last.orders):
        return dataclasses.replace(script, orders=[order for order in script.orders if order not in last.orders])
    return script


def _objection(error: Remark, allowed: dict[int, int]) -> Remark:
    if error.line in allowed:
        return Remark(allowed[error.line], f"Line {error.line} cannot be carried out, even so. {error.message}")
    where = f" at line {error.line}" if error.line else ""
    return Remark(None, f"The orders would still be refused{where}. {error.message}")
