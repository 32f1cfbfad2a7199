// The host's rounding mode changes no bit, in pools too, and is the host's again after a call.

#include <fenv.h>

#include "check.h"

enum { SIDE = 65 };

int main(void) {
    static double heights[2][SIDE * SIDE];
    const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    const cutfill_grid grid = {0.1, 0.2, 0.3, SIDE, SIDE, 0, 0};
    const double point = cutfill_height(0.1, 0.2, 9);
    for (int n = 0; n < 4; n++) {
        volatile double one = 1, ten = 10;
        CHECK(fesetround(modes[n]) == 0);
        volatile double before = one / ten;
        cutfill_world *world = world_of("{\"version\": 1, \"base\": \"highlands\"}", 9);
        cutfill_pool *pool;
        OK(cutfill_pool_new(2, &pool, &error));
        OK(cutfill_world_tile_f64(world, &grid, pool, heights[n > 0], SIDE * SIDE, &error));
        CHECK(n == 0 || !memcmp(heights[0], heights[1], sizeof heights[0]));
        CHECK(cutfill_height(0.1, 0.2, 9) == point);
        cutfill_pool_free(pool);
        cutfill_world_free(world);
        CHECK(fegetround() == modes[n] && one / ten == before);
    }
    return 0;
}
