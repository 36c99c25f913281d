"""A small game with a moderator. Its mail is read from the outbox, since drawing the reports is slow."""

from adjudicator.verify import verify
from games import referee
from games.models import Turn
from tests.notation import position
from tests.service.club import Club
from tests.service.mails import MODERATOR

FRONT = {
    "Russia": "Soviet Union: 9 infantry, 4 tank, 1 factory",
    "West Russia": "Germany: 3 infantry",
    "Caucasus": "Soviet Union: 6 infantry",
    "Ukraine S.S.R.": "Germany: 2 infantry",
    "Germany": "Germany: 2 tank, 1 factory",
}
TWO_BATTLES = "move 6 infantry, 4 tanks from Russia to West Russia\nmove 6 infantry from Caucasus to Ukraine\n"
TOO_FAR = "noncombat\nmove 1 infantry from Russia to Yakut\ndone"


def front(**more):
    return position("Soviet Union", FRONT, treasury={"Soviet Union": 10, "Germany": 10}, **more)


class Court(Club):
    def __init__(self, start=None, **settings):
        super().__init__(start or front(), **settings)

    def work(self):
        referee.advance(self.game.pk)
        self.game.refresh_from_db()

    def mails(self, address):
        return self.game.mails.filter(recipient=address).order_by("id")

    def last(self, address):
        return self.mails(address).last()

    def reply_address(self, address):
        return self.mails(address).filter(reply_address__seat__is_chair=False).last().reply_address.address

    @property
    def desk_address(self):
        return self.game.mails.order_by("id").first().reply_address.address

    def write(self, sender, text, to=None, **headers):
        """Gives the referee's answer, or None if the mail was not taken."""
        before = self.game.submissions.count()
        self.post(sender, text, to, **headers)
        self.work()
        new = self.game.submissions.order_by("id")[before:]
        return new[0].answer if new else None

    def ask(self, text, sender=MODERATOR, **headers):
        return self.write(sender, text, self.desk_address, **headers)

    def rule(self, commands, sender=MODERATOR):
        before = self.game.rulings.count()
        answer = self.ask(f"reason: it is only fair\n{commands}\napply", sender)
        assert self.game.rulings.count() == before + 1, answer
        return answer

    def units(self, space):
        return {(stack.power, stack.unit): stack.count for stack in self.position.units.get(space, ())}

    def rolls(self, space, turn=0):
        return [roll for roll in self.record["turns"][turn]["rolls"] if roll["label"].startswith(space)]

    def history(self):
        """Every turn and play that was ever stored."""
        turns = Turn.ever.filter(game=self.game).order_by("id")
        return [(turn.name, turn.start, list(turn.plays.values())) for turn in turns]

    def verify(self):
        assert verify(self.record).mismatch is None
