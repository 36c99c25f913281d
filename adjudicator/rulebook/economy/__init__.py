"""Buying, placing and earning under rules written as data."""
