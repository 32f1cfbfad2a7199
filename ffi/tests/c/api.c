// Every function of the header, used as it should be.

#include <math.h>

#include "check.h"

enum { COLUMNS = 37, ROWS = 21, COUNT = COLUMNS * ROWS, SEED = 77777 };
static const cutfill_grid GRID = {3.0, -8.0, 0.25, COLUMNS, ROWS, -2, 5};

static void library(void) {
    static char text[1 << 19];
    uint64_t needed;
    CHECK(cutfill_abi_version() == CUTFILL_ABI_VERSION && cutfill_recipe_version() == 2);
    CHECK(strchr(cutfill_version(), '.'));
    OK(cutfill_simd_level(text, sizeof text, &needed, &error));
    CHECK(needed == strlen(text) + 1 && needed > 4);
    OK(cutfill_preset_names(text, sizeof text, NULL, &error));
    CHECK(strstr(text, "planet\nhighlands"));
    OK(cutfill_recipe_schema(text, sizeof text, NULL, &error));
    CHECK(strstr(text, "\"$schema\""));
}

static void recipes(void) {
    static char text[1 << 14];
    uint8_t digests[2][32];
    cutfill_recipe *preset, *spelled;
    OK(cutfill_recipe_new_preset("planet", &preset, &error));
    OK(cutfill_recipe_warnings(preset, text, sizeof text, NULL, &error));
    CHECK(!text[0]);
    OK(cutfill_recipe_json(preset, text, sizeof text, NULL, &error));
    spelled = recipe_of(text);
    OK(cutfill_recipe_digest(preset, digests[0], &error));
    OK(cutfill_recipe_digest(spelled, digests[1], &error));
    CHECK(!memcmp(digests[0], digests[1], 32));
    cutfill_recipe_free(preset);
    cutfill_recipe_free(spelled);

    spelled = recipe_of("{\"version\": 1, \"base\": \"planet\", \"layers\": [{\"type\": \"noise\", \"amplitude\": 40}]}");
    OK(cutfill_recipe_warnings(spelled, text, sizeof text, NULL, &error));
    CHECK(strstr(text, "layers[0]: ") && strstr(text, "drowns"));
    OK(cutfill_recipe_digest(spelled, digests[1], &error));
    CHECK(memcmp(digests[0], digests[1], 32));
    cutfill_recipe_free(spelled);
}

static void samples(const cutfill_world *world, const cutfill_pool *pool) {
    static double points[2 * COUNT], doubles[2][COUNT];
    static float floats[2][COUNT], normals[3 * COUNT];
    static uint16_t shorts[2][COUNT];
    uint64_t clamped[2] = {9, 9};
    double low, high;
    for (int n = 0; n < COUNT; n++) {
        points[2 * n] = GRID.origin_x + (GRID.tile_x * (COLUMNS - 1) + n % COLUMNS) * GRID.step;
        points[2 * n + 1] = GRID.origin_z + (GRID.tile_z * (ROWS - 1) + n / COLUMNS) * GRID.step;
    }
    OK(cutfill_world_height_range(world, &low, &high, &error));
    OK(cutfill_world_tile_f64(world, &GRID, pool, doubles[0], COUNT, &error));
    OK(cutfill_world_tile_f32(world, &GRID, pool, floats[0], COUNT, &error));
    OK(cutfill_world_tile_u16(world, &GRID, pool, shorts[0], COUNT, &clamped[0], &error));
    OK(cutfill_world_heights_f64(world, points, COUNT, pool, doubles[1], COUNT, &error));
    OK(cutfill_world_heights_f32(world, points, COUNT, pool, floats[1], COUNT, &error));
    OK(cutfill_world_heights_u16(world, points, COUNT, pool, shorts[1], COUNT, &clamped[1], &error));
    OK(cutfill_world_tile_normals(world, &GRID, pool, normals, 3 * COUNT, &error));
    CHECK(clamped[0] == 0 && clamped[1] == 0);
    for (int n = 0; n < COUNT; n++) {
        double x = points[2 * n], z = points[2 * n + 1], height, normal[3];
        OK(cutfill_world_height(world, x, z, &height, &error));
        OK(cutfill_world_normal(world, x, z, GRID.step, normal, &error));
        CHECK(height == cutfill_height(x, z, SEED));
        for (int way = 0; way < 2; way++) {
            CHECK(doubles[way][n] == height && floats[way][n] == (float)height);
            CHECK(fabs(low + shorts[way][n] * (high - low) / 65535 - height) < 0.501 * (high - low) / 65535);
        }
        for (int part = 0; part < 3; part++) CHECK(normals[3 * n + part] == (float)normal[part]);
    }
    OK(cutfill_world_heights_f64(world, NULL, 0, pool, NULL, 0, &error));

    cutfill_stats stats[2];
    cutfill_stats_default(&stats[0], sizeof stats[0]);
    cutfill_stats_default(&stats[1], sizeof stats[1]);
    OK(cutfill_world_stats(world, &GRID, pool, &stats[0], &error));
    OK(cutfill_heights_stats(doubles[0], COUNT, &GRID, &stats[1], &error));
    CHECK(stats[0].relief > 0 && stats[0].relief == stats[0].quantiles[32] - stats[0].quantiles[0]);
    CHECK(!memcmp(&stats[0], &stats[1], sizeof stats[0]));
}

