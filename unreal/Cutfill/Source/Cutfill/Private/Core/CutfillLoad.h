// A world from what an editor's fields hold, in plain C++.

#pragma once

#include "cutfill.hpp"

namespace cutfill::unreal {

// The planet, with a loop of railway through the origin.
constexpr const char* SAMPLE_RECIPE = R"({
  "version": 1,
  "base": "planet",
  "routes": [{
    "name": "main",
    "spline": { "points": [[-300, 14, 0], [0, 15, 0], [260, 16, -120], [120, 15, -380], [-240, 13, -300]], "closed": true }
  }]
})";

// `recipe` is JSON or a preset's name. Blueprints have no unsigned seed, so a wrong one is refused.
inline Result<World> load_world(const std::string& recipe, int64_t seed, std::string& warnings, const Assets& assets = {}) {
    if (seed < 0 || seed > int64_t{0xffffffff}) return Error{CUTFILL_ERROR_ARGUMENT, "seed: give 0 to 4294967295"};
    const char* const spaces = " \t\r\n";
    const std::size_t first = recipe.find_first_not_of(spaces), last = recipe.find_last_not_of(spaces);
    const bool is_name = first != std::string::npos && recipe.find_first_of("{\"") == std::string::npos;
    const Result<Recipe> read =
        is_name ? Recipe::from_preset(recipe.substr(first, last + 1 - first).c_str()) : Recipe::from_json_with_assets(recipe, assets);
    const Result<std::string> found = read ? read->warnings() : read.error();
    if (!found) return found.error();
    warnings = *found;
    return World::from_recipe(*read, static_cast<uint32_t>(seed));
}

}  // namespace cutfill::unreal
