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

class World;
class Budget;
class Change;
class Assets;
class Collider;
class Simulation;
class Audit;
class Cues;
class Match;
class Replay;

// The defaults of each kind of options. Start from these.
inline cutfill_surface surface() { return detail::defaults(cutfill_surface_default); }
inline cutfill_policy policy() { return detail::defaults(cutfill_policy_default); }
inline cutfill_match_options match_options() { return detail::defaults(cutfill_match_options_default); }
inline cutfill_replay_options replay_options() { return detail::defaults(cutfill_replay_options_default); }

// The triangles that a client collides with: the ground with tunnels cut out, and the track, bridges,
// tunnels and platforms. Cues add the game's own things, and make trees and rocks solid. A collider
// builds tiles as it needs them and caches them, which never changes an answer.
class Collider : public detail::Handle<cutfill_collider, cutfill_collider_free> {
public:
    using Handle::Handle;

    // Makes a collider for a world. Its cache takes at most `cache_bytes` bytes, but always keeps one
    // tile. With 0 the cache takes 128 MiB. See cutfill_collider_new.
    static Result<Collider> of(const World& world, const cutfill_surface& triangles = surface(), uint64_t cache_bytes = 0);

    // Makes a collider answer for `world` from now on. If a single patch made that world from the previous
    // one, the collider keeps the cached tiles that the patch does not reach. See
    // cutfill_collider_move_to.
    Result<> move_to(const World& world);

    // Gets the height of a client's ground triangles at `x`, `z`, in metres. Tunnels, bridges and track do
    // not count. See cutfill_collider_height.
    Result<double> height(double x, double z);

    // Finds the first surface straight under `x`, `y`, `z`, and how deep that point is inside rock. For a
    // walking character, ask from one step's height above the feet. See cutfill_collider_floor.
    Result<cutfill_floor> floor_under(Vec3 at);

    // Finds the first triangle that each of a list of rays hits. A ray that starts inside rock hits at its
    // start. See cutfill_collider_cast.
    Result<> cast(Span<const cutfill_ray> rays, Span<cutfill_hit> out);

    // Tells for each of a list of rays whether the line of sight is clear. See cutfill_collider_sees.
    Result<> sees(Span<const cutfill_ray> rays, Span<cutfill_flag> out);

    // Gets how many tiles and bytes a collider's cache holds, and how many tiles it has built. See
    // cutfill_collider_cache_use.
    Result<cutfill_cache_use> cache_use() const;

    // Gives a collider a list of `cues`, and empties the list. Floors and rays then see the objects. Cues
    // of policies and trains are refused. See cutfill_collider_cue.
    Result<> cue(Cues& cues);

    // Makes the cars of `simulation` solid where they are now, in place of any that were. Each is a closed
    // shell, as wide and high as its track's `vehicle`. See cutfill_collider_place_trains.
    Result<> place_trains(const Simulation& simulation);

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

// The state of a world's trains and turnouts at one tick.
class Simulation : public detail::Handle<cutfill_simulation, cutfill_simulation_free> {
public:
    using Handle::Handle;

    // Makes a simulation of a world at tick 0, with the trains that the recipe lists. `rate` is the number
    // of ticks in a second, from 1 to 1,000. See cutfill_simulation_new.
    static Result<Simulation> start(const World& world, uint32_t rate);

    // Makes an independent copy of a simulation, to roll back to or to give to another thread. See
    // cutfill_simulation_new_copy.
    Result<Simulation> copy() const;

    // Restores a simulation from a snapshot. The call fails if the snapshot is damaged, comes from a newer
    // release, or was taken in another world. See cutfill_simulation_new_restored.
    static Result<Simulation> restore(const World& world, Span<const uint8_t> saved);

    // Applies `input` to a train or a turnout. It takes effect in the next tick. An input that is refused
    // changes nothing. See cutfill_simulation_apply.
    Result<> apply(const cutfill_input& input);

    // Puts a new train on the track, and gives its id. The JSON is that of one entry in a recipe's
    // `trains`. This is an input, so all peers must apply it at the same tick. See
    // cutfill_simulation_add_train.
    Result<uint32_t> add_train(std::string_view json);

    // Continues a simulation in `world`. Trains stay where they are, and turnouts stay as they are set.
    // The indices of routes, turnouts and markers are then those of the new world. The call fails if the
    // track under a train is gone or has moved. This is an input, so all peers must apply it at the same
    // tick. See cutfill_simulation_move_to.
    Result<> move_to(const World& next);

    // Applies `change` to a simulation's world, and continues in the changed world. The call fails if the
    // track under a train is gone or has moved. This is an input, so all peers must apply it at the same
    // tick. See cutfill_simulation_change.
    Result<> change(const Change& made);

