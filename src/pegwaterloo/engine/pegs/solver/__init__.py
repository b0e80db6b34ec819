"""Can this position still be won? `search.solve` answers; docs/solver.md tells how.

Only `verdicts` may be imported at start-up: the other modules load numpy.
"""
