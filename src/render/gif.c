#include "render/gif.h"

#ifdef CAROM_HAVE_GIF

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

/* A shade is a colour cut down to 5 bits each of red, green and blue. CLEAR is the transparent index, for a
 * pixel that is as it was in the last frame. */
enum { SHADES = 1 << 15, CLEAR = 255 };

struct Recorder {
    Output output;
    GifFileType *gif;
    bool failed;
    int width, height;
    uint32_t *shown, *next; /* the picture so far, and the frame that waits to learn how long it lasts */
    GifPixelType *row;
    double start;
    long written; /* in hundredths of a second */
    uint32_t counts[SHADES], samples[SHADES];
    int16_t nearest[SHADES];
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
    return (int)fwrite(bytes, 1, (size_t)count, gif->UserData);
}

Recorder *recorder_open(const char *path, Clash clash, Phrase *problem) {
    Recorder *r = calloc(1, sizeof *r);
    if (r && output_open(&r->output, path, clash) && (r->gif = EGifOpen(r->output.file, write_bytes, NULL)))
        return r;
    *problem = r && !r->output.file ? r->output.outcome : no_memory();
    recorder_abandon(r);
    return NULL;
}

static int shade_of(uint32_t pixel) {
    return (int)((pixel >> 9 & 0x7C00) | (pixel >> 6 & 0x3E0) | (pixel >> 3 & 0x1F));
}

/* The commonest shades among the pixels that have changed. Returns how many. */
static int choose_colors(Recorder *r, GifColorType colors[256]) {
    int used[SHADES];
    int kinds = 0;
    int count = 0;
    memset(r->counts, 0, sizeof r->counts);
    memset(r->nearest, -1, sizeof r->nearest);
    for (int i = 0; i < r->width * r->height; i++) {
        int shade = shade_of(r->next[i]);
        if (r->next[i] == r->shown[i])
            continue;
        if (r->counts[shade]++ == 0)
            used[kinds++] = shade;
        if (r->counts[shade] == 1 || (i > 0 && r->next[i] == r->next[i - 1])) /* a flat colour stays exact */
            r->samples[shade] = r->next[i];
    }
    for (; count < CLEAR && kinds > 0; count++) {
        int best = 0;
        for (int k = 1; k < kinds; k++)
            best = r->counts[used[k]] > r->counts[used[best]] ? k : best;
        uint32_t pixel = r->samples[used[best]];
        colors[count] =
            (GifColorType){(GifByteType)(pixel >> 16), (GifByteType)(pixel >> 8), (GifByteType)pixel};
        r->nearest[used[best]] = (int16_t)count;
        used[best] = used[--kinds];
    }
    return count;
}

static GifPixelType color_for(Recorder *r, const GifColorType *colors, int count, uint32_t pixel) {
    int16_t *nearest = &r->nearest[shade_of(pixel)];
    for (int i = 0, least = INT32_MAX, known = *nearest >= 0; !known && i < count; i++) {
        int distance = abs(colors[i].Red - (int)(pixel >> 16)) +
                       abs(colors[i].Green - (int)(pixel >> 8 & 0xFF)) +
                       abs(colors[i].Blue - (int)(pixel & 0xFF));
        *nearest = (int16_t)(distance < least ? i : *nearest);
        least = distance < least ? distance : least;
    }
    return (GifPixelType)*nearest;
}