    // Advances a simulation by `ticks` ticks. The events of those ticks replace the events of the previous
    // step. If the world's budget runs out, the call may fail in the middle of a tick. See
    // cutfill_simulation_step.
    Result<> step(uint32_t ticks = 1);

    // Gets the tick, the time and the tick rate of a simulation. See cutfill_simulation_clock.
    Result<cutfill_clock> clock() const;

    // Gets the world that a simulation now runs in. That world reports no changed areas. See
    // cutfill_simulation_world.
    Result<World> world() const;

    // Gets a 32-byte digest of a simulation's whole state, including its world. Peers compare it to see
    // that they still agree. See cutfill_simulation_digest.
    Result<Digest> digest() const;

    // Gets a simulation's whole state apart from its world, as bytes for a saved game or for a player who
    // joins late. See cutfill_simulation_snapshot.
    Result<std::vector<uint8_t>> snapshot() const;

    // Gets what happened during the last step, ordered by tick and then by train. See
    // cutfill_simulation_events.
    Result<std::vector<cutfill_event>> events() const;

    // Gets the state of every train, in the order of their ids. See cutfill_simulation_trains.
    Result<std::vector<cutfill_train>> trains() const;

    // Gets the name of the train whose id is `train`. A train without a `name` is named after its id:
    // "train#1" for the id 0. See cutfill_simulation_train_name.
    Result<std::string> train_name(uint32_t train) const;

    // Gets the measures of each car of the train whose id is `train`. See cutfill_simulation_consist.
    Result<std::vector<cutfill_car_design>> consist(uint32_t train) const;

    // Gets the model of each car of the train whose id is `train`, a line each. A car that has none has an
    // empty line. See cutfill_simulation_car_models.
    Result<std::string> car_models(uint32_t train) const;

    // Gets the poses and doors of each car of the train whose id is `train`. `share` is the moment between
    // the previous tick (0) and the current tick (1). Cars follow the track between the two. See
    // cutfill_simulation_cars.
    Result<std::vector<cutfill_car>> cars(uint32_t train, double share = 1) const;

    // Gets three transforms in an engine's space for each car of the train whose id is `train`: the body,
    // the front bogie and the rear bogie. `share` is the moment between the previous tick (0) and the
    // current tick (1). See cutfill_simulation_car_transforms.
    Result<std::vector<cutfill_transform>> car_transforms(uint32_t train, double share, const cutfill_space& space) const;

    // Gets the state of each of the world's turnouts, in the order of their indices. `share` is the moment
    // between the previous tick (0) and the current tick (1) for which the blades are given. See
    // cutfill_simulation_turnouts.
    Result<std::vector<cutfill_turnout_state>> turnouts(double share = 1) const;

    // Tells for each of the world's markers, in the order of their indices, whether it is a signal at red.
    // A signal is red while a train is between it and the next signal that faces the same way. From
    // version 2 on, the last signal before a turnout is red too, until a train has reserved its way past.
    // See cutfill_simulation_signals.
    Result<std::vector<cutfill_flag>> red_signals() const;

    // Gets how far the doors of each platform edge are open, from 0 (shut) to 1, in the order of the
    // platforms' indices. `share` is the moment between the previous tick (0) and the current tick (1).
    // See cutfill_simulation_platform_doors.
    Result<std::vector<double>> platform_doors(double share = 1) const;
};

// A judge of any number of players. It keeps only a few numbers for each, however long the game runs.
class Audit : public detail::Handle<cutfill_audit, cutfill_audit_free> {
public:
    using Handle::Handle;

    // Makes an audit that judges players by `policy`, on the triangles that `surface` describes. Its cache
    // of those triangles takes at most `cache_bytes` bytes, or 128 MiB if that is 0. See
    // cutfill_audit_new.
    static Result<Audit> of(const World& world, const cutfill_surface& triangles = surface(), const cutfill_policy& allowed = policy(), uint64_t cache_bytes = 0);

    // Judges a list of sightings in order: each position, and the way there from the same player's last
    // position. If a sighting is not valid, the call fails and the error names it. The sightings before
    // that one have then been judged. See cutfill_audit_sightings.
    Result<> sightings(Span<const cutfill_sighting> all);

    // Judges whether each of a list of shots started at its player, was within range, and went through
    // rock or the game's own things. Bridges and other structures do not count as cover. If a shot is not
    // valid, the call fails and the error names it. The shots before that one have then been judged. See
    // cutfill_audit_shots.
    Result<> shots(Span<const cutfill_shot> all);

    // Judges the sightings and shots in the bytes of a CSV file, such as the command `cutfill audit`
    // reads. Players who have names there are numbered from 2^31, in the order of their first rows. If a
    // row is not valid, the call fails, and the rows before it have been judged. Needs a build with the
    // feature `import`. See cutfill_audit_csv.
    Result<> csv(std::string_view file);

