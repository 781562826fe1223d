"""One manager's post, read for Aurora against Cometa."""

from narrador.reading.orders import order
from narrador.reading.orders.doubts import Questions
from narrador.reading.orders.names import Cast
from narrador.reading.sheets.load import load
from narrador.reading.thread.posts import ForumPost
from narrador.rules.field import Ball, Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.periods import new_game
from narrador.rules.state import Action

GAME = new_game(load("aurora", 10).team, load("cometa", 10).team, HouseRules())


def read(text, *, defends=False, owed="play", points=0, sector="mc", answers=None, **state):
    ball = Ball(Side.AWAY if defends else Side.HOME, Sector(sector))
    game = GAME.owing(Action(owed), ball).with_team(Side.HOME, special_points=points)
    words = order.Words(0, ForumPost("Zé", text), Side.HOME, "Zé", text)
    return order.read(words, order.Order(), Cast(game._replace(**state)), Questions(answers or {}))


def name(index):
    return GAME.home.players[index].sheet.name


def party(post):
    return " ".join(map(name, post.meaning.players))


def is_certain(post):
    return not (post.judged or post.doubts)
