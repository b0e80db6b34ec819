"""What `solve` found, as text for a person or as JSON."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pegwaterloo.engine.pegs import reasons
from pegwaterloo.engine.pegs.board import Board, Jump
from pegwaterloo.engine.pegs.notation import diagram
from pegwaterloo.engine.pegs.notation.moves import write_moves
from pegwaterloo.engine.pegs.notation.naming import Naming, by_cell
from pegwaterloo.engine.pegs.packages import BLOCK_SIGNS, Stage, in_maps, staged
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Answer
from pegwaterloo.engine.pegs.standard import board_name, is_out_of_reach
from pegwaterloo.engine.wording import capitalised, counted, listed


class Report(NamedTuple):
    puzzle: Puzzle
    position: Position
    answer: Answer
    wants_best: bool = False
    wants_why: bool = False
    wants_plan: bool = False
    best: Answer | None = None
    blame: str = ""
    legend: str = ""  # of a board file
    own_naming: Naming | None = None  # for the text; JSON always has the program's
    note: str = ""  # on which naming was taken

    @property
    def naming(self) -> Naming:
        return self.own_naming or by_cell(self.puzzle.board)

    def as_json(self) -> str:
        name = self.puzzle.board.jump_name
        fields: dict[str, object] = {
            "verdict": self.answer.verdict,
            "jumps": list(map(name, self.answer.jumps)),
            "reason": self.answer.summary,
            "picture": self.position.picture(),
            "finish": self.puzzle.goal.name,
            "grid": self.puzzle.board.grid.name,
        }
        if self.wants_best:
            fields["best"] = self._best_fields(self.best) if self.best else None
        if self.wants_why:
            is_lost = self.answer.verdict == "lost"
            fields["why"] = why_fields(self.answer.reason, self.puzzle.board) if is_lost else None
        if self.wants_plan:
            is_winnable = self.answer.verdict == "winnable"
            fields["plan"] = plan_fields(self.answer, self.puzzle.board) if is_winnable else None
        return json.dumps(fields)

    def _best_fields(self, best: Answer) -> dict[str, object]:
        return {
            "jumps": list(map(self.puzzle.board.jump_name, best.jumps)),
            "pegs": self.position.pegs_left - len(best.jumps),
            "moves": count_moves(best.jumps),
            "proved": best.is_proved,
        }

    def as_text(self) -> str:
        line = self.best if self.wants_best and self.best else self.answer
        moves = write_moves(self.puzzle.board, line.jumps)
        lines = [*diagram.draw(self.puzzle, self.position, self.naming), "", *self._findings()]
        if self.wants_why and self.answer.verdict == "lost":
            lines += ["", *self._why_lines()]
        if self.wants_plan and self.answer.plan:
            lines += self._plan_lines()
            moves = moves if self.wants_best else []
        numbered = [f"{number:3}. {move}" for number, move in enumerate(moves, 1)]
        if numbered:
            lines += ["", *numbered]
        text = self.naming.translated("\n".join(lines))
        if self.naming.is_drawn:
            text += "\n".join(["\n\nThe holes:\n", *diagram.numbering(self.naming)])
        return text

    def _plan_lines(self) -> Iterator[str]:
        def written(stages: Sequence[Stage]) -> str:
            jumps = [jump for stage in stages for jump in stage.package.jumps]
            return " ".join(write_moves(board, jumps))

        plan = self.answer.plan
        board = self.puzzle.board
        maps = in_maps(staged(self.position, plan))
        loose = sum(not step.name for step in plan)
        claim = "the fewest possible" if self.answer.is_proved else "the fewest found"
        yield f"This plan has {counted(loose, 'loose jump')}, {claim}."
        for number, (lead, blocks, rest) in enumerate(maps, 1):
            numbered = dict(zip(BLOCK_SIGNS, (stage.package for stage in blocks), strict=False))
            signs = {hole: sign for sign, p in numbered.items() for hole in board.holes_in(p.block)}
            yield from ("", f"Map {number} of {len(maps)}", "")
            yield from (
                *diagram.marked((blocks or lead)[0].start, signs, self.naming, covers=True),
                "",
            )
            if lead:
                yield f"     {'first jump' if blocks else 'jump':15} {written(lead)}"
            for sign, stage in zip(BLOCK_SIGNS, blocks, strict=False):
                yield f"  {sign}  {stage.package.name:15} {written([stage])}"
            if rest:
                yield f"     {'then jump':15} {written(rest)}"

    def _why_lines(self) -> list[str]:
        position = self.position
        goal = self.puzzle.goal
        if why := self.answer.reason:
            marks = reasons.marks(why, position, goal)
            signs = {hole: sign for _, sign, holes in marks for hole in holes}
            return [
                reasons.explain(why, position, goal),
                "",
                *diagram.marked(position, signs, self.naming),
                *self._near_miss_lines(why),
            ]
        if goal.ends_play(position):
            return [goal.dead_end(position)]
        words = "No plain reason was found: only search shows that it is lost."
        if not (self.best and self.best.jumps):
            return [words]
        end = position.after_all(self.best.jumps)
        return [
            f"{words} The best try found ends like this:",
            "",
            *diagram.marked(end, {}, self.naming),
        ]

    def _near_miss_lines(self, why: reasons.Reason) -> list[str]:
        """The shortest of a dilemma's near misses that has any jumps."""
        board = self.puzzle.board
        misses = zip(board.holes_in(why.holes), why.near_misses, strict=True)
        played = [(hole, line) for hole, line in misses if line]
        if not played:
            return []
        hole, line = min(played, key=lambda miss: len(miss[1]))
        others = [board.name(other) for other in board.holes_in(why.holes) if other != hole]
        result = f"leaves a peg in {board.name(hole)}"
        if others:
            result = f"has {listed(others)} clear, but {result}"
        return ["", f"A near miss {result}: {' '.join(write_moves(board, line))}"]

    def _pegs_left_by(self, line: Sequence[Jump]) -> str:
        """How many pegs a line that does not win leaves and, if only one, where."""
        end = self.position.after_all(line)
        pegs = counted(end.pegs_left, "peg")
        if end.pegs_left > 1:
            return pegs
        hole = end.board.name(end.peg_holes[0])
        return f"{pegs}, but in the wrong hole: {hole}, not {self.puzzle.goal.name}"

    def _findings(self) -> Iterator[str]:
        answer = self.answer
        best = self.best
        goal = self.puzzle.goal
        if goal.is_figure:
            yield from ("The figure:", "", *diagram.marked(Position(*goal), {}, self.naming), "")
        if self.legend:
            yield f"Read {self.legend}."
        if self.note:
            yield self.note
        yield f"{capitalised(answer.verdict)}. {answer.summary}"
        if self.blame:
            yield self.blame
        if best and best.jumps and answer.verdict == "winnable":
            moves = counted(count_moves(best.jumps), "move")
            yield f"The shortest win takes {moves}." if best.is_proved else f"Best found: {moves}."
        elif best and best.jumps:
            pegs = self._pegs_left_by(best.jumps)
            claim = "The fewest that can be left is" if best.is_proved else "The best found leaves"
            more = "shows how" if best.is_proved else "searches longer, and shows how"
            yield f"{claim} {pegs}." + ("" if self.wants_best else f" --best {more}.")
        if self.legend and is_out_of_reach(self.puzzle.start):
            yield (
                f"The standard {board_name(self.puzzle.board)} game can never come to this "
                "position. If that is what you played, check what you typed."
            )


def why_fields(why: reasons.Reason | None, board: Board) -> dict[str, object]:
    if why is None:
        return {"kind": "search"}
    if why.kind == "dilemma":
        return {"kind": "search", "holes": list(map(board.name, board.holes_in(why.holes)))}
    if why.kind == "stranded":
        return {"kind": why.kind, "holes": list(map(board.name, board.holes_in(why.stranded)))}
    if why.kind == "count":
        marked = board.holes_in(why.plus | why.minus)
        return {"kind": why.kind, "weights": {board.name(h): why.count(1 << h) for h in marked}}
    return {"kind": why.kind}


def plan_fields(answer: Answer, board: Board) -> list[dict[str, object]]:
    return [
        {"name": (step.name or "jump").split()[0], "jumps": list(map(board.jump_name, step.jumps))}
        for step in answer.plan
    ]
