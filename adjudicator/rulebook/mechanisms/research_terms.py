"""What research costs."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.names import Technology


class ResearchTerms(Mechanism, frozen=True, eq=False, kw_only=True):
    """What a research die costs, and how many technologies may be tried in a turn. The best of each counts."""

    does = "research-terms"

    price: int
    technologies: int = 1
    again: tuple[Technology, ...] = ()  # the technologies that may be developed more than once
