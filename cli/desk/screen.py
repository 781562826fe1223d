"""The desk's panes, and which of them show what."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Footer, Label

from narrador.cli.console import screens
from narrador.cli.console.dialogue import Question
from narrador.cli.console.widgets import text
from narrador.cli.desk.drawing import board, post, talk
from narrador.cli.desk.drawing.picture import Picture
from narrador.cli.desk.inputs import CommandLine, Prose
from narrador.cli.desk.pane import Draw, Pane
from narrador.cli.desk.session.view import View
from narrador.service.press import Post

_SCROLLING = ("squads", "post", "look-up", "question", "messages")
_PANES = ("score", "pitch", "owed", "hint", *_SCROLLING)
_TITLES = {None: "Último post", True: "Último post · copiado", False: "Último post · NÃO copiado"}
_PROPOSAL = "Proposta, ainda não gravada · PgDn rola"
_WELCOME = (
    "\nEscolha abaixo o que narrar. Depois, é só colar aqui os posts dos técnicos e teclar Enter.\n"
    "\nPara abrir um campeonato, digite o nome dele e as fichas:\n"
    '  liga nova "Taça do Fórum" aurora cometa trovoada veteranos'
)
_TALL = 28


class DeskScreen(Screen[None]):
    AUTO_FOCUS = "#line"

    def __init__(self, line: CommandLine) -> None:
        super().__init__()
        self.line, self.prose = line, Prose()
        self.panes = {name: Pane(name, scrolls=name in _SCROLLING) for name in _PANES}
        self.middle = Horizontal(self.panes["squads"], self.panes["post"], id="middle")
        self.view = View()
        # The answer that the arrow keys are on.
        self.chosen: int | None = None
        self._open_spoilers: set[str] = set()

    def compose(self) -> ComposeResult:
        self.prose.display = False
        yield from (self.panes["score"], self.panes["pitch"], self.middle)
        yield from (self.panes[name] for name in ("look-up", "owed", "question"))
        yield from (self.prose, self.panes["messages"], self.panes["hint"])
        yield Horizontal(Label("»"), self.line, id="entry")
        yield Footer(show_command_palette=False, compact=True)

    def on_resize(self) -> None:
        self._show_the_match()

    def show(self, view: View, *, is_first: bool = False) -> None:
        old, self.view = self.view, view
        panes, is_covered = self.panes, view.look_up is not None
        self.middle.display, panes["look-up"].display = not is_covered, is_covered
        panes["squads"].display = view.seen is not None
        panes["pitch"].display = panes["owed"].display = view.seen is not None and not is_covered
        panes["question"].display = view.question is not None and not is_covered
        if is_first or view.seen is not old.seen:
            self._show_the_match()
        if view.question is not old.question:
            self._ask(view.question)
        if is_first or view.post is not old.post or view.question is not old.question:
            self._open_spoilers = set()
            panes["post"].show(self._post())
        if view.look_up is not old.look_up and view.look_up is not None:
            panes["look-up"].show(self._drawn(view.look_up))
        panes["messages"].show(partial(talk.messages, view.messages))
        self._name_the_panes()

    def _ask(self, question: Question | None) -> None:
        suggested = question.suggested if question else ""
        is_text = question is not None and question.takes_any_text
        self.choose(int(suggested) - 1 if suggested and not is_text else None)
        if suggested and is_text:
            self.line.put(suggested)

    def _name_the_panes(self) -> None:
        view, question = self.view, self.view.question
        title = _TITLES[view.is_copied] if view.post else ""
        is_proposal = question and question.reading
        self.panes["post"].border_title = _PROPOSAL if is_proposal else title
        may_copy = " · F5 copia" if isinstance(view.look_up, Post) else ""
        self.panes["look-up"].border_title = f"Esc volta · PgUp e PgDn rolam{may_copy}"
        if question and view.look_up is None:
            self.line.placeholder = question.prompt + (". Esc desiste." if view.seen else "")
        else:
            self.line.placeholder = "Cole os posts (Ctrl+V), ou digite um comando"

    def _show_the_match(self) -> None:
        seen = self.view.seen
        self.panes["score"].show(partial(board.score, seen))
        if seen:
            game, rows_a_team = seen.entry.state.game, 2 if self.app.size.height >= _TALL else 1
            self.panes["pitch"].show(partial(board.pitch, game, rows_a_team))
            self.panes["squads"].show(partial(board.squads, game), keeps_its_place=True)
            self.panes["owed"].show(partial(board.owed, seen))

    def _drawn(self, shown: Post | str) -> Draw:
        if isinstance(shown, Post) and (document := shown.screen):
            return lambda _width: Picture([screens.drawn(document)])
        if isinstance(shown, Post) and shown.is_bbcode:
            return partial(post.draw, shown.text, self._open_spoilers)
        lines = (shown if isinstance(shown, str) else shown.text).split("\n")
        return lambda _width: Picture([text(line) for line in lines])

    def _post(self) -> Draw:
        question = self.view.question
        if question and question.reading:
            return partial(talk.proposal, question.reading)
        return self._drawn(self.view.post or _WELCOME)

    @property
    def reading_pane(self) -> Pane:
        return self.panes["post" if self.view.look_up is None else "look-up"]

    def toggle_spoiler(self, number: str) -> None:
        self._open_spoilers ^= {number}
        look_up = self.view.look_up
        draw = self._post() if look_up is None else self._drawn(look_up)
        self.reading_pane.show(draw, keeps_its_place=True)

    def choose(self, option: int | None) -> None:
        self.chosen = option
        if self.view.question:
            self.panes["question"].show(partial(talk.question, self.view.question, option))
