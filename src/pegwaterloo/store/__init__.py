"""Saved games and settings in SQLite: the `store`, over a `database` that outlives any failure."""
