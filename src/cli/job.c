#include "cli/job.h"

#include "document/json_file.h"
#include "document/scene_file.h"
#include "exercises/report.h"
#include "ui/tabs.h"
#include "ui/trying.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool can_write(const char *path) {
    Output output;
    if (!path ||
        system_path_kind(path) == PATH_DEVICE) /* opening a pipe just to close it would end its reader */
        return true;
    if (!output_open(&output, path, CLASH_REPLACE))
        return print_problem(output.outcome);
    output_abandon(&output);
    return true;
}

static bool load_script(Script *script, const char *path) {
    Reader reader = {.name = input_name(path)};
    json_t *root = load_json(path, &reader.problem);
    bool read = root && script_read(script, &reader, root);
    json_decref(root);
    print_warnings(&reader);
    return read || print_problem(reader.problem);
}

bool job_prepare(Job *job) {
    const Options *options = job->options;
    Phrase problem;
    if ((options->input && !load_script(&job->script, options->input)) || !can_write(options->save) ||
        !can_write(options->screenshot))
        return false;
    if (options->record &&
        !(job->lab->requests.recorder = recorder_open(options->record, CLASH_REPLACE, &problem)))
        return print_problem(problem);
    if (options->input)
        system_resolve(options->input, job->lab->files.script.text);
    job->lab->requests.records_window = true;
    if (options->trace && !output_open(&job->trace, options->trace, CLASH_REPLACE))
        return print_problem(job->trace.outcome);
    if (options->trace)
        fputs("step,time,ball,x,y,vx,vy\n", job->trace.file);
    return true;
}

/* The program never calls setlocale, so the decimal mark is always a point. */
static void trace_step(const Scene *scene, FILE *file) {
    Word time = exact_digits((double)scene->step / STEPS_A_SECOND);
    for (size_t i = 0, count = ball_count(scene); i < count; i++) {
        carom_ball b = scene_balls(scene)[i];
        fprintf(file, "%" PRIu64 ",%s,%zu,%s,%s,%s,%s\n", scene->step, time.text, i,
                exact_digits(b.position.x).text, exact_digits(b.position.y).text,
                exact_digits(b.velocity.x + 0.0).text, exact_digits(b.velocity.y + 0.0).text);
    }
}

static bool is_watched(const Job *job) {
    return job_paints(job->options) || job->options->input;
}

static bool take_step(Job *job) {
    bool stepped = (is_watched(job) ? lab_step : lab_step_unwatched)(job->lab);
    if (!job->trace.file || !stepped)
        return stepped;
    trace_step(lab_scene(job->lab), job->trace.file);
    return !ferror(job->trace.file) || output_finish(&job->trace, true) || print_problem(job->trace.outcome);
}

/* A search for the next collision goes on until it ends; or in a window, until a frame is due. */
bool job_tick(Job *job) {
    Lab *lab = job->lab;
    double deadline = job->options->headless ? INFINITY : lab_now() + STEP_SECONDS / 2;
    while (script_play(&job->script, lab, job->ticks))
        serve_screenshot(job->view, lab);
    job->ticks++;
    if (job->options->headless && is_watched(job))
        try_settle(lab);
    bool ok = lab_paused(lab) || take_step(job);
    while (ok && lab->pace.until && lab_now() < deadline)
        ok = take_step(job);
    return ok;
}

static void record_step(const Job *job) {
    record_frame(job->view, job->lab, job->options->width, job->options->height, 1,
                 (double)job->ticks * STEP_SECONDS);
}

static void warn_of_steps(const char *warning, uint64_t count, const Lab *lab) {
    if (count > 0)
        print_problem(
            format_text(warning, number((double)count, 0).text, number((double)lab->pace.steps, 0).text));
}

bool run_headless(Job *job) {
    uint64_t steps = (uint64_t)job->options->steps;
    bool watched = system_is_terminal(stderr);
    double start = lab_now();
    double shown = start;
    bool ok = true;
    if (is_watched(job))
        try_settle(job->lab);
    if (ignored_by_rule(lab_scene(job->lab)))
        print_problem(format_text(_("warning: {1}"), ignored_by_rule(lab_scene(job->lab))));
    while (ok && job->ticks < steps) {
        if (job->lab->requests.recorder && job->ticks % (uint64_t)round(FRAME_SECONDS / STEP_SECONDS) == 0)
            record_step(job);
        ok = job_tick(job);
        if (watched && lab_now() - shown > 0.5) {
            shown = lab_now();
            double left = (shown - start) * (double)(steps - job->ticks) / (double)job->ticks;
            fprintf(stderr, "\r%-70s\r",
                    format_text(_("step {1} of {2}, about {3} left; Ctrl+C stops"),
                                number((double)job->ticks, 0).text, number((double)steps, 0).text,
                                duration(left).text)
                        .text);
        }
    }
    if (shown != start)
        fprintf(stderr, "\r%70s\r", "");
    warn_of_steps(_("warning: {1} of {2} steps were cut short: some balls had too many collisions, and stood "
                    "still for the rest of the step. Make them slower, or give them more room."),
                  job->lab->pace.steps_cut_short, job->lab);
    warn_of_steps(_("warning: in {1} of {2} steps, some balls were heaped too densely to collide with other "
                    "balls. Start them apart, or give them more room."),
                  job->lab->pace.steps_crowded, job->lab);
    for (size_t i = 0; i < emitter_count(lab_scene(job->lab)); i++) {
        const Emitter *emitter = emitter_at(lab_scene(job->lab), i);
        if (true_rate(emitter) < emitter->rate)
            print_problem(format_text(
                _("warning: emitters[{1}] gave only {2} of {3} balls a second, because "
                  "its mouth was blocked. Give it more room, or make its balls faster or smaller."),
                number((double)i, 0).text, measured(true_rate(emitter)).text, measured(emitter->rate).text));
    }
    if (ok && job->script.next < job->script.count)
        print_problem(format_text(
            _("warning: {1} of the scripted events came at step {2} or later, and did not "
              "happen. Raise --steps."),
            number((double)(job->script.count - job->script.next), 0).text, number((double)steps, 0).text));
    return ok;
}

