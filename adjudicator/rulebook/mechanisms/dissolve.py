"""Powers that leave the game."""

from adjudicator.battle.battle import leader
from adjudicator.capture import hand_over
from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.names import Power
from adjudicator.pieces import bare
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.politics.handover import claimants, convert, make_homeland, retire, send_home, units_of
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places
from adjudicator.turn import Turn
from adjudicator.units import Ability


class Dissolve(Action, frozen=True, eq=False, kw_only=True):
    """The holder leaves the game with its units and money, and allies that stand in its land have that.

    If an order names an ally, that one leaves instead, and the power to play takes its land, units and money.
    """

    does = "dissolve"
    disturbs_battles = True

    dismantles: Places | None = None  # the heir's factories there
    forfeits: bool = False  # the ally's money. Its land is then marked `absorbed` for the turn

    def could_act(self, scene: Scene) -> bool:
        return _is_an_ally(scene.turn, scene.terms.power) if scene.terms.power else True

    def act(self, scene: Scene) -> None:
        if scene.terms.power:
            self._absorb(scene, scene.terms.power)
        else:
            self._disband(scene)

    def _disband(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        forces = bare(piece for space in turn.board.places for piece in units_of(turn, power, space))
        scene.note(f"{power} left the game", gone=forces)
        for space in turn.board.places:
            leaving = units_of(turn, power, space)
            guests = [unit for ship in leaving for unit in ship.cargo if unit.power != power]
            for guest in dict.fromkeys(unit.power for unit in guests):
                send_home(scene, [unit for unit in guests if unit.power == guest])
            for piece in leaving:
                turn.remove(piece)
            if turn.control[space] == power:
                garrison = [piece for piece in turn.pieces[space] if piece.power != power]
                hand_over(turn, space, leader(turn, garrison) if garrison else None, scene.rule.id)
        retire(turn, power)

    def _absorb(self, scene: Scene, power: Power) -> None:
        turn, heir = scene.turn, scene.turn.power
        if not _is_an_ally(turn, power):
            raise Refusal("Only an ally that is still in the game can be absorbed.")
        scene.charge(power, 0 if self.forfeits else turn.treasury[power], f"{heir} absorbed {power}", to=heir)
        for space in turn.board.places:
            convert(scene, units_of(turn, power, space), heir)
            if claimants(turn, space)[:1] == [power]:
                make_homeland(turn, space, heir)
            if turn.control[space] == power:
                hand_over(turn, space, heir, scene.rule.id)
                if self.forfeits:
                    turn.marks.add(Mark("absorbed", heir, space, lasts="turn"))
        for space in self.dismantles.listed(scene) if self.dismantles else ():
            for factory in [piece for piece in turn.mine(space) if piece.can(Ability.PRODUCES)]:
                turn.remove(factory)
                scene.note(f"the {factory.type.name} in {space} was given up", gone=bare([factory]))
        retire(turn, power)


def _is_an_ally(turn: Turn, power: Power) -> bool:
    return power != turn.power and power in turn.allies and turn.rules.in_the_war(power)
