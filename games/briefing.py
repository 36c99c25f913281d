"""What a mail says of the game as it stands. Its examples stay inside sentences, so a quoted copy is never played."""

from collections.abc import Iterator

from adjudicator.errors import Diverged
from adjudicator.position import SETUP, Position
from adjudicator.report import offer, survey
from adjudicator.report.document import Volley
from adjudicator.report.holdings import disabled, meaning, special_orders
from adjudicator.report.narration import Narrator
from adjudicator.report.story import story
from adjudicator.report.text import as_text
from adjudicator.units import Stack
from adjudicator.wording import counted, series
from games import ledger, timing
from games.models import Game, Prompt

_HOW = {
    Prompt.Kind.TURN: (
        'Reply to the newest mail with your orders, one to a line, such as "buy 4 infantry", '
        '"move 2 infantry from A to B" and "place 4 infantry in C". End with the line "done" to play the whole turn, '
        'or "roll" to see the battles before you send the rest. With neither, the orders are only checked.'
    ),
    Prompt.Kind.REST: (
        "Reply to the newest mail with the rest of the turn, one order a line, such as "
        '"move 1 fighter from A to B" and "place 2 infantry in C". End with the line "done".'
    ),
    Prompt.Kind.QUESTION: 'Reply to this mail with your answer, or with "default" to leave it to the referee.',
}
_PLACE = 'Reply to the newest mail with a line such as "place 2 infantry in A" for each space, and end with "done". '
_HOW_IN_STAGE = {
    "bid": _PLACE + "Placing a unit buys it, and what you do not spend goes to your treasury.",
    "bonus": _PLACE + "Placing a unit buys it.",
    "advantages": 'Reply to the newest mail with a line "choose NAME" for each advantage, and end with "done".',
    SETUP: "There is nothing to send until the next mail.",
}


def what_is_next(game: Game, position: Position) -> str:
    return what_follows(game, game.open_prompt, position)


def what_follows(game: Game, prompt: Prompt | None, position: Position) -> str:
    """For a caller who already has the open prompt."""
    if prompt is None and game.declared:
        return f"The moderator has ended the game: {f'the {position.winner} won' if position.winner else 'a draw'}."
    if prompt is None:
        conceded = f"The game is over: the {game.conceded_to} won by resignation."
        return conceded if game.conceded_to else survey.whose_turn(position) if position.winner else "The game is over."
    power = position.power
    if prompt.kind == Prompt.Kind.QUESTION and (question := ledger.question_in(prompt.turn)):
        return f"Round {position.round}, {power}: the turn waits for {question.power} to answer a question."
    if prompt.kind == Prompt.Kind.DICE:
        return f"Round {position.round}, {power}: the turn waits for the moderator's dice."
    return outlook(position, rolled=_awaits(prompt) != Prompt.Kind.TURN)


def _awaits(prompt: Prompt) -> Prompt.Kind:
    """After only the dice of research, what is left is as good as a whole turn."""
    if prompt.kind == Prompt.Kind.REST and ledger.progress_of(prompt.turn).is_before_combat:
        return Prompt.Kind.TURN
    return Prompt.Kind(prompt.kind)


def outlook(position: Position, *, rolled: bool) -> str:
    """What the position itself waits for."""
    if position.winner:
        return survey.whose_turn(position)
    power = position.power
    if position.is_bid:
        return f"Before round {position.round}: {power} to place a bid of {counted(position.bids[power], 'IPC')}."
    if position.stage in _HOW_IN_STAGE:
        return survey.whose_turn(position)
    when = f"The {position.stage}" if position.stage else f"Round {position.round}"
    if not rolled:
        return f"{when}: {power} to play, with {counted(position.treasury[power], 'IPC')}."
    bought = [Stack(power, kind, count) for kind, count in position.held.get(power, {}).items()]
    to_place = f", and to place {Narrator(position.edition, power).units(bought)}" if bought else ""
    return f"{when}: {power} to finish the turn{to_place}."


