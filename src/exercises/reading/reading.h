/* How a function is read: which exercise it answers, which of its parameters is which shape and by what
 * names, and which inputs are fair to it. */
#ifndef EXERCISES_READING_READING_H
#define EXERCISES_READING_READING_H

#include "exercises/exercise.h"

/* What a function's types can hold. The first four are for the first shape, and times SECOND_SHAPE for the
 * other. */
typedef enum Limit {
    LIMIT_WHOLE_PLACE = 1,
    LIMIT_WHOLE_SIZE = 2,
    LIMIT_WHOLE_VELOCITY = 4,
    LIMIT_WHOLE_MASS = 8,
    SECOND_SHAPE = 16,
    LIMIT_WHOLE = 255, /* any of those */
    LIMIT_NEVER_NEGATIVE = 256,
    SOME_FRACTIONS = 512
} Limit;

/* In place of an argument of the input: a method's own object when it is no shape, and the length of an
 * array. */
enum { NO_ARGUMENT = -1, ARGUMENT_COUNT = -2 };

/* What is passed as one parameter. */
typedef struct Slot {
    Word name;
    int argument;
    bool plain; /* it is one number of a shape, and no struct */
    int given;  /* the set of members that are filled in, as in outline.h, */
    int shown;  /* and those of them that the function goes by */
} Slot;

typedef struct Reading {
    const Exercise *exercise; /* NULL if that is not known */
    Phrase function;          /* such as "Ball.hits" */
    bool own_name;            /* which is the exercise's */
    int count;
    Slot slots[MOST_PARAMETERS];
    Word unknown_member; /* a member that it reads and is not given, or empty */
    bool elastic;
    bool own_restitutions;   /* each ball has one, */
    bool multiplies;         /* and the bounce's is their product, so each is given the root */
    bool massless;           /* it is a bounce that reads no mass, */
    int mass_power;          /* so each is taken as the radius to this power. 0 makes them equal */
    bool may_weigh_by_size;  /* its type has no mass, or as a script it is no answer to the starter */
    const char *velocity[2]; /* the members that a bounce leaves its answer in */
    int limits;              /* as its harness reports them */
} Reading;

/* The exercise's own parameters, with the members of its listing's types. */
Reading plain_reading(const Exercise *exercise);

/* A doubt is something missing that a right function would have. See reading.c. */
enum { MOST_DOUBTS = 2, NO_FIT = 100 };

/* Finds the likeliest way to call the function for an exercise. Returns its doubts, or NO_FIT or more. */
struct Function;
int read_function(const struct Function *function, bool typed, const Exercise *exercise, Reading *reading);

/* Makes an input into the nearest that is fair to the function. */
void conform(const Reading *reading, Input *input);

/* The exercise's example, made fair. */
Input fair_example(const Reading *reading);

/* The limit of a type that holds that member as a whole number. */
int whole_limit(int argument, int member);

/* Those of the slot that matter to its cases. */
int shown_members(const Reading *reading, const Slot *slot);

double value_of_member(const Argument *argument, int member);

/* Of the lowest bit in a set of members. */
const char *name_of_member(int members);

#endif
