"""Puts a battle together."""

from pegwaterloo.control.archive import SavedGame
from pegwaterloo.control.games.armies.records import (
    BATTLES,
    FUSE_BATTLES,
    TWO_PLAYERS,
    army_names,
    dice_seed,
    opponent_name,
)
from pegwaterloo.control.games.armies.view import Score
from pegwaterloo.control.games.battle.coach import BattleCoach
from pegwaterloo.control.games.battle.controller import BattleController
from pegwaterloo.control.games.battle.rules import BattleHistory, BattleRules
from pegwaterloo.control.games.battle.view import BattleView
from pegwaterloo.control.play.opponents import Computer, Friend, Opponent, SecondPerson
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.screen import Context
from pegwaterloo.engine.dice import Dice
from pegwaterloo.engine.waterloo.field import COMPUTER, Field
from pegwaterloo.engine.waterloo.tactics import Tactics


def battle_parts(context: Context, saved: SavedGame) -> Parts[Field, int]:
    tactics = Tactics(context.read_data)
    records = FUSE_BATTLES if saved.game == FUSE_BATTLES.kind else BATTLES
    controller = BattleController()
    coach = BattleCoach(tactics, army_names(saved.name))
    view = BattleView(context, records, controller, coach, Score(context.archive, saved.name))
    return Parts(BattleRules(), _opponent(saved, tactics), controller, coach, view)


def _opponent(saved: SavedGame, tactics: Tactics) -> Opponent[Field, int]:
    level = saved.name

    def choose(start: str, history: BattleHistory) -> int:
        return Dice(dice_seed(start, history.played)).pick(tactics.choices(level, history.now))

    if level == TWO_PLAYERS:
        return SecondPerson()
    if saved.is_with_friend:
        return Friend(opponent_name(level), lambda field: field.turn == COMPUTER)
    return Computer(opponent_name(level), lambda field: field.turn == COMPUTER, choose)
