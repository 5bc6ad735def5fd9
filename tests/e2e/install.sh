#!/bin/sh
# Installs from a copy of the source, deletes the copy, moves the prefix, and uses what is left from outside.
# shellcheck source=tests/e2e/checks.sh
. "$(dirname "$0")/checks.sh"

quietly() {
    "$@" >log 2>&1 || fail "$*: $(tail -n 30 log)"
}

mkdir source user
(cd "$root" && tar cf - CMakeLists.txt LICENSE include src assets docs) | tar xf - -C source
cp "$root/docs/examples/first.c" user
# shellcheck disable=SC2016 # the marks are the page's
sed -n '/^```cmake$/,/^```$/p' "$root/docs/library.md" | grep -v '^```' >user/guide.cmake
cat >user/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(user C)
add_executable(first first.c)
if(CAROM_REPOSITORY)
  include(guide.cmake)
else()
  find_package(carom 1.0 REQUIRED)
  target_link_libraries(first PRIVATE carom::carom)
endif()
END

# use FOLDER CMAKE-OPTIONS
use() {
    folder=$1
    shift
    quietly cmake -S user -B "$folder" "$@"
    quietly cmake --build "$folder" --parallel 2
    "$folder/first" >out
    contains out 'moved 130, -20'
}

quietly git -C source init
quietly git -C source checkout -b main
quietly git -C source add .
quietly git -C source -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -m source
use fetched -DCAROM_REPOSITORY="file://$scratch/source" -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
[ -z "$(find fetched -type f -name carom)" ] || fail 'FetchContent built the program too'

for shared in OFF ON; do
    quietly cmake -S source -B build -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=$shared -DCMAKE_INSTALL_LIBDIR=lib
    quietly cmake --build build --parallel 2
    quietly cmake --install build --prefix "$scratch/installed-$shared"
    mv "installed-$shared" "moved-$shared"
    if [ $shared = OFF ]; then
        quietly cpack --config build/CPackConfig.cmake -B packages
    fi
done

# The library alone has packages and a licence too.
quietly cmake -S source -B build -DCAROM_BUILD_APP=OFF
quietly cpack --config build/CPackConfig.cmake -B packages
tar tzf packages/libcarom-*.tar.gz >out
for part in lib/libcarom.so include/carom/carom.h doc/carom/copyright; do contains out $part; done
if grep -q bin/carom out; then fail 'the library was packed with the program'; fi
rm -rf source build

tar tzf packages/carom-*.tar.gz >out
contains out bin/carom
if command -v dpkg-deb >/dev/null; then
    dpkg-deb --field packages/carom_*.deb Depends >out
    for package in libsdl2-2.0-0 libsdl2-ttf libjansson libpng libfontconfig; do contains out $package; done
fi

for prefix in "$scratch/moved-OFF" "$scratch/moved-ON"; do
    for path in doc/carom/copyright man/man1/carom.1 applications/carom.desktop icons/hicolor/scalable/apps/carom.svg carom/examples/pi.json \
        carom/shapes/carom.h carom/space/carom.c carom/all/carom.c; do
        [ -s "$prefix/share/$path" ] || fail "$path was not installed"
    done
    carom=$prefix/bin/carom
    exits 0 cradle --headless --steps 60 --stats; contains out '"collisions": 10'
    exits 0 --starter circles; mv out mine.c
    exits 1 try mine.c --headless --stats; contains out '"verdict": "wrong"'
    exits 1 missing.json --headless --stats --lang zh; contains err '无法读取'

    use "found-${prefix##*-}" -DCMAKE_PREFIX_PATH="$prefix"
    # shellcheck disable=SC2046 # a list of flags
    quietly cc user/first.c $(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs carom) -o first
    LD_LIBRARY_PATH=$prefix/lib ./first >out
    contains out 'moved 130, -20'
done

for header in "$prefix"/include/carom/*.h; do
    printf '#include <carom/%s>\nint main(void) { return 0; }\n' "${header##*/}" >alone.c
    quietly cc -std=c11 -Wall -Wextra -Wpedantic -Werror -I "$prefix/include" -fsyntax-only alone.c
    quietly c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -I "$prefix/include" -fsyntax-only -x c++ alone.c
done

# The shared library exports what the headers declare, and nothing else.
nm -D --defined-only "$prefix/lib/libcarom.so" | awk '$3 !~ /^_/ { print $3 }' | sort >exported
sed -n 's/^CAROM_API[^(]*\(carom_[a-z_]*\)(.*/\1/p' "$prefix"/include/carom/*.h | sort >declared
diff declared exported
