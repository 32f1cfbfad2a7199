// What the C tests share.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cutfill.h"

static cutfill_error error;

#define CHECK(condition)                                                                    \
    do {                                                                                    \
        if (!(condition)) {                                                                 \
            fprintf(stderr, "%s:%d: %s\n%s\n", __FILE__, __LINE__, #condition, error.message); \
            exit(1);                                                                        \
        }                                                                                   \
    } while (0)

#define OK(call) CHECK((call) == CUTFILL_OK && error.status == CUTFILL_OK && !error.message[0])

#define REFUSED(call, kind, words) \
    CHECK((call) == CUTFILL_ERROR_##kind && error.status == CUTFILL_ERROR_##kind && strstr(error.message, words))

static inline cutfill_recipe *recipe_of(const char *json) {
    cutfill_recipe *recipe;
    OK(cutfill_recipe_new(json, strlen(json), NULL, &recipe, &error));
    return recipe;
}

// The recipe is freed at once: the world does not need it.
static inline cutfill_world *world_of(const char *json, uint32_t seed) {
    cutfill_recipe *recipe = recipe_of(json);
    cutfill_world *world;
    OK(cutfill_world_new(recipe, seed, NULL, &world, &error));
    cutfill_recipe_free(recipe);
    return world;
}

#define PLANET "{\"version\": 1, \"base\": \"planet\"}"
