// cutfill for C++17: handles that free themselves, and results instead of exceptions.
// MIT OR Apache-2.0. cutfill.h says what each call does; the names here are its own, less prefixes.
//
//     auto world = cutfill::World::from_preset("planet", 424242);
//     if (!world) return report(world.error().message);
//     double height = world->height(12.5, -40.0).value();
//
// It needs neither exceptions nor RTTI. Text and lists come back in the standard containers; all
// that is large goes into buffers of yours. Trains, rays, audits and replays are in cutfill_server.hpp.

#ifndef CUTFILL_HPP
#define CUTFILL_HPP

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "cutfill.h"

namespace cutfill {

using Vec2 = std::array<double, 2>;
using Vec3 = std::array<double, 3>;
using Digest = std::array<uint8_t, 32>;

struct Error {
    cutfill_status status = CUTFILL_OK;
    // `place: cause`.
    std::string message;
};

// The value of a call that gives none.
struct Done {};

// A value, or why there is none. Taking a value that is not there prints the error and aborts.
template <class T = Done>
class [[nodiscard]] Result {
public:
    Result(T made) : value_(std::move(made)) {}
    Result(Error failure) : error_(std::move(failure)) {}

    explicit operator bool() const { return error_.status == CUTFILL_OK; }
    const Error& error() const { return error_; }

    T& value() & { return insist(), value_; }
    const T& value() const& { return insist(), value_; }
    T value() && { return insist(), std::move(value_); }
    T& operator*() & { return value(); }
    const T& operator*() const& { return value(); }
    T operator*() && { return std::move(*this).value(); }
    T* operator->() { return &value(); }
    const T* operator->() const { return &value(); }

private:
    void insist() const {
        if (*this) return;
        static_cast<void>(std::fprintf(stderr, "cutfill: %s\n", error_.message.c_str()));
        std::abort();
    }

    T value_{};
    Error error_;
};

// Items that lie side by side: a pointer and a count, an array, or anything with data() and size().
template <class T>
struct Span {
    Span(T* first, std::size_t length) : items(first), count(length) {}
    template <class List, class = std::enable_if_t<std::is_convertible_v<
                              decltype(std::data(std::declval<List&>())), T*>>>
    Span(List&& list) : Span(std::data(list), std::size(list)) {}

    T* items;
    uint64_t count;
};

namespace detail {

// Makes a call with the error added to its arguments.
template <class Call, class... Given>
Result<> run(Call call, Given... given) {
    cutfill_error failure;
    if (call(given..., &failure) == CUTFILL_OK) return Done{};
    return Error{failure.status, failure.message};
}

// `made` is read after the call that fills it, whatever the order of arguments.
template <class T>
Result<T> then(const Result<>& outcome, T& made) {
    if (!outcome) return outcome.error();
    return std::move(made);
}

template <class T, class Call, class... Given>
Result<T> ask(Call call, Given... given) {
    T made{};
    return then(run(call, given..., &made), made);
}

template <class T, class Call, class... Given>
Result<T> make(Call call, Given... given) {
    typename T::Raw* raw = nullptr;
    const Result<> outcome = run(call, given..., &raw);
    T made(raw);
    return then(outcome, made);
}

// Asking for a size can take as long as the answer, so it starts from a guess.
template <class List, class Item = typename List::value_type, class Call, class... Given>
Result<List> list(Call call, Given... given) {
    for (List made(256, typename List::value_type{});;) {
        uint64_t needed = 0;
        const uint64_t room = made.size();
        const Result<> outcome =
            run(call, given..., reinterpret_cast<Item*>(made.data()), room, &needed);
        made.resize(static_cast<std::size_t>(needed));
        if (outcome.error().status != CUTFILL_ERROR_BUFFER || needed <= room) return then(outcome, made);
    }
}

template <class Call, class... Given>
Result<std::string> text(Call call, Given... given) {
    Result<std::string> made = list<std::string>(call, given...);
    if (made) made->pop_back();
    return made;
}

template <class Call, class Owner>
Result<Digest> digest(Call call, const Owner* owner) {
    Digest made{};
    return then(run(call, owner, made.data()), made);
}

template <class T>
T defaults(void (*fill)(T*, uint32_t)) {
    T made;
    fill(&made, sizeof made);
    return made;
}

template <std::size_t N>
const double* flat(const std::array<double, N>* items) {
    static_assert(sizeof *items == N * sizeof(double), "an array has no padding");
    return reinterpret_cast<const double*>(items);
}

// Owns one handle. An empty one is refused by every call, with an error.
template <class C, void (*Free)(C*)>
class Handle {
public:
    using Raw = C;

