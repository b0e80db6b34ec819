"""Practice without end: new puzzles at the player's grade, and their own slips."""
