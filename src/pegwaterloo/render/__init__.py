"""From a scene to a canvas of cells. `frame` says what draws each kind."""
