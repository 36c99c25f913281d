"""One move in answer to an attack."""

from adjudicator.rulebook.mechanism import Mechanism


class Redeploy(Mechanism, frozen=True, eq=False, kw_only=True):
    """After the combat moves of a power that it binds, the holder may `reinforce` or `pull back` from one battle."""

    does = "redeploy"

    uses: int = 1  # in a game
