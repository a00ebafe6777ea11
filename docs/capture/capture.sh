#!/bin/sh
# Makes the docs' pictures from the real programs in a private tmux. Needs tmux and awk.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
bin=$here/../../bin
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C.UTF-8

terminal() {
    tmux -u -f /dev/null -S "$work/tmux" "$@"
}

# start NAME COMMAND...: runs a command at 80x24.
start() {
    name=$1
    shift
    terminal new -d -x 80 -y 24 env TERM=xterm-256color KXO_DIR="$work/$name" "$@"
}

# take FRAME PATTERN: saves the screen as one frame of the picture, once its text matches and it is wholly painted.
take() {
    frame=$work/$name.$1.frame
    tries=0
    until terminal capture-pane -p -e -N >"$frame" && sed 's/.\[[0-9;]*m//g' "$frame" | tr -d '\n' | grep -Eq "$2" &&
        terminal capture-pane -p -e -N | cmp -s - "$frame"; do
        [ $((tries += 1)) -lt 2400 ] || { echo "the screen never matched $2" >&2 && exit 1; }
        sleep 0.05
    done
}

# finish [AWK_OPTION]...: ends the command, and turns its frames into the picture.
finish() {
    terminal kill-server
    LC_ALL=C awk "$@" -f "$here/svg.awk" "$work/$name".*.frame >"$here/../$name.svg"
    sleep 1
}

"$bin/kxo" --version >/dev/null

# One frame for each move of a game.
start viewer "$bin/kxo" --seed 3 --delay 700
take 10 'game 2 '
for move in $(seq 11 26); do
    before=$(sed -n 2,21p "$frame")
    until take "$move" 'game 2 ' && [ "$(sed -n 2,21p "$frame")" != "$before" ]; do
        sleep 0.05
    done
    grep -q 'wins with\|fills the board' "$frame" && break
done
finish -v seconds=2 -v still=5

start search "$bin/kxo" --seed 3 --delay 700
take 1 'game 2 '
terminal send-keys v
take 1 'X to move.*visits.*Line'
finish

start dashboard "$bin/kxo" --seed 5 --preset module --opening 2
take 1 '[OX] won'
finish

start load "$bin/kxo" --seed 5 --preset module --delay 30
take 1 '9 boards'
terminal send-keys l
take 1 '3[0-9][0-9] games'
finish

"$bin/xo-user" match --size 15 --seed 11 --games 2 --opening 4 --balanced --record "$work/games" hard medium >/dev/null 2>&1
start review "$bin/xo-user" replay "$work/games"
take 1 'w why'
terminal send-keys w
take 1 'Where it was.*Mistakes found'
finish
