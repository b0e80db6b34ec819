"""The campaign: its `rules`, its `levels`, and the search behind the upper ones."""

LEVELS = ("recruit", "classic", "sergeant", "captain", "colonel", "marshal", "emperor")
