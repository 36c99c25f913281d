"""A beaten power's land and fleets choose whom to follow."""

from collections.abc import Iterator, Sequence

from adjudicator.capture import hand_over
from adjudicator.edition import Edition
from adjudicator.marks import Mark
from adjudicator.names import Power, Space
from adjudicator.pieces import listing
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.allegiance import Allegiance, Fate
from adjudicator.rulebook.mechanisms.give_up import scuttle
from adjudicator.rulebook.names import TokenName
from adjudicator.rulebook.politics.handover import convert, expel, units_of
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


class Armistice(Action, frozen=True, eq=False, kw_only=True):
    """Each of the holder's territories and fleets rolls its fate. What is not free or scuttled goes to the `victor`."""

    does = "armistice"
    disturbs_battles = True

    victor: Powers
    land: tuple[Fate, ...]  # by the face of the die
    fleets: tuple[Fate, ...]
    safe_with_allies: Places  # where whatever is with an ally's units stays free
    token: TokenName  # that unaffiliated units bear
    mark: str  # that collaborating territories bear

    def faults(self, edition: Edition) -> Iterator[str]:
        if not (self.land and self.fleets):
            yield '"land" and "fleets" each need a fate for every face of a die'

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        victor = next((each for each in self.victor.listed(scene) if turn.rules.at_war(power, each)), turn.power)
        ships = (piece for pieces in turn.pieces.values() for piece in pieces if piece.type.domain == "sea")
        fleets = {ship.space for ship in ships if ship.power == power}
        lost = []
        for space in turn.board.places:
            at_sea = turn.board.is_sea(space)
            if space in fleets if at_sea else turn.control[space] == power:
                fate, cause = self._fate(scene, space, self.fleets if at_sea else self.land)
                cause.note(f"{'the fleet in ' * at_sea}{space} is {fate}")
                if fate != "free":
                    self._settle(scene, space, fate, victor)
                    lost.append(space)
        expel(scene, lost)

    def _fate(self, scene: Scene, space: Space, table: Sequence[Fate]) -> tuple[Fate, Scene]:
        """With the scene of the rule that decided it."""
        turn, power = scene.turn, scene.holder
        if space in turn.rules.capitals.get(power, ()):
            return "free", scene
        company = (each for each in turn.pieces[space] if each.power != power and not each.is_spoils)
        if any(turn.rules.allied(power, each.power) for each in company) and self.safe_with_allies.includes(
            scene, space
        ):
            return "free", scene
        for fixed, cause in in_force(turn, Allegiance, power, space=space):
            if fixed.fate:
                return fixed.fate, cause
        faces = scene.roll(f"{space}/allegiance", sides=len(table))
        return table[faces[0] - 1] if faces else "free", scene

    def _settle(self, scene: Scene, space: Space, fate: Fate, victor: Power) -> None:
        turn, power = scene.turn, scene.holder
        units = [unit for unit in units_of(turn, power, space) if not unit.ship or unit.ship.power == power]
        loyalties = [using for each, using in in_force(turn, Allegiance, power, space=space) if each.loyal]
        if fate == "scuttled":
            scuttle(scene, [piece for piece in units if not piece.ship])
        elif fate == "unaffiliated" and loyalties and units:
            loyalties[0].note(f"{listing(units)} in {space} stayed with {power}")
        else:
            for piece in units if fate == "unaffiliated" else ():
                turn.retoken(piece, [self.token])
            convert(scene, units, victor)
        if not turn.board.is_sea(space):
            hand_over(turn, space, victor, scene.rule.id)
            if fate == "collaborating":
                turn.marks.add(Mark(self.mark, power, space))