static bool write_stats(const void *what, FILE *file) {
    const Job *job = what;
    const Lab *lab = job->lab;
    const Scene *scene = lab_scene(lab);
    json_t *stats = json_pack(
        "{sssososo}", "scene", scene->type->name, "seed", json_of_number((double)scene->seed), "steps",
        json_of_number((double)lab->pace.steps), "hash", json_sprintf("%016" PRIx64, scene_hash(scene)));
    if (scene->type->outcome)
        json_object_set_new(stats, scene->type->outcome_name, json_boolean(scene->type->outcome(scene)));
    const Balls *balls = balls_of(scene);
    if (balls) {
        const carom_world *world = scene_world(scene);
        json_object_update_new(
            stats, json_pack("{sssosososososo}", "rule", rule_choices[balls->rule].name, "balls",
                             json_of_number((double)ball_count(scene)), "collisions",
                             json_of_number((double)balls->collisions), "wall_hits",
                             json_of_number((double)balls->wall_hits), "pair_tests",
                             json_of_number((double)carom_world_report(world)->pair_tests), "resting",
                             json_of_number((double)carom_world_report(world)->resting), "energy",
                             json_of_number(carom_world_energy(world))));
        put_member(&stats, true, "steps_cut_short", json_of_number((double)lab->pace.steps_cut_short));
        if (bodies_of(scene))
            json_object_set_new(stats, "obstacle_hits", json_of_number((double)balls->obstacle_hits));
        put_member(&stats, counter_count(scene) > 0, "counters", json_of_counts(scene));
        put_member(&stats, counter_count(scene) > 0, "gauges", json_of_gauges(scene));
    }
    return write_json(stats, file) && fputc('\n', file);
}

static bool write_verdict(const void *what, FILE *file) {
    const Job *job = what;
    return (job->options->stats ? write_verdict_stats : write_report)(&job->lab->trying.trial->verdict, file);
}

static bool write_final_scene(const void *what, FILE *file) {
    const Job *job = what;
    return scene_write(lab_scene(job->lab), file);
}

static bool write_final_picture(const void *what, FILE *file) {
    const Job *job = what;
    job->view->density = 1;
    return write_screenshot(job->view, job->lab, job->options->width, job->options->height, file);
}

/* `path` is NULL if it was not asked for. */
static bool write_output(const Job *job, const char *path, bool (*write)(const void *job, FILE *file)) {
    Phrase outcome;
    return !path || write_file(path, CLASH_REPLACE, write, job, &outcome) || print_problem(outcome);
}

static bool finish_recording(const Job *job) {
    Phrase outcome;
    if (job->options->headless && job->ticks == 0)
        record_step(job);
    bool ok =
        recorder_finish(job->lab->requests.recorder,
                        job->options->headless ? (double)job->ticks * STEP_SECONDS : lab_now(), &outcome);
    job->lab->requests.recorder = NULL;
    return ok || print_problem(outcome);
}

/* With no window, only a right answer is a success. A picture may have taken standard output. */
static bool finish_trial(const Job *job) {
    const Options *options = job->options;
    const Verdict *verdict = &job->lab->trying.trial->verdict;
    if (!options->headless && !options->stats)
        return true;
    while (trial_work(job->lab->trying.trial, NULL))
        continue;
    if (verdict->outcome == OUTCOME_NONE) {
        fputs(verdict->build.messages.text, stderr);
        return print_problem(verdict->remark);
    }
    bool pictured = (options->screenshot && strcmp(options->screenshot, "-") == 0) ||
                    (options->record && strcmp(options->record, "-") == 0);
    return write_output(job, pictured ? NULL : "-", write_verdict) && verdict->outcome == OUTCOME_RIGHT;
}

bool job_finish(Job *job, bool succeeded) {
    const Options *options = job->options;
    free(job->script.events);
    if (succeeded && options->save && job->lab->tab == TAB_EXERCISE) /* which no file can hold */
        lab_visit(job->lab, job->first_tab);
    Phrase problem;
    succeeded = succeeded && (!options->save || scene_can_be_saved(lab_scene(job->lab), &problem) ||
                              print_problem(problem));
    if (!succeeded)
        output_abandon(&job->trace);
    return succeeded &&
           (!job->trace.file || output_finish(&job->trace, true) || print_problem(job->trace.outcome)) &&
           (!job->lab->requests.recorder || finish_recording(job)) &&
           write_output(job, options->save, write_final_scene) &&
           write_output(job, options->screenshot, write_final_picture) &&
           (options->trying ? finish_trial(job)
                            : write_output(job, options->stats ? "-" : NULL, write_stats));
}
