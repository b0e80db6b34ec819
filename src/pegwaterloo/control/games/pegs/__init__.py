"""Peg solitaire, and the course's exercises on it."""
