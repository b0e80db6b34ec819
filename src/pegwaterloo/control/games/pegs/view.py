"""What is shown of a peg game, in play and in its review."""

from pegwaterloo.control import keys as common
from pegwaterloo.control.archive import WON, SavedGame
from pegwaterloo.control.games.pegs import (
    commentary,
    diagrams,
    keys,
    onward,
    review,
    verdicts,
    words,
)
from pegwaterloo.control.games.pegs.coach import PegCoach
from pegwaterloo.control.games.pegs.controller import PegController
from pegwaterloo.control.games.pegs.opinion import Opinion
from pegwaterloo.control.games.pegs.records import PEG_GAMES, shortfall
from pegwaterloo.control.games.pegs.rules import PegGame, PegHistory
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.keys import Binding, Keymap
from pegwaterloo.control.play.parts import Moment, Sequel, View
from pegwaterloo.control.scene import COACH_WAITS, Drawing, ListedMove, Message, Scene
from pegwaterloo.control.screen import Context, Share
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.engine.pegs.board import Jump
from pegwaterloo.engine.pegs.position import Position, count_moves
from pegwaterloo.engine.pegs.puzzle import Puzzle
from pegwaterloo.engine.pegs.solver.verdicts import Question
from pegwaterloo.engine.wording import capitalised, counted


