"""Mechanisms that need a battle in which each unit's fire is worked out by itself."""

from adjudicator.rulebook.mechanism import Mechanism


class OfTheCycle(Mechanism, frozen=True, eq=False, kw_only=True):
    pass
