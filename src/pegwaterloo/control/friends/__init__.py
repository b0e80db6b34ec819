"""Games between friends who share a folder.

Each player writes one file there, their letter, and only reads the others. The store has each
game as a `Match`. Nothing in a friend's letter is believed until it has been replayed.
"""
