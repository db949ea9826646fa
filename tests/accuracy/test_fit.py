"""A small run of the fitting program, which stands for the full one."""

import hashlib
import os
import subprocess
import unittest

# If this changes, so would the full run: make the table again with `./run fit`, then update it.
SMALL_TABLE = "e37896a6624b7cec"


class FitTest(unittest.TestCase):
    def test_the_same_bytes_come_out_on_any_machine_with_any_jobs(self):
        for jobs in (1, 3):
            table = subprocess.run(
                [os.environ["FIT"], "--matches=60", "--epochs=1", f"--jobs={jobs}"],
                check=True, capture_output=True).stdout
            self.assertEqual(hashlib.sha256(table).hexdigest()[:16], SMALL_TABLE)
