"""Whether an effect will bind for all the rest of a battle, or for none of it, while only casualties are taken.

Whatever is not known here to be steady is taken to change, so a new condition needs no entry to be safe.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Unpack

from adjudicator.names import Power
from adjudicator.rulebook.book import Entry
from adjudicator.rulebook.condition import CONDITIONS, Condition
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.scene import Facts, Scene
from adjudicator.rulebook.selectors import Places
from adjudicator.turn import Turn

_STEADY = {
    *("role", "landing", "seaborne", "laden", "against"),
    *("from-round", "until-round", "turn-of", "option", "has", "marked", "anyone-marked", "side-marked"),
    *("in", "there-is", "board-has", "holds-capital", "at-war-with", "peace-between", "there-is-power"),
}
# Places that go by the units in them, or by the start of the turn, which a battle's arena does not keep.
_SHIFTING = re.compile(r"\b(with|having|carrying|occupied by|served by|lost|kept)\b")


def prospects(
    turn: Turn, entries: Iterable[tuple[Entry, Power]], power: Power, **facts: Unpack[Facts]
) -> Iterator[tuple[Mechanism, bool]]:
    """As `binding`, but each effect that binds now or may later, and whether it is sure to throughout."""
    for (rule, effect, token), holder in entries:
        scene = Scene(turn, rule, holder, power, **facts)
        verdicts = [
            effect.whose.includes(scene, power),
            effect.units is None or effect.units.includes(scene, scene.unit),
            effect.where is None or _verdict(CONDITIONS["in"], effect.where, scene),
        ]
        if token:
            bearers = [scene.piece] if scene.piece else scene.pieces
            verdicts.append(any(token in piece.tokens for piece in bearers))
        for part in (effect,) if token else (effect, rule):
            verdicts += [_verdict(test, given, scene) for test, given in part.when.tests]
            verdicts += [_negated(_verdict(test, given, scene)) for test, given in part.unless.tests]
        if False not in verdicts:
            yield effect, None not in verdicts


def _verdict(test: Condition, given: Any, scene: Scene) -> bool | None:
    """None if it may change."""
    if test is CONDITIONS["from-cycle"]:
        return test(scene, given) or None
    is_steady = test in map(CONDITIONS.get, _STEADY) and not (
        isinstance(given, Places) and _SHIFTING.search(str(given))
    )
    return test(scene, given) if is_steady else None


def _negated(verdict: bool | None) -> bool | None:
    return None if verdict is None else not verdict
