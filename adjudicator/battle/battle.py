"""One battle in progress, and what its steps are made of: firing, taking hits and leaving."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from adjudicator.battle import casualties, losses
from adjudicator.battle.fire import Battery, Hits, Reach, can_fight_on, has_targets, reach
from adjudicator.effects import Point
from adjudicator.events import BattleBegan, BattleEnded, Casualties, Fired, Outcome, Shots, Withdrew
from adjudicator.limits import MAX_CYCLES
from adjudicator.moderation.results import overrule
from adjudicator.names import Kind, Power, Role, Space
from adjudicator.pieces import Piece, stacks, tally
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.turn import Turn
from adjudicator.units import UnitType


@dataclass(eq=False)
class Side:
    role: Role
    leader: Power  # whose plan it follows
    pieces: list[Piece]  # in the default order of loss, with casualties that have yet to fire back
    fallen: list[Piece] = field(default_factory=list)
    withdrawn: list[Piece] = field(default_factory=list)

    @property
    def brought(self) -> set[Piece]:
        return {*self.pieces, *self.fallen, *self.withdrawn}

    @property
    def force(self) -> Counter[UnitType]:
        return tally(self.pieces)

    @property
    def standing(self) -> list[Piece]:
        return [piece for piece in self.pieces if casualties.hits_left(piece) > 0]


def leader(turn: Turn, pieces: Iterable[Piece]) -> Power:
    """Of allies together, the one with most units or the dearest, and on a tie the first in turn order."""
    by_value, units = turn.rules.value(Point.LEAD_BY_VALUE), Counter[Power]()
    for piece in pieces:
        units[piece.power] += piece.type.cost if by_value else 1
    return min(units, key=lambda power: (-units[power], turn.edition.turn_order[power]))


class Battle:
    def __init__(
        self,
        turn: Turn,
        space: Space,
        attackers: Sequence[Piece],
        defenders: Sequence[Piece],
        lines_of_retreat: Sequence[Space] = (),
    ) -> None:
        self.turn, self.space, self.lines_of_retreat = turn, space, lines_of_retreat
        self.round = 0
        self.is_stalled = False  # by rules that leave nobody anything to hit
        self.bombarding: list[Piece] = []
        self._works = [piece for piece in turn.enemies(space) if piece.is_spoils]
        self.guns = [piece for piece in self._works if piece.type.flak]
        self.is_assault = any(piece.seaborne for piece in attackers)
        order = turn.edition.turn_order
        self.attacker = Side("attacker", turn.power, casualties.by_default(attackers, "attacker", order))
        holder = leader(turn, defenders or self.guns) if defenders or self.guns else turn.control[space]
        self.defender = Side("defender", holder or turn.power, casualties.by_default(defenders, "defender", order))
        self.sides = self.attacker, self.defender
        turn.leaders[space] = self.defender.leader

    def enemy_of(self, side: Side) -> Side:
        return self.defender if side is self.attacker else self.attacker

    @property
    def goes_on(self) -> bool:
        return not self.is_stalled and can_fight_on(self.attacker.force, self.defender.force)

    def ask(self, side: Side, step: str, dilemma: Dilemma) -> Choice:
        return self.turn.ask(Question(self.space, self.round, step, side.leader, side.role, dilemma))

    def roll(self, side: Side, label: str, batteries: Sequence[Battery], rule: str) -> list[int]:
        """The hits of each battery, which must be in rolling order."""
        if not batteries:
            return []
        if self.turn.pools_fire():
            return [self._roll_pooled(side, label, batteries, rule)] + [0] * (len(batteries) - 1)
        return [len(faces) for faces in self.throw(side, label, batteries, rule)]

    def throw(self, side: Side, label: str, batteries: Sequence[Battery], rule: str) -> list[list[int]]:
        """The faces with which each battery hit. Aces roll their misses again."""
        hits = self._throw(side, label, batteries, rule)
        thrown = zip(batteries, hits, strict=True)
        if aces := [(each, faces) for each, faces in thrown if each.is_ace and len(faces) < each.dice]:
            misses = [each._replace(dice=each.dice - len(faces)) for each, faces in aces]
            for (_, faces), more in zip(aces, self._throw(side, f"{label}/aces", misses, "aces"), strict=True):
                faces += more
        return hits

    def _throw(self, side: Side, label: str, batteries: Sequence[Battery], rule: str) -> list[list[int]]:
        faces = iter(self.turn.roll(label, sum(each.dice for each in batteries), ours=side is self.attacker))
        shots = tuple(
            Shots(unit.name, need, tuple(islice(faces, dice)), tuple(t for t in unit.tokens if t not in unit.disguises))
            for need, unit, dice in batteries
        )
        hits = [[face for face in shot.faces if face <= each.need] for each, shot in zip(batteries, shots, strict=True)]
        self.turn.emit(Fired(self.space, self.round, side.role, label, shots, sum(map(len, hits)), rule=rule))
        return hits

    def _roll_pooled(self, side: Side, label: str, batteries: Sequence[Battery], rule: str) -> int:
        """Low luck: every 6 of the values together is a hit, and one die is rolled for the remainder."""
        certain, remainder = divmod(sum(each.chances for each in batteries) // 6, 6)
        faces = self.turn.roll(label, 1, ours=side is self.attacker) if remainder else ()
        hits, shots = certain + sum(face <= remainder for face in faces), (Shots(Kind("remainder"), remainder, faces),)
        self.turn.emit(Fired(self.space, self.round, side.role, label, shots, hits, certain, rule=rule))
        return hits

    def fire(self, side: Side, label: str, batteries: Iterable[Battery], rule: str) -> Counter[Reach]:
        """Roll for those batteries that have a lawful target."""
        friends, enemy = side.force, self.enemy_of(side).force
        aimed = [(each, within) for each in batteries if (within := reach(each.unit, friends, enemy))]
        hits: Counter[Reach] = Counter()
        if aimed and self.turn.pools_fire():
            # Units that cannot hit the same targets cannot share a pool.
            for targets_of_pool in dict.fromkeys(within for _, within in aimed):
                pool = [each for each, within in aimed if within == targets_of_pool]
                hits[targets_of_pool] = self._roll_pooled(side, f"{self.space}/{label}", pool, rule)
            return hits
        for (_, within), scored in zip(
            aimed, self.roll(side, f"{self.space}/{label}", [each for each, _ in aimed], rule), strict=True
        ):
            hits[within] += scored
        return hits

    def take_hits(self, side: Side, hits: Hits, step: str, among: Sequence[Piece] | None = None) -> None:
        """Casualties stay in the battle until `remove_casualties`."""
        if not any(hits.values()):
            return
        self.wound(side, self._choose_casualties(side, side.standing if among is None else among, hits, step), step)

    def wound(self, side: Side, chosen: Sequence[Piece], step: str) -> None:
        """One hit for each time that a piece is listed."""
        for piece in chosen:
            piece.damage += 1
        hit = list(dict.fromkeys(chosen))
        lost = [piece for piece in hit if not casualties.hits_left(piece)]
        self._report_losses(side, lost, [piece for piece in hit if casualties.hits_left(piece)], step)

    def _choose_casualties(self, side: Side, pieces: Sequence[Piece], hits: Hits, step: str) -> list[Piece]:
        if (forced := losses.forced(pieces, hits)) is not None:
            return forced
        return casualties.labelled(self.ask(side, step, losses.dilemma(pieces, hits, side.fallen)), pieces) or []

    def destroy(self, side: Side, pieces: Sequence[Piece], rule: str) -> None:
        for piece in pieces:
            piece.damage = piece.type.hits
        self._report_losses(side, pieces, [], rule)

    def _report_losses(self, side: Side, lost: Sequence[Piece], damaged: Sequence[Piece], rule: str) -> None:
        side.fallen += lost
        if lost or damaged:
            wrecks = stacks(lost, with_damage=False)
            self.turn.emit(Casualties(self.space, self.round, side.role, wrecks, stacks(damaged), rule=rule))

    def remove_casualties(self, *sides: Side) -> None:
        for side in sides or self.sides:
            for piece in side.pieces:
                if casualties.hits_left(piece) <= 0:
                    self.turn.remove(piece)
            side.pieces = side.standing

    def withdraw(self, side: Side, pieces: Sequence[Piece], to: Space | None, rule: str) -> None:
        leaving = set(pieces)
        side.pieces = [piece for piece in side.pieces if piece not in leaving]
        side.withdrawn += pieces
        for piece in pieces if to else ():
            self.turn.put(piece, to or self.space)
            piece.bound_for = None  # a transport that retreats does not unload
        if pieces:
            units = stacks(pieces, with_damage=False)
            self.turn.emit(Withdrew(self.space, self.round, side.role, units, to, rule=rule))

    def take_steps(self, point: Point) -> None:
        for step in self.turn.rules.steps(point, self.turn.power):
            step(self)

    def announce(self, *, raid: bool = False, rule: str = "") -> None:
        attackers, defenders = stacks(self.attacker.pieces), stacks([*self.defender.pieces, *self.guns])
        ships, seaborne = stacks(self.bombarding), stacks(piece for piece in self.attacker.pieces if piece.seaborne)
        rule = rule or ("raid" if raid else "battle")
        if self.turn.eves is not None and not raid:
            self.turn.eves[self.space] = self.turn.position()
        forts = (
            ()
            if raid
            else stacks(work for work in self._works if work.type.domain == "structure" and work.type.defence)
        )
        self.turn.emit(BattleBegan(self.space, attackers, defenders, raid, ships, seaborne, forts, rule=rule))

    def finish(self, *, may_share: bool) -> None:
        """With the moderator's result, if there is one. `may_share` is whether both sides can stay in the space."""
        if result := self.turn.results.pop(self.space, None):
            overrule(self, result, may_share=may_share)
        self.conclude(outcome_of(self))

    def conclude(self, outcome: Outcome) -> None:
        attackers, defenders = (stacks(side.pieces + side.withdrawn) for side in self.sides)
        self.turn.emit(BattleEnded(self.space, outcome, attackers, defenders, rule="battle"))


