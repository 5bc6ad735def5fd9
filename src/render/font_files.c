#include "render/fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>

void find_font_files(FontFile files[FONT_ROLES]) {
    static const char *const wanted[FONT_ROLES] = {
        "Inter,Noto Sans,DejaVu Sans,sans-serif:lang=en:weight=80",
        "Inter,Noto Sans,DejaVu Sans,sans-serif:lang=en:weight=180",
        "DejaVu Sans Mono,Noto Sans Mono,Liberation Mono,WenQuanYi Micro Hei Mono,monospace:lang=en",
        "Noto Sans CJK SC,Source Han Sans SC,WenQuanYi Micro Hei,sans-serif:lang=zh-cn"};
    FcConfig *config = FcInitLoadConfigAndFonts();
    for (int role = 0; config && role < FONT_ROLES; role++) {
        FcPattern *pattern = FcNameParse((const FcChar8 *)wanted[role]);
        if (!pattern)
            continue;
        FcConfigSubstitute(config, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        FcResult result = FcResultNoMatch;
        FcPattern *match = FcFontMatch(config, pattern, &result);
        FcChar8 *path = NULL;
        int index = 0;
        if (match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch) {
            FcPatternGetInteger(match, FC_INDEX, 0, &index);
            snprintf(files[role].path, sizeof files[role].path, "%s", (const char *)path);
            files[role].index = index;
        }
        if (match)
            FcPatternDestroy(match);
        FcPatternDestroy(pattern);
    }
    if (config)
        FcConfigDestroy(config);
    FcFini();
}
