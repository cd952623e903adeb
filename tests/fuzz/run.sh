#!/usr/bin/env bash
# Fuzzes one reader for so many seconds: run.sh READER SECONDS. Needs clang-19 and libclang-rt-19-dev.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
cmake --preset fuzz >/dev/null
cmake --build --preset fuzz
mkdir -p "build/fuzz/corpus/$1"
PIPDELVE_READER=$1 exec build/fuzz/bin/pipdelve-fuzz -max_total_time="$2" -timeout=60 -max_len=24000 \
    -artifact_prefix="build/fuzz/$1-" "build/fuzz/corpus/$1" "tests/fuzz/corpus/$1"
