#!/usr/bin/env bash
# Prints docs/commands.md: its hand-written opening, then the reference from the `rect` on PATH.
set -euo pipefail

sed '/^<!-- The rest is written by/q' "$(dirname "$0")/../docs/commands.md"
echo
for tool in record replay analyze render; do
    rect "$tool" --manual markdown
done | sed '${/^$/d}'
