"""The parts of an exercise on the campaign. Its aim must be forced, whatever the replies."""

from pegwaterloo.content.campaign_exercises import EXERCISES, CampaignExercise
from pegwaterloo.control import course
from pegwaterloo.control.archive import WON, SavedGame
from pegwaterloo.control.destinations import Page
from pegwaterloo.control.games.armies.words import hint_words, news
from pegwaterloo.control.games.campaign import boards, keys, merits, words
from pegwaterloo.control.games.campaign.controller import CampaignController
from pegwaterloo.control.games.campaign.rules import CampaignGame, CampaignHistory, CampaignRules
from pegwaterloo.control.keys import Binding
from pegwaterloo.control.play.answers import Help
from pegwaterloo.control.play.lesson_parts import LessonParts, LessonView, Objection, Tutor
from pegwaterloo.control.play.opponents import Computer
from pegwaterloo.control.play.parts import Moment, Sequel
from pegwaterloo.control.scene import Message, Scene
from pegwaterloo.control.screen import Context, Open
from pegwaterloo.engine.campaign.levels import by_rule
from pegwaterloo.engine.campaign.rules import Campaign, name
from pegwaterloo.engine.waterloo.field import COMPUTER, PLAYER

_ARMIES = {PLAYER: "You", COMPUTER: "Napoleon"}


def lesson_parts(context: Context, saved: SavedGame) -> LessonParts[Campaign, int]:
    number = course.number_of(saved)
    exercise = EXERCISES[number - 1]
    controller = CampaignController()
    opponent: Computer[Campaign, int] = Computer(
        _ARMIES[COMPUTER],
        lambda start, history: by_rule(history.now, "classic")[0],
        is_undo_help=False,
    )
    view = _View(exercise, number, controller)
    campaigns = Sequel("go on", "to begin a campaign", lambda: Open(Page.NEW_CAMPAIGN))
    series = course.series(context, saved, campaigns)
    return LessonParts(_Rules(exercise), controller, view, _Tutor(exercise), series, opponent)


class _Rules(CampaignRules):
    def __init__(self, exercise: CampaignExercise) -> None:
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
    def __init__(self, exercise: CampaignExercise) -> None:
        self._exercise = exercise

    def help(self, key: Binding, game: CampaignGame) -> Help[int]:
        return Help(hint=self.demonstration(game.history)[0])

    def demonstration(self, history: CampaignHistory) -> tuple[int, ...]:
        return (self._exercise.ways(history.now, self._exercise.bombs - history.at // 2)[0],)

    def objection(self, history: CampaignHistory) -> Objection | None:
        """A bomb that cannot meet the aim is taken back, so the player is always on course."""
        for at in range(0, history.at, 2):
            after = history.positions[at + 1]
            bombs_left = self._exercise.bombs - at // 2 - 1
            if self._exercise.keeps(after, bombs_left):
                continue
            where = "a free choice" if after.sent_to is None else f"field {after.sent_to + 1}"
            harm = f"only gives Napoleon {where}"
            if bombs_left and (escape := self._exercise.escape(after, bombs_left)) is not None:
                harm = f"gives Napoleon {where}, and he escapes with {name(escape)}"
            return Objection(f"{name(history.moves[at])} {harm}. Try another.", at)
        return None


class _View(LessonView[Campaign, int]):
    manual = keys.LESSON_MANUAL

    def __init__(
        self, exercise: CampaignExercise, number: int, controller: CampaignController
    ) -> None:
        self._exercise = exercise
        self._number = number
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
        progress = "Exercise", f"{self._number} of {len(EXERCISES)}"
        body = body._replace(facts=[progress], text=self._exercise.text)
        bombs = words.bombs(_ARMIES, game.history)
        scene = Scene("", "", body, message, asks_for=words.ASKS_FOR, played=bombs)
        return scene._replace(news=news(bombs, game.since))
