"""What cannot be struck."""

from typing import Literal

from adjudicator.rulebook.mechanism import Mechanism

Means = Literal["bombing", "sabotage", "airdrop"]


class Proof(Mechanism, frozen=True, eq=False, kw_only=True):
    """Structures, or places, that cannot be the target of bombing, of sabotage, or of saboteurs who come by air."""

    does = "proof"

    against: tuple[Means, ...]