    // Makes an audit judge in `world` from `time` on, in seconds. Within the policy's latency of that
    // time, a player may be on either world's ground where the two differ. Give the audit every world of a
    // chain of changes in turn: a world that is not the next in the chain counts as different everywhere.
    // See cutfill_audit_move_to.
    Result<> move_to(const World& world, double time);

    // Drops what an audit knows about `player`, who has left, and their policies. A later sighting of that
    // player counts as the first. See cutfill_audit_forget.
    Result<> forget(uint32_t player);

    // Takes all the offences that an audit has found, in order, and removes them from the audit. Call this
    // regularly, or they pile up. See cutfill_audit_take_offences.
    Result<std::vector<cutfill_offence>> take_offences();

    // Gives an audit a list of `cues` at `time`, in seconds, and empties the list. Within the policy's
    // latency of that time, a player may see an object as it was before. See cutfill_audit_cue.
    Result<> cue(Cues& cues, double time);

    // Makes the cars of `simulation` solid where they are at its time. Call it at each tick, and players
    // can then stand on the cars. See cutfill_audit_place_trains.
    Result<> place_trains(const Simulation& simulation);
};

// A simulation and an audit, with a replay of everything that they are told.
class Match : public detail::Handle<cutfill_match, cutfill_match_free> {
public:
    using Handle::Handle;

    // Starts a match from a copy of a simulation, whose current tick is the first checkpoint. Players are
    // judged by `policy`, on the triangles that `surface` describes. `key` is 32 secret bytes that seal
    // the replay: without them nobody can verify it, or alter it unnoticed. See cutfill_match_new.
    static Result<Match> begin(const Simulation& from, const cutfill_surface& triangles = surface(), const cutfill_policy& allowed = policy(), const cutfill_match_options& options = match_options(), const Key& key = {});

    // Gets a copy of a match's simulation as it is now, with the events of the last step. Changing the
    // copy does not affect the match. See cutfill_match_simulation.
    Result<Simulation> simulation() const;

    // Applies `input` to a train or a turnout of a match, and records it. It takes effect in the next
    // tick. See cutfill_match_apply.
    Result<> apply(const cutfill_input& input);

    // Puts a new train on the track of a match, records that, and gives the train's id. The JSON is that
    // of one entry in a recipe's `trains`. See cutfill_match_add_train.
    Result<uint32_t> add_train(std::string_view json);

    // Applies `change` to the world of a match, and records it. The simulation and the audit continue in
    // the changed world. The call fails if the track under a train is gone or has moved. See
    // cutfill_match_change.
    Result<> change(const Change& made);

    // Advances a match by `ticks` ticks, and records each checkpoint on the way. See cutfill_match_step.
    Result<> step(uint32_t ticks = 1);

    // Judges and records a list of sightings in order. Their times are on the simulation's clock, and may
    // be ahead of it by at most the policy's latency. If a sighting is not valid, the call fails and the
    // error names it. The sightings before that one have then been judged. See cutfill_match_sightings.
    Result<> sightings(Span<const cutfill_sighting> all);

    // Judges each of a list of shots as an audit does, and records them. Their times are on the
    // simulation's clock, and may be ahead of it by at most the policy's latency. If a shot is not valid,
    // the call fails and the error names it. The shots before that one have then been judged. See
    // cutfill_match_shots.
    Result<> shots(Span<const cutfill_shot> all);

    // Judges whether the simulation digest that `player` claims for `tick` equals the server's. A wrong
    // digest is an offence. The tick must be one of the last 1,024 checkpoints, and the player takes the
    // digest before applying that tick's inputs. See cutfill_match_claim.
    Result<cutfill_flag> claim(uint32_t player, uint64_t tick, const Digest& digest);

    // Records up to 16 MiB of the game's own data in the replay, which gives it back at this tick. See
    // cutfill_match_note.
    Result<> note(Span<const uint8_t> bytes);

    // Ends a match and seals its replay. Take the last bytes of the replay afterwards. A replay that was
    // never finished counts as cut short. See cutfill_match_finish.
    Result<> finish();

    // Takes all the offences that a match has found, in order, and removes them from the match. Call this
    // regularly, or they pile up. See cutfill_match_take_offences.
    Result<std::vector<cutfill_offence>> take_offences();

    // Takes the next bytes of the replay, to append to its file, and removes them from the match. New
    // bytes are ready at each checkpoint, and when the match is finished. Call this regularly, or they
    // pile up. See cutfill_match_take_bytes.
    Result<std::vector<uint8_t>> take_bytes();

    // Gives a match a list of `cues` at its present time, records them, and empties the list. See
    // cutfill_match_cue.
    Result<> cue(Cues& cues);
};

// A match that is being run again from its file.
class Replay : public detail::Handle<cutfill_replay, cutfill_replay_free> {
public:
    using Handle::Handle;