def fight(battle: Battle) -> list[Piece]:
    """Fight to the end, and give the attackers that hold the field."""
    battle.announce()
    battle.take_steps(Point.BATTLE_OPENING)
    return fight_on(battle)


def fight_on(battle: Battle) -> list[Piece]:
    """The same, from between two rounds."""
    steps = battle.turn.rules.steps(Point.BATTLE_ROUND, battle.turn.power)
    while battle.goes_on and battle.round < MAX_CYCLES:
        battle.round += 1
        for step in steps:
            if battle.goes_on:
                step(battle)
        if battle.turn.rehearsal and not has_targets(battle.attacker.force, "attacker", battle.defender.force):
            break  # the defender never hits, so it would go on for ever
    battle.remove_casualties()
    battle.take_steps(Point.BATTLE_CLOSE)
    battle.finish(may_share=battle.turn.board.is_sea(battle.space))
    return [] if battle.defender.pieces else battle.attacker.pieces


def outcome_of(battle: Battle) -> Outcome:
    attacker, defender = battle.sides
    if attacker.pieces:
        still_there = defender.withdrawn and battle.turn.board.is_sea(battle.space)  # on land they gave up the ground
        return "stalemate" if defender.pieces or still_there else "won"
    if attacker.withdrawn:
        return "retreated"
    return "lost" if defender.pieces or defender.withdrawn else "annihilation"
