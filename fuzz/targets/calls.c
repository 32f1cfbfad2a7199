// Any calls in any order, with any numbers, NULL handles and buffers of any size. None may end in an
// internal error, write past its buffer, or touch it when it fails.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cutfill.h"

enum { ROOM = 1 << 14, GUARD = 256, UNTOUCHED = 0xa5, MOST_CALLS = 24 };

static const char *const RECIPES[] = {
    "{\"version\":1,\"layers\":[{\"type\":\"plateaus\"},{\"type\":\"river\",\"level\":1,\"inner\":3,\"outer\":9}]}",
    "{\"version\":1,\"layers\":[{\"type\":\"peak\",\"center\":[0,0],\"height\":30,\"spread\":[90,90]}],"
    "\"routes\":[{\"name\":\"a\",\"spline\":{\"points\":[[-30,9,0],[0,9,3],[40,10,0]]}}],"
    "\"scatter\":[{\"models\":[\"pine\",\"own\"],\"spacing\":9}]}",
    "{\"version\":1,\"routes\":[{\"spline\":{\"points\":[[0,1,0],[20,2,9],[9,2,20]],\"closed\":true},"
    "\"track\":{\"style\":\"road\"}}],\"height_range\":[0,1]}",
    "{\"version\":1,\"routes\":[{\"name\":\"a\",\"alignment\":{\"elements\":[{\"length\":70,\"radius\":[0,300]}]},"
    "\"platforms\":[{\"at\":60,\"length\":9}],\"markers\":[{\"type\":\"stop\",\"at\":9}]},{\"turnout\":{\"on\":\"a\",\"at\":20}}]}",
};

static const uint8_t *next, *end;
static cutfill_error error;
static union { double align; uint8_t bytes[ROOM + GUARD]; } buffer;
static size_t lent;

static cutfill_pool *pool;
static cutfill_recipe *recipe;
static cutfill_world *world;
static cutfill_route *route;
static cutfill_mesh *mesh;
static cutfill_scene *scene;
static cutfill_report *report;
static cutfill_change *change;
static cutfill_proposal *proposal;
static cutfill_simulation *simulation;
static cutfill_collider *collider;
static cutfill_audit *audit;
static cutfill_match *match;
static cutfill_budget *budget;
static cutfill_shape *shape;
static cutfill_cues *cues;

static uint8_t byte(void) { return next < end ? *next++ : 0; }

// Small, or so wild that it must be refused: what lies between is valid and merely takes long.
static double number(void) {
    static const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300, 1e9, -1e9, 5e-324, 1e-9, -0.0};
    const uint8_t kind = byte();
    return kind >= 246 ? wild[kind - 246] : (int8_t)byte() / (kind & 1 ? 8.0 : 1.0);
}

static uint32_t word(void) {
    static const uint32_t wild[] = {UINT32_MAX, 1u << 31, INT32_MAX, 65536, 16386, 1u << 24};
    const uint8_t kind = byte();
    return kind >= 250 ? wild[kind - 250] : kind % 20u;
}

static const char *name(void) {
    static const char *const names[] = {NULL, "a", "", "pine", "pole", "plateaus#1", "\xff", "yamaa", "slope", "track"};
    return names[byte() % 10];
}

// Rarely NULL or misaligned.
static void *out(void) {
    const uint8_t kind = byte();
    return kind == 255 ? NULL : buffer.bytes + (kind == 254);
}

static uint64_t capacity(size_t item) {
    const uint8_t kind = byte();
    const size_t count = kind < 128 ? ROOM / item : (kind - 128u) % (ROOM / item);
    lent = count * item;
    return count;
}

static const double *numbers(uint64_t count) {
    static double list[64];
    for (uint64_t n = 0; n < count; n++) list[n] = number();
    return list;
}

static const cutfill_grid *grid(void) {
    static cutfill_grid own;
    own = (cutfill_grid){number(), number(), number(), word(), word(), 0, 0};
    if (byte() > 200) own.tile_x = (int32_t)word(), own.tile_z = -(int32_t)(word() / 2);
    return &own;
}

