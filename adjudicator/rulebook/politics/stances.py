"""Making war and peace between two powers, and taking a side."""

from collections.abc import Iterable

from adjudicator.names import NEUTRAL, Power
from adjudicator.position import Relation, Stance
from adjudicator.rulebook.force import happen
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.politics.handover import expel, restore
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import series


def opponents(turn: Turn, power: Power) -> list[Power]:
    """The powers of the other side, whether or not it is at war with them."""
    rules = turn.rules
    return [each for each in turn.edition.powers if rules.in_the_war(each) and rules.side(each) != rules.side(power)]


def set_stance(scene: Scene, power: Power, others: Iterable[Power], stance: Stance) -> None:
    """Toward those of `others` that are on the other side."""
    turn, rivals = scene.turn, opponents(scene.turn, power)
    changed = [each for each in others if each in rivals and turn.rules.at_war(power, each) != (stance == "war")]
    if not (changed and turn.rules.in_the_war(power)):
        return
    turn.relations = [each for each in turn.relations if not (power in each.powers and {*changed} & {*each.powers})]
    if stance != "war":  # which is how the two sides stand unless a relation says otherwise
        turn.relations += (Relation((power, other), stance) for other in changed)
    _take_effect(turn)
    scene.note(f"{power} is at {stance} with {series(changed)}")
    for other in changed if stance == "war" else ():
        happen(turn, Moment.WAR, power, other=other)
        happen(turn, Moment.WAR, other, other=power)


def join(scene: Scene, power: Power, leader: Power, provoker: Power | None = None) -> None:
    """It takes the leader's side and shares the leader's wars, and is at war with whoever drove it there."""
    turn, side = scene.turn, scene.turn.rules.side(leader)
    was_neutral = turn.rules.side(power) == NEUTRAL
    spared = [each for each in opponents(turn, leader) if not turn.rules.at_war(leader, each)]
    turn.sides[power] = side
    turn.relations = [each for each in turn.relations if power not in each.powers]
    turn.relations += (Relation((power, each), "peace") for each in spared if each not in (power, provoker))
    _take_effect(turn)
    scene.note(f"{power} joined the {side}")
    if not was_neutral:
        for owner in turn.edition.powers:
            if turn.rules.allied(power, owner) and turn.holds_capital(owner):
                restore(turn, owner, holders={power} if owner != power else None)
        expel(scene, turn.board.places)


def _take_effect(turn: Turn) -> None:
    """Ships that find themselves among new enemies may leave, as if they had begun the turn so."""
    turn.renew_rules()
    turn.hostile_at_start |= {zone for zone in list(turn.pieces) if turn.board.is_sea(zone) and turn.is_hostile(zone)}
