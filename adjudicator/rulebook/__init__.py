"""Rules written as data: each names some mechanisms, with conditions and numbers. docs/rulebook.md is the guide.

An edition that has no such rules never imports this package.
"""