static const cutfill_mesh_options *options(void) {
    static cutfill_mesh_options own;
    if (byte() < 128) return NULL;
    cutfill_mesh_options_default(&own, sizeof own - (byte() == 255));
    for (int side = 0; side < 4; side++) own.coarser[side] = byte() > 200 ? word() : 0;
    own.portal_step = number(), own.clip = word(), own.colors = word(), own.scatter = word();
    return &own;
}

static const cutfill_space *space(void) {
    static cutfill_space own;
    own = (cutfill_space){{number(), number(), number()}, word() % 4, 0};
    return byte() & 1 ? &own : NULL;
}

static void insist(int holds, int line) {
    if (holds) return;
    fprintf(stderr, "calls.c:%d: %s\n", line, error.message);
    abort();
}

static int judge(cutfill_status status, int line) {
    insist(status == error.status && status != CUTFILL_ERROR_INTERNAL, line);
    insist((status == CUTFILL_OK) == !error.message[0], line);
    // One more, for a misaligned start.
    for (size_t n = status == CUTFILL_OK ? lent + 1 : 0; n < sizeof buffer.bytes; n++) {
        insist(buffer.bytes[n] == UNTOUCHED, line);
    }
    return status == CUTFILL_OK;
}

#define CALL(function, ...) judge(cutfill_##function(__VA_ARGS__, &error), __LINE__)
#define FILL(function, item, ...) CALL(function, __VA_ARGS__, out(), capacity(sizeof(item)))
#define LIST(function, item, ...) CALL(function, __VA_ARGS__, out(), capacity(sizeof(item)), &needed)
#define ASK(function, item, ...) (lent = sizeof(item), CALL(function, __VA_ARGS__, out()))
#define MAKE(kind, function, ...)                            \
    do {                                                     \
        cutfill_##kind *made = NULL;                         \
        if (CALL(function, __VA_ARGS__, &made)) {            \
            cutfill_##kind##_free(kind), kind = made;        \
        } else {                                             \
            insist(made == NULL, __LINE__);                  \
        }                                                    \
    } while (0)
#define FREE(kind) (cutfill_##kind##_free(kind), kind = NULL)

static void own_mesh(void) {
    float positions[3 * 8];
    uint32_t indices[3 * 4];
    cutfill_mesh_buffers own;
    cutfill_mesh_buffers_default(&own, sizeof own);
    own.vertices = byte() % 9, own.triangles = byte() % 5, own.positions = positions, own.indices = indices;
    for (uint64_t n = 0; n < 3 * own.vertices; n++) positions[n] = (float)number();
    for (uint64_t n = 0; n < 3 * own.triangles; n++) indices[n] = word() % 9;
    if (byte() & 1) own.uvs = positions;
    MAKE(mesh, mesh_new, &own, space());
}

static void copy_mesh(void) {
    static uint32_t indices[3 * ROOM];
    uint64_t triangles;
    cutfill_mesh_buffers own;
    cutfill_mesh_buffers_default(&own, sizeof own);
    own.vertices = capacity(3 * sizeof(float)), own.positions = out();
    own.triangles = byte() & 1 ? byte() : ROOM, own.indices = indices;
    CALL(mesh_copy, mesh, space(), &own, &triangles);
}

static void transforms(void) {
    const cutfill_placement own = {{number(), number(), number()}, {number(), 0, 0, 1}, number(), 0, 0, 0, 0, 0};
    FILL(placement_transforms, cutfill_transform, &own, byte() & 1, space());
}

static void stats(uint64_t count) {
    cutfill_stats own;
    cutfill_stats_default(&own, sizeof own);
    if (count & 1) CALL(world_stats, world, grid(), pool, &own);
    else CALL(heights_stats, numbers(count), count, grid(), &own);
}

static void connection(void) {
    const cutfill_track_pose from = {{number(), 1, 0}, 3 * number(), 0}, to = {{number(), number() / 16, number()}, number(), 0.01};
    cutfill_connect_options own;
    cutfill_connect_options_default(&own, sizeof own);
    own.min_radius = number(), own.transition = number() / 4, own.max_detour = 9, own.vertical_radius = 50;
    MAKE(change, change_new_connection, byte() & 1 ? "{\"name\":\"a\"}" : "{\"name\":\"b\"}", &from, &to, &own);
}

