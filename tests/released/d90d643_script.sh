#!/bin/sh
# A script for the third release, which is given the program. It is edited only as the changelog tells users to.
echo '{"scene": "bounce", "rule": "exact", "count": 0,
       "emitters": [{"x": 20, "y": 75, "vx": 60, "radius": 2, "rate": 4, "total": 6}],
       "counters": [{"name": "far", "x": 100, "width": 100, "columns": 2}]}' |
    "$1" - --headless --steps 150 --stats | grep -o '"balls": [0-9]*\|"counters": {[^}]*}'

# A marker reads the verdict, and the status.
"$1" --code circles >right.c
sed 's/a.radius + b.radius/a.radius/' right.c >wrong.c
sed 's/return distance/return distance +* /' right.c >broken.c
for file in right.c wrong.c broken.c; do
    "$1" try $file --headless --stats >verdict || echo "status $?"
    grep -o '"exercise": "[a-z]*"\|"verdict": "[a-z-]*"\|"expected": [a-z]*' verdict
done
"$1" --starter swept-aabb >starter.c
"$1" try starter.c --exercise swept-aabb --headless --stats | grep -o '"verdict": "[a-z]*"'
