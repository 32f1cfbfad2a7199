// A ride round the mountain railway, from the point of the track that is nearest to its station.
//
//   cargo build --release -p cutfill-ffi
//   cc -Iinclude examples/route.c target/release/libcutfill.a -lm -lpthread -ldl -o route

#include <stdio.h>

#include "cutfill.h"

enum { STOPS = 12 };

int main(void) {
    static const char *const sections[] = {"open", "bridge", "tunnel"};
    cutfill_recipe *recipe = NULL;
    cutfill_world *world = NULL;
    cutfill_route *route = NULL;
    cutfill_nearest station = {0};
    cutfill_route_sample samples[STOPS];
    cutfill_error error;
    double distances[STOPS];

    int failed = cutfill_recipe_new_preset("yamaai", &recipe, &error) ||
                 cutfill_world_new(recipe, 0, NULL, &world, &error) ||
                 cutfill_route_new(world, "loop", &route, &error) ||
                 cutfill_route_nearest_in_plan(route, -22.0, 31.0, &station, &error);
    // Past the loop's end, distances wrap.
    for (int n = 0; n < STOPS; n++) distances[n] = station.s + 20.0 * n;
    failed = failed || cutfill_route_samples(route, CUTFILL_ALONG_DISTANCE, distances, STOPS, samples, STOPS, &error);
    cutfill_route_free(route);
    cutfill_world_free(world);
    cutfill_recipe_free(recipe);
    if (failed) {
        fprintf(stderr, "cutfill: %s\n", error.message);
        return 2;
    }

    printf("the station is at %.1f m\n", station.s);
    for (const cutfill_route_sample *at = samples; at < samples + STOPS; at++) {
        printf("%5.1f m: height %4.1f m, grade %+5.1f%%, %s\n", at->s, at->position[1], 100.0 * at->grade,
               sections[at->section]);
    }
    return 0;
}
