"""Events and positions in words and tables, for any medium. Nothing here knows a rule."""
