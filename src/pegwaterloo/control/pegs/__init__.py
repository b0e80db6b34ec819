"""Peg solitaire: `play` by hand, `assisted` by a `coach`, the whole `game`, and its pages."""