static void objectives(void) {
    cutfill_objective_options own;
    cutfill_objective_options_default(&own, sizeof own);
    own.area = (cutfill_area){{number(), number()}, {number(), number()}};
    own.radius = number(), own.relief = number(), own.step = 1 + number();
    FILL(world_objectives, double, world, word(), &own);
}

static const cutfill_surface *surface(void) {
    static cutfill_surface own;
    if (byte() < 128) return NULL;
    cutfill_surface_default(&own, sizeof own);
    own.step = 1 + fabs(number()), own.origin[0] = number(), own.rounding = word() % 4, own.diagonal = word() % 4;
    return &own;
}

static void server_call(uint64_t count) {
    static const char *const trains[] = {"{\"spacing\":4}", "{\"at\":30,\"cars\":1,\"spacing\":3,\"backward\":true}", "{\"route\":\"b\"}"};
    static const uint8_t zeros[96];
    const char *json = trains[count % 3];
    const cutfill_input input = {word() % 8, word() % 3, number(), number() / 128};
    const cutfill_ray ray = {{number(), number(), number()}, {number(), number(), number()}};
    const cutfill_sighting seen = {number(), {ray.to[0], ray.to[1], ray.to[2]}, word() % 2, word() % 5};
    const cutfill_shot shot = {seen.time, {ray.from[0], ray.from[1], ray.from[2]}, {ray.to[0], ray.to[1], ray.to[2]}, 0, 0};
    const cutfill_challenge asked = {word(), word(), word(), 0};
    cutfill_challenge narrowed;
    uint64_t needed;
    if (!collider) MAKE(collider, collider_new, world, surface(), word());
    if (!audit) MAKE(audit, audit_new, world, surface(), NULL, 0);
    if (!simulation) MAKE(simulation, simulation_new, world, word());
    switch (byte() % 24) {
    case 0: ASK(simulation_add_train, uint32_t, simulation, json, strlen(json)); break;
    case 1: CALL(simulation_apply, simulation, &input); break;
    case 2: CALL(simulation_step, simulation, 9u * byte()); break;
    case 3: CALL(simulation_move_to, simulation, world); break;
    case 4: LIST(simulation_events, cutfill_event, simulation); break;
    case 5: LIST(simulation_cars, cutfill_car, simulation, word() % 3, number() / 8); break;
    case 6: LIST(simulation_car_transforms, cutfill_transform, simulation, 0, number() / 8, space()); break;
    case 7: LIST(simulation_turnouts, cutfill_turnout_state, simulation, number()); break;
    case 8: LIST(simulation_snapshot, uint8_t, simulation); break;
    case 9: ASK(collider_floor, cutfill_floor, collider, ray.to[0], ray.to[1], ray.to[2]); break;
    case 10: FILL(collider_cast, cutfill_hit, collider, &ray, 1); break;
    case 11: CALL(collider_move_to, collider, world); break;
    case 12: CALL(audit_sightings, audit, &seen, 1); break;
    case 13: CALL(audit_shots, audit, &shot, 1); break;
    case 14: CALL(audit_move_to, audit, world, number()); break;
    case 15: LIST(audit_take_offences, cutfill_offence, audit); break;
    case 16: LIST(world_answer, uint8_t, world, grid(), &asked, zeros); break;
    case 17: ASK(challenge_narrow, cutfill_flag, grid(), &asked, zeros, 32 * (count % 4), zeros, 32, &narrowed); break;
    case 18: MAKE(match, match_new, simulation, surface(), NULL, NULL, NULL); break;
    case 19: CALL(match_step, match, byte()); break;
    case 20: CALL(match_sightings, match, &seen, 1); break;
    case 21: ASK(match_claim, cutfill_flag, match, 0, word(), zeros); break;
    case 22: CALL(match_change, match, change); break;
    default: LIST(match_take_bytes, uint8_t, match); break;
    }
}

static const cutfill_recipe_options *untrusted(void) {
    static cutfill_recipe_options own;
    cutfill_recipe_options_default(&own, sizeof own);
    own.untrusted = 1;
    if (byte() > 200) own.max_effort = word(), own.max_memory = word();
    return &own;
}