static void sites_and_layers(const cutfill_world *world) {
    cutfill_site sites[2][12];
    cutfill_world_options options;
    cutfill_recipe *recipe = recipe_of(PLANET);
    cutfill_world *bare;
    uint64_t needed;
    double layers[9];
    cutfill_world_options_default(&options, sizeof options);
    CHECK(options.size == sizeof options && options.site_table_cells == 96);
    options.site_table_cells = 0;
    OK(cutfill_world_new(recipe, SEED, &options, &bare, &error));
    OK(cutfill_world_sites(world, NULL, -70, 0, 100, 140, NULL, 0, &needed, &error));
    CHECK(needed == 12);
    OK(cutfill_world_sites(world, NULL, -70, 0, 100, 140, sites[0], 12, NULL, &error));
    OK(cutfill_world_sites(bare, "plateaus", -70, 0, 100, 140, sites[1], 12, NULL, &error));
    CHECK(!memcmp(sites[0], sites[1], sizeof sites[0]));
    CHECK(sites[0][0].cell[0] == -2 && sites[0][11].cell[1] == 2 && sites[0][5].height == 6 * sites[0][5].tier);
    OK(cutfill_world_layer_heights(world, 5, 6, layers, 9, &needed, &error));
    CHECK(needed == 9 && layers[8] == cutfill_height(5, 6, SEED) && layers[0] != layers[8]);
    cutfill_world_free(bare);
    cutfill_recipe_free(recipe);
}

static void fields_and_materials(const cutfill_pool *pool) {
    static const char POND[] =
        "{\"version\": 2, \"fields\": {\"east\": {\"type\": \"gradient\", \"from\": [0, 0], \"to\": [8, 0]}},"
        " \"layers\": [{\"type\": \"flat\"}, {\"type\": \"lake\", \"radius\": 50, \"level\": 5, \"ragged\": 0},"
        " {\"type\": \"stamp\", \"center\": [60, 0], \"radius\": 2, \"height\": 1}],"
        " \"materials\": {\"layers\": [{\"name\": \"grass\"}, {\"name\": \"sand\", \"color\": [9, 8, 7], \"mask\": {\"field\": \"east\"}}]}}";
    const cutfill_grid grid = {0, 0, 4, 2, 2, 0, 0};
    const double points[] = {2, 0, 99, 5};
    cutfill_world *world = world_of(POND, 1);
    cutfill_mesh *mesh;
    cutfill_leak leak;
    char names[128];
    double values[2];
    float tile[8], weights[8];
    uint64_t needed;
    OK(cutfill_world_field_names(world, names, sizeof names, NULL, &error));
    CHECK(strstr(names, "\nslope\n") && strstr(names, "\neast\n"));
    OK(cutfill_world_field(world, "east", 6, 0, values, &error));
    CHECK(values[0] == 0.75);
    OK(cutfill_world_field_values(world, "east", points, 2, pool, values, 2, &error));
    CHECK(values[0] == 0.25 && values[1] == 1);
    OK(cutfill_world_field_tile(world, "east", &grid, pool, tile, 4, &error));
    CHECK(tile[0] == 0 && tile[3] == 0.5F);
    OK(cutfill_world_water_tile(world, &grid, pool, tile, 4, &error));
    CHECK(tile[0] == 4);
    OK(cutfill_world_leaks(world, &leak, 1, &needed, &error));
    CHECK(needed == 1 && leak.layer == 1 && leak.depth == 4);

    OK(cutfill_world_material_names(world, names, sizeof names, NULL, &error));
    CHECK(!strcmp(names, "grass\nsand\n"));
    uint8_t colors[6];
    OK(cutfill_world_material_colors(world, colors, sizeof colors, &needed, &error));
    CHECK(needed == 6 && colors[3] == 9 && colors[5] == 7);
    OK(cutfill_world_local_origin(world, &values[0], &values[1], &error));
    CHECK(values[0] == 0 && values[1] == 0);
    OK(cutfill_world_splat(world, &grid, pool, tile, 8, &error));
    CHECK(tile[0] == 1 && tile[1] == 0 && tile[2] == 0.5F && tile[3] == 0.5F);
    OK(cutfill_mesh_new_ground(world, &grid, NULL, pool, &mesh, &error));
    OK(cutfill_world_material_weights(world, mesh, weights, 8, &needed, &error));
    for (int n = 0; n < 8; n++) CHECK(weights[n] == tile[n]);
    CHECK(cutfill_world_field(world, "eats", 0, 0, values, &error) == CUTFILL_ERROR_ARGUMENT);
    cutfill_mesh_free(mesh);
    cutfill_world_free(world);
}

