"""Keeping a site running for years: its vital signs, backups, and what it forgets."""
