"""Which of the texts in a mail holds the orders. Where two differ, the player is asked."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from email.message import Message
from email.utils import parseaddr
from functools import partial
from itertools import islice

from msgspec.structs import replace

from adjudicator.edition import Edition
from adjudicator.limits import MAX_ORDER_BYTES
from adjudicator.moderation.reader import read_request
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.reader import Script, read_script
from adjudicator.orders.types import Buy, Condition
from adjudicator.wording import quoted, series
from games.commands.reading import read_commands, says_nothing
from games.mail import headers, parts
from games.mail.reply import below_the_quote, own_words, typed_into, unmarked_quote

Reader = Callable[[str], Script]

_MOST_FILES = 5
_SIGN_OFF = re.compile(
    r"(?im)^[ \t]*((many thanks|thanks|thank you|thx|cheers|(best|kind|warm) (regards|wishes)|regards|best|good luck|gl"
    r"|sincerely|yours|(viele|beste|liebe|mit freundlichen) grü(ß|ss)en?|gru(ß|ss)|cordialement|amicalement|saludos"
    r"|saluti|groet(en|jes)?)\b.{0,30}$|confidentiality notice|disclaimer\b|this (e-?mail|message)\b.*confidential)"
)
_INSIDE_THE_QUOTE = (
    "Your mail has {} inside the quoted text, where it cannot be told from the quote. "
    "Send all your orders again, above the quote."
)


@dataclass(frozen=True)
class Reading:
    text: str
    doubt: str = ""  # for the player, if nothing can be played


@dataclass(frozen=True)
class _Candidate:
    place: str
    text: str
    script: Script
    commands: tuple[object, ...]

    @property
    def meaning(self) -> tuple[object, ...]:
        """The same for two texts that differ only in layout, spelling and greetings."""
        script = self.script
        orders = [replace(order, line=0, condition=_unnumbered(order.condition)) for order in script.orders]
        standing = [replace(order, line=0) for order in script.standing]
        return orders, standing, script.ending, script.answer, [fault.message for fault in script.faults], self.commands

    @property
    def is_whole_turn(self) -> bool:
        return bool(self.script.ending and not self.script.faults)


def _unnumbered(condition: Condition | None) -> Condition | None:
    return condition and replace(condition, line=0)


def read_mail(
    message: Message, vocabulary: Vocabulary, *, answering: bool = False, sent: Iterable[str] = ()
) -> Reading:
    """The HTML part is preferred, because its long lines are never wrapped.

    `sent` has the texts of the mails that this may answer. It is looked at only if one is quoted without marks.
    """
    read = partial(read_script, vocabulary=vocabulary, mailed=True, answering=answering)
    shown = list(islice(parts.leaves(message), parts.MOST_PARTS))
    whole = _body(shown)
    name = parseaddr(headers.decoded(headers.first(message, "From")))[0]
    body = _candidate("the mail itself", _without_name(own_words(whole), name, read), read)
    below = _candidate("the text below the quote", below_the_quote(whole), read)
    files = [part for part in shown if parts.is_text_file(part)]
    if len(files) > _MOST_FILES:
        return Reading(body.text, f"Your mail has {len(files)} text files, and the limit is {_MOST_FILES}.")

    if not (body.script.ending or body.commands or answering) and (quote := unmarked_quote(whole)):
        typed = typed_into(quote, sent)
        if typed is None and not files and (order := _first_order(quote, vocabulary)):
            return Reading(body.text, _INSIDE_THE_QUOTE.format(quoted(order)))
        if typed and not says_nothing(read(typed)):
            body = below = _candidate(body.place, "\n".join(filter(None, [body.text, typed, below.text])), read)

    found = [body, *(_candidate(_name(file), own_words(parts.text_of(file)), read) for file in files)]
    found += _second_turn(body, read)
    if below.script.ending:
        found.append(below)
    if body.is_whole_turn and (other := _body(list(parts.leaves(message, "text/plain")))) != whole:
        # A plain part is often mangled, so it counts only if it reads cleanly.
        if (plain := _candidate("its plain-text version", own_words(other), read)).is_whole_turn:
            found.append(plain)

    found = [candidate for candidate in found if any(candidate.meaning)]
    if not found:
        return Reading(body.text, _unread([part for part in shown if part not in files]) if not body.text else "")
    if rival := next((candidate for candidate in found if candidate.meaning != found[0].meaning), None):
        question = f"Your mail holds two different sets of orders, in {found[0].place} and in {rival.place}."
        return Reading(found[0].text, f"{question} Which do you mean? Send that one alone.")
    return Reading(found[0].text)


def read_moderators_mail(message: Message, edition: Edition) -> Reading:
    """The reader of rulings passes over greetings and signatures itself."""
    shown = list(islice(parts.leaves(message), parts.MOST_PARTS))
    whole, files = _body(shown), [part for part in shown if parts.is_text_file(part)][:_MOST_FILES]
    texts = [own_words(whole), below_the_quote(whole), *(own_words(parts.text_of(file)) for file in files)]
    requests = {text: read_request(text, edition, mailed=True) for text in texts}
    found = [text for text, request in requests.items() if request.commands or request.faults or request.apply]
    if len(found) > 1:
        return Reading(texts[0], "Your mail has commands in more than one place. Send them all above the quote.")
    return Reading(found[0] if found else texts[0])


def _first_order(lines: list[str], vocabulary: Vocabulary) -> str | None:
    """The referee's own examples and echoes are indented or in quotation marks."""
    script = read_script("\n".join(line for line in lines if not line[:1].isspace()), vocabulary)
    return script.lines[script.orders[0].line - 1] if script.orders else None


