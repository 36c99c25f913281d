"""Battles: their steps, casualties, retreats and exact odds."""
