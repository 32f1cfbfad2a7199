// Craters, track that players lay, objectives and real ground, with bad input for each.

#include <math.h>

#include "check.h"

#define ASCII "ncols 3\nnrows 2\nxllcenter 100\nyllcenter 50\ncellsize 10\n1 2 3\n4 5 6\n"

static char text[4096];

static double height(const cutfill_world *world, double x, double z) {
    double found;
    OK(cutfill_world_height(world, x, z, &found, &error));
    return found;
}

// It frees both.
static cutfill_world *changed(cutfill_world *world, cutfill_change *change) {
    cutfill_world *next;
    OK(cutfill_world_new_changed(world, change, &next, &error));
    cutfill_change_free(change);
    cutfill_world_free(world);
    return next;
}

static void craters(void) {
    cutfill_world *world = world_of(PLANET, 7);
    const double before = height(world, 12, -4);
    cutfill_change *change;
    uint8_t sent[42], digests[2][32];
    uint64_t count;
    REFUSED(cutfill_change_new_crater(12, -4, -3, 2, -1, &change, &error), ARGUMENT, "radius");
    OK(cutfill_change_new_crater(12, -4, 3, 2, -1, &change, &error));
    OK(cutfill_change_bytes(change, sent, sizeof sent, &count, &error));
    OK(cutfill_change_json(change, text, sizeof text, NULL, &error));
    CHECK(count == 18 && strstr(text, "\"rim\":0.4"));
    cutfill_change_free(change);
    REFUSED(cutfill_change_new(sent, count - 1, NULL, &change, &error), INPUT, "cut short");
    OK(cutfill_change_new(sent, count, NULL, &change, &error));
    world = changed(world, change);
    cutfill_area area;
    OK(cutfill_world_changed_areas(world, &area, 1, &count, &error));
    CHECK(count == 1 && fabs(area.least[0] - 6) < 1e-3 && fabs(area.most[1] - 2) < 1e-3 && height(world, 12, -4) == before - 2);

    cutfill_recipe *recipes[2] = {
        recipe_of("{\"version\": 1, \"base\": \"planet\", \"patches\": [{\"type\": \"crater\", \"center\": [12, -4], \"radius\": 3, \"depth\": 2}]}")};
    OK(cutfill_world_recipe(world, &recipes[1], &error));
    for (int n = 0; n < 2; n++) {
        OK(cutfill_recipe_digest(recipes[n], digests[n], &error));
        cutfill_recipe_free(recipes[n]);
    }
    CHECK(!memcmp(digests[0], digests[1], 32));

    double spots[6];
    cutfill_objective_options options;
    cutfill_objective_options_default(&options, sizeof options);
    options.area = (cutfill_area){{-100, -100}, {100, 100}};
    REFUSED(cutfill_world_objectives(world, 2, &options, spots, 5, &error), BUFFER, "out");
    OK(cutfill_world_objectives(world, 2, &options, spots, 6, &error));
    OK(cutfill_change_new_pad(spots[3], spots[4], spots[5], 8, 4, &change, &error));
    world = changed(world, change);
    CHECK(height(world, spots[3] + 5, spots[5]) == spots[4]);
    cutfill_world_free(world);
}

