"""An exercise as a scene, with what is said about it."""

from pegwaterloo.control import course
from pegwaterloo.control import keys as common
from pegwaterloo.control.games.pegs import view, words
from pegwaterloo.control.games.pegs.exercise import Exercise
from pegwaterloo.control.games.pegs.mode import Hinting, Holding, Mode, Showing, hint_of, remark_of
from pegwaterloo.control.games.pegs.scene import PegScene
from pegwaterloo.control.keys import UNDO
from pegwaterloo.control.scene import Diagram, Group, Message, Phrase, Scene, jump_pieces
from pegwaterloo.control.sentences import Worded, Words, joined, press
from pegwaterloo.engine.pegs.board import Board
from pegwaterloo.engine.pegs.packages import Package, Stage
from pegwaterloo.engine.wording import listed


def scene(game: Exercise, mode: Mode) -> Scene:
    task = game.task
    stage = game.stage
    board = game.puzzle.board
    is_showing = isinstance(mode, Showing)
    guide = game.rest[0] if game.rest and task.is_guided and not is_showing else None
    diagram = view.in_play(game, mode, hint=guide)
    if isinstance(mode, Showing):
        watched = game.rest[: mode.steps]
        last = jump_pieces(watched[-1] if watched else game.history.last_move)
        diagram = Diagram(game.position.after_all(watched), diagram.finish, last)
    notes: list[Phrase] = []
    is_marked = task.has_marks or hint_of(mode) or is_showing
    groups: list[Group] = []
    if is_marked and stage.package.name and not (game.is_won or game.is_choosing):
        groups = _package_groups(board, stage.package)
        notes.append((stage.package.name, "strong"))
    diagram = diagram.with_groups((*_last_jump_groups(game), *groups))
    facts = [_progress(game), ("Pegs", str(diagram.position.pegs_left))]
    loose_left = task.loose_left(game.position if game.is_won else stage.start)
    if loose_left is not None:
        facts.append(("Loose", f"{loose_left} left"))
    if guide:
        notes.append((f"Next: {board.jump_name(guide)}", "hint"))
    table = PegScene(
        diagram,
        board.cells[game.cursor],
        facts,
        notes,
        board.hole_at,
        text=_text(game, stage),
    )
    message = _commentary(game, mode)
    shown = Scene("Learn", game.chapter.title, table, message, news=_news(game), asks_for="a move")
    return shown._replace(is_ending=game.is_over)


def _package_groups(board: Board, package: Package) -> list[Group]:
    if package.is_purge:
        return view.package_groups(board, package)
    return [Group("its pegs", board.holes_in(package.pegs), "# ", "note")]


def _last_jump_groups(game: Exercise) -> list[Group]:
    if game.is_choosing:
        return [Group("choose", [jump.source for jump in game.task.last_jumps], "??", "warm")]
    last = None if game.is_won else game.last_jump
    return [Group("keep", sorted([last.source, last.over]), "Kk", "warm")] if last else []


def _text(game: Exercise, stage: Stage) -> Words:
    task = game.task
    board = game.puzzle.board
    if not task.last_jumps:
        return joined(task.text(stage), Worded(task.keys))
    if game.is_choosing:
        names = " or ".join(map(board.jump_name, task.last_jumps))
        how = Worded("Press Enter on its peg.", "Type it.")
        return joined(f"Start from the finish. Which jump will be last: {names}?", how)
    if last := game.last_jump:
        return f"Keep two pegs for {board.jump_name(last)}. {task.text(stage)}"
    return "This way ends with a package, so there are no two pegs to keep."


def _news(game: Exercise) -> str:
    news = words.news(game)
    made = game.made
    if news and made and made[-1].end == game.position and not (game.is_won or game.is_following):
        name = made[-1].package.name
        return f"{news} That was the {name}." if name else news
    return news


def _progress(game: Exercise) -> tuple[str, str]:
    if len(game.chapter.exercises) > 1:
        return "Try", f"{game.number} of {len(game.chapter.exercises)}"
    made = game.made
    stages = made + game.task.route(made[-1].end if made else game.puzzle.start)
    packages = len(stages) - 1  # one is the loose jump
    return "Package", f"{min(len(made) + 1, packages)} of {packages}"


def _commentary(game: Exercise, mode: Mode) -> Message:
    if game.is_won:
        onward = press(common.NEXT, course.invitation(game.saved()) + ".")
        return [(_done(game), "good"), (onward, "text")]
    if remark := remark_of(mode):
        return [(remark, "strong")]
    if isinstance(mode, Holding):
        return [(words.aiming(game, mode), "text")]
    if game.strayed_at is not None and (game.is_over or not game.task.takes_back):
        return _stray(game, game.strayed_at)
    if isinstance(mode, Showing):
        return [(_watching(game, mode.steps), "hint")]
    if isinstance(mode, Hinting) and game.is_choosing:
        name = game.puzzle.board.jump_name(mode.hint)
        return [
            (joined(f"Hint: end with {name}.", press(common.HINT, "again to choose it.")), "hint")
        ]
    if isinstance(mode, Hinting):
        return [words.hint(game, mode.hint)]
    return []


def _watching(game: Exercise, steps: int) -> str:
    if steps == 0:
        return "Watch."
    watched = f"Watch: {game.puzzle.board.jump_name(game.rest[steps - 1])}."
    return f"{watched} Now you try." if steps == len(game.rest) else watched


def _done(game: Exercise) -> str:
    made = game.made
    board = game.puzzle.board
    if game.task.praise:
        return game.task.praise
    if len(made) != 1 or not made[0].package.is_purge:
        return words.ending(game)
    package = Package.of(made[0].package.name, game.history.played)  # as it was played
    holes = listed([board.name(hole) for hole in board.holes_in(package.catalyst)])
    return f"Done: the {package.name}, with its catalyst in {holes} back as it was."


def _stray(game: Exercise, at: int) -> Message:
    jump = game.history.moves[at]
    package = game.stage.package
    if not package.name:
        why = f"cannot lead to {game.puzzle.goal.words}"
    elif jump.mask & ~package.holes:
        why = f"cannot lead to this {package.name}: it reaches outside the block and its catalyst"
    else:
        why = f"spoils the {package.name}: now the block cannot go and the catalyst stay"
    since = game.history.at - at
    undo = press(UNDO, f"{since} times to take it back." if since > 1 else "to take it back.")
    return [(f"{game.puzzle.board.jump_name(jump)} {why}.", "bad"), (undo, "text")]
