"""A polite guest of a forum: it only reads, one page at a time, and asks robots.txt first."""

import ssl
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from pathlib import Path
from threading import Lock, Timer
from urllib.parse import urljoin, urlsplit

import httpx
from protego import Protego

from .. import files
from ..errors import InputError
from ..files import MEGABYTE

NAME = "narrador"
USER_AGENT = f"{NAME}/1 (leitor de topicos de RPG de futebol; so le, como visitante)"
PAUSE_SECONDS = 1.0
# To connect or to hear anything, and for a whole page.
SILENCE_SECONDS, PAGE_SECONDS = 8.0, 20.0
MAX_PAGE = 5 * MEGABYTE
# A forum that asks for a longer wait is left alone, for at least the second of these.
_LONGEST_WAIT, _FIRST_REST, _LONGEST_REST = 10, 120, 3600
_MOST_REDIRECTS = 3
_ROBOTS_SECONDS = 24 * 3600
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
COPY_IT = "Abra o tópico no navegador, copie os posts e cole-os na mesa, ou use narrador ler."


class UnreachableError(InputError):
    def __init__(self, cause: str, way_out: str = COPY_IT) -> None:
        super().__init__(f"{cause}. {way_out}")
        self.cause = cause


@dataclass
class _Host:
    lock: Lock = field(default_factory=Lock)
    # By the monotonic clock: when it may be asked again, and when its robots.txt was.
    free_at: float = 0
    robots_at: float = 0
    robots: Protego | None = None
    rest: float = 0
    # Why it is being left alone.
    trouble: UnreachableError | None = None


