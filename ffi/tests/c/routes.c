// Routes, water and reports, with bad input for each.

#include <math.h>

#include "check.h"

#define YAMAAI "{\"version\": 1, \"base\": \"yamaai\"}"
#define CROSSING                                                                               \
    "{\"version\": 1, \"routes\": [{\"spline\": {\"points\": [[0, 0, 0], [200, 0, 0]]}},"      \
    "{\"name\": \"over\", \"spline\": {\"points\": [[80, 5, -90], [80, 5, 90]], \"bank\": 30}}]}"

static void sampling(void) {
    cutfill_world *world = world_of(YAMAAI, 0);
    cutfill_route *route;
    OK(cutfill_route_new(world, NULL, &route, &error));
    cutfill_world_free(world);

    cutfill_route_shape shape;
    OK(cutfill_route_describe(route, &shape, &error));
    CHECK(shape.length == 218.23270312823578 && shape.closed == 1);
    CHECK(shape.formation_width == 4.1 && shape.formation_depth == 0.34);

    cutfill_stretch stretches[5];
    uint64_t needed;
    OK(cutfill_route_sections(route, NULL, 0, &needed, &error));
    CHECK(needed == 5);
    REFUSED(cutfill_route_sections(route, stretches, 4, NULL, &error), BUFFER, "room for 4");
    OK(cutfill_route_sections(route, stretches, 5, NULL, &error));
    CHECK(stretches[1].section == CUTFILL_SECTION_BRIDGE && stretches[3].section == CUTFILL_SECTION_TUNNEL);
    CHECK(stretches[4].to == shape.length && stretches[2].from == stretches[1].to);

    const double fractions[] = {0, 0.5}, distances[] = {0, 0.5 * shape.length}, bad[] = {1, NAN};
    cutfill_route_point points[2];
    cutfill_route_sample samples[2];
    OK(cutfill_route_points(route, CUTFILL_ALONG_FRACTION, fractions, 2, points, 2, &error));
    OK(cutfill_route_samples(route, CUTFILL_ALONG_DISTANCE, distances, 2, samples, 2, &error));
    REFUSED(cutfill_route_points(route, CUTFILL_ALONG_DISTANCE, bad, 2, points, 2, &error), ARGUMENT, "at[1]");
    REFUSED(cutfill_route_samples(route, CUTFILL_ALONG_DISTANCE, bad, 2, samples, 2, &error), ARGUMENT, "at[1]");
    REFUSED(cutfill_route_points(route, 7, fractions, 2, points, 2, &error), ARGUMENT, "along: 7");
    REFUSED(cutfill_route_points(route, CUTFILL_ALONG_DISTANCE, fractions, 2, points, 1, &error), BUFFER, "room for 1");
    REFUSED(cutfill_route_samples(route, CUTFILL_ALONG_DISTANCE, fractions, 2, samples, 1, &error), BUFFER, "room for 1");
    REFUSED(cutfill_route_samples(NULL, CUTFILL_ALONG_DISTANCE, fractions, 2, samples, 2, &error), ARGUMENT, "route: is NULL");
    CHECK(points[0].position[0] == -33 && points[0].position[1] == 6 && points[0].position[2] == 22);
    CHECK(!memcmp(points[1].position, samples[1].position, sizeof points[1].position));
    CHECK(!memcmp(points[1].tangent, samples[1].tangent, sizeof points[1].tangent));
    CHECK(samples[1].section == CUTFILL_SECTION_TUNNEL && samples[1].curvature < 0);

    cutfill_nearest found;
    const double *at = points[1].position;
    OK(cutfill_route_nearest(route, at[0], at[1], at[2], &found, &error));
    CHECK(fabs(found.s - distances[1]) < 1e-6 && found.distance < 1e-9);
    OK(cutfill_route_nearest_in_plan(route, at[0], at[2], &found, &error));
    REFUSED(cutfill_route_nearest(route, 0, NAN, 0, &found, &error), ARGUMENT, "y is not a number");
    CHECK(fabs(found.position[1] - at[1]) < 1e-9);
    cutfill_route_free(route);
    cutfill_route_free(NULL);
}

