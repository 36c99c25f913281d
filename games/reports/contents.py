"""What goes into the opening, turn and round reports. They are public: every seat gets the same."""

from collections.abc import Iterator
from itertools import groupby

from django.utils.text import slugify

from adjudicator.exchange import read_position
from adjudicator.names import Power
from adjudicator.position import Position
from adjudicator.report import survey
from adjudicator.report.document import Block, Bullets, Code, Heading, Paragraph, Table
from adjudicator.report.narration import Narrator
from adjudicator.report.story import headlines, losses, story
from adjudicator.units import Stack
from adjudicator.wording import counted
from games import ledger
from games.models import Game, Play, Report, Turn


def reports_for(play: Play, position: Position) -> list[Report]:
    """The rows for the reports that a play calls for. Their PDFs are made when they are first sent."""
    turn = play.turn
    stem = f"{turn.game.name}-{turn.round:02}-{slugify(turn.power)}{'' if play.ends_turn else '-combat'}"
    names = {Report.Kind.TURN: stem}
    if position.winner or position.round != turn.round:
        names[Report.Kind.ROUND] = f"{turn.game.name}-round-{turn.round:02}"
    return [turn.game.reports.create(kind=kind, play=play, filename=f"{name}.pdf") for kind, name in names.items()]


def what_is_next(position: Position, *, rolled: bool) -> str:
    if position.winner:
        return survey.whose_turn(position)
    power = position.power
    if not rolled:
        return f"Round {position.round}: {power} to play, with {counted(position.treasury[power], 'IPC')}."
    bought = [Stack(power, kind, count) for kind, count in position.held.get(power, {}).items()]
    to_place = f", and to place {Narrator(position.edition, power).units(bought)}" if bought else ""
    return f"Round {position.round}: {power} to finish the turn{to_place}."


def how_to_reply(position: Position, *, rolled: bool) -> str:
    """Its examples stay inside sentences, so that a quoted copy can never be played."""
    if rolled:
        return (
            "Reply to the newest mail with the rest of the turn, one order a line, such as "
            '"move 1 fighter from A to B" and "place 2 infantry in C". End with the line "done".'
        )
    return (
        'Reply to the newest mail with your orders, one to a line, such as "buy 4 infantry", '
        '"move 2 tanks from A to B" and "place 4 infantry in C". End with the line "done" to play the whole turn, '
        'or "roll" to see the battles before you send the rest. With neither, the orders are only checked.'
    )


def contents(report: Report) -> tuple[str, list[Block]]:
    """The title and the body."""
    if report.play is None:
        return "The opening position", list(_opening(report.game))
    turn = report.play.turn
    if report.kind == Report.Kind.ROUND:
        return f"The end of round {turn.round}", list(_round(report.play))
    title = f"Round {turn.round}: {turn.power}" + ("" if report.play.ends_turn else ", through combat")
    return title, list(_turn(report.play))


def _opening(game: Game) -> Iterator[Block]:
    start = read_position(game.start)
    yield Paragraph(survey.settings(start))
    yield from _next(start, rolled=False)
    yield from survey.economy(start)
    yield Heading("Units")
    rows: list[tuple[str | int, ...]] = [
        (unit.name, unit.cost, unit.attack, unit.defence, unit.move) for unit in start.edition.units.values()
    ]
    yield Table(("Unit", "Cost", "Attack", "Defence", "Move"), rows)
    yield from survey.board(start)
    yield Heading("The dice")
    yield from _commitment(game.turns.get(number=1))


def _turn(play: Play) -> Iterator[Block]:
    turn = play.turn
    start, position = read_position(turn.start), read_position(play.position)
    events = ledger.public_events(turn.plays.filter(pk__lte=play.pk))
    narrator = Narrator(start.edition, start.power)
    yield Bullets(headlines(events, narrator))
    yield from _next(position, rolled=not play.ends_turn)
    yield from story(events, narrator)
    if (lost := losses(events, narrator)).rows:
        yield from (Heading("Losses"), lost)
    yield from survey.changes_of_hands(start, position)
    yield from survey.economy(position, start)
    yield from survey.board(position)
    yield from _dice(play, position)


def _round(last: Play) -> Iterator[Block]:
    game, position = last.turn.game, read_position(last.position)
    plays = list(Play.objects.filter(turn__game=game, turn__round=last.turn.round).select_related("turn"))
    start = read_position(plays[0].turn.start)
    yield from _next(position, rolled=False)
    yield from survey.economy(position, start)
    yield from survey.changes_of_hands(start, position)
    if (lost := losses(ledger.public_events(plays), Narrator(start.edition, None))).rows:
        yield from (Heading("Losses"), lost)
    yield Heading("Turn by turn")
    for turn, its_plays in groupby(plays, key=lambda play: play.turn):
        yield Heading(turn.power, 2)
        yield Bullets(headlines(ledger.public_events(its_plays), Narrator(start.edition, Power(turn.power))))
    yield from survey.board(position)


def _next(position: Position, *, rolled: bool) -> Iterator[Block]:
    yield Heading("The result" if position.winner else "Next")
    yield Paragraph(what_is_next(position, rolled=rolled))
    if not position.winner:
        yield Paragraph(how_to_reply(position, rolled=rolled))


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
        'were taken. "adjudicator verify" checks them all against the game\'s record.'
    )
    yield Code([f"key      {turn.key.hex()}", f"SHA-256  {turn.commitment}"])
    if position.winner:
        yield Paragraph("The seed from which every key of the game was made:")
        yield Code([turn.game.seed])
    else:
        yield from _commitment(turn.game.turns.get(number=turn.number + 1))
