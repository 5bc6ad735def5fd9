#include "exercises/toolchains.h"

#include "base/keys.h"

#include <SDL_stdinc.h>
#include <string.h>

/* C is compiled unoptimised, since an optimiser may delete an endless loop. The compiler's own dialect
 * refuses a global `y1`, and plain C11 lacks much else. -fgnu89-inline lets a plain `inline` function link,
 * and -fno-access-control lets Carom fill in private members. */
const Toolchain toolchains[] = {{{"c"},
                                 "cc",
                                 "-O0 -ffp-contract=off -fgnu89-inline",
                                 "CC",
                                 "build-essential",
                                 "harness.c",
                                 .dialects = {"", "-std=c11 -D_ANSI_SOURCE -DM_PI=3.14159265358979323846"},
                                 .preprocessed = "i",
                                 .comment = "//",
                                 .no = " false"},
                                {{"cpp", "cc", "cxx"},
                                 "c++",
                                 "-O0 -ffp-contract=off -fno-access-control",
                                 "CXX",
                                 "g++",
                                 "harness.c",
                                 .dialects = {"-std=gnu++17", "-std=gnu++20"},
                                 .preprocessed = "ii",
                                 .comment = "//",
                                 .no = " false"},
                                {{"js"},
                                 "node",
                                 "--max-old-space-size=256",
                                 NULL,
                                 "nodejs",
                                 "harness.js",
                                 .comment = "//",
                                 .function = "function {1}({2}) {\n    // {3}\n    return{4};\n}\n",
                                 .no = " false"},
                                {{"py"},
                                 "python3",
                                 "-B -u -X utf8",
                                 NULL,
                                 "python3",
                                 "harness.py",
                                 .comment = "#",
                                 .function = "import math\n\n\ndef {1}({2}):\n    # {3}\n    return{4}\n",
                                 .no = " False"},
                                {{NULL}}};

const Toolchain *toolchain_named(const char *ending) {
    for (const Toolchain *toolchain = toolchains; toolchain->tool; toolchain++)
        for (const char *const *known = toolchain->endings; *known; known++)
            if (same_name(ending, *known))
                return toolchain;
    return NULL;
}

Phrase known_endings(void) {
    Phrase endings = {""};
    for (const Toolchain *toolchain = toolchains; toolchain->tool; toolchain++)
        for (const char *const *known = toolchain->endings; *known; known++)
            add_to_list(&endings, format_text(".{1}", *known).text);
    return endings;
}

const char *tool_of(const Toolchain *toolchain) {
    const char *named = toolchain->variable ? SDL_getenv(toolchain->variable) : NULL;
    return named && named[strspn(named, " \t")] ? named : toolchain->tool;
}

/* The script caps the tool's memory and files, keeps its temporary ones in Carom's folder, and has it speak
 * English. The options SDL_CFLAGS and SDL_LIBS stand for what SDL2 needs on this system, if it is there. Its
 * -D_GNU_SOURCE is left out, since that would change the dialect. */
int start_tool(const Toolchain *toolchain, const char *options, const char *const *arguments,
               Transcript *printed) {
    static const char script[] =
        "{ ulimit -d 2000000; ulimit -f 500000; } 2>/dev/null; export TMPDIR=\"$1\" LC_ALL=C; set -f; words=;"
        "for word in $2; do case $word in"
        "  SDL_CFLAGS) word=$(sdl2-config --cflags 2>/dev/null | tr ' ' '\\n' | sed -n 's/^-I/-isystem/p');;"
        "  SDL_LIBS) word=$(sdl2-config --libs 2>/dev/null);;"
        "esac; words=\"$words $word\"; done; shift 2; exec $words \"$@\"";
    const Path folder = temporary_file("");
    char words[PATH_ROOM];
    const char *command[20] = {"/bin/sh", "-c", script, "carom", folder.text, words};
    snprintf(words, sizeof words, "%s %s %s", tool_of(toolchain), toolchain->options, options);
    for (int i = 0; arguments[i]; i++)
        command[6 + i] = arguments[i];
    return child_start(command, printed);
}
