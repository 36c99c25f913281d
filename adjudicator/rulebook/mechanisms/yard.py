"""Where units are refitted."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.names import TokenName


class Yard(Mechanism, frozen=True, eq=False, kw_only=True):
    """These units may be refitted in these places: with any token, or only with this one."""

    does = "yard"

    token: TokenName | None = None
