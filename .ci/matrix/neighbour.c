// Links beside neighbour.rs, and uses both.

#include <stddef.h>

#include "check.h"

int neighbour_catches(size_t index);

int main(void) {
    cutfill_world_free(world_of(PLANET, 7));
    CHECK(neighbour_catches(99) && !neighbour_catches(0));
    CHECK(cutfill_height(12.5, -40, 424242) == 24.858777090083855);
    return 0;
}
