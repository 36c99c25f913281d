"""Learning from the enemy's equipment."""

from adjudicator.battle.battle import Battle
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import book_of, holds
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.grant import gain
from adjudicator.rulebook.mechanisms.unlock import Unlock
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene


class _Studied(set[tuple[Battle, str]]):
    pass


class ReverseEngineer(Action, frozen=True, eq=False, kw_only=True):
    """Once in a battle, a die of `need` or more gains the technology of the dearest enemy unit that has a new one."""

    does = "reverse-engineer"

    need: int = 6

    def act(self, scene: Scene) -> None:
        turn, battle, side = scene.turn, scene.battle, scene.side
        if not (battle and side) or (battle, scene.holder) in turn.notes(_Studied):
            return
        enemy = battle.enemy_of(side)
        pieces = sorted([*enemy.pieces, *enemy.fallen, *enemy.withdrawn], key=lambda piece: -piece.type.cost)
        unknown = [rule for rule in book_of(turn).technologies.values() if not holds(turn, scene.holder, rule.id)]
        if rule := next((rule for piece in pieces for rule in unknown if _improves(rule, piece)), None):
            turn.notes(_Studied).add((battle, scene.holder))
            for face in scene.roll(f"{scene.space}/reverse-engineering"):
                scene.note(f"{scene.holder} {'gained' if face >= self.need else 'failed to copy'} {rule.name}")
                if face >= self.need:
                    gain(turn, scene.holder, rule)


def _improves(technology: Rule, piece: Piece) -> bool:
    unit = piece.type
    unlocks = (effect.units for effect in technology.effects if isinstance(effect, Unlock) and effect.units)
    return (
        technology.id in (*unit.fights_by, *unit.moves_by)
        or any(token in technology.tokens for token in piece.tokens)
        or any(units.covers(unit) for units in unlocks)
    )
