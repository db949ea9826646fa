"""What pdflatex makes of our tables and figures."""

import re
import subprocess

from harness import ENVIRONMENT, ROOT, ToolTest

GUIDE = (ROOT / "docs" / "write-a-report.md").read_text()
NAMES = ['a--b "q"', "x---y ``z'' ,,", "50% of $1 & #2_{3}", "[a]*b", "<<c>> |~^\\ !`", "Łódź"]
LONG_NAMES = ["W" * 60, "localized:riskiness=0.5,relocate=1,anti-chase=1",
              "The group that could not agree on a shorter name"]


def blocks(language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```$", GUIDE, re.MULTILINE | re.DOTALL))


class Paper(ToolTest):
    def shell(self, script):
        result = subprocess.run(["bash", "-ec", script], cwd=self.folder, env=ENVIRONMENT,
                                stdin=subprocess.DEVNULL, capture_output=True, errors="replace",
                                timeout=500)
        self.assertEqual(result.returncode, 0, result.stdout[-2000:] + result.stderr)
        return result

    def complaints(self):
        log = (self.folder / "paper.log").read_text(errors="replace")
        return re.findall(r"^.*(?:Overfull|Underfull \\hbox|[Ww]arning[: ]|Missing character).*",
                          log.replace("info/warning/error", ""), re.MULTILINE)

    def typeset(self, tables, preamble=r"\usepackage[T1]{fontenc}\usepackage{lmodern}"):
        """Sets each table in a column of a paper, and returns the paper's text."""
        body = "".join(f"\\noindent{table}\\clearpage\n" for table in tables)
        self.write("paper.tex", f"\\documentclass[twocolumn]{{article}}{preamble}\n"
                   f"\\usepackage{{booktabs}}\\begin{{document}}\n{body}\\end{{document}}\n")
        text = self.shell("pdflatex paper >&2; pdftotext -layout paper.pdf -").stdout
        self.assertEqual(self.complaints(), [])
        return text

    def latex(self, *words):
        return self.rect(*words, "--format=latex")

    def test_the_guide_makes_a_paper_with_no_complaint(self):
        said = self.shell(blocks("sh")).stderr
        self.assertNotRegex(said, r"(?m)^rect: ")
        self.write("paper.tex", blocks("latex"))
        self.shell(blocks("text"))
        self.assertEqual(self.complaints(), [])
        log = (self.folder / "paper.log").read_text(errors="replace")
        made = [path.name for path in self.folder.iterdir()
                if path.suffix in (".tex", ".pdf") and path.stem != "paper"]
        self.assertGreater(len(made), 15)
        for name in made:
            self.assertIn(name, log.replace("\n", ""))

    def test_names_print_as_typed(self):
        self.record(*(f"{name}=random" for name in NAMES), max_rounds=3)
        table = self.latex("analyze", "standings", "--columns=player")
        text = self.typeset([table])
        for name in NAMES:
            self.assertIn(name, text)
        # Without T1 fonts the text cannot all be read back, but nothing may fail.
        self.assertIn('a--b "q"', self.typeset([table], preamble=r"\usepackage{lmodern}"))

    def test_every_character_that_gets_no_warning_can_be_set(self):
        known = [*range(0xa1, 0xad), *range(0xae, 0x126), *range(0x128, 0x138),
                 *range(0x139, 0x13f), *range(0x141, 0x149), *range(0x14a, 0x166),
                 *range(0x168, 0x17f), *range(0x1c4, 0x1d5), *range(0x218, 0x21c),
                 *map(ord, "ẞ–—‘’“”„†•…‹›€№™←↓")]
        self.record(*("".join(map(chr, known[start:start + 20])) + "=idle"
                      for start in range(0, len(known), 20)), max_rounds=1)
        result = self.run_rect("analyze", "standings", "--columns=player", "--format=latex")
        self.assertNotIn("U+", result.stderr)
        self.typeset([result.stdout])

    def test_every_table_fits_a_column_whatever_the_names(self):
        settings = [f"{robots}/2/{size}" for robots in (1, 2, 10) for size in (10, 12, 14, 16)]
        players = ["mine=localized", "uber", "Group 7=chaser"]
        self.rect("record", "tournament", "--name=short", "--settings", ",".join(settings),
                  "--games=2", "--max-rounds=60", *players)
        self.write("roster.csv", "name,player\n" + "".join(
            f'"{name}",{player}\n' for name, player in zip(LONG_NAMES, ("grid", "idle", "army"))))
        self.rect("record", "tournament", "--name=long", "--settings=4/2/40", "--games=4",
                  "--roster=roster.csv", players[0])
        tables = [self.latex("record", "players")]
        for name in ("short", "long"):
            self.rect("record", "tournament", f"--name={name}2", f"--like={name}",
                      "--replace=mine=idle")
            for words in ("standings", "standings --by=setting", "placings", "head-to-head",
                          "head-to-head --player=mine", "scores", "trend", "trend --measure=margin",
                          "roles --by=player", "roles --settings=1/2/10,4/2/40 --player=mine"):
                tables.append(self.latex("analyze", *words.split(), f"--tournament={name}"))
            for words in ("--by=opponent", "--by=setting", "--flipped"):
                tables.append(self.latex("analyze", "compare", name, f"{name}2", "--player=mine",
                                         words))
            tables.append(self.latex("replay", "list", "--limit=3", f"--tournament={name}"))
        tables.append(self.latex("analyze", "episodes", "last"))
        # Only the width is in question, so a long table is cut short.
        self.typeset(re.sub(r"(?s)(\\midrule\n(?:[^\n]*\n){4}).*(\\bottomrule)", r"\1\2", table)
                     for table in tables)
