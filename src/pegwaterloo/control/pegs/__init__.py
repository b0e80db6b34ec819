"""Peg solitaire.

The screens are `play`, `lesson`, `editor` and the menus. They are made of a `game`, a `coach` and
a `mode`; `hand` moves the pegs, and `view` makes the scene.
"""
