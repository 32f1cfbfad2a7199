// Meshes, clipping, scenes and placements, with bad input for each.

#include <math.h>

#include "check.h"

#define TUNNEL                                                                                \
    "{\"version\": 1, \"routes\": [{\"spline\": {\"points\": [[1e7, 0, 0], [1e7, 0, 100]]}," \
    "\"sections\": [{\"type\": \"tunnel\", \"from\": 20, \"to\": 80}]}]}"

enum { ROOM = 1 << 16 };
static float positions[3 * ROOM], normals[3 * ROOM], uvs[2 * ROOM], weights[4 * ROOM];
static uint32_t indices[3 * ROOM], sources[ROOM];

static cutfill_mesh_buffers room(void) {
    cutfill_mesh_buffers buffers;
    cutfill_mesh_buffers_default(&buffers, sizeof buffers);
    buffers.vertices = buffers.triangles = ROOM;
    buffers.positions = positions, buffers.normals = normals, buffers.uvs = uvs, buffers.weights = weights;
    buffers.indices = indices, buffers.sources = sources;
    return buffers;
}

// Copies a mesh out and frees it. Returns its triangles.
static uint64_t take(cutfill_mesh *mesh, const cutfill_space *space, cutfill_mesh_shape *shape) {
    const cutfill_mesh_buffers buffers = room();
    uint64_t triangles;
    OK(cutfill_mesh_describe(mesh, shape, &error));
    OK(cutfill_mesh_copy(mesh, space, &buffers, &triangles, &error));
    cutfill_mesh_free(mesh);
    return triangles;
}

// The signed area of the triangles just taken, seen along one axis.
static double area(uint64_t triangles, int axis) {
    double sum = 0;
    for (const uint32_t *own = indices; own < indices + 3 * triangles; own += 3) {
        const float *a = positions + 3 * own[0], *b = positions + 3 * own[1], *c = positions + 3 * own[2];
        const int u = (axis + 1) % 3, v = (axis + 2) % 3;
        sum += 0.5 * ((double)(b[u] - a[u]) * (c[v] - a[v]) - (double)(b[v] - a[v]) * (c[u] - a[u]));
    }
    return sum;
}

static void ground(const cutfill_world *world) {
    const cutfill_grid grid = {.origin_x = 1e7 - 8, .origin_z = 12, .step = 0.5, .columns = 33, .rows = 33};
    cutfill_space space = {.origin = {1e7, 0, 0}, .axes = CUTFILL_AXES_UNREAL};
    cutfill_mesh_options options;
    cutfill_mesh_shape shape;
    cutfill_mesh *mesh;
    cutfill_mesh_options_default(&options, sizeof options);
    options.clip = 0, options.coarser[1] = 2;
    OK(cutfill_mesh_new_ground(world, &grid, &options, NULL, &mesh, &error));
    CHECK(take(mesh, &space, &shape) == 2 * 32 * 32 - 24 && area(shape.triangles, 2) == -1600.0 * 1600);
    CHECK(shape.material == CUTFILL_MATERIAL_GROUND && shape.has == (CUTFILL_HAS_NORMALS | CUTFILL_HAS_UVS | CUTFILL_HAS_WEIGHTS));
    CHECK(positions[3] == -750 && positions[4] == 1200 && normals[2] == 1 && weights[4 * 16 + 3] == 1);

    uint8_t mask[32 * 32] = {7};
    int holes = 0;
    space.axes = CUTFILL_AXES_UNITY;
    REFUSED(cutfill_mesh_new_patch(world, &grid, NULL, NULL, mask, 1023, &mesh, &error), BUFFER, "mask");
    CHECK(mask[0] == 7);
    OK(cutfill_mesh_new_patch(world, &grid, NULL, NULL, mask, sizeof mask, &mesh, &error));
    for (int n = 0; n < 32 * 32; n++) holes += mask[n];
    const double patched = area(take(mesh, &space, &shape), 1);
    OK(cutfill_mesh_new_ground(world, &grid, NULL, NULL, &mesh, &error));
    CHECK(holes > 30 && fabs(0.25 * (32 * 32 - holes) + patched - area(take(mesh, &space, &shape), 1)) < 1e-4);

    const cutfill_grid huge = {.step = 1, .columns = 16385, .rows = 16385};
    mesh = NULL;
    REFUSED(cutfill_mesh_new_ground(world, &huge, NULL, NULL, &mesh, &error), LIMIT, "536870912 triangles");
    CHECK(mesh == NULL);
}