def deadline(prompt: Prompt | None) -> str:
    if prompt is None or prompt.deadline is None:
        return ""
    return "The clock is paused." if prompt.game.paused_at else f"The deadline is {timing.when(prompt.deadline)}."


def how_to_reply(prompt: Prompt) -> str:
    return _how(_awaits(prompt), prompt.turn.stage)


def how_to_play(position: Position, *, rolled: bool) -> str:
    """The same for a report, which has a position and no prompt."""
    return _how(Prompt.Kind.REST if rolled else Prompt.Kind.TURN, position.stage)


def _how(kind: Prompt.Kind, stage: str | None) -> str:
    return _HOW_IN_STAGE.get(stage or "", _HOW[kind])


def about_stage(start: Position) -> str:
    """What the rules say of a turn before play, and what there is to choose in it."""
    book, stage = start.edition.rulebook, start.stage
    if not (book and stage):
        return ""
    told = [f"{rule.name}: {meaning(rule)}" for rule in book.bringing_about(stage)]
    if stage == "advantages":
        table = (rule for rule in book.active if rule.roll and rule.power == start.power)
        told.append(f"CHOOSE UP TO {start.options['advantages']} OF THESE")
        told += (f"{rule.name}: {meaning(rule)}" for rule in table)
    return "\n\n".join(told)


def for_the_turn(prompt: Prompt, position: Position) -> Iterator[str]:
    """The paragraphs that the awaited seat needs, so as to answer without opening a report."""
    if prompt.kind == Prompt.Kind.QUESTION:
        yield from _dice_so_far(prompt, position)
        return
    power, narrator = position.power, Narrator(position.edition, position.power)
    start, may_buy = ledger.read_stored(prompt.turn.start), _awaits(prompt) == Prompt.Kind.TURN
    if about := about_stage(start):
        yield about
    if start.stage == "bid" or start.stage not in _HOW_IN_STAGE:
        if may_buy:
            yield offer.prices(position)
            yield from filter(None, [offer.tokens_for_sale(position)] if start.edition.rulebook else ())
        if placing := offer.placing(start):
            yield placing
    if start.edition.rulebook:
        yield from disabled(position, power) if may_buy else ()
        yield from _special_orders(prompt)
        position = ledger.current_position(prompt.game, prompt.seat.powers)
    rows = {
        space: narrator.units(position.units[space], power)
        for space in position.edition.board.places
        if any(_is_of(stack, power) for stack in position.units.get(space, ()))
    }
    width = max(map(len, rows), default=0)
    yield "\n".join(["YOUR UNITS", *(f"  {space:{width}}  {units}" for space, units in rows.items())])


def _special_orders(prompt: Prompt) -> Iterator[str]:
    try:
        orders = special_orders(ledger.progress_seen(prompt.turn, prompt.seat.powers))
    except Diverged:
        return  # the next submission will be parked, and the moderator told
    by_rule: dict[str, list[str]] = {}
    for order in (order for order in orders if order.is_enforced):
        by_rule.setdefault(order.rule, []).append(f'"{order.shape}"')
    if referrals := [f'"{order.shape.partition(" [")[0]}"' for order in orders if not order.is_enforced]:
        by_rule["For the moderator to rule on"] = referrals
    if by_rule:
        lines = (f"  {rule}: {series(shapes, 'or')}" for rule, shapes in by_rule.items())
        yield "\n".join(["SPECIAL ORDERS OPEN TO YOU", *lines])


def _is_of(stack: Stack, power: str) -> bool:
    return stack.power == power or any(cargo.power == power for cargo in stack.cargo)


def _dice_so_far(prompt: Prompt, position: Position) -> Iterator[str]:
    question = ledger.question_in(prompt.turn)
    told = story(ledger.public_events(prompt.turn.plays.all()), Narrator(position.edition, position.power))
    volleys = [it for it in told if isinstance(it, Volley) and question and it.label.startswith(f"{question.space}/")]
    if volleys:
        yield f"THE DICE SO FAR\n{as_text(volleys)}  A star marks a hit."
