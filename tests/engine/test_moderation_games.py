"""Random games with random rulings. Whatever is ruled, the record must hold."""

import random
from contextlib import suppress

import pytest

from adjudicator.computer.random_player import RandomPlayer
from adjudicator.editions import edition_named
from adjudicator.events import BattleBegan, BattleEnded
from adjudicator.moderation.commands import Refused
from adjudicator.opening import opening, with_bids
from adjudicator.report.narration import Narrator
from adjudicator.report.story import losses, story
from adjudicator.report.text import as_text
from tests.moderated import Moderated


def some_units(game, rng, power=None):
    found = [(space, stack) for space, stacks in game.position.units.items() for stack in stacks]
    return rng.choice([each for each in found if power in (None, each[1].power)] or found)


def near(game, rng, space):
    for _ in range(rng.randint(1, 3)):
        space = rng.choice(game.edition.board[space].neighbours)
    return space


def edit(game, rng):
    space, stack = some_units(game, rng)
    units = f"1 {stack.unit} for {stack.power}"
    return rng.choice(
        [
            f"add {units} to {space}",
            f"remove {units} from {space}",
            f"shift {units} from {space} to {near(game, rng, space)}",
            f"set control {space} to {rng.choice(list(game.edition.powers))}",
            f"set treasury {stack.power} to {rng.randint(0, 50)}",
        ]
    )


def result(game, rng):
    events = [event for turn in game.turns[-2:] for event in turn.events]
    ended = {event.space for event in events if isinstance(event, BattleEnded)}
    battles = [event for event in events if isinstance(event, BattleBegan) and event.space in ended]
    if not battles:
        return edit(game, rng)
    battle = rng.choice(battles)
    stacks = [stack for side in (battle.attackers, battle.defenders) if rng.random() < 0.7 for stack in side]
    survivors = "; ".join(f"{stack.power}: {rng.randint(1, stack.count)} {stack.unit}" for stack in stacks)
    return f"result {battle.space}: {survivors or 'none'}"


def waiver(game, rng):
    space, stack = some_units(game, rng, game.position.power)
    there, unit = near(game, rng, space), stack.unit
    order = rng.choice(
        [
            f"move 1 {unit} from {space} to {there}",
            f"move 1 {unit} from {space} via {near(game, rng, space)} to {there}",
            f"load 1 {unit} from {space} to {there}",
            f"unload 1 infantry from {space} to {there}",
            f"land 1 fighter in {there}",
            f"buy 1 {unit}\nplace 1 {unit} in {there}",
        ]
    )
    errors = game.submit(f"{order}\ndone").errors
    return "\n".join(f"allow line {error.line or 1}" for error in errors) or "pause"


def going_back(game, rng):
    start = rng.choice(game.turns[-3:]).progress.start
    verb = rng.choice(["rejudge", "rejudge", "reopen"])
    return f"{edit(game, rng)}\n{verb} {'bid' if start.is_bid else start.round} {start.power}"


def play(edition, options, number, steps):
    start = with_bids(opening(edition_named(edition), options), {"Germany": 6})
    game, rng, player = Moderated(start, seed=str(number)), random.Random(number), RandomPlayer(str(number))
    game.stand("Germany", "defending anywhere: ask once")
    for _ in range(steps):
        question = game.progress.question
        if game.position.winner:
            break
        if rng.random() < 0.35:
            with suppress(Refused):
                game.rule(rng.choice([edit, result, result, waiver, going_back])(game, rng))
        elif question and question.roll:
            game.rule("dice " + " ".join(str(rng.randint(1, 6)) for _ in range(question.roll.number)))
        else:
            game.submit(player.orders(game.progress))
    return game


@pytest.mark.parametrize("option", ["no-research", "low-luck", "real-dice"])
@pytest.mark.parametrize("edition", ["1942", "classic", "1914"])
def test_a_game_with_rulings_verifies_and_can_be_told(edition, option):
    game = play(edition, {option: True}, 1, 30)
    assert game.verified().rulings
    for turn in game.turns:
        narrator = Narrator(game.edition, turn.progress.start.power)
        assert as_text([*story(turn.events, narrator), losses(turn.events, narrator)])