static void drained_land(void) {
    static const char LAND[] =
        "{\"version\": 2, \"layers\": [{\"type\": \"drainage\", \"spacing\": 200, \"cells\": 64, \"levels\": 2}]}";
    static cutfill_river_point points[4096];
    cutfill_world *world = world_of(LAND, 1), *overview;
    cutfill_land_cache cache;
    cutfill_flow flow;
    uint64_t needed, n = 0;
    double height;
    OK(cutfill_world_rivers(world, -300, -300, 300, 300, 0, points, 4096, &needed, &error));
    while (n + 2 < needed && points[n + 1].is_still) n++;
    CHECK(n + 2 < needed && points[n].river > 0 && points[n].river == points[n + 1].river);
    CHECK(points[n + 1].position[1] <= points[n].position[1] && points[n].area > 0 && points[n].width > 0);
    OK(cutfill_world_flow(world, points[n + 1].position[0], points[n + 1].position[2], &flow, &error));
    CHECK(flow.direction[0] * flow.direction[0] + flow.direction[1] * flow.direction[1] > 0.999);
    OK(cutfill_world_culverts(world, NULL, 0, &needed, &error));
    CHECK(needed == 0);

    OK(cutfill_world_overview(world, &overview, &error));
    OK(cutfill_world_set_cache_size(overview, 5000000, &error));
    OK(cutfill_world_height(overview, 0, 0, &height, &error));
    OK(cutfill_world_land_cache(world, &cache, &error));
    CHECK(height > 0 && cache.most_bytes == 5000000 && cache.bytes > 0 && cache.solved == 3);
    cutfill_world_free(overview);
    cutfill_world_free(world);
}