static void track(void) {
    cutfill_world *world = world_of("{\"version\": 1}", 0);
    const cutfill_track_pose from = {{0, 2.5, 0}, 90, 0}, to = {{100, 2.5, 10}, 90, 0};
    cutfill_change *change;
    cutfill_connect_options limits;
    cutfill_connect_options_default(&limits, sizeof limits);
    REFUSED(cutfill_change_new_connection("{\"name\": \"a\"}", &from, &to, NULL, &change, &error), ARGUMENT, "min_radius");
    limits.transition = 0;
    OK(cutfill_change_new_connection("{\"name\": \"a\", \"limits\": {\"min_radius\": 300}}", &from, &to, &limits, &change, &error));

    cutfill_proposal *proposal;
    cutfill_route *route;
    cutfill_price price;
    cutfill_track_pose end;
    cutfill_finding findings[4];
    uint64_t count;
    OK(cutfill_proposal_new(world, change, &proposal, &error));
    OK(cutfill_proposal_price(proposal, &price, &error));
    OK(cutfill_proposal_findings(proposal, findings, 4, &count, &error));
    OK(cutfill_route_new_proposed(proposal, &route, &error));
    cutfill_proposal_free(proposal);
    OK(cutfill_route_pose(route, 1e3, 1, &end, &error));
    cutfill_route_free(route);
    CHECK(price.cut == 0 && fabs(price.fill - 1840) < 60 && count == 2 && findings[0].fault == CUTFILL_FAULT_RADIUS);
    CHECK(fabs(end.position[2] - 10) < 1e-6 && fabs(end.bearing - 270) < 1e-6);
    world = changed(world, change);
    CHECK(fabs(height(world, 50, 5) - 2) < 1e-9);
    cutfill_world_free(world);
}

static void ground(void) {
    cutfill_elevation *elevation, *difference;
    cutfill_assets *assets, *more;
    cutfill_recipe *recipe;
    cutfill_world *world;
    uint8_t file[256];
    uint64_t count;
    REFUSED(cutfill_elevation_new(ASCII, strlen(ASCII) - 3, NULL, NULL, &elevation, &error), INPUT, "cut short");
    OK(cutfill_elevation_new(ASCII, strlen(ASCII), NULL, NULL, &elevation, &error));
    OK(cutfill_elevation_warnings(elevation, text, 1, NULL, &error));
    OK(cutfill_elevation_asset(elevation, file, sizeof file, &count, &error));
    OK(cutfill_elevation_recipe(elevation, NULL, text, sizeof text, NULL, &error));
    cutfill_elevation_free(elevation);
    REFUSED(cutfill_assets_new(file, count - 1, NULL, &assets, &error), INPUT, "cut short");
    OK(cutfill_assets_new(file, count, NULL, &assets, &error));
    REFUSED(cutfill_recipe_new(text, strlen(text), NULL, &recipe, &error), INPUT, "is missing");
    OK(cutfill_recipe_new_with_assets(text, strlen(text), NULL, assets, &recipe, &error));
    OK(cutfill_world_new(recipe, 0, NULL, &world, &error));
    cutfill_recipe_free(recipe);
    CHECK(height(world, 100, -60) == 1 && height(world, 120, -50) == 6);

    // The first 2x2 samples, big-endian, with the last one sculpted from 5 m to 9 m.
    const uint8_t sculpted[] = {1, 0, 2, 0, 4, 0, 9, 0};
    cutfill_elevation_options options;
    cutfill_change *change;
    cutfill_elevation_options_default(&options, sizeof options);
    options = (cutfill_elevation_options){options.size, CUTFILL_RAW_R16_BIG, 0, 1, {100, -60}, 10, {0, 65535.0 / 256}, 0, 0, 0, 0, 0, 0};
    OK(cutfill_elevation_new(sculpted, sizeof sculpted, NULL, &options, &elevation, &error));
    OK(cutfill_elevation_new_difference(elevation, world, &difference, &error));
    OK(cutfill_elevation_asset(difference, file, sizeof file, &count, &error));
    OK(cutfill_assets_new(file, count, assets, &more, &error));
    OK(cutfill_assets_hashes(more, NULL, 0, &count, &error));
    OK(cutfill_elevation_json(difference, text, sizeof text, NULL, &error));
    OK(cutfill_change_new(text, strlen(text), more, &change, &error));
    cutfill_elevation_free(elevation);
    cutfill_elevation_free(difference);
    cutfill_assets_free(assets);
    cutfill_assets_free(more);
    world = changed(world, change);
    CHECK(count == 130 && height(world, 110, -50) == 9 && height(world, 100, -60) == 1);
    cutfill_world_free(world);
}

int main(void) {
    craters();
    track();
    ground();
    return 0;
}
