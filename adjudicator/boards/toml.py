"""TOML with the line of each key, which no parser of it keeps."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from adjudicator.boards.findings import Findings, Line

Path = tuple[str | int, ...]

_TOKEN = re.compile(
    r'"{3}(?:\\.|[^\\])*?"{3,5}|\'{3}.*?\'{3,5}|"(?:\\.|[^"\\])*"|\'[^\']*\'|#[^\n]*|[][{},\n]|[^][{},\s"\'#]+', re.S
)
_WHERE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_DEEPEST = 12
_ENDLESS_KEY = re.compile(r"""(?:\. *+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+') *+){30}""")  # very slow to parse


class Lines(dict[Path, int]):
    def of(self, *path: str | int) -> Line:
        """The line of the nearest thing that holds this."""
        return next((self[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self), None)


def read_toml(text: str, findings: Findings) -> tuple[dict[str, Any], Lines]:
    text = re.sub("[\u00a0\u202f]", " ", text)  # no-break spaces, as pasted from a web page
    if key := _ENDLESS_KEY.search(text.replace("\t", " ")):
        raise findings.give_up(text.count("\n", 0, key.start()) + 1, "This is nested too deeply.")
    try:
        return tomllib.loads(text), _lines(text)
    except tomllib.TOMLDecodeError as error:
        where, cause = _WHERE.search(str(error)), _WHERE.sub("", str(error))[:200]
        line = int(where[1]) if where and where[1] else text.rstrip().count("\n") + 1
        if cause.startswith(("Cannot declare", "Cannot overwrite")):
            raise findings.give_up(line, "This is given twice.") from None
        curly = re.search("[\u2018\u2019\u201c\u201d]", text.split("\n")[line - 1])
        hint = ' It needs straight quotation marks: ".' if curly else ""
        raise findings.give_up(line, f"This is not TOML: {cause}.{hint}") from None
    except (RecursionError, ValueError):
        raise findings.give_up(None, "This is nested too deeply, or holds a number that is too long.") from None


def _lines(text: str) -> Lines:
    lines = Lines()
    table: Path = ()
    repeats: Counter[Path] = Counter()
    for statement, line, item_lines in _statements(text):
        parsed = tomllib.loads(statement)
        if statement.startswith("["):
            table = _header(parsed, repeats)
            paths = [table[:end] for end in range(1, len(table) + 1)]
        else:
            paths = list(_keys(parsed, table))
            lines.update({(*paths[-1], index): at for index, at in enumerate(item_lines)})
        for path in paths:
            lines.setdefault(path, line)
    return lines


def _statements(text: str) -> Iterator[tuple[str, int, list[int]]]:
    """Each header or assignment of valid TOML, with its line and those of the items of its list."""
    start, first, line, depth, previous = 0, 0, 1, 0, ""
    items: list[int] = []
    for token in _TOKEN.finditer(text + "\n"):
        word = token[0]
        if word == "\n" and first and not depth:
            yield text[start : token.start()], first, items
            first, items = 0, []
        elif word[0] not in "#\n":
            if not first:
                start, first = token.start(), line
            if depth == 1 and previous in ("[", ","):
                items.append(line)
            depth += (word in ("[", "{")) - (word in ("]", "}"))
            previous = word
        line += word.count("\n")


def _header(parsed: Any, repeats: Counter[Path]) -> Path:
    path: Path = ()
    while isinstance(parsed, dict) and parsed:
        [(key, parsed)] = parsed.items()
        path += (key,)
        repeats[path] += isinstance(parsed, list)
        if repeats[path]:
            path += (repeats[path] - 1,)
    return path


def _keys(value: object, path: Path) -> Iterator[Path]:
    yield path
    if isinstance(value, dict) and len(path) < _DEEPEST:
        for key, inner in value.items():
            yield from _keys(inner, (*path, key))
