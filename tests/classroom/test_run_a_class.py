"""The three commands of docs/run-a-class.md, on working and broken hand-ins."""

import re
import subprocess

from harness import ENVIRONMENT, ROOT, ToolTest
from site_reader import Page, everything_in, follow_every_link

STARTERS = ROOT / "record" / "bots"
MATCHES = 8  # a setting, in place of the guide's number
AWKWARD = """Ada, "Bo" & Cy's \\n"""


def handins():
    python = (STARTERS / "starter.py").read_text()
    hook = 'elif keyword == "round":\n'
    assert hook in python
    crash = " " * 12 + "assert words != ['9'], 'SECRET'\n"
    return {
        "Group 1/Bot.java": (STARTERS / "Starter.java").read_text().replace("Starter", "Bot"),
        "Group 2/bot.js": (STARTERS / "starter.js").read_text(),
        "Group 2/bot.py": "an earlier attempt",
        f"{AWKWARD}/bot.py": python,
        "Nested/src/bot.py": python,
        "No compile/Bot.java": "class Bot { SECRET }",
        "No start/bot.js": "require('SECRET');",
        "Crash/bot.py": python.replace(hook, hook + crash),
        "Banner/bot.py": "print('SECRET bot, version 2', flush=True)\n" + python,
    }


class RunAClass(ToolTest):
    def test_three_commands_go_from_hand_ins_to_a_site(self):
        for name, source in handins().items():
            (self.folder / "handins" / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"handins/{name}", source)
        guide = (ROOT / "docs" / "run-a-class.md").read_text()
        commands = re.findall(r"(?ms)^```bash\n(.*?)^```$", guide)
        self.assertEqual(len(commands), 3)
        for command in commands:
            result = subprocess.run(
                ["bash", "-c", re.sub(r"--matches \d+", f"--matches {MATCHES}", command)],
                cwd=self.folder, env=ENVIRONMENT, stdin=subprocess.DEVNULL, capture_output=True,
                text=True, timeout=500)
            self.assertEqual(result.returncode, 0, result.stderr)

        site = self.folder / "site"
        reached = follow_every_link(site)
        self.assertEqual(len([path for path in reached if path.parent.name == "matches"]),
                         2 * MATCHES)
        rows = {cells[0].lstrip("0123456789"): cells
                for cells in Page(site / "index.html").tables("standings")[0]}
        self.assertEqual(set(rows), {name.split("/")[0] for name in handins()})
        for name, (_, _, games, _, _, _, faults, score, _) in rows.items():
            if name in ("Group 1", "Group 2", AWKWARD):
                self.assertEqual(faults, "0", name)
                self.assertGreater(float(score.split()[0]), 0, name)
            else:
                self.assertEqual(faults, games, name)
        self.assertNotRegex(everything_in(site), r"SECRET|handins|Traceback|bot\.(py|js)|heads for")

        [(match,)] = self.sql("SELECT min(match_id) FROM seats WHERE player = 'Crash'")
        self.assertIn("AssertionError: SECRET", self.rect("render", "report", match, "-o", "-"))
