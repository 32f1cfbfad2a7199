// From ffi/src and xtask/wrappers/cpp, by `cargo xtask generate`. Do not edit.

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

class Assets;
class World;
class Change;
class Collider;
class Simulation;
class Audit;
class Match;
class Replay;

// The defaults of each kind of options. Start from these.
inline cutfill_surface surface() { return detail::defaults(cutfill_surface_default); }
inline cutfill_policy policy() { return detail::defaults(cutfill_policy_default); }
inline cutfill_match_options match_options() { return detail::defaults(cutfill_match_options_default); }
inline cutfill_replay_options replay_options() { return detail::defaults(cutfill_replay_options_default); }

// A world as a client collides with it: the ground's triangles with the tunnels cut out, and those of
// track, bridges, tunnels and platforms. It caches tiles, which never changes an answer.
class Collider : public detail::Handle<cutfill_collider, cutfill_collider_free> {
public:
    using Handle::Handle;

    // `surface` may be NULL. Its tiles take at most `cache_bytes`, or with 0 128 MiB; it always keeps one.
    // See cutfill_collider_new.
    static Result<Collider> of(const World& world, const cutfill_surface& triangles = surface(), uint64_t cache_bytes = 0);

    // Answers for `world` from now on. If one patch made that from the last, it keeps the tiles that are
    // out of the patch's reach. See cutfill_collider_move_to.
    Result<> move_to(const World& world);

    // As `cutfill_world_surface_height`. See cutfill_collider_height.
    Result<double> height(double x, double z);

    // The first thing straight under a point, and whether that point is inside rock. To walk, ask from a
    // step above the feet. See cutfill_collider_floor.
    Result<cutfill_floor> floor_under(Vec3 at);

    // The first thing in the way of each of `count` rays. One that starts in rock ends there. See
    // cutfill_collider_cast.
    Result<> cast(Span<const cutfill_ray> rays, Span<cutfill_hit> out);

    // For each of `count` rays, 1 if nothing is in its way. See cutfill_collider_sees.
    Result<> sees(Span<const cutfill_ray> rays, Span<cutfill_flag> out);

    // What its cache holds. See cutfill_collider_cache_use.
    Result<cutfill_cache_use> cache_use() const;

    // The first thing in the way of one ray.
    Result<cutfill_hit> cast(const cutfill_ray& ray) {
        cutfill_hit hit{};
        return detail::then(cast({&ray, 1}, {&hit, 1}), hit);
    }

    // Whether nothing is in the way of one ray.
    Result<bool> sees(const cutfill_ray& ray) {
        const Result<cutfill_hit> hit = cast(ray);
        if (!hit) return hit.error();
        return hit->solid == CUTFILL_SOLID_NONE;
    }
};

// A world's trains and turnouts at one tick. The same inputs give the same bits everywhere.
class Simulation : public detail::Handle<cutfill_simulation, cutfill_simulation_free> {
public:
    using Handle::Handle;

    // At tick 0, with the recipe's `trains`, and with from 1 to 1,000 ticks a second. See
    // cutfill_simulation_new.
    static Result<Simulation> start(const World& world, uint32_t rate);

    // One that goes on as `simulation` would: to roll back to, or for another thread. See
    // cutfill_simulation_new_copy.
    Result<Simulation> copy() const;

    // The simulation of a snapshot, which must be of this world. See cutfill_simulation_new_restored.
    static Result<Simulation> restore(const World& world, Span<const uint8_t> saved);

    // Takes an input, which bears on the next tick. Peers that apply the same at the same ticks, in the
    // same order, agree. One that is refused changes nothing. See cutfill_simulation_apply.
    Result<> apply(const cutfill_input& input);

    // An input that puts a train on the track. The JSON is that of an entry in a recipe's `trains`. `id`
    // may be NULL. See cutfill_simulation_add_train.
    Result<uint32_t> add_train(std::string_view json);

    // An input that goes on in another world. Trains stay where they are, and turnouts as they are set. It
    // is refused if the track under a train is gone. See cutfill_simulation_move_to.
    Result<> move_to(const World& next);

    // As `cutfill_simulation_move_to`, to the world that a change makes of its own. See
    // cutfill_simulation_change.
    Result<> change(const Change& made);

    // Makes some ticks. `cutfill_simulation_events` then says what happened in them. See
    // cutfill_simulation_step.
    Result<> step(uint32_t ticks = 1);

    // Its tick, its time and its rate. See cutfill_simulation_clock.
    Result<cutfill_clock> clock() const;

