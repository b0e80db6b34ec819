"""Waterloo: the rules of its `field`, the computer's `tactics`, `fuses` solved, and `threats`."""
