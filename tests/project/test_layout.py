"""The rules of docs/development/architecture.md that the build does not enforce by itself."""

import collections
import re
import subprocess
import unittest

from harness import BIN, ROOT

LAYERS = ["common", "schema", "replay", "record", "analyze", "render"]
SOURCES = {str(path.relative_to(ROOT)): path.read_text()
           for layer in LAYERS for path in (ROOT / layer).rglob("*.[ch]")
           if "bots" not in path.relative_to(ROOT).parts}


def sources_with(pattern, allowed):
    return sorted(name for name, text in SOURCES.items()
                  if re.search(pattern, text) and not re.search(allowed, name))


def symbols_by_object():
    """For each object file of the layers, the symbols that it defines and those that it uses."""
    defined, used = collections.defaultdict(set), collections.defaultdict(set)
    for layer in LAYERS:
        folder = BIN.parent / layer / "CMakeFiles" / f"{layer}.dir"
        objects = [path for path in folder.rglob("*.c.o")
                   if f"{layer}/{path.relative_to(folder)}"[:-2] in SOURCES]
        listing = subprocess.check_output(["nm", "-gPA", *objects], text=True)
        for name, symbol, kind in re.findall(r"^.*/CMakeFiles/(.*)\.o: (\S+) (\w)", listing, re.M):
            (used if kind == "U" else defined)[name].add(symbol)
    return defined, used


class Layout(unittest.TestCase):
    def test_only_commands_read_arguments(self):
        self.assertEqual(sources_with(r"\bArgs\b", r"/commands/|^common/cli/"), [])

    def test_only_commands_set_or_raise_signals(self):
        # A bot's supervisor is a process of its own.
        allowed = r"/commands/|^common/cli/|/supervisor\.c$"
        self.assertEqual(sources_with(r"\b(signal|sigaction|raise|signals_\w+)\(", allowed), [])

    def test_sqlite_and_cairo_stay_in_their_folders(self):
        self.assertEqual(sources_with(r"#include <sqlite3", r"^schema/store/"), [])
        self.assertEqual(sources_with(r"#include <(cairo|pango)", r"^render/"), [])

    def test_no_public_type_name_stands_twice(self):
        names = collections.Counter(
            name for path, text in SOURCES.items() if path.endswith(".h")
            for name in set(re.findall(r"^(?:}|typedef .*) (\w+);", text, re.MULTILINE)))
        self.assertIn("Match", names)
        self.assertEqual([name for name, count in names.items() if count > 1], [])

    def test_no_two_files_depend_on_each_other(self):
        defined, used = symbols_by_object()
        owners = {symbol: name for name, symbols in defined.items() for symbol in symbols}
        calls = {(name, owners[symbol]) for name, symbols in used.items() for symbol in symbols
                 if symbol in owners}
        self.assertGreater(len(calls), 100)
        self.assertEqual(sorted((a, b) for a, b in calls if a < b and (b, a) in calls), [])
