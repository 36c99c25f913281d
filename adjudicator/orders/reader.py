"""A whole submission: its lines, headings, conditions and ending."""

import re
from dataclasses import dataclass, field
from typing import get_args

from msgspec.structs import replace

from adjudicator.errors import Refusal, Remark
from adjudicator.limits import MAX_LINE_LENGTH
from adjudicator.orders.clauses import FIRST_WORD, combined, read_answer
from adjudicator.orders.dialects import Listing, read_heading, translate, unmarked
from adjudicator.orders.grammar import Line, looks_like_order, read_condition, read_orders
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.plans import Plan
from adjudicator.orders.text import bare, clean, split_lines
from adjudicator.orders.types import Condition, Defend, Ending, Land, Load, Move, Place, Special, TurnOrder, Unload
from adjudicator.wording import series

_ENDINGS: dict[str, Ending] = {"done": "done", "roll": "roll"}
_CONDITIONAL = re.compile(r"(?:if (?P<test>[^:]*?) ?:|(?:otherwise|else)\b ?[:,]?) ?(?P<order>.*)", re.I)
_STANDING = re.compile(r"defending |(refuse|accept) guests", re.I)
_POLITE_ENDING = re.compile(r"(done|roll)(?:,? (?:please|thanks|thank you))?[^\w?]*", re.I)
_MOST_WRAPS = 8
_MARGINS = range(70, 81)  # where mail programs wrap lines


@dataclass
class Script:
    """A submission as it was read. Lines that could not be read are in `faults`."""

    lines: list[str] = field(default_factory=list)
    orders: list[TurnOrder] = field(default_factory=list)
    standing: list[Defend] = field(default_factory=list)
    ending: Ending | None = None
    faults: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    answer: Plan | None = None  # to a question; an empty plan is `default`
    answer_line: int | None = None
    ending_line: int | None = None


def read_script(text: str, vocabulary: Vocabulary, *, mailed: bool = False, answering: bool = False) -> Script:
    """`mailed` text may open with a greeting, and its long lines may have been wrapped.

    When `answering` a question, the text holds clauses and no orders of a turn.
    """
    try:
        written = split_lines(text)
    except Refusal as refusal:
        return Script(faults=[Remark(None, str(refusal))])
    return _Reader(written, vocabulary, mailed, answering).read()


