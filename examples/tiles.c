// The mountain railway, tile by tile, as a Unity plugin would take it: meshes into arrays of its
// own, and transforms for instancing.
//
//   cargo build --release -p cutfill-ffi
//   cc -Iinclude examples/tiles.c target/release/libcutfill.a -lm -lpthread -ldl -o tiles

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cutfill.h"

enum { ROOM = 1 << 16 };

static cutfill_error error;

static void must(cutfill_status status) {
    if (status != CUTFILL_OK) {
        fprintf(stderr, "cutfill: %s\n", error.message);
        exit(2);
    }
}

static void take_part(const cutfill_scene *scene, uint32_t part, const cutfill_space *space) {
    static float positions[3 * ROOM], normals[3 * ROOM];
    static uint32_t indices[3 * ROOM];
    cutfill_mesh_buffers buffers;
    cutfill_mesh_buffers_default(&buffers, sizeof buffers);
    buffers.vertices = buffers.triangles = ROOM;  // cutfill_mesh_describe tells how many it takes
    buffers.positions = positions;
    buffers.normals = normals;
    buffers.indices = indices;

    cutfill_mesh *mesh;
    uint64_t triangles;
    char name[64];
    must(cutfill_scene_part_name(scene, part, name, sizeof name, NULL, &error));
    must(cutfill_mesh_new_part(scene, part, &mesh, &error));
    must(cutfill_mesh_copy(mesh, space, &buffers, &triangles, &error));
    cutfill_mesh_free(mesh);
    printf("  %-8s %6" PRIu64 " triangles\n", name, triangles);
}

int main(void) {
    static cutfill_placement placements[ROOM];
    static cutfill_transform transforms[ROOM];
    cutfill_recipe *recipe;
    cutfill_world *world;
    uint64_t instances = 0;
    must(cutfill_recipe_new_preset("yamaai", &recipe, &error));
    must(cutfill_world_new(recipe, 0, NULL, &world, &error));

    for (int n = 0; n < 4; n++) {
        const cutfill_grid grid = {.step = 0.5, .columns = 129, .rows = 129, .tile_x = n % 2 - 1, .tile_z = n / 2 - 1};
        const cutfill_space space = {.origin = {64.0 * grid.tile_x, 0, 64.0 * grid.tile_z}, .axes = CUTFILL_AXES_UNITY};
        cutfill_scene *scene;
        cutfill_scene_shape shape;
        must(cutfill_scene_new(world, &grid, NULL, NULL, &scene, &error));
        must(cutfill_scene_describe(scene, &shape, &error));
        printf("tile %d, %d\n", grid.tile_x, grid.tile_z);
        for (uint32_t part = 0; part < shape.parts; part++) take_part(scene, part, &space);
        must(cutfill_scene_placements(scene, placements, ROOM, NULL, &error));
        must(cutfill_placement_transforms(placements, shape.placements, &space, transforms, ROOM, &error));
        instances += shape.placements;
        cutfill_scene_free(scene);
    }
    cutfill_world_free(world);
    cutfill_recipe_free(recipe);
    printf("%" PRIu64 " instances\n", instances);
    return 0;
}
