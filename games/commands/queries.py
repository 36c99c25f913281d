"""Commands that only ask. Each gives its answer, or raises Refusal."""

import re

from django.template.loader import render_to_string

from adjudicator.errors import Refusal
from adjudicator.preview import described_odds
from adjudicator.report import survey
from adjudicator.report.holdings import holdings
from adjudicator.report.text import as_text
from games import briefing, ledger, timing
from games.commands.reading import Command
from games.models import Appeal, Seat


def help_text(seat: Seat, command: Command) -> str:
    return render_to_string("mail/help.txt", using="mail").strip()


def status(seat: Seat, command: Command) -> str:
    game, position = seat.game, ledger.current_position(seat.game)
    lines = [briefing.what_is_next(game, position), briefing.deadline(game.open_prompt), timing.pace_of(game)]
    for each in game.seats.all():
        if each.resigned_at:
            lines.append(f"{each}: resigned.")
        elif back := timing.away_until(each):
            lines.append(f"{each}: away until {timing.when(back)}.")
    lines += [f"Appeal {appeal.number} is open." for appeal in game.appeals.filter(status=Appeal.Status.OPEN)]
    return (
        "\n".join(filter(None, lines)) + "\n\n" + as_text([*survey.economy(position), *holdings(position, seat.powers)])
    )


def board(seat: Seat, command: Command) -> str:
    return as_text(survey.board(ledger.current_position(seat.game, seat.powers)))


def odds(seat: Seat, command: Command) -> str:
    sides = re.split(r"(?i) (?:vs?\.?|versus|against) ", command.argument)
    if len(sides) != 2:
        raise Refusal("The odds need an attacker and a defender.", "odds 3 inf, 1 tank vs 2 inf")
    edition, game, (attackers, defenders), place = seat.game.edition_in_play, None, sides, ""
    if edition.rulebook:
        game = ledger.current_position(seat.game, seat.powers)
        defenders, place, *_ = *re.split(r"(?i) in ", defenders, maxsplit=1), ""
    chances, on_land = described_odds(edition, attackers, defenders, place=place, game=game)
    rows = {"The attacker survives": chances.attacker_survives, "The defender survives": chances.defender_survives}
    if on_land:
        rows["The attacker captures"] = chances.attacker_captures
    how = "fought to the end with default losses" + ("" if chances.exact else f", and {chances.basis}")
    lines = [f"  {name}  {chance:6.1%}" for name, chance in rows.items()]
    lost = chances.attackers.ipcs_lost, chances.defenders.ipcs_lost
    lines.append(f"On average the attacker loses {lost[0]:.1f} IPCs, and the defender {lost[1]:.1f}.")
    return "\n".join([f"The odds of {sides[0]} against {sides[1]}, {how}:", *lines])
