#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [SECONDS [TARGET...]]
# Runs each fuzz target for that long (default: 600) under ASan and UBSan. An input that breaks one
# is left in build-fuzz/finds/; once the fault is mended, it belongs in tests/fuzz/seeds/TARGET/.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-600}
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "fuzz: SECONDS must be a whole number above 0, not '$seconds'" >&2
    exit 2
fi
targets=("${@:2}")
if [[ ${#targets[@]} -eq 0 ]]; then
    mapfile -t targets < <(ls tests/fuzz/seeds)
fi

cmake -S . -B build-fuzz --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS='-O2 -fsanitize=fuzzer-no-link' -DRECT_SANITIZE=ON -DRECT_FUZZ=ON >/dev/null
cmake --build build-fuzz --parallel "$(nproc)" --target "${targets[@]/#/fuzz_}" >/dev/null

status=0
for target in "${targets[@]}"; do
    log=build-fuzz/$target.log
    mkdir -p "build-fuzz/corpus/$target" build-fuzz/finds
    if "build-fuzz/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -timeout=20 \
        -artifact_prefix="build-fuzz/finds/$target-" \
        "build-fuzz/corpus/$target" "tests/fuzz/seeds/$target" >"$log" 2>&1; then
        echo "$target: $(tail -n 1 "$log")"
    else
        tail -n 40 "$log" >&2
        echo "$target: FAILED; see $log" >&2
        status=1
    fi
done
exit "$status"
