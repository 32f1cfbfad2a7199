// A program as a user built it against the baseline's header, which lies beside it. It must run
// unchanged with every later library. It passes each kind of struct that may grow, and each is
// followed by a guard that no later library may touch.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cutfill.h"

static cutfill_error error;

#define CHECK(holds) ((holds) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, error.message), exit(1)))
#define OK(call) CHECK((call) == CUTFILL_OK)
#define GUARDED(type, name)                                 \
    struct { type it; uint64_t guard; } name;               \
    name.guard = GUARD;                                     \
    type##_default(&name.it, sizeof name.it)

enum { GUARD = 0x5afe, SIDE = 33 };

static const char RECIPE[] =
    "{\"version\": 1, \"layers\": [{\"type\": \"flat\", \"height\": 20}],"
    " \"routes\": [{\"name\": \"main\", \"spline\": {\"points\": [[0, 2, 8], [64, 2, 8]]},"
    " \"sections\": [{\"type\": \"tunnel\", \"from\": 16, \"to\": 64}]}]}";
static const cutfill_grid GRID = {0, 0, 1, SIDE, SIDE, 0, 0};

static void routes(const cutfill_world *world) {
    const double at = 24;
    cutfill_route *route;
    cutfill_route_sample sample;
    cutfill_stretch stretches[2];
    cutfill_nearest nearest;
    OK(cutfill_route_new(world, "main", &route, &error));
    OK(cutfill_route_samples(route, CUTFILL_ALONG_DISTANCE, &at, 1, &sample, 1, &error));
    CHECK(sample.s == 24 && sample.position[2] == 8 && sample.up[1] > 0.99 && sample.section == CUTFILL_SECTION_TUNNEL);
    OK(cutfill_route_sections(route, stretches, 2, NULL, &error));
    CHECK(stretches[0].section == CUTFILL_SECTION_OPEN && stretches[1].from == 16);
    OK(cutfill_route_nearest_in_plan(route, 30, 11, &nearest, &error));
    CHECK(nearest.distance > 2.999 && nearest.distance < 3.001);
    cutfill_route_free(route);
}

static void meshes(const cutfill_world *world, const cutfill_pool *pool) {
    static float positions[3 * SIDE * SIDE];
    static uint32_t indices[6 * SIDE * SIDE];
    const cutfill_space space = {{0, 0, 0}, CUTFILL_AXES_UNREAL, 0};
    cutfill_mesh *mesh;
    uint64_t triangles;
    GUARDED(cutfill_mesh_options, options);
    GUARDED(cutfill_mesh_buffers, buffers);
    options.it.clip = 0;
    OK(cutfill_mesh_new_ground(world, &GRID, &options.it, pool, &mesh, &error));
    buffers.it.vertices = SIDE * SIDE, buffers.it.positions = positions;
    buffers.it.triangles = 2 * SIDE * SIDE, buffers.it.indices = indices;
    OK(cutfill_mesh_copy(mesh, &space, &buffers.it, &triangles, &error));
    const float *last = &positions[3 * (SIDE * SIDE - 1)];
    CHECK(triangles == 2 * (SIDE - 1) * (SIDE - 1) && last[0] == 3200 && last[1] == 3200 && last[2] == 2000);
    CHECK(options.guard == GUARD && buffers.guard == GUARD);
    cutfill_mesh_free(mesh);
}

int main(void) {
    cutfill_recipe *recipe;
    cutfill_world *world;
    cutfill_pool *pool;
    GUARDED(cutfill_recipe_options, limits);
    GUARDED(cutfill_world_options, table);
    GUARDED(cutfill_stats, stats);
    CHECK(cutfill_abi_version() >= CUTFILL_ABI_VERSION && cutfill_height(12.5, -40, 424242) == 24.858777090083855);

    limits.it.max_bytes = 9;
    CHECK(cutfill_recipe_new(RECIPE, strlen(RECIPE), &limits.it, &recipe, &error) == CUTFILL_ERROR_LIMIT);
    limits.it.max_bytes = sizeof RECIPE;
    OK(cutfill_recipe_new(RECIPE, strlen(RECIPE), &limits.it, &recipe, &error));
    OK(cutfill_world_new(recipe, 7, &table.it, &world, &error));
    OK(cutfill_pool_new(2, &pool, &error));
    OK(cutfill_world_stats(world, &GRID, pool, &stats.it, &error));
    CHECK(stats.it.quantiles[32] == 20 && stats.it.relief > 17);
    CHECK(limits.guard == GUARD && table.guard == GUARD && stats.guard == GUARD);
    routes(world);
    meshes(world, pool);
    cutfill_pool_free(pool);
    cutfill_world_free(world);
    cutfill_recipe_free(recipe);
    return 0;
}
