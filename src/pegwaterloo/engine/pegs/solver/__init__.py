"""Can this position be won, and what is the best that can be done?

`search.solve` answers; docs/solver.md tells how.
Only `verdicts` and `blame` may be imported at start-up: the other modules load numpy.
"""
