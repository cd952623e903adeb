#!/usr/bin/env bash
# Renews the reference pictures that no longer match, and makes a sheet of them all. Look at it before you commit.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
cmake --preset release >/dev/null
cmake --build --preset release --target pipdelve-core-tests
PIPDELVE_CONTACT_SHEET=$PWD/build/contact-sheet.png build/release/bin/pipdelve-core-tests pictures
echo "Look at build/contact-sheet.png"
