"""The odds of a battle or raid that a player describes in words, and of a battle that a turn began."""

from dataclasses import replace

from adjudicator.battle.chances import Odds, RaidOdds
from adjudicator.battle.odds import odds_of_battle, trials
from adjudicator.battle.odds.arena import Arena, Engagement
from adjudicator.battle.odds.armies import Tactics, in_order, read_clauses, read_pieces, rules_with
from adjudicator.battle.odds.raids import odds_of_raid
from adjudicator.battle.odds.staging import Army, staged
from adjudicator.battle.raid import factory_flak, interception
from adjudicator.edition import Edition
from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.events import BattleBegan
from adjudicator.orders.plans import Plan, Trigger
from adjudicator.pieces import Piece, stacks, tally
from adjudicator.position import Position
from adjudicator.rules import Rules
from adjudicator.table import Table
from adjudicator.units import Ability

__all__ = ["Tactics", "calculate", "calculate_raid", "odds_before"]

_LOSSES = ("lose", "keep")
_USUAL, _NO_PLAN = Tactics(), Plan()


def calculate(
    edition: Edition,
    attackers: str,
    defenders: str,
    bombarding: str = "",
    *,
    landing: bool = False,
    attack: Tactics = _USUAL,
    defence: Tactics = _USUAL,
    place: str = "",
    game: Position | None = None,
) -> tuple[Odds, bool]:
    """The odds, and whether the battle is on land. A bombardment implies a `landing`. Raises Refusal.

    Under a rulebook they may be an estimate, and they heed the `place` and what the powers hold in a `game`.
    """
    arena = None
    if edition.rulebook:
        armies = Army(attackers, attack.technologies), Army(defenders, defence.technologies)
        arena = Arena(staged(edition, *armies, bombarding, place=place, game=game))
        rules, ours, theirs, ships = arena.rules, arena.attackers, arena.garrison, arena.ships
        on_land = _is_on_land(edition, ours, theirs) and not arena.board.is_sea(arena.engagement.space)
    else:
        _refuse_a_place(edition, place)
        rules = rules_with(edition, attack.technologies)
        ours, theirs = read_pieces(rules, attackers), read_pieces(rules_with(edition, defence.technologies), defenders)
        on_land = _is_on_land(edition, ours, theirs)
        ships = read_pieces(rules, bombarding) if bombarding else []
    if ships or landing:
        ships = _land(rules, ours, ships)
    choices = (*_LOSSES, *(edition.procedure.clauses & {"target"}))
    plan = read_clauses(edition, attack.plan, (*choices, "retreat"))
    their_plan = read_clauses(edition, defence.plan, choices)
    if retreat := _reasons(plan):
        if on_land and edition.procedure.land_odds:
            raise Refusal("A land battle lasts one round, and nobody retreats from it.")
        if ships or landing:
            raise Refusal("Seaborne units cannot retreat, so the odds of a landing take no retreat.")
        if arena and any(trigger.test == "odds" for trigger in retreat):
            raise Refusal('With a retreat these odds are an estimate, which cannot follow "if odds below".')
        if their_plan.clauses() and any(trigger.test == "odds" for trigger in retreat):
            raise Refusal('A retreat "if odds below" can be worked out only with default losses for the defender.')
    if arena:
        landed = stacks(piece for piece in ours if piece.seaborne)
        battle = replace(arena.engagement, bombarding=stacks(ships), seaborne=landed, plan=plan, their_plan=their_plan)
        return _under_a_rulebook(battle, trials.THOROUGH), on_land
    return _odds(edition, ours, theirs, ships, on_land, plan, their_plan), on_land


def _under_a_rulebook(battle: Engagement, effort: trials.Effort) -> Odds:
    arena, exactly = Arena(battle), battle.position.edition.procedure.ordinary_odds
    return (exactly(arena) if exactly else None) or trials.estimate(arena, effort)


def _refuse_a_place(edition: Edition, place: str) -> None:
    if place:
        raise Refusal(f"The odds of {edition.title} are the same in every space, so leave the place out.")


def _is_on_land(edition: Edition, ours: list[Piece], theirs: list[Piece]) -> bool:
    domains = {piece.type.domain for piece in ours + theirs}
    if {"land", "sea"} <= domains:
        raise Refusal("Land and sea units never fight in one battle. Ships that support a landing bombard.")
    if {"air", "sea"} <= domains and not any(unit.decks for unit in edition.units.values()):
        raise Refusal(f"Aircraft do not fight at sea in {edition.title}.")
    for unit in dict.fromkeys(piece.type for piece in ours):
        if unit.can(Ability.NEVER_ATTACKS) or unit.domain == "structure":
            raise Refusal(f"The {unit.name} cannot attack.")
    return "sea" not in domains


