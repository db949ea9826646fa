"""A fresh clone builds with plain CMake, and what it installs works once the clone is gone."""

import os
import shutil
import subprocess

from harness import ROOT, ToolTest

MAIN_JOB = """
rect --version
rect record match --size 20 --robots 3 chaser "cmd:python3 $PREFIX/share/rect/bots/starter.py"
rect replay verify
rect analyze review last
rect render board last -o board.png
rect render report last -o report.html
for page in rect rect-record rect-replay rect-analyze rect-render; do
    man --warnings -M "$PREFIX/share/man" "$page" >/dev/null 2>>warnings
done
"""


class Install(ToolTest):
    def call(self, *words, **options):
        result = subprocess.run([str(word) for word in words], text=True, capture_output=True,
                                **{"cwd": self.folder, **options})
        self.assertEqual(result.returncode, 0, result.stdout[-2000:] + result.stderr[-2000:])
        return result.stdout

    def assert_works(self, prefix):
        work = self.folder / f"using-{prefix.name}"
        work.mkdir()
        environment = {"PATH": f"{prefix}/bin:/usr/bin:/bin", "PREFIX": str(prefix),
                       "HOME": str(work), "LANG": "C.UTF-8"}
        self.assertIn("1 match verified", self.call("bash", "-ec", MAIN_JOB, cwd=work,
                                                    env=environment))
        self.assertEqual((work / "board.png").read_bytes()[:4], b"\x89PNG")
        self.assertEqual((work / "warnings").read_text(), "")
        for name in ("bash-completion/completions/rect", "doc/rect/copyright",
                     "doc/rect/docs/rules.md", "rect/bots/starter.c"):
            self.assertTrue((prefix / "share" / name).is_file(), name)

    def test_the_prefix_and_the_package(self):
        clone = self.folder / "clone"
        self.call("git", "clone", "--depth=1", ROOT.as_uri(), clone)
        # No build type, so no optimizer: this is about where files go, and it halves the time.
        self.call("cmake", "-S", clone, "-B", clone / "build", "-DBUILD_TESTING=OFF",
                  "-DCMAKE_BUILD_TYPE=None")
        self.call("cmake", "--build", clone / "build", "--parallel", os.cpu_count())
        self.call("cmake", "--install", clone / "build", "--prefix", self.folder / "first")
        self.call("cpack", "-B", self.folder / "packed", cwd=clone / "build")
        shutil.rmtree(clone)

        self.assert_works((self.folder / "first").rename(self.folder / "moved"))

        [package] = (self.folder / "packed").glob("*.deb")
        depends = self.call("dpkg-deb", "--field", package, "Depends")
        for name in ("libsqlite3-0", "libcairo2", "libpng16", "libgif7", "fonts-liberation"):
            self.assertIn(name, depends)
        self.call("lintian", "--fail-on=error", package)
        self.call("dpkg-deb", "--extract", package, self.folder / "root")
        self.assert_works(self.folder / "root" / "usr")
