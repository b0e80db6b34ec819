"""Builds the screen for a destination. Each is imported when first opened, for a quick start."""

from pegwaterloo.control import games, saved_games
from pegwaterloo.control.destinations import (
    AfterReview,
    DayTable,
    Destination,
    Edit,
    OneFriend,
    Page,
    Practise,
    ProblemsOf,
    Review,
    Start,
)
from pegwaterloo.control.keys import Manual
from pegwaterloo.control.play.kind import PracticeKind
from pegwaterloo.control.play.parts import Parts
from pegwaterloo.control.screen import Context, Screen


def build(context: Context, destination: Destination) -> Screen:
    match destination:
        case Start():
            return _play_screen(context, destination)
        case Review():
            return _review_screen(context, destination)
        case AfterReview():
            from pegwaterloo.control.pages.after_review import WhatNext

            return WhatNext(context, destination)
        case Practise():
            from pegwaterloo.control.pages.practice import PracticeMenu

            return PracticeMenu(context, destination)
        case Edit(puzzle):
            from pegwaterloo.control.pages.editor import Editor

            return Editor(context, puzzle)
        case ProblemsOf(board):
            from pegwaterloo.control.pages.problem_table import ProblemTable

            return ProblemTable(context, board)
        case OneFriend(name):
            from pegwaterloo.control.pages.friends import FriendsGames

            return FriendsGames(context, name)
        case DayTable(day):
            from pegwaterloo.control.pages.friends import Day

            return Day(context, day)
        case Manual():
            from pegwaterloo.control.pages.help import Help

            return Help(context, destination)
        case Page():
            return _page(context, destination)


def _play_screen(context: Context, destination: Start) -> Screen:
    saved, token, resumes = destination
    if resumes and (found := saved_games.last_unfinished(context, [saved.game], saved.start)):
        saved, token = found.saved._replace(name=saved.name), found.token
    game, parts = saved_games.opened(context, saved, token)
    if isinstance(parts, Parts):
        from pegwaterloo.control.play.screen import PlayScreen

        screen = PlayScreen(context, game, parts.controller, parts.coach, parts.view)
    else:
        from pegwaterloo.control.play.lesson import LessonScreen

        screen = LessonScreen(context, game, parts)
    if isinstance(kind := games.GAMES[saved.game], PracticeKind):
        from pegwaterloo.control.practice.rounds import PuzzleRound

        return PuzzleRound(context, screen, kind.records)
    return screen


def _review_screen(context: Context, destination: Review) -> Screen:
    from pegwaterloo.control import game_lines
    from pegwaterloo.control.play.review import ReviewScreen

    saved = destination.saved._replace(moves=" ".join(destination.saved.moves_played))
    game, parts = saved_games.opened(context, saved)
    assert isinstance(parts, Parts), "a lesson has no key for a review"
    line = game_lines.written(games.GAMES[saved.game].as_whole_game(saved))
    screen = ReviewScreen(game, parts, games.title(saved), line, destination)
    if destination.slip:
        from pegwaterloo.control.practice.rounds import SlipRound

        return SlipRound(context, screen, destination.slip)
    return screen


def _page(context: Context, page: Page) -> Screen:
    match page:
        case Page.TITLE:
            from pegwaterloo.control.pages.title import Title

            return Title(context)
        case Page.SAVED_GAMES:
            from pegwaterloo.control.pages.unfinished import SavedGames

            return SavedGames(context)
        case Page.BOARDS | Page.PATTERNS | Page.FIGURES:
            from pegwaterloo.control.pages.peg_menus import BoardMenu

            return BoardMenu(context, page)
        case Page.LADDER:
            from pegwaterloo.control.pages.peg_menus import LadderMenu

            return LadderMenu(context)
        case Page.COURSE:
            from pegwaterloo.control.pages.course_menu import CourseMenu

            return CourseMenu(context)
        case Page.CALENDAR:
            from pegwaterloo.control.pages.calendar import Calendar

            return Calendar(context)
        case Page.NEW_BATTLE | Page.NEW_CAMPAIGN:
            from pegwaterloo.control.pages.new_battle import NewBattle

            return NewBattle(context, page is Page.NEW_CAMPAIGN)
        case Page.FRIENDS:
            from pegwaterloo.control.pages.friends import Friends

            return Friends(context)
        case Page.SCOREBOARD:
            from pegwaterloo.control.pages.scoreboard import Scoreboard

            return Scoreboard(context)
        case Page.SETTINGS:
            from pegwaterloo.control.pages.settings import SettingsPage

            return SettingsPage(context)
