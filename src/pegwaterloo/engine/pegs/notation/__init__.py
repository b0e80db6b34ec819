"""Boards and moves as people write them.

A board file passes through four stages: `text` makes lines of its bytes, `rows` finds the lines
that draw a board, `layout` puts their marks on a grid, and `reader` says what the marks mean.
"""
