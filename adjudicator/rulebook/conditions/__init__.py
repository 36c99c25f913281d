"""The conditions that rules may name, by what they are about. Every module here is loaded."""
