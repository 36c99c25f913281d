"""What is stored. Plays and standing orders are only ever added; a Report's PDF is the one cache."""

from games.models.game import Absence, Game, Prompt, Seat, Turn, new_seed
from games.models.log import Appeal, Play, Press, Report, StandingOrders, Submission
from games.models.mail import Bounce, IncomingMail, OutgoingMail, ReplyAddress, new_token
from games.models.rulings import Motion, Ruling
from games.models.service import Heartbeat, Tick

__all__ = [
    "Absence",
    "Appeal",
    "Bounce",
    "Game",
    "Heartbeat",
    "IncomingMail",
    "Motion",
    "OutgoingMail",
    "Play",
    "Press",
    "Prompt",
    "ReplyAddress",
    "Report",
    "Ruling",
    "Seat",
    "StandingOrders",
    "Submission",
    "Tick",
    "Turn",
    "new_seed",
    "new_token",
]
