"""Faults that would otherwise show only in play: each module gives those of one kind, in words."""
