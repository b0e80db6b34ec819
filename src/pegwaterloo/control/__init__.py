"""State machines. A `screen` takes `events` and gives a `scene`; the `app` keeps a stack."""
