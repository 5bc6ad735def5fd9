/* Seeded random typing, drawing, clicking away, saving and kills, with a second writer of the file.
 * Nothing that a person has entered may go unless they said so: by Esc, undo, Don't save or Replace it. */
#include "windows.h"

#include "monkey.h"

enum { TURNS = 60 };
enum { GRAVITY, RESTITUTION, TITLE, CAPTION, SHAPES, PARTS };

static const char *const value_names[] = {"gravity_y", "restitution", "title", "caption"};

/* For each value, the turn in which it was typed, or 0; and how many shapes have been drawn. */
typedef struct Work {
    int parts[PARTS];
} Work;

typedef struct Monkey {
    Window window;
    uint64_t random;
    int turn;
    Work work, safe;      /* what tab 0 should hold, and what it held when it was last opened or saved */
    Work past[TURNS];     /* for undo */
    int past_count, file; /* a file is named for the turn that made it, and 0 is none */
    Work files[TURNS + 1];
    bool made[TURNS + 1], commented;
    bool threatened; /* a save would destroy something in the file */
} Monkey;

static Phrase name_of(int file) {
    return format_text("{1}.json", number(file, 0).text);
}

/* Words are far longer than a line. */
static Passage text_for(int part, int turn) {
    Passage typed;
    snprintf(typed.text, sizeof typed.text, part == RESTITUTION ? "0.%03d" : "%d", turn);
    for (size_t length = strlen(typed.text); part >= TITLE && length < 900; length += strlen("球"))
        memcpy(typed.text + length, "球", sizeof "球");
    return typed;
}

static void assert_holds(const Scene *scene, Work work) {
    const int *parts = work.parts;
    assert_near(balls_of(scene)->gravity.y, parts[GRAVITY], 0);
    assert_near(balls_of(scene)->restitution, parts[RESTITUTION] ? parts[RESTITUTION] / 1000.0 : 1, 0);
    assert_string_equal(scene_title(scene), parts[TITLE] ? text_for(TITLE, parts[TITLE]).text : "Your scene");
    assert_string_equal(scene_caption(scene), parts[CAPTION] ? text_for(CAPTION, parts[CAPTION]).text : "");
    assert_int_equal(bodies_of(scene)->count, parts[SHAPES]);
}

static void assert_file_holds(const Monkey *m, int file) {
    if (!m->made[file])
        return;
    Lab *reader = open_saved(name_of(file).text);
    assert_holds(lab_scene(reader), m->files[file]);
    close_lab(reader);
}

/* Tab 0 is about to be given up with no question, so it must have nothing new. */
static void assert_nothing_at_stake(const Monkey *m) {
    assert_memory_equal(&m->work, &m->safe, sizeof m->work);
}

/* Tab 0 has just been read from a file, or is new. */
static void begin(Monkey *m, int file) {
    m->work = m->safe = m->files[m->file = file];
    m->past_count = 0;
    m->threatened = file && m->commented;
}

static void enter(Monkey *m, int part, int value) {
    m->past[m->past_count++] = m->work;
    m->work.parts[part] = value;
}

/* Answers whatever a save asks. Returns whether it was made. */
static bool see_save_through(Monkey *m) {
    Lab *lab = m->window.lab;
    assert_int_equal(lab->popup == POPUP_DIALOG, !m->file || m->threatened);
    Key reply = (Key[]){KEY_ENTER, KEY_ESCAPE, DISCARD_KEY}[random_below(&m->random, m->threatened ? 3 : 2)];
    if (lab->popup && reply == KEY_ESCAPE) {
        lab_key(lab, reply);
        return false;
    }
    if (m->threatened)
        lab_key(lab, reply);
    if (!m->file || (m->threatened && reply == KEY_ENTER))
        answer(lab, name_of(m->file = m->turn).text);
    m->files[m->file] = m->safe = m->work;
    m->made[m->file] = true;
    m->threatened = m->commented = false;
    return true;
}

/* A kill or a signal, and then a new window, which may be given the file. */
static void start_again(Monkey *m) {
    bool killed = random_below(&m->random, 2);
    if (killed)
        idle(&m->window, 3);
    (killed ? kill_window : end_window)(&m->window);
    m->window = start_window(m->file && random_below(&m->random, 2) ? name_of(m->file).text : NULL);
    m->past_count = 0;
    if (lab_unsaved(m->window.lab))
        return;
    assert_nothing_at_stake(m);
    if (m->file)
        lab_open_file(m->window.lab, in_folder(name_of(m->file).text).text);
    else
        lab_key(m->window.lab, CTRL('n'));
    begin(m, m->file);
}

