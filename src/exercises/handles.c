#include "exercises/handles.h"

int find_handles(const Input *input, Handle handles[MOST_HANDLES]) {
    int count = 0;
    for (int i = 0; i < input->count; i++) {
        const Argument *a = &input->at[i];
        bool cornered = has_corners(a);
        carom_vector center = center_of(bearer_of(input, i));
        for (int k = 0; k < a->count; k++) {
            Role role = role_of(a, k);
            carom_vector origin = cornered ? carom_xy(0, 0) : center;
            if (role == (cornered ? ROLE_X : ROLE_VX) || role == ROLE_RADIUS)
                handles[count++] = (Handle){
                    i, k, carom_add(origin, role == ROLE_RADIUS ? carom_xy(a->n[k], 0) : point_at(a, k))};
        }
    }
    return count;
}

int part_at(const Input *input, carom_vector at, double reach) {
    Handle handles[MOST_HANDLES];
    for (int i = find_handles(input, handles) - 1; i >= 0; i--)
        if (carom_length(carom_subtract(at, handles[i].at)) <= reach)
            return i;
    int part = -1;
    double least = INFINITY;
    for (int i = 0; i < input->count; i++) {
        const carom_shape shape = shape_of(&input->at[i]);
        carom_vector size = carom_subtract(shape.bounds.max, shape.bounds.min);
        if (carom_shape_contains(&shape, at) && size.x * size.y < least) {
            least = size.x * size.y;
            part = MOST_HANDLES + i;
        }
    }
    return part;
}

carom_vector place_of_part(const Input *input, int part) {
    Handle handles[MOST_HANDLES];
    return part < find_handles(input, handles) ? handles[part].at
                                               : center_of(&input->at[part - MOST_HANDLES]);
}

bool drag_part(Input *input, int part, carom_vector to, double grain) {
    Handle handles[MOST_HANDLES];
    carom_vector by = carom_subtract(to, place_of_part(input, part));
    by = carom_xy(round(by.x / grain) * grain, round(by.y / grain) * grain);
    Input changed = *input;
    if (part < find_handles(input, handles)) {
        Argument *a = &changed.at[handles[part].argument];
        int index = handles[part].index;
        a->n[index] += by.x;
        if (role_of(a, index) != ROLE_RADIUS)
            a->n[index + 1] += by.y;
    } else {
        move_argument(&changed.at[part - MOST_HANDLES], by);
    }
    if (!is_well_formed(&changed) || same_input(input, &changed))
        return false;
    *input = changed;
    return true;
}
