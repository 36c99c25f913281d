"""Technologies that are not researched."""

from adjudicator.marks import Mark
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.grant import gain, shared_by
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers

BREAKTHROUGH = "breakthrough"  # with a rule's id, a mark whose text is the technology that it gave


class Breakthrough(Action, frozen=True, eq=False, kw_only=True):
    """The holder gains a technology by one die with a side for each, rolling again for any that it has."""

    does = "breakthrough"

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        chart, known = list(book_of(turn).technologies.items()), turn.technologies.get(power, ())
        while len(known) < len(chart) and (faces := scene.roll(f"{power}/breakthrough", sides=len(chart))):
            name, rule = chart[faces[0] - 1]
            if name not in known:
                scene.note(f"{power} gained {rule.name}")
                turn.marks.add(Mark(f"{BREAKTHROUGH} {scene.rule.id}", power, text=name))
                gain(turn, power, rule)
                return


class ShareTechnology(Action, frozen=True, eq=False, kw_only=True):
    """The holder gains every technology `of` these powers, `but` those listed."""

    does = "share-technology"

    of: Powers
    but: tuple[str, ...] = ()

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        for name in (name for giver in self.of.listed(scene) for name in shared_by(turn, giver)):
            rule = book_of(turn).technologies.get(name)
            if rule and name not in (*self.but, *turn.technologies.get(power, ())):
                scene.note(f"{power} gained {rule.name}")
                gain(turn, power, rule)
