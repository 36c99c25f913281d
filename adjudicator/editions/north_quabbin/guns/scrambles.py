"""Defending aircraft that leave their airfield for a battle nearby, and come back."""

from collections import Counter
from collections.abc import Iterator, Sequence

from adjudicator.battle.battle import Battle
from adjudicator.battle.retreat import lines_of_retreat
from adjudicator.battle.stranded import land_stranded_fighters
from adjudicator.marks import Mark
from adjudicator.movement.attacks import assault_from
from adjudicator.names import Space, alphabetical
from adjudicator.orders.plans import Plan
from adjudicator.phases.combat import Front
from adjudicator.pieces import Piece, listing
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.scramble import Scramble
from adjudicator.rulebook.reacting import named, strictly, terms_of
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Figure, Trait
from adjudicator.turn import Turn

SCRAMBLE = "scramble"
_FLOWN = "scrambled"  # the mark that counts those which go up once in a round


class _Aloft(list[Piece]):
    pass


def _runways(turn: Turn) -> Counter[Space]:
    room: Counter[Space] = Counter()
    for space, pieces in turn.pieces.items():
        for piece in pieces:
            if Figure.SCRAMBLES in piece.type.figures and piece.power in turn.foes:
                room[space] += max(piece.type.figures[Figure.SCRAMBLES], 0)
    return +room


def _ready(turn: Turn, field: Space, battle: Space) -> Iterator[tuple[Piece, Scramble, Scene]]:
    """The best defenders first, each by the rule that asks least of it."""
    planes = [piece for piece in turn.defenders(field) if piece.flies and not piece.mission and piece.home == field]
    planes = [plane for plane in planes if not plane.has(Trait.IMMOBILE)]
    tired = Counter[tuple[object, str]]()
    for mark in turn.marks.find(_FLOWN, space=field):
        tired[mark.power, mark.text] += mark.number
    for plane in sorted(planes, key=lambda plane: -plane.type.defence):
        if tired[plane.power, plane.type.name]:
            tired[plane.power, plane.type.name] -= 1
            continue
        offshore = battle in turn.board.zones_beside(field)
        ways = in_force(turn, Scramble, plane.power, space=field, unit=plane.type, piece=plane)
        lawful = [(rule, scene) for rule, scene in ways if (rule.to.includes(scene, battle) if rule.to else offshore)]
        if lawful:
            yield plane, *min(lawful, key=lambda each: not each[0].once_a_round)


def scramble(turn: Turn, front: Front) -> None:
    """A scramble makes a sea battle of a landing that would have had none. Each power sends its own aircraft."""
    if not (front.forces and (room := _runways(turn))):
        return
    landings = {unit.space for units in front.forces.values() for unit in units if unit.ship}
    for space in sorted({*front.forces, *filter(lambda zone: assault_from(turn, zone), landings)}, key=alphabetical):
        ready = [
            each for field in sorted(room, key=alphabetical) if field != space for each in _ready(turn, field, space)
        ]
        for power in sorted({plane.power for plane, _, _ in ready}, key=turn.edition.turn_order.__getitem__):
            if chosen := _chosen(turn, space, [plane for plane, _, _ in ready if plane.power == power], room):
                _take_off(turn, space, [each for each in ready if each[0] in chosen])
                room.subtract(plane.home for plane in chosen)
                if space not in front.forces:
                    open_sea_battle(turn, front, space)


def _within(room: Counter[Space], planes: Sequence[Piece]) -> list[Piece]:
    used: Counter[Space] = Counter()
    kept = []
    for plane in dict.fromkeys(planes):
        used[plane.space] += 1
        if used[plane.space] <= room[plane.space]:
            kept.append(plane)
    return kept


def _chosen(turn: Turn, space: Space, planes: Sequence[Piece], room: Counter[Space]) -> list[Piece]:
    if not (most := _within(room, planes)):
        return []
    spare = [plane for plane in planes if plane not in most]
    numbered = {str(number): plane for number, plane in enumerate(planes)}

    def follow(plan: Plan) -> Choice:
        terms = terms_of(plan, SCRAMBLE)
        sent = _within(room, named(terms.units, [*most, *spare])) if terms else []
        return tuple(number for number, plane in numbered.items() if plane in sent)

    def allows(choice: Choice) -> bool:
        return set(choice) <= numbered.keys() and len(_within(room, [numbered[each] for each in choice])) == len(choice)

    dilemma = Dilemma(
        clauses=(SCRAMBLE,),
        follow=follow,
        allows=allows,
        wording=lambda: f'Your aircraft may join this battle. Answer "never scramble", or "scramble {listing(most)}".',
        can_fight_on=True,
    )
    question = Question(space, 0, SCRAMBLE, planes[0].power, "defender", strictly(dilemma))
    return [numbered[each] for each in turn.ask(question)]


def _take_off(turn: Turn, space: Space, flights: Sequence[tuple[Piece, Scramble, Scene]]) -> None:
    for field, scene in {plane.home: scene for plane, _, scene in flights}.items():
        planes = listing(plane for plane, _, _ in flights if plane.home == field)
        scene.note(f"{planes} scrambled from {field} to {space}")
    for plane, rule, _ in flights:
        if rule.once_a_round:
            turn.marks.add(Mark(_FLOWN, plane.power, plane.home, plane.type.name, lasts="round"))
    send_up(turn, [plane for plane, _, _ in flights], space)


def send_up(turn: Turn, planes: Sequence[Piece], space: Space) -> None:
    """They fly back when the battle there is over."""
    for plane in planes:
        turn.put(plane, space)
        turn.notes(_Aloft).append(plane)


def open_sea_battle(turn: Turn, front: Front, zone: Space) -> None:
    turn.sea_battles.add(zone)
    ships = [piece for piece in turn.mine(zone) if piece.type.move and not (piece.mission or piece.is_spoils)]
    front.forces[zone], front.retreats[zone] = ships, lines_of_retreat(turn, ships)
    for firing in turn.bombarding.values():
        firing[:] = [ship for ship in firing if ship.space != zone]


def _fly_back(turn: Turn, planes: Sequence[Piece]) -> None:
    """They miss any battle at their airfield."""
    for plane in planes:
        turn.notes(_Aloft).remove(plane)
        if plane in turn.pieces[plane.space]:
            turn.put(plane, plane.home)
            plane.mission = "intercept"
            turn.leaders.setdefault(plane.home, plane.power)


def return_from_battle(battle: Battle) -> None:
    _fly_back(battle.turn, [plane for plane in battle.turn.notes(_Aloft) if plane.space == battle.space])


def return_unopposed(turn: Turn) -> None:
    """Those whose battle never came about."""
    if planes := list(turn.notes(_Aloft)):
        _fly_back(turn, planes)
        land_stranded_fighters(turn)