static void own_mesh(const cutfill_world *world, const cutfill_route *route) {
    // A wall across the tunnel, 20 m square.
    float wall[] = {-10, -5, 0, 10, -5, 0, 10, 15, 0, -10, 15, 0};
    uint32_t corners[] = {0, 1, 2, 0, 2, 3};
    const double box[] = {-1, 0, 1, 0, 1, 3, -1, 3}, concave[] = {0, 0, 4, 0, 4, 4, 2, 1, 0, 4};
    const cutfill_space space = {.origin = {1e7, 0, 50}, .axes = CUTFILL_AXES_UNITY}, unknown = {.axes = 9};
    cutfill_mesh_buffers given, small = room();
    cutfill_mesh_shape shape;
    cutfill_mesh *mesh = NULL, *clipped = NULL;
    cutfill_mesh_buffers_default(&given, sizeof given);
    given.vertices = 4, given.triangles = 2, given.positions = wall, given.indices = corners;
    corners[4] = 4;
    REFUSED(cutfill_mesh_new(&given, &space, &mesh, &error), ARGUMENT, "triangles[1]: index 4");
    corners[4] = 2, wall[4] = NAN;
    REFUSED(cutfill_mesh_new(&given, &space, &mesh, &error), ARGUMENT, "positions[1]: y is not a number");
    wall[4] = -5, given.triangles = 3000000000u;
    REFUSED(cutfill_mesh_new(&given, &space, &mesh, &error), LIMIT, "over the limit");
    given.triangles = 2;
    REFUSED(cutfill_mesh_new(&given, &unknown, &mesh, &error), ARGUMENT, "space.axes");
    REFUSED(cutfill_mesh_new(NULL, &space, &mesh, &error), ARGUMENT, "buffers: is NULL");
    CHECK(mesh == NULL);
    OK(cutfill_mesh_new(&given, &space, &mesh, &error));

    REFUSED(cutfill_mesh_new_clipped_along(mesh, route, concave, 5, 0, 100, &clipped, &error), INPUT, "outline[3]");
    CHECK(clipped == NULL);
    OK(cutfill_mesh_new_clipped_along(mesh, route, box, 4, 0, 100, &clipped, &error));
    uint64_t triangles = 77;
    small.triangles = 3, positions[0] = 77;
    REFUSED(cutfill_mesh_copy(clipped, &space, &small, &triangles, &error), BUFFER, "indices");
    CHECK(triangles == 77 && positions[0] == 77);
    triangles = take(clipped, &space, &shape);
    CHECK(fabs(area(triangles, 2) - 394) < 1e-4 && shape.has == 0 && !memcmp(positions, wall, sizeof wall));
    CHECK(sources[0] == 0 && sources[triangles - 1] == 1);

    double outline[2 * 19], enclosed = 0;
    OK(cutfill_route_clearance(route, outline, 19, NULL, &error));
    for (int n = 0, k = 18; n < 19; k = n++) enclosed += 0.5 * (outline[2 * k] * outline[2 * n + 1] - outline[2 * n] * outline[2 * k + 1]);
    OK(cutfill_mesh_new_clipped(mesh, world, 0, &clipped, &error));
    CHECK(enclosed > 25 && fabs(area(take(clipped, &space, &shape), 2) + enclosed - 400) < 1e-3);
    cutfill_mesh_free(mesh);

    REFUSED(cutfill_mesh_new_sweep(route, box, 4, 1, 0, 10, 0, &mesh, &error), ARGUMENT, "tolerance");
    OK(cutfill_mesh_new_sweep(route, box, 4, 1, 0, 10, 0.01, &mesh, &error));
    CHECK(take(mesh, &space, &shape) == 8 && uvs[2 * shape.vertices - 1] == 10);
}

