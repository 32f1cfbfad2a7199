// The server's side of cutfill for C++17: trains, rays, digests, audits and replays.
// MIT OR Apache-2.0. cutfill.h says what each call does, and cutfill.hpp how results work.
//
//     auto trains = cutfill::Simulation::start(world, 60).value();
//     trains.step().value();
//     for (const cutfill_car& car : trains.cars(0).value()) draw(car.body);

#ifndef CUTFILL_SERVER_HPP
#define CUTFILL_SERVER_HPP

#include <optional>

#include "cutfill.hpp"

namespace cutfill {

using Bytes = std::vector<uint8_t>;
using Nonce = std::array<uint8_t, 16>;
using Key = std::array<uint8_t, 32>;
using Offences = std::vector<cutfill_offence>;

inline cutfill_surface surface() { return detail::defaults(cutfill_surface_default); }
inline cutfill_policy policy() { return detail::defaults(cutfill_policy_default); }
inline cutfill_match_options match_options() { return detail::defaults(cutfill_match_options_default); }
inline cutfill_replay_options replay_options() { return detail::defaults(cutfill_replay_options_default); }

inline Result<double> surface_height(const World& world, const cutfill_surface& triangles, double x, double z) {
    return detail::ask<double>(cutfill_world_surface_height, world.get(), &triangles, x, z);
}

// A question about some samples of a tile. It is plain data, to send as it is.
struct Challenge {
    cutfill_grid grid;
    cutfill_challenge samples;
    Nonce nonce;

    static Challenge about(const cutfill_grid& tile, const Nonce& fresh, uint32_t parts = 64) {
        return {tile, {0, tile.columns * tile.rows, parts, 0}, fresh};
    }

    Result<Bytes> answer(const World& world) const {
        Bytes made(32 * static_cast<std::size_t>(samples.parts <= 4096 ? samples.parts : 0));
        uint64_t needed = 0;
        const Result<> outcome = detail::run(cutfill_world_answer, world.get(), &grid, &samples, nonce.data(), made.data(),
                                             uint64_t{made.size()}, &needed);
        made.resize(static_cast<std::size_t>(needed));
        return detail::then(outcome, made);
    }

    // The question about the first part in which two answers differ, if they do.
    Result<std::optional<Challenge>> narrowed(Span<const uint8_t> ours, Span<const uint8_t> theirs) const {
        Challenge next = *this;
        const auto differs = detail::ask<cutfill_flag>(cutfill_challenge_narrow, &grid, &samples, ours.items, ours.count,
                                                       theirs.items, theirs.count, &next.samples);
        if (!differs) return differs.error();
        return *differs != 0 ? std::optional<Challenge>(next) : std::nullopt;
    }
};

class Collider : public detail::Handle<cutfill_collider, cutfill_collider_free> {
public:
    using Handle::Handle;

    static Result<Collider> of(const World& world, const cutfill_surface& triangles = surface(), uint64_t cache_bytes = 0) {
        return detail::make<Collider>(cutfill_collider_new, world.get(), &triangles, cache_bytes);
    }

    Result<> move_to(const World& world) { return detail::run(cutfill_collider_move_to, get(), world.get()); }
    Result<double> height(double x, double z) { return detail::ask<double>(cutfill_collider_height, get(), x, z); }
    Result<cutfill_floor> floor_under(Vec3 at) { return detail::ask<cutfill_floor>(cutfill_collider_floor, get(), at[0], at[1], at[2]); }
    Result<> cast(Span<const cutfill_ray> rays, Span<cutfill_hit> out) {
        return detail::run(cutfill_collider_cast, get(), rays.items, rays.count, out.items, out.count);
    }
    Result<> sees(Span<const cutfill_ray> rays, Span<cutfill_flag> out) {
        return detail::run(cutfill_collider_sees, get(), rays.items, rays.count, out.items, out.count);
    }
    Result<cutfill_hit> cast(const cutfill_ray& ray) {
        cutfill_hit hit{};
        return detail::then(cast({&ray, 1}, {&hit, 1}), hit);
    }
    Result<bool> sees(const cutfill_ray& ray) {
        const Result<cutfill_hit> hit = cast(ray);
        if (!hit) return hit.error();
        return hit->solid == CUTFILL_SOLID_NONE;
    }
    Result<cutfill_cache_use> cache_use() const { return detail::ask<cutfill_cache_use>(cutfill_collider_cache_use, get()); }
};

class Simulation : public detail::Handle<cutfill_simulation, cutfill_simulation_free> {
public:
    using Handle::Handle;

