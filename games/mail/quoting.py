"""The lines with which mail programs introduce a quote. They are known by their shape, in any language."""

import re
from collections.abc import Sequence

LOOKS_AHEAD = 8  # lines

_FROM = (
    "From|Von|De|De la|Da|Van|Från|Fra|Od|От|Від|Από|Lähettäjä|Feladó|Kimden|Gönderen|差出人|送信者|发件人|寄件者"
    "|보낸 ?사람"
)
_FIELD = re.compile(r"\*?\w[\w .'-]{0,25}\*?\s?:")
_SENDER = re.compile(rf"(?i)\*?({_FROM})\*?\s?:")
_ABOVE_SENDER = re.compile(
    r"(?i)\*?(Sent|Date|Subject|To|Gesendet|Datum|Betreff|Envoyé|Sujet|Objet|Enviado|Asunto)\s?:"
)
_ADDRESS = re.compile(r"[^\s@]@[^\s@]")
_TIME = re.compile(r"\d:\d\d|\b20\d\d(?!\d)")
_WROTE = (
    r"\b(wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|napisał(\(a\))?|napsal(\(a\))?|kirjoitti"
    r"|yazd\u0131|írta|έγραψε|пишет|написал(\(\u0430\))?)(?!\w)|写道|寫道|작성|書きました"
)
_HAS_WROTE = re.compile(_WROTE, re.I)
_ENDS_WITH_WROTE = re.compile(rf"(?<!\bI )(?:{_WROTE}) ?:$", re.I)
_MESSAGE = (
    "message|e-?mail|nachricht|mensaje|messaggio|mensagem|bericht|meddelande|melding|meddelelse|viesti|wiadomość|zpráva"
    "|üzenet|ileti|сообщение|μήνυμα|邮件|郵件|メッセージ|메시지|메일|wrote"
)
_TITLE = re.compile(
    rf"(?i)-{{2,}} ?(?!begin pgp|end pgp)[^-]{{0,40}}({_MESSAGE}|original ?-)[^-]{{0,25}}-+"
    r"|(begin forwarded message|anfang der weitergeleiteten nachricht|début du message (réexpédié|transféré)) ?:"
)
_SHORTEST_WRAPPED = 30


def begins_unmarked_quote(above: str, lines: Sequence[str]) -> bool:
    """Whether the first of these lines is a title such as "--- Original Message ---", or opens a block of headers."""
    line = lines[0]
    if _TITLE.match(line):
        return True
    if not _FIELD.match(line) or _is_the_players(line):
        return False
    fields = _fields(lines[1:])
    is_apart = not above.strip("_-=")
    if _SENDER.match(line):
        return bool(fields or _ADDRESS.search(line) or (above and is_apart))
    if any(map(_SENDER.match, fields)):
        return bool(_ABOVE_SENDER.match(line))
    if _ADDRESS.search(line):
        return bool(fields and line.endswith((">", "]")))
    return is_apart and len(fields) > 1 and bool(_TIME.search(fields[0]))


def count_senders(lines: Sequence[str]) -> int:
    return sum(bool(_SENDER.match(line)) for line in lines)


def _fields(lines: Sequence[str]) -> list[str]:
    written = list(filter(None, lines))
    return written[: next((at for at, line in enumerate(written) if not _FIELD.match(line)), None)]


def attribution_length(lines: Sequence[str]) -> int:
    """How many of these lines "On Friday, Ann wrote:" takes, if it begins at the first."""
    first = lines[0]
    if _TITLE.match(first) and lines[1:] and lines[1].endswith(":") and _HAS_WROTE.search(lines[1]):
        return 2  # Proton has both
    is_stamped = bool(_TIME.search(first) or _ADDRESS.search(first))
    if _is_the_players(first) or not (is_stamped or _HAS_WROTE.search(first)):
        return 0
    if is_stamped and len(first) >= _SHORTEST_WRAPPED and not first.endswith(":"):
        for length in (2, 3):
            if _is_wrapped(lines[:length]):
                return length
    following = next(filter(None, lines[1:]), "")
    signs = [bool(_HAS_WROTE.search(first)), is_stamped, following.startswith(">") or "@" in first]
    if first.endswith(":"):
        return int(sum(signs) >= 2 or bool(_ENDS_WITH_WROTE.search(first)))
    return int(all(signs))


def _is_wrapped(lines: Sequence[str]) -> bool:
    """Only an address or the word "wrote" can be in the rest, so that no order is taken for a part of it."""
    rest = lines[1:]
    if not (rest and rest[-1].endswith(":")) or any(line.startswith(">") for line in rest):
        return False
    return all("@" in line or _HAS_WROTE.search(line) for line in rest)


def _is_the_players(line: str) -> bool:
    return "#" in line.partition("@")[0] or line.lower().startswith(("press", "appeal"))
