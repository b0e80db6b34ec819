"""The screens of peg solitaire."""