    static Result<Simulation> start(const World& world, uint32_t rate) {
        return detail::make<Simulation>(cutfill_simulation_new, world.get(), rate);
    }
    static Result<Simulation> restore(const World& world, Span<const uint8_t> saved) {
        return detail::make<Simulation>(cutfill_simulation_new_restored, world.get(), saved.items, saved.count);
    }
    Result<Simulation> copy() const { return detail::make<Simulation>(cutfill_simulation_new_copy, get()); }

    Result<> apply(const cutfill_input& input) { return detail::run(cutfill_simulation_apply, get(), &input); }
    // It gives the train's id.
    Result<uint32_t> add_train(std::string_view json) {
        return detail::ask<uint32_t>(cutfill_simulation_add_train, get(), json.data(), json.size());
    }
    Result<> move_to(const World& next) { return detail::run(cutfill_simulation_move_to, get(), next.get()); }
    Result<> change(const Change& made) { return detail::run(cutfill_simulation_change, get(), made.get()); }
    Result<> step(uint32_t ticks = 1) { return detail::run(cutfill_simulation_step, get(), ticks); }

    Result<cutfill_clock> clock() const { return detail::ask<cutfill_clock>(cutfill_simulation_clock, get()); }
    Result<World> world() const { return detail::make<World>(cutfill_simulation_world, get()); }
    Result<Digest> digest() const { return detail::digest(cutfill_simulation_digest, get()); }
    Result<Bytes> snapshot() const { return detail::list<Bytes>(cutfill_simulation_snapshot, get()); }
    Result<std::vector<cutfill_event>> events() const {
        return detail::list<std::vector<cutfill_event>>(cutfill_simulation_events, get());
    }
    Result<std::vector<cutfill_train>> trains() const {
        return detail::list<std::vector<cutfill_train>>(cutfill_simulation_trains, get());
    }
    Result<std::string> train_name(uint32_t train) const { return detail::text(cutfill_simulation_train_name, get(), train); }
    Result<std::vector<cutfill_car>> cars(uint32_t train, double share = 1) const {
        return detail::list<std::vector<cutfill_car>>(cutfill_simulation_cars, get(), train, share);
    }
    Result<std::vector<cutfill_transform>> car_transforms(uint32_t train, double share, const cutfill_space& space) const {
        return detail::list<std::vector<cutfill_transform>>(cutfill_simulation_car_transforms, get(), train, share, &space);
    }
    Result<std::vector<cutfill_turnout_state>> turnouts(double share = 1) const {
        return detail::list<std::vector<cutfill_turnout_state>>(cutfill_simulation_turnouts, get(), share);
    }
    // Not `signals`, which Qt has taken.
    Result<std::vector<cutfill_flag>> red_signals() const {
        return detail::list<std::vector<cutfill_flag>>(cutfill_simulation_signals, get());
    }
    Result<std::vector<double>> platform_doors(double share = 1) const {
        return detail::list<std::vector<double>>(cutfill_simulation_platform_doors, get(), share);
    }
};

class Audit : public detail::Handle<cutfill_audit, cutfill_audit_free> {
public:
    using Handle::Handle;

    static Result<Audit> of(const World& world, const cutfill_surface& triangles = surface(),
                            const cutfill_policy& allowed = policy(), uint64_t cache_bytes = 0) {
        return detail::make<Audit>(cutfill_audit_new, world.get(), &triangles, &allowed, cache_bytes);
    }