    Handle() = default;
    explicit Handle(C* owned) : raw_(owned) {}
    Handle(Handle&& other) noexcept : raw_(other.release()) {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    Handle& operator=(Handle&& other) noexcept {
        Free(std::exchange(raw_, other.release()));
        return *this;
    }
    ~Handle() { Free(raw_); }

    const C* get() const { return raw_; }
    C* get() { return raw_; }
    C* release() { return std::exchange(raw_, nullptr); }

private:
    C* raw_ = nullptr;
};

}  // namespace detail

inline cutfill_recipe_options recipe_options() { return detail::defaults(cutfill_recipe_options_default); }
inline cutfill_world_options world_options() { return detail::defaults(cutfill_world_options_default); }
inline cutfill_elevation_options elevation_options() { return detail::defaults(cutfill_elevation_options_default); }
inline cutfill_connect_options connect_options() { return detail::defaults(cutfill_connect_options_default); }
inline cutfill_objective_options objective_options() { return detail::defaults(cutfill_objective_options_default); }
inline cutfill_mesh_options mesh_options() { return detail::defaults(cutfill_mesh_options_default); }
inline cutfill_mesh_buffers mesh_buffers() { return detail::defaults(cutfill_mesh_buffers_default); }

// A square tile that shares its edges with its neighbours.
inline cutfill_grid tile_grid(int32_t x, int32_t z, uint32_t side, double step) {
    return {0, 0, step, side, side, x, z};
}

inline double planet_height(double x, double z, uint32_t seed) { return cutfill_height(x, z, seed); }
inline const char* version() { return cutfill_version(); }
inline uint32_t abi_version() { return cutfill_abi_version(); }
inline uint32_t recipe_version() { return cutfill_recipe_version(); }
inline Result<std::string> simd_level() { return detail::text(cutfill_simd_level); }
inline Result<std::string> preset_names() { return detail::text(cutfill_preset_names); }
inline Result<std::string> recipe_schema() { return detail::text(cutfill_recipe_schema); }
inline Result<> selftest(cutfill_mismatch* mismatch = nullptr) { return detail::run(cutfill_selftest, mismatch); }

inline Result<cutfill_stats> stats(Span<const double> heights, const cutfill_grid& grid) {
    cutfill_stats made = detail::defaults(cutfill_stats_default);
    return detail::then(detail::run(cutfill_heights_stats, heights.items, heights.count, &grid, &made), made);
}

inline Result<> transforms(Span<const cutfill_placement> placements, const cutfill_space& space,
                           Span<cutfill_transform> out) {
    return detail::run(cutfill_placement_transforms, placements.items, placements.count, &space, out.items, out.count);
}

// Its threads end with it. An empty one, as in `Pool()`, means the calling thread.
class Pool : public detail::Handle<cutfill_pool, cutfill_pool_free> {
public:
    using Handle::Handle;

    static Result<Pool> start(uint32_t threads = 0) { return detail::make<Pool>(cutfill_pool_new, threads); }
};

// The rasters that grids name. An empty one, as in `Assets()`, has none.
class Assets : public detail::Handle<cutfill_assets, cutfill_assets_free> {
public:
    using Handle::Handle;

    // These, and the one in the bytes of a .grid file.
    Result<Assets> with(Span<const uint8_t> file) const { return detail::make<Assets>(cutfill_assets_new, file.items, file.count, get()); }
    Result<std::string> hashes() const { return detail::text(cutfill_assets_hashes, get()); }
};

class Change : public detail::Handle<cutfill_change, cutfill_change_free> {
public:
    using Handle::Handle;

