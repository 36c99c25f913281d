"""Money that buys only certain things."""

from adjudicator.marks import Mark
from adjudicator.rulebook.force import shortlist
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import counted

EARMARKED = "earmarked"  # a mark whose text is the rule's id, and whose number is the IPCs


class Earmark(Mechanism, frozen=True, eq=False, kw_only=True):
    """What this rule has set aside buys only these units, and is spent first. It `lapses` after one purchase phase."""

    does = "earmark"

    lapses: bool = False


def set_aside(scene: Scene, ipcs: int) -> None:
    if ipcs > 0:
        total = draw(scene, -ipcs)
        scene.note(f"{scene.holder} set aside {counted(ipcs, 'IPC')}, and has {total} for this use")


def forfeit_unspent(turn: Turn) -> None:
    """As the purchase phase ends."""
    for (rule, earmark, _), holder in shortlist(turn, Earmark, turn.power):
        scene = Scene(turn, rule, holder, turn.power)
        if isinstance(earmark, Earmark) and earmark.lapses and (left := draw(scene, 0)):
            draw(scene, left)
            scene.note(f"{scene.holder} forfeited the {counted(left, 'IPC')} that it did not spend")


def draw(scene: Scene, ipcs: int) -> int:
    """Take so much from this rule's fund. Gives what is left."""
    marks = scene.turn.marks
    left = marks.total(EARMARKED, scene.holder, text=scene.rule.id) - ipcs
    if ipcs:
        marks.remove(marks.find(EARMARKED, scene.holder, text=scene.rule.id))
        if left > 0:
            marks.add(Mark(EARMARKED, scene.holder, text=scene.rule.id, number=left))
    return left
