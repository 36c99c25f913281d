"""A stored game that random players take as far as a test needs, with no mail sent."""

from adjudicator.computer.random_player import RandomPlayer
from adjudicator.computer.selfplay import play_turn
from adjudicator.editions import edition_named
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.opening import opening
from games import ledger, referee
from tests.service.club import Club

SEED = "a seed"


class Campaign(Club):
    def __init__(self, edition, turns, name="test"):
        start = opening(edition_named(edition))
        seats = [f"{power}=player{number}@example.org" for number, power in enumerate(start.edition.powers)]
        super().__init__(start, name, SEED, seats)
        match, players = Match(Progress.at(start), SEED), dict.fromkeys(start.edition.sides, RandomPlayer("3"))
        if match.awaits_set_up:
            match.set_up()  # as the referee has
        for _ in range(turns):
            for text, ruling in play_turn(match, players):
                # Whether the random player's orders are always lawful is for self-play to find.
                self._send(text if ruling.accepted else self._pass(match))
        assert ledger.whole_position(self.game) == match.position

    def _pass(self, match):
        assert match.submit("done").accepted
        return "done"

    def _send(self, text):
        prompt = self.game.open_prompt
        self.write(prompt.seat.player.email, text, to=prompt.seat.reply_addresses.create(prompt=prompt).address)

    def work(self):
        referee.advance(self.game.pk)
