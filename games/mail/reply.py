"""The words that a player typed in a reply, without what their mail program quoted or added."""

import re
from collections.abc import Iterator, Sequence

# The first and last lines of every mail to a seat. They find the quote where a mail program leaves it unmarked.
MARKER = "--- Write your reply above this line ---"
END_MARKER = "--- End of the referee's mail ---"

_MOST_LINES = 20_000  # with quotes; far past the limit for orders
_LONGEST = 300  # of a line that a mail program adds
_FROM = "From|Von|De|Da|Van|Från|Fra|Od|От|Від|Από|Lähettäjä|Feladó|Kimden|差出人|送信者|发件人|寄件者|보낸 ?사람"
_COLON = "[:\uff1a]"
_ADDRESS = r"[<\[][^\s<\[@]+@[^\s<\[@]+[>\]]"
_SENDER = re.compile(rf"(?i)\*?({_FROM})\*?\s?{_COLON}|(?!press|appeal)\*?\w[\w ]{{0,20}}{_COLON}.*{_ADDRESS}")
_HEADER = re.compile(rf"\*?\w[\w .'-]{{0,25}}\s?{_COLON}")
_ORIGINAL = re.compile(
    r"(?i)-{2,} ?[\w ']{0,25}(original|origin[ae]|forwarded|ursprünglich|oorspronkelijk|原始|元の)[\w ']{0,25}-{2,}$"
    r"|begin forwarded message:"
)
_WROTE = re.compile(r"(?i)\b(wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|napisał|kirjoitti)\b")
_STAMP = re.compile(r"\S@\S|\d:\d\d|\b20\d\d\b")
_DATED = re.compile(r"(On|Am|Le|El|Il|Op|Em|Den|W dniu) .*\d|20\d\d\D")
_ADDED = re.compile(
    r"(?i)[_=-]{5,}$|(sent (from|with|via|using) (my |yahoo|mail |outlook|proton|gmail|samsung|aol)|get outlook for "
    r"|von meinem .* gesendet|gesendet (von|mit) |envoyé (de mon|depuis) |enviado (desde|do) |inviato da ).{0,60}$"
)
_SIGNATURE = re.compile(r"--$|-----BEGIN PGP SIGNATURE")
_PGP_START = "-----BEGIN PGP SIGNED MESSAGE-----"


def own_words(text: str) -> str:
    """What is above, between and below marked quotes, as far as a signature or an unmarked quote."""
    lines = list(_without_armour(text.splitlines()[:_MOST_LINES]))
    bare = [_bare(line) for line in lines]
    last_quote = max((number for number, line in enumerate(bare) if line.startswith(">")), default=-1)
    own: list[str] = []
    for number, line in enumerate(bare):
        if line.startswith(">") or _ADDED.match(line):
            continue
        following = next(filter(None, bare[number + 1 : number + 6]), "")
        if _SIGNATURE.match(line) or _begins_unmarked_quote(line, following):
            break
        wrapped = bool(own and _DATED.match(bare[number - 1]) and own[-1] is lines[number - 1])
        if not _is_attribution(f"{bare[number - 1]} {line}" if wrapped else line, following):
            own.append(lines[number])
            continue
        if wrapped:
            own.pop()
        if number > last_quote:
            break
    return "\n".join(own).rstrip()


def below_the_quote(text: str) -> str:
    """What follows a whole mail of the referee's that is quoted without marks."""
    lines = [_bare(line) for line in text.splitlines()]
    ends = [number for number, line in enumerate(lines) if line == END_MARKER]
    return own_words("\n".join(text.splitlines()[ends[-1] + 1 :])) if ends else ""


def _bare(line: str) -> str:
    return line.replace("\ufeff", "").replace("\u200b", "").strip()[:_LONGEST]


def _begins_unmarked_quote(line: str, following: str) -> bool:
    is_header_block = _SENDER.match(line) and ("@" in line or _HEADER.match(following))
    return bool(is_header_block or _ORIGINAL.match(line) or MARKER.strip("- ") in line)


def _is_attribution(line: str, following: str) -> bool:
    """Such as "On Friday, Ann wrote:", in any language."""
    if line.lower().startswith(("press", "appeal", "#")):
        return False
    signs = [bool(_WROTE.search(line)), bool(_STAMP.search(line)), following.startswith(">") or "@" in line]
    if line.endswith((":", "\uff1a")):
        return sum(signs) >= 2 or bool(signs[0] and line.startswith("On "))
    return all(signs)


def _without_armour(lines: Sequence[str]) -> Iterator[str]:
    """Inline PGP (RFC 4880, section 7) adds headers, and "- " before each line that starts with a dash."""
    is_signed = in_headers = False
    for line in lines:
        if line.strip() == _PGP_START:
            is_signed = in_headers = True
        elif not (in_headers and re.match(r"(Hash|Charset|NotDashEscaped):|\s*$", line)):
            in_headers = False
            yield line.removeprefix("- ") if is_signed else line
