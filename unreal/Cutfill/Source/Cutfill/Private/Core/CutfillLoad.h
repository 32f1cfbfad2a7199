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

// `recipe` is JSON or a preset's name.
inline Result<Recipe> read_recipe(const std::string& recipe, const Assets& assets) {
    const char* const spaces = " \t\r\n";
    const std::size_t first = recipe.find_first_not_of(spaces), last = recipe.find_last_not_of(spaces);
    const bool is_name = first != std::string::npos && recipe.find_first_of("{\"") == std::string::npos;
    return is_name ? Recipe::from_preset(recipe.substr(first, last + 1 - first).c_str()) : Recipe::from_json_with_assets(recipe, assets);
}

// Blueprints have no unsigned seed, so a wrong one is refused. With a budget, another thread can watch the work and cancel it.
inline Result<World> load_world(const std::string& recipe, int64_t seed, std::string& warnings, const Assets& assets = {},
                                const Budget* budget = nullptr) {
    if (seed < 0 || seed > int64_t{0xffffffff}) return Error{CUTFILL_ERROR_ARGUMENT, "seed: give 0 to 4294967295"};
    Result<Recipe> read = read_recipe(recipe, assets);
    const Result<std::string> found = read ? read->warnings() : read.error();
    if (!found) return found.error();
    warnings = *found;
    if (budget != nullptr) read = read->with_budget(*budget);
    return read ? World::from_recipe(*read, static_cast<uint32_t>(seed)) : read.error();
}

// The files that a recipe may name as its grids: each of its strings that is a hash, and ".grid".
inline std::vector<std::string> grid_files(const std::string& json) {
    constexpr std::size_t DIGITS = 64;
    std::vector<std::string> names;
    for (std::size_t quote = json.find('"'); quote != std::string::npos; quote = json.find('"', quote + 1)) {
        const std::size_t end = json.find_first_not_of("0123456789abcdefABCDEF", quote + 1);
        if (end != quote + 1 + DIGITS || json[end] != '"') continue;
        std::string name = json.substr(quote + 1, DIGITS);
        for (char& digit : name) digit = digit >= 'A' && digit <= 'F' ? static_cast<char>(digit - 'A' + 'a') : digit;
        names.push_back(name + ".grid");
    }
    return names;
}

}  // namespace cutfill::unreal
