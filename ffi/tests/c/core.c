// The core library, which `cargo build -p cutfill-ffi --no-default-features` makes: it does a game's
// work, and each function that it leaves out says so. Against any other build this test fails.

#include "check.h"

#define SIDE 33
#define UNTOUCHED 0xA5

// Everything that a left-out function could write.
static struct {
    cutfill_survey *survey;
    cutfill_elevation *elevation;
    cutfill_place *place;
    cutfill_imported *imported;
    double x, z;
    cutfill_mismatch mismatch;
    uint64_t needed;
    char text[64];
    uint8_t bytes[3 * SIDE * SIDE];
} out;

static int outputs_are_untouched(void) {
    const unsigned char *bytes = (const unsigned char *)&out;
    for (size_t n = 0; n < sizeof out; n++) {
        if (bytes[n] != UNTOUCHED) return 0;
    }
    return 1;
}

#define LEFT_OUT(feature, function, ...)                                          \
    do {                                                                          \
        REFUSED(function(__VA_ARGS__, &error), UNAVAILABLE, "`" feature "`");     \
        CHECK(strstr(error.message, #function ": ") == error.message);            \
        CHECK(function(__VA_ARGS__, NULL) == CUTFILL_ERROR_UNAVAILABLE);          \
        CHECK(outputs_are_untouched());                                           \
    } while (0)

static const cutfill_grid grid = {.origin_x = 12.5, .origin_z = -40, .step = 2, .columns = SIDE, .rows = SIDE};

static void makes_a_tile_and_a_mesh(const cutfill_world *world) {
    static double heights[SIDE * SIDE];
    OK(cutfill_world_tile_f64(world, &grid, NULL, heights, SIDE * SIDE, &error));
    CHECK(heights[0] == cutfill_height(grid.origin_x, grid.origin_z, 424242));

    cutfill_mesh *mesh;
    cutfill_mesh_shape shape;
    OK(cutfill_mesh_new_ground(world, &grid, NULL, NULL, &mesh, &error));
    OK(cutfill_mesh_describe(mesh, &shape, &error));
    CHECK(shape.vertices == SIDE * SIDE && shape.triangles == 2 * (SIDE - 1) * (SIDE - 1));
    cutfill_mesh_free(mesh);
}

static void has_no_importers(const cutfill_world *world) {
    const char file[] = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n3 4\n";
    const uint64_t length = strlen(file);

    // This build cannot make a survey or an elevation, so NULL stands for one.
    LEFT_OUT("import", cutfill_survey_new, file, length, NULL, 0, NULL, 0, NULL, NULL, &out.survey);
    LEFT_OUT("import", cutfill_survey_json, NULL, out.text, sizeof out.text, &out.needed);
    LEFT_OUT("import", cutfill_survey_warnings, NULL, out.text, sizeof out.text, &out.needed);
    cutfill_survey_free(NULL);

    cutfill_elevation_options options;
    memset(&options, UNTOUCHED, sizeof options);
    cutfill_elevation_options_default(&options, sizeof options);
    CHECK(options.size == sizeof options && options.raw == CUTFILL_RAW_NONE);
    LEFT_OUT("import", cutfill_elevation_new, file, length, NULL, &options, &out.elevation);
    LEFT_OUT("import", cutfill_elevation_new_difference, NULL, world, &out.elevation);
    LEFT_OUT("import", cutfill_elevation_asset, NULL, out.bytes, sizeof out.bytes, &out.needed);
    LEFT_OUT("import", cutfill_elevation_json, NULL, out.text, sizeof out.text, &out.needed);
    LEFT_OUT("import", cutfill_elevation_recipe, NULL, NULL, out.text, sizeof out.text, &out.needed);
    LEFT_OUT("import", cutfill_elevation_warnings, NULL, out.text, sizeof out.text, &out.needed);
    cutfill_elevation_free(NULL);

    LEFT_OUT("import", cutfill_place_new, &out.place);
    LEFT_OUT("import", cutfill_place_add_ground, NULL, file, length, NULL, NULL, &options);
    LEFT_OUT("import", cutfill_place_add_map, NULL, file, length, NULL, NULL, 0);
    LEFT_OUT("import", cutfill_place_add_survey, NULL, NULL);
    LEFT_OUT("import", cutfill_imported_new, NULL, NULL, NULL, NULL, &out.imported);
    LEFT_OUT("import", cutfill_imported_json, NULL, out.text, sizeof out.text, &out.needed);
    LEFT_OUT("import", cutfill_imported_asset, NULL, out.bytes, sizeof out.bytes, &out.needed);
    LEFT_OUT("import", cutfill_imported_warnings, NULL, out.text, sizeof out.text, &out.needed);
    LEFT_OUT("import", cutfill_imported_report, NULL, out.text, sizeof out.text, &out.needed);
    LEFT_OUT("import", cutfill_recipe_locate, NULL, 0, 0, &out.x, &out.z);
    LEFT_OUT("import", cutfill_recipe_degrees, NULL, 0, 0, &out.x, &out.z);
    cutfill_place_free(NULL);
    cutfill_imported_free(NULL);

    cutfill_audit *audit;
    OK(cutfill_audit_new(world, NULL, NULL, 1 << 20, &audit, &error));
    LEFT_OUT("import", cutfill_audit_csv, audit, file, length);
    cutfill_audit_free(audit);
}

static void has_no_file_formats(const cutfill_world *world) {
    cutfill_scene *scene;
    OK(cutfill_scene_new(world, &grid, NULL, NULL, &scene, &error));
    LEFT_OUT("formats", cutfill_scene_glb, scene, out.bytes, sizeof out.bytes, &out.needed);
    LEFT_OUT("formats", cutfill_scene_glb_instanced, scene, out.bytes, sizeof out.bytes, &out.needed);
    cutfill_scene_free(scene);
    LEFT_OUT("formats", cutfill_world_map, world, &grid, NULL, out.bytes, sizeof out.bytes);
}

// A game's own records are still made and checked; only the built-in ones are missing.
static void has_no_built_in_records(void) {
    LEFT_OUT("selftest", cutfill_selftest, &out.mismatch);

    cutfill_recipe *recipe = recipe_of("{\"version\": 1, \"layers\": [{\"type\": \"noise\"}]}");
    const uint32_t seed = 7;
    uint64_t size;
    OK(cutfill_golden_record(recipe, &seed, 1, NULL, 0, &size, &error));
    char *record = malloc(size);
    OK(cutfill_golden_record(recipe, &seed, 1, record, size, NULL, &error));
    OK(cutfill_golden_check(record, size - 1, NULL, NULL, &error));
    free(record);
    cutfill_recipe_free(recipe);
}

int main(void) {
    memset(&out, UNTOUCHED, sizeof out);
    cutfill_world *world = world_of(PLANET, 424242);
    makes_a_tile_and_a_mesh(world);
    has_no_importers(world);
    has_no_file_formats(world);
    has_no_built_in_records();
    cutfill_world_free(world);
    return 0;
}
