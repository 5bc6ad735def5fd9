#include "model/instruments.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_INTERVAL = 6, MOST_ROWS = 4096, MOST_COUNTS = 4 << 20 };

enum { TEMPERATURE, PRESSURE, GAUGES };

static size_t columns_of(const Scene *scene) {
    size_t width = 0;
    for (size_t i = 0; i < counter_count(scene); i++)
        width += (size_t)counter_at(scene, i)->columns;
    return width;
}

static size_t width_of(const Scene *scene) {
    return columns_of(scene) + GAUGES * counter_count(scene);
}

static float *row_of(const CountLog *log, size_t row) {
    return log->values + row * log->width;
}

static uint64_t step_of(const CountLog *log, size_t row) {
    return log->first + row * log->interval;
}

/* How many rows are from before the scene's step. */
static size_t rows_before(const CountLog *log, const Scene *scene) {
    if (log->rows == 0 || scene->step <= log->first || log->width != width_of(scene))
        return 0;
    uint64_t rows = (scene->step - log->first - 1) / log->interval + 1;
    return rows < log->rows ? (size_t)rows : log->rows;
}

static void begin_log(CountLog *log, const Scene *scene) {
    size_t width = width_of(scene);
    size_t room = 2 * (size_t)(fmin(MOST_ROWS, MOST_COUNTS / fmax((double)width, 1)) / 2);
    float *old = log->values;
    *log = (CountLog){scene->step, FIRST_INTERVAL, width, 0, room};
    log->values = width > 0 ? malloc(room * width * sizeof *log->values) : NULL;
    free(old);
}

/* A float holds any count of balls exactly. */
static void read_counters(const Scene *scene, float *row) {
    float *gauges = row + columns_of(scene);
    for (size_t i = 0; i < counter_count(scene); i++, gauges += GAUGES) {
        const Counter *counter = counter_at(scene, i);
        uint32_t counts[MAX_COLUMNS];
        count_balls_in(counter, scene, main_simulation(scene), counts);
        for (int column = 0; column < counter->columns; column++)
            *row++ = (float)counts[column];
        Gauges now = read_gauges(counter, scene);
        gauges[TEMPERATURE] = (float)fmin(now.temperature, FLT_MAX);
        gauges[PRESSURE] = (float)clamp(now.pressure, -FLT_MAX, FLT_MAX);
    }
}

void count_log_note(CountLog *log, const Scene *scene) {
    if ((log->rows = rows_before(log, scene)) == 0)
        begin_log(log, scene);
    if (!log->values || scene->step != step_of(log, log->rows))
        return;
    if (log->rows == log->room) {
        log->rows /= 2;
        log->interval *= 2;
        for (size_t row = 1; row < log->rows; row++)
            memcpy(row_of(log, row), row_of(log, 2 * row), log->width * sizeof *log->values);
    }
    read_counters(scene, row_of(log, log->rows++));
}

/* The sum of some neighbouring columns, through the run. */
static void plot_columns(const CountLog *log, size_t rows, size_t first, size_t count, Series *series) {
    for (size_t row = 0; row < rows; row += rows / CHART_POINTS + 1) {
        double sum = 0;
        for (size_t i = first; i < first + count; i++)
            sum += row_of(log, row)[i];
        plot(series, (double)step_of(log, row) * STEP_SECONDS, sum);
    }
}

static Chart *run_chart(const CountLog *log, const Scene *scene, const char *label, DrawList *drawing) {
    Chart *chart = add_chart(drawing, label, _("Time (s)"));
    double from = (double)(rows_before(log, scene) > 0 ? log->first : scene->step) * STEP_SECONDS;
    chart->range = (carom_box){{from, 0}, {fmax(from + 10, (double)scene->step * STEP_SECONDS), 0}};
    const Color colors[MAX_SERIES] = {COLOR_GREEN, COLOR_AMBER, COLOR_BLUE,
                                      COLOR_PINK,  COLOR_TEXT,  COLOR_FAINT};
    for (int i = 0; i < MAX_SERIES; i++)
        chart->series[i].color = colors[i];
    return chart;
}

/* The counts have a line for each column where those are few, and otherwise one for each of the first
 * counters. */
