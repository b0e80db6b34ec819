"""The campaign: its `game`, the screen to `play` it on, its `coach`, `lesson` and `judge`."""
