"""What there is to play: the catalogue, the course, the ladder, its pars and the daily puzzle."""