class Guest:
    """Threads may share one. It keeps no cookie: each request has a client of its own."""

    def __init__(self) -> None:
        self._hosts: dict[str, _Host] = defaultdict(_Host)

    @cached_property
    def _certificates(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()

    def get(self, url: str, is_wanted: Callable[[str], bool]) -> str:
        """`is_wanted` tells whether an address on the same site is still what was asked for."""
        name = urlsplit(url).netloc
        host = self._hosts[name]
        with host.lock:
            if host.trouble and host.free_at - time.monotonic() > _LONGEST_WAIT:
                raise host.trouble
            status, data, charset = self._followed(url, host, is_wanted)
        if status == HTTPStatus.OK:
            return files.decode(data, Path(name), is_utf_8=charset == "utf-8")
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise UnreachableError(
                f"{name} diz que esse tópico não existe (erro {status})",
                "Confira o endereço, e dê o certo em: narrador partida topico ENDEREÇO",
            )
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise UnreachableError(f"{name} barra visitantes ou programas (erro {status})")
        raise UnreachableError(
            f"{name} respondeu com o erro {status}", f"Tente mais tarde. {COPY_IT}"
        )

    def _check_robots(self, url: str, host: _Host) -> None:
        name = urlsplit(url).netloc
        if host.robots is None or time.monotonic() - host.robots_at > _ROBOTS_SECONDS:
            status, data, _ = self._followed(urljoin(url, "/robots.txt"), host, None)
            if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                raise UnreachableError(f"{name} respondeu com o erro {status}")
            rules = data.decode(errors="replace") if status == HTTPStatus.OK else ""
            host.robots, host.robots_at = Protego.parse(rules), time.monotonic()
            host.free_at = max(host.free_at, time.monotonic() + self._pause(host))
        if not host.robots.can_fetch(url, NAME):
            raise UnreachableError(f"O robots.txt de {name} pede que programas não leiam o tópico")
        if self._pause(host) > _LONGEST_WAIT:
            raise UnreachableError(
                f"O robots.txt de {name} pede esperas longas demais entre páginas"
            )

    def _pause(self, host: _Host) -> float:
        return max(PAUSE_SECONDS, (host.robots and host.robots.crawl_delay(NAME)) or 0)

    def _followed(
        self, url: str, host: _Host, is_wanted: Callable[[str], bool] | None
    ) -> tuple[int, bytes, str | None]:
        """With no `is_wanted` it is robots.txt, of which there is none if it leads elsewhere."""
        name = urlsplit(url).netloc
        for _ in range(_MOST_REDIRECTS + 1):
            if is_wanted:
                self._check_robots(url, host)
            response, data = self._patiently(url, host)
            if not response.has_redirect_location or response.next_request is None:
                return response.status_code, data, response.charset_encoding
            old, new = response.url, response.next_request.url
            is_secured = (old.scheme, new.scheme) == ("http", "https") and not (
                old.port or new.port
            )
            is_the_same_site = new.host == old.host and (
                is_secured or (new.scheme, new.port) == (old.scheme, old.port)
            )
            url = str(new.copy_with(userinfo=b""))
            if is_the_same_site and (is_wanted(url) if is_wanted else new.path == "/robots.txt"):
                continue
            if is_wanted is None:
                return HTTPStatus.NOT_FOUND, b"", None
            if not is_the_same_site:
                raise UnreachableError(
                    f"{name} manda para outro site, {new.host}, e eu não o sigo",
                    "Se o fórum mudou, dê o endereço novo em: narrador partida topico ENDEREÇO",
                )
            if "login" in url.lower():
                raise members_only(name)
            raise UnreachableError(f"{name} manda para uma página que não é do tópico")
        raise UnreachableError(f"{name} manda de uma página para outra, sem fim")

    def _patiently(self, url: str, host: _Host) -> tuple[httpx.Response, bytes]:
        """A forum that is busy gets one more try if its wait is short, and else a growing rest."""
        for tries_left in (1, 0):
            time.sleep(max(0, min(_LONGEST_WAIT, host.free_at - time.monotonic())))
            try:
                response, data = self._request(url)
            except _SilenceError as error:
                # Or each of its other topics would wait as long.
                host.trouble, host.free_at = error, time.monotonic() + 3 * _LONGEST_WAIT
                raise
            finally:
                host.free_at = max(host.free_at, time.monotonic() + self._pause(host))
            if response.status_code not in _BUSY:
                host.trouble, host.rest = None, 0
                return response, data
            asked = response.headers.get("retry-after", "")
            wait = int(asked) if asked.isascii() and asked.isdigit() and len(asked) < 9 else None
            if wait is None or wait > _LONGEST_WAIT or not tries_left:
                break
            host.free_at = max(host.free_at, time.monotonic() + wait)
        host.rest = min(_LONGEST_REST, 2 * host.rest or _FIRST_REST)
        host.free_at = time.monotonic() + max(host.rest, wait or 0)
        host.trouble = UnreachableError(
            f"{response.url.host} está ocupado, ou barra programas (erro {response.status_code})",
            f"Tente daqui a alguns minutos. {COPY_IT}",
        )
        raise host.trouble

    def _request(self, url: str) -> tuple[httpx.Response, bytes]:
        name, data, start = urlsplit(url).netloc, bytearray(), time.monotonic()
        headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}
        client = httpx.Client(headers=headers, timeout=SILENCE_SECONDS, verify=self._certificates)
        # A reply that only drips would never be silent for long enough.
        watchdog = Timer(PAGE_SECONDS, client.close)
        watchdog.daemon = True
        watchdog.start()
        try:
            with client, client.stream("GET", url) as response:
                is_plain = response.headers.get("content-encoding", "gzip") in ("gzip", "identity")
                for chunk in response.iter_bytes() if response.is_success and is_plain else ():
                    data += chunk
                    if len(data) > MAX_PAGE:
                        limit = MAX_PAGE // MEGABYTE
                        raise UnreachableError(f"A página de {name} passa de {limit} MB")
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            if (
                isinstance(error, httpx.TimeoutException)
                or time.monotonic() - start >= PAGE_SECONDS
            ):
                raise _SilenceError(f"{name} demorou demais para responder") from error
            raise UnreachableError(
                f"Não consegui falar com {name}", f"Confira a internet e o endereço. {COPY_IT}"
            ) from error
        finally:
            watchdog.cancel()
        return response, bytes(data)


class _SilenceError(UnreachableError):
    pass


def members_only(host: str) -> UnreachableError:
    return UnreachableError(
        f"{host} só mostra esse tópico a quem fez login, e eu leio como visitante"
    )
