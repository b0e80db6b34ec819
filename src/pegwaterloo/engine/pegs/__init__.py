"""Peg solitaire: its rules, its puzzles, the `notation` that people write, and the `solver`."""
