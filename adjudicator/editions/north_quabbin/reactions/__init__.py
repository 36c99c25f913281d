"""Acting on another power's turn: joint operations, and answers to an attack."""
