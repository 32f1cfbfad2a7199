#include "CutfillRings.h"

#include <algorithm>
#include <cmath>

namespace cutfill::unreal {

Result<> Rings::validate() const {
    constexpr int32_t MOST_CELLS = 2048, MOST_LEVELS = 8, MOST_RINGS = 32;
    const auto refusal = [](const char* message) { return Error{CUTFILL_ERROR_ARGUMENT, message}; };
    if (cells < 8 || cells > MOST_CELLS || (cells & (cells - 1)) != 0) {
        return refusal("cells: give a power of two from 8 to 2048");
    }
    if (!(width() >= 1 && width() <= 1e6)) return refusal("step: a tile must be from 1 m to 1,000 km wide");
    if (levels < 1 || levels > MOST_LEVELS || cells >> (levels - 1) < 4) {
        return refusal("levels: give 1 to 8, and leave the coarsest tiles 4 cells a side");
    }
    if (depth < 1 || depth > MOST_RINGS / levels) return refusal("depth: all levels together may be 1 to 32 tiles deep");
    return Done{};
}

int32_t Streamer::ring_of(TileKey key) const {
    const TileKey middle = middle_.value_or(key);
    const int32_t across = std::abs(key.first - middle.first), along = std::abs(key.second - middle.second);
    return across > along ? across : along;
}

int32_t Streamer::level_of(TileKey key) const {
    const int32_t level = ring_of(key) == 0 ? 0 : (ring_of(key) - 1) / rings_.depth;
    return level < rings_.levels ? level : rings_.levels - 1;
}

std::vector<TileKey> Streamer::move_to(double x, double z) {
    const double column = x / rings_.width(), row = z / rings_.width();
    const auto is_about = [](double at, int32_t index) { return std::fabs(at - index - 0.5) <= 0.75; };
    if (!(std::fabs(x) <= 1e9 && std::fabs(z) <= 1e9)) return {};
    if (middle_ && is_about(column, middle_->first) && is_about(row, middle_->second)) return {};

    const TileKey middle{static_cast<int32_t>(std::floor(column)), static_cast<int32_t>(std::floor(row))};
    const int32_t reach = rings_.levels * rings_.depth;
    middle_ = middle;
    wanted_.clear();
    for (int32_t j = middle.second - reach; j <= middle.second + reach; j++) {
        for (int32_t i = middle.first - reach; i <= middle.first + reach; i++) {
            const int32_t level = level_of({i, j});
            const auto coarser = [&](int32_t other_i, int32_t other_j) {
                return level_of({other_i, other_j}) > level ? 1U : 0U;
            };
            wanted_[{i, j}] = {{i, j}, level, {coarser(i - 1, j), coarser(i + 1, j), coarser(i, j - 1), coarser(i, j + 1)}};
            const auto revised = revisions_.find({i, j});
            if (revised != revisions_.end()) wanted_[{i, j}].revision = revised->second;
        }
    }

    std::vector<TileKey> gone;
    for (const auto& tile : shown_) {
        if (wanted_.count(tile.first) == 0) gone.push_back(tile.first);
    }
    for (const TileKey& key : gone) shown_.erase(key);
    return gone;
}

void Streamer::outdate(const std::vector<cutfill_area>& areas) {
    std::set<TileKey> keys = building_;
    for (const auto& tile : wanted_) keys.insert(tile.first);
    // Normals look a step beyond the edge, and none is wider than the coarsest ring's.
    const double width = rings_.width(), step = std::ldexp(rings_.step, rings_.levels - 1);
    for (const TileKey& key : keys) {
        const auto meets = [&](const cutfill_area& area, int axis, int32_t index) {
            return area.least[axis] <= (index + 1.0) * width + step && area.most[axis] >= index * width - step;
        };
        const auto touches = [&](const cutfill_area& area) { return meets(area, 0, key.first) && meets(area, 1, key.second); };
        if (std::none_of(areas.begin(), areas.end(), touches)) continue;
        const uint32_t revision = ++revisions_[key];
        const auto wanted = wanted_.find(key);
        if (wanted != wanted_.end()) wanted->second.revision = revision;
    }
}

std::optional<TileSpec> Streamer::start_next() {
    std::optional<TileSpec> next;
    for (const auto& [key, spec] : wanted_) {
        const auto shown = shown_.find(key);
        const bool is_due = building_.count(key) == 0 && (shown == shown_.end() || !(shown->second == spec));
        if (is_due && (!next || ring_of(key) < ring_of(next->key))) next = spec;
    }
    if (next) building_.insert(next->key);
    return next;
}

bool Streamer::finish(const TileSpec& built) {
    building_.erase(built.key);
    const auto wanted = wanted_.find(built.key);
    // One of another level is better than a hole, until the right one is built.
    if (wanted == wanted_.end()) return false;
    // And under steady fire, one that lacks the last crater is better than one that lacks them all.
    const auto shown = shown_.find(built.key);
    if (shown != shown_.end() && !(wanted->second == built) && shown->second.revision >= built.revision) return false;
    shown_[built.key] = built;
    return true;
}

}  // namespace cutfill::unreal
