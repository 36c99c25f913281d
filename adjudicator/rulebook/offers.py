"""Special orders: who may give one, and carrying it out."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.errors import Refusal
from adjudicator.names import Power, Space
from adjudicator.orders.terms import Terms
from adjudicator.orders.types import Special
from adjudicator.phases.conditions import applies
from adjudicator.phases.purchase import funds
from adjudicator.rulebook.force import book_of, holders, in_force, is_spent, spend
from adjudicator.rulebook.mechanisms.forbid import Forbid
from adjudicator.rulebook.mechanisms.intern import Sorties
from adjudicator.rulebook.rule import Offer, Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import counted, sentence, series

_SPANS = {"turn": "a turn", "round": "a round", "game": "in a game"}


def _scene(turn: Turn, rule: Rule, offer: Offer, terms: Terms) -> Scene:
    space = terms.space or terms.destination
    return Scene(turn, rule, _holder(turn, rule, offer) or turn.power, turn.power, space, terms.power, terms=terms)


def _holder(turn: Turn, rule: Rule, offer: Offer) -> Power | None:
    """By whose rule the power to play may give this order."""
    scenes = (Scene(turn, rule, holder, turn.power) for holder in holders(turn, rule, turn.power))
    return next((scene.holder for scene in scenes if offer.whose.includes(scene, turn.power)), None)


def _why_closed(scene: Scene, offer: Offer) -> str | None:
    rule = scene.rule
    for ban, banning in in_force(scene.turn, Forbid, space=scene.space):
        if offer.shape.opening.startswith(ban.orders):
            return f"{banning.rule.name} forbids this now. {banning.rule.text}".rstrip()
    if not (rule.holds(scene) and offer.holds(scene)):
        return offer.because or f"{rule.name} does not allow this now. {rule.text}"
    if offer.limit is not None and is_spent(scene, offer.stored_as, offer.limit):
        times = "once" if offer.limit == 1 else f"{offer.limit} times"
        return f"{rule.name} can be used only {times} {_SPANS[offer.per]}."
    return None


def _why_not(scene: Scene, offer: Offer) -> str | None:
    if reason := _why_closed(scene, offer):
        return reason
    if offer.where and not offer.where.includes(scene, scene.space):
        places = offer.where.listed(scene)
        some = f" It applies in {series(places[:8])}{' and elsewhere' * (len(places) > 8)}" if places else ""
        return sentence(sentence(f"{scene.rule.name} does not apply in {scene.space}") + some)
    if offer.cost > scene.turn.treasury[scene.power]:
        return f"That costs {counted(offer.cost, 'IPC')} and {funds(scene.turn)}."
    return None


def held_offers(turn: Turn) -> Iterator[tuple[Rule, Offer]]:
    """The special orders of the power to play, for the phases that are still to come."""
    ahead = {phase.name for phase in turn.phases[turn.phases_played :]}
    for rule in book_of(turn).active:
        yield from ((rule, offer) for offer in rule.orders if ahead & {*offer.phases} and _holder(turn, rule, offer))


def open_offers(turn: Turn) -> Iterator[tuple[Rule, Offer]]:
    """Those whose conditions hold before anything is named."""
    for rule, offer in held_offers(turn):
        if not _why_closed(_scene(turn, rule, offer, Terms()), offer):
            yield rule, offer


def is_of_use(turn: Turn, rule: Rule, offer: Offer, space: Space | None = None) -> bool:
    """Whether the power has the money and the units for it, and may name some power, and this place or else any."""
    scene = _scene(turn, rule, offer, Terms(space=space))
    if offer.cost > turn.treasury[turn.power] or not offer.listed_if.all_hold(scene):
        return False
    return any(not _why_closed(each, offer) and offer.effects.could_act(each) for each in _aims(scene, offer))


def _aims(scene: Scene, offer: Offer) -> Iterator[Scene]:
    powers = (None, *scene.turn.edition.powers) if "power" in offer.shape.blanks else (None,)
    places = offer.where.listed(scene) if offer.where else (scene.space,)
    for space in (space for space in places if scene.space in (None, space)):
        yield from (replace(scene, space=space, other=each, terms=Terms(space=space, power=each)) for each in powers)


def timing_of(turn: Turn, order: Special) -> str:
    return next((offer.timing for _, offer in book_of(turn).offers.get(order.name, ())), "first")


def _missing(turn: Turn, order: Special) -> list[str]:
    book = book_of(turn)
    rules = (rule for rule in book.rules.values() if any(offer.stored_as == order.name for offer in rule.orders))
    return sorted({place for rule in rules for place in book.missing.get(rule.id, ())})


def obey(turn: Turn, order: Special) -> None:
    """By the first rule that allows it. Raises Refusal."""
    if not applies(turn, order):
        return
    offers = [each for each in book_of(turn).offers.get(order.name, ()) if turn.phase.name in each[1].phases]
    if not offers:
        raise Refusal(f"This board lacks the places that this order needs: {series(_missing(turn, order))}.")
    if not (held := [(rule, offer) for rule, offer in offers if _holder(turn, rule, offer)]):
        needed = min((rule for rule, _ in offers), key=lambda rule: rule.power != turn.power)
        turn.object(Refusal(f"That order needs {needed.name}, which {turn.power} does not hold."))
    scenes = [(_scene(turn, rule, offer, order.terms), offer) for rule, offer in held or offers]
    own = min(scenes, key=lambda each: each[0].holder != turn.power)  # which best explains a refusal
    scene, offer = next((each for each in scenes if not _why_not(*each)), own)
    if reason := _why_not(scene, offer):
        turn.object(Refusal(reason))
    if offer.cost:
        turn.pay(turn.power, offer.cost, scene.rule.id)
    offer.effects.act(scene)
    if turn.phase.attacks and order.terms.origin and order.terms.destination:
        turn.notes(Sorties).append((order.terms.origin, order.terms.destination, order.line))
    spend(scene, offer.stored_as, offer.limit, offer.per)
