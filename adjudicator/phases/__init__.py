"""The phases of a turn, one to a file. An edition lists those that it has."""
