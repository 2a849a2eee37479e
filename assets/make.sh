#!/bin/sh
# Remakes every picture in this folder.
set -eu
cd "$(dirname "$0")"

mazewave() { cargo run --release --quiet -- --lang en "$@"; }
picture() { mazewave export "$@" --page dark --panels --size 1120x660; }

picture garden -o garden.gif
picture detour --algo bfs,dfs -o side-by-side.png
picture garden --predict --step 12 -o predict.png
picture bargains --algo dijkstra --step 3 --tree -o graph.png
mazewave export tower --page dark --size 1120x660 -o floors.png
mazewave generate scatter --size 4001x4001 --seed 1 |
    picture - --algo bidirectional --start 0,0 --goal 4000,4000 --step 7000000 -o huge.png
