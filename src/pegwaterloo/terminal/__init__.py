"""The real terminal: a curses `window`, the `keyboard`'s bytes, and `signals`."""