    static Result<Change> from_json(std::string_view json, const Assets& assets = {}) {
        return detail::make<Change>(cutfill_change_new, json.data(), json.size(), assets.get());
    }
    static Result<Change> from_bytes(Span<const uint8_t> sent, const Assets& assets = {}) {
        return detail::make<Change>(cutfill_change_new, sent.items, sent.count, assets.get());
    }
    static Result<Change> crater(double x, double z, double radius, double depth, double rim = -1) {
        return detail::make<Change>(cutfill_change_new_crater, x, z, radius, depth, rim);
    }
    static Result<Change> pad(Vec3 at, double radius, double edge) {
        return detail::make<Change>(cutfill_change_new_pad, at[0], at[1], at[2], radius, edge);
    }
    static Result<Change> connection(const char* keys, const cutfill_track_pose& from, const cutfill_track_pose& to,
                                     const cutfill_connect_options& options = connect_options()) {
        return detail::make<Change>(cutfill_change_new_connection, keys, &from, &to, &options);
    }

    Result<std::vector<uint8_t>> bytes() const { return detail::list<std::vector<uint8_t>>(cutfill_change_bytes, get()); }
    Result<std::string> json() const { return detail::text(cutfill_change_json, get()); }
};

class Recipe : public detail::Handle<cutfill_recipe, cutfill_recipe_free> {
public:
    using Handle::Handle;

    static Result<Recipe> from_preset(const char* name) { return detail::make<Recipe>(cutfill_recipe_new_preset, name); }
    static Result<Recipe> from_json(std::string_view json, const cutfill_recipe_options& options = recipe_options()) {
        return detail::make<Recipe>(cutfill_recipe_new, json.data(), json.size(), &options);
    }
    static Result<Recipe> from_json_with_assets(std::string_view json, const Assets& assets,
                                                const cutfill_recipe_options& options = recipe_options()) {
        return detail::make<Recipe>(cutfill_recipe_new_with_assets, json.data(), json.size(), &options, assets.get());
    }

    Result<std::string> warnings() const { return detail::text(cutfill_recipe_warnings, get()); }
    Result<std::string> json() const { return detail::text(cutfill_recipe_json, get()); }
    Result<Digest> digest() const { return detail::digest(cutfill_recipe_digest, get()); }
    Result<std::string> golden_record(Span<const uint32_t> seeds) const {
        return detail::text(cutfill_golden_record, get(), seeds.items, seeds.count);
    }
};

// A surveyor's files: LandXML, or tables as CSV or xlsx. Each is given as its bytes.
class Survey : public detail::Handle<cutfill_survey, cutfill_survey_free> {
public:
    using Handle::Handle;

    static Result<Survey> read(std::string_view file, std::string_view grades = {}, std::string_view markers = {},
                               const char* alignment = nullptr, const char* profile = nullptr) {
        return detail::make<Survey>(cutfill_survey_new, file.data(), file.size(), grades.data(), grades.size(),
                                    markers.data(), markers.size(), alignment, profile);
    }

    Result<std::string> json() const { return detail::text(cutfill_survey_json, get()); }
    Result<std::string> warnings() const { return detail::text(cutfill_survey_warnings, get()); }
};

// Against `recipe`, or with an empty one against the record's own.
inline Result<> golden_check(std::string_view record, const Recipe& recipe = {}, cutfill_mismatch* mismatch = nullptr) {
    return detail::run(cutfill_golden_check, record.data(), record.size(), recipe.get(), mismatch);
}

class Route : public detail::Handle<cutfill_route, cutfill_route_free> {
public:
    using Handle::Handle;

