// A benchmark: what Unreal's layouts add to the time of a tile.

#include <chrono>
#include <cstdio>

#include "Core/CutfillTile.h"

using namespace cutfill;

template <class F>
static double milliseconds(F work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

// The two take turns, and each counts by its quickest round.
int main() {
    constexpr int ROUNDS = 101;
    for (const char* preset : {"planet", "yamaai", "metro", "continent"}) {
        const World world = World::from_preset(preset, 0).value();
        cutfill_mesh_options options = mesh_options();
        options.colors = 1;
        options.portal_step = 2;
        // As a game has it, with a mesh of its own for every model. And then with the built-in models, which are baked into the tile.
        unreal::TileStyle own, built_in;
        for (uint32_t n = 0; n < world.placement_counts()->models; n++) own.own_models.insert(*world.model_name(n));
        double library = INFINITY, whole = INFINITY, baked = INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            library = std::fmin(library, milliseconds([&] { Scene::tile(world, tile_grid(0, 0, 129, 1), options).value(); }));
            whole = std::fmin(whole, milliseconds([&] { unreal::build_tile(world, {}, own, {}).value(); }));
            baked = std::fmin(baked, milliseconds([&] { unreal::build_tile(world, {}, built_in, {}).value(); }));
        }
        std::printf("%s: generation %.2f ms; conversion %.2f of that, or %.2f with built-in models\n", preset, library, whole / library - 1, baked / library - 1);
    }
    return 0;
}