static void scenes(void) {
    static cutfill_placement placed[2][4096];
    cutfill_world *world = world_of("{\"version\": 1, \"base\": \"yamaai\"}", 0);
    cutfill_scene *scene;
    cutfill_scene_shape whole;
    cutfill_mesh *mesh;
    cutfill_mesh_shape shape;
    uint64_t needed;
    uint32_t groups, models;
    char name[32];
    OK(cutfill_scene_new_whole(world, 0, NULL, NULL, &scene, &error));
    OK(cutfill_scene_describe(scene, &whole, &error));
    OK(cutfill_scene_part_name(scene, 2, name, sizeof name, NULL, &error));
    REFUSED(cutfill_mesh_new_part(scene, whole.parts, &mesh, &error), ARGUMENT, "index");
    OK(cutfill_mesh_new_part(scene, 2, &mesh, &error));
    OK(cutfill_scene_placements(scene, placed[0], 4096, NULL, &error));
    OK(cutfill_scene_glb(scene, NULL, 0, &needed, &error));
    uint8_t *glb = malloc(needed);
    OK(cutfill_scene_glb(scene, glb, needed, NULL, &error));
    CHECK(!memcmp(glb, "glTF", 4));
    const uint64_t with_a_node_each = needed;
    OK(cutfill_scene_glb_instanced(scene, glb, with_a_node_each, &needed, &error));
    CHECK(!memcmp(glb, "glTF", 4) && needed < with_a_node_each);
    free(glb);
    cutfill_scene_free(scene);
    CHECK(!strcmp(name, "water") && take(mesh, NULL, &shape) > 1000 && shape.material == CUTFILL_MATERIAL_WATER);

    // What a server asks for is what the client's scene holds.
    OK(cutfill_world_placements(world, -99, -99, 99, 99, placed[1], 4096, &needed, &error));
    CHECK(needed == whole.placements && !memcmp(placed[0], placed[1], sizeof placed[0]));
    REFUSED(cutfill_world_placements(world, 9, 0, 0, 9, placed[1], 4096, NULL, &error), ARGUMENT, "area");
    OK(cutfill_world_placement_counts(world, &groups, &models, &error));
    OK(cutfill_world_group_name(world, groups - 1, name, sizeof name, NULL, &error));
    CHECK(!strcmp(name, "loop#markers") && models == 10);
    OK(cutfill_world_model_name(world, placed[0][0].model, name, sizeof name, NULL, &error));
    OK(cutfill_mesh_new_model(name, placed[0][0].variant, &mesh, &error));
    CHECK(!strcmp(name, "maple") && take(mesh, NULL, &shape) > 100 && (shape.has & CUTFILL_HAS_COLORS));
    REFUSED(cutfill_mesh_new_model("mapel", 0, &mesh, &error), ARGUMENT, "`maple`");

    const cutfill_space space = {.origin = {-36, 0, 28}, .axes = CUTFILL_AXES_UNREAL};
    cutfill_transform transform;
    OK(cutfill_placement_transforms(placed[0], 1, &space, &transform, 1, &error));
    CHECK(transform.position[0] == -50 && transform.position[1] == 200 && transform.scale == 1.3f && transform.rotation[3] == 1);

    cutfill_footing footing;
    OK(cutfill_world_footing(world, -22, 31, 8, 4, 10, &footing, &error));
    REFUSED(cutfill_world_footing(world, 0, 0, NAN, 4, 10, &footing, &error), ARGUMENT, "size");
    CHECK(footing.lowest[1] == 5.98 && footing.highest[1] == 5.98);
    cutfill_world_free(world);
}

int main(void) {
    cutfill_world *world = world_of(TUNNEL, 0);
    cutfill_route *route;
    OK(cutfill_route_new(world, NULL, &route, &error));
    ground(world);
    own_mesh(world, route);
    scenes();
    cutfill_route_free(route);
    cutfill_world_free(world);
    return 0;
}
