#include "ui/trying.h"

#include "ui/export.h"
#include "ui/opening.h"

#include <string.h>

bool lab_try(Lab *lab, const char *path, const Exercise *wanted) {
    Phrase problem;
    if (!lab->host.trial && !(lab->host.trial = trial_open(&problem))) {
        lab_notify(lab, problem, TONE_PROBLEM);
        return false;
    }
    trial_watch(lab->host.trial, path, wanted);
    return lab_show(lab, lab_start(lab, scene_new(&try_scene, &lab->host, lab->seed), SOURCE_FILE, NULL));
}

static Path *file_of(Lab *lab, const Exercise *exercise) {
    return &lab->exercise_files[exercise_index(exercise)];
}

void lab_try_exercise(Lab *lab, const Exercise *exercise) {
    Path path = *file_of(lab, exercise);
    Output output;
    if (system_path_kind(path.text) == PATH_FILE) {
        if (strcmp(path.text, lab->host.trial->path.text) == 0 && lab_document(lab, &try_scene))
            lab_show(lab, lab_document(lab, &try_scene));
        else
            lab_try(lab, path.text, exercise);
        return;
    }
    path = new_path(lab, exercise->listing->name, "c");
    bool opened = output_open(&output, path.text, CLASH_RENUMBER);
    if (opened)
        write_starter(exercise, output.file);
    if (!opened || !output_finish(&output, true))
        lab_notify(lab, output.outcome, TONE_PROBLEM);
    else if (lab_try(lab, output.path, exercise))
        lab_notify(lab, say(T_STARTER_SAVED, output.path), TONE_DONE);
}

void try_own_listing(Lab *lab) {
    lab_try_exercise(lab, exercise_for(lab->trace.listing));
}

void try_smallest(Lab *lab) {
    show_input(lab_trying(lab), &lab->host.trial->verdict.smallest.input);
    document_touch(lab->document);
}

/* The film starts again at each change. */
static void replay(Lab *lab, const Question *question) {
    document_restart(lab->document, NULL);
    lab_trying(lab)->question = *question;
    document_touch(lab->document);
}

void try_film(Lab *lab) {
    Question question = lab_trying(lab)->question;
    question.film = !question.film;
    replay(lab, &question);
}

void try_restitution(Lab *lab) {
    Question question = lab_trying(lab)->question;
    double *restitution = question.input.at[2].n;
    *restitution = *restitution < 1 ? *restitution + 0.25 : 0;
    replay(lab, &question);
}

double try_due(const Lab *lab) {
    return lab->host.trial ? trial_due(lab->host.trial, lab_now()) : INFINITY;
}

/* The arrangement stays from save to save, unless the file turns to another exercise. */
static void follow_exercise(Lab *lab) {
    const Trial *trial = lab->host.trial;
    const Exercise *exercise = trial->verdict.build.exercise;
    Document *document = lab_document(lab, &try_scene);
    if (!exercise)
        return;
    for (Path *file = lab->exercise_files; file < lab->exercise_files + EXERCISE_COUNT; file++)
        if (strcmp(file->text, trial->path.text) == 0) /* it may have turned to another exercise */
            file->text[0] = '\0';
    *file_of(lab, exercise) = trial->path;
    if (document && as_try_scene(document->run)->exercise != exercise) {
        scene_start(document->start);
        document_restart(document, NULL);
    }
}

static const Question *question_on_show(const Lab *lab) {
    const TryScene *scene = lab_trying(lab);
    return scene && scene->exercise == lab->host.trial->verdict.build.exercise && lab->keeps_past
               ? &scene->question
               : NULL;
}

bool try_tick(Lab *lab, double now) {
    bool news = lab->host.trial && trial_tick(lab->host.trial, question_on_show(lab), now);
    if (news)
        follow_exercise(lab);
    return news;
}

void try_settle(Lab *lab) {
    while (lab->host.trial && trial_work(lab->host.trial, question_on_show(lab)))
        follow_exercise(lab);
}
