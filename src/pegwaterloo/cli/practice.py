"""`pegwaterloo practice`: where it opens, and what it prints with --json."""

import json
from collections.abc import Callable

from pegwaterloo.cli.options import Options
from pegwaterloo.content.find_the_win import FindTheWin
from pegwaterloo.control import games
from pegwaterloo.control.destinations import SLIPS, Practise
from pegwaterloo.control.practice.grades import next_grade
from pegwaterloo.control.practice.maker import Maker
from pegwaterloo.control.practice.slips import Slips, line_before
from pegwaterloo.control.practice.supply import Supply
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.campaign.rules import name as square_name
from pegwaterloo.engine.errors import InputError
from pegwaterloo.engine.pegs import sharecode
from pegwaterloo.session import Session
from pegwaterloo.store.location import store_path
from pegwaterloo.store.store import Store


def practice_screen(options: Options) -> Callable[[Context], Open]:
    wanted = _wanted(options)
    return lambda context: Open(wanted)


def _wanted(options: Options) -> Practise:
    name = options.kind or ""
    if kind := games.for_practice().get(name):
        grades = kind.records.grades
        if options.grade not in (None, *grades):
            raise InputError(f"--grade for {name} must be from 1 to {grades[-1]}")
    elif options.grade is not None or options.seed is not None:
        cause = "your own slips have none" if name else "name one"
        raise InputError(f"--grade and --seed are for pegs or campaign; {cause}")
    elif options.json and not name:
        raise InputError("--json needs a kind of practice: pegs, campaign or slips")
    return Practise(name, options.grade, options.seed)


def print_practice(options: Options) -> None:
    wanted = _wanted(options)
    store = Store(store_path(), is_in_play=False)
    context = Session(store).app.context
    if wanted.kind != SLIPS:
        print(json.dumps(_puzzle(context, wanted)))
        return
    slips = _slips(context)
    if trouble := store.database.read_trouble:
        raise InputError(f"the games cannot be read: {trouble}")
    print(json.dumps({"slips": slips}))


def _work_out(supply: Supply) -> None:
    from pegwaterloo import analysis  # the first frame should not wait for it

    while question := supply.question:
        supply.learn(question, analysis.answer(question, lambda examined: True))


def _slips(context: Context) -> list[dict[str, str]]:
    slips = Slips(context)
    _work_out(slips)
    if slips.trouble:
        raise InputError(slips.trouble)
    return [
        {
            "game": record.saved.game,
            "line": line_before(record, at),
            "move": record.saved.moves_played[at],
        }
        for _, at, record in slips.to_mend()
    ]


def _puzzle(context: Context, wanted: Practise) -> dict[str, object]:
    records = games.for_practice()[wanted.kind].records
    grade = wanted.grade or next_grade(context.archive, records)
    maker = Maker(context, records, grade, wanted.seed)
    _work_out(maker)
    start, bits, trouble = maker.made
    if trouble:
        raise InputError(trouble)
    details = _board(start, bits) if wanted.kind == "pegs" else _campaign(start, grade)
    return {"game": wanted.kind, "grade": grade, **details}


def _board(code: str, bits: float) -> dict[str, object]:
    _, start, goal = sharecode.decode(code)
    return {"bits": round(bits, 1), "code": code, "picture": start.picture(), "finish": goal.name}


def _campaign(opening: str, bombs: int) -> dict[str, object]:
    puzzle = FindTheWin(opening, bombs)
    answers = map(square_name, puzzle.ways(puzzle.start, bombs))
    return {"moves": opening.split(), "answers": list(answers)}