static void naming(const cutfill_world *world) {
    cutfill_route *route = NULL;
    cutfill_route_sample sample;
    uint32_t count;
    char name[8];
    OK(cutfill_world_route_count(world, &count, &error));
    REFUSED(cutfill_route_new(world, "ovre", &route, &error), ARGUMENT, "nearest is `over`");
    REFUSED(cutfill_route_new_at(world, 2, &route, &error), ARGUMENT, "index: 2");
    CHECK(count == 2 && route == NULL);
    OK(cutfill_route_new_at(world, 0, &route, &error));
    OK(cutfill_route_name(route, name, sizeof name, NULL, &error));
    CHECK(!strcmp(name, "route#1"));
    cutfill_route_free(route);
    OK(cutfill_route_new(world, "over", &route, &error));
    OK(cutfill_route_samples(route, CUTFILL_ALONG_FRACTION, &(double){0.5}, 1, &sample, 1, &error));
    CHECK(sample.bank == 30 && fabs(sample.right[1] + 0.5) < 1e-15 && sample.forward[2] == 1 && sample.up[0] < 0);
    cutfill_route_free(route);
}

static void reporting(const cutfill_world *world) {
    cutfill_report *report;
    cutfill_route_figures figures[2];
    cutfill_finding findings[2];
    uint64_t needed;
    char text[2048];
    cutfill_mesh_options bare;
    cutfill_mesh_options_default(&bare, sizeof bare);
    bare.structures = 0;
    OK(cutfill_report_new(world, 0, NULL, &report, &error));
    OK(cutfill_report_text(report, text, sizeof text, NULL, &error));
    CHECK(strstr(text, "envelope obstructed by `girders`"));
    cutfill_report_free(report);
    OK(cutfill_report_new(world, 1, &bare, &report, &error));
    OK(cutfill_report_figures(report, figures, 2, NULL, &error));
    CHECK(figures[0].cut > 600 && figures[0].fill == 0 && figures[1].fill > 0 && figures[0].radius.s == -1);
    OK(cutfill_report_findings(report, findings, 2, &needed, &error));
    CHECK(needed == 2 && findings[0].fault == CUTFILL_FAULT_TOO_CLOSE && fabs(findings[0].s - 80) < 0.5);
    CHECK(findings[1].route == 1 && findings[1].other_route == 0 && fabs(findings[1].value - 5) < 0.01);
    OK(cutfill_report_text(report, text, sizeof text, NULL, &error));
    CHECK(strstr(text, "too close to `over`"));
    cutfill_report_free(report);
}

static void resolving(const cutfill_world *world) {
    static char text[8192];
    double heights[2];
    OK(cutfill_world_resolved_json(world, text, sizeof text, NULL, &error));
    cutfill_world *again = world_of(text, 0);
    OK(cutfill_world_height(world, 81, 30, &heights[0], &error));
    OK(cutfill_world_height(again, 81, 30, &heights[1], &error));
    CHECK(!strstr(text, "auto") && heights[0] == heights[1] && heights[0] > 4);
    cutfill_world_free(again);
}

static void water(void) {
    cutfill_world *world = world_of(YAMAAI, 0);
    double level, depth;
    OK(cutfill_world_water(world, 16, 0, &level, &depth, &error));
    CHECK(fabs(depth - 0.65) < 1e-12 && level > 9.9 && level < 10.08);
    OK(cutfill_world_water(world, -22, 31, &level, &depth, &error));
    REFUSED(cutfill_world_water(world, 16, 0, &level, NULL, &error), ARGUMENT, "depth: is NULL");
    CHECK(level == 5.98 && depth == 0);

    const cutfill_grid grid = {.origin_x = 21, .origin_z = 35, .step = 0.1, .columns = 3, .rows = 3};
    uint8_t pixels[27];
    REFUSED(cutfill_world_map(world, &grid, NULL, pixels, 26, &error), BUFFER, "room for 26");
    OK(cutfill_world_map(world, &grid, NULL, pixels, 27, &error));
    CHECK(pixels[2] > pixels[0]);
    cutfill_world_free(world);
}

static void limits(void) {
    cutfill_recipe *recipe;
    cutfill_recipe_options options;
    cutfill_recipe_options_default(&options, sizeof options);
    options.max_route_points = 3;
    REFUSED(cutfill_recipe_new(CROSSING, sizeof CROSSING, &options, &recipe, &error), LIMIT, "routes[1]: 4 points");
    cutfill_recipe_options_default(&options, sizeof options);
    options.max_route_km = 0;
    REFUSED(cutfill_recipe_new(CROSSING, sizeof CROSSING, &options, &recipe, &error), LIMIT, "routes[0]: 1 km");
    options.max_scatter = 800;
    REFUSED(cutfill_recipe_new(PLANET, sizeof PLANET, &options, &recipe, &error), LIMIT, "scatter: 1057 candidates");
}

int main(void) {
    cutfill_world *world = world_of(CROSSING, 0);
    sampling();
    naming(world);
    reporting(world);
    resolving(world);
    water();
    limits();
    cutfill_world_free(world);
    return 0;
}
