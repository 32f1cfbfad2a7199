// Which tiles lie around a moving place, and at what level of detail, in plain C++. All tiles are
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

    bool operator==(const TileSpec& other) const {
        return key == other.key && level == other.level && coarser == other.coarser && revision == other.revision;
    }
};

// It starts no threads: the host builds what it is told to, and says when that is done.
class Streamer {
public:
    // `valid` has passed `validate`.
    explicit Streamer(const Rings& valid) : rings_(valid) {}

    // Takes the world's x and z, and gives the tiles to take away. The rings move once the place is
    // a quarter of a tile beyond the middle one, so that nothing comes and goes at an edge.
    std::vector<TileKey> move_to(double x, double z);

    // The world has changed in these areas. Each tile stays until its successor is built.
    void outdate(const std::vector<cutfill_area>& areas);

    // The nearest tile that is missing or out of date, and not yet being built.
    std::optional<TileSpec> start_next();

    // Whether it is still wanted. If so, it replaces the tile of its key.
    bool finish(const TileSpec& built);

    bool is_settled() const { return middle_ && shown_ == wanted_; }

private:
    int32_t ring_of(TileKey key) const;
    int32_t level_of(TileKey key) const;

    Rings rings_;
    std::optional<TileKey> middle_;
    std::map<TileKey, TileSpec> wanted_, shown_;
    std::set<TileKey> building_;
    std::map<TileKey, uint32_t> revisions_;
};

}  // namespace cutfill::unreal
