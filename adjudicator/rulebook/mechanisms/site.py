"""Units that are built only in certain places."""

from adjudicator.names import Kind
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places


class Site(Mechanism, frozen=True, eq=False, kw_only=True):
    """New units are placed only `within` these places. An extension `becomes` another unit there."""

    does = "site"

    within: Places
    becomes: Kind | None = None
