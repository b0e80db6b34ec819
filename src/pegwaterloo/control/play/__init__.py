"""What every game shares: the game in progress, and the screens that play and review it.

Nothing here knows any one game. Each game plugs in the parts that `parts.py` describes.
"""
