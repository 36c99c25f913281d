"""The mechanisms that rules may name, one to a file. Every module here is loaded."""
