#!/usr/bin/env bash
# Usage: scripts/lint.sh BUILD_FOLDER [FILE...]
# Runs each language's formatter and linter on these files, or on every file of the project.
# The build folder supplies clang-tidy's compile commands.
set -euo pipefail
cd "$(dirname "$0")/.."

build=$1
shift
if [[ $# -gt 0 ]]; then
    files=("$@")
    analyzer_nodes=225000 # clang's default
else
    # At the default a file takes up to five seconds, too long for CI. Name files to go that deep.
    analyzer_nodes=40000
    mapfile -t files < <(git ls-files --cached --others --exclude-standard)
fi

# matching REGEX prints the files whose paths match, each ending with a NUL.
matching() {
    local file
    for file in "${files[@]}"; do
        if [[ $file =~ $1 && -f $file ]]; then printf '%s\0' "$file"; fi
    done
}

status=0
# Debian 12 has version 14 and Debian 13 has 19, and the code must suit both.
for formatter in clang-format clang-format-19; do
    matching '\.(c|h|js)$' | xargs -0r "$formatter" --dry-run --Werror || status=1
done
matching '\.(sh|bash|sbatch)$|^run$|^\.ci/run$' | xargs -0r shellcheck --external-sources || status=1
matching '\.py$' | xargs -0r flake8 || status=1
matching '^(record|scripts)/.*\.py$' | xargs -0r mypy --strict --no-error-summary || status=1
matching '\.c$' | xargs -0r -n 4 -P "$(nproc)" clang-tidy --quiet -p "$build" \
    --extra-arg={-Xclang,-analyzer-config,-Xclang,"max-nodes=$analyzer_nodes"} 2>&1 |
    { grep -v '^[0-9]* warnings\? generated' || true; } || status=1
exit "$status"