static void start_new_scene(Monkey *m) {
    Lab *lab = m->window.lab;
    Key reply = (Key[]){KEY_ENTER, KEY_ESCAPE, DISCARD_KEY}[random_below(&m->random, 3)];
    lab_key(lab, CTRL('n'));
    bool asked = lab->popup;
    if (asked)
        lab_key(lab, reply);
    else
        assert_nothing_at_stake(m);
    if (!asked || reply == DISCARD_KEY || (reply == KEY_ENTER && see_save_through(m)))
        begin(m, 0);
}

static void begin_to_quit(Lab *lab) {
    lab_quit(lab);
    assert_false(lab->requests.quit);
    lab_key(lab, KEY_ESCAPE);
}

static void type_and_leave(Monkey *m) {
    Lab *lab = m->window.lab;
    int part = random_below(&m->random, SHAPES);
    int way = random_below(&m->random, 7);
    type_into(lab, value_names[part], text_for(part, m->turn).text);
    idle(&m->window, random_between(&m->random, 0, 2));
    if (way > 0)
        enter(m, part, m->turn);
    if (way < 3) {
        lab_key(lab, (Key[]){KEY_ESCAPE, KEY_ENTER, KEY_TAB}[way]);
    } else if (way == 3) {
        click_beside_dialog(lab);
    } else if (way == 4) {
        type_into(lab, value_names[random_below(&m->random, SHAPES)], "0");
        lab_key(lab, KEY_ESCAPE);
    } else if (way == 5) {
        begin_to_quit(lab);
    } else {
        start_again(m);
    }
}

/* Two corners are too few for a polygon, and with the fourth it crosses itself. */
static void draw_and_leave(Monkey *m) {
    static const carom_vector corners[] = {{100, 100}, {200, 200}, {200, 100}, {100, 200}};
    Lab *lab = m->window.lab;
    int way = random_below(&m->random, 8);
    lab_key(lab, 'p');
    for (int i = 0, count = 2 + random_below(&m->random, 3); i < count; i++)
        drag(lab, corners[i].x, corners[i].y, corners[i].x, corners[i].y);
    idle(&m->window, random_between(&m->random, 0, 2));
    if (way > 0)
        enter(m, SHAPES, m->work.parts[SHAPES] + 1);
    if (way < 5)
        lab_key(lab, (Key[]){KEY_ESCAPE, 'r', '4', KEY_SPACE, CTRL('e')}[way]);
    else if (way == 5)
        begin_to_quit(lab);
    else
        (way == 6 ? start_again : start_new_scene)(m);
}

/* Each has another length, since two may be written within one tick of the file system's clock. */
static void write_as_another(Monkey *m) {
    char text[200];
    m->commented = random_below(&m->random, 2);
    snprintf(text, sizeof text,
             "{\"scene\": 5, \"width\": 400, \"height\": 300, \"balls\": [], \"gravity\": [0, %d]}%*s",
             m->turn, m->turn + 2, m->commented ? "/**/" : "");
    put_file(name_of(m->file).text, text);
    m->files[m->file] = (Work){{m->turn}};
    m->threatened = true;
}

static void take_turn(Monkey *m) {
    Lab *lab = m->window.lab;
    int what = random_below(&m->random, 16);
    PRESS(lab, '1' + random_below(&m->random, 4), '0', CTRL('e'));
    if (what < 6) {
        type_and_leave(m);
    } else if (what < 8) {
        draw_and_leave(m);
    } else if (what < 10) {
        lab_key(lab, CTRL('z'));
        m->work = m->past_count > 0 ? m->past[--m->past_count] : m->work;
    } else if (what < 13) {
        lab_key(lab, CTRL('s'));
        see_save_through(m);
    } else if (what < 15 && m->file) {
        write_as_another(m);
    } else {
        (random_below(&m->random, 3) ? start_again : start_new_scene)(m);
    }
    idle(&m->window, random_between(&m->random, 0, 2));
}

TEST(nothing_that_a_person_entered_is_gone_unless_they_said_so) {
    for (uint64_t seed = 0; seed < seed_count(6); seed++) {
        empty_folders();
        Monkey m = {start_window(NULL), seed};
        lab_key(m.window.lab, CTRL('n'));
        for (m.turn = 1; m.turn <= TURNS; m.turn++) {
            take_turn(&m);
            assert_false(m.window.lab->popup);
            assert_holds(m.window.lab->documents[TAB_OWN]->start, m.work);
            assert_file_holds(&m, m.file);
        }
        for (int file = 1; file <= TURNS; file++)
            assert_file_holds(&m, file);
        end_window(&m.window);
    }
}
