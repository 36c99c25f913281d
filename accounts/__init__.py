"""People, known by their mail addresses."""
