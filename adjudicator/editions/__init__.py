"""The editions, each a folder that is imported only when it is asked for."""

from importlib import import_module

from adjudicator.edition import Edition
from adjudicator.errors import Unusable
from adjudicator.wording import quoted, series

FOLDERS = {"classic": "classic", "1942": "aa1942", "1914": "aa1914", "north-quabbin": "north_quabbin"}


def edition_named(name: str) -> Edition:
    if name not in FOLDERS:
        raise Unusable(f"There is no edition {quoted(name)}. This release referees {series(FOLDERS)}.")
    edition: Edition = import_module(f"{__name__}.{FOLDERS[name]}").EDITION
    return edition