static void cue_call(uint64_t count) {
    const cutfill_object_pose pose = {{number(), number(), number()}, {0, byte() > 200 ? number() : 0, 0, 0}, byte() > 200 ? number() : 0};
    const uint32_t id = word() % 3, corners[6] = {0, 1, 2, word() % 5, 1, 3};
    const char *json = count & 1 ? "[{\"type\":\"box\",\"id\":1,\"size\":[9,1,9]}]" : "[{\"type\":\"move\"}]";
    cutfill_policy policy;
    cutfill_policy_default(&policy, sizeof policy);
    policy.flight = number(), policy.wall = 60 + number();
    if (!cues) cutfill_cues_new(&cues, NULL);
    switch (byte() % 24) {
    case 0: MAKE(shape, shape_new_box, number(), number(), number()); break;
    case 1: MAKE(shape, shape_new_hollow, number(), number(), number()); break;
    case 2: MAKE(shape, shape_new_capsule, number(), number()); break;
    case 3: MAKE(shape, shape_new_mesh, numbers(3 * count), count, corners, byte() % 3); break;
    case 4: MAKE(shape, shape_pierceable, shape); break;
    case 5: CALL(cues_add_object, cues, id, shape, &pose); break;
    case 6: CALL(cues_move_object, cues, id, count ? &pose : NULL); break;
    case 7: CALL(cues_remove_object, cues, id); break;
    case 8: CALL(cues_set_model, cues, name(), shape, &pose); break;
    case 9: CALL(cues_clear_model, cues, name()); break;
    case 10: CALL(cues_set_policy, cues, word() % 5, id, count ? &policy : NULL); break;
    case 11: CALL(cues_clear_policy, cues, word() % 5, id); break;
    case 12: CALL(cues_solid_trains, cues, word() % 3); break;
    case 13: CALL(cues_read, cues, json, strlen(json) - (count == 16)); break;
    case 14: CALL(collider_cue, collider, cues); break;
    case 15: CALL(audit_cue, audit, cues, number()); break;
    case 16: CALL(match_cue, match, cues); break;
    case 17: CALL(collider_place_trains, collider, simulation), CALL(audit_place_trains, audit, simulation); break;
    case 18: MAKE(budget, budget_new, untrusted()); break;
    case 19: MAKE(budget, world_budget, world); break;
    case 20: count & 1 ? CALL(budget_cancel, budget) : CALL(budget_renew, budget); break;
    case 21: ASK(budget_progress, cutfill_progress, budget); break;
    case 22: MAKE(recipe, recipe_with_budget, recipe, budget); break;
    default: MAKE(world, world_with_budget, world, budget); break;
    }
}

static void passable(void) {
    cutfill_mobility mobility;
    cutfill_mobility_default(&mobility, sizeof mobility);
    if (byte() & 1) mobility.max_slope = number(), mobility.radius = number();
    if (byte() & 1) mobility.max_depth = number(), mobility.obstacle = number();
    FILL(world_passable, uint8_t, world, grid(), &mobility, pool);
}

static void graph_call(void) {
    cutfill_graph *graph = NULL;
    uint64_t needed;
    MAKE(graph, graph_new, world);
    switch (byte() % 7) {
    case 0: LIST(graph_nodes, cutfill_graph_node, graph); break;
    case 1: LIST(graph_node_names, char, graph); break;
    case 2: ASK(graph_find, uint32_t, graph, name()); break;
    case 3: LIST(graph_edges, cutfill_graph_edge, graph); break;
    case 4: LIST(graph_distances, double, graph, word(), word()); break;
    case 5: LIST(graph_path, cutfill_path_step, graph, word(), word(), word()); break;
    default: LIST(graph_lanes, cutfill_lane_point, graph, word(), number()); break;
    }
    cutfill_graph_free(graph);
}

