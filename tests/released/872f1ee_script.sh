#!/bin/sh
# A script for the first release, which is given the program. It is edited only as the changelog tells users to.
echo '[{"step": 0, "pointer": [130, 95]}]' | "$1" rects --headless --steps 1 --input - --stats
echo '[{"step": 1, "key": "left"}, {"step": 2, "key": "down"}]' | "$1" 3 --seed 7 --headless --steps 90 --input - --save -
"$1" head-on --headless --steps 62 --stats
"$1" bounce --rule reverse --balls 2 --seed 3 --headless --steps 2 --trace -
"$1" bounce --balls 20 --headless --steps 300 --stats | sed 's/, "obstacle_hits": 0//'
echo '[{"a": {"shape": "circle", "x": 60, "y": 40, "radius": 16}, "b": {"shape": "rect", "x": 20, "y": 52, "width": 90, "height": 30}}]' |
    "$1" query -
"$1" --balls many 2>/dev/null || echo "status $?"
"$1" absent.json --headless --stats 2>/dev/null || echo "status $?"
