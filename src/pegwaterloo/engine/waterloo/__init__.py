"""Waterloo: the rules of its `field`, the computer's `tactics`, and best play with `fuses`."""
