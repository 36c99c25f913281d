"""Which defenders are under cover."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from adjudicator.battle.battle import Battle, leader
from adjudicator.names import Space
from adjudicator.orders.plans import Plan
from adjudicator.phases.combat import Front
from adjudicator.pieces import Piece, listing
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.rulebook.force import M, in_force
from adjudicator.rulebook.mechanisms.proof import Proof
from adjudicator.rulebook.mechanisms.shelter import Shelter, Threat
from adjudicator.rulebook.reacting import named, strictly
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType

SHELTER = "shelter"


class _Berth(NamedTuple):
    """Room for one unit."""

    work: Piece
    shelter: Shelter
    scene: Scene
    fit: list[Piece]  # in the order in which they take it by default


def _covered_by(turn: Turn, pieces: Sequence[Piece], mechanism: type[M]) -> dict[M, tuple[Scene, list[Piece]]]:
    """Each effect of this kind, with the pieces that it could cover."""
    found: dict[M, tuple[Scene, list[Piece]]] = {}
    alike: dict[object, list[Piece]] = {}
    for piece in pieces:
        alike.setdefault((piece.power, piece.type), []).append(piece)
    for group in alike.values():
        model = group[0]
        for effect, scene in dict(in_force(turn, mechanism, model.power, space=model.space, unit=model.type)).items():
            found.setdefault(effect, (scene, []))[1].extend(group)
    return found


def _berths(turn: Turn, space: Space, pieces: Sequence[Piece], threat: Threat) -> Iterator[_Berth]:
    """The most particular first."""
    near = turn.board[space].neighbours if turn.board.is_sea(space) else (space,)
    works = [piece for there in near for piece in turn.enemies(there) if piece.is_spoils and not piece.is_disabled]
    shelters = _covered_by(turn, pieces, Shelter) if works else {}
    for shelter, (scene, fit) in sorted(shelters.items(), key=lambda each: (len(each[1][1]), not each[0].prefers)):
        liked = [piece for piece in fit if shelter.prefers and shelter.prefers.includes(scene, piece.type)]
        ranked = sorted(fit, key=lambda piece: (piece in liked, piece.type.cost))[::-1]
        for work in works:
            if threat in shelter.against and shelter.by.includes(scene, work.type):
                yield from [_Berth(work, shelter, scene, ranked)] * shelter.room


def _fill(berths: Sequence[_Berth], among: Sequence[Piece] | None = None) -> dict[Piece, _Berth]:
    taken: dict[Piece, _Berth] = {}
    for berth in berths:
        free = (piece for piece in berth.fit if piece not in taken and (among is None or piece in among))
        if piece := next(free, None):
            taken[piece] = berth
    return taken


def _choose(turn: Turn, space: Space, pieces: Sequence[Piece], threat: Threat) -> dict[Piece, _Berth]:
    berths = list(_berths(turn, space, pieces, threat))
    if not (usual := _fill(berths)):
        return {}
    numbered = {str(number): piece for number, piece in enumerate(pieces)}

    def follow(plan: Plan) -> Choice:
        taken = usual
        if clause := plan.reaction(SHELTER):
            taken = _fill(berths, named(clause.terms.units, pieces) if clause.terms else ())
        return tuple(number for number, piece in numbered.items() if piece in taken)

    dilemma = Dilemma(
        clauses=(SHELTER,),
        follow=follow,
        allows=lambda choice: set(choice) <= numbered.keys(),
        wording=lambda: f'Who takes cover from the {threat}? Answer "never shelter", or "shelter {listing(usual)}".',
    )
    choice = turn.ask(Question(space, 0, f"shelter from {threat}", leader(turn, pieces), "defender", strictly(dilemma)))
    taken = _fill(berths, [numbered[number] for number in choice])
    for shelter, scene in {berth.shelter: berth.scene for berth in taken.values()}.items():
        scene.note(f"{listing(piece for piece in taken if taken[piece].shelter is shelter)} took cover in {space}")
    return taken


@lru_cache(maxsize=256)
def _marked(unit: UnitType, trait: Trait) -> UnitType:
    return replace(unit, traits=unit.traits | {trait})


class _Covered(dict[tuple[Battle, Threat], set[Piece]]):
    pass


def exposed_to(battle: Battle, threat: Threat) -> list[Piece]:
    """Cover from each threat is taken once in a battle, before its first shell."""
    turn, chosen = battle.turn, battle.turn.notes(_Covered)
    troops = [piece for piece in battle.defender.standing if piece.type.domain == "land"]
    if (battle, threat) not in chosen:
        covered = chosen[battle, threat] = set()
        for proof, (scene, safe) in _covered_by(turn, troops, Proof).items():
            if "bombardment" in proof.against:
                covered.update(safe)
                scene.note(f"bombardment cannot harm {listing(safe)} in {battle.space}")
        in_the_open = [piece for piece in troops if piece not in covered]
        for piece, berth in _choose(turn, battle.space, in_the_open, threat).items():
            covered.add(piece)
            if berth.shelter.prefers and not berth.shelter.prefers.includes(berth.scene, piece.type):
                berth.work.type = _marked(berth.work.type, Trait.CROWDED)
    return [piece for piece in troops if piece not in chosen[battle, threat]]


def take_cover_from_bombers(battle: Battle) -> None:
    """Afresh in each cycle, so that a shelter is never left empty."""
    if any(piece.flies for piece in battle.attacker.pieces):
        for piece in _fill(list(_berths(battle.turn, battle.space, battle.defender.pieces, "bombers"))):
            piece.type = _marked(piece.type, Trait.UNDER_COVER)


def could_hide(turn: Turn, space: Space) -> list[Piece]:
    """The enemy units that have a pen or a hangar to themselves."""
    return list(_fill(list(_berths(turn, space, turn.defenders(space), "attack"))))


def hide(turn: Turn, front: Front) -> None:
    """Those in pens and hangars take no part in the battles."""
    for space in front.forces:
        for piece in _choose(turn, space, [piece for piece in turn.defenders(space) if not piece.mission], "attack"):
            piece.mission = "special"
            turn.leaders.setdefault(space, piece.power)  # for aircraft that are left stranded
