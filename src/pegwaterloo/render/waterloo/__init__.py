"""The screens of Waterloo."""
