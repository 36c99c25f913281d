"""Adding up the ways in which a battle of real pieces ends, whether by their chances or by counting samples."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from adjudicator.battle.chances import Odds, Spread
from adjudicator.edition import Edition
from adjudicator.events import Outcome
from adjudicator.pieces import Piece


class Survivors:
    """Of one side, by the kind that each unit began as."""

    def __init__(self, edition: Edition, pieces: Sequence[Piece]) -> None:
        self._kinds = [None if piece.is_spoils else edition.units[piece.type.name] for piece in pieces]
        self._start = Counter(filter(None, self._kinds))
        self._ends: defaultdict[tuple[int, ...], float] = defaultdict(float)

    def add(self, brought: Sequence[Piece], left: Iterable[Piece], weight: float = 1) -> None:
        alive = set(left)
        kinds = [kind for kind, piece in zip(self._kinds, brought, strict=True) if piece in alive]
        self._ends[tuple(map(kinds.count, self._start))] += weight

    @property
    def spread(self) -> Spread:
        total = sum(self._ends.values())
        ends = {end: weight / total for end, weight in self._ends.items()}
        return Spread(tuple(self._start), tuple(self._start.values()), ends)


def odds_of(
    outcomes: Mapping[Outcome, float], captures: float, ours: Survivors, theirs: Survivors, *, exact: bool
) -> Odds:
    """The weights need not add up to 1."""
    total = sum(outcomes.values())

    def chance(*some: Outcome) -> float:
        """Summed in the same order as the total, so that what is certain is exactly 1."""
        return sum(weight for outcome, weight in outcomes.items() if outcome in some) / total

    return Odds(
        attacker_survives=chance("won", "stalemate", "retreated"),
        defender_survives=chance("lost", "stalemate", "retreated"),
        attacker_wins=chance("won"),
        attacker_captures=captures / total,
        exact=exact,
        defender_wins=chance("lost"),
        stalemate=chance("stalemate"),
        attacker_retreats=chance("retreated"),
        annihilation=chance("annihilation"),
        attackers=ours.spread,
        defenders=theirs.spread,
    )
