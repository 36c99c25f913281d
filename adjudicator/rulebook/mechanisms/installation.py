"""Targets that have no piece."""

from adjudicator.rulebook.mechanism import Mechanism


class Installation(Mechanism, frozen=True, eq=False, kw_only=True):
    """Something with no piece, such as radar, that can be disabled. Its place is then `marked NAME down`."""

    does = "installation"

    name: str
    hit_points: int
    repair_die: int = 10  # its sides
    in_canals: bool = False  # it is in each territory that controls a canal, and closes that canal while it is down
