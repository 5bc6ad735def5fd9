#include "ui/trying.h"

#include "ui/commands.h"
#include "ui/tabs.h"

#include <string.h>

bool lab_try(Lab *lab, const char *path, TryOptions wanted) {
    Phrase problem;
    if (!lab->trying.trial && !(lab->trying.trial = trial_open(&problem))) {
        lab_notify(lab, problem, TONE_PROBLEM);
        return false;
    }
    trial_watch(lab->trying.trial, path, wanted);
    lab->trying.latest = (Started){lab->trying.trial->path, wanted};
    Scene *scene = scene_new(&try_scene, &lab->host, lab->seed);
    if (scene)
        ((TryScene *)scene)->trial = lab->trying.trial;
    return lab_put(lab, TAB_EXERCISE, lab_start(lab, scene, NULL));
}

/* A starter is saved as carom-NAME-1.c. */
Started started_file(const Lab *lab, const Exercise *exercise) {
    Started file = lab->trying.files[exercise_index(exercise)];
    if (system_path_kind(file.path.text) == PATH_FILE)
        return file;
    file = (Started){.wanted = {exercise, .toolchain = toolchains}};
    for (int number = 1; lab->files.folder; number++) {
        Path path;
        snprintf(path.text, PATH_ROOM, "%.4000s/carom-%s-%d.c", lab->files.folder, exercise->listing->name,
                 number);
        if (system_path_kind(path.text) != PATH_FILE)
            break;
        file.path = path;
    }
    return file;
}

void lab_try_exercise(Lab *lab, const Exercise *exercise) {
    Started file = started_file(lab, exercise);
    Output output;
    if (file.path.text[0]) {
        if (strcmp(file.path.text, lab->trying.latest.path.text) == 0 && lab->documents[TAB_EXERCISE])
            lab_visit(lab, TAB_EXERCISE);
        else
            lab_try(lab, file.path.text, file.wanted);
        return;
    }
    bool opened = output_open(&output, new_path(lab, exercise->listing->name, "c").text, CLASH_RENUMBER);
    if (opened)
        write_starter(exercise, file.wanted.toolchain, output.file);
    if (!opened || !output_finish(&output, true))
        lab_notify(lab, output.outcome, TONE_PROBLEM);
    else if (lab_try(lab, output.path, file.wanted))
        lab_notify(lab,
                   format_text(_("Saved as {1}. Open that in your editor: Carom tries it at every save."),
                               output.path),
                   TONE_DONE);
}

void try_own_listing(Lab *lab) {
    lab_try_exercise(lab, exercise_for(lab->code.trace.listing));
}

void try_smallest(Lab *lab) {
    show_input(tried_scene(lab), &lab->trying.trial->verdict.smallest.input);
    document_touch(lab_document(lab));
}

/* The film starts again at each change. */
static void replay(Lab *lab, const Question *question) {
    document_restart(lab_document(lab), NULL);
    tried_scene(lab)->question = *question;
    document_touch(lab_document(lab));
}

void try_film(Lab *lab) {
    Question question = tried_scene(lab)->question;
    question.film = !question.film;
    replay(lab, &question);
}

void try_restitution(Lab *lab) {
    Question question = tried_scene(lab)->question;
    double *restitution = question.input.at[2].n;
    *restitution = *restitution < 1 ? *restitution + 0.25 : 0;
    replay(lab, &question);
}

double try_due(const Lab *lab) {
    return lab->trying.trial ? trial_due(lab->trying.trial, lab_now()) : INFINITY;
}

/* The arrangement stays from save to save, unless the file turns to another exercise. */
static void follow_exercise(Lab *lab) {
    const Trial *trial = lab->trying.trial;
    const Exercise *exercise = trial->verdict.build.reading.exercise;
    Document *document = lab->documents[TAB_EXERCISE];
    if (!exercise)
        return;
    for (Started *file = lab->trying.files; file < lab->trying.files + EXERCISE_COUNT; file++)
        if (strcmp(file->path.text, trial->path.text) == 0) /* it may have turned to another exercise */
            file->path.text[0] = '\0';
    lab->trying.files[exercise_index(exercise)] = lab->trying.latest;
    if (document && tried_scene(lab)->exercise != exercise) {
        scene_start(document->start);
        document_restart(document, NULL);
    }
}

/* The shapes on show are kept to what the function's types can hold. */
static const Question *question_on_show(const Lab *lab) {
    bool shown = lab->tab == TAB_EXERCISE &&
                 tried_scene(lab)->exercise == lab->trying.trial->verdict.build.reading.exercise;
    if (shown && lab->trying.trial->verdict.build.outcome == OUTCOME_RIGHT)
        fit_input(tried_scene(lab));
    return shown ? &tried_scene(lab)->question : NULL;
}

bool try_tick(Lab *lab, double now) {
    bool news = lab->trying.trial && trial_tick(lab->trying.trial, question_on_show(lab), now);
    if (news)
        follow_exercise(lab);
    return news;
}

void try_settle(Lab *lab) {
    while (lab->trying.trial && trial_work(lab->trying.trial, question_on_show(lab)))
        follow_exercise(lab);
}
