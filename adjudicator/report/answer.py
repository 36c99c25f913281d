"""What the author of a submission is told about it, line by line."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from adjudicator.errors import Remark
from adjudicator.judge import Ruling
from adjudicator.orders.reader import Script
from adjudicator.orders.types import BattlePlan, Defend
from adjudicator.orders.writing import write_plan
from adjudicator.report.narration import Narrator
from adjudicator.standing import takes_effect

_LONGEST_QUOTE = 200


def verdict(script: Script, ruling: Ruling) -> str:
    if ruling.status == "rejected":
        return "These orders were refused. Nothing was rolled and nothing has changed."
    if ruling.status == "draft":
        if script.standing and takes_effect(script, ruling.status):
            return "These standing orders are now in force."
        return 'These orders are lawful, but they do not end with "done" or "roll", so they were only checked.'
    if ruling.resumed:
        return "Your answer was taken."
    return _progress(ruling)


def _progress(ruling: Ruling) -> str:
    if question := ruling.progress.question:
        if question.roll:
            return f"The turn waits for real dice. {question.text}"
        return f"The turn has stopped in {question.space}, where it waits for {question.power} to answer a question."
    if ruling.errors and ruling.progress.is_before_combat:
        return (
            "The first dice were rolled, and they stand. But the errors below came after them, so nothing was "
            'bought, moved or placed. Send all of those orders again, ending with "roll" or "done".'
        )
    if ruling.errors:
        return (
            "The dice were rolled, and they stand. But the errors below came after them, so no order that follows "
            'combat was carried out. Send all of those again, ending with "done".'
        )
    if ruling.progress.is_before_combat:
        return 'The dice were rolled. Now send your purchases and moves, ending with "roll" or "done".'
    if ruling.status == "waiting":
        return 'The dice were rolled. Send the rest of the turn, ending with "done".'
    return "The turn was played."


def echoes(script: Script, ruling: Ruling) -> list[Remark]:
    """What each line came to."""
    if ruling.status == "rejected" or ruling.resumed:
        return []
    start = ruling.progress.start
    narrator = Narrator(start.edition, start.power)
    told: defaultdict[int, list[str]] = defaultdict(list)
    for event in ruling.events:
        if event.line:
            told[event.line].append(narrator.tell(event))
    for order in [*script.orders, *script.standing]:
        if isinstance(order, BattlePlan | Defend):
            told[order.line].append(write_plan(order))
    for line in ruling.passed_over:
        told[line].append("Passed over: its condition did not hold.")
    return [Remark(line, " ".join(told[line])) for line in sorted(told)]


def quote(remarks: Iterable[Remark], script: Script) -> Iterator[str]:
    """Each remark under the line that it concerns."""
    quoted = None
    for remark in remarks:
        if remark.line is None:
            yield remark.message
            continue
        prefix = f"line {remark.line}: "
        if remark.line != quoted:
            text = script.lines[remark.line - 1]
            yield prefix + (text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
        yield " " * len(prefix) + remark.message
        quoted = remark.line


def after_the_answer(ruling: Ruling) -> str | None:
    """What the power to play alone is told when an answer has resumed its orders."""
    remarks = [
        f"line {each.line}: {each.message}" if each.line else each.message for each in ruling.errors + ruling.warnings
    ]
    return "\n\n".join([_progress(ruling), "\n".join(remarks)]) if ruling.resumed and remarks else None


def answer(script: Script, ruling: Ruling) -> str:
    """For the author of the script. If that was an answer, see also `after_the_answer`."""
    if ruling.resumed:
        return verdict(script, ruling)
    sections = [verdict(script, ruling)]
    if ruling.errors:
        sections.append("\n".join(["Errors", *quote(ruling.errors, script)]))
    if ruling.warnings:
        sections.append("\n".join(["Warnings", *quote(ruling.warnings, script)]))
    if lines := [f"{echo.line:>4}. {echo.message}" for echo in echoes(script, ruling)]:
        sections.append("\n".join(["What each line came to", *lines]))
    return "\n\n".join(sections)
