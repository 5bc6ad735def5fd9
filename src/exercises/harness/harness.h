/* What goes before a learner's C or C++, for the call that adapter.c puts after it. */
#pragma GCC system_header

/* The numbers of a call, one by one, and how many are left. */
double carom_next(void);
int carom_left(void);

void carom_answer(double value);
void carom_no_return(const char *function, int line);

/* adapter.c writes these. The first takes the numbers, and returns the limits of their types. */
int carom_fill(void);
void carom_call(void);

#ifdef __cplusplus
struct carom_place {
    void *at;
};

inline void *operator new(decltype(sizeof 0), carom_place place) {
    return place.at;
}

/* An argument starts as zeros, since a game's constructor may load a texture or open a window. It is only
 * made properly where that gives its members their defaults, or its virtual functions their table. */
template <class Type> void carom_make(Type *at) {
    if constexpr ((__is_aggregate(Type) || __is_polymorphic(Type)) && __is_constructible(Type))
        ::new (carom_place{at}) Type();
}
#else
void carom_make(void *at);
#endif
