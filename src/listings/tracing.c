#include "listings/tracing.h"

#include <stdio.h>
#include <string.h>

Trace *tracing;

void begin_trace(Trace *trace, const Listing *listing) {
    tracing = trace;
    trace->listing = listing;
}

bool note_step(int line, const char *names, const double *values, int count) {
    if (!tracing || tracing->step_count++ > tracing->wanted || line >= MOST_CODE_LINES)
        return false;
    Phrase all = {""};
    for (int i = 0; i < count; i++) {
        size_t length = 0;
        for (int depth = 0; names[length] && (depth > 0 || names[length] != ','); length++)
            depth += (names[length] == '(') - (names[length] == ')');
        Phrase one;
        snprintf(one.text, sizeof one.text, "%.*s = %s", (int)length, names,
                 format_digits(values[i] + 0.0, fabs(values[i]) < 1000 ? 3 : 6).text);
        add_to_list(&all, one.text);
        names += length + strspn(names + length, ", ");
    }
    copy_text(tracing->values[line], sizeof *tracing->values, all.text);
    tracing->line = line;
    return tracing->step_count > tracing->wanted;
}

void mark_line(carom_vector from, carom_vector to) {
    draw_line(tracing->drawing, from, to, COLOR_AMBER, 3);
}

void mark_pair(carom_circle a, carom_circle b) {
    draw_circle(tracing->drawing, a, (Style){COLOR_NONE, COLOR_AMBER, 2.5});
    draw_circle(tracing->drawing, b, (Style){COLOR_NONE, COLOR_AMBER, 2.5});
    mark_line(a.center, b.center);
}

void mark_velocity(carom_circle ball, carom_vector velocity) {
    draw_circle(tracing->drawing, ball, (Style){COLOR_NONE, COLOR_AMBER, 2.5});
    draw_arrow(tracing->drawing, ball.center, carom_add_scaled(ball.center, velocity, 0.25), COLOR_GREEN);
}