class PegView(View[Position, Jump]):
    def __init__(self, context: Context, controller: PegController, coach: PegCoach) -> None:
        self._context = context
        self._controller = controller
        self._coach = coach
        self._puzzle = coach.puzzle
        self._has_jumped = False  # in any game or lesson
        self._best: SavedGame | None = None
        self._is_first_win = False  # unaided, from a full start on this board
        self._sequel: Sequel | None = None  # it is asked for only while the game is won

    def scene(self, game: PegGame, moment: Moment[Jump]) -> Scene:
        board = self._puzzle.board
        opinion = self._coach.opinion(game.history)
        is_told = moment.is_coached and opinion.verdict == "lost"
        flags = [(opinion.blame.first_lost, "slip")] if is_told and opinion.blame.is_exact else []
        jumps = game.position.jumps()
        if game.is_over:
            is_first_win = self._is_first_win and not game.assisted  # perhaps in another copy
            message = commentary.at_the_end(game, opinion, is_first_win, self.sequel(game))
        else:
            is_new = not (self._has_jumped or game.is_begun)
            message = commentary.in_play(opinion, moment, self._controller.held, is_new)
        return Scene(
            "Peg solitaire",
            capitalised(self._puzzle.name),
            self._body(game, opinion, moment),
            message,
            news=words.news(game),
            lists={"Played": list(review.listed(board, game.history.played, flags).values())},
            asks_for=f"a move such as {board.jump_name(jumps[0])}" if jumps else "",
        )

    def _body(self, game: PegGame, opinion: Opinion, moment: Moment[Jump]) -> PegScene:
        _, start, goal = self._puzzle
        board = start.board
        told = opinion if moment.is_coached else None
        diagram = diagrams.aimed_at(game.history, goal.holes, self._controller, moment.hint, told)
        diagram = diagrams.in_play(diagram, game, moment.frames)
        stage = opinion.stage
        if stage and stage.package.is_purge and not moment.is_showing:
            diagram = diagram.with_groups(diagrams.package_groups(board, stage.package))
        focus = board.cells[self._controller.cursor]
        notes = self._coach_status(game, opinion, moment)
        return PegScene(diagram, focus, self._facts(game), notes, board.hole_at, is_in_play=True)

    def _facts(self, game: PegGame) -> list[tuple[str, str]]:
        facts = [
            ("Pegs", str(game.position.pegs_left)),
            ("Moves", str(count_moves(game.history.played))),
            ("Finish", self._puzzle.goal.label),
        ]
        if self._best and self._best.result == WON:
            facts.append(("Your best", str(self._best.move_count)))
        elif self._best:
            facts.append(("Your best", counted(self._best.pegs_left, "peg")))
        if par := self._coach.findings.par():
            facts.append(("Par" if par.is_proved else "Best found", str(par.moves)))
        return facts

    def _shows_verdict(self, game: PegGame, moment: Moment[Jump]) -> bool:
        """That the start can be won is no help, so a waiting coach may say so."""
        is_untouched = not game.history.at and not self._controller.held
        return moment.is_coached or (moment.has_coach and is_untouched)

    def _coach_status(self, game: PegGame, opinion: Opinion, moment: Moment[Jump]) -> Message:
        if not moment.has_coach or game.is_won:
            return []
        if not (self._shows_verdict(game, moment) or game.is_over):
            return COACH_WAITS
        prospect = verdicts.fewest_pegs(opinion) if moment.is_coached else ""
        return [("Coach", "quiet"), verdicts.verdict(opinion), (prospect, "text")]

    def keymap(self, game: PegGame, moment: Moment[Jump]) -> Keymap:
        opinion = self._coach.opinion(game.history)
        manual = keys.game_manual(self._puzzle.board)
        hidden = common.COACH, common.SHARE, common.EDIT, common.REVIEW
        shown: list[Binding] = []
        if game.is_won:
            again = common.AGAIN.called("try it alone" if game.assisted else "play again")
            sequel = self.sequel(game)
            shown.append(common.NEXT.called(sequel.label) if sequel else again)
            shown += common.PARS_LINE.called("par's line"), common.SHARE, common.NEW, common.REVIEW
            return Keymap(tuple(shown), hidden, manual)
        if game.is_over:
            shown += common.WHAT_WENT_WRONG, common.UNDO, common.NEW
            return Keymap(tuple(shown), (common.REWIND, common.WHY, *hidden), manual)
        if game.assisted and opinion.verdict == "lost":
            shown.append(common.WHY)
        if game.assisted and opinion.can_rewind:
            shown.append(common.REWIND)
        if game.history.at:
            shown.append(common.UNDO)
        shown += common.HINT, common.COACH, keys.PLAN, common.NEW, common.SOLUTION
        return Keymap(tuple(shown), (common.REWIND, common.WHY, *hidden), manual)

    def question(self, game: PegGame, moment: Moment[Jump]) -> Question | None:
        opinion = self._coach.opinion(game.history)
        question = opinion.ask_verdict() if self._shows_verdict(game, moment) else None
        if moment.is_coached:
            held = self._controller.held
            landings = opinion.ask_landings(held.jumps) if held else None
            # In a game that is not even known to be lost, the blame is slow to find, so it waits.
            blame = opinion.ask_blame() if opinion.verdict == "lost" else None
            fewest_pegs = None if opinion.verdict == "winnable" else opinion.ask_line()
            question = question or landings or blame or fewest_pegs
        if moment.is_coached or moment.hint or (game.is_over and moment.has_coach):
            question = question or opinion.ask_blame()
        return question or (self._coach.findings.ask_par() if game.is_won else None)

    def spare_question(self, game: PegGame) -> Question | None:
        """After a loss, the review's pages are made ready before they are asked for."""
        findings = self._coach.findings
        if not game.is_over or game.is_won:
            return findings.ask_par()
        ending = self._coach.opinion(game.history)
        slip = ending.at(ending.blame.first_lost)
        story = ending.ask_blame() or ending.ask_first_reason()
        return story or findings.ask_reason(slip.position) or slip.ask_slip() or findings.ask_par()

    def read_scores(self, game: PegGame) -> None:
        self._has_jumped = self._context.archive.has_played(["pegs", "pegs practice", "lesson"])
        bests = self._context.archive.bests(_codes_turned_every_way(self._puzzle))
        unaided = (best.saved for best in bests if not best.saved.assisted)
        self._best = min(unaided, key=shortfall, default=None)
        if game.is_won:
            self._sequel = onward.sequel_to(self._context, self._puzzle, game, self._is_first_win)

    def moved(self, game: PegGame) -> int:
        self._has_jumped = True
        is_cleared = game.is_won and not game.assisted and self._puzzle.clears_the_board
        is_feat = is_cleared and game.saved().game == PEG_GAMES.kind  # in practice, all are new
        archive = self._context.archive
        self._is_first_win = is_feat and not onward.has_cleared(archive, self._puzzle.board)
        return diagrams.frames_of_jump(game)

    def sequel(self, game: PegGame) -> Sequel | None:
        return self._sequel

    def shared(self, game: PegGame) -> Share:
        if not game.is_over:
            return words.share_code(self._puzzle._replace(start=game.position))
        saved = game.saved()
        parts = [f"{PEG_GAMES.title(saved)}: {PEG_GAMES.outcome(saved)}"]
        if par := self._coach.findings.par():
            parts.append(f"par {par}")
        if game.assisted:
            parts.append("assisted")
        code = sharecode.encode(self._puzzle)
        return Share(f"{', '.join(parts)}. Try it: pegwaterloo pegs {code}")

    # The review.

    def lines(self, game: PegGame) -> dict[str, PegHistory]:
        return review.lines(game, self._coach.findings)

    def listed(self, game: PegGame, line: PegHistory) -> dict[int, ListedMove]:
        flags = [] if game.is_won else review.flags(self._coach.opinion(game.history))
        shared = line.shares_with(game.history)
        flags = [(at, flag) for at, flag in flags if at <= shared]
        return review.listed(self._puzzle.board, line.moves, flags)

    def browsing(self, game: PegGame, shown: PegHistory, heading: str) -> Drawing:
        ending = self._coach.opinion(game.history)
        return review.browsing(ending, shown, heading, self._controller.cursor)

    def trying(self, game: PegGame, slip: int, hint: Jump | None) -> Drawing:
        return review.trying(self._coach.opinion(game.history), slip, self._controller, hint)


def _codes_turned_every_way(puzzle: Puzzle) -> set[str]:
    return {sharecode.encode(puzzle.turned(symmetry)) for symmetry in puzzle.board.symmetries}
