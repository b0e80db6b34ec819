"""Waterloo: a `battle`, its `menu`, the screen to `play` it on, and its `judge` for the review."""
