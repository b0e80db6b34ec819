"""From state to a canvas of cells. `views` says what draws each screen."""