    Result<std::string> name() const { return detail::text(cutfill_route_name, get()); }
    Result<cutfill_route_shape> shape() const { return detail::ask<cutfill_route_shape>(cutfill_route_describe, get()); }
    Result<std::vector<cutfill_stretch>> sections() const {
        return detail::list<std::vector<cutfill_stretch>>(cutfill_route_sections, get());
    }
    Result<std::vector<Vec2>> clearance() const {
        return detail::list<std::vector<Vec2>, double>(cutfill_route_clearance, get());
    }
    Result<> points(Span<const double> at, Span<cutfill_route_point> out, cutfill_along along = CUTFILL_ALONG_DISTANCE) const {
        return detail::run(cutfill_route_points, get(), along, at.items, at.count, out.items, out.count);
    }
    Result<> samples(Span<const double> at, Span<cutfill_route_sample> out, cutfill_along along = CUTFILL_ALONG_DISTANCE) const {
        return detail::run(cutfill_route_samples, get(), along, at.items, at.count, out.items, out.count);
    }
    Result<cutfill_route_sample> sample(double at, cutfill_along along = CUTFILL_ALONG_DISTANCE) const {
        cutfill_route_sample made{};
        return detail::then(samples({&at, 1}, {&made, 1}, along), made);
    }
    Result<cutfill_track_pose> pose(double s, bool backward = false) const {
        return detail::ask<cutfill_track_pose>(cutfill_route_pose, get(), s, cutfill_flag{backward});
    }
    Result<cutfill_nearest> nearest(double x, double y, double z) const {
        return detail::ask<cutfill_nearest>(cutfill_route_nearest, get(), x, y, z);
    }
    Result<cutfill_nearest> nearest_in_plan(double x, double z) const {
        return detail::ask<cutfill_nearest>(cutfill_route_nearest_in_plan, get(), x, z);
    }
    Result<std::vector<double>> distances_at(double chainage) const {
        return detail::list<std::vector<double>>(cutfill_route_distances_at, get(), chainage);
    }
    Result<std::vector<double>> via() const { return detail::list<std::vector<double>>(cutfill_route_via, get()); }
    Result<std::vector<cutfill_curve_elements>> curves() const {
        return detail::list<std::vector<cutfill_curve_elements>>(cutfill_route_curves, get());
    }
    Result<std::vector<double>> simplify(double tolerance, Span<const double> at = {nullptr, 0}) const {
        return detail::list<std::vector<double>>(cutfill_route_simplify, get(), at.items, at.count, tolerance);
    }
};

struct HeightRange {
    double low, high;
};

struct Water {
    double level, depth;
};

struct PlacementCounts {
    uint32_t groups, models;
};

class World : public detail::Handle<cutfill_world, cutfill_world_free> {
public:
    using Handle::Handle;

    static Result<World> from_recipe(const Recipe& recipe, uint32_t seed, const cutfill_world_options& options = world_options()) {
        return detail::make<World>(cutfill_world_new, recipe.get(), seed, &options);
    }
    static Result<World> from_preset(const char* name, uint32_t seed) { return from(Recipe::from_preset(name), seed); }
    static Result<World> from_json(std::string_view json, uint32_t seed) { return from(Recipe::from_json(json), seed); }

    Result<Recipe> recipe() const { return detail::make<Recipe>(cutfill_world_recipe, get()); }
    Result<World> changed(const Change& change) const { return detail::make<World>(cutfill_world_new_changed, get(), change.get()); }
    Result<std::vector<cutfill_area>> changed_areas() const {
        return detail::list<std::vector<cutfill_area>>(cutfill_world_changed_areas, get());
    }
    Result<> objectives(Span<Vec3> out, const cutfill_objective_options& options = objective_options()) const {
        return detail::run(cutfill_world_objectives, get(), static_cast<uint32_t>(out.count), &options,
                           reinterpret_cast<double*>(out.items), 3 * out.count);
    }

    Result<double> height(double x, double z) const { return detail::ask<double>(cutfill_world_height, get(), x, z); }
    Result<HeightRange> height_range() const {
        HeightRange made{};
        return detail::then(detail::run(cutfill_world_height_range, get(), &made.low, &made.high), made);
    }
    Result<std::vector<double>> layer_heights(double x, double z) const {
        return detail::list<std::vector<double>>(cutfill_world_layer_heights, get(), x, z);
    }
    Result<Vec3> normal(double x, double z, double step) const {
        Vec3 made{};
        return detail::then(detail::run(cutfill_world_normal, get(), x, z, step, made.data()), made);
    }
    Result<Water> water(double x, double z) const {
        Water made{};
        return detail::then(detail::run(cutfill_world_water, get(), x, z, &made.level, &made.depth), made);
    }
    Result<cutfill_footing> footing(double x, double z, double length, double width, double degrees = 0) const {
        return detail::ask<cutfill_footing>(cutfill_world_footing, get(), x, z, length, width, degrees);
    }
    Result<std::string> resolved_json() const { return detail::text(cutfill_world_resolved_json, get()); }
    Result<std::vector<cutfill_site>> sites(Vec2 least, Vec2 most, const char* layer = nullptr) const {
        return detail::list<std::vector<cutfill_site>>(cutfill_world_sites, get(), layer, least[0], least[1], most[0], most[1]);
    }

