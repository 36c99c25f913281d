"""Builds the shapes that `games.maps.atlas` reads. Only developers run it: it needs Shapely and npm."""
