// Which tiles lie around some moving places, and at what level of detail, in plain C++. All tiles are
// equally wide; each ring of them has half as many samples a side as the one inside it.

#pragma once

#include <map>
#include <optional>
#include <set>

#include "cutfill.hpp"

namespace cutfill::unreal {

struct Rings {
    // Along the side of the finest tiles: a power of two.
    int32_t cells = 128;
    // Between their samples, in metres.
    double step = 1;
    int32_t levels = 4;
    // How many tiles deep each level's ring is.
    int32_t depth = 1;

    double width() const { return cells * step; }
    Result<> validate() const;
};

using TileKey = std::pair<int32_t, int32_t>;

struct TileSpec {
    TileKey key;
    int32_t level = 0;
    // As in `cutfill_mesh_options`.
    std::array<uint32_t, 4> coarser{};
    // How many changes have touched it.
    uint32_t revision = 0;
    // The tile is there, and only a neighbour's level has changed. So only the ground's edge is new.
    bool is_seam_only = false;

    bool operator==(const TileSpec& other) const {
        return key == other.key && level == other.level && coarser == other.coarser && revision == other.revision;
    }
};

// It starts no threads: the host builds what it is told to, and says when that is done.
// Once it has settled, no call allocates.
class Streamer {
public:
    // `valid` has passed `validate`. Tiles that nobody sees need no seams.
    explicit Streamer(const Rings& valid, bool has_seams = true) : rings_(valid), has_seams_(has_seams) {}

    // Takes the world's x and z of each focus, and gives the tiles to take away. A focus's rings move once
    // it is a quarter of a tile beyond the middle one, so that nothing comes and goes at an edge.
    std::vector<TileKey> move_to(const std::vector<Vec2>& foci);

    // The world has changed in these areas. Each tile stays until its successor is built.
    void outdate(const std::vector<cutfill_area>& areas);

    // The nearest tile that is missing or out of date, and not yet being built.
    std::optional<TileSpec> start_next();

    // Whether one from `start_next` is still wanted. If so, it replaces the tile of its key.
    bool finish(const TileSpec& built);

    // The tiles that a focus could reach in the next frame. They are of the finest level.
    const std::vector<TileKey>& underfoot() const { return underfoot_; }

    // For one of those that cannot wait: the host builds it at once, and shows it.
    TileSpec take_now(TileKey key);

    bool is_settled() const { return !middles_.empty() && due_.empty() && building_.empty(); }

private:
    struct Wanted {
        TileSpec spec;
        int32_t ring = 0;
    };

    void choose();
    void list_due();
    bool is_due(TileKey key) const;

    Rings rings_;
    bool has_seams_;
    std::vector<TileKey> middles_, next_middles_, underfoot_;
    // The nearest is last.
    std::vector<TileKey> due_;
    std::map<TileKey, Wanted> wanted_;
    std::map<TileKey, TileSpec> shown_;
    std::set<TileKey> building_;
    std::map<TileKey, uint32_t> revisions_;
};

}  // namespace cutfill::unreal
