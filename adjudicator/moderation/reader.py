"""A moderator's whole text: its commands, its reason, and whether it is to be applied."""

import difflib
import re

from msgspec.structs import replace

from adjudicator.edition import Edition
from adjudicator.errors import Refusal, Remark
from adjudicator.limits import MAX_LINE_LENGTH
from adjudicator.moderation.commands import AnyCommand, Request
from adjudicator.moderation.grammar import VERBS, read_command, usage
from adjudicator.moderation.writing import write_command
from adjudicator.orders.dialects import unmarked
from adjudicator.orders.text import bare, clean, split_lines
from adjudicator.orders.unit_lists import has_counted_unit
from adjudicator.wording import quoted, series

MAX_COMMANDS = 200
MAX_REASON = 2_000
_REASON = re.compile(r"reason(?: ?[:\uff1a]| -)[*_]*(.*)", re.I)
_AGREE = re.compile(r"(?:i )?agreed?(?: (?:to )?(?:ruling )?([0-9]{1,6}))?", re.I)
_MISTAKEN = {"move": "shift", "place": "add", "put": "add", "delete": "remove", "give": "grant", "undo": "reopen"}
_AFTER_APPLY = 'This comes after "apply". Put every command before it.'
_WRAPPED = 55  # a mail program breaks no line that is shorter
_MOST_WRAPS = 3


def read_request(text: str, edition: Edition, *, mailed: bool = False) -> Request:
    """`mailed` text may have a greeting and a signature, and its long lines may have been wrapped."""
    try:
        written = split_lines(text)
    except Refusal as refusal:
        return Request(faults=[Remark(None, str(refusal))])
    return _Reader(written, edition, mailed).read()


class _Reader:
    def __init__(self, written: list[str], edition: Edition, mailed: bool) -> None:
        self.written, self.edition, self.mailed = written, edition, mailed
        # The "#" of "appeal #2" starts no comment.
        numbered = (
            re.sub(r"(?i)\b(uphold|dismiss|appeal|line|agree|ruling) ?#(?=[0-9])", r"\1 ", line) for line in written
        )
        self.request = Request(lines=[unmarked(clean(line)) for line in numbered])
        self.reason: list[str] = []
        self.reason_ends: int | None = None  # the line that the next may carry on

    def read(self) -> Request:
        request = self.request
        for number in range(1, len(request.lines) + 1):
            try:
                self._take(number)
            except Refusal as refusal:
                request.faults.append(Remark(number, str(refusal)))
            if len(request.commands) + len(request.faults) > MAX_COMMANDS:
                return Request(faults=[Remark(None, f"A ruling has at most {MAX_COMMANDS} commands.")])
        request.reason = " ".join(" ".join(self.reason).split())
        if len(request.reason) > MAX_REASON:
            request.faults.append(Remark(None, f"The reason is longer than the limit of {MAX_REASON:,} characters."))
        return request

    def _take(self, number: int) -> None:
        request, prose = self.request, _printable(self.written[number - 1])
        if reason := _REASON.match(unmarked(prose).lstrip("*_")):
            self.reason.append(reason[1])
            self.reason_ends = number
            return
        text = bare(request.lines[number - 1]).strip('"*\u201c\u201d')
        if not text:
            return
        if len(text) > MAX_LINE_LENGTH:
            raise Refusal(f"This line is longer than the limit of {MAX_LINE_LENGTH:,} characters.")
        if text.lower() == "apply":
            request.apply = True
        elif agree := _AGREE.fullmatch(text):
            request.agree, request.agree_to = True, int(agree[1]) if agree[1] else None
        elif request.apply and self.reason_ends != number - 1:
            # What follows may be a signature, but a command there must not be dropped in silence.
            if self._reads(text) or has_counted_unit(text, self.edition.vocabulary):
                raise Refusal(_AFTER_APPLY)
        elif command := read_command(self._unwrapped(text, number), self.edition):
            if request.apply:
                raise Refusal(_AFTER_APPLY)
            request.commands.append(replace(command, line=number))
        else:
            self._take_prose(text, prose, number)

    def _take_prose(self, text: str, prose: str, number: int) -> None:
        """A faulty command must never pass for a reason or a greeting, or the rest would be applied without it."""
        follows_reason = self.reason_ends == number - 1
        is_wrapped = follows_reason and (len(self.written[number - 2]) >= _WRAPPED or not self.reason[-1].strip())
        self._check_is_no_command(text, is_wrapped=is_wrapped)
        if follows_reason:
            self.reason.append(prose)
            self.reason_ends = number
        elif self.mailed:
            self.request.warnings.append(Remark(number, "This is not a command. It was skipped."))
        else:
            raise Refusal(f"This is not a command. Each starts with {series((*VERBS, 'reason:', 'apply'), 'or')}.")

    def _check_is_no_command(self, text: str, *, is_wrapped: bool) -> None:
        first, _, rest = text.partition(" ")
        word = first.lower().rstrip(":")
        near = difflib.get_close_matches(word, (*VERBS, "apply", "agree", "reason"), 1, 0.75)
        verb = _MISTAKEN.get(word) or next(iter(near), None)
        if verb in VERBS and (meant := self._reads(f"{verb} {rest}".strip())):
            raise Refusal(f"There is no command {quoted(first)}.", write_command(meant, self.edition))
        if verb in ("apply", "agree") and not (rest or is_wrapped):
            raise Refusal(f"There is no command {quoted(first)}.", verb)
        if verb == "reason" and not is_wrapped:
            raise Refusal('A reason starts with "reason:".')
        counts_units = has_counted_unit(text, self.edition.vocabulary)
        if verb in VERBS and (counts_units or (word == verb and not (is_wrapped and self._is_only_words(rest)))):
            raise Refusal(f"This cannot be read. {usage(verb)}")
        if counts_units and not is_wrapped:
            raise Refusal(f"This names units, but is not a command. {usage('add')}")

    def _is_only_words(self, text: str) -> bool:
        """With no number, address or name of the game's."""
        words = self.edition.vocabulary
        names = (words.powers.exact(word) or words.spaces.exact(word) for word in text.split() if len(word) > 2)
        return len(text.split()) > 1 and not (re.search("[0-9@:]", text) or any(names))

    def _unwrapped(self, text: str, number: int) -> str:
        """Join the next lines to this one, if they are no commands alone and the whole is one."""
        lines, last = self.request.lines, number
        for end in range(number, min(number + _MOST_WRAPS, len(lines)) if self.mailed else 0):
            more = bare(lines[end])
            if not more or more.lower() == "apply" or _REASON.match(more) or self._reads(more):
                break
            whole = bare(" ".join(lines[number - 1 : end + 1]))
            if (longer := self._reads(whole)) and longer != self._reads(text):
                text, last = whole, end + 1
        if last > number:
            lines[number - 1 : last] = [text] + [""] * (last - number)
        return text

    def _reads(self, text: str) -> AnyCommand | None:
        try:
            return read_command(text, self.edition) if len(text) <= MAX_LINE_LENGTH else None
        except Refusal:
            return None


def _printable(line: str) -> str:
    return " ".join("".join(letter for letter in line if letter.isprintable() or letter.isspace()).split())
