"""Technologies that are not researched."""

from adjudicator.marks import Mark
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.grant import gain, shared_by
from adjudicator.rulebook.names import Technology
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers

BREAKTHROUGH = "breakthrough"  # with a rule's id, a mark whose text is the technology that it gave


class Breakthrough(Action, frozen=True, eq=False, kw_only=True):
    """The holder gains every technology `of` some powers, or else one that it lacks, by a die with a side for each."""

    does = "breakthrough"

    of: Powers | None = None
    but: tuple[Technology, ...] = ()  # those that are not shared

    def act(self, scene: Scene) -> None:
        for rule in self._shared(scene, self.of) if self.of else _rolled(scene):
            scene.note(f"{scene.holder} gained {rule.name}")
            gain(scene.turn, scene.holder, rule)

    def _shared(self, scene: Scene, givers: Powers) -> list[Rule]:
        turn, chart = scene.turn, book_of(scene.turn).technologies
        names = dict.fromkeys(name for giver in givers.listed(scene) for name in shared_by(turn, giver))
        barred = {*self.but, *turn.technologies.get(scene.holder, ())}
        return [chart[name] for name in names if name in chart and name not in barred]


def _rolled(scene: Scene) -> list[Rule]:
    turn, power = scene.turn, scene.holder
    chart, known = list(book_of(turn).technologies.items()), turn.technologies.get(power, ())
    while len(known) < len(chart) and (faces := scene.roll(f"{power}/breakthrough", sides=len(chart))):
        name, rule = chart[faces[0] - 1]
        if name not in known:
            turn.marks.add(Mark(f"{BREAKTHROUGH} {scene.rule.id}", power, text=name))
            return [rule]
    return []
