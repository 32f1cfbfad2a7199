// A square of the world as a Landscape takes it, and what was sculpted there as a patch, in plain C++.

#pragma once

#include <functional>

#include "CutfillTile.h"

namespace cutfill::unreal {

// Each of a Landscape's components has two sections of 63 quads along a side.
constexpr int32_t SECTIONS = 2, SECTION_QUADS = 63, COMPONENT_QUADS = SECTIONS * SECTION_QUADS;

struct Plot {
    // The column and the row of the first component, counted from the world's origin.
    TileKey first;
    // Along a side.
    int32_t components = 1;
    // Between samples, in metres.
    double step = 1;

    uint32_t samples() const { return static_cast<uint32_t>(components * COMPONENT_QUADS + 1); }
    cutfill_grid grid() const;
};

// The plot whose middle is nearest to the world's x and z.
Result<Plot> plot_about(Vec2 middle, int32_t components, double step);

struct Layer {
    std::string name;
    // As sRGB.
    std::array<uint8_t, 3> color{};
    // For each sample. All layers' sum to 255.
    std::vector<uint8_t> weights;
};

struct Landscape {
    // The actor's, from the world's origin.
    Vec3 location{}, scale{};
    // The metres that heights of 0 and 65535 stand for.
    HeightRange range{};
    std::vector<uint16_t> heights;
    std::vector<Layer> layers;
    // For each sample: 255 where the Landscape is to be open.
    std::vector<uint8_t> holes;
    // Track, water, the ground about the holes, and all placements as instances.
    std::vector<Tile> tiles;
};

// `go_on` is called before each component, and cancels by returning false.
Result<Landscape> bake_landscape(const World& world, const Plot& plot, TileStyle style, const std::function<bool()>& go_on);

struct Sculpting {
    // The world's recipe with the patch.
    std::string json;
    // The grid that the patch names.
    std::vector<uint8_t> grid;
    std::string warnings;
};

// It is refused if nothing was sculpted.
Result<Sculpting> find_sculpting(const World& world, const Plot& plot, HeightRange range, const std::vector<uint16_t>& heights);

}  // namespace cutfill::unreal
