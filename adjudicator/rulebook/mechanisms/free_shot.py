"""Bombardment that no unit fires."""

from adjudicator.rulebook.mechanism import Mechanism


class FreeShot(Mechanism, frozen=True, eq=False, kw_only=True):
    """The attacker has one more shot of bombardment before a land battle."""

    does = "free-shot"

    need: int
