"""A stored game that random players take as far as a test needs, with no mail sent."""

import random

from adjudicator.editions import edition_named
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.opening import opening
from games import referee
from tests.random_player import play_turn
from tests.service.club import Club

SEED = "a seed"


class Campaign(Club):
    def __init__(self, edition, turns, name="test"):
        start = opening(edition_named(edition))
        seats = [f"{power}=player{number}@example.org" for number, power in enumerate(start.edition.powers)]
        super().__init__(start, name, SEED, seats)
        match, rng = Match(Progress.at(start), SEED), random.Random(3)
        for _ in range(turns):
            for text, _ in play_turn(match, rng):
                prompt = self.game.open_prompt
                address = prompt.seat.reply_addresses.create(prompt=prompt).address
                self.write(prompt.seat.player.email, text, to=address)
        assert self.position == match.position

    def work(self):
        referee.advance(self.game.pk)
