#!/bin/sh
# A script for the second release, which is given the program. It is edited only as the changelog tells users to.
"$1" sticking --headless --steps 200 --stats
"$1" --code circles
echo '[{"step": 0, "key": "ctrl+e"}, {"step": 0, "key": "r"}, {"step": 0, "pointer": [20, 100], "button": "down"},
       {"step": 0, "pointer": [80, 120], "button": "up"}, {"step": 0, "key": "ctrl+d"}, {"step": 0, "key": "w"}]' |
    "$1" sticking --headless --steps 1 --input - --save -
echo '[{"a": {"shape": "rect", "x": 0, "y": 0, "width": 10, "height": 20}, "walk": [3, 2], "times": 20, "step_height": 6,
        "b": [{"shape": "rect", "x": 0, "y": 20, "width": 100, "height": 9}, {"shape": "rect", "x": 40, "y": 15, "width": 60, "height": 5}]}]' |
    "$1" query - | sed 's/\.0000[0-9]*//g'
