"""The moments at which an action can happen. Each concerns one power, its subject."""

from enum import StrEnum


class Moment(StrEnum):
    """Besides these there are `before PHASE` and `after PHASE`, for the power to play."""

    # The sequence of play
    GAINED = "gained"  # the subject has just come to hold this very rule
    OPENING = "opening"  # once for each power, as the starting position is made. There are no dice
    SET_UP = "set-up"  # once for each power that is in the war
    TURN_START = "turn start"
    TURN_END = "turn end"
    ROUND_END = "round end"  # once for each power, neutral or not

    # Battles: once for each side, whose leader is the subject and whose units are the pieces
    BATTLE_START = "battle start"
    CYCLE_START = "cycle start"
    BATTLE_END = "battle end"
    SHOT_DOWN = "shot down"  # only for the side of an AA gun that has hit, whose owner is the subject

    # Outside battles
    ATTACKS_DECLARED = "attacks declared"  # combat moves and plans are checked, and no battle is fought yet

    # Territory: the other power is the one that held it, or the one that took it
    CAPTURE = "capture"
    LOSS = "loss"
    LIBERATION = "liberation"  # of the subject's capital, by the other power

    # New units
    PLACED = "placed"  # once for each unit that was bought, as it comes onto the board

    # Politics
    WAR = "war"  # once for each of the two
    JOINED = "joined"  # a neutral power has taken a side in the turn that is ending
    SCUTTLING = "scuttling"  # the pieces are the subject's ships
