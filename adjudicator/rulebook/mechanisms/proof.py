"""What cannot be struck."""

from typing import Literal

from adjudicator.rulebook.mechanism import Mechanism

Means = Literal["bombing", "sabotage", "airdrop", "bombardment", "atomic bomb"]


class Proof(Mechanism, frozen=True, eq=False, kw_only=True):
    """Units or places that are safe from bombing, sabotage, saboteurs from the air, bombardment or the atomic bomb."""

    does = "proof"

    against: tuple[Means, ...]