    // Makes a replay that has not been fed yet. `limits` bounds all the work that the file causes, `key`
    // is the 32 bytes that the match was sealed with, and `assets` holds the assets that the match's
    // recipe and changes name. See cutfill_replay_new.
    static Result<Replay> open(const Key& key = {}, const Assets& assets = {}, const cutfill_replay_options& options = replay_options(), const cutfill_recipe_options& limits = recipe_options());

    // Makes a replay that judges players by `policy`, in place of all the policies that its file has.
    // Whoever made the file chose those. Vehicles are judged by the default for them. See
    // cutfill_replay_new_judging.
    static Result<Replay> judging(const cutfill_policy& allowed, const Key& key = {}, const Assets& assets = {}, const cutfill_replay_options& options = replay_options(), const cutfill_recipe_options& limits = recipe_options());

    // Gets the one budget that covers all of a replay. Through it another thread can follow a run and
    // cancel it, which ends the replay. This call does not wait for a run. See cutfill_replay_budget.
    Result<Budget> budget() const;

    // Gets what a replay judges by, as one line for people: the players' policy, and how many other
    // policies and objects the file has given so far. The text is empty until the start of the file has
    // been run. See cutfill_replay_policy_text.
    Result<std::string> policy_text() const;

    // Gives a replay the next bytes of its file. Nothing is run yet. See cutfill_replay_feed.
    Result<> feed(Span<const uint8_t> bytes);

    // Runs what a replay has been fed, but no further than the tick `until`. The call fails if the file is
    // not a replay, comes from a newer release, names a missing asset or exceeds a limit. Every later run
    // then fails too. A file that was altered or that differs is not a failure: the verdict tells of it.
    // See cutfill_replay_run.
    Result<> run(uint64_t until = UINT64_MAX);

    // Gets the verdict on what a replay has run so far. See cutfill_replay_verdict.
    Result<cutfill_verdict> verdict() const;

    // Gets the verdict on what a replay has run so far as one line for people, with the cause if something
    // is wrong. See cutfill_replay_verdict_text.
    Result<std::string> verdict_text() const;

    // Gets a copy of the simulation at the tick that a replay has run to. The call fails until the replay
    // has run the start of its file, which holds the recipe. See cutfill_replay_simulation.
    Result<Simulation> simulation() const;

    // Takes all the offences that a replay has found, in order, and removes them from the replay. Call
    // this regularly, or they pile up. See cutfill_replay_take_offences.
    Result<std::vector<cutfill_offence>> take_offences();

    // Gets the tick of each note that the last run passed, in order. A note is data of the game's own that
    // the match recorded. See cutfill_replay_note_ticks.
    Result<std::vector<uint64_t>> note_ticks() const;

    // Gets the bytes of the note at `index`, among the notes that the last run passed. See
    // cutfill_replay_note.
    Result<std::vector<uint8_t>> note(uint32_t index) const;
};

// Gets the height of a client's ground triangles at `x`, `z`, in metres. For many such heights, a
// collider is faster. See cutfill_world_surface_height.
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

inline Result<> Collider::cue(Cues& cues) {
    return detail::run(cutfill_collider_cue, get(), cues.get());
}

inline Result<> Collider::place_trains(const Simulation& simulation) {
    return detail::run(cutfill_collider_place_trains, get(), simulation.get());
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

inline Result<std::vector<cutfill_car_design>> Simulation::consist(uint32_t train) const {
    return detail::list<std::vector<cutfill_car_design>>(cutfill_simulation_consist, get(), train);
}

inline Result<std::string> Simulation::car_models(uint32_t train) const {
    return detail::text(cutfill_simulation_car_models, get(), train);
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

inline Result<> Audit::cue(Cues& cues, double time) {
    return detail::run(cutfill_audit_cue, get(), cues.get(), time);
}

inline Result<> Audit::place_trains(const Simulation& simulation) {
    return detail::run(cutfill_audit_place_trains, get(), simulation.get());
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

inline Result<> Match::cue(Cues& cues) {
    return detail::run(cutfill_match_cue, get(), cues.get());
}

inline Result<Replay> Replay::open(const Key& key, const Assets& assets, const cutfill_replay_options& options, const cutfill_recipe_options& limits) {
    return detail::make<Replay>(cutfill_replay_new, &options, &limits, key.data(), assets.get());
}

inline Result<Replay> Replay::judging(const cutfill_policy& allowed, const Key& key, const Assets& assets, const cutfill_replay_options& options, const cutfill_recipe_options& limits) {
    return detail::make<Replay>(cutfill_replay_new_judging, &options, &limits, key.data(), assets.get(), &allowed);
}

inline Result<Budget> Replay::budget() const {
    return detail::make<Budget>(cutfill_replay_budget, get());
}

inline Result<std::string> Replay::policy_text() const {
    return detail::text(cutfill_replay_policy_text, get());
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
