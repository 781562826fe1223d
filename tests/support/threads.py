"""Threads as a forum would show them, written with none of the product's code."""

import html
from datetime import datetime, timedelta

from support import posts

WEEKDAYS = ("Seg", "Ter", "Qua", "Qui", "Sex", "Sáb", "Dom")
TOKEN = "9f8e7d6c5b4a39281706f5e4d3c2b1a0"
_SIGNATURE = "Mateus artilheiro! Chuta, Quinho!"
# As the table of themes in docs/reading.md.
THEMES = {
    "phpBB3": (
        '<div id="p{id}" class="post row1 post--{id}"><div class="postbody"><p class="author">'
        '<img alt="Mensagem"> por <a href="/u7">{author}</a> {date}</p><div class="content">'
        '<div>{body}</div></div>{edit}<div class="signature_div">{signature}</div></div></div>'
    ),
    "phpBB3, no link": (
        '<div id="p{id}" class="post post--{id}"><div class="postbody">'
        '<p class="author">por {author} {date}</p><div class="content"><div>{body}{edit}</div>'
        '</div></div><div class="postprofile"><dl><dt><strong>{author}</strong></dt></dl></div>'
        "</div>"
    ),
    "phpBB2": (
        '<table><tr class="post post--{id}" id="p{id}"><td><span class="name"><strong>{author}'
        '</strong></span></td><td><span class="postdetails">{date}</span><div class="postbody">'
        '<div>{body}</div><div class="signature_div">{signature}</div></div>{edit}</td></tr>'
        '<tr class="post--{id}"><td>Ir para o topo</td></tr></table>'
    ),
    "PunBB": (
        '<div class="post post--{id}"><div class="posthead">{date}</div>'
        '<h4 class="username">{author}</h4><div class="entry-content"><div>{body}</div>'
        '</div>{edit}<div class="sig-content">{signature}</div></div>'
    ),
    "Invision": (
        '<div id="p{id}" class="post post--{id}"><p class="author">por {author} {date}</p>'
        '<div class="post-entry"><div>{body}</div><div class="signature_div">{signature}'
        "</div>{edit}</div></div>"
    ),
    "ModernBB": (
        '<div id="p{id}" class="post post--{id}"><div class="topic-date">{date}</div>'
        '<div class="postprofile-name">{author}</div><div class="content"><div>{body}</div>'
        '</div>{edit}<div class="signature_div">{signature}</div></div>'
    ),
    "AwesomeBB": (
        '<div id="post-{id}" class="post-wrap post--{id}"><span class="post-date">{date}</span>'
        '<span class="post-author-name">{author}</span><div class="post-content">{body}{edit}'
        '<div class="post-signature">{signature}</div></div></div>'
    ),
    "stock phpBB": (
        '<div id="p{id}" class="post bg2"><p class="author"><a href="#p{id}">Mensagem</a> por '
        '<strong>{author}</strong> » {date}</p><div class="content">{body}</div>'
        '<div class="notice">{edit}</div><div class="signature">{signature}</div></div>'
    ),
}


def shown(moment):
    return f"{WEEKDAYS[moment.weekday()]} {moment:%d/%m/%Y, %H:%M}"


def rolled(member, faces):
    return f"O membro '{member}' realizou a seguinte ação: Lançar dados\n\n'D8' : {faces}"


class Thread:
    def __init__(self):
        self.posts, self.start = [], datetime(2026, 3, 1, 9)

    def say(self, author, text, *, edited_after=None, markup=None):
        """Posts are an hour apart. `edited_after` is in minutes."""
        when = self.start + timedelta(hours=len(self.posts))
        edit = ""
        if edited_after is not None:
            later = shown(when + timedelta(minutes=edited_after))
            edit = f"Última edição por {author} em {later}, editado 1 vez(es)"
        body = markup or html.escape(text).replace("\n", "<br>")
        self.posts.append((100 + len(self.posts), author, shown(when), text, body, edit))
        return self

    def roll(self, member, faces):
        return self.say("Narrador", rolled(member, faces))

    def publish(self, bbcode):
        return self.say("Narrador", posts.as_copied(bbcode))

    def copied(self, start=0):
        return "\n".join(
            f"Re: Aurora x Cometa\nMensagem por {author} {date}\n{text}\n{edit}\n{'_' * 17}\n"
            f"{_SIGNATURE}\n{author}\nMensagens : 47\nIr para o topo Ir para baixo"
            for _, author, date, text, _, edit in self.posts[start:]
        )

    def typed(self, start=0):
        return "\n".join(f"{author}: {text}" for _, author, _, text, _, _ in self.posts[start:])

    def page(self, start=0, end=None, theme="phpBB3", charset="utf-8"):
        rows = (
            THEMES[theme].format(
                id=number,
                author=html.escape(author),
                date=date,
                body=body,
                edit=edit,
                signature=_SIGNATURE,
            )
            for number, author, date, _, body, edit in self.posts[start:end]
        )
        return (
            f'<!DOCTYPE html><html><head><meta charset="{charset}"></head><body>'
            f'<a href="/login?logout=1&amp;tid={TOKEN}">Sair</a>'
            '<div class="post"><div class="postbody">Regras: Ataque: Jorge</div></div>'
            '<div class="post post--0" id="p0"><div class="content">Anúncio</div></div>'
            + "".join(rows)
        )
