"""The commands in the README, the manual and --help run as written."""

import concurrent.futures
import re
import subprocess

from harness import ENVIRONMENT, ROOT, ToolTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


class Manual(ToolTest):
    def shell(self, script, folder):
        folder.mkdir(exist_ok=True)
        for name in ("record", "docs", "scripts", "tests"):
            if not (folder / name).exists():
                (folder / name).symlink_to(ROOT / name)
        environment = {**ENVIRONMENT, "TMPDIR": str(folder)}  # so that mktemp leaves nothing behind
        result = subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, timeout=500,
                                stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
        self.assertEqual(result.returncode, 0, f"{folder.name}: {result.stderr[-2000:]}")
        return result.stdout

    def test_the_shell_blocks_of_each_page(self):
        scripts = {page.stem: "".join(blocks(page, "sh")) for page in PAGES if blocks(page, "sh")}
        self.assertLessEqual({"README", "bots", "tournaments"}, set(scripts))
        with concurrent.futures.ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda name: self.shell(scripts[name], self.folder / name), scripts))

    def test_the_example_queries_give_rows(self):
        page = ROOT / "docs" / "database.md"
        self.shell("".join(blocks(page, "sh")), self.folder)
        self.assertTrue(blocks(page, "sql"))
        for query in blocks(page, "sql"):
            self.assertTrue(self.sql(query), query)

    def test_the_reference_is_what_the_tools_say(self):
        self.assertEqual(self.shell("scripts/reference.sh", self.folder),
                         (ROOT / "docs" / "commands.md").read_text(), "run ./run format")

    def test_every_command_has_help_whose_examples_use_real_options(self):
        helps = {}
        for tool in ("record", "replay", "analyze", "render"):
            for name in re.findall(r"^  (\w+) ", self.rect(tool, "--help"), re.MULTILINE):
                helps[tool, name] = self.rect(tool, name, "--help").partition("\nExample")
        for (tool, name), (_, _, examples) in helps.items():
            self.assertIn(f"rect {tool} {name}", examples)
            for *used, words in re.findall(r"rect (\w+) (\w+)([^|\n]*)", examples):
                for option in re.findall(r" (--[a-z-]+)", words):
                    self.assertRegex(helps[tuple(used)][0], rf"\n  (-., )?{option}\s")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
        contents = PAGES[0].read_text() + (ROOT / "docs/development/architecture.md").read_text()
        for page in PAGES[1:]:
            self.assertRegex(contents, rf"[(/]{page.name}[)#]")

    def test_links_to_headings_lead_to_them(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text()):
                text = (page.parent / target if target else page).read_text()
                anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
                           for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE)]
                self.assertIn(anchor, anchors, page.name)

    def test_the_demo(self):
        shown = self.shell("scripts/demo.sh demo", self.folder)
        self.assertIn("1 match verified", shown)
        self.assertIn("uber chased stopper", shown)
        self.assertRegex(shown, r"\n +1  counter-stop +1 ")
        self.assertLessEqual({"board.png", "scores.png", "report.html"},
                             {path.name for path in (self.folder / "demo").iterdir()})

    def test_completion(self):
        def offers(line):
            return self.shell(
                f"source {ROOT}/packaging/completion.bash; read -ra COMP_WORDS <<<'{line}'\n"
                "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); set +e\n"
                '_rect rect "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"',
                self.folder).split()

        self.assertEqual(offers("rect re"), ["record", "replay", "render"])
        self.assertEqual(offers("rect replay l"), ["list", "log"])
        self.assertEqual(offers("rect replay list --l"), ["--lost", "--limit"])
        self.assertEqual(offers("rect replay list --sort c"), ["comeback"])
        self.assertEqual(offers("rect record match gr"), ["grid", "grid-chaser"])
        self.assertEqual(offers("rect render board last -o l"), [])
        self.assertEqual(offers("rect analyze he"), ["head-to-head"])
        # Bash makes three words of --format=csv.
        self.assertEqual(offers("rect replay list --format = c"), ["csv"])
        self.assertIn("json", offers("rect replay list --format ="))
        self.assertEqual(offers("rect --db a.db rep"), ["replay"])
        self.assertEqual(offers("rect replay --db = a.db l"), ["list", "log"])
        self.assertEqual(offers("rect --db a.db replay show l"), ["last"])
        self.assertEqual(offers("rect --db l"), [])
        self.record("lazy=idle", "random")
        self.assertEqual(offers("rect analyze profile la"), ["lazy"])
        self.assertEqual(offers("rect analyze probe l"), ["localized"])
