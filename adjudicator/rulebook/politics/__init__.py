"""What the mechanisms of war and peace have in common: stances, neutrals, and land and units that change hands."""
