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

std::vector<TileKey> Streamer::move_to(const std::vector<Vec2>& foci) {
    // In metres. At 100 m/s, a frame may last 160 ms.
    constexpr double STRIDE = 16;
    const double width = rings_.width(), stride = std::fmin(STRIDE, width / 2);
    const auto index = [&](double metres) { return static_cast<int32_t>(std::floor(metres / width)); };
    next_middles_.clear();
    underfoot_.clear();
    for (const Vec2& at : foci) {
        if (!(std::fabs(at[0]) <= 1e9 && std::fabs(at[1]) <= 1e9)) continue;
        const auto is_about = [&](const TileKey& middle) {
            return std::fabs(at[0] / width - middle.first - 0.5) <= 0.75 && std::fabs(at[1] / width - middle.second - 0.5) <= 0.75;
        };
        const auto kept = std::find_if(middles_.begin(), middles_.end(), is_about);
        next_middles_.push_back(kept != middles_.end() ? *kept : TileKey{index(at[0]), index(at[1])});
        for (const double z : {at[1] - stride, at[1] + stride}) {
            for (const double x : {at[0] - stride, at[0] + stride}) underfoot_.emplace_back(index(x), index(z));
        }
    }
    if (next_middles_.empty() || next_middles_ == middles_) return {};

    middles_ = next_middles_;
    choose();
    std::vector<TileKey> gone;
    for (const auto& tile : shown_) {
        if (wanted_.count(tile.first) == 0) gone.push_back(tile.first);
    }
    for (const TileKey& key : gone) shown_.erase(key);
    list_due();
    return gone;
}

// A tile takes its level from the nearest focus, so neighbours never differ by more than one.
void Streamer::choose() {
    const int32_t reach = rings_.levels * rings_.depth;
    wanted_.clear();
    for (const TileKey& middle : middles_) {
        for (int32_t j = -reach; j <= reach; j++) {
            for (int32_t i = -reach; i <= reach; i++) {
                const TileKey key{middle.first + i, middle.second + j};
                Wanted& own = wanted_.try_emplace(key, Wanted{{key}, reach}).first->second;
                own.ring = (std::min)(own.ring, (std::max)(std::abs(i), std::abs(j)));
                own.spec.level = own.ring == 0 ? 0 : (own.ring - 1) / rings_.depth;
            }
        }
    }
    for (auto& entry : wanted_) {
        TileSpec& spec = entry.second.spec;
        const auto coarser = [&](int32_t i, int32_t j) {
            const auto other = wanted_.find({spec.key.first + i, spec.key.second + j});
            return has_seams_ && other != wanted_.end() && other->second.spec.level > spec.level ? 1U : 0U;
        };
        spec.coarser = {coarser(-1, 0), coarser(1, 0), coarser(0, -1), coarser(0, 1)};
        const auto revised = revisions_.find(spec.key);
        if (revised != revisions_.end()) spec.revision = revised->second;
    }
}

bool Streamer::is_due(TileKey key) const {
    const auto wanted = wanted_.find(key);
    const auto shown = shown_.find(key);
    return wanted != wanted_.end() && building_.count(key) == 0 && (shown == shown_.end() || !(shown->second == wanted->second.spec));
}

void Streamer::list_due() {
    due_.clear();
    for (const auto& entry : wanted_) {
        if (is_due(entry.first)) due_.push_back(entry.first);
    }
    std::stable_sort(due_.begin(), due_.end(), [&](const TileKey& a, const TileKey& b) { return wanted_[a].ring > wanted_[b].ring; });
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
        if (wanted != wanted_.end()) wanted->second.spec.revision = revision;
    }
    list_due();
}

std::optional<TileSpec> Streamer::start_next() {
    while (!due_.empty()) {
        const TileKey key = due_.back();
        due_.pop_back();
        if (!is_due(key)) continue;
        TileSpec next = wanted_[key].spec;
        const auto shown = shown_.find(key);
        next.is_seam_only = shown != shown_.end() && shown->second.level == next.level && shown->second.revision == next.revision;
        building_.insert(key);
        return next;
    }
    return std::nullopt;
}

bool Streamer::finish(const TileSpec& built) {
    building_.erase(built.key);
    const auto wanted = wanted_.find(built.key);
    if (wanted == wanted_.end()) return false;
    const auto shown = shown_.find(built.key);
    // One of another level is better than a hole, until the right one is built. And under steady fire,
    // one that lacks the last crater is better than one that lacks them all.
    bool is_better = shown == shown_.end() || shown->second.revision < built.revision || (wanted->second.spec == built && !(shown->second == built));
    // A seam is of no use without the rest of its tile.
    if (built.is_seam_only) is_better &= shown != shown_.end() && shown->second.level == built.level && shown->second.revision == built.revision;
    if (is_better) shown_[built.key] = built;
    if (is_due(built.key)) list_due();
    return is_better;
}

TileSpec Streamer::take_now(TileKey key) { return shown_[key] = wanted_[key].spec; }

}  // namespace cutfill::unreal
