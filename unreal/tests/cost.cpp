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
        // As an actor has it that was placed in the editor; then with the user's material for every kind; and then without any.
        unreal::TileStyle styles[3];
        styles[0].is_lit = styles[0].instances_built_in = true;
        styles[1] = styles[0];
        for (cutfill_material kind = 0; kind <= CUTFILL_MATERIAL_ASPHALT; kind++) styles[1].own_materials.insert(kind);
        double library = INFINITY, whole[3] = {INFINITY, INFINITY, INFINITY};
        for (int round = 0; round < ROUNDS; round++) {
            library = std::fmin(library, milliseconds([&] { Scene::tile(world, tile_grid(0, 0, 129, 1), options).value(); }));
            for (int n = 0; n < 3; n++) whole[n] = std::fmin(whole[n], milliseconds([&] { unreal::build_tile(world, {}, styles[n], {}).value(); }));
        }
        std::printf("%s: generation %.2f ms; conversion %.2f of that, %.2f with own materials, %.2f with none\n", preset, library,
                    whole[0] / library - 1, whole[1] / library - 1, whole[2] / library - 1);
    }
    return 0;
}
