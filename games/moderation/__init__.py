"""The moderator's rulings. Mail, the desk and the API all put text in the game's queue, and `sitting.hear` reads it."""
