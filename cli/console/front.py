"""The command line's front: it shows what a line gave, at a terminal or into a pipe."""

import sys

from ...service import workspace
from ...service.press import Outcome, Post
from ...service.workspace import Front, Workspace
from . import clipboard, terminal
from .dialogue import OnSheets


def as_it_is() -> Front:
    can_ask = all(map(terminal.is_watched, (sys.stdin, sys.stdout, sys.stderr)))
    return Front(terminal.is_watched(sys.stdout), can_ask, terminal.progress_bar)


def _show(post: Post) -> list[str]:
    """And the notices."""
    if post.screen:
        from . import screens

        screens.console().print(screens.drawn(post.screen))
    else:
        terminal.write(post.text)
    if not post.is_to_copy:
        return []
    if clipboard.copy(post.text):
        terminal.tell(clipboard.COPIED)
        return []
    return [
        "não consegui usar a área de transferência. Copie o post da tela, ou grave-o com "
        "--salvar post.txt."
    ]


def _summarize(reply: Outcome | OnSheets, work: Workspace) -> None:
    from . import next_command, screens

    if isinstance(reply, OnSheets):
        screens.summarize(
            reply.outcome.entries[-1].account.summary, next_command.from_sheets(reply)
        )
    elif reply.match:
        last, is_usual = reply.entries[-1], reply.match == work.find(workspace.MATCH, None)
        screens.summarize(
            last.account.summary, next_command.in_match(last, None if is_usual else reply.match)
        )


def deliver(reply: Outcome | OnSheets, work: Workspace) -> int:
    """Its exit code."""
    outcome = reply.outcome if isinstance(reply, OnSheets) else reply
    with outcome.delivering():
        own = _show(outcome.post) if outcome.post else []
        if outcome.text:
            terminal.write(outcome.text)
    if outcome.message:
        terminal.tell(outcome.message)
    if outcome.reply_form:
        terminal.tell(f"Responda em {outcome.reply_form}")
    if outcome.entries and terminal.is_watched(sys.stderr):
        _summarize(reply, work)
    for notice in dict.fromkeys([*work.notices, *outcome.notices, *own]):
        terminal.tell(f"Aviso: {notice}")
    return outcome.status
