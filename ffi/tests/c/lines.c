// Surveyors' files, chainage, turnouts, platforms and markers, with bad input for each.

#include <math.h>

#include "check.h"

#define POINTS "name,N,E,R,Ls1,Ls2,ch,T1\nBP,0,0,,,,K1+000,\nJD1,0,500,300,60,90,,999\nEP,-321.393804843,883.022221559,,,,,\n"
#define GRADES "chainage;height\n1000;5,5\n2000;15,5\n"
#define MARKERS "type,chainage,name,length\nsignal,K1+100,S1,\nplatform,K1+200,Mill,80\n"
#define SIDING                                                                                  \
    "{\"version\": 1, \"routes\": [{\"name\": \"main\", \"alignment\": {\"elements\": [{\"length\": 300}]}}," \
    "{\"name\": \"points\", \"turnout\": {\"on\": \"main\", \"at\": 100, \"side\": \"left\"}},"  \
    "{\"joins\": {\"start\": \"points\"}, \"alignment\": {\"elements\": [{\"length\": 50}]}}]}"

static cutfill_world *imported(void) {
    static char text[4096];
    cutfill_survey *survey;
    REFUSED(cutfill_survey_new(POINTS, 9, NULL, 0, NULL, 0, NULL, NULL, &survey, &error), INPUT, "no rows of figures");
    REFUSED(cutfill_survey_new(NULL, 9, NULL, 0, NULL, 0, NULL, NULL, &survey, &error), ARGUMENT, "file");
    REFUSED(cutfill_survey_new(POINTS, strlen(POINTS), "a,b", 3, NULL, 0, NULL, NULL, &survey, &error), INPUT, "grades: the header");
    OK(cutfill_survey_new(POINTS, strlen(POINTS), GRADES, strlen(GRADES), MARKERS, strlen(MARKERS), "east", NULL, &survey, &error));
    OK(cutfill_survey_warnings(survey, text, sizeof text, NULL, &error));
    CHECK(!strcmp(text, "row 3 (JD1), column `T1`: is 999, but the geometry gives 140.334"));
    OK(cutfill_survey_json(survey, text, sizeof text, NULL, &error));
    cutfill_survey_free(survey);
    return world_of(text, 0);
}

static void alignment(void) {
    cutfill_world *world = imported();
    cutfill_route *route;
    cutfill_curve_elements curve;
    cutfill_route_sample sample;
    double distances[64];
    uint64_t needed;
    OK(cutfill_route_new(world, "east", &route, &error));
    OK(cutfill_route_curves(route, &curve, 1, &needed, &error));
    CHECK(needed == 1 && fabs(curve.tangents[1] - 153.595280) < 1e-6 && fabs(curve.length - 284.439510) < 1e-6);
    OK(cutfill_route_distances_at(route, curve.chainages[1], distances, 64, &needed, &error));
    CHECK(needed == 1 && fabs(distances[0] - curve.distances[1]) < 1e-9);
    OK(cutfill_route_samples(route, CUTFILL_ALONG_DISTANCE, &curve.distances[2], 1, &sample, 1, &error));
    CHECK(sample.chainage == curve.chainages[2] && sample.grade == 0.01 && sample.cant == 0 && sample.lift == 0);
    OK(cutfill_route_distances_at(route, 0, distances, 64, &needed, &error));
    CHECK(needed == 0);
    REFUSED(cutfill_route_distances_at(route, NAN, distances, 64, &needed, &error), ARGUMENT, "chainage");
    OK(cutfill_route_simplify(route, NULL, 0, 0.5, distances, 64, &needed, &error));
    CHECK(needed > 5 && needed < 20 && distances[0] == 0);
    REFUSED(cutfill_route_simplify(route, NULL, 0, -1, distances, 64, &needed, &error), ARGUMENT, "tolerance");

    cutfill_marker marker;
    cutfill_platform platform;
    char name[8];
    OK(cutfill_world_markers(world, &marker, 1, NULL, &error));
    OK(cutfill_world_marker_name(world, 0, name, sizeof name, NULL, &error));
    CHECK(marker.kind == CUTFILL_MARKER_KIND_SIGNAL && marker.s == 100 && marker.position[1] == 6.5 && !strcmp(name, "S1"));
    OK(cutfill_world_platforms(world, &platform, 1, NULL, &error));
    OK(cutfill_world_platform_name(world, 0, name, sizeof name, NULL, &error));
    CHECK(platform.from == 160 && platform.to == 240 && platform.side == CUTFILL_SIDE_RIGHT && !strcmp(name, "Mill"));
    REFUSED(cutfill_world_platform_name(world, 1, name, sizeof name, NULL, &error), ARGUMENT, "past the 1 platforms");
    cutfill_route_free(route);
    cutfill_world_free(world);
}

