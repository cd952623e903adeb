#!/usr/bin/env bash
# Rolls and draws the example maps of the start page. Build first, and again afterwards.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export LC_ALL=C.UTF-8 LANGUAGE=en

example() { rm -f "resources/examples/$1.pipdelve" && build/release/bin/pipdelve-cli roll "$@" -o "resources/examples/$1.pipdelve"; }

example cave --preset evening --seed 7 --set min-areas=16 --set max-areas=24
example geomorph --preset adventure --seed 5 --set site=crypt --set state=flooded --set residents=cult --set vault=yes
example tarot --seed 3 --set columns=6 --set rows=4
example drop --seed 11
example tunnels --preset evening --seed 2
example wilderness --preset realm --seed 3
PIPDELVE_INN=resources/examples/inn.pipdelve build/release/bin/pipdelve-window-tests inn
