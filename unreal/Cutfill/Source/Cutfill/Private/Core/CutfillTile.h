// One tile's meshes and instances in Unreal's space, in plain C++. Build it on any thread.

#pragma once

#include "CutfillFrame.h"
#include "CutfillRings.h"

namespace cutfill::unreal {

struct TileStyle {
    // The finest levels have trees, rocks and the like.
    int32_t scatter_levels = 1;
    // Those that the host has meshes for. Other built-in ones are baked into the finest tiles.
    std::set<std::string> own_models;
    // Those that the host has a material for, which may need tangents and weights.
    std::set<cutfill_material> own_materials;
    // Whether the others are lit. If not, their colours are shaded.
    bool is_lit = false;
    // The finest levels have collision.
    int32_t collision_levels = 2;
    // A server needs only what is solid.
    bool is_drawn = true;
    // Whether blades, signals and screen doors are kept apart, for the trains to move.
    bool has_movers = false;
    // Whether the host draws the built-in models as instances too. That needs a material which allows it.
    bool instances_built_in = false;
};

struct Section {
    std::string name;
    MeshData mesh;
    // Three numbers for each vertex, along u, if it has UVs and a material of the host's.
    std::vector<float> tangents;
    // Water, wires and baked models are not. The ground is there twice: once drawn, and once solid and without seams.
    bool is_solid = false;
    bool is_drawn = true;
};

// A blade, a signal, or a leaf of a screen door.
struct Mover {
    enum class Kind { BLADE, SIGNAL, LEAF };

    Kind kind = Kind::BLADE;
    // A blade's part, or else the track that it stands beside.
    std::string name;
    // Its placement's.
    uint64_t id = 0;
    std::string model;
    cutfill_transform placed{{0, 0, 0}, 1, {0, 0, 0, 1}};
    // Empty if the host has a mesh for the model.
    Section look;
};

struct Site {
    std::string name;
    // From the world's origin.
    Vec3 position{};
    // The way of its length.
    double yaw = 0;
    // Its length and its width.
    Vec2 size{};
};

struct Tile {
    TileSpec spec;
    // Where it lies. All else is given from there.
    Vec3 corner{};
    std::vector<Section> sections;
    // By their model.
    std::map<std::string, std::vector<cutfill_transform>> instances;
    // By their model and its variant, if the style asks for them. They face -Y.
    std::map<std::pair<std::string, uint32_t>, std::vector<cutfill_transform>> built_ins;
    std::vector<Mover> movers;
    // Those whose middles lie in it.
    std::vector<Site> sites;
};

Result<std::vector<Site>> sites_of(const World& world);

// A built-in model, with both sides of each triangle. It faces -Y. Any other name gives an empty one.
Section built_in(const std::string& name, uint32_t variant, const TileStyle& style);

// The lit lamp of the built-in signal.
Section lamp(bool is_red);

Result<Tile> build_tile(const World& world, const Rings& rings, const TileStyle& style, const TileSpec& spec);

}  // namespace cutfill::unreal