    // The world that it runs in now. It has no changed areas. See cutfill_simulation_world.
    Result<World> world() const;

    // Writes 32 bytes that stand for all its state, its world's included. See cutfill_simulation_digest.
    Result<Digest> digest() const;

    // All its state but its world, for a late joiner or a file. `*needed` is as for text. See
    // cutfill_simulation_snapshot.
    Result<std::vector<uint8_t>> snapshot() const;

    // What happened in its last step, by tick and by train. `*needed` is their number, as for text. See
    // cutfill_simulation_events.
    Result<std::vector<cutfill_event>> events() const;

    // Its trains, by their ids. `*needed` is their number, as for text. See cutfill_simulation_trains.
    Result<std::vector<cutfill_train>> trains() const;

    // A train's `name`, or else one from its id: "train#1" for 0. See cutfill_simulation_train_name.
    Result<std::string> train_name(uint32_t train) const;

    // A train's cars, a `share` of the way from the last tick (0) to this one (1). They keep to the track
    // in between. `*needed` is their number, as for text. See cutfill_simulation_cars.
    Result<std::vector<cutfill_car>> cars(uint32_t train, double share = 1) const;

    // As `cutfill_simulation_cars`, in an engine's space, which may be NULL. Each car has three: its body,
    // its front bogie and its rear one. See cutfill_simulation_car_transforms.
    Result<std::vector<cutfill_transform>> car_transforms(uint32_t train, double share, const cutfill_space& space) const;

    // Each of the world's turnouts, with its blades at a `share` as for cars. `*needed` is as for text.
    // See cutfill_simulation_turnouts.
    Result<std::vector<cutfill_turnout_state>> turnouts(double share = 1) const;

    // For each of the world's markers, 1 if it is a signal at red: a train is on the track from it to the
    // next that faces the same way. `*needed` is as for text. See cutfill_simulation_signals.
    Result<std::vector<cutfill_flag>> red_signals() const;

    // For each of the world's platforms, how far its doors are open, at a `share` as for cars. `*needed`
    // is as for text. See cutfill_simulation_platform_doors.
    Result<std::vector<double>> platform_doors(double share = 1) const;
};

// Judges any number of players as their positions and shots come in. It keeps a few numbers for each.
class Audit : public detail::Handle<cutfill_audit, cutfill_audit_free> {
public:
    using Handle::Handle;

    // `surface` and `policy` may be NULL. `cache_bytes` is as for a collider. See cutfill_audit_new.
    static Result<Audit> of(const World& world, const cutfill_surface& triangles = surface(), const cutfill_policy& allowed = policy(), uint64_t cache_bytes = 0);

    // Judges `count` positions, and the way to each from its player's last. After a failure, those before
    // the one that the message names have been judged. See cutfill_audit_sightings.
    Result<> sightings(Span<const cutfill_sighting> all);

    // Likewise, whether shots went through rock. Structures hide nobody from it. See cutfill_audit_shots.
    Result<> shots(Span<const cutfill_shot> all);

    // Likewise, the rows of a CSV file as `cutfill audit` takes it. Players that have names are numbered
    // from 2^31, in the order in which they appear. See cutfill_audit_csv.
    Result<> csv(std::string_view file);

    // Judges in `world` from `time` on. Around that time, and where it differs, players may have either.
    // Give it each world of a chain of changes: one that is not the next differs everywhere. See
    // cutfill_audit_move_to.
    Result<> move_to(const World& world, double time);

    // Drops what it keeps of a player who has left. See cutfill_audit_forget.
    Result<> forget(uint32_t player);

    // Takes all that it has found, in order. `*needed` is their number, as for text; unless they fit, none
    // is taken. Do so now and then, or they pile up. See cutfill_audit_take_offences.
    Result<std::vector<cutfill_offence>> take_offences();
};

// A simulation, an audit that follows its world, and a replay of all that they are told. What is
// refused is not recorded.
class Match : public detail::Handle<cutfill_match, cutfill_match_free> {
public:
    using Handle::Handle;

    // Begins with a copy of `simulation`, whose tick counts as a checkpoint. `surface`, `policy`,
    // `options` and `key` may be NULL. The key is 32 secret bytes, without which nobody can alter the
    // replay unseen, nor verify it. See cutfill_match_new.
    static Result<Match> begin(const Simulation& from, const cutfill_surface& triangles = surface(), const cutfill_policy& allowed = policy(), const cutfill_match_options& options = match_options(), const Key& key = {});

