"""The four ways to go on a grid, as rows down and columns right."""

Step = tuple[int, int]
UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
