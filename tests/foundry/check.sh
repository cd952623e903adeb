#!/usr/bin/env bash
# Has Foundry's own pack tool read the examples' modules back, and checks their documents against the published
# types. Build first. Needs Node.js and unzip. Other maps can be given as arguments.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$root/build/foundry
mkdir -p "$work"
[ $# -gt 0 ] || set -- "$root"/resources/examples/*.pipdelve

if [ ! -d "$work/package" ]; then
    npm install --silent --prefix "$work" @foundryvtt/foundryvtt-cli@3.0.3 typescript@5.8
    # Only unpacked: the types of what Foundry draws with are not needed.
    (cd "$work" && tar xzf "$(npm pack --silent @league-of-foundry-developers/foundry-vtt-types@13.345.1)")
fi

rm -rf "$work/modules"
mkdir "$work/modules"
for map in "$@"; do
    module=$work/modules/$(basename "$map" .pipdelve)
    "$root/build/release/bin/pipdelve-cli" export "$map" --px 40 -o "$module.zip"
    unzip -q "$module.zip" -d "$module"
done
cp "$root/tests/foundry/check.mjs" "$work"
cd "$work"
node check.mjs modules/*/
