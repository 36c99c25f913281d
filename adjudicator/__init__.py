"""The rules of the game, with no database, clock, network or random source."""

# Raised whenever a change could alter a ruling, so that `verify` can tell old rules from forgery.
RULES_VERSION = 1
