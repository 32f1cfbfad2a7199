// A planet from a seed: one height with no setup, then a tile through a world.
//
//   cargo build --release -p cutfill-ffi
//   cc -Iinclude examples/height.c target/release/libcutfill.a -lm -lpthread -ldl -o height

#include <stdio.h>

#include "cutfill.h"

enum { SIDE = 257 };

int main(void) {
    static double heights[SIDE * SIDE];
    const uint32_t seed = 424242;
    const cutfill_grid grid = {.step = 0.5, .columns = SIDE, .rows = SIDE};
    cutfill_recipe *recipe = NULL;
    cutfill_world *world = NULL;
    cutfill_error error;

    int failed = cutfill_recipe_new_preset("planet", &recipe, &error) ||
                 cutfill_world_new(recipe, seed, NULL, &world, &error) ||
                 cutfill_world_tile_f64(world, &grid, NULL, heights, SIDE * SIDE, &error);
    cutfill_world_free(world);
    cutfill_recipe_free(recipe);
    if (failed) {
        fprintf(stderr, "cutfill: %s\n", error.message);
        return 2;
    }

    int differing = 0;
    for (int n = 0; n < SIDE * SIDE; n++) {
        differing += heights[n] != cutfill_height(n % SIDE * grid.step, n / SIDE * grid.step, seed);
    }
    printf("height at 0, 0: %.17g\n", cutfill_height(0.0, 0.0, seed));
    printf("%d of %d samples differ between point and tile\n", differing, SIDE * SIDE);
    return differing != 0;
}