    // A copy of its simulation as it is now, with the events of its last step. See
    // cutfill_match_simulation.
    Result<Simulation> simulation() const;

    // As `cutfill_simulation_apply`. See cutfill_match_apply.
    Result<> apply(const cutfill_input& input);

    // As `cutfill_simulation_add_train`. See cutfill_match_add_train.
    Result<uint32_t> add_train(std::string_view json);

    // As `cutfill_simulation_change`. See cutfill_match_change.
    Result<> change(const Change& made);

    // As `cutfill_simulation_step`. See cutfill_match_step.
    Result<> step(uint32_t ticks = 1);

    // As `cutfill_audit_sightings`. Times are the simulation's, and at most the policy's latency ahead of
    // it. See cutfill_match_sightings.
    Result<> sightings(Span<const cutfill_sighting> all);

    // As `cutfill_audit_shots`. See cutfill_match_shots.
    Result<> shots(Span<const cutfill_shot> all);

    // Judges the 32 bytes of a player's `cutfill_simulation_digest` at one of the last 1,024 checkpoints,
    // taken before that tick's inputs. A wrong one is an offence. `is_right` may be NULL. See
    // cutfill_match_claim.
    Result<cutfill_flag> claim(uint32_t player, uint64_t tick, const Digest& digest);

    // Keeps up to 16 MiB of the game's own, which a replay gives back at this tick. See
    // cutfill_match_note.
    Result<> note(Span<const uint8_t> bytes);

    // Ends the replay. Without this, it counts as cut short. See cutfill_match_finish.
    Result<> finish();

    // As `cutfill_audit_take_offences`. See cutfill_match_take_offences.
    Result<std::vector<cutfill_offence>> take_offences();

    // Likewise takes the next bytes of the replay, to append to a file. They come at each checkpoint. See
    // cutfill_match_take_bytes.
    Result<std::vector<uint8_t>> take_bytes();
};

// A match, run again from its file, audit included. Feed it the file in pieces of any size and run it
// as you go; its memory then does not grow with the file.
class Replay : public detail::Handle<cutfill_replay, cutfill_replay_free> {
public:
    using Handle::Handle;

    // One that has been fed nothing. `options`, the `limits` for its recipe, the match's `key` and the
    // `assets` that its grids name may each be NULL. See cutfill_replay_new.
    static Result<Replay> open(const Key& key = {}, const Assets& assets = {}, const cutfill_replay_options& options = replay_options(), const cutfill_recipe_options& limits = recipe_options());

    // Gives it the next bytes of the file. See cutfill_replay_feed.
    Result<> feed(Span<const uint8_t> bytes);

    // Runs what it has been fed, but no further than the tick `until`: UINT64_MAX, to verify. It fails for
    // what is no replay, is of a newer version, or passes a limit; all else is in the verdict. See
    // cutfill_replay_run.
    Result<> run(uint64_t until = UINT64_MAX);

    // How far it holds, by what it has run. See cutfill_replay_verdict.
    Result<cutfill_verdict> verdict() const;

    // The same in a line, with its cause. See cutfill_replay_verdict_text.
    Result<std::string> verdict_text() const;

    // A copy of the simulation as far as it has run, once the file's setup has been. See
    // cutfill_replay_simulation.
    Result<Simulation> simulation() const;

    // As `cutfill_audit_take_offences`. See cutfill_replay_take_offences.
    Result<std::vector<cutfill_offence>> take_offences();

    // The ticks of the game's own records in what the last run covered. `*needed` is as for text. See
    // cutfill_replay_note_ticks.
    Result<std::vector<uint64_t>> note_ticks() const;

    // The bytes of one of those. `*needed` is as for text. See cutfill_replay_note.
    Result<std::vector<uint8_t>> note(uint32_t index) const;
};

// The height of a client's triangles at x, z. `surface` may be NULL. For many, a collider is quicker.
// See cutfill_world_surface_height.
inline Result<double> surface_height(const World& world, const cutfill_surface& triangles, double x, double z) {
    return detail::ask<double>(cutfill_world_surface_height, world.get(), &triangles, x, z);
}

inline Result<Collider> Collider::of(const World& world, const cutfill_surface& triangles, uint64_t cache_bytes) {
    return detail::make<Collider>(cutfill_collider_new, world.get(), &triangles, cache_bytes);
}

inline Result<> Collider::move_to(const World& world) {
    return detail::run(cutfill_collider_move_to, get(), world.get());
}