def _land(rules: Rules, ours: list[Piece], ships: list[Piece]) -> list[Piece]:
    """Bring every land unit by sea, and give the ships that may support them."""
    for ship in ships:
        if not ship.can(Ability.BOMBARDS):
            raise Refusal(f"{ship.type.many.capitalize()} cannot bombard.")
    troops = [piece for piece in ours if piece.type.domain == "land"]
    if not troops:
        raise Refusal("Ships bombard only in support of land units." if ships else "A landing needs land units.")
    for piece in troops:
        piece.seaborne = True
    most = len(troops) * rules.value(Point.BOMBARDS_FOR_EACH_LANDING, 1)
    return sorted(ships, key=lambda ship: -ship.type.attack)[:most]


def _reasons(plan: Plan) -> tuple[Trigger, ...]:
    return plan.retreat.when if plan.retreat else ()


def _odds(
    edition: Edition,
    ours: list[Piece],
    theirs: list[Piece],
    ships: list[Piece],
    on_land: bool,
    plan: Plan = _NO_PLAN,
    their_plan: Plan = _NO_PLAN,
) -> Odds:
    attackers, defenders = in_order(edition, ours, "attacker", plan), in_order(edition, theirs, "defender", their_plan)
    if on_land and edition.procedure.land_odds:
        return edition.procedure.land_odds(attackers, defenders, tally(ships))
    return odds_of_battle(attackers, defenders, tally(ships), _reasons(plan))


def calculate_raid(
    edition: Edition,
    raiders: str,
    defenders: str,
    *,
    most_damage: int | None = None,
    attack: Tactics = _USUAL,
    place: str = "",
) -> RaidOdds:
    """Fighters among the raiders escort, and among the defenders intercept. Raises Refusal."""
    if Point.RAID not in edition.procedure.steps:
        raise Refusal(f"{edition.title} has no raids.")
    arena = None
    if edition.rulebook:
        arena = Arena(staged(edition, Army(raiders, attack.technologies), Army(defenders), place=place, raid=True))
        ours, theirs = arena.attackers, arena.garrison
        if not any(piece.can(Ability.PRODUCES) for piece in theirs):
            raise Refusal('A raid needs a "factory" among the defenders.')
    else:
        _refuse_a_place(edition, place)
        ours = read_pieces(rules_with(edition, attack.technologies), raiders)
        theirs = read_pieces(rules_with(edition), defenders)
    dogfights = interception in edition.procedure.optional_steps
    for piece in ours:
        if not piece.can(Ability.RAIDS) and not (dogfights and piece.can(Ability.ESCORTS)):
            raise Refusal(f"{piece.type.many.capitalize()} take no part in a raid.")
    if not any(piece.can(Ability.RAIDS) for piece in ours):
        raise Refusal("A raid needs a bomber.")
    if most_damage is not None and most_damage < 0:
        raise Refusal("The most damage cannot be less than 0.")
    plan = read_clauses(edition, attack.plan, ("lose",))
    if arena:
        raid = replace(arena.engagement, plan=plan, their_plan=Plan(intercept=len(theirs)))
        return trials.estimate_raid(raid, trials.THOROUGH, most_damage)
    interceptors = [piece for piece in theirs if dogfights and piece.can(Ability.ESCORTS)]
    return odds_of_raid(
        in_order(edition, ours, "attacker", plan),
        in_order(edition, interceptors, "defender", _NO_PLAN),
        under_guns=factory_flak in edition.procedure.steps[Point.RAID] or any(piece.type.flak for piece in theirs),
        most_damage=most_damage,
    )


def odds_before(start: Position, began: BattleBegan) -> Odds | None:
    """Of a battle that a turn from `start` began, with default losses. None for a raid, or if it is too large."""
    if began.raid:
        return None
    if start.edition.rulebook:
        return _estimate_before(start, began)
    table, edition = Table(start), start.edition
    ours, theirs, ships = (
        [table.new_piece(stack, began.space) for stack in stacks for _ in range(stack.count)]
        for stacks in (began.attackers, began.defenders, began.bombarding)
    )
    # An ally's fighters on the attacker's carriers are cargo.
    ours = [piece for piece in ours if piece.power == start.power]
    for stack in began.seaborne:
        for piece in [piece for piece in ours if piece.type.name == stack.unit][: stack.count]:
            piece.seaborne = True
    return _odds(edition, ours, theirs, ships, not table.board.is_sea(began.space))


def _estimate_before(start: Position, began: BattleBegan) -> Odds | None:
    # At sea, an ally's aircraft among the attackers are cargo. On land, an ally's units are lent.
    at_sea, units = start.edition.board.is_sea(began.space), start.edition.units
    ours = (it for it in began.attackers if it.power == start.power or not (at_sea and units[it.unit].domain == "air"))
    battle = Engagement(start, began.space, tuple(ours), began.defenders, began.bombarding, began.seaborne)
    return _under_a_rulebook(battle, trials.QUICK) if battle.size <= trials.MOST_UNITS else None
