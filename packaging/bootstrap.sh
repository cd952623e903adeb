#!/usr/bin/env bash
# Installs what is missing (on Debian or Ubuntu), builds, and then runs, tests, measures or packages.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build libgl-dev qt6-base-dev qt6-qpa-plugins qt6-svg-dev qt6-tools-dev
    qt6-l10n-tools libquazip1-qt6-dev zlib1g-dev libpolyclipping-dev libpng-dev libpcg-cpp-dev
    libqpdf-dev libleveldb-dev qt6-image-formats-plugins libcups2-dev fonts-linuxlibertine qt6-translations-l10n)
test_packages=(librapidcheck-dev poppler-utils qpdf cups-daemon fonts-dejavu-core fonts-wqy-microhei)

is_installed() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

install_missing() {
    if ! command -v apt-get >/dev/null; then
        cat >&2 <<'END'
This is not Debian or Ubuntu, so nothing is installed for you. The build needs a C++20 compiler,
CMake 3.22, Ninja, Qt 6.4 or later (Base, SVG, Image Formats, Linguist tools), QuaZip for Qt 6, Clipper 6
(polyclipping), libpng, qpdf 11, LevelDB, pcg-cpp, the Linux Libertine font and, on Linux, libcups. The tests also need
RapidCheck, Poppler's utilities, qpdf, cupsd, and fonts with Arabic and Chinese letters.
END
        return
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

action=${1:-}
[ $# -eq 0 ] || shift
case $action in
run)
    install_missing "${build_packages[@]}"
    (cd "$root" && cmake --preset release -DPIPDELVE_TESTS=OFF && cmake --build --preset release)
    exec "$root/build/release/bin/pipdelve" "$@"
    ;;
test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    cd "$root"
    cmake --preset release -DPIPDELVE_TESTS=ON
    cmake --build --preset release
    ctest --preset release "$@"
    ;;
bench)
    install_missing "${build_packages[@]}" "${test_packages[@]}" tiled time xvfb xauth x11-utils >&2
    cd "$root"
    { cmake --preset release -DPIPDELVE_TESTS=ON && cmake --build --preset release --target pipdelve-bench; } >&2
    exec xvfb-run -a -s "-screen 0 1920x1080x24" build/release/bin/pipdelve-bench "$@"
    ;;
package)
    install_missing "${build_packages[@]}" dpkg-dev file
    cd "$root"
    cmake --preset release -DPIPDELVE_TESTS=OFF
    cmake --build --preset release
    cpack --config build/release/CPackConfig.cmake
    ;;
install-packages)
    install_missing "${build_packages[@]}" "${test_packages[@]}" "$@"
    ;;
*)
    echo "Usage: $0 run [MAP] | test [arguments for ctest] | bench [--json] | package | install-packages [MORE]..." >&2
    exit 2
    ;;
esac
