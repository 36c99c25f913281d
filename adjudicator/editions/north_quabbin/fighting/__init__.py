"""The cycles of a battle: who fires at what, who picks the victims, and who leaves."""