def _second_turn(body: _Candidate, read: Reader) -> list[_Candidate]:
    """What follows the ending is ignored, unless it is a turn of its own, or the ending was a greeting's "Done!"."""
    first = body.script
    if not first.ending_line or not first.warnings:
        return []
    rest = "\n".join(first.lines[first.ending_line :])
    second = _candidate(f'the lines after "{first.ending}"', rest, read)
    starts_again = first.ending == "done" or any(isinstance(order, Buy) for order in second.script.orders)
    is_empty = not (first.orders or first.standing or first.faults)
    return [second] if second.script.orders and (is_empty or (starts_again and second.is_whole_turn)) else []


def _body(shown: list[Message]) -> str:
    """Apple's programs cut the body in pieces around each picture."""
    return "\n".join(parts.text_of(part) for part in shown if parts.is_body(part))


def _candidate(place: str, text: str, read: Reader) -> _Candidate:
    text = text[: MAX_ORDER_BYTES + 1]
    request = read_commands(text)
    if not any(command.body for command in request.commands):
        text = _without_sign_off(text, read)
        request = read_commands(text)
    return _Candidate(place, text, read(request.orders), request.commands)


def _without_sign_off(text: str, read: Reader) -> str:
    """Standing orders, drafts and answers have no `done` to part them from "Thanks, Ann"."""
    for sign_off in islice(_SIGN_OFF.finditer(text), 3):
        above, rest = text[: sign_off.start()], text[sign_off.start() :]
        if above.strip() and says_nothing(read(rest)) and not read_commands(rest).commands:
            return above.rstrip()
    return text


def _without_name(text: str, name: str, read: Reader) -> str:
    """A signature with no mark or sign-off begins with the sender's name, after an empty line."""
    for first in re.findall(r"\w{2,}", name)[:2]:
        signed = re.search(rf"\n[^\S\n]*\n[-\u2013\u2014~ ]*{first}\b[\w .]{{0,30}}$", text, re.M)
        rest = text[signed.start() :] if signed else ""
        if rest and says_nothing(read(rest)) and not read_commands(text).commands:
            return text.removesuffix(rest)
    return text


def _name(part: Message) -> str:
    return quoted(headers.printable(headers.decoded(part.get_filename() or "an attachment")))


def _unread(shown: list[Message]) -> str:
    names = [_name(part) for part in shown if not parts.is_body(part)][:3]
    if not names:
        return ""
    return f"No orders were found. The referee cannot read {series(names, 'or')}: type them, or attach a .txt file."
