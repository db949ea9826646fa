"""For the tests of commands that set text."""

import harness


class TypesettingTest(harness.ToolTest):
    """Fontconfig's suppressed leaks make a sanitized tool load its symbols at every exit, which
    takes longer than drawing. Leaks are still found without them; ASAN_OPTIONS=symbolize=1 puts
    names back in a report."""

    def run_rect(self, *words, **options):
        sanitizer = "symbolize=0:" + harness.ENVIRONMENT["ASAN_OPTIONS"]
        options.setdefault("env", {**harness.ENVIRONMENT, "ASAN_OPTIONS": sanitizer})
        return super().run_rect(*words, **options)
