"""The campaign: its `rules`, its `levels`, and the search behind the upper ones."""
