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

struct carom_anything {
    template <class Type> operator Type() const {
        return Type();
    }
};

/* An argument starts as zeros, since a game's constructor may load a texture or open a window. It is only
 * made properly where that gives its members their defaults, or its virtual functions their table. A
 * constructor is tried with more and more arguments, all zero. */
template <class Type, class... Arguments> void carom_make(Type *at, Arguments... arguments) {
    if constexpr ((__is_aggregate(Type) || __is_polymorphic(Type)) && sizeof...(Arguments) != 1 &&
                  __is_constructible(Type, Arguments...))
        ::new (carom_place{(void *)at}) Type(arguments...);
    else if constexpr (__is_polymorphic(Type) && sizeof...(Arguments) < 10)
        carom_make(at, arguments..., carom_anything());
}
#else
void carom_make(const void *at);
#endif
