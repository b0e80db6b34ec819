"""Puts a battle together."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies.records import (
    BATTLES,
    FUSE_BATTLES,
    army_names,
    dice_seed,
    opponent_name,
)
from pegwaterloo.control.games.armies.view import Score
from pegwaterloo.control.games.battle.coach import BattleCoach
from pegwaterloo.control.games.battle.controller import BattleController
from pegwaterloo.control.games.battle.rules import BattleHistory, BattleRules
from pegwaterloo.control.games.battle.view import BattleView
from pegwaterloo.control.play.opponents import Computer, Opponent
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.waterloo.field import Field
from pegwaterloo.engine.waterloo.tactics import Tactics


def battle_parts(context: Context, saved: SavedGame) -> Parts[Field, int]:
    tactics = Tactics(context.read_data)
    records = FUSE_BATTLES if saved.game == FUSE_BATTLES.kind else BATTLES
    controller = BattleController()
    coach = BattleCoach(tactics, army_names(saved.name))
    view = BattleView(context, records, controller, coach, Score(context.archive, saved.name))
    return Parts(BattleRules(), controller, view, coach, _opponent(saved, tactics))


def _opponent(saved: SavedGame, tactics: Tactics) -> Opponent[Field, int]:
    level = saved.name

    def choose(start: str, history: BattleHistory) -> int:
        return Dice(dice_seed(start, history.played)).pick(tactics.choices(level, history.now))

    return Computer(opponent_name(level), choose)