class _Reader:
    def __init__(self, written: list[str], vocabulary: Vocabulary, mailed: bool, answering: bool) -> None:
        self.written = written
        self.script = Script([unmarked(clean(line)) for line in written])
        self.words, self.mailed, self.answering = vocabulary, mailed, answering
        self.section: str | None = None
        self.listing: Listing | None = None
        self.open_if: Condition | None = None
        self.after_faulty_if = False
        self.begun = False
        self._tried: dict[tuple[str, Listing | None], bool] = {}

    def read(self) -> Script:
        script = self.script
        skipped: list[int] = []
        for number in range(1, len(script.lines) + 1):
            if self.mailed:
                self._unwrap(number)
            text = bare(script.lines[number - 1])
            if not text:
                continue
            if ending := self._ending(text):
                script.ending, script.ending_line = ending, number
                self._warn_of_orders_after(number)
                break
            # An answer has no `done`, so a name under it is prose too.
            may_be_prose = self.mailed and (
                self.answering or not self.begun or self._goes_on_a_comment(number, skipped)
            )
            if may_be_prose and self._is_prose(script.lines[number - 1]):
                skipped.append(number)
                continue
            self.begun = True
            if text := self._after_heading(text):
                self._take(text, number)
        if skipped:
            script.warnings.insert(0, Remark(skipped[0], f"This is not an order. {self._which(skipped)} skipped."))
        return script

    def _which(self, skipped: list[int]) -> str:
        if len(skipped) == 1:
            return "It was"
        if sum(map(bool, self.script.lines[skipped[0] - 1 : skipped[-1]])) == len(skipped):
            return f"Lines {skipped[0]} to {skipped[-1]} were"
        return f"Lines {series([str(number) for number in skipped])} were"

    def _ending(self, text: str) -> Ending | None:
        """With no orders above it, "Done, thanks!" is only chat."""
        polite = _POLITE_ENDING.fullmatch(text) if self.script.orders else None
        return _ENDINGS.get((polite[1] if polite else text).lower())

    def _goes_on_a_comment(self, number: int, skipped: list[int]) -> bool:
        """Whether the line above ends in a comment, and had no room for the first word of this one."""
        above = self.written[number - 2].rstrip()
        is_full = len(above) < _MARGINS.stop and len(f"{above} {self.written[number - 1].split()[0]}") > _MARGINS.start
        return is_full and ("#" in above or number - 1 in skipped[-1:])

    def _after_heading(self, text: str) -> str:
        heading = None if self.answering else read_heading(text, self.words)
        if heading is None:
            return text
        self.open_if, self.listing = None, _listing(heading.name)
        self.section = self.section if self.listing else heading.name
        return heading.rest

    def _is_marker(self, text: str) -> bool:
        heading = read_heading(bare(text), self.words)
        return bare(text).lower() in _ENDINGS or (heading is not None and not heading.rest)

    def _is_prose(self, text: str) -> bool:
        if self.answering and re.match(FIRST_WORD, text, re.I):
            return False
        return not (self._reads(text) or looks_like_order(text, self.words) or read_heading(bare(text), self.words))

    def _take(self, text: str, number: int) -> None:
        script = self.script
        try:
            read = self._line(text, number, self.listing)
            if isinstance(read, Plan):
                script.answer, script.answer_line = combined(script.answer or Plan(), read), number
                return
        except Refusal as refusal:
            script.faults.append(Remark(number, str(refusal)))
            self.open_if, self.after_faulty_if = None, text.lower().startswith("if ")
            return
        condition = read[0].condition if read else None
        self.open_if = condition if condition and condition.line == number else None
        self.after_faulty_if = False
        script.standing += (order for order in read if isinstance(order, Defend))
        script.orders += (order for order in read if not isinstance(order, Defend))

    def _unwrap(self, number: int) -> None:
        """Join the next lines to this one, if a part fails alone and the whole reads as an order."""
        lines, first = self.script.lines, number - 1
        if not lines[first] or self._is_marker(lines[first]):
            return
        last = first
        for end in range(first + 1, min(first + 1 + _MOST_WRAPS, len(lines))):
            if not lines[end] or self._is_marker(lines[end]):
                break
            head = " ".join(lines[first:end])
            if self._reads(lines[end]) and self._reads(head):
                break
            if self._reads(f"{head} {lines[end]}"):
                last = end
        lines[first : last + 1] = [" ".join(lines[first : last + 1])] + [""] * (last - first)

    def _reads(self, text: str) -> bool:
        listing = self.listing
        if heading := read_heading(bare(text), self.words):
            text, listing = heading.rest, _listing(heading.name)
        if (text, listing) not in self._tried:
            try:
                self._line(bare(text), 0, listing, trial=True)
                self._tried[text, listing] = True
            except Refusal:
                self._tried[text, listing] = False
        return self._tried[text, listing]

    def _line(self, text: str, number: int, listing: Listing | None, *, trial: bool = False) -> list[Line] | Plan:
        if len(text) > MAX_LINE_LENGTH:
            raise Refusal(f"This line is longer than the limit of {MAX_LINE_LENGTH:,} characters.")
        if self.answering and not _STANDING.match(text):
            return read_answer(text, self.words)
        condition, conditional = None, _CONDITIONAL.fullmatch(text)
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
        orders = [order for plain in translate(text, listing, self.words) for order in read_orders(plain, self.words)]
        if conditional and not all(
            isinstance(order, Move | Load | Unload | Land | Place | Special) for order in orders
        ):
            raise Refusal("Only a noncombat move or a placement can have a condition.")
        return [replace(order, line=number, section=self.section, condition=condition) for order in orders]

    def _warn_of_orders_after(self, ending: int) -> None:
        for number, text in enumerate(self.script.lines[ending:], ending + 1):
            if text and self._reads(text):
                message = f'This and all else after "{self.script.ending}" is ignored.'
                self.script.warnings.append(Remark(number, message))
                return


def _listing(heading: str) -> Listing | None:
    return next((listing for listing in get_args(Listing) if listing == heading), None)
