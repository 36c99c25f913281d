"""The options that leagues play with, which every edition has. A position lists one only if it is on."""

from adjudicator.effects import Effect, Point

OPTIONS: dict[str, dict[str, tuple[Effect, ...]]] = {
    "low-luck": {"false": (), "true": (Effect(Point.LOW_LUCK, set=1),)},
    "no-research": {"false": (), "true": (Effect(Point.MAY_RESEARCH, set=0),)},
    "real-dice": {"false": (), "true": (Effect(Point.REAL_DICE, set=1),)},
}
