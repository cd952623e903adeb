#!/usr/bin/env bash
# Takes the manual's pictures from the real programs. Build first. Needs Xvfb, xdotool, ImageMagick and Poppler.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
[ "${1:-}" = --on-display ] || exec xvfb-run -a -s "-screen 0 1366x768x24" "$0" --on-display

HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME XDG_RUNTIME_DIR=$HOME LC_ALL=C.UTF-8 LANGUAGE=en
unset XDG_CONFIG_HOME XDG_DATA_HOME
bin=build/release/bin

keep() { convert - "${@:2}" -strip +dither -colors "${colours:-64}" "PNG8:docs/images/$1.png"; }
shoot() { sleep 2 && import -window "$1" png:- | keep "$2"; }
window() { xdotool search --sync --onlyvisible --name "$1" | tail -1; }
press() { xdotool windowfocus "$1" key --delay 250 "${@:2}"; }
quit() { kill -9 $! && wait $! 2>/dev/null || rm -rf "$HOME/.local"; }

for map in resources/examples/*.pipdelve; do
    "$bin/pipdelve-cli" export "$map" --level "$([[ $map = */inn.* ]] && echo 2 || echo 1)" --bare --px 90 -o "$HOME/map.png"
    keep "$(basename "$map" .pipdelve)" -resize 900x700 <"$HOME/map.png"
done
"$bin/pipdelve-cli" export tests/files/pictures/terrain.pipdelve --bare --style colour --px 60 -o "$HOME/map.png"
colours=255 keep colour -resize 900x700 <"$HOME/map.png"
"$bin/pipdelve-cli" export resources/examples/wilderness.pipdelve --bare --view player --style colour --px 120 -o "$HOME/map.png"
colours=255 keep realm -resize 1000x800 <"$HOME/map.png"
for pages in booklet:3:640 one-page:1:1000 props:2:640; do
    IFS=: read -r layout last height <<<"$pages"
    "$bin/pipdelve-cli" export resources/examples/geomorph.pipdelve --layout "$layout" --paper a4 -o "$HOME/pages.pdf"
    pdftoppm -png -r 120 -l "$last" "$HOME/pages.pdf" "$HOME/$layout"
    convert "$HOME/$layout"*.png -resize "x$height" -bordercolor gray -border 1 +append png:- | colours=16 keep "$layout"
done

"$bin/pipdelve-cli" roll cave --seed 7 --set min-areas=16 --steps 12 -o "$HOME/cave.pipdelve"
"$bin/pipdelve" "$HOME/cave.pipdelve" &
editor=$(window "— Pipdelve")
shoot "$editor" editor
press "$editor" ctrl+e
shoot "$(window Export)" export
quit

cp resources/examples/geomorph.pipdelve "$HOME/crypt.pipdelve"
"$bin/pipdelve" "$HOME/crypt.pipdelve" &
editor=$(window "— Pipdelve")
press "$editor" ctrl+shift+y ctrl+shift+u
colours=128 shoot "$editor" adventure
press "$editor" ctrl+shift+u F12 F3
shoot "$editor" writing
quit

"$bin/pipdelve" "$HOME/cave.pipdelve" --players &
players=$(window '^Players$')
sleep 1
press "$(window "— Pipdelve")" Right Right Right Right Right Right Right
xdotool windowraise "$players"
shoot "$players" players
quit
