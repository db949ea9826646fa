#!/usr/bin/env bash
# Usage: scripts/cross_compile.sh BUILD_FOLDER
# Compiles every source of the tools for arm64, with the flags of that Release build and warnings as
# errors. Nothing is linked, so this machine's library headers will do.
set -euo pipefail
cd "$(dirname "$0")/.."

jq --raw-output --arg tests "$PWD/tests/" '
    .[] | select(.file | startswith($tests) | not) | .command
        | sub("^[^ ]+"; "aarch64-linux-gnu-gcc -Werror -idirafter /usr/include")
        | sub(" -o [^ ]+"; " -o /dev/null")' "$1/compile_commands.json" |
    xargs --delimiter '\n' --max-args 1 --max-procs "$(nproc)" sh -c
