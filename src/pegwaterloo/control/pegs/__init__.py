"""Peg solitaire: `play` by hand, the `game` that adds a `coach`, and the pages that lead to it."""
