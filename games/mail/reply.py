"""The words that a player typed in a reply, without what their mail program quoted or added."""

import re
from collections.abc import Iterable, Iterator, Sequence

from games.mail.quoting import LOOKS_AHEAD, attribution_length, begins_unmarked_quote, count_senders

# The first and last lines of every mail to a seat. They find the quote where a mail program leaves it unmarked.
MARKER = "--- Write your reply above this line ---"
END_MARKER = "--- End of the referee's mail ---"

_MOST_LINES = 20_000  # with quotes; far past the limit for orders
_LONGEST = 300  # of a line that a mail program adds
_PLAINER = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069")
    | dict.fromkeys("\u2010\u2011\u2013\u2014", "-")
    | {"\uff1a": ":", "\xa0": " ", "\u202f": " ", "\u2019": "'"}
)
_ADDED = re.compile(
    r"(?i)[_=-]{5,}$|(sent (from|with|via|using) (my |yahoo|mail |outlook|proton|gmail|samsung|aol)|get outlook for "
    r"|von meinem .* gesendet|gesendet (von|mit) |envoyé (de mon|depuis) |enviado (desde|do) |inviato da "
    r"|verzonden (vanaf|met) |verstuurd vanaf |skickat från |sendt fra |wysłane z |отправлено \w{1,2} |发自我的"
    r"|\w+から送信).{0,60}$"
)
_PGP_START, _PGP_SIGNATURE = "-----BEGIN PGP SIGNED MESSAGE-----", "-----BEGIN PGP SIGNATURE"
_LINK = re.compile(r"<(?:https?|mailto):[^<>\s]*>|\[(?:cid:[^\[\]]*|The board)\]")  # added to a quote in plain text


def own_words(text: str) -> str:
    """What is above, between and below marked quotes, as far as an unmarked quote, and without a signature."""
    lines = list(_without_armour(text.splitlines()[:_MOST_LINES]))
    bare = [_bare(line) for line in lines]
    last_quote = max((number for number, line in enumerate(bare) if line.startswith(">")), default=-1)
    own: list[str] = []
    in_signature, resume = False, 0
    for number, line in enumerate(bare):
        if line.startswith(">") or line == "--":
            in_signature = line == "--"
            continue
        if number < resume or _ADDED.match(line):
            continue
        ahead = bare[number : number + LOOKS_AHEAD]
        if length := attribution_length(ahead):
            if number > last_quote:
                break
            resume = number + length
        elif _ends_own_words(bare[number - 1] if number else "", ahead):
            break
        elif not in_signature:
            own.append(lines[number])
    return "\n".join(own).rstrip()


def _ends_own_words(above: str, lines: Sequence[str]) -> bool:
    return lines[0].startswith(_PGP_SIGNATURE) or MARKER.strip("- ") in lines[0] or begins_unmarked_quote(above, lines)


def below_the_quote(text: str) -> str:
    """What follows a whole mail of the referee's that is quoted without marks."""
    lines = text.splitlines()
    ends = [number for number, line in enumerate(lines) if _bare(line) == END_MARKER]
    return own_words("\n".join(lines[ends[-1] + 1 :])) if ends else ""


def unmarked_quote(text: str) -> list[str]:
    """The lines of a mail of the referee's that is quoted without marks, with whatever was typed among them."""
    lines = text.splitlines()[:_MOST_LINES]
    bare = [_bare(line) for line in lines]
    if MARKER not in bare or END_MARKER not in bare:
        return []
    start = bare.index(MARKER)
    # Under a second block of headers, what was typed belongs to an earlier reply.
    return lines[start : bare.index(END_MARKER) + 1] if count_senders(bare[:start]) < 2 else []


def typed_into(quote: Sequence[str], sent: Iterable[str]) -> str | None:
    """The lines that were added to one of the `sent` mails. None unless all the others are that mail, whole."""
    for original in map(_letters, sent):
        at, typed = 0, []
        for line in quote:
            if original.startswith(letters := _letters(line), at):
                at += len(letters)
            else:
                typed.append(line)
        if at == len(original):
            return "\n".join(typed)
    return None


def _letters(text: str) -> str:
    """What is left the same by wrapping, and by the change between text and HTML."""
    return re.sub(r"[\W_]", "", _LINK.sub("", text)).casefold()


def _bare(line: str) -> str:
    return (line if line.isascii() else line.translate(_PLAINER)).strip()[:_LONGEST]


def _without_armour(lines: Sequence[str]) -> Iterator[str]:
    """Inline PGP (RFC 4880, section 7) adds headers, and "- " before each line that starts with a dash."""
    is_signed = in_headers = False
    for line in lines:
        if line.strip() == _PGP_START:
            is_signed = in_headers = True
        elif not (in_headers and re.match(r"(Hash|Charset|NotDashEscaped):|\s*$", line)):
            in_headers = False
            yield line.removeprefix("- ") if is_signed else line
