"""Waterloo: the rules of its `field`, and the computer's `tactics`."""
