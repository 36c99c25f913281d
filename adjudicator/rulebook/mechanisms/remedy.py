"""Buying a fallen unit a chance to live."""

from adjudicator.battle.battle import Battle, Side
from adjudicator.names import NEUTRAL, Power, Space
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.consent import consents
from adjudicator.rulebook.economy.rations import draw_on, sources
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units
from adjudicator.traits import Trait
from adjudicator.turn import Turn


class Remedy(Action, frozen=True, eq=False, kw_only=True):
    """After a battle a fallen unit that it `saves` may buy a die from a `source`, and on `need` or less withdraws."""

    does = "remedy"

    saves: Units
    source: Units
    a_round: int  # dice from each source
    price: Ipcs
    need: int
    label: str
    buying: ClauseName  # the clause by which the unit's owner asks for it
    selling: ClauseName  # and the one by which, with `never`, the source's owner refuses it
    theatres: tuple[Places, ...] = ()  # only a neutral sells from one into another
    enemies: Powers | None = None  # these sell to one another too

    def act(self, scene: Scene) -> None:
        turn, battle, side = scene.turn, scene.battle, scene.side
        if not (battle and side):
            return
        fallen = [piece for piece in side.fallen if self.saves.covers(piece.type) and not piece.has(Trait.EXPENDABLE)]
        for buyer in dict.fromkeys(piece.power for piece in fallen):
            refuge, answers = _refuge(turn, battle, side, buyer), dict[Power, bool]()
            offer = f"You may pay {self.price} for each chance to save a fallen unit."
            if refuge and self._markets(scene, buyer) and consents(battle, buyer, self.buying, offer, by_default=False):
                for piece in (piece for piece in fallen if piece.power == buyer):
                    if self._buy(scene, battle, buyer, answers):
                        self._try(scene, piece, refuge)

    def _markets(self, scene: Scene, buyer: Power) -> list[tuple[Space, Power]]:
        """The sources that it may use and can pay for, the nearest first, with their owners."""
        turn, here = scene.turn, scene.space
        owned = [
            (space, seller) for space in sources(scene, self.source, self.a_round) if (seller := turn.control[space])
        ]
        found = [each for each in owned if self._trades(scene, buyer, *each)]
        return sorted(found, key=lambda each: turn.board.distance(here or each[0], each[0], "air"))

    def _trades(self, scene: Scene, buyer: Power, source: Space, seller: Power) -> bool:
        rules = scene.turn.rules
        if seller != buyer and scene.turn.treasury[buyer] < self.price:
            return False
        if rules.side(seller) == NEUTRAL:
            return True
        is_near = all(each.includes(scene, source) == each.includes(scene, scene.space) for each in self.theatres)
        are_traders = bool(self.enemies and all(self.enemies.includes(scene, power) for power in (buyer, seller)))
        return is_near and (rules.allied(buyer, seller) or are_traders)

    def _buy(self, scene: Scene, battle: Battle, buyer: Power, answers: dict[Power, bool]) -> bool:
        turn = scene.turn
        for source, seller in self._markets(scene, buyer):
            if seller not in answers:
                is_asked = seller != buyer and turn.rules.in_the_war(seller)
                bid = f"{buyer} offers {self.price} for each chance to save a fallen unit."
                answers[seller] = not is_asked or consents(battle, seller, self.selling, bid, by_default=True, to=buyer)
            if answers[seller]:
                draw_on(scene, source)
                if seller != buyer:
                    turn.pay(buyer, self.price, scene.rule.id)
                    turn.receive(seller, self.price, scene.rule.id)
                return True
        return False

    def _try(self, scene: Scene, piece: Piece, refuge: Space) -> None:
        if any(face <= self.need for face in scene.roll(f"{scene.space}/{self.label}")):
            scene.note(f"{listing([piece])} of {piece.power} was saved")
            [saved] = muster(scene.turn, piece.power, refuge, {piece.type.name: 1}, piece.tokens, scene.rule.id)
            saved.spend_move()


def _refuge(turn: Turn, battle: Battle, side: Side, power: Power) -> Space | None:
    """The attacker's line of retreat, or else a safe neighbour. After a landing or a drop, the nearest will do."""
    if side is battle.attacker and battle.lines_of_retreat:
        return battle.lines_of_retreat[0]
    distances = turn.board.distances(battle.space, "air")
    is_far = battle.is_assault or any(piece.dropped_by for piece in battle.attacker.brought)
    safe = (
        space
        for space in (distances if is_far else turn.board[battle.space].neighbours)
        if space != battle.space and turn.rules.allied(power, turn.control[space])
        if not any(turn.rules.at_war(power, piece.power) for piece in turn.pieces.get(space, ()))
    )
    return min(safe, key=lambda space: (distances.get(space, 1), space), default=None)
