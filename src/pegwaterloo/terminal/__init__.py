"""The real terminal: a `window`, the `ansi` that paints it, the `keyboard`, and `signals`."""
