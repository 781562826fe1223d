"""A stand-in forum on the loopback address. It serves both kinds of address, and their faults."""

import re
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread as Worker
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from support.threads import TOKEN, Thread

KINDS = ("forumeiros", "phpbb")
LOGIN = '<html><body><form><input name="username"><input type="password"></form></body></html>'


class Request(NamedTuple):
    path: str
    headers: dict
    at: float


class Forum:
    """`fault`, if set, is given each request's handler, and tells whether it has answered."""

    def __init__(self):
        self.topics, self.requests, self.page_size = {}, [], 5
        self.robots, self.fault = "User-agent: *\nDisallow: /post\n", None
        self.content_type, self.encode = "text/html; charset=UTF-8", str.encode
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._server.handle_error = lambda *_: None
        self.root = f"http://127.0.0.1:{self._server.server_port}"
        Worker(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def topic(self, kind="phpbb"):
        """A new one, and its address as a narrator who is logged in would copy it."""
        self.topics[number := len(self.topics) + 1] = thread = Thread()
        token = f"?tid={TOKEN}" if kind == "forumeiros" else f"&f=2&sid={TOKEN}"
        return thread, f"{self.root}{self._path(kind, number, 0)}{token}#bottom"

    @property
    def pages_asked(self):
        return [request.path for request in self.requests if request.path != "/robots.txt"]

    def _path(self, kind, number, offset):
        if kind == "forumeiros":
            return f"/t{number}{f'p{offset}' if offset else ''}-aurora-x-cometa"
        return f"/viewtopic.php?t={number}{f'&start={offset}' if offset else ''}"

    def page(self, kind, number, offset):
        thread, size = self.topics[number], self.page_size
        last = max(0, len(thread.posts) - 1) // size * size
        if kind == "forumeiros" and offset > last:
            return None
        offset = min(offset, last)
        near = {0, offset - size, offset + size, last} - {offset}
        links = "".join(
            f'<a href="{self._path(kind, number, other).replace("&", "&amp;")}">{other}</a>'
            for other in sorted(near)
            if 0 <= other <= last
        )
        links += f'<a href="/t{number}p-x">Anterior</a><a href="/t{number}n-x">Seguinte</a>'
        theme = "phpBB3" if kind == "forumeiros" else "stock phpBB"
        canonical = f'<link rel="canonical" href="{self.root}{self._path(kind, number, offset)}">'
        page = thread.page(offset, offset + size, theme).replace("</head>", f"{canonical}</head>")
        return page.replace("<body>", f'<body><div class="pagination">{links}</div>')

    def _content(self, address):
        url = urlsplit(address)
        query = {name: int(values[0]) for name, values in parse_qs(url.query).items()}
        if url.path == "/robots.txt":
            return self.robots
        if found := re.fullmatch(r"/t(\d+)(?:p(\d+))?-.*", url.path):
            kind, number, offset = "forumeiros", int(found[1]), int(found[2] or 0)
        else:
            kind, number, offset = "phpbb", query.get("t"), query.get("start", 0)
        if "p" in query:
            number, offset = 1, (query["p"] - 100) // self.page_size * self.page_size
        return self.page(kind, number, offset) if number in self.topics else None

    def _handler(self):
        forum = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self, status, text="", **headers):
                self.send_response(status)
                usual = {"Set_Cookie": "visita=1", "Content_Type": forum.content_type}
                for name, value in (usual | headers).items():
                    self.send_header(name.replace("_", "-"), value)
                self.end_headers()
                self.wfile.write(forum.encode(text))
                return True

            def do_GET(self):
                forum.requests.append(Request(self.path, dict(self.headers), time.monotonic()))
                if self.path == "/robots.txt" or not (forum.fault and forum.fault(self)):
                    content = forum._content(self.path)
                    self.answer(404 if content is None else 200, content or "")

            def log_message(self, *_):
                pass

        return Handler
