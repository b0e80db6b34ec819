"""Waterloo: a `battle`, the screen to `play` it on, its `view`, and the `menu` before it."""
