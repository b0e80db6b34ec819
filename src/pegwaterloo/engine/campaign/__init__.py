"""The campaign: the rules of its `theatre`, its `levels`, and the search behind the upper ones."""
