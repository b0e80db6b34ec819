"""Peg solitaire and Waterloo for the terminal.

The public surface is the command line (see docs/command-line.md). Every module here is private.
"""

__version__ = "3.0.0"
