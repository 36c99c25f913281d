"""What becomes of a battle's survivors."""

from adjudicator.battle.battle import Battle
from adjudicator.moderation.results import overrule
from adjudicator.traits import Trait


def take_the_result(battle: Battle) -> None:
    """A moderator's survivors stand in for the dice's before anything follows from the battle, such as salvage."""
    if result := battle.turn.results.pop(battle.space, None):
        overrule(battle, result, may_share=battle.turn.board.is_sea(battle.space))


def expend(battle: Battle) -> None:
    """Units that are good for one battle go before they can take or hold anything."""
    for side in battle.sides:
        spent = [piece for piece in (*side.pieces, *side.withdrawn) if piece.has(Trait.EXPENDABLE)]
        side.pieces += [piece for piece in spent if piece in side.withdrawn]
        side.withdrawn = [piece for piece in side.withdrawn if piece not in spent]
        battle.destroy(side, spent, "single use")
    battle.remove_casualties()


def heal(battle: Battle) -> None:
    for side in battle.sides:
        for piece in (*side.pieces, *side.withdrawn):
            if piece.has(Trait.HEALS):
                piece.damage = 0


def give_up_the_ground(battle: Battle) -> None:
    """Land units that cannot dislodge the defender go back, if they have a way."""
    if battle.defender.pieces and battle.lines_of_retreat:
        stuck = [piece for piece in battle.attacker.pieces if piece.type.domain == "land" and not piece.seaborne]
        battle.withdraw(battle.attacker, stuck, battle.lines_of_retreat[0], "retreat")
