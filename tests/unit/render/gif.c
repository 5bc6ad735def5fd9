/* Recordings, read back with giflib as a player would. */
#include "folder.h"

#include <gif_lib.h>

enum { WIDTH = 40, HEIGHT = 30, PIXELS = WIDTH * HEIGHT };

static uint32_t pixels[PIXELS];
static const Canvas canvas = {pixels, WIDTH, HEIGHT};
static GifFileType *gif;

static void read_gif(const char *name) {
    char stamp[sizeof GIF89_STAMP];
    FILE *file = fopen(in_folder(name).text, "rb");
    assert_true(file);
    assert_true(fgets(stamp, sizeof stamp, file));
    fclose(file);
    assert_string_equal(stamp, GIF89_STAMP);
    gif = DGifOpenFileName(in_folder(name).text, NULL);
    assert_true(gif);
    assert_true(DGifSlurp(gif) == GIF_OK);
}

static int delay_of(int frame) {
    GraphicsControlBlock control;
    DGifSavedExtensionToGCB(gif, frame, &control);
    return control.DelayTime;
}

/* What is on the screen during a frame. */
static uint32_t seen_at(int frame, int x, int y) {
    for (; frame >= 0; frame--) {
        const GifImageDesc *place = &gif->SavedImages[frame].ImageDesc;
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, frame, &control);
        if (!rect_holds((Rect){place->Left, place->Top, place->Width, place->Height}, carom_xy(x, y)))
            continue;
        int index = gif->SavedImages[frame].RasterBits[(y - place->Top) * place->Width + x - place->Left];
        GifColorType color = place->ColorMap->Colors[index];
        if (index != control.TransparentColor)
            return (uint32_t)(color.Red << 16 | color.Green << 8 | color.Blue);
    }
    return UINT32_MAX;
}

static Recorder *start_recording(void) {
    close_lab(at_window(open_numbered(1, 1)));
    memset(pixels, 0, sizeof pixels);
    Recorder *recorder = recorder_open(in_folder("a.gif").text, CLASH_FAIL, &(Phrase){""});
    assert_non_null(recorder);
    return recorder;
}

static void finish_and_read(Recorder *recorder, double seconds) {
    Phrase outcome = {""};
    assert_true(recorder_finish(recorder, seconds, &outcome));
    assert_contains(outcome.text, in_folder("a.gif").text);
    read_gif("a.gif");
}

TEST(each_frame_comes_back_exactly_and_holds_only_the_rectangle_that_changed) {
    enum { FRAMES = 12 };
    static uint32_t given[FRAMES][PIXELS];
    int changed[FRAMES][4] = {{0, 0, WIDTH, HEIGHT}};
    uint64_t random = 1;
    Recorder *recorder = start_recording();
    for (int frame = 0; frame < FRAMES; frame++) {
        int *box = changed[frame];
        for (int i = 0; i < 4 && frame > 0; i++)
            box[i] = 1 + random_below(&random, 14);
        for (int y = 0; y < box[3]; y++)
            for (int x = 0; x < box[2]; x++) /* 13 new colours, which are far apart */
                pixels[(box[1] + y) * WIDTH + box[0] + x] =
                    0xFF010203U + (uint32_t)(frame << 20 | (x + 3 * y) % 13 * 0x1008);
        memcpy(given[frame], pixels, sizeof pixels);
        recorder_add(recorder, &canvas, 100 + frame * FRAME_SECONDS);
    }
    finish_and_read(recorder, 100 + FRAMES * FRAME_SECONDS);
    assert_true(gif->ImageCount == FRAMES);
    assert_true(gif->SWidth == WIDTH);
    assert_true(gif->SHeight == HEIGHT);
    assert_memory_equal(gif->SavedImages->ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    assert_memory_equal(gif->SavedImages->ExtensionBlocks[1].Bytes, "\1\0\0", 3); /* it loops for ever */
    for (int frame = 0; frame < FRAMES; frame++) {
        const GifImageDesc *place = &gif->SavedImages[frame].ImageDesc;
        assert_memory_equal(((int[]){place->Left, place->Top, place->Width, place->Height}), changed[frame],
                            sizeof *changed);
        for (int i = 0; i < PIXELS; i++)
            assert_int_equal(seen_at(frame, i % WIDTH, i / WIDTH), given[frame][i] & 0xFFFFFF);
    }
    DGifCloseFile(gif, NULL);
}

TEST(a_frame_lasts_until_the_next_and_one_that_comes_too_soon_takes_its_place) {
    const double times[] = {7, 7.02, 7.054, 7.108, 9, 9.03};
    const int delays[] = {5, 6, 189, 2};
    Recorder *recorder = start_recording();
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        pixels[0] = 0x40 * (uint32_t)min_int((int)i, 3); /* and then nothing changes */
        recorder_add(recorder, &canvas, times[i]);
    }
    finish_and_read(recorder, 9);
    assert_int_equal(gif->ImageCount, COUNT_OF(delays));
    for (int i = 0; i < gif->ImageCount; i++) {
        assert_int_equal(delay_of(i), delays[i]);
        assert_int_equal(seen_at(i, 0, 0), 0x40 * min_int(i + 1, 3));
    }
    DGifCloseFile(gif, NULL);
}

/* One of 7 x 7 x 7, spaced by 40. */
static uint32_t lattice_color(int index) {
    return (uint32_t)(40 * (index / 49 << 16 | index / 7 % 7 << 8 | index % 7));
}

TEST(of_too_many_colours_the_commonest_stay_exact_and_the_rest_take_the_nearest) {
    enum { COMMON = 255, RARE = 3 * COMMON };
    Recorder *recorder = start_recording();
    for (int i = 0; i < COMMON; i++) {
        pixels[i] = lattice_color(i) + (9U << 8 * (i % 3));
        pixels[COMMON + 3 * i] = lattice_color(i) + 1; /* a speck must not tint the flat colour after it */
        pixels[COMMON + 3 * i + 1] = pixels[COMMON + 3 * i + 2] = lattice_color(i);
    }
    pixels[PIXELS - 1] = 1; /* nor that before it */
    recorder_add(recorder, &canvas, 0);
    finish_and_read(recorder, 1);
    for (int i = 0; i < COMMON + RARE; i++)
        assert_int_equal(seen_at(0, i % WIDTH, i / WIDTH), lattice_color(i < COMMON ? i : (i - COMMON) / 3));
    DGifCloseFile(gif, NULL);
}

TEST(a_recording_with_no_frames_or_no_folder_says_so_and_leaves_nothing) {
    Phrase outcome;
    assert_false(recorder_finish(start_recording(), 1, &outcome));
    assert_string_equal(outcome.text, "The recording has no frames, and was not saved.");
    assert_int_equal(remove(folder), 0);
    assert_null(recorder_open(in_folder("a.gif").text, CLASH_FAIL, &outcome));
    assert_contains(outcome.text, "No such file");
}
