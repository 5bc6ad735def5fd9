#include "cli/job.h"
#include "cli/query.h"
#include "document/assets.h"
#include "platform/language.h"
#include "platform/pool.h"
#include "platform/signals.h"
#include "scenes/catalog.h"
#include "ui/tabs.h"
#include "ui/trying.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Whether all that has gone to standard output was written. */
static bool finish_printing(void) {
    Output output;
    return (output_open(&output, "-", CLASH_REPLACE) && output_finish(&output, true)) ||
           print_problem(output.outcome);
}

static bool query(const char *path) {
    Reader reader = {.name = input_name(path)};
    json_t *root = load_json(path, &reader.problem);
    bool answered = root && answer_queries(&reader, root, stdout);
    json_decref(root);
    print_warnings(&reader);
    return answered ? finish_printing() : print_problem(reader.problem);
}

/* Returns an exit status. A name wins over a file of that name, which ./name still reaches. */
static int open_subject(Lab *lab, const Options *options) {
    const char *subject = options->subject ? options->subject : "1";
    const SceneType *type = scene_type_named(subject);
    const Asset *example = example_named(subject);
    if (!type && !example && strcmp(subject, "-") != 0 && !strpbrk(subject, "./\\") &&
        system_path_kind(subject) == PATH_ABSENT) {
        complain_of_subject(subject);
        return EXIT_USAGE;
    }
    int tab = type ? lesson_index(type) : example ? TAB_EXAMPLES + (int)(example - example_assets) : TAB_OWN;
    FileState state = {""};
    Scene *scene = tab == TAB_OWN ? lab_read_file(lab, subject, &state) : lab_lesson(lab, tab);
    if (scene && !apply_options(options, scene)) {
        scene_free(scene);
        return EXIT_USAGE;
    }
    if (tab == TAB_OWN && options->input)
        system_resolve(subject, lab->files.input.text);
    if (!(scene || type) || !lab_put(lab, tab, lab_start(lab, scene, tab == TAB_OWN ? subject : NULL)))
        return EXIT_FAILURE;
    lab_document(lab)->file = state;
    return EXIT_SUCCESS;
}

/* A window watches the file, which must therefore be one. */
static int open_trial(Lab *lab, const Options *options) {
    PathKind kind = strcmp(options->subject, "-") == 0 ? PATH_DEVICE : system_path_kind(options->subject);
    if (kind == PATH_ABSENT || (kind != PATH_FILE && !options->headless))
        return !print_problem(format_text(
            kind == PATH_ABSENT
                ? _("There is no file {1}. To start one: carom --starter aabb > mine.c")
                : _("{1} is not a plain file, so the window cannot watch it. Name a file of code."),
            input_name(options->subject)));
    TryOptions wanted = options->wanted;
    const char *dot = strrchr(file_name(options->subject), '.');
    if (!wanted.toolchain)
        wanted.toolchain = kind == PATH_DEVICE ? toolchains : toolchain_named(dot ? dot + 1 : "");
    if (!wanted.toolchain)
        return !print_problem(
            format_text(_("The ending of {1} names no language that Carom knows. It must be one of {2}."),
                        options->subject, known_endings().text));
    return lab_try(lab, options->subject, wanted) ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* A font that was named must work. With none on the system, the program says so and goes on without words. */
static bool check_fonts(Lab *lab) {
    if (!lab_fonts(lab))
        return print_problem(no_memory());
    bool legible = fonts_support(lab_fonts(lab), ENGLISH);
    if (!legible)
        print_problem(
            lab->font
                ? format_text(_("--font {1} cannot be opened as a font. Give a .ttf, .otf or .ttc file."),
                              lab->font)
                : phrase_of(_("No font was found, so no text is drawn. Install one, such as the "
                              "package fonts-dejavu-core, or pass --font FILE.")));
    lab_set_language(lab, current_language());
    return legible || !lab->font;
}

/* The folder the program was started in; but a desktop may start it in one that is not the person's. */
static const char *saving_folder(char path[PATH_ROOM]) {
    system_resolve(".", path);
    Path home = home_folder();
    if (home.text[0] && (!system_can_write(path) || strcmp(path, "/") == 0))
        memcpy(path, home.text, PATH_ROOM);
    return path;
}

static int run_scene(const Options *options) {
    uint64_t seed = options->seed >= 0  ? (uint64_t)options->seed
                    : options->headless ? 1
                                        : random_next(&(uint64_t){(uint64_t)time(NULL)}) % 100000;
    carom_threads threads = pool_start((int)options->threads);
    Job job = {.options = options, .lab = lab_new(threads, seed), .view = view_new()};
    int status = EXIT_FAILURE;
    if (job.lab && job.view) {
        char folder[PATH_ROOM];
        job.lab->files.folder = saving_folder(folder);
        job.lab->font = options->font;
        job.lab->host.windowed = !options->headless;
        job.lab->asks = !options->headless && !options->input && !options->save;
        status = (options->trying ? open_trial : open_subject)(job.lab, options);
        job.first_tab = job.lab->tab;
        if (status == EXIT_SUCCESS) {
            bool ready =
                (!(job_paints(options) || options->font) || check_fonts(job.lab)) && job_prepare(&job);
            status = job_finish(&job, ready && (options->headless ? run_headless : run_window)(&job))
                         ? EXIT_SUCCESS
                         : EXIT_FAILURE;
        }
    } else {
        print_problem(no_memory());
    }
    view_free(job.view);
    lab_free(job.lab);
    pool_stop(threads);
    return status;
}

int main(int argc, char **argv) {
    system_prepare();
    Options options;
    if (!parse_options(argc, argv, &options))
        return EXIT_USAGE;
    if (options.task == TASK_CODE && !print_listing(options.code))
        return EXIT_USAGE;
    if (options.task == TASK_HELP)
        print_help();
    if (options.task == TASK_VERSION)
        printf("carom %s\n", carom_version());
    if (options.task == TASK_CODE || options.task == TASK_HELP || options.task == TASK_VERSION)
        return !finish_printing();

    load_translations();
    set_language(options.language >= 0 ? (Language)options.language : system_language());
    if (options.task == TASK_STARTER) {
        write_starter(options.starter, options.wanted.toolchain ? options.wanted.toolchain : toolchains,
                      stdout);
        return !finish_printing();
    }
    system_stop_on_signals(!options.headless && options.task != TASK_QUERY);
    int status = options.task == TASK_QUERY ? !query(options.subject) : run_scene(&options);
    SDL_Quit();
    return status;
}