static void one_call(void) {
    const char *json = RECIPES[byte() % 4];
    const uint64_t count = byte() % 17;
    cutfill_world_options table;
    uint64_t needed;
    double depth;
    lent = 0;
    memset(buffer.bytes, UNTOUCHED, sizeof buffer.bytes);
    cutfill_world_options_default(&table, sizeof table);
    switch (byte() % 120) {
    case 0: MAKE(recipe, recipe_new, json, strlen(json) - (count == 16), untrusted()); break;
    case 1: MAKE(recipe, recipe_new_preset, name()); break;
    case 2:
        table.site_table_cells = word(), table.site_table_center[0] = number();
        MAKE(world, world_new, recipe, word(), &table);
        break;
    case 3: MAKE(pool, pool_new, count == 16 ? 1025 : 1 + byte() % 3u); break;
    case 4: MAKE(route, route_new, world, name()); break;
    case 5: MAKE(route, route_new_at, world, word()); break;
    case 6: MAKE(mesh, mesh_new_ground, world, grid(), options(), pool); break;
    case 7: MAKE(mesh, mesh_new_patch, world, grid(), options(), pool, out(), capacity(1)); break;
    case 8: MAKE(mesh, mesh_new_clipped, mesh, world, number()); break;
    case 9: MAKE(mesh, mesh_new_clipped_along, mesh, route, numbers(2 * count), count, number(), number()); break;
    case 10: MAKE(mesh, mesh_new_sweep, route, numbers(2 * count), count, word(), number(), number(), number()); break;
    case 11: MAKE(mesh, mesh_new_model, name(), word()); break;
    case 12: MAKE(mesh, mesh_new_part, scene, word()); break;
    case 13: MAKE(scene, scene_new, world, grid(), options(), pool); break;
    case 14: MAKE(report, report_new, world, count == 16 ? -number() * 1e12 : 1.0 + count, options()); break;
    case 15: own_mesh(); break;
    case 16: copy_mesh(); break;
    case 17: transforms(); break;
    case 18: stats(count); break;
    case 19: FREE(recipe), FREE(pool); break;
    case 20: FREE(world); break;
    case 21: FREE(route), FREE(scene); break;
    case 22: ASK(world_height, double, world, number(), number()); break;
    case 23: ASK(world_normal, double[3], world, number(), number(), number()); break;
    case 24: lent = sizeof depth, CALL(world_water, world, number(), number(), out(), &depth); break;
    case 25: ASK(world_footing, cutfill_footing, world, number(), number(), number(), number(), number()); break;
    case 26: ASK(route_nearest, cutfill_nearest, route, number(), number(), number()); break;
    case 27: ASK(route_nearest_in_plan, cutfill_nearest, route, number(), number()); break;
    case 28: ASK(mesh_describe, cutfill_mesh_shape, mesh); break;
    case 29: FILL(world_heights_f32, float, world, numbers(2 * count), count, pool); break;
    case 30: FILL(world_tile_f64, double, world, grid(), pool); break;
    case 31: LIST(world_tile_u16, uint16_t, world, grid(), pool); break;
    case 32: FILL(world_tile_normals, float, world, grid(), pool); break;
    case 33: FILL(world_map, uint8_t, world, grid(), pool); break;
    case 34: FILL(route_points, cutfill_route_point, route, word(), numbers(count), count); break;
    case 35: FILL(route_samples, cutfill_route_sample, route, word(), numbers(count), count); break;
    case 36: LIST(world_layer_heights, double, world, number(), number()); break;
    case 37: LIST(world_sites, cutfill_site, world, name(), number(), number(), number(), number()); break;
    case 38: LIST(world_placements, cutfill_placement, world, number(), number(), number(), number()); break;
    case 39: LIST(world_resolved_json, char, world); break;
    case 40: LIST(world_model_name, char, world, word()); break;
    case 41: LIST(route_sections, cutfill_stretch, route); break;
    case 42: LIST(route_clearance, double[2], route); break;
    case 43: LIST(scene_part_name, char, scene, word()); break;
    case 44: LIST(scene_placements, cutfill_placement, scene); break;
    case 45: LIST(scene_glb, uint8_t, scene); break;
    case 46: LIST(report_findings, cutfill_finding, report); break;
    case 47: LIST(route_distances_at, double, route, number()); break;
    case 48: LIST(route_curves, cutfill_curve_elements, route); break;
    case 49: LIST(route_simplify, double, route, numbers(count), count, number()); break;
    case 50: LIST(world_turnouts, cutfill_turnout, world); break;
    case 51: LIST(world_platforms, cutfill_platform, world); break;
    case 52: LIST(world_markers, cutfill_marker, world); break;
    case 53: LIST(world_joins, cutfill_join, world); break;
    case 54: LIST(world_turnout_name, char, world, word()); break;
    case 55: {
        const cutfill_track_place from = {number(), word() % 3, word() % 2};
        const uint32_t reversed = word() % 3;
        ASK(world_follow, cutfill_arrival, world, &from, number(), &reversed, count % 2);
        break;
    }
    case 56: MAKE(change, change_new_crater, number(), number(), number(), number(), number()); break;
    case 57: MAKE(change, change_new_pad, number(), number(), number(), number(), number()); break;
    case 58: connection(); break;
    case 59: MAKE(world, world_new_changed, world, change); break;
    case 60: MAKE(proposal, proposal_new, world, change); break;
    case 61: MAKE(route, route_new_proposed, proposal); break;
    case 62: LIST(world_changed_areas, cutfill_area, world); break;
    case 63: LIST(change_bytes, uint8_t, change); break;
    case 64: ASK(proposal_price, cutfill_price, proposal); break;
    case 65: ASK(route_pose, cutfill_track_pose, route, number(), word()); break;
    case 66: objectives(); break;
    case 67: LIST(report_text, char, report); break;
    case 68: LIST(route_via, double, route); break;
    case 69: LIST(world_field_names, char, world); break;
    case 70: ASK(world_field, double, world, name(), number(), number()); break;
    case 71: FILL(world_field_values, double, world, name(), numbers(2 * count), count, pool); break;
    case 72: FILL(world_field_tile, float, world, name(), grid(), pool); break;
    case 73: FILL(world_water_tile, float, world, grid(), pool); break;
    case 74: LIST(world_leaks, cutfill_leak, world); break;
    case 75: LIST(world_material_names, char, world); break;
    case 76: FILL(world_splat, float, world, grid(), pool); break;
    case 77: LIST(world_material_weights, float, world, mesh); break;
    case 78: LIST(world_rivers, cutfill_river_point, world, number(), number(), number(), number(), number()); break;
    case 79: ASK(world_flow, cutfill_flow, world, number(), number()); break;
    case 80: LIST(world_culverts, cutfill_culvert, world); break;
    case 81: ASK(world_land_cache, cutfill_land_cache, world); break;
    case 82: LIST(world_drawn_sites, cutfill_drawn_site, world); break;
    case 83: LIST(world_drawn_site_names, char, world); break;
    case 84: LIST(world_entrances, cutfill_entrance, world); break;
    case 85: LIST(world_junctions, cutfill_junction_route, world); break;
    case 86: LIST(world_notes, char, world); break;
    case 87: passable(); break;
    case 88: graph_call(); break;
    case 89: MAKE(world, world_new_pooled, recipe, word(), NULL, pool); break;
    case 90: LIST(simulation_consist, cutfill_car_design, simulation, word()); break;
    case 91: LIST(simulation_car_models, char, simulation, word()); break;
    case 92: LIST(world_material_colors, uint8_t, world); break;
    case 93: LIST(scene_glb_instanced, uint8_t, scene); break;
    case 94: ASK(world_local_origin, double, world, &depth); break;
    default: byte() & 1 ? server_call(count) : cue_call(count); break;
    }
}

void make_calls(const uint8_t *data, size_t length) {
    next = data, end = data + length;
    const char *json = RECIPES[byte() % 4];
    memset(buffer.bytes, UNTOUCHED, sizeof buffer.bytes);
    MAKE(recipe, recipe_new, json, strlen(json), NULL);
    MAKE(world, world_new, recipe, 7, NULL);
    MAKE(route, route_new, world, NULL);
    insist(world != NULL, __LINE__);
    for (int calls = 0; calls < MOST_CALLS && next < end; calls++) one_call();
    FREE(pool), FREE(recipe), FREE(world), FREE(route), FREE(mesh), FREE(scene), FREE(report);
    FREE(change), FREE(proposal), FREE(simulation), FREE(collider), FREE(audit), FREE(match);
    FREE(budget), FREE(shape), FREE(cues);
}
