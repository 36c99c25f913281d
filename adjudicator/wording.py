"""Small pieces of English."""

from collections.abc import Iterable


def series(items: Iterable[str], last: str = "and") -> str:
    """'a, b and c'."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """'1 tank', '2 tanks'."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def a(noun: str) -> str:
    """'a tank', 'an artillery'."""
    return f"{'an' if noun.startswith(tuple('aeiou')) else 'a'} {noun}"


def quoted(text: str, longest: int = 60) -> str:
    return f'"{text}"' if len(text) <= longest else f'"{text[:longest]}..."'


def sentence(text: str) -> str:
    """Add a full stop, unless a name such as Karelia S.S.R. or Finns Fight! has supplied one."""
    return text if text.endswith((".", "!")) else text + "."
