"""Peg solitaire.

`play` is by hand. `assisted` adds the help of a `coach`, and `game` makes it whole; a `lesson`
builds on `play` too. The rest are pages, and the `progress` that they show.
"""
