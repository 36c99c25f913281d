"""What goes into the opening, turn and round reports. They are public: every seat gets the same."""

from collections.abc import Iterator
from itertools import groupby

from django.utils.text import capfirst, slugify

from adjudicator.events import BattleBegan
from adjudicator.names import Power
from adjudicator.position import SETUP, Position
from adjudicator.report import review, survey
from adjudicator.report.battles import eves_of_battle
from adjudicator.report.document import Block, Bullets, Code, Heading, Map, Paragraph, Table
from adjudicator.report.holdings import has_left, holdings
from adjudicator.report.narration import Narrator
from adjudicator.report.story import losses, story, summary
from adjudicator.wording import sentence, series
from games import briefing, ledger
from games.models import Game, Play, Report, Ruling, Turn


def reports_for(play: Play, position: Position) -> list[Report]:
    """The rows for the reports that a play calls for. Their PDFs are made when they are first sent."""
    turn = play.turn
    stem = f"{turn.game.name}-{turn.round:02}-{slugify(turn.power)}{'' if play.ends_turn else '-combat'}"
    names = {Report.Kind.TURN: f"{stem}-{turn.stage}" if turn.stage else stem}
    if position.winner or position.round != turn.round:
        names[Report.Kind.ROUND] = f"{turn.game.name}-round-{turn.round:02}"
    end = "-corrected.pdf" if play.corrected_by_id else ".pdf"
    return [turn.game.reports.create(kind=kind, play=play, filename=name + end) for kind, name in names.items()]


def contents(report: Report) -> tuple[str, list[Block]]:
    """The title and the body."""
    if report.ruling:
        return f"Ruling {report.ruling.number}", list(_ruling(report.ruling))
    if report.play is None:
        return "The opening position", list(_opening(report.game))
    turn = report.play.turn
    mark = f", corrected by {report.play.corrected_by}" if report.play.corrected_by else ""
    if report.kind == Report.Kind.ROUND:
        return f"The end of round {turn.round}{mark}", list(_round(report.play))
    title = capfirst(str(turn)) if turn.stage else f"Round {turn.round}: {turn.power}"
    return title + ("" if report.play.ends_turn else ", so far") + mark, list(_turn(report.play))


def _ruling(ruling: Ruling) -> Iterator[Block]:
    after = ledger.public_position(ruling.after)
    yield Map(after, [], f"The board after {ruling}, by {ruling.author}.", [*ruling.commands, *ruling.told])
    yield from (Heading("The reason"), Paragraph(ruling.reason), Heading("Before and after"))
    yield Table(("", "Before", "After"), [tuple(change) for change in ruling.changes])
    yield from survey.economy(after)
    yield from survey.board(after)


def _opening(game: Game) -> Iterator[Block]:
    start = ledger.public_position(game.start)
    playing = (power for power in start.edition.powers if not has_left(start, power))
    order = f"The powers play in this order: {series(playing)}."
    standings = start.edition.procedure.standings(start)
    yield Map(start, [], briefing.outlook(start, rolled=False), [sentence(survey.settings(start)), order, *standings])
    yield from _next(start, rolled=False)
    yield Heading("The dice")
    yield from _commitment(Turn.ever.filter(game=game).earliest("id"))
    yield from survey.economy(start)
    yield from holdings(start)
    yield from survey.unit_table(start)
    yield from survey.board(start)


def _turn(play: Play) -> Iterator[Block]:
    plays = plays_up_to(play)
    start, position = ledger.public_position(play.turn.start), ledger.public_position(play.position)
    events, narrator = ledger.public_events(plays), Narrator(start.edition, start.power)
    waiting = _waiting_for(play)
    progress = ledger.progress_of(play.turn, plays)
    rolled = not (play.ends_turn or progress.is_before_combat)
    outlook = waiting or briefing.outlook(position, rolled=rolled)
    yield Map(position, events, outlook, summary(events, narrator))
    has_battles = any(isinstance(event, BattleBegan) and not event.raid for event in events)
    yield from story(events, narrator, start, progress.answers, eves_of_battle(progress) if has_battles else {})
    if (lost := losses(events, narrator)).rows:
        yield from (Heading("Losses"), lost)
    yield from survey.changes_of_hands(start, position)
    yield from survey.economy(position, start)
    yield from holdings(position, None if start.stage == SETUP else {start.power, position.power})
    yield from survey.board(position)
    yield from (Heading("Next"), Paragraph(waiting)) if waiting else _next(position, rolled=rolled)
    if not position.winner:
        yield from survey.unit_table(position)
    yield from _dice(play, position)


