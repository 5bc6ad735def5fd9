/* Where the system keeps its fonts. */
#ifndef RENDER_FONT_FILES_H
#define RENDER_FONT_FILES_H

typedef enum FontRole { FONT_REGULAR, FONT_BOLD, FONT_CODE, FONT_CHINESE, FONT_ROLES } FontRole;

typedef struct FontFile {
    char path[1024]; /* empty if there is none */
    long index;      /* of the face within the file */
} FontFile;

/* The Chinese one may turn out to lack Chinese: fontconfig always offers something. */
void find_font_files(FontFile files[FONT_ROLES]);

#endif