    // The 16-bit forms give how many samples were clamped.
    Result<> heights(Span<const Vec2> at, Span<double> out, const Pool& pool = {}) const {
        return detail::run(cutfill_world_heights_f64, get(), detail::flat(at.items), at.count, pool.get(), out.items, out.count);
    }
    Result<> heights(Span<const Vec2> at, Span<float> out, const Pool& pool = {}) const {
        return detail::run(cutfill_world_heights_f32, get(), detail::flat(at.items), at.count, pool.get(), out.items, out.count);
    }
    Result<uint64_t> heights(Span<const Vec2> at, Span<uint16_t> out, const Pool& pool = {}) const {
        return detail::ask<uint64_t>(cutfill_world_heights_u16, get(), detail::flat(at.items), at.count, pool.get(), out.items, out.count);
    }
    Result<> tile(const cutfill_grid& grid, Span<double> out, const Pool& pool = {}) const {
        return detail::run(cutfill_world_tile_f64, get(), &grid, pool.get(), out.items, out.count);
    }
    Result<> tile(const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const {
        return detail::run(cutfill_world_tile_f32, get(), &grid, pool.get(), out.items, out.count);
    }
    Result<uint64_t> tile(const cutfill_grid& grid, Span<uint16_t> out, const Pool& pool = {}) const {
        return detail::ask<uint64_t>(cutfill_world_tile_u16, get(), &grid, pool.get(), out.items, out.count);
    }
    Result<> normals(const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const {
        return detail::run(cutfill_world_tile_normals, get(), &grid, pool.get(), out.items, out.count);
    }
    Result<> map(const cutfill_grid& grid, Span<uint8_t> out, const Pool& pool = {}) const {
        return detail::run(cutfill_world_map, get(), &grid, pool.get(), out.items, out.count);
    }
    Result<cutfill_stats> stats(const cutfill_grid& grid, const Pool& pool = {}) const {
        cutfill_stats made = detail::defaults(cutfill_stats_default);
        return detail::then(detail::run(cutfill_world_stats, get(), &grid, pool.get(), &made), made);
    }

    Result<uint32_t> route_count() const { return detail::ask<uint32_t>(cutfill_world_route_count, get()); }
    Result<Route> route(const char* name = nullptr) const { return detail::make<Route>(cutfill_route_new, get(), name); }
    Result<Route> route_at(uint32_t index) const { return detail::make<Route>(cutfill_route_new_at, get(), index); }

    Result<std::vector<cutfill_turnout>> turnouts() const { return detail::list<std::vector<cutfill_turnout>>(cutfill_world_turnouts, get()); }
    Result<std::vector<cutfill_join>> joins() const { return detail::list<std::vector<cutfill_join>>(cutfill_world_joins, get()); }
    Result<std::vector<cutfill_platform>> platforms() const { return detail::list<std::vector<cutfill_platform>>(cutfill_world_platforms, get()); }
    Result<std::vector<cutfill_marker>> markers() const { return detail::list<std::vector<cutfill_marker>>(cutfill_world_markers, get()); }
    Result<std::string> turnout_name(uint32_t index) const { return detail::text(cutfill_world_turnout_name, get(), index); }
    Result<std::string> platform_name(uint32_t index) const { return detail::text(cutfill_world_platform_name, get(), index); }
    Result<std::string> marker_name(uint32_t index) const { return detail::text(cutfill_world_marker_name, get(), index); }
    Result<cutfill_arrival> follow(const cutfill_track_place& from, double distance, Span<const uint32_t> reversed = {nullptr, 0}) const {
        return detail::ask<cutfill_arrival>(cutfill_world_follow, get(), &from, distance, reversed.items, reversed.count);
    }

    Result<std::vector<cutfill_placement>> placements(Vec2 least, Vec2 most) const {
        return detail::list<std::vector<cutfill_placement>>(cutfill_world_placements, get(), least[0], least[1], most[0], most[1]);
    }
    Result<PlacementCounts> placement_counts() const {
        PlacementCounts made{};
        return detail::then(detail::run(cutfill_world_placement_counts, get(), &made.groups, &made.models), made);
    }
    Result<Digest> digest() const { return detail::digest(cutfill_world_digest, get()); }
    Result<std::string> group_name(uint32_t index) const { return detail::text(cutfill_world_group_name, get(), index); }
    Result<std::string> model_name(uint32_t index) const { return detail::text(cutfill_world_model_name, get(), index); }

private:
    static Result<World> from(const Result<Recipe>& recipe, uint32_t seed) {
        if (!recipe) return recipe.error();
        return from_recipe(*recipe, seed);
    }
};

class Proposal : public detail::Handle<cutfill_proposal, cutfill_proposal_free> {
public:
    using Handle::Handle;

    static Result<Proposal> of(const World& world, const Change& change) {
        return detail::make<Proposal>(cutfill_proposal_new, world.get(), change.get());
    }

    Result<Route> route() const { return detail::make<Route>(cutfill_route_new_proposed, get()); }
    Result<cutfill_price> price() const { return detail::ask<cutfill_price>(cutfill_proposal_price, get()); }
    Result<std::vector<cutfill_finding>> findings() const {
        return detail::list<std::vector<cutfill_finding>>(cutfill_proposal_findings, get());
    }
};

// Ground from the bytes of a GeoTIFF, an ESRI ASCII grid, a heightmap or LandXML.
class Elevation : public detail::Handle<cutfill_elevation, cutfill_elevation_free> {
public:
    using Handle::Handle;

    static Result<Elevation> read(std::string_view file, const cutfill_elevation_options& options = elevation_options(),
                                  const char* surface = nullptr) {
        return detail::make<Elevation>(cutfill_elevation_new, file.data(), file.size(), surface, &options);
    }

    Result<Elevation> difference(const World& world) const {
        return detail::make<Elevation>(cutfill_elevation_new_difference, get(), world.get());
    }
    Result<std::vector<uint8_t>> asset() const { return detail::list<std::vector<uint8_t>>(cutfill_elevation_asset, get()); }
    Result<std::string> json() const { return detail::text(cutfill_elevation_json, get()); }
    Result<std::string> recipe(const char* over = nullptr) const { return detail::text(cutfill_elevation_recipe, get(), over); }
    Result<std::string> warnings() const { return detail::text(cutfill_elevation_warnings, get()); }
};

// A mesh's arrays, in an engine's space. Those that it does not have are empty.
struct MeshData {
    std::vector<float> positions, normals, uvs, colors, weights;
    std::vector<uint32_t> indices, sources;
    cutfill_material material = CUTFILL_MATERIAL_PLAIN;
};

class Mesh : public detail::Handle<cutfill_mesh, cutfill_mesh_free> {
public:
    using Handle::Handle;

    static Result<Mesh> from_buffers(const cutfill_mesh_buffers& buffers, const cutfill_space& space = {}) {
        return detail::make<Mesh>(cutfill_mesh_new, &buffers, &space);
    }
    static Result<Mesh> ground(const World& world, const cutfill_grid& grid,
                               const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {}) {
        return detail::make<Mesh>(cutfill_mesh_new_ground, world.get(), &grid, &options, pool.get());
    }
    static Result<Mesh> patch(const World& world, const cutfill_grid& grid, Span<uint8_t> holes,
                              const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {}) {
        return detail::make<Mesh>(cutfill_mesh_new_patch, world.get(), &grid, &options, pool.get(), holes.items, holes.count);
    }
    static Result<Mesh> sweep(const Route& route, Span<const Vec2> corners, bool closed, double from, double to,
                              double tolerance = 0.01) {
        return detail::make<Mesh>(cutfill_mesh_new_sweep, route.get(), detail::flat(corners.items), corners.count,
                                  cutfill_flag{closed}, from, to, tolerance);
    }
    static Result<Mesh> model(const char* name, uint32_t variant = 0) {
        return detail::make<Mesh>(cutfill_mesh_new_model, name, variant);
    }

    Result<Mesh> clipped(const World& world, double portal_step) const {
        return detail::make<Mesh>(cutfill_mesh_new_clipped, get(), world.get(), portal_step);
    }
    Result<Mesh> clipped_along(const Route& route, Span<const Vec2> outline, double from, double to) const {
        return detail::make<Mesh>(cutfill_mesh_new_clipped_along, get(), route.get(), detail::flat(outline.items),
                                  outline.count, from, to);
    }
    Result<cutfill_mesh_shape> shape() const { return detail::ask<cutfill_mesh_shape>(cutfill_mesh_describe, get()); }

    // Into your arrays. It gives how many triangles were written.
    Result<uint64_t> copy(const cutfill_space& space, const cutfill_mesh_buffers& buffers) const {
        return detail::ask<uint64_t>(cutfill_mesh_copy, get(), &space, &buffers);
    }
    Result<MeshData> copy(const cutfill_space& space = {}) const {
        const Result<cutfill_mesh_shape> own = shape();
        if (!own) return own.error();
        const auto room = [&own](auto& array, uint64_t count, uint32_t has) {
            array.resize((own->has & has) == has ? static_cast<std::size_t>(count) : 0);
            return array.empty() ? nullptr : array.data();
        };
        MeshData made;
        cutfill_mesh_buffers buffers = mesh_buffers();
        made.material = own->material;
        buffers.vertices = own->vertices;
        buffers.triangles = own->triangles;
        buffers.positions = room(made.positions, 3 * own->vertices, 0);
        buffers.normals = room(made.normals, 3 * own->vertices, CUTFILL_HAS_NORMALS);
        buffers.uvs = room(made.uvs, 2 * own->vertices, CUTFILL_HAS_UVS);
        buffers.colors = room(made.colors, 4 * own->vertices, CUTFILL_HAS_COLORS);
        buffers.weights = room(made.weights, 4 * own->vertices, CUTFILL_HAS_WEIGHTS);
        buffers.indices = room(made.indices, 3 * own->triangles, 0);
        buffers.sources = room(made.sources, own->triangles, 0);
        const Result<uint64_t> kept = copy(space, buffers);
        if (!kept) return kept.error();
        room(made.indices, 3 * *kept, 0);
        room(made.sources, *kept, 0);
        return made;
    }
};

class Scene : public detail::Handle<cutfill_scene, cutfill_scene_free> {
public:
    using Handle::Handle;

    static Result<Scene> tile(const World& world, const cutfill_grid& grid,
                              const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {}) {
        return detail::make<Scene>(cutfill_scene_new, world.get(), &grid, &options, pool.get());
    }
    static Result<Scene> whole(const World& world, double step = 0, const cutfill_mesh_options& options = mesh_options(),
                               const Pool& pool = {}) {
        return detail::make<Scene>(cutfill_scene_new_whole, world.get(), step, &options, pool.get());
    }

    Result<cutfill_scene_shape> shape() const { return detail::ask<cutfill_scene_shape>(cutfill_scene_describe, get()); }
    Result<std::string> part_name(uint32_t index) const { return detail::text(cutfill_scene_part_name, get(), index); }
    Result<Mesh> part(uint32_t index) const { return detail::make<Mesh>(cutfill_mesh_new_part, get(), index); }
    Result<std::vector<cutfill_placement>> placements() const {
        return detail::list<std::vector<cutfill_placement>>(cutfill_scene_placements, get());
    }
    Result<std::vector<uint8_t>> glb() const { return detail::list<std::vector<uint8_t>>(cutfill_scene_glb, get()); }
};

class Report : public detail::Handle<cutfill_report, cutfill_report_free> {
public:
    using Handle::Handle;

    static Result<Report> of(const World& world, double step = 0, const cutfill_mesh_options* options = nullptr) {
        return detail::make<Report>(cutfill_report_new, world.get(), step, options);
    }

    Result<std::vector<cutfill_route_figures>> figures() const {
        return detail::list<std::vector<cutfill_route_figures>>(cutfill_report_figures, get());
    }
    Result<std::vector<cutfill_finding>> findings() const {
        return detail::list<std::vector<cutfill_finding>>(cutfill_report_findings, get());
    }
    Result<std::string> text() const { return detail::text(cutfill_report_text, get()); }
};

}  // namespace cutfill

#endif  // CUTFILL_HPP
