"""State machines: each is a `screen`, a `game` is what games share, and `app` runs them."""
