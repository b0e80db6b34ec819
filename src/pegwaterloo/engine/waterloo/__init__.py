"""Waterloo: the rules of its `field`, the computer's `tactics`, and the game with `fuses` solved."""
