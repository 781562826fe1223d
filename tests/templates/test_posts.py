"""Golden posts, and every template against what the forums accept.

After a deliberate change of wording, run with UPDATE_GOLDEN=1 and read the diff.
"""

import os
import re
from pathlib import Path

import pytest

from narrador.templates.render import BUILT_IN, Renderer
from support import posts, tour

GOLDEN = Path(__file__).parent / "golden"


@pytest.fixture(autouse=True)
def rule_files(empty_folder):
    tour.write_rule_files()


@pytest.mark.parametrize("name", tour.OUTCOMES)
def test_golden_post(narrador, name):
    line, figures = tour.OUTCOMES[name]
    post, golden = narrador.ok(line).out, GOLDEN / f"{name}.txt"
    assert figures in posts.as_read(post)
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(post, encoding="utf-8")
    assert post == golden.read_text(encoding="utf-8")


def luminance(colour):
    channels = (int(colour[place : place + 2], 16) / 255 for place in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("forum", posts.ALLOWED)
def test_every_template_is_fit_for_the_forum(narrador, monkeypatch, forum):
    used, colours, fill = set(), set(), Renderer._fill
    monkeypatch.setattr(
        Renderer, "_fill", lambda self, doc: used.add(doc["kind"]) or fill(self, doc)
    )
    for line in tour.LINES:
        post = narrador.ok(f"{line} --forum {forum}").out
        posts.check(post, forum)
        assert "8 )" not in post, "the templates' own text should need no defusing"
        post.encode("cp1252")
        colours.update(re.findall(r"\[color=(#\w+)\]", post))
    assert used == {path.stem for path in BUILT_IN.glob("[!_]*.j2")}
    assert len(colours) == 5
    for colour in colours:
        shade = luminance(colour) + 0.05
        assert min(1.05 / shade, shade / (luminance("#222222") + 0.05)) >= 3.5, colour


def test_plain_text_has_no_tags(narrador):
    for line, figures in tour.OUTCOMES.values():
        post = narrador.ok(f"{line} --format text").out
        assert (figures in post, "[" in post) == (True, False)


def test_the_commentary_varies(narrador):
    lines = {
        narrador.ok(f"{tour.ATTACK} --dice 7,8,{force},1,2,{n}").out.split("\n")[2]
        for force in (1, 2)
        for n in range(1, 7)
    }
    assert len(lines) >= 4
