"""Peg solitaire.

The screens are `play`, `lesson`, `editor` and the menus. They are made of a `game`, a `coach` and
a `mode`. `hand` moves the pegs, `aids` gives help, `view` makes the scene and `words` its
sentences. `judge` serves the review.
"""