static void networks(void) {
    static const char TOWNS[] =
        "{\"version\": 2, \"layers\": [{\"type\": \"flat\", \"height\": 0}, {\"id\": \"towns\", \"type\": \"objectives\","
        " \"size\": [40, 20], \"pad_edge\": 5, \"entrances\": [0], \"sites\": [{\"at\": [-200, 0]}, {\"at\": [200, 0], \"rotation\": 180},"
        " {\"at\": [0, 200], \"rotation\": 90}]}], \"networks\": [{\"sites\": [\"towns\"], \"class\": \"road\"}],"
        " \"routes\": [{\"name\": \"rail\", \"spline\": {\"points\": [[-90, 0.5, 900], [90, 0.5, 900]]}}],"
        " \"trains\": [{\"route\": \"rail\", \"at\": 90, \"consist\": [{\"model\": \"engine\", \"length\": 10}, {\"length\": 20}]}]}";
    static cutfill_lane_point points[512];
    cutfill_recipe *recipe = recipe_of(TOWNS);
    cutfill_world *world;
    cutfill_pool *pool;
    cutfill_graph *graph;
    cutfill_simulation *simulation;
    cutfill_drawn_site sites[3];
    cutfill_entrance entrances[3];
    cutfill_junction_route routes[2];
    cutfill_graph_node nodes[8];
    cutfill_graph_edge edges[8];
    cutfill_path_step steps[8];
    cutfill_car_design cars[2];
    cutfill_mobility mobility;
    cutfill_grid grid = {-100, 900, 50, 3, 1, 0, 0};
    uint64_t needed;
    uint32_t third;
    uint8_t mask[3];
    double metres[8];
    char text[64];
    OK(cutfill_pool_new(2, &pool, &error));
    OK(cutfill_world_new_pooled(recipe, 1, NULL, pool, &world, &error));
    OK(cutfill_world_drawn_sites(world, sites, 3, NULL, &error));
    OK(cutfill_world_entrances(world, entrances, 3, NULL, &error));
    CHECK(sites[1].rotation == 180 && sites[1].size[0] == 40 && sites[1].has_pad && !sites[1].is_round);
    CHECK(entrances[0].position[0] == -180 && entrances[0].bearing == 90 && entrances[2].site == 2);
    OK(cutfill_world_drawn_site_names(world, text, sizeof text, NULL, &error));
    CHECK(strcmp(text, "towns-0\ntowns-1\ntowns-2\n") == 0);
    OK(cutfill_world_notes(world, text, sizeof text, &needed, &error));
    CHECK(needed == 1);
    OK(cutfill_world_junctions(world, routes, 2, &needed, &error));
    CHECK(needed == 2 && routes[1].kind == CUTFILL_JUNCTION_KIND_ROADS && routes[0].route == 1 && routes[1].route == 2);

    OK(cutfill_graph_new(world, &graph, &error));
    OK(cutfill_graph_nodes(graph, nodes, 8, NULL, &error));
    OK(cutfill_graph_node_names(graph, text, sizeof text, NULL, &error));
    OK(cutfill_graph_find(graph, "towns-2", &third, &error));
    CHECK(third == 2 && nodes[2].kind == CUTFILL_NODE_KIND_SITE && strncmp(text, "towns-0\n", 8) == 0);
    OK(cutfill_graph_edges(graph, edges, 8, &needed, &error));
    CHECK(needed == 4 && edges[0].travel == CUTFILL_TRAVEL_RAIL && edges[1].travel == CUTFILL_TRAVEL_ROAD);
    OK(cutfill_graph_distances(graph, 0, CUTFILL_TRAVEL_ROAD, metres, 8, NULL, &error));
    OK(cutfill_graph_path(graph, 0, third, CUTFILL_TRAVEL_ROAD, steps, 8, &needed, &error));
    CHECK(needed == 2 && metres[0] == 0 && metres[2] > 282 && metres[2] < 600);
    OK(cutfill_graph_lanes(graph, steps[0].edge, 0.1, points, 512, &needed, &error));
    CHECK(points[0].width == 3.25 && !points[0].backward && points[needed - 1].backward && points[needed - 1].lane == 1);
    CHECK(cutfill_graph_path(graph, 0, 1, 9, steps, 8, NULL, &error) == CUTFILL_ERROR_ARGUMENT);

    cutfill_mobility_default(&mobility, sizeof mobility);
    OK(cutfill_world_passable(world, &grid, &mobility, pool, mask, 3, &error));
    CHECK(mask[0] == 1 && (mask[2] & 2));
    mobility.on_rails = 0;
    OK(cutfill_world_passable(world, &grid, &mobility, NULL, mask, 3, &error));
    CHECK(mask[0] == 1 && mask[2] == 0);

    OK(cutfill_simulation_new(world, 60, &simulation, &error));
    OK(cutfill_simulation_consist(simulation, 0, cars, 2, NULL, &error));
    OK(cutfill_simulation_car_models(simulation, 0, text, sizeof text, NULL, &error));
    CHECK(cars[0].length == 10 && cars[1].middle == 20 && strcmp(text, "engine\n\n") == 0);
    cutfill_simulation_free(simulation);
    cutfill_graph_free(graph);
    cutfill_world_free(world);
    cutfill_pool_free(pool);
    cutfill_recipe_free(recipe);
}

static void goldens(void) {
    const uint32_t seeds[] = {5, 6};
    cutfill_recipe *recipe = recipe_of(PLANET);
    cutfill_recipe *edited = recipe_of("{\"version\": 1, \"base\": \"planet\", \"layers\": [{\"id\": \"grain\", \"gain\": 0.6}]}");
    cutfill_mismatch mismatch;
    uint64_t needed;
    OK(cutfill_golden_record(recipe, seeds, 2, NULL, 0, &needed, &error));
    char *record = malloc(needed);
    OK(cutfill_golden_record(recipe, seeds, 2, record, needed, NULL, &error));
    OK(cutfill_golden_check(record, needed, NULL, &mismatch, &error));
    OK(cutfill_golden_check(record, needed - 1, recipe, NULL, &error));
    CHECK(cutfill_golden_check(record, needed, edited, &mismatch, &error) == CUTFILL_MISMATCH);
    CHECK(mismatch.seed == 5 && mismatch.has_place && !strcmp(mismatch.layer, "grain"));
    CHECK(strstr(error.message, "layer `grain`, at x = 0, z = 0"));
    free(record);
    cutfill_recipe_free(recipe);
    cutfill_recipe_free(edited);
}

int main(void) {
    cutfill_world *world = world_of(PLANET, SEED);
    cutfill_pool *pool;
    OK(cutfill_pool_new(3, &pool, &error));
    library();
    recipes();
    samples(world, NULL);
    samples(world, pool);
    sites_and_layers(world);
    fields_and_materials(pool);
    drained_land();
    networks();
    goldens();
    cutfill_pool_free(pool);
    cutfill_world_free(world);
    cutfill_pool_free(NULL);
    cutfill_world_free(NULL);
    cutfill_recipe_free(NULL);
    return 0;
}
