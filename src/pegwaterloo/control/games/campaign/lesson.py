"""The parts of a campaign's exercise or puzzle. Its aim must be forced, whatever the replies."""

from pegwaterloo.content.campaign_exercises import EXERCISES, CampaignExercise
from pegwaterloo.content.find_the_win import FindTheWin
from pegwaterloo.control import course
from pegwaterloo.control.archive import WON, SavedGame
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.games.armies.words import hint_words, news
from pegwaterloo.control.games.campaign import boards, keys, merits, words
from pegwaterloo.control.games.campaign.controller import CampaignController
from pegwaterloo.control.games.campaign.rules import CampaignGame, CampaignHistory, CampaignRules
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.play.answers import Help
from pegwaterloo.control.play.lesson_parts import LessonParts, LessonView, Objection, Series, Tutor
from pegwaterloo.control.play.opponents import Computer
from pegwaterloo.control.play.parts import Moment, Sequel
from pegwaterloo.control.scene import Drawing, Facts, Message, Scene
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER

_ARMIES = {PLAYER: "You", COMPUTER: "Napoleon"}
Exercise = CampaignExercise | FindTheWin


def lesson_parts(context: Context, saved: SavedGame) -> LessonParts[Campaign, int]:
    number = course.number_of(saved)
    campaigns = Sequel("go on", "to begin a campaign", lambda: Open(Page.NEW_CAMPAIGN))
    series = course.series(context, saved, campaigns)
    return _parts(EXERCISES[number - 1], series, [("Exercise", f"{number} of {len(EXERCISES)}")])


def puzzle_parts(opening: str, bombs: int) -> LessonParts[Campaign, int]:
    return _parts(FindTheWin(opening, bombs), Series("", "", None), [])


def _parts(exercise: Exercise, series: Series, facts: Facts) -> LessonParts[Campaign, int]:
    controller = CampaignController()
    opponent: Computer[Campaign, int] = Computer(
        _ARMIES[COMPUTER],
        lambda start, history: exercise.reply(history.now, _bombs_left(exercise, history.at)),
        is_undo_help=False,
    )
    view = _View(exercise, facts, controller)
    return LessonParts(_Rules(exercise), controller, view, _Tutor(exercise), series, opponent)


def _bombs_left(exercise: Exercise, at: int) -> int:
    return max(0, exercise.bombs - (at + 1) // 2)


class _Rules(CampaignRules):
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise

    def start(self, saved: SavedGame) -> Campaign:
        return self._exercise.start

    def is_over(self, position: Campaign) -> bool:
        return position.is_over or self._is_done(position)

    def _is_done(self, position: Campaign) -> bool:
        return position.turn == COMPUTER and self._exercise.aim(position)

    def result(self, position: Campaign) -> str:
        return WON if self._is_done(position) else ""

    def next_game(self, saved: SavedGame) -> SavedGame:
        return SavedGame(saved.game, saved.name, saved.start)


class _Tutor(Tutor[Campaign, int]):
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise

    def help(self, key: Binding, game: CampaignGame) -> Help[int]:
        return Help(hint=next(iter(self.demonstration(game.history)), None))

    def demonstration(self, history: CampaignHistory) -> tuple[int, ...]:
        ways = self._exercise.ways(history.now, _bombs_left(self._exercise, history.at))
        return tuple(ways[:1])

    def objection(self, history: CampaignHistory) -> Objection | None:
        """A bomb that cannot meet the aim is taken back, so the player is always on course."""
        exercise = self._exercise
        for at in range(1, history.at + 1, 2):
            if not exercise.keeps(history.positions[at], _bombs_left(exercise, at)):
                is_telling = isinstance(exercise, FindTheWin)  # a lesson forgives it
                return self._refusal(history.cut(at))._replace(is_telling=is_telling)
        return None

    def _refusal(self, tried: CampaignHistory) -> Objection:
        after = tried.now
        bomb = name(tried.played[-1])
        where = "a free choice" if after.sent_to is None else f"field {after.sent_to + 1}"
        escape = self._exercise.escape(after, _bombs_left(self._exercise, tried.at))
        if escape is None:
            harm = "only draws" if after.is_over else f"only gives Napoleon {where}"
            return Objection(f"{bomb} {harm}. Try another.", tried.at - 1)
        deed = "wins" if after.after(escape).winner else "escapes"
        said = f"{bomb} gives Napoleon {where}, and he {deed} with {name(escape)}. Try another."
        shown = Drawing(boards.watched(_ARMIES, tried.play(escape)), [(said, "bad")])
        return Objection(said, tried.at - 1, shown)


class _View(LessonView[Campaign, int]):
    manual = keys.LESSON_MANUAL

    def __init__(self, exercise: Exercise, facts: Facts, controller: CampaignController) -> None:
        self._exercise = exercise
        self._facts = facts
        self._controller = controller

    def scene(self, game: CampaignGame, moment: Moment[int], watched: int) -> Scene:
        body = boards.aimed_at(_ARMIES, game.history, self._controller, moment.hint)
        message: Message = []
        if game.is_over:
            body = boards.watched(_ARMIES, game.history)
            message = [(f"Done. {self._exercise.done}", "good")]
        elif moment.hint is not None:
            merit = merits.apart(_ARMIES[COMPUTER], game.position, moment.hint)
            message = [(hint_words(name(moment.hint), merit), "hint")]
        left = "Bombs left", str(_bombs_left(self._exercise, game.history.at))
        body = body._replace(facts=self._facts or [left], text=self._exercise.text)
        bombs = words.bombs(_ARMIES, game.history)
        scene = Scene("", "", body, message, asks_for=words.ASKS_FOR, played=bombs)
        return scene._replace(news=news(bombs, game.since))
