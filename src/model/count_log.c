#include "model/count_log.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_INTERVAL = 6, MOST_ROWS = 4096, MOST_COUNTS = 4 << 20 };

static size_t width_of(const Scene *scene) {
    size_t width = 0;
    for (size_t i = 0; i < counter_count(scene); i++)
        width += (size_t)counter_at(scene, i)->columns;
    return width;
}

void count_log_clear(CountLog *log) {
    free(log->counts);
    *log = (CountLog){0};
}

static uint32_t *row_of(const CountLog *log, size_t row) {
    return log->counts + row * log->width;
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
    uint32_t *old = log->counts;
    *log = (CountLog){scene->step, FIRST_INTERVAL, width, 0, room};
    log->counts = width > 0 ? malloc(room * width * sizeof *log->counts) : NULL;
    free(old);
}

void count_log_note(CountLog *log, const Scene *scene) {
    if ((log->rows = rows_before(log, scene)) == 0)
        begin_log(log, scene);
    if (!log->counts || scene->step != step_of(log, log->rows))
        return;
    if (log->rows == log->room) {
        log->rows /= 2;
        log->interval *= 2;
        for (size_t row = 1; row < log->rows; row++)
            memcpy(row_of(log, row), row_of(log, 2 * row), log->width * sizeof(uint32_t));
    }
    uint32_t *counts = row_of(log, log->rows++);
    for (size_t i = 0; i < counter_count(scene); counts += (size_t)counter_at(scene, i++)->columns)
        count_balls_in(counter_at(scene, i), scene, main_simulation(scene), counts);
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

/* A line for each column where they are few, and otherwise one for each of the first counters. */
void plot_counts(const CountLog *log, const Scene *scene, DrawList *drawing) {
    const Color colors[MAX_SERIES] = {COLOR_GREEN, COLOR_AMBER, COLOR_BLUE,
                                      COLOR_PINK,  COLOR_TEXT,  COLOR_FAINT};
    Chart *chart = add_chart(drawing, _("Counts"), _("Time (s)"));
    chart->leads = true;
    size_t rows = rows_before(log, scene);
    double from = (double)(rows > 0 ? log->first : scene->step) * STEP_SECONDS;
    chart->range = (carom_box){{from, 0}, {fmax(from + 10, (double)scene->step * STEP_SECONDS), 1}};
    bool apart = width_of(scene) <= MAX_SERIES;
    int lines = 0;
    for (size_t i = 0, first = 0; i < counter_count(scene);
         first += (size_t)counter_at(scene, i++)->columns) {
        const Counter *counter = counter_at(scene, i);
        size_t each = apart ? 1 : (size_t)counter->columns;
        for (size_t column = 0; column < (size_t)counter->columns && lines < MAX_SERIES;
             column += each, lines++) {
            Series *series = &chart->series[lines];
            Word name = word_of(counter->name);
            series->name =
                each < (size_t)counter->columns
                    ? word_of(format_text("{1} [{2}]", name.text, number((double)column + 1, 0).text).text)
                    : name;
            series->color = colors[lines];
            plot_columns(log, rows, first + column, each, series);
        }
    }
}

/* A spreadsheet takes what starts with a sign, a digit or a space for a formula or a number, unless an
 * apostrophe comes first. */
static void write_heading(const Counter *counter, int column, FILE *file) {
    unsigned char first = (unsigned char)counter->name[0];
    bool letter = first >= 0x80 || ((first | 0x20) >= 'a' && (first | 0x20) <= 'z');
    fputs(letter && first != 0xEF ? ",\"" : ",\"'", file); /* 0xEF starts the full-width signs */
    for (const char *at = counter->name; *at; at++)
        fprintf(file, *at == '"' ? "\"%c" : "%c", *at);
    if (counter->columns > 1)
        fprintf(file, " [%d]", column + 1);
    fputc('"', file);
}

/* Without a byte-order mark, Excel misreads UTF-8. */
static bool needs_mark(const Scene *scene) {
    for (size_t i = 0; i < counter_count(scene); i++)
        for (const char *at = counter_at(scene, i)->name; *at; at++)
            if (*at & 0x80)
                return true;
    return false;
}

static void write_step(uint64_t step, FILE *file) {
    fprintf(file, "\n%" PRIu64 ",%s", step, exact_digits((double)step / STEPS_A_SECOND).text);
}

static void write_numbers(const uint32_t *counts, size_t count, FILE *file) {
    for (size_t i = 0; i < count; i++)
        fprintf(file, ",%" PRIu32, counts[i]);
}

void write_counts(const CountLog *log, const Scene *scene, FILE *file) {
    fputs(needs_mark(scene) ? "\xEF\xBB\xBFstep,time" : "step,time", file);
    for (size_t i = 0; i < counter_count(scene); i++)
        for (int column = 0; column < counter_at(scene, i)->columns; column++)
            write_heading(counter_at(scene, i), column, file);
    for (size_t row = 0, rows = rows_before(log, scene); row < rows; row++) {
        write_step(step_of(log, row), file);
        write_numbers(row_of(log, row), log->width, file);
    }
    write_step(scene->step, file);
    for (size_t i = 0; i < counter_count(scene); i++) {
        uint32_t counts[MAX_COLUMNS];
        count_balls_in(counter_at(scene, i), scene, main_simulation(scene), counts);
        write_numbers(counts, (size_t)counter_at(scene, i)->columns, file);
    }
    fputc('\n', file);
}