inline Result<double> Collider::height(double x, double z) {
    return detail::ask<double>(cutfill_collider_height, get(), x, z);
}

inline Result<cutfill_floor> Collider::floor_under(Vec3 at) {
    return detail::ask<cutfill_floor>(cutfill_collider_floor, get(), at[0], at[1], at[2]);
}

inline Result<> Collider::cast(Span<const cutfill_ray> rays, Span<cutfill_hit> out) {
    return detail::run(cutfill_collider_cast, get(), rays.items, rays.count, out.items, out.count);
}

inline Result<> Collider::sees(Span<const cutfill_ray> rays, Span<cutfill_flag> out) {
    return detail::run(cutfill_collider_sees, get(), rays.items, rays.count, out.items, out.count);
}

inline Result<cutfill_cache_use> Collider::cache_use() const {
    return detail::ask<cutfill_cache_use>(cutfill_collider_cache_use, get());
}

inline Result<Simulation> Simulation::start(const World& world, uint32_t rate) {
    return detail::make<Simulation>(cutfill_simulation_new, world.get(), rate);
}

inline Result<Simulation> Simulation::copy() const {
    return detail::make<Simulation>(cutfill_simulation_new_copy, get());
}

inline Result<Simulation> Simulation::restore(const World& world, Span<const uint8_t> saved) {
    return detail::make<Simulation>(cutfill_simulation_new_restored, world.get(), saved.items, saved.count);
}

inline Result<> Simulation::apply(const cutfill_input& input) {
    return detail::run(cutfill_simulation_apply, get(), &input);
}

inline Result<uint32_t> Simulation::add_train(std::string_view json) {
    return detail::ask<uint32_t>(cutfill_simulation_add_train, get(), json.data(), json.size());
}

inline Result<> Simulation::move_to(const World& next) {
    return detail::run(cutfill_simulation_move_to, get(), next.get());
}

inline Result<> Simulation::change(const Change& made) {
    return detail::run(cutfill_simulation_change, get(), made.get());
}

inline Result<> Simulation::step(uint32_t ticks) {
    return detail::run(cutfill_simulation_step, get(), ticks);
}

inline Result<cutfill_clock> Simulation::clock() const {
    return detail::ask<cutfill_clock>(cutfill_simulation_clock, get());
}

inline Result<World> Simulation::world() const {
    return detail::make<World>(cutfill_simulation_world, get());
}

inline Result<Digest> Simulation::digest() const {
    Digest made{};
    return detail::then(detail::run(cutfill_simulation_digest, get(), made.data()), made);
}

inline Result<std::vector<uint8_t>> Simulation::snapshot() const {
    return detail::list<std::vector<uint8_t>>(cutfill_simulation_snapshot, get());
}

inline Result<std::vector<cutfill_event>> Simulation::events() const {
    return detail::list<std::vector<cutfill_event>>(cutfill_simulation_events, get());
}

inline Result<std::vector<cutfill_train>> Simulation::trains() const {
    return detail::list<std::vector<cutfill_train>>(cutfill_simulation_trains, get());
}

inline Result<std::string> Simulation::train_name(uint32_t train) const {
    return detail::text(cutfill_simulation_train_name, get(), train);
}

inline Result<std::vector<cutfill_car>> Simulation::cars(uint32_t train, double share) const {
    return detail::list<std::vector<cutfill_car>>(cutfill_simulation_cars, get(), train, share);
}

inline Result<std::vector<cutfill_transform>> Simulation::car_transforms(uint32_t train, double share, const cutfill_space& space) const {
    return detail::list<std::vector<cutfill_transform>>(cutfill_simulation_car_transforms, get(), train, share, &space);
}

inline Result<std::vector<cutfill_turnout_state>> Simulation::turnouts(double share) const {
    return detail::list<std::vector<cutfill_turnout_state>>(cutfill_simulation_turnouts, get(), share);
}

inline Result<std::vector<cutfill_flag>> Simulation::red_signals() const {
    return detail::list<std::vector<cutfill_flag>>(cutfill_simulation_signals, get());
}

inline Result<std::vector<double>> Simulation::platform_doors(double share) const {
    return detail::list<std::vector<double>>(cutfill_simulation_platform_doors, get(), share);
}

inline Result<Audit> Audit::of(const World& world, const cutfill_surface& triangles, const cutfill_policy& allowed, uint64_t cache_bytes) {
    return detail::make<Audit>(cutfill_audit_new, world.get(), &triangles, &allowed, cache_bytes);
}

