"""A whole submission: its lines, headings, conditions and ending."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from adjudicator.errors import Refusal, Remark
from adjudicator.limits import MAX_LINE_LENGTH
from adjudicator.orders.grammar import Line, looks_like_order, read_condition, read_order
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.text import bare, clean, split_lines
from adjudicator.orders.types import Condition, Defend, Ending, Land, Load, Move, Place, TurnOrder, Unload

_ENDINGS: dict[str, Ending] = {"done": "done", "roll": "roll"}
_HEADING = re.compile(r"(combat|non[- ]?combat|movement)(?: moves?| movement)? ?:?", re.I)
_CONDITIONAL = re.compile(r"(?:if (?P<test>[^:]*?) ?:|(?:otherwise|else)\b ?[:,]?) ?(?P<order>.*)", re.I)
_MOST_WRAPS = 4


@dataclass
class Script:
    """A submission as it was read. Lines that could not be read are in `faults`."""

    lines: list[str] = field(default_factory=list)
    orders: list[TurnOrder] = field(default_factory=list)
    standing: list[Defend] = field(default_factory=list)
    ending: Ending | None = None
    faults: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


def read_script(text: str, vocabulary: Vocabulary, *, mailed: bool = False) -> Script:
    """`mailed` text may open with a greeting, and its long lines may have been wrapped."""
    try:
        lines = [clean(line) for line in split_lines(text)]
    except Refusal as refusal:
        return Script(faults=[Remark(None, str(refusal))])
    return _Reader(lines, vocabulary, mailed).read()


def _is_marker(text: str) -> bool:
    return bare(text).lower() in _ENDINGS or bool(_HEADING.fullmatch(bare(text)))


class _Reader:
    def __init__(self, lines: list[str], vocabulary: Vocabulary, mailed: bool) -> None:
        self.script = Script(lines)
        self.words, self.mailed = vocabulary, mailed
        self.section: str | None = None
        self.open_if: Condition | None = None
        self.after_faulty_if = False
        self.begun = False
        self._tried: dict[str, bool] = {}

    def read(self) -> Script:
        script, skipped = self.script, []
        for number in range(1, len(script.lines) + 1):
            if self.mailed:
                self._unwrap(number)
            text = bare(script.lines[number - 1])
            if not text:
                continue
            if text.lower() in _ENDINGS:
                script.ending = _ENDINGS[text.lower()]
                self._warn_of_orders_after(number)
                break
            if heading := _HEADING.fullmatch(text):
                self.section, self.open_if = re.sub("[- ]", "", heading[1].lower()), None
            elif self.mailed and not self.begun and self._is_prose(text):
                skipped.append(number)
                continue
            else:
                self._take(number)
            self.begun = True
        if skipped:
            through = f" Lines {skipped[0]} to {skipped[-1]} were" if len(skipped) > 1 else " It was"
            script.warnings.insert(0, Remark(skipped[0], f"This is not an order.{through} skipped."))
        return script

    def _is_prose(self, text: str) -> bool:
        return not self._reads(text) and not looks_like_order(text, self.words)

    def _take(self, number: int) -> None:
        text = self.script.lines[number - 1]
        try:
            order = self._order(text, number)
        except Refusal as refusal:
            self.script.faults.append(Remark(number, str(refusal)))
            self.open_if, self.after_faulty_if = None, text.lower().startswith("if ")
            return
        self.open_if = order.condition if order.condition and order.condition.line == number else None
        self.after_faulty_if = False
        if isinstance(order, Defend):
            self.script.standing.append(order)
        else:
            self.script.orders.append(order)

    def _unwrap(self, number: int) -> None:
        """Join the next lines to this one, if a part fails alone and the whole reads as an order."""
        lines, first = self.script.lines, number - 1
        if not lines[first] or _is_marker(lines[first]):
            return
        last = first
        for end in range(first + 1, min(first + 1 + _MOST_WRAPS, len(lines))):
            if not lines[end] or _is_marker(lines[end]):
                break
            head = " ".join(lines[first:end])
            if self._reads(lines[end]) and self._reads(head):
                break
            if self._reads(f"{head} {lines[end]}"):
                last = end
        lines[first : last + 1] = [" ".join(lines[first : last + 1])] + [""] * (last - first)

    def _reads(self, text: str) -> bool:
        if text not in self._tried:
            try:
                self._order(text, 0, trial=True)
                self._tried[text] = True
            except Refusal:
                self._tried[text] = False
        return self._tried[text]

    def _order(self, text: str, number: int, *, trial: bool = False) -> Line:
        if len(text) > MAX_LINE_LENGTH:
            raise Refusal(f"This line is longer than the limit of {MAX_LINE_LENGTH:,} characters.")
        text, condition = bare(text), None
        conditional = _CONDITIONAL.fullmatch(text)
        if conditional:
            text = conditional["order"]
            if conditional["test"] is not None:
                condition = read_condition(conditional["test"], number, self.words)
            elif self.open_if:
                condition = replace(self.open_if, wanted=not self.open_if.wanted)
            elif not (trial or self.after_faulty_if):
                raise Refusal('"otherwise" belongs on the line after an "if".')
        elif text.lower().startswith("if "):
            raise Refusal("A condition ends with a colon.", "if captured SPACE: ORDER")
        order = read_order(text, self.words)
        if conditional and not isinstance(order, Move | Load | Unload | Land | Place):
            raise Refusal("Only a noncombat move or a placement can have a condition.")
        return replace(order, line=number, section=self.section, condition=condition)

    def _warn_of_orders_after(self, ending: int) -> None:
        for number, text in enumerate(self.script.lines[ending:], ending + 1):
            if text and self._reads(text):
                message = f'This and all else after "{self.script.ending}" is ignored.'
                self.script.warnings.append(Remark(number, message))
                return
