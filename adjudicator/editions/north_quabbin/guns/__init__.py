"""Fire that is not the exchange of a battle, and the cover that units take from it."""
