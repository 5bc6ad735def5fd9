/* The draw list: what a scene shows, as plain data. Places are in field units and line widths in pixels. */
#ifndef RENDER_DRAW_LIST_H
#define RENDER_DRAW_LIST_H

#include "base/colors.h"
#include "base/math.h"
#include "base/text.h"

enum { MAX_PANES = 4, MAX_READOUTS = 28, MAX_CHARTS = 6, MAX_SERIES = 6, CHART_POINTS = 240 };

typedef struct Style {
    Color fill, stroke;
    double width;
} Style;

static inline Style solid(Color color) {
    return (Style){color, COLOR_NONE, 0};
}

static inline Style outline(Color color) {
    return (Style){COLOR_NONE, color, 1.5};
}

static inline Style tinted(Color color) {
    return (Style){faded(color, 0x48), color, 1.5};
}

/* Where a label sits in relation to its point. */
typedef enum Side { SIDE_CENTER, SIDE_ABOVE, SIDE_BELOW, SIDE_LEFT, SIDE_RIGHT } Side;

typedef enum DrawKind {
    DRAW_NOTHING,
    DRAW_SHAPE,
    DRAW_BLOCK,
    DRAW_POLYGON,
    DRAW_CHAIN,
    DRAW_LINE,
    DRAW_DASHES,
    DRAW_ARROW,
    DRAW_LABEL, /* from here to the banner they are words */
    DRAW_HEADING,
    DRAW_FIGURE,
    DRAW_BANNER,
    DRAW_BALLS
} DrawKind;

/* Many balls at once, each with its colour in the low half of its tag. The arrays are the scene's, and are
 * only borrowed. */
typedef struct BallBatch {
    const carom_ball *balls;
    const carom_vector *before; /* their places a step ago, or NULL */
    size_t count;
    double speed; /* if not 0 they are coloured by speed, with this in the middle of the scale */
} BallBatch;

/* One thing to draw. Its points follow it in memory; and after them come a polygon's ring sizes, a label's
 * text or a BallBatch. */
typedef struct DrawCommand {
    DrawKind kind;
    Style style;
    double radius;
    Side side;
    int pane;
    size_t count, ring_count, bytes;
    carom_vector points[];
} DrawCommand;

/* A live number, with its name. A marked one stands out. */
typedef struct Readout {
    char label[96];
    Word value;
    bool marked;
} Readout;

typedef enum SeriesKind {
    SERIES_LINE,
    SERIES_DASHES,
    SERIES_BARS,
    SERIES_CIRCLES,
    SERIES_SQUARES,
    SERIES_DIAMONDS
} SeriesKind;

typedef struct Series {
    Word name; /* empty for none */
    Color color;
    SeriesKind kind;
    int count;
    carom_vector points[CHART_POINTS];
    bool estimated[CHART_POINTS];
} Series;

typedef struct Chart {
    const char *y_label, *x_label, *note;
    bool logarithmic;
    carom_box range; /* grown to hold the points */
    Series series[MAX_SERIES];
} Chart;

typedef struct DrawList {
    /* The caller sets these four before the scene draws. */
    double blend;      /* from 0 to 1: how far the frame is from the previous step to the latest */
    carom_box visible; /* the part of the field in view */
    bool plain;        /* the editor or the code is open, so the scene's own handles are left out */
    double pixel;      /* the size of one, in field units */

    int pane, pane_count;
    struct {
        const char *title;
        Word notes[3];
        bool troubled;
    } panes[MAX_PANES];
    const char *remark;
    Readout readouts[MAX_READOUTS];
    int readout_count;
    Chart charts[MAX_CHARTS];
    int chart_count;

    char *store; /* of commands */
    size_t stored, store_room;
} DrawList;

/* Empties the list and keeps its memory. A command for which there is no memory is left out. */
void draw_list_clear(DrawList *drawing);
void draw_list_free(DrawList *drawing);

/* The command after `command`, starting from NULL and ending with NULL. */
DrawCommand *next_draw_command(const DrawList *drawing, const DrawCommand *command);

void draw_circle(DrawList *drawing, carom_circle circle, Style style);
void draw_box(DrawList *drawing, carom_box box, Style style);
void draw_shape(DrawList *drawing, const carom_shape *shape, Style style);

/* Whole pixels, with no smoothing: it is quick, and blocks that meet show no seam. */
void draw_block(DrawList *drawing, carom_box box, Color color);

/* Each gives room for the points, which the caller fills in at once; or NULL without memory. A polygon is an
 * outline of any shape, and then its holes. */
carom_vector *draw_polygon(DrawList *drawing, const size_t *ring_sizes, size_t ring_count, Style style);
carom_vector *draw_chain(DrawList *drawing, size_t count, double radius, Style style);

void draw_line(DrawList *drawing, carom_vector from, carom_vector to, Color color, double width);
void draw_dashes(DrawList *drawing, carom_vector from, carom_vector to, Color color);
void draw_dashed_box(DrawList *drawing, carom_box box, Color color);
void draw_arrow(DrawList *drawing, carom_vector from, carom_vector to, Color color);
void draw_dot(DrawList *drawing, carom_vector at, Color color);
void draw_label(DrawList *drawing, carom_vector at, Side side, Color color, const char *words);
void draw_heading(DrawList *drawing, carom_vector at, Side side, Color color, const char *words); /* larger */
void draw_figure(DrawList *drawing, carom_vector at, Color color,
                 const char *words); /* small and bare, above */
void draw_banner(DrawList *drawing, carom_vector at, Color color, const char *words);
void draw_balls(DrawList *drawing, BallBatch batch);

/* Dims all that has been drawn, so that what follows stands out. */
void dim_drawing(DrawList *drawing);
void keep_only_balls(DrawList *drawing);

/* Adds a readout beside the field. */
void show(DrawList *drawing, const char *label, const char *value, bool marked);

/* NULL if there is no room for another. */
Chart *add_chart(DrawList *drawing, const char *y_label, const char *x_label);

static inline bool in_view(const DrawList *drawing, carom_vector at) {
    return at.x >= drawing->visible.min.x && at.x <= drawing->visible.max.x &&
           at.y >= drawing->visible.min.y && at.y <= drawing->visible.max.y;
}

static inline void plot(Series *series, double x, double y) {
    if (series->count < CHART_POINTS)
        series->points[series->count++] = carom_xy(x, y);
}

#endif
