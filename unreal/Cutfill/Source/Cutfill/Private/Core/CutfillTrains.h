// Runs a world's trains by a frame's time, and says how its doors, signals and blades are to be drawn, in plain C++.

#pragma once

#include "CutfillTile.h"
#include "cutfill_server.hpp"

namespace cutfill::unreal {

class Trains {
public:
    // With the recipe's trains, at `rate` ticks a second.
    static Result<Trains> of(const World& world, uint32_t rate);

    // Runs the ticks that fall due in so many seconds. With 0, it only reads the simulation again.
    Result<> advance(double seconds);

    // Goes on in a changed world. It is refused, and changes nothing, if the track under a train has moved.
    Result<> move_to(const World& changed);

    Result<uint32_t> find(const std::string& name) const;

    bool is_red(const Mover& signal) const;

    // Where a mover is now, from its tile's `corner`.
    cutfill_transform pose(const Mover& mover, const Vec3& corner) const;

    Simulation simulation;
    // How far the frame lies between the last tick but one and the last, from 0 to 1.
    double share = 0;

private:
    // A track's name, and a number on that track.
    using Indices = std::map<std::pair<std::string, uint64_t>, std::size_t>;

    Result<> survey(const World& world);

    uint32_t rate_ = 0;
    Indices markers_, platforms_;
    std::map<std::string, std::size_t> blades_;
    std::vector<cutfill_platform> edges_;
    std::vector<cutfill_turnout> turnouts_;
    std::vector<cutfill_turnout_state> set_;
    std::vector<cutfill_flag> red_;
    std::vector<double> open_;
};

}  // namespace cutfill::unreal
