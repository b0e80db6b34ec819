"""A battle of Waterloo on one field, with or without fuses."""
