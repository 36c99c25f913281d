"""Landing on ground that was only just taken."""

from adjudicator.rulebook.mechanism import Mechanism


class Airstrip(Mechanism, frozen=True, eq=False, kw_only=True):
    """Each such unit lets so many aircraft land with it, in a territory that was captured in this turn."""

    does = "airstrip"

    aircraft: int