    Result<> sightings(Span<const cutfill_sighting> all) { return detail::run(cutfill_audit_sightings, get(), all.items, all.count); }
    Result<> shots(Span<const cutfill_shot> all) { return detail::run(cutfill_audit_shots, get(), all.items, all.count); }
    Result<> csv(std::string_view file) { return detail::run(cutfill_audit_csv, get(), file.data(), file.size()); }
    Result<> move_to(const World& world, double time) { return detail::run(cutfill_audit_move_to, get(), world.get(), time); }
    Result<> forget(uint32_t player) { return detail::run(cutfill_audit_forget, get(), player); }
    Result<Offences> take_offences() { return detail::list<Offences>(cutfill_audit_take_offences, get()); }
};

class Match : public detail::Handle<cutfill_match, cutfill_match_free> {
public:
    using Handle::Handle;

    static Result<Match> begin(const Simulation& from, const cutfill_surface& triangles = surface(),
                               const cutfill_policy& allowed = policy(), const cutfill_match_options& options = match_options(),
                               const Key& key = {}) {
        return detail::make<Match>(cutfill_match_new, from.get(), &triangles, &allowed, &options, key.data());
    }

    // A copy.
    Result<Simulation> simulation() const { return detail::make<Simulation>(cutfill_match_simulation, get()); }
    Result<> apply(const cutfill_input& input) { return detail::run(cutfill_match_apply, get(), &input); }
    Result<uint32_t> add_train(std::string_view json) {
        return detail::ask<uint32_t>(cutfill_match_add_train, get(), json.data(), json.size());
    }
    Result<> change(const Change& made) { return detail::run(cutfill_match_change, get(), made.get()); }
    Result<> step(uint32_t ticks = 1) { return detail::run(cutfill_match_step, get(), ticks); }
    Result<> sightings(Span<const cutfill_sighting> all) { return detail::run(cutfill_match_sightings, get(), all.items, all.count); }
    Result<> shots(Span<const cutfill_shot> all) { return detail::run(cutfill_match_shots, get(), all.items, all.count); }
    // Whether it is right.
    Result<cutfill_flag> claim(uint32_t player, uint64_t tick, const Digest& digest) {
        return detail::ask<cutfill_flag>(cutfill_match_claim, get(), player, tick, digest.data());
    }
    Result<> note(Span<const uint8_t> bytes) { return detail::run(cutfill_match_note, get(), bytes.items, bytes.count); }
    Result<> finish() { return detail::run(cutfill_match_finish, get()); }
    Result<Offences> take_offences() { return detail::list<Offences>(cutfill_match_take_offences, get()); }
    Result<Bytes> take_bytes() { return detail::list<Bytes>(cutfill_match_take_bytes, get()); }
};

class Replay : public detail::Handle<cutfill_replay, cutfill_replay_free> {
public:
    using Handle::Handle;

    static Result<Replay> open(const Key& key = {}, const Assets& assets = {}, const cutfill_replay_options& options = replay_options(),
                               const cutfill_recipe_options& limits = recipe_options()) {
        return detail::make<Replay>(cutfill_replay_new, &options, &limits, key.data(), assets.get());
    }

    Result<> feed(Span<const uint8_t> bytes) { return detail::run(cutfill_replay_feed, get(), bytes.items, bytes.count); }
    Result<> run(uint64_t until = UINT64_MAX) { return detail::run(cutfill_replay_run, get(), until); }
    Result<cutfill_verdict> verdict() const { return detail::ask<cutfill_verdict>(cutfill_replay_verdict, get()); }
    Result<std::string> verdict_text() const { return detail::text(cutfill_replay_verdict_text, get()); }
    // A copy.
    Result<Simulation> simulation() const { return detail::make<Simulation>(cutfill_replay_simulation, get()); }
    Result<Offences> take_offences() { return detail::list<Offences>(cutfill_replay_take_offences, get()); }
    Result<std::vector<uint64_t>> note_ticks() const { return detail::list<std::vector<uint64_t>>(cutfill_replay_note_ticks, get()); }
    Result<Bytes> note(uint32_t index) const { return detail::list<Bytes>(cutfill_replay_note, get(), index); }
};

}  // namespace cutfill

#endif  // CUTFILL_SERVER_HPP
