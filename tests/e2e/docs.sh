#!/bin/sh
# The manual against the product: every sample runs as written, every link leads somewhere, nothing is left out.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"
docs=$root/docs

"$programs/carom_key_list" | diff "$docs/keys.md" - || fail 'docs/keys.md is out of date: run ./dev pictures'
for flag in $("$carom" --help | grep -o '^  --[a-z-]*'); do
    contains "$docs/command-line.md" "$flag"
    sed 's/\\-/-/g' "$docs/carom.1" >page
    contains page "$flag"
done
cat "$root"/include/carom/*.h | grep -o 'carom_[a-z_]*(' | sort -u | while read -r name; do
    contains "$docs/reference.md" "$name"
done
for page in "$root/README.md" "$docs"/*.md; do
    grep -o '](\([^)#]*\)' "$page" | cut -c 3- | while read -r link; do
        [ -e "$(dirname "$page")/$link" ] || fail "$page links to $link, which is not there"
    done
done

# blocks LANGUAGE PAGE: writes each block of that language to a file of its own.
blocks() {
    awk -v fence="\`\`\`$1" -v stem="$(basename "$2" .md)" -v ending="$1" '
        $0 == fence { file = stem "-" ++count "." ending; next }
        /^```/ { file = "" }
        file { print > file }' "$2"
}
for page in "$docs"/*.md; do
    for language in c sh json; do blocks $language "$page"; done
done
mkdir tour
mv tour-*.c tour
cmp library-1.c "$docs/examples/first.c"
[ "$(wc -l <library-1.c)" -le 30 ] || fail 'the first program is longer than 30 lines'

cmp architecture-1.c "$docs/examples/rain.c"
rm architecture-1.c # a scene, which a unit test runs

# A block with no main is a recipe, which goes where the guide's frame says "here".
frame=$(grep -l '/\* here \*/' library-*.c)
mv "$frame" frame
grep -L 'int main' library-*.c >recipes
[ "$(wc -l <recipes)" -ge 5 ] || fail 'the recipes were not found'
while read -r recipe; do
    sed "/\/\* here \*\//r $recipe" frame >whole
    mv whole "$recipe"
done <recipes

cc -std=c11 -c -I "$root/include" "$root"/src/core/*.c
for sample in ./*.c "$docs/examples/top_down.c" "$docs/examples/horde.c"; do
    cc -std=c11 -Wall -Wextra -Werror -I "$root/include" "$sample" ./*.o -lm -o sample
    ./sample >out
    sed -n 's|.*/\* prints: \(.*\) \*/|\1|p' "$sample" | diff - out || fail "$sample prints something else"
done
for listing in "$root"/src/listings/plain/*.c; do
    "$carom" --code "$(basename "$listing" .c)" >listing.txt
    grep -v '^ *//[<>] ' "$listing" | diff - listing.txt || fail "--code differs from $listing"
    cksum tour/*.c | grep -q "^$(cksum <listing.txt) " || fail "the tour lacks $listing: run ./dev pictures"
    cc -std=c11 -Wall -Wextra -Werror -fsyntax-only -x c listing.txt
done

# plays SOURCE: builds a game and runs its demonstration.
plays() {
    # shellcheck disable=SC2046 # a list of flags
    cc -std=c11 -Wall -Wextra -Werror -I "$root/include" "$1" ./*.o $(pkg-config --cflags --libs sdl2) -lm -o game
    SDL_VIDEODRIVER=dummy ./game --demo >out
}
plays "$docs/examples/platformer.c"
contains out 'x = 612, y = 292'
plays "$docs/examples/breakout.c"
grep -q '^[1-9][0-9]* bricks' out || fail 'breakout broke no bricks'

for sample in ./*.json; do
    case $(head -c 9 "$sample") in
    '[{"step":') exits 0 --headless --steps 100 --input "$sample" ;;
    '['*) exits 0 query "$sample" ;;
    *) exits 0 "$sample" --headless --steps 10 ;;
    esac
    [ ! -s err ] || fail "$sample: $(cat err)"
done

# A command that opens a window gets an invisible one, which a scripted Esc closes.
mkdir bin
echo '[{"step": 2, "key": "escape"}]' >quit.script
cat >bin/carom <<END
#!/bin/sh
case " \$* " in *" --headless "* | " query "* | *" --help "*) exec "$carom" "\$@" ;; esac
SDL_VIDEODRIVER=dummy ASAN_OPTIONS=detect_leaks=0 exec "$carom" "\$@" --input "$scratch/quit.script"
END
chmod +x bin/carom
for sample in ./*.sh; do
    grep -q 'carom' "$sample" || continue
    grep -qE '^(\./dev|cmake|cc|cpack|sudo) ' "$sample" && continue # builds are install.sh's to check
    PATH=$scratch/bin:$PATH sh -eu "$sample" >out 2>err || fail "$sample: $(cat err)"
done