static void network(void) {
    cutfill_world *world = world_of(SIDING, 0);
    cutfill_turnout turnout;
    cutfill_join join;
    char name[16];
    OK(cutfill_world_turnouts(world, &turnout, 1, NULL, &error));
    OK(cutfill_world_turnout_name(world, 0, name, sizeof name, NULL, &error));
    CHECK(turnout.branch == 1 && turnout.side == CUTFILL_SIDE_LEFT && turnout.swing > 1 && !strcmp(name, "points#start"));
    OK(cutfill_world_joins(world, &join, 1, NULL, &error));
    CHECK(join.route == 2 && !join.at_end && join.other_route == 1 && join.other_at_end);

    const cutfill_track_place start = {0, 0, 0}, siding = {10, 2, 1};
    const uint32_t reversed = 0, unknown = 1;
    cutfill_arrival arrival;
    OK(cutfill_world_follow(world, &start, 200, NULL, 0, &arrival, &error));
    CHECK(arrival.halt == CUTFILL_HALT_ARRIVED && arrival.place.route == 0 && arrival.place.s == 200);
    OK(cutfill_world_follow(world, &start, 200, &reversed, 1, &arrival, &error));
    CHECK(arrival.halt == CUTFILL_HALT_END && arrival.place.route == 2 && arrival.left > 30);
    OK(cutfill_world_follow(world, &siding, 200, NULL, 0, &arrival, &error));
    CHECK(arrival.halt == CUTFILL_HALT_AGAINST && arrival.place.s == turnout.clear[1] && arrival.place.backward);
    REFUSED(cutfill_world_follow(world, &start, 1, &unknown, 1, &arrival, &error), ARGUMENT, "past the 1 turnouts");
    REFUSED(cutfill_world_follow(world, NULL, 1, NULL, 0, &arrival, &error), ARGUMENT, "from");
    cutfill_world_free(world);
}

static void real_places(void) {
    static const char MAP[] = "{\"type\": \"Feature\", \"properties\": {\"name\": \"pass\"},"
                              " \"geometry\": {\"type\": \"LineString\", \"coordinates\": [[9, 48], [9.004, 48]]}}";
    static const char GROUND[] = "499000 5317000 400\n501000 5317000 -1\n499000 5315000 400\n501000 5315000 400\n";
    static char text[4096];
    cutfill_place *place;
    cutfill_survey *survey;
    cutfill_imported *imported;
    cutfill_elevation_options facts;
    cutfill_place_options options;
    uint64_t needed;
    double x, z;
    cutfill_elevation_options_default(&facts, sizeof facts);
    cutfill_place_options_default(&options, sizeof options);
    facts.has_no_data = 1, facts.no_data = -1, options.tolerance = -2;
    OK(cutfill_place_new(&place, &error));
    REFUSED(cutfill_imported_new(place, NULL, NULL, NULL, &imported, &error), ARGUMENT, "neither ground nor lines");
    REFUSED(cutfill_place_add_map(place, MAP, strlen(MAP), "railway", NULL, 0, &error), INPUT, "no line with the tag");
    OK(cutfill_place_add_map(place, MAP, strlen(MAP), NULL, NULL, 1, &error));
    OK(cutfill_place_add_ground(place, GROUND, strlen(GROUND), "hill.xyz", "EPSG:32632", &facts, &error));
    OK(cutfill_survey_new(POINTS, strlen(POINTS), NULL, 0, NULL, 0, NULL, NULL, &survey, &error));
    OK(cutfill_place_add_survey(place, survey, &error));
    REFUSED(cutfill_imported_new(place, NULL, &options, NULL, &imported, &error), ARGUMENT, "tolerance");
    OK(cutfill_imported_new(place, NULL, NULL, NULL, &imported, &error));
    OK(cutfill_imported_warnings(imported, text, sizeof text, NULL, &error));
    CHECK(strstr(text, "1 of 4 have no data") && strstr(text, "km from its ground"));
    OK(cutfill_imported_report(imported, text, sizeof text, NULL, &error));
    CHECK(strstr(text, "1 ways make 1 routes"));
    OK(cutfill_imported_asset(imported, NULL, 0, &needed, &error));
    OK(cutfill_imported_json(imported, text, sizeof text, NULL, &error));
    CHECK(needed == 32 && strstr(text, "\"pass\"") && strstr(text, "EPSG:32632"));
    cutfill_imported_free(imported);
    cutfill_survey_free(survey);
    cutfill_place_free(place);

    cutfill_recipe *recipe = recipe_of("{\"version\": 2, \"meta\": {\"crs\": \"EPSG:32632\"}}");
    OK(cutfill_recipe_locate(recipe, 9, 48, &x, &z, &error));
    CHECK(x > 499999.99 && x < 500000.01 && z > -5316300.23 && z < -5316300.22);
    OK(cutfill_recipe_degrees(recipe, x, z, &x, &z, &error));
    CHECK(z > 47.9999999 && z < 48.0000001);
    cutfill_recipe_free(recipe);
}

int main(void) {
    real_places();
    alignment();
    network();
    return 0;
}
