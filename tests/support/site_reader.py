"""Reads the pages that `rect render site` and `rect render report` write, without a browser."""

import base64
import html
import json
import re
import urllib.parse
import zlib


def plain(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def data_of(source):
    """What a report's scripts are given, or None if the page is no report."""
    packed = re.search(r'<script id="data"[^>]*>([^<]*)<', source)
    return packed and json.loads(zlib.decompress(base64.b64decode(packed[1])))


class Page:
    def __init__(self, path):
        self.source = path.read_text("utf-8")
        self.heading = plain(re.search(r"<h1.*?</h1>", self.source)[0])
        self.data = data_of(self.source)
        self.links = [html.unescape(link)
                      for link in re.findall(r'<\w[^<>]* (?:href|src)="([^"]*)"', self.source)]

    def tables(self, kind):
        """For each table of this class, the texts of its cells, row by row."""
        return [[[plain(cell) for cell in re.findall(r"<t[hd].*?</t[hd]>", row)]
                 for row in body.splitlines()]
                for body in re.findall(rf'(?s)<table class="{kind}.*?<tbody>\n(.*?)</tbody>',
                                       self.source)]

    def paragraphs(self, section):
        body = re.search(rf'(?s)<section id="{section}".*?</section>', self.source)[0]
        return [plain(paragraph) for paragraph in re.findall(r"<p>.*</p>", body)]

    def has_fragment(self, fragment):
        """Whether the page knows this part of an address: an id, a moment or a view of its list."""
        if "=" not in fragment:
            return not fragment or f' id="{fragment}"' in self.source
        return all(self.has_field(*field) for field in urllib.parse.parse_qsl(fragment))

    def has_field(self, name, value):
        if self.data:
            return 0 <= int(value) <= {"round": self.data["rounds"],
                                       "mark": len(self.data["marks"]) - 1}[name]
        if name == "sort":
            return f'data-sort="{value.lstrip("-")}"' in self.source
        options = re.search(rf'<select name="{name}".*', self.source)[0]
        return f'value="{value}"' in options or f"<option>{value}<" in options


def follow_every_link(site):
    """The files that the index leads to, from the site's folder. Fails on a link to nowhere."""
    site = site.resolve()
    pages = {site / "index.html": Page(site / "index.html")}
    reached, waiting = set(pages), list(pages)
    while waiting:
        path = waiting.pop()
        for link in set(pages[path].links) - {"data:,"}:
            address, _, fragment = link.partition("#")
            address, _, seat = address.partition("?seat=")
            target = (path.parent / address).resolve() if address else path
            assert target.is_file() and site in target.parents, f"{path.name}: {link}"
            reached.add(target)
            if target.suffix == ".html":
                if target not in pages:
                    pages[target] = Page(target)
                    waiting.append(target)
                assert pages[target].has_fragment(fragment), f"{path.name}: {link}"
                assert not seat or seat in (one["letter"] for one in pages[target].data["seats"])
    return {path.relative_to(site) for path in reached}


def everything_in(site, unpack=True):
    """The name and text of every file, and the data that is packed in it."""
    texts = []
    for path in site.rglob("*.*"):
        source = path.read_text("utf-8")
        texts += [path.name, source, json.dumps(data_of(source)) if unpack else ""]
    return "\n".join(texts)
