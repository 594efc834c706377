"""Each relative link and image of the README and docs leads to a file, and each anchor to a heading in it."""

import re
from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.manual import PAGES, ROOT


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors_of(page):
    """As GitHub makes them: lower case, no punctuation, and a number on a heading that is repeated."""
    tokens, seen, anchors = tokens_of(page), Counter(), set()
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            text = "".join(part.content for part in tokens[at + 1].children)
            name = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
            anchors.add(f"{name}-{seen[name]}" if seen[name] else name)
            seen[name] += 1
    return anchors


def links_of(page):
    parts = (part for token in tokens_of(page) for part in token.children or ())
    return [link for part in parts if (link := part.attrGet("href") or part.attrGet("src"))]


def leads_somewhere(page, link):
    address = urlsplit(link)
    if address.scheme:
        return True
    target = page.parent / unquote(address.path) if address.path else page
    return target.exists() and (not address.fragment or unquote(address.fragment) in anchors_of(target))


def broken_links(page):
    return [link for link in links_of(page) if not leads_somewhere(page, link)]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    assert broken_links(ROOT / page) == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    (tmp_path / "other.md").write_text("# A `b` (c)\n\n## Twice\n\n## Twice\n\n```sh\n# comment\n```\n")
    (tmp_path / "page.md").write_text(
        "# Own\n\n[a](other.md#a-b-c) [b](other.md#twice-1) [c](#own) [d](https://example.com/absent)\n\n"
        "[e](absent.md) ![f](absent.png) [g](#twice)\n\n| Table |\n|---|\n| [h](other.md#comment) |\n"
    )
    assert broken_links(tmp_path / "page.md") == ["absent.md", "absent.png", "#twice", "other.md#comment"]
