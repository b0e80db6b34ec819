"""Rules and search. Nothing here touches a clock, a file or a terminal.

Glossary
    grid      the lines along which pegs jump
    cell      a place on the grid, named like d4
    hole      a cell that belongs to the board, numbered in reading order
    position  a board and the holes that hold pegs
    jump      one peg over a neighbour into an empty hole
    move      one peg's unbroken run of jumps
    vacancy   the one hole that is empty on a full board
    finish    the hole for the last peg
    goal      what wins: one peg in the finish, or anywhere
    puzzle    a starting position and its goal
    par       the fewest moves that win a puzzle
    package   jumps that clear a block of pegs and leave their catalyst as it was
    plan      a win made of packages and loose jumps
    stage     one package or loose jump of a plan, with the position that it starts from
    map       a run of a plan's stages whose blocks are drawn on the board together
    slip      the move that threw away a win or, in Waterloo, a draw
    reason    a proof of a loss that a player can check: parity, stranded pegs or a count
    opinion   what the coach can say of one game, with the solver's answers so far
    field     Waterloo's nine squares
    standing  with fuses, the side to move and the burning bombs in order of age
"""
