"""A club's own board and house rules: reading their files, and naming each fault by its line."""
