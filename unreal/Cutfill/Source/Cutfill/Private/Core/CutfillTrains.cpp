#include "CutfillTrains.h"

namespace cutfill::unreal {
namespace {

// Placements count markers and platforms track by track, and the simulation counts them all together.
template <class T, class Indices>
Result<> number(const World& world, const std::vector<T>& all, Indices& indices) {
    std::map<uint32_t, uint64_t> counts;
    indices.clear();
    for (std::size_t n = 0; n < all.size(); n++) {
        const Result<Route> route = world.route_at(all[n].route);
        const Result<std::string> name = route ? route->name() : route.error();
        if (!name) return name.error();
        indices[{*name, counts[all[n].route]++}] = n;
    }
    return Done{};
}

void move(cutfill_transform& placed, const Vec3& by) {
    for (std::size_t n = 0; n < 3; n++) placed.position[n] += static_cast<float>(by[n]);
}

}  // namespace

Result<Trains> Trains::of(const World& world, uint32_t rate) {
    Result<Simulation> started = Simulation::start(world, rate);
    if (!started) return started.error();
    Trains trains;
    trains.simulation = std::move(*started);
    trains.rate_ = rate;
    if (const Result<> surveyed = trains.survey(world); !surveyed) return surveyed.error();
    return trains;
}

Result<> Trains::advance(double seconds) {
    // After a longer pause, the trains do not race to catch up.
    constexpr double LONGEST_FRAME = 1;
    const double ticks = share + std::fmin(std::fmax(seconds, 0.0), LONGEST_FRAME) * rate_;
    const Result<> stepped = ticks >= 1 ? simulation.step(static_cast<uint32_t>(ticks)) : Done{};
    share = std::fmod(ticks, 1.0);
    auto set = stepped ? simulation.turnouts(share) : stepped.error();
    auto red = set ? simulation.red_signals() : set.error();
    auto open = red ? simulation.platform_doors(share) : red.error();
    if (!open) return open.error();
    set_ = std::move(*set);
    red_ = std::move(*red);
    open_ = std::move(*open);
    return Done{};
}

Result<> Trains::move_to(const World& changed) {
    const Result<> moved = simulation.move_to(changed);
    return moved ? survey(changed) : moved;
}

Result<uint32_t> Trains::find(const std::string& name) const {
    const Result<std::vector<cutfill_train>> all = simulation.trains();
    if (!all) return all.error();
    for (const cutfill_train& train : *all) {
        const Result<std::string> own = simulation.train_name(train.id);
        if (own && *own == name) return train.id;
    }
    return Error{CUTFILL_ERROR_ARGUMENT, "train: the recipe has none named `" + name + "`"};
}

bool Trains::is_red(const Mover& signal) const {
    const auto found = markers_.find({signal.name, signal.id});
    return found != markers_.end() && red_[found->second] != 0;
}

cutfill_transform Trains::pose(const Mover& mover, const Vec3& corner) const {
    constexpr double LEAF_WIDTH = 100, HALF_RADIANS_PER_DEGREE = 3.141592653589793 / 360;
    cutfill_transform placed = mover.placed;
    const auto platform = mover.kind == Mover::Kind::LEAF ? platforms_.find({mover.name, mover.id >> 16}) : platforms_.end();
    if (platform != platforms_.end()) {
        const bool is_ahead = (mover.id % 2 == 1) == (edges_[platform->second].side == CUTFILL_SIDE_RIGHT);
        move(placed, turned({0, (is_ahead ? -LEAF_WIDTH : LEAF_WIDTH) * open_[platform->second], 0}, rotation_of(placed)));
    }
    const auto blade = mover.kind == Mover::Kind::BLADE ? blades_.find(mover.name) : blades_.end();
    if (blade != blades_.end()) {
        const cutfill_turnout& turnout = turnouts_[blade->second];
        const bool is_through = mover.name.rfind("blade_through:", 0) == 0;
        const Vec3 pivot = sum(to_unreal(is_through ? turnout.through_pivot : turnout.branch_pivot), scaled(corner, -1));
        // Unreal's space is a mirror image, so a turn goes the other way.
        const double half = -turnout.swing * set_[blade->second].blades * HALF_RADIANS_PER_DEGREE;
        const Vec3 axis = scaled(direction(turnout.axis), std::sin(half));
        const Quaternion turn{axis[0], axis[1], axis[2], std::cos(half)};
        for (std::size_t n = 0; n < 4; n++) placed.rotation[n] = static_cast<float>(turn[n]);
        move(placed, sum(pivot, scaled(turned(pivot, turn), -1)));
    }
    return placed;
}

Result<> Trains::survey(const World& world) {
    auto edges = world.platforms();
    auto turnouts = edges ? world.turnouts() : edges.error();
    const auto markers = turnouts ? world.markers() : turnouts.error();
    Result<> numbered = markers ? number(world, *markers, markers_) : markers.error();
    if (numbered) numbered = number(world, *edges, platforms_);
    if (!numbered) return numbered;
    edges_ = std::move(*edges);
    turnouts_ = std::move(*turnouts);
    blades_.clear();
    for (uint32_t n = 0; n < turnouts_.size(); n++) {
        const Result<std::string> name = world.turnout_name(n);
        if (!name) return name.error();
        blades_["blade_through:" + *name] = blades_["blade_branch:" + *name] = n;
    }
    return advance(0);
}

}  // namespace cutfill::unreal