/* Only the rectangle that has changed is written. */
static void write_frame(Recorder *r, double until) {
    GifColorType colors[256] = {{0}};
    int count = choose_colors(r, colors);
    int left = r->width - 1;
    int top = r->height - 1;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < r->height; y++)
        for (int x = 0; x < r->width; x++)
            if (r->next[y * r->width + x] != r->shown[y * r->width + x]) {
                left = x < left ? x : left;
                top = y < top ? y : top;
                right = max_int(right, x);
                bottom = y;
            }
    right = max_int(right, left);
    bottom = max_int(bottom, top);
    int delay = (int)fmin(fmax(round(100 * (until - r->start)) - (double)r->written, 2), UINT16_MAX);
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){DISPOSE_DO_NOT, false, delay, CLEAR}, control);
    r->written += delay;
    r->failed = r->failed || !EGifPutExtension(r->gif, GRAPHICS_EXT_FUNC_CODE, 4, control) ||
                !EGifPutImageDesc(r->gif, left, top, right - left + 1, bottom - top + 1, false,
                                  &(ColorMapObject){256, 8, false, colors});
    for (int y = top; y <= bottom && !r->failed; y++) {
        for (int x = left, at = y * r->width + left; x <= right; x++, at++) {
            r->row[x - left] = r->next[at] == r->shown[at] ? CLEAR : color_for(r, colors, count, r->next[at]);
            r->shown[at] = r->next[at];
        }
        r->failed = !EGifPutLine(r->gif, r->row, right - left + 1);
    }
}

static void begin_animation(Recorder *r, const Canvas *canvas) {
    size_t count = (size_t)canvas->width * (size_t)canvas->height;
    r->width = canvas->width;
    r->height = canvas->height;
    r->shown = malloc(count * sizeof *r->shown);
    r->next = calloc(count, sizeof *r->next);
    r->row = malloc((size_t)r->width);
    if (r->shown)
        memset(r->shown, 0xFF, count * sizeof *r->shown);
    EGifSetGifVersion(r->gif, true);
    r->failed =
        !r->shown || !r->next || !r->row || !EGifPutScreenDesc(r->gif, r->width, r->height, 8, 0, NULL) ||
        !EGifPutExtensionLeader(r->gif, APPLICATION_EXT_FUNC_CODE) ||
        !EGifPutExtensionBlock(r->gif, 11, "NETSCAPE2.0") || !EGifPutExtensionBlock(r->gif, 3, "\1\0\0") ||
        !EGifPutExtensionTrailer(r->gif); /* it loops */
}

void recorder_add(Recorder *r, const Canvas *canvas, double seconds) {
    if (r->width == 0) {
        r->start = seconds;
        begin_animation(r, canvas);
    } else if (!r->failed && seconds - r->start >= (double)r->written / 100 + 0.7 * FRAME_SECONDS) {
        write_frame(r, seconds);
    }
    for (int i = 0; i < r->width * r->height && !r->failed; i++)
        r->next[i] = canvas->pixels[i] & 0xFFFFFF;
}

bool recorder_finish(Recorder *r, double seconds, Phrase *outcome) {
    if (r->width > 0 && !r->failed)
        write_frame(r, seconds);
    bool closed = EGifCloseFile(r->gif, NULL);
    r->gif = NULL;
    bool ok = r->width > 0 && output_finish(&r->output, closed && !r->failed);
    *outcome =
        r->width > 0 ? r->output.outcome : phrase_of(_("The recording has no frames, and was not saved."));
    recorder_abandon(r);
    return ok;
}

void recorder_abandon(Recorder *r) {
    if (!r)
        return;
    if (r->gif)
        EGifCloseFile(r->gif, NULL);
    output_abandon(&r->output);
    free(r->shown);
    free(r->next);
    free(r->row);
    free(r);
}

#else

Recorder *recorder_open(const char *path, Clash clash, Phrase *problem) {
    (void)clash;
    *problem = format_text(
        _("{1} cannot be recorded: this Carom was built without giflib. Install it, and build again."), path);
    return NULL;
}

/* No recorder can be opened, so the rest are never given one. */
void recorder_add(Recorder *recorder, const Canvas *canvas, double seconds) {
    (void)recorder, (void)canvas, (void)seconds;
}

bool recorder_finish(Recorder *recorder, double seconds, Phrase *outcome) {
    (void)recorder, (void)seconds, (void)outcome;
    return false;
}

void recorder_abandon(Recorder *recorder) {
    (void)recorder;
}

#endif