def plays_up_to(play: Play) -> list[Play]:
    """Those of its turn."""
    return [*play.earlier, play]


def _waiting_for(play: Play) -> str | None:
    asked = ledger.question_at(play)
    if asked and asked.roll:
        return "The turn waits for the moderator's dice."
    return f"The turn has stopped in {asked.space}, where it waits for {asked.power}." if asked else None


def _round(last: Play) -> Iterator[Block]:
    position, number = ledger.public_position(last.position), last.turn.round
    turns = _turns_up_to(last)
    starts = [ledger.public_position(next(its)[0].start) for _, its in groupby(turns, key=lambda each: each[0].round)]
    history = [review.Played(Power(turn.power), ledger.public_events(its), ledger.rolls_of(its)) for turn, its in turns]
    latest = [played for played, (turn, _) in zip(history, turns, strict=True) if turn.round == number]
    standings = position.edition.procedure.standings(position)
    yield Map(
        position, [], briefing.outlook(position, rolled=False), [*review.fortunes(starts[-1], position), *standings]
    )
    yield from survey.changes_of_hands(starts[-1], position)
    yield from survey.economy(position, starts[-1], standings=False)
    yield from review.charts([*starts, position])
    yield from review.toward_victory(position)
    yield from holdings(position)
    yield from review.luck(position.edition, latest, history, position.sides)
    if (lost := losses([each for played in latest for each in played.events], Narrator(position.edition, None))).rows:
        yield from (Heading("Losses"), lost)
    yield Heading("Turn by turn")
    for played, turn in zip(latest, (turn for turn, _ in turns if turn.round == number), strict=True):
        yield Heading(capfirst(str(turn)) if turn.stage else played.power, 2)
        yield Bullets(summary(played.events, Narrator(position.edition, played.power), numbered=False))
    yield from survey.board(position)
    yield from _next(position, rolled=False)


def _turns_up_to(last: Play) -> list[tuple[Turn, list[Play]]]:
    turns = last.turn.lineage()
    plays = Play.ever.filter(turn__in=turns, pk__lte=last.pk).only("turn", "events", "rolls")
    return [(turns[turn], list(its)) for turn, its in groupby(plays, key=lambda play: play.turn_id)]


def _next(position: Position, *, rolled: bool) -> Iterator[Block]:
    yield Heading("The result" if position.winner else "Next")
    yield Paragraph(briefing.outlook(position, rolled=rolled))
    if not position.winner:
        yield Paragraph(briefing.how_to_play(position, rolled=rolled))


def _commitment(turn: Turn) -> Iterator[Block]:
    yield Paragraph(f"The key for {turn} is secret until that turn is over. Its SHA-256 is:")
    yield Code([turn.commitment])


def _dice(play: Play, position: Position) -> Iterator[Block]:
    turn = play.turn
    yield Heading("The dice")
    if not play.ends_turn:
        yield from _commitment(turn)
        return
    yield Paragraph(
        "Every die of this turn follows from its label and this key, whose SHA-256 was published before the orders "
        "were taken."
    )
    yield Table(("", "In hexadecimal"), [("Key", turn.key.hex()), ("SHA-256", turn.commitment)])
    yield Paragraph(
        'The command "adjudicator verify" checks every die against the game\'s record. To check one roll by hand, take '
        'the HMAC-SHA256, under the key, of its label followed by "#0" (then "#1", for more dice). Skip any byte of '
        "252 or more. Each other byte, modulo 6 and plus 1, is the next face of a six-sided die."
    )
    if any(roll.sides != 6 for roll in ledger.rolls_of(plays_up_to(play))):
        yield Paragraph("For a die of N sides, skip any byte from the last multiple of N up to 256, and use modulo N.")
    if position.winner:
        yield Paragraph("The seed from which every key of the game was made:")
        yield Code([turn.game.seed])
    else:
        yield from _commitment(turn.following)
