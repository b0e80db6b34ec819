"""Waterloo: the `battle`, the `coach` who watches it, and the page that leads to it."""