void plot_counts(const CountLog *log, const Scene *scene, DrawList *drawing) {
    Chart *counts = run_chart(log, scene, _("Counts"), drawing);
    Chart *gauges[GAUGES];
    gauges[TEMPERATURE] = run_chart(log, scene, _("Temperature"), drawing);
    gauges[PRESSURE] = run_chart(log, scene, _("Pressure"), drawing);
    size_t rows = rows_before(log, scene);
    bool apart = columns_of(scene) <= MAX_SERIES;
    Series *series = counts->series;
    for (size_t i = 0, first = 0; i < counter_count(scene) && i < MAX_SERIES;
         first += (size_t)counter_at(scene, i++)->columns) {
        size_t columns = (size_t)counter_at(scene, i)->columns;
        size_t each = apart ? 1 : columns;
        Word name = word_of(counter_at(scene, i)->name);
        for (size_t column = 0; column < columns; column += each, series++) {
            series->name =
                each < columns
                    ? word_of(format_text("{1} [{2}]", name.text, number((double)column + 1, 0).text).text)
                    : name;
            plot_columns(log, rows, first + column, each, series);
        }
        for (size_t k = 0; k < GAUGES; k++) {
            gauges[k]->series[i].name = name;
            plot_columns(log, rows, columns_of(scene) + GAUGES * i + k, 1, &gauges[k]->series[i]);
        }
    }
}

/* A spreadsheet reads a cell that starts with a sign, a digit or a space as a formula or a number, so such a
 * name gets an apostrophe before it. A heading that is already in `taken`, in any letter case, gets a number.
 * False without memory. */
static bool write_heading(const Counter *counter, const char *part, json_t *taken, FILE *file) {
    unsigned char first = (unsigned char)counter->name[0];
    bool letter = first >= 0x80 || ((first | 0x20) >= 'a' && (first | 0x20) <= 'z');
    char heading[NAME_ROOM + 128];
    char folded[sizeof heading];
    int length = snprintf(heading, sizeof heading, "%s%s%.90s", letter && first != 0xEF ? "" : "'",
                          counter->name, part); /* 0xEF starts the full-width signs */
    for (int ordinal = 2; json_object_get(taken, SDL_strlwr(memcpy(folded, heading, sizeof heading)));
         ordinal++)
        snprintf(heading + length, sizeof heading - (size_t)length, " (%d)", ordinal);
    fputs(",\"", file);
    for (const char *at = heading; *at; at++)
        fprintf(file, *at == '"' ? "\"%c" : "%c", *at);
    fputc('"', file);
    return json_object_set_new_nocheck(taken, folded, json_true()) == 0;
}

/* Without a byte-order mark, Excel misreads UTF-8. */
static bool needs_mark(const Scene *scene) {
    for (size_t i = 0; i < counter_count(scene); i++)
        for (const char *at = counter_at(scene, i)->name; *at; at++)
            if (*at & 0x80)
                return true;
    return false;
}

static bool write_headings(const Scene *scene, FILE *file) {
    json_t *taken = json_pack("{sbsb}", "step", true, "time", true);
    bool ok = taken;
    fputs(needs_mark(scene) ? "\xEF\xBB\xBFstep,time" : "step,time", file);
    for (size_t i = 0; i < counter_count(scene); i++) {
        const Counter *counter = counter_at(scene, i);
        for (int column = 0; ok && column < counter->columns; column++) {
            Phrase part = format_text(" [{1}] x={2}", format_digits(column + 1, 9).text,
                                      format_digits(column_middle(counter, column), 9).text);
            ok = write_heading(counter, counter->columns > 1 ? part.text : "", taken, file);
        }
    }
    for (size_t i = 0; ok && i < counter_count(scene); i++)
        ok = write_heading(counter_at(scene, i), " temperature", taken, file) &&
             write_heading(counter_at(scene, i), " pressure", taken, file);
    json_decref(taken);
    return ok;
}

static void write_row(uint64_t step, const float *values, size_t count, FILE *file) {
    fprintf(file, "\n%" PRIu64 ",%s", step, exact_digits((double)step / STEPS_A_SECOND).text);
    for (size_t i = 0; i < count; i++)
        fprintf(file, ",%.7g", values[i]);
}

bool write_counts(const CountLog *log, const Scene *scene, FILE *file) {
    float *present = calloc(width_of(scene) + 1, sizeof *present);
    bool ok = present && write_headings(scene, file);
    for (size_t row = 0, rows = rows_before(log, scene); ok && row < rows; row++)
        write_row(step_of(log, row), row_of(log, row), log->width, file);
    if (ok) {
        read_counters(scene, present);
        write_row(scene->step, present, width_of(scene), file);
    }
    fputc('\n', file);
    free(present);
    return ok;
}
