"""Attacks on an enemy's treasury and structures: bombers, rockets, saboteurs and the atomic bomb."""
