#!/bin/sh
# Makes the README's pictures from the real programs in a private tmux. Needs tmux and awk.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
kxo=$here/../../bin/kxo
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C.UTF-8

terminal() {
    tmux -u -f /dev/null -S "$work/tmux" "$@"
}

# capture NAME PATTERN OPTION...: runs kxo at 80x24, and takes the screen once it matches.
capture() {
    name=$1
    pattern=$2
    shift 2
    terminal new -d -x 80 -y 24 env TERM=xterm-256color "$kxo" --dir "$work/$name" "$@"
    tries=0
    until terminal capture-pane -p -e -N >"$work/screen" && sed 's/.\[[0-9;]*m//g' "$work/screen" | tr -d '\n' | grep -Eq "$pattern"; do
        [ $((tries += 1)) -lt 1200 ] || { echo "the screen never matched $pattern" >&2 && exit 1; }
        sleep 0.1
    done
    terminal kill-server
    LC_ALL=C awk -f "$here/svg.awk" "$work/screen" >"$here/../$name.svg"
    sleep 1
}

"$kxo" --version >/dev/null
capture viewer 'game 6 .*Moves +([A-D][1-4] ){4}' --seed 3 --opening 2
capture dashboard 'game [5-9] .* won ' --seed 5 --games 9 --opening 2 \
    --player-o mcts --player-o rl --player-x negamax --player-x random