inline Result<> Audit::sightings(Span<const cutfill_sighting> all) {
    return detail::run(cutfill_audit_sightings, get(), all.items, all.count);
}

inline Result<> Audit::shots(Span<const cutfill_shot> all) {
    return detail::run(cutfill_audit_shots, get(), all.items, all.count);
}

inline Result<> Audit::csv(std::string_view file) {
    return detail::run(cutfill_audit_csv, get(), file.data(), file.size());
}

inline Result<> Audit::move_to(const World& world, double time) {
    return detail::run(cutfill_audit_move_to, get(), world.get(), time);
}

inline Result<> Audit::forget(uint32_t player) {
    return detail::run(cutfill_audit_forget, get(), player);
}

inline Result<std::vector<cutfill_offence>> Audit::take_offences() {
    return detail::list<std::vector<cutfill_offence>>(cutfill_audit_take_offences, get());
}

inline Result<Match> Match::begin(const Simulation& from, const cutfill_surface& triangles, const cutfill_policy& allowed, const cutfill_match_options& options, const Key& key) {
    return detail::make<Match>(cutfill_match_new, from.get(), &triangles, &allowed, &options, key.data());
}

inline Result<Simulation> Match::simulation() const {
    return detail::make<Simulation>(cutfill_match_simulation, get());
}

inline Result<> Match::apply(const cutfill_input& input) {
    return detail::run(cutfill_match_apply, get(), &input);
}

inline Result<uint32_t> Match::add_train(std::string_view json) {
    return detail::ask<uint32_t>(cutfill_match_add_train, get(), json.data(), json.size());
}

inline Result<> Match::change(const Change& made) {
    return detail::run(cutfill_match_change, get(), made.get());
}

inline Result<> Match::step(uint32_t ticks) {
    return detail::run(cutfill_match_step, get(), ticks);
}

inline Result<> Match::sightings(Span<const cutfill_sighting> all) {
    return detail::run(cutfill_match_sightings, get(), all.items, all.count);
}

inline Result<> Match::shots(Span<const cutfill_shot> all) {
    return detail::run(cutfill_match_shots, get(), all.items, all.count);
}

inline Result<cutfill_flag> Match::claim(uint32_t player, uint64_t tick, const Digest& digest) {
    return detail::ask<cutfill_flag>(cutfill_match_claim, get(), player, tick, digest.data());
}

inline Result<> Match::note(Span<const uint8_t> bytes) {
    return detail::run(cutfill_match_note, get(), bytes.items, bytes.count);
}

inline Result<> Match::finish() {
    return detail::run(cutfill_match_finish, get());
}

inline Result<std::vector<cutfill_offence>> Match::take_offences() {
    return detail::list<std::vector<cutfill_offence>>(cutfill_match_take_offences, get());
}

inline Result<std::vector<uint8_t>> Match::take_bytes() {
    return detail::list<std::vector<uint8_t>>(cutfill_match_take_bytes, get());
}

inline Result<Replay> Replay::open(const Key& key, const Assets& assets, const cutfill_replay_options& options, const cutfill_recipe_options& limits) {
    return detail::make<Replay>(cutfill_replay_new, &options, &limits, key.data(), assets.get());
}

inline Result<> Replay::feed(Span<const uint8_t> bytes) {
    return detail::run(cutfill_replay_feed, get(), bytes.items, bytes.count);
}

inline Result<> Replay::run(uint64_t until) {
    return detail::run(cutfill_replay_run, get(), until);
}

inline Result<cutfill_verdict> Replay::verdict() const {
    return detail::ask<cutfill_verdict>(cutfill_replay_verdict, get());
}

inline Result<std::string> Replay::verdict_text() const {
    return detail::text(cutfill_replay_verdict_text, get());
}

inline Result<Simulation> Replay::simulation() const {
    return detail::make<Simulation>(cutfill_replay_simulation, get());
}

inline Result<std::vector<cutfill_offence>> Replay::take_offences() {
    return detail::list<std::vector<cutfill_offence>>(cutfill_replay_take_offences, get());
}

inline Result<std::vector<uint64_t>> Replay::note_ticks() const {
    return detail::list<std::vector<uint64_t>>(cutfill_replay_note_ticks, get());
}

inline Result<std::vector<uint8_t>> Replay::note(uint32_t index) const {
    return detail::list<std::vector<uint8_t>>(cutfill_replay_note, get(), index);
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

}  // namespace cutfill

#endif  // CUTFILL_SERVER_HPP
