// From ffi/src and xtask/wrappers/cpp, by `cargo xtask generate`. Do not edit.

// cutfill for C++17: handles that free themselves, and results instead of exceptions.
// MIT OR Apache-2.0. cutfill.h says what each call does; the names here are its own, less prefixes.
//
//     auto world = cutfill::World::from_preset("planet", 424242);
//     if (!world) return report(world.error().message);
//     double height = world->height(12.5, -40.0).value();
//
// It needs neither exceptions nor RTTI. Text and lists come back in the standard containers; all
// that is large goes into buffers of yours. Trains, rays, audits and replays are in cutfill_server.hpp.
//
// An empty handle stands for NULL. `Pool()` means the calling thread, and `Assets()` has no rasters.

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
static_assert(sizeof(Vec2) == 2 * sizeof(double), "a list of points is passed as its numbers");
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

template <class T>
T defaults(void (*fill)(T*, uint32_t)) {
    T made;
    fill(&made, sizeof made);
    return made;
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

// A square tile that shares its edges with its neighbours.
inline cutfill_grid tile_grid(int32_t x, int32_t z, uint32_t side, double step) {
    return {0, 0, step, side, side, x, z};
}

// A mesh's arrays, in an engine's space. Those that it does not have are empty.
struct MeshData {
    std::vector<float> positions, normals, uvs, colors, weights;
    std::vector<uint32_t> indices, sources;
    cutfill_material material = CUTFILL_MATERIAL_PLAIN;
};

class Pool;
class Assets;
class Recipe;
class Survey;
class World;
class Elevation;
class Route;
class Mesh;
class Scene;
class Report;
class Change;
class Proposal;

// The defaults of each kind of options. Start from these.
inline cutfill_recipe_options recipe_options() { return detail::defaults(cutfill_recipe_options_default); }
inline cutfill_world_options world_options() { return detail::defaults(cutfill_world_options_default); }
inline cutfill_elevation_options elevation_options() { return detail::defaults(cutfill_elevation_options_default); }
inline cutfill_mesh_buffers mesh_buffers() { return detail::defaults(cutfill_mesh_buffers_default); }
inline cutfill_mesh_options mesh_options() { return detail::defaults(cutfill_mesh_options_default); }
inline cutfill_connect_options connect_options() { return detail::defaults(cutfill_connect_options_default); }
inline cutfill_objective_options objective_options() { return detail::defaults(cutfill_objective_options_default); }

struct HeightRange {
    double low;
    double high;
};

struct Water {
    double level;
    double depth;
};

struct PlacementCounts {
    uint32_t groups;
    uint32_t models;
};

// Worker threads.
class Pool : public detail::Handle<cutfill_pool, cutfill_pool_free> {
public:
    using Handle::Handle;

    // Starts up to 1,024 threads, or one for each core if `threads` is 0. See cutfill_pool_new.
    static Result<Pool> start(uint32_t threads = 0);
};

// Rasters that recipes and changes name by their hashes. Each is held once, whatever uses it.
class Assets : public detail::Handle<cutfill_assets, cutfill_assets_free> {
public:
    using Handle::Handle;

    // The asset in the bytes of a `.grid` file, with all those of `others`, which may be NULL. See
    // cutfill_assets_new.
    Result<Assets> with(Span<const uint8_t> file) const;

    // Their hashes, a line each. See cutfill_assets_hashes.
    Result<std::string> hashes() const;
};

// A checked recipe, ready for any seed.
class Recipe : public detail::Handle<cutfill_recipe, cutfill_recipe_free> {
public:
    using Handle::Handle;

    // Reads `length` bytes of JSON, in UTF-8 or UTF-16. `options` may be NULL. It never opens a file: a
    // `base` is a preset's name or a recipe itself. See cutfill_recipe_new.
    static Result<Recipe> from_json(std::string_view json, const cutfill_recipe_options& options = recipe_options());

    // As `cutfill_recipe_new`, for a recipe whose grids name some of `assets`, which may be NULL. See
    // cutfill_recipe_new_with_assets.
    static Result<Recipe> from_json_with_assets(std::string_view json, const Assets& assets, const cutfill_recipe_options& options = recipe_options());

    // A built-in recipe, such as "planet" or "yamaai". See cutfill_recipe_new_preset.
    static Result<Recipe> from_preset(const char* name);

    // What is valid but probably not meant, a line each. Empty if there is nothing. See
    // cutfill_recipe_warnings.
    Result<std::string> warnings() const;

    // The recipe with its base expanded and every key written out. It gives the same bits. See
    // cutfill_recipe_json.
    Result<std::string> json() const;

    // Writes 32 bytes that stand for what the recipe means, whatever its spelling and `meta`. See
    // cutfill_recipe_digest.
    Result<Digest> digest() const;

    // Writes a golden record, as text, of a recipe under each of `count` seeds (1 to 1,024). See
    // cutfill_golden_record.
    Result<std::string> golden_record(Span<const uint32_t> seeds) const;
};

// The recipe that a surveyor's files give, and what was doubtful in them.
class Survey : public detail::Handle<cutfill_survey, cutfill_survey_free> {
public:
    using Handle::Handle;

    // Reads the bytes of LandXML, or of a table of intersection points as CSV or xlsx. It opens no file.
    // `grades` is a table of grade points, and `markers` one of signals, stops, posts and platforms;
    // either may have a length of 0. `alignment` takes only that one, or names a table's route, and
    // `profile` takes that one instead of the first; either may be NULL. See cutfill_survey_new.
    static Result<Survey> read(std::string_view file, std::string_view grades = {}, std::string_view markers = {}, const char* alignment = nullptr, const char* profile = nullptr);

    // JSON for `cutfill_recipe_new`, with a route for each line over level ground. See
    // cutfill_survey_json.
    Result<std::string> json() const;

    // What was doubtful or left out, a line each. Empty if there is nothing. See cutfill_survey_warnings.
    Result<std::string> warnings() const;
};

// The land and the routes of one recipe and seed.
class World : public detail::Handle<cutfill_world, cutfill_world_free> {
public:
    using Handle::Handle;

    // The world of a recipe and a seed. `options` may be NULL. See cutfill_world_new.
    static Result<World> from_recipe(const Recipe& recipe, uint32_t seed, const cutfill_world_options& options = world_options());

    // Its recipe, with all the changes that led to it. See cutfill_world_recipe.
    Result<Recipe> recipe() const;

    // The heights that 0 and 65535 stand for, in all of this world's 16-bit output. See
    // cutfill_world_height_range.
    Result<HeightRange> height_range() const;

    // The height at x, z. See cutfill_world_height.
    Result<double> height(double x, double z) const;

    // The height at x, z after each layer. `*needed` is their number, as for text. See
    // cutfill_world_layer_heights.
    Result<std::vector<double>> layer_heights(double x, double z) const;

    // Writes three numbers: the unit normal at x, z, from the heights `step` metres to each side. See
    // cutfill_world_normal.
    Result<Vec3> normal(double x, double z, double step) const;

    // The height of a river's surface at x, z, and its depth. Where it is dry, `*level` is the ground's
    // height and `*depth` is 0. See cutfill_world_water.
    Result<Water> water(double x, double z) const;

    // Its recipe with the base expanded, the routes' heights absolute and their sections listed. Under the
    // same seed, that gives the same bits without looking for bridges and tunnels. See
    // cutfill_world_resolved_json.
    Result<std::string> resolved_json() const;

    // The site of every cell that overlaps a rectangle, row by row, inside the site table or not. `layer`
    // is the id of a `plateaus` layer, or NULL for the first. `*needed` is as for text. See
    // cutfill_world_sites.
    Result<std::vector<cutfill_site>> sites(Vec2 least, Vec2 most, const char* layer = nullptr) const;

    // The height at each of `count` points, given as x, z, x, z and so on. `pool` may be NULL. See
    // cutfill_world_heights_f64.
    Result<> heights(Span<const Vec2> at, Span<double> out, const Pool& pool = {}) const;

    // As `cutfill_world_heights_f64`, rounded to the nearest float. See cutfill_world_heights_f32.
    Result<> heights(Span<const Vec2> at, Span<float> out, const Pool& pool = {}) const;

    // As `cutfill_world_heights_f64`, over `cutfill_world_height_range`. `clamped` may be NULL; it counts
    // the samples outside that range, which only a recipe that pins the range can have. See
    // cutfill_world_heights_u16.
    Result<uint64_t> heights(Span<const Vec2> at, Span<uint16_t> out, const Pool& pool = {}) const;

    // The `columns * rows` heights of a grid. `pool` may be NULL. See cutfill_world_tile_f64.
    Result<> tile(const cutfill_grid& grid, Span<double> out, const Pool& pool = {}) const;

    // As `cutfill_world_tile_f64`, rounded to the nearest float. See cutfill_world_tile_f32.
    Result<> tile(const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const;

    // As `cutfill_world_tile_f64`, over `cutfill_world_height_range`. `clamped` may be NULL; it counts the
    // samples outside that range, which only a recipe that pins the range can have. See
    // cutfill_world_tile_u16.
    Result<uint64_t> tile(const cutfill_grid& grid, Span<uint16_t> out, const Pool& pool = {}) const;

    // The unit normals of a grid as x, y, z: `3 * columns * rows` floats. They come from the heights one
    // step to each side, beyond the grid too, so tiles agree on shared edges. `pool` may be NULL. See
    // cutfill_world_tile_normals.
    Result<> normals(const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const;

    // A shaded relief map of a grid, with its water and routes, as red, green and blue: `3 * columns *
    // rows` bytes. Its look may change between releases. `pool` may be NULL. See cutfill_world_map.
    Result<> map(const cutfill_grid& grid, Span<uint8_t> out, const Pool& pool = {}) const;

    // How many routes a world has. See cutfill_world_route_count.
    Result<uint32_t> route_count() const;

    // The route called `name`, or with NULL the first. It stays valid when the world is freed. See
    // cutfill_route_new.
    Result<Route> route(const char* name = nullptr) const;

    // As `cutfill_route_new`, by its place in the recipe, from 0. See cutfill_route_new_at.
    Result<Route> route_at(uint32_t index) const;

    // Its turnouts, by their branches. `*needed` is their number, as for text. See cutfill_world_turnouts.
    Result<std::vector<cutfill_turnout>> turnouts() const;

    // A turnout's name: its branch's and that one's end, as in "siding#start". See
    // cutfill_world_turnout_name.
    Result<std::string> turnout_name(uint32_t index) const;

    // Where its tracks meet end to end. `*needed` is their number, as for text. See cutfill_world_joins.
    Result<std::vector<cutfill_join>> joins() const;

    // Its platforms' edges, in the recipe's order. `*needed` is their number, as for text. See
    // cutfill_world_platforms.
    Result<std::vector<cutfill_platform>> platforms() const;

    // The name of a platform's station. See cutfill_world_platform_name.
    Result<std::string> platform_name(uint32_t index) const;

    // Its markers, in the recipe's order. `*needed` is their number, as for text. See
    // cutfill_world_markers.
    Result<std::vector<cutfill_marker>> markers() const;

    // A marker's name. See cutfill_world_marker_name.
    Result<std::string> marker_name(uint32_t index) const;

    // Goes `distance` metres from a place. The `count` turnouts whose indices are in `reversed` lead to
    // their branches. What lies exactly at the arrival is left for the next walk. See
    // cutfill_world_follow.
    Result<cutfill_arrival> follow(const cutfill_track_place& from, double distance, Span<const uint32_t> reversed = {nullptr, 0}) const;

    // All that stands in an area: scatter, then things along routes. Its `min` edges are included and its
    // `max` edges are not, so tiles share nothing and miss nothing. `*needed` is their number, as for
    // text; asking for it takes as long as getting them. See cutfill_world_placements.
    Result<std::vector<cutfill_placement>> placements(Vec2 least, Vec2 most) const;

    // How many groups and how many models a world's recipe places. See cutfill_world_placement_counts.
    Result<PlacementCounts> placement_counts() const;

    // A `scatter`'s `id`, or else a name such as "scatter#1" or "main#along1". See
    // cutfill_world_group_name.
    Result<std::string> group_name(uint32_t index) const;

    // A model's name: one for `cutfill_mesh_new_model`, or one of your own. See cutfill_world_model_name.
    Result<std::string> model_name(uint32_t index) const;

    // The lowest and the highest ground under a rectangle about x, z. Its length lies along x until it is
    // turned by `degrees`, as a stamp's. See cutfill_world_footing.
    Result<cutfill_footing> footing(double x, double z, double length, double width, double degrees = 0) const;

    // The world after a change. It shares the data of `world`, which stays as it is and may be freed
    // first. See cutfill_world_new_changed.
    Result<World> changed(const Change& change) const;

    // The rectangles outside which no height, mesh or placement differs from the world that it was changed
    // from. Build each tile again that one touches, or comes within a step of. A route may also move
    // `cutfill_world_height_range`, unless the recipe has one. `*needed` is as for text. See
    // cutfill_world_changed_areas.
    Result<std::vector<cutfill_area>> changed_areas() const;

    // For the handshake: writes 32 bytes that stand for the recipe's version, its meaning and the seed.
    // See cutfill_world_digest.
    Result<Digest> digest() const;

    // Measures a world on a grid of at least 2 by 2. `pool` may be NULL. See cutfill_world_stats.
    Result<cutfill_stats> stats(const cutfill_grid& grid, const Pool& pool = {}) const;

    // A world without keeping its recipe.
    static Result<World> from_preset(const char* name, uint32_t seed) { return from(Recipe::from_preset(name), seed); }
    static Result<World> from_json(std::string_view json, uint32_t seed) { return from(Recipe::from_json(json), seed); }

    // Fills `out` with level, dry spots that are well apart. See cutfill_world_objectives.
    Result<> objectives(Span<Vec3> out, const cutfill_objective_options& options = objective_options()) const {
        return detail::run(cutfill_world_objectives, get(), static_cast<uint32_t>(out.count), &options,
                           reinterpret_cast<double*>(out.items), 3 * out.count);
    }

private:
    static Result<World> from(const Result<Recipe>& recipe, uint32_t seed) {
        if (!recipe) return recipe.error();
        return from_recipe(*recipe, seed);
    }
};

// A raster of heights, and where it lies. Eastings are x, and northings -z.
class Elevation : public detail::Handle<cutfill_elevation, cutfill_elevation_free> {
public:
    using Handle::Handle;

    // Reads the bytes of a GeoTIFF, an ESRI ASCII grid, a heightmap (PNG, EXR or raw) or LandXML. It opens
    // no file. `surface` takes that one of LandXML's instead of the first; it and `options` may be NULL.
    // See cutfill_elevation_new.
    static Result<Elevation> read(std::string_view file, const cutfill_elevation_options& options = elevation_options(), const char* surface = nullptr);

    // Takes `elevation` for a tile of `world` that was exported and sculpted, and gives what was added.
    // See cutfill_elevation_new_difference.
    Result<Elevation> difference(const World& world) const;

    // The bytes of its `.grid` file, for `cutfill_assets_new`. `*needed` is their number, as for text. See
    // cutfill_elevation_asset.
    Result<std::vector<uint8_t>> asset() const;

    // Its JSON as a layer, a patch or a change. See cutfill_elevation_json.
    Result<std::string> json() const;

    // A recipe's JSON with it for the ground, and the routes of the recipe `over` it, which may be NULL.
    // See cutfill_elevation_recipe.
    Result<std::string> recipe(const char* over = nullptr) const;

    // What was doubtful, a line each. Empty if there is nothing. See cutfill_elevation_warnings.
    Result<std::string> warnings() const;
};

// A railway, a road or a path of one world. Its parameter s is metres from the start: along a spline,
// and in plan along any other. On a loop, distances wrap; on an open route they are clamped to its
// ends.
class Route : public detail::Handle<cutfill_route, cutfill_route_free> {
public:
    using Handle::Handle;

    // Its `name`, or else its occurrence among those without one, as in "route#1". See cutfill_route_name.
    Result<std::string> name() const;

    // Its length, its formation, and whether it is a loop. See cutfill_route_describe.
    Result<cutfill_route_shape> shape() const;

    // Its stretches in order, from 0 to its length. `*needed` is their number, as for text. See
    // cutfill_route_sections.
    Result<std::vector<cutfill_stretch>> sections() const;

    // The position and the tangent at each of `count` places. See cutfill_route_points.
    Result<> points(Span<const double> at, Span<cutfill_route_point> out, cutfill_along along = CUTFILL_ALONG_DISTANCE) const;

    // All that is known at each of `count` places. See cutfill_route_samples.
    Result<> samples(Span<const double> at, Span<cutfill_route_sample> out, cutfill_along along = CUTFILL_ALONG_DISTANCE) const;

    // The point that is nearest to x, y, z. Of several as near, the one with the lowest s. See
    // cutfill_route_nearest.
    Result<cutfill_nearest> nearest(double x, double y, double z) const;

    // As `cutfill_route_nearest`, to x, z, whatever the height. See cutfill_route_nearest_in_plan.
    Result<cutfill_nearest> nearest_in_plan(double x, double z) const;

    // Every distance at which it has a chainage: none off the route or where a break skips it, and several
    // where breaks repeat it. `*needed` is their number, as for text. See cutfill_route_distances_at.
    Result<std::vector<double>> distances_at(double chainage) const;

    // The distances at which it passes the points of its `plan`, in order. `*needed` is their number, as
    // for text. See cutfill_route_via.
    Result<std::vector<double>> via() const;

    // The curves of an `alignment` or a `plan`, in order; other routes have none. `*needed` is their
    // number, as for text. See cutfill_route_curves.
    Result<std::vector<cutfill_curve_elements>> curves() const;

    // Of `count` distances, those that a polyline needs to pass within `tolerance` metres of all their
    // points in space. With a count of 0, they are each metre and each end of an element. `*needed` is
    // their number, as for text. See cutfill_route_simplify.
    Result<std::vector<double>> simplify(double tolerance, Span<const double> at = {nullptr, 0}) const;

    // The corners of a route's tunnel clearance, as x, y, x, y and so on. `capacity` and `*needed` count
    // corners. See cutfill_route_clearance.
    Result<std::vector<Vec2>> clearance() const;

    // The pose at the distance `s`, facing the route's end, or with `backward` 1 its start. See
    // cutfill_route_pose.
    Result<cutfill_track_pose> pose(double s, bool backward = false) const;

    // All that is known at one place.
    Result<cutfill_route_sample> sample(double at, cutfill_along along = CUTFILL_ALONG_DISTANCE) const {
        cutfill_route_sample made{};
        return detail::then(samples({&at, 1}, {&made, 1}, along), made);
    }
};

// Indexed triangles, held in f64 in the world's own space.
class Mesh : public detail::Handle<cutfill_mesh, cutfill_mesh_free> {
public:
    using Handle::Handle;

    // A copy of your own mesh, which is in `space`, to be clipped. Your arrays are only read. See
    // cutfill_mesh_new.
    static Result<Mesh> from_buffers(const cutfill_mesh_buffers& buffers, const cutfill_space& space = {});

    // How large your arrays must be, and which it can fill. See cutfill_mesh_describe.
    Result<cutfill_mesh_shape> shape() const;

    // Writes it into your arrays, in `space`. One for which it has nothing is left alone. A triangle two
    // of whose corners round to one is left out, so `*triangles` is set to how many were written. See
    // cutfill_mesh_copy.
    Result<uint64_t> copy(const cutfill_space& space, const cutfill_mesh_buffers& buffers) const;

    // The ground of a grid, with normals, UVs and weights, and its tunnels cut out. Its first vertices are
    // the samples; some may be unused. `options` and `pool` may be NULL. See cutfill_mesh_new_ground.
    static Result<Mesh> ground(const World& world, const cutfill_grid& grid, const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});

    // For an engine's own terrain of a grid's heights. `mask` gets a byte for each of the `(columns - 1) *
    // (rows - 1)` cells, x fastest: 1 for a hole, 0 for ground. The mesh is the ground that fills exactly
    // the holes, with the tunnels cut out. `options` and `pool` may be NULL. See cutfill_mesh_new_patch.
    static Result<Mesh> patch(const World& world, const cutfill_grid& grid, Span<uint8_t> holes, const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});

    // What is left of a mesh outside a world's tunnels. Its vertices near the portals are at most
    // `portal_step` metres apart; give your scenes the same. See cutfill_mesh_new_clipped.
    Result<Mesh> clipped(const World& world, double portal_step) const;

    // What is left of a mesh outside a convex outline that is swept along a route, `from` one distance
    // `to` another. Its `count` corners are x, y, x, y and so on: metres to the right, and upward. See
    // cutfill_mesh_new_clipped_along.
    Result<Mesh> clipped_along(const Route& route, Span<const Vec2> outline, double from, double to) const;

    // A cross-section of `count` corners, swept `from` one distance `to` another, and within `tolerance`
    // metres of its true path. For someone who looks along the route, the corners go anticlockwise round
    // what is solid; `closed` joins the last to the first. See cutfill_mesh_new_sweep.
    static Result<Mesh> sweep(const Route& route, Span<const Vec2> corners, bool closed, double from, double to, double tolerance = 0.01);

    // A built-in model: "cedar", "pine", "maple", "bamboo", "boulder", "cliff", "sleeper", "pole", "lamp",
    // "signal", "stop", "post" or "screen_door". Copy it with an origin of 0. Its shape may improve
    // between releases. See cutfill_mesh_new_model.
    static Result<Mesh> model(const char* name, uint32_t variant = 0);

    // Its arrays, in an engine's space.
    Result<MeshData> copy(const cutfill_space& space = {}) const {
        const Result<cutfill_mesh_shape> held = shape();
        if (!held) return held.error();
        const auto room = [&held](auto& array, uint64_t count, uint32_t has) {
            array.resize((held->has & has) == has ? static_cast<std::size_t>(count) : 0);
            return array.empty() ? nullptr : array.data();
        };
        MeshData made;
        cutfill_mesh_buffers buffers = mesh_buffers();
        made.material = held->material;
        buffers.vertices = held->vertices;
        buffers.triangles = held->triangles;
        buffers.positions = room(made.positions, 3 * held->vertices, 0);
        buffers.normals = room(made.normals, 3 * held->vertices, CUTFILL_HAS_NORMALS);
        buffers.uvs = room(made.uvs, 2 * held->vertices, CUTFILL_HAS_UVS);
        buffers.colors = room(made.colors, 4 * held->vertices, CUTFILL_HAS_COLORS);
        buffers.weights = room(made.weights, 4 * held->vertices, CUTFILL_HAS_WEIGHTS);
        buffers.indices = room(made.indices, 3 * held->triangles, 0);
        buffers.sources = room(made.sources, held->triangles, 0);
        const Result<uint64_t> kept = copy(space, buffers);
        if (!kept) return kept.error();
        room(made.indices, 3 * *kept, 0);
        room(made.sources, *kept, 0);
        return made;
    }
};

// Meshes, and instances of models.
class Scene : public detail::Handle<cutfill_scene, cutfill_scene_free> {
public:
    using Handle::Handle;

    // All of one tile. Each piece of track, up to 32 m long, belongs to the tile that holds its middle, so
    // tiles side by side have everything once. `options` and `pool` may be NULL. See cutfill_scene_new.
    static Result<Scene> tile(const World& world, const cutfill_grid& grid, const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});

    // The recipe's diorama; or else the land along its routes, in tiles whose finest `step` is at the
    // track; or else 512 cells a side from the origin. A `step` of 0 chooses one. See
    // cutfill_scene_new_whole.
    static Result<Scene> whole(const World& world, double step = 0, const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});

    // Its origin, and how many parts and placements it has. See cutfill_scene_describe.
    Result<cutfill_scene_shape> shape() const;

    // The name of one of its parts, such as "rails". Those of the ground start with "terrain". See
    // cutfill_scene_part_name.
    Result<std::string> part_name(uint32_t index) const;

    // The mesh of one of its parts. Nothing is copied, and it stays valid when the scene is freed. See
    // cutfill_mesh_new_part.
    Result<Mesh> part(uint32_t index) const;

    // What stands in it. `*needed` is their number, as for text. See cutfill_scene_placements.
    Result<std::vector<cutfill_placement>> placements() const;

    // The bytes of a .glb file. `*needed` is their number, as for text; asking for it takes as long as
    // getting them. Make the scene with `colors`, or its ground is white. See cutfill_scene_glb.
    Result<std::vector<uint8_t>> glb() const;
};

// What a check of a world's routes found.
class Report : public detail::Handle<cutfill_report, cutfill_report_free> {
public:
    using Handle::Handle;

    // Checks every route against the finished ground, the other routes and its `limits`, and sweeps its
    // vehicle's envelope against the meshes that `options` give, with samples `step` metres apart. 0 and
    // NULL are as `cutfill check`. Findings are no failure: the status is `CUTFILL_OK` all the same. See
    // cutfill_report_new.
    static Result<Report> of(const World& world, double step = 0, const cutfill_mesh_options* options = nullptr);

    // Each route's figures, in the recipe's order. `*needed` is their number, as for text. See
    // cutfill_report_figures.
    Result<std::vector<cutfill_route_figures>> figures() const;

    // The findings, by route and then by distance. `*needed` is their number, as for text. See
    // cutfill_report_findings.
    Result<std::vector<cutfill_finding>> findings() const;

    // The report as `cutfill check` prints it. Its wording may change. See cutfill_report_text.
    Result<std::string> text() const;
};

// A patch to lay, or a route to add, replace, remove or split.
class Change : public detail::Handle<cutfill_change, cutfill_change_free> {
public:
    using Handle::Handle;

    // Reads JSON, or what `cutfill_change_bytes` wrote. A grid names one of `assets`, which may be NULL.
    // See cutfill_change_new.
    static Result<Change> from_json(std::string_view json, const Assets& assets = {});

    // Reads JSON, or what `cutfill_change_bytes` wrote. A grid names one of `assets`, which may be NULL.
    // See cutfill_change_new.
    static Result<Change> from_bytes(Span<const uint8_t> sent, const Assets& assets = {});

    // A crater at x, z. `rim` is how far its crest rises; with -1, a fifth of its depth. See
    // cutfill_change_new_crater.
    static Result<Change> crater(double x, double z, double radius, double depth, double rim = -1);

    // A round stamp that levels the ground to x, y, z, and fades over `edge` metres. See
    // cutfill_change_new_pad.
    static Result<Change> pad(Vec3 at, double radius, double edge);

    // What to send: for a crater 18 to 42 bytes, and else its JSON. `*needed` is their number, as for
    // text. See cutfill_change_bytes.
    Result<std::vector<uint8_t>> bytes() const;

    // Its JSON, on one line. See cutfill_change_json.
    Result<std::string> json() const;

    // The route that leads from one pose to another by the shortest way. `keys` is JSON with its `name`,
    // and any of its other keys. `options` may be NULL. Where there is no way, the error says why. See
    // cutfill_change_new_connection.
    static Result<Change> connection(const char* keys, const cutfill_track_pose& from, const cutfill_track_pose& to, const cutfill_connect_options& options = connect_options());
};

// A route as a change would lay it.
class Proposal : public detail::Handle<cutfill_proposal, cutfill_proposal_free> {
public:
    using Handle::Handle;

    // Lays the route of a change on trial, to price it. The world stays as it is. See
    // cutfill_proposal_new.
    static Result<Proposal> of(const World& world, const Change& change);

    // Its route, with the curve and the sections that it would have: sample or sweep it to draw a ghost.
    // See cutfill_route_new_proposed.
    Result<Route> route() const;

    // Its cut and its fill. See cutfill_proposal_price.
    Result<cutfill_price> price() const;

    // What a report would find on it. This builds its meshes, so takes far longer than the price did.
    // `*needed` is their number, as for text. See cutfill_proposal_findings.
    Result<std::vector<cutfill_finding>> findings() const;
};

// The height of the version-1 `planet` at x, z, for ever; NaN for bad input. It keeps no state and
// allocates nothing, so every call may have a new seed. See cutfill_height.
inline double planet_height(double x, double z, uint32_t seed) {
    return cutfill_height(x, z, seed);
}

// The linked library's `CUTFILL_ABI_VERSION`. See cutfill_abi_version.
inline uint32_t abi_version() {
    return cutfill_abi_version();
}

// The newest recipe version that the linked library reads. See cutfill_recipe_version.
inline uint32_t recipe_version() {
    return cutfill_recipe_version();
}

// The release, such as "0.1.0". The text is the library's: do not free it. See cutfill_version.
inline const char* version() {
    return cutfill_version();
}

// The instruction set in use: avx512, avx2, sse2, neon, simd128 or scalar. See cutfill_simd_level.
inline Result<std::string> simd_level() {
    return detail::text(cutfill_simd_level);
}

// The names of the built-in recipes, a line each. See cutfill_preset_names.
inline Result<std::string> preset_names() {
    return detail::text(cutfill_preset_names);
}

// The JSON Schema of recipes. See cutfill_recipe_schema.
inline Result<std::string> recipe_schema() {
    return detail::text(cutfill_recipe_schema);
}

// Each of `count` placements in `space`, ready for instancing. See cutfill_placement_transforms.
inline Result<> transforms(Span<const cutfill_placement> placements, const cutfill_space& space, Span<cutfill_transform> out) {
    return detail::run(cutfill_placement_transforms, placements.items, placements.count, &space, out.items, out.count);
}

// Measures your own `count` heights, which are the samples of `grid`. See cutfill_heights_stats.
inline Result<cutfill_stats> stats(Span<const double> heights, const cutfill_grid& grid) {
    cutfill_stats made = detail::defaults(cutfill_stats_default);
    return detail::then(detail::run(cutfill_heights_stats, heights.items, heights.count, &grid, &made), made);
}

inline Result<Pool> Pool::start(uint32_t threads) {
    return detail::make<Pool>(cutfill_pool_new, threads);
}

inline Result<Assets> Assets::with(Span<const uint8_t> file) const {
    return detail::make<Assets>(cutfill_assets_new, file.items, file.count, get());
}

inline Result<std::string> Assets::hashes() const {
    return detail::text(cutfill_assets_hashes, get());
}

inline Result<Recipe> Recipe::from_json(std::string_view json, const cutfill_recipe_options& options) {
    return detail::make<Recipe>(cutfill_recipe_new, json.data(), json.size(), &options);
}

inline Result<Recipe> Recipe::from_json_with_assets(std::string_view json, const Assets& assets, const cutfill_recipe_options& options) {
    return detail::make<Recipe>(cutfill_recipe_new_with_assets, json.data(), json.size(), &options, assets.get());
}

inline Result<Recipe> Recipe::from_preset(const char* name) {
    return detail::make<Recipe>(cutfill_recipe_new_preset, name);
}

inline Result<std::string> Recipe::warnings() const {
    return detail::text(cutfill_recipe_warnings, get());
}

inline Result<std::string> Recipe::json() const {
    return detail::text(cutfill_recipe_json, get());
}

inline Result<Digest> Recipe::digest() const {
    Digest made{};
    return detail::then(detail::run(cutfill_recipe_digest, get(), made.data()), made);
}

inline Result<Survey> Survey::read(std::string_view file, std::string_view grades, std::string_view markers, const char* alignment, const char* profile) {
    return detail::make<Survey>(cutfill_survey_new, file.data(), file.size(), grades.data(), grades.size(), markers.data(), markers.size(), alignment, profile);
}

inline Result<std::string> Survey::json() const {
    return detail::text(cutfill_survey_json, get());
}

inline Result<std::string> Survey::warnings() const {
    return detail::text(cutfill_survey_warnings, get());
}

inline Result<World> World::from_recipe(const Recipe& recipe, uint32_t seed, const cutfill_world_options& options) {
    return detail::make<World>(cutfill_world_new, recipe.get(), seed, &options);
}

inline Result<Recipe> World::recipe() const {
    return detail::make<Recipe>(cutfill_world_recipe, get());
}

inline Result<HeightRange> World::height_range() const {
    HeightRange made{};
    return detail::then(detail::run(cutfill_world_height_range, get(), &made.low, &made.high), made);
}

inline Result<double> World::height(double x, double z) const {
    return detail::ask<double>(cutfill_world_height, get(), x, z);
}

inline Result<std::vector<double>> World::layer_heights(double x, double z) const {
    return detail::list<std::vector<double>>(cutfill_world_layer_heights, get(), x, z);
}

inline Result<Vec3> World::normal(double x, double z, double step) const {
    Vec3 made{};
    return detail::then(detail::run(cutfill_world_normal, get(), x, z, step, made.data()), made);
}

inline Result<Water> World::water(double x, double z) const {
    Water made{};
    return detail::then(detail::run(cutfill_world_water, get(), x, z, &made.level, &made.depth), made);
}

inline Result<std::string> World::resolved_json() const {
    return detail::text(cutfill_world_resolved_json, get());
}

inline Result<std::vector<cutfill_site>> World::sites(Vec2 least, Vec2 most, const char* layer) const {
    return detail::list<std::vector<cutfill_site>>(cutfill_world_sites, get(), layer, least[0], least[1], most[0], most[1]);
}

inline Result<Elevation> Elevation::read(std::string_view file, const cutfill_elevation_options& options, const char* surface) {
    return detail::make<Elevation>(cutfill_elevation_new, file.data(), file.size(), surface, &options);
}

inline Result<Elevation> Elevation::difference(const World& world) const {
    return detail::make<Elevation>(cutfill_elevation_new_difference, get(), world.get());
}

inline Result<std::vector<uint8_t>> Elevation::asset() const {
    return detail::list<std::vector<uint8_t>>(cutfill_elevation_asset, get());
}

inline Result<std::string> Elevation::json() const {
    return detail::text(cutfill_elevation_json, get());
}

inline Result<std::string> Elevation::recipe(const char* over) const {
    return detail::text(cutfill_elevation_recipe, get(), over);
}

inline Result<std::string> Elevation::warnings() const {
    return detail::text(cutfill_elevation_warnings, get());
}

inline Result<> World::heights(Span<const Vec2> at, Span<double> out, const Pool& pool) const {
    return detail::run(cutfill_world_heights_f64, get(), reinterpret_cast<const double*>(at.items), at.count, pool.get(), out.items, out.count);
}

inline Result<> World::heights(Span<const Vec2> at, Span<float> out, const Pool& pool) const {
    return detail::run(cutfill_world_heights_f32, get(), reinterpret_cast<const double*>(at.items), at.count, pool.get(), out.items, out.count);
}

inline Result<uint64_t> World::heights(Span<const Vec2> at, Span<uint16_t> out, const Pool& pool) const {
    return detail::ask<uint64_t>(cutfill_world_heights_u16, get(), reinterpret_cast<const double*>(at.items), at.count, pool.get(), out.items, out.count);
}

inline Result<> World::tile(const cutfill_grid& grid, Span<double> out, const Pool& pool) const {
    return detail::run(cutfill_world_tile_f64, get(), &grid, pool.get(), out.items, out.count);
}

inline Result<> World::tile(const cutfill_grid& grid, Span<float> out, const Pool& pool) const {
    return detail::run(cutfill_world_tile_f32, get(), &grid, pool.get(), out.items, out.count);
}

inline Result<uint64_t> World::tile(const cutfill_grid& grid, Span<uint16_t> out, const Pool& pool) const {
    return detail::ask<uint64_t>(cutfill_world_tile_u16, get(), &grid, pool.get(), out.items, out.count);
}

inline Result<> World::normals(const cutfill_grid& grid, Span<float> out, const Pool& pool) const {
    return detail::run(cutfill_world_tile_normals, get(), &grid, pool.get(), out.items, out.count);
}

inline Result<> World::map(const cutfill_grid& grid, Span<uint8_t> out, const Pool& pool) const {
    return detail::run(cutfill_world_map, get(), &grid, pool.get(), out.items, out.count);
}

inline Result<uint32_t> World::route_count() const {
    return detail::ask<uint32_t>(cutfill_world_route_count, get());
}

inline Result<Route> World::route(const char* name) const {
    return detail::make<Route>(cutfill_route_new, get(), name);
}

inline Result<Route> World::route_at(uint32_t index) const {
    return detail::make<Route>(cutfill_route_new_at, get(), index);
}

inline Result<std::string> Route::name() const {
    return detail::text(cutfill_route_name, get());
}

inline Result<cutfill_route_shape> Route::shape() const {
    return detail::ask<cutfill_route_shape>(cutfill_route_describe, get());
}

inline Result<std::vector<cutfill_stretch>> Route::sections() const {
    return detail::list<std::vector<cutfill_stretch>>(cutfill_route_sections, get());
}

inline Result<> Route::points(Span<const double> at, Span<cutfill_route_point> out, cutfill_along along) const {
    return detail::run(cutfill_route_points, get(), along, at.items, at.count, out.items, out.count);
}

inline Result<> Route::samples(Span<const double> at, Span<cutfill_route_sample> out, cutfill_along along) const {
    return detail::run(cutfill_route_samples, get(), along, at.items, at.count, out.items, out.count);
}

inline Result<cutfill_nearest> Route::nearest(double x, double y, double z) const {
    return detail::ask<cutfill_nearest>(cutfill_route_nearest, get(), x, y, z);
}

inline Result<cutfill_nearest> Route::nearest_in_plan(double x, double z) const {
    return detail::ask<cutfill_nearest>(cutfill_route_nearest_in_plan, get(), x, z);
}

inline Result<std::vector<double>> Route::distances_at(double chainage) const {
    return detail::list<std::vector<double>>(cutfill_route_distances_at, get(), chainage);
}

inline Result<std::vector<double>> Route::via() const {
    return detail::list<std::vector<double>>(cutfill_route_via, get());
}

inline Result<std::vector<cutfill_curve_elements>> Route::curves() const {
    return detail::list<std::vector<cutfill_curve_elements>>(cutfill_route_curves, get());
}

inline Result<std::vector<double>> Route::simplify(double tolerance, Span<const double> at) const {
    return detail::list<std::vector<double>>(cutfill_route_simplify, get(), at.items, at.count, tolerance);
}

inline Result<std::vector<cutfill_turnout>> World::turnouts() const {
    return detail::list<std::vector<cutfill_turnout>>(cutfill_world_turnouts, get());
}

inline Result<std::string> World::turnout_name(uint32_t index) const {
    return detail::text(cutfill_world_turnout_name, get(), index);
}

inline Result<std::vector<cutfill_join>> World::joins() const {
    return detail::list<std::vector<cutfill_join>>(cutfill_world_joins, get());
}

inline Result<std::vector<cutfill_platform>> World::platforms() const {
    return detail::list<std::vector<cutfill_platform>>(cutfill_world_platforms, get());
}

inline Result<std::string> World::platform_name(uint32_t index) const {
    return detail::text(cutfill_world_platform_name, get(), index);
}

inline Result<std::vector<cutfill_marker>> World::markers() const {
    return detail::list<std::vector<cutfill_marker>>(cutfill_world_markers, get());
}

inline Result<std::string> World::marker_name(uint32_t index) const {
    return detail::text(cutfill_world_marker_name, get(), index);
}

inline Result<cutfill_arrival> World::follow(const cutfill_track_place& from, double distance, Span<const uint32_t> reversed) const {
    return detail::ask<cutfill_arrival>(cutfill_world_follow, get(), &from, distance, reversed.items, reversed.count);
}

inline Result<Mesh> Mesh::from_buffers(const cutfill_mesh_buffers& buffers, const cutfill_space& space) {
    return detail::make<Mesh>(cutfill_mesh_new, &buffers, &space);
}

inline Result<cutfill_mesh_shape> Mesh::shape() const {
    return detail::ask<cutfill_mesh_shape>(cutfill_mesh_describe, get());
}

inline Result<uint64_t> Mesh::copy(const cutfill_space& space, const cutfill_mesh_buffers& buffers) const {
    return detail::ask<uint64_t>(cutfill_mesh_copy, get(), &space, &buffers);
}

inline Result<Mesh> Mesh::ground(const World& world, const cutfill_grid& grid, const cutfill_mesh_options& options, const Pool& pool) {
    return detail::make<Mesh>(cutfill_mesh_new_ground, world.get(), &grid, &options, pool.get());
}

inline Result<Mesh> Mesh::patch(const World& world, const cutfill_grid& grid, Span<uint8_t> holes, const cutfill_mesh_options& options, const Pool& pool) {
    return detail::make<Mesh>(cutfill_mesh_new_patch, world.get(), &grid, &options, pool.get(), holes.items, holes.count);
}

inline Result<Mesh> Mesh::clipped(const World& world, double portal_step) const {
    return detail::make<Mesh>(cutfill_mesh_new_clipped, get(), world.get(), portal_step);
}

inline Result<Mesh> Mesh::clipped_along(const Route& route, Span<const Vec2> outline, double from, double to) const {
    return detail::make<Mesh>(cutfill_mesh_new_clipped_along, get(), route.get(), reinterpret_cast<const double*>(outline.items), outline.count, from, to);
}

inline Result<std::vector<Vec2>> Route::clearance() const {
    return detail::list<std::vector<Vec2>, double>(cutfill_route_clearance, get());
}

inline Result<Mesh> Mesh::sweep(const Route& route, Span<const Vec2> corners, bool closed, double from, double to, double tolerance) {
    return detail::make<Mesh>(cutfill_mesh_new_sweep, route.get(), reinterpret_cast<const double*>(corners.items), corners.count, cutfill_flag{closed}, from, to, tolerance);
}

inline Result<Mesh> Mesh::model(const char* name, uint32_t variant) {
    return detail::make<Mesh>(cutfill_mesh_new_model, name, variant);
}

inline Result<std::vector<cutfill_placement>> World::placements(Vec2 least, Vec2 most) const {
    return detail::list<std::vector<cutfill_placement>>(cutfill_world_placements, get(), least[0], least[1], most[0], most[1]);
}

inline Result<PlacementCounts> World::placement_counts() const {
    PlacementCounts made{};
    return detail::then(detail::run(cutfill_world_placement_counts, get(), &made.groups, &made.models), made);
}

inline Result<std::string> World::group_name(uint32_t index) const {
    return detail::text(cutfill_world_group_name, get(), index);
}

inline Result<std::string> World::model_name(uint32_t index) const {
    return detail::text(cutfill_world_model_name, get(), index);
}

inline Result<cutfill_footing> World::footing(double x, double z, double length, double width, double degrees) const {
    return detail::ask<cutfill_footing>(cutfill_world_footing, get(), x, z, length, width, degrees);
}

inline Result<Scene> Scene::tile(const World& world, const cutfill_grid& grid, const cutfill_mesh_options& options, const Pool& pool) {
    return detail::make<Scene>(cutfill_scene_new, world.get(), &grid, &options, pool.get());
}

inline Result<Scene> Scene::whole(const World& world, double step, const cutfill_mesh_options& options, const Pool& pool) {
    return detail::make<Scene>(cutfill_scene_new_whole, world.get(), step, &options, pool.get());
}

inline Result<cutfill_scene_shape> Scene::shape() const {
    return detail::ask<cutfill_scene_shape>(cutfill_scene_describe, get());
}

inline Result<std::string> Scene::part_name(uint32_t index) const {
    return detail::text(cutfill_scene_part_name, get(), index);
}

inline Result<Mesh> Scene::part(uint32_t index) const {
    return detail::make<Mesh>(cutfill_mesh_new_part, get(), index);
}

inline Result<std::vector<cutfill_placement>> Scene::placements() const {
    return detail::list<std::vector<cutfill_placement>>(cutfill_scene_placements, get());
}

inline Result<std::vector<uint8_t>> Scene::glb() const {
    return detail::list<std::vector<uint8_t>>(cutfill_scene_glb, get());
}

inline Result<Report> Report::of(const World& world, double step, const cutfill_mesh_options* options) {
    return detail::make<Report>(cutfill_report_new, world.get(), step, options);
}

inline Result<std::vector<cutfill_route_figures>> Report::figures() const {
    return detail::list<std::vector<cutfill_route_figures>>(cutfill_report_figures, get());
}

inline Result<std::vector<cutfill_finding>> Report::findings() const {
    return detail::list<std::vector<cutfill_finding>>(cutfill_report_findings, get());
}

inline Result<std::string> Report::text() const {
    return detail::text(cutfill_report_text, get());
}

inline Result<Change> Change::from_json(std::string_view json, const Assets& assets) {
    return detail::make<Change>(cutfill_change_new, json.data(), json.size(), assets.get());
}

inline Result<Change> Change::from_bytes(Span<const uint8_t> sent, const Assets& assets) {
    return detail::make<Change>(cutfill_change_new, sent.items, sent.count, assets.get());
}

inline Result<Change> Change::crater(double x, double z, double radius, double depth, double rim) {
    return detail::make<Change>(cutfill_change_new_crater, x, z, radius, depth, rim);
}

inline Result<Change> Change::pad(Vec3 at, double radius, double edge) {
    return detail::make<Change>(cutfill_change_new_pad, at[0], at[1], at[2], radius, edge);
}

inline Result<std::vector<uint8_t>> Change::bytes() const {
    return detail::list<std::vector<uint8_t>>(cutfill_change_bytes, get());
}

inline Result<std::string> Change::json() const {
    return detail::text(cutfill_change_json, get());
}

inline Result<World> World::changed(const Change& change) const {
    return detail::make<World>(cutfill_world_new_changed, get(), change.get());
}

inline Result<std::vector<cutfill_area>> World::changed_areas() const {
    return detail::list<std::vector<cutfill_area>>(cutfill_world_changed_areas, get());
}

inline Result<cutfill_track_pose> Route::pose(double s, bool backward) const {
    return detail::ask<cutfill_track_pose>(cutfill_route_pose, get(), s, cutfill_flag{backward});
}

inline Result<Change> Change::connection(const char* keys, const cutfill_track_pose& from, const cutfill_track_pose& to, const cutfill_connect_options& options) {
    return detail::make<Change>(cutfill_change_new_connection, keys, &from, &to, &options);
}

inline Result<Proposal> Proposal::of(const World& world, const Change& change) {
    return detail::make<Proposal>(cutfill_proposal_new, world.get(), change.get());
}

inline Result<Route> Proposal::route() const {
    return detail::make<Route>(cutfill_route_new_proposed, get());
}

inline Result<cutfill_price> Proposal::price() const {
    return detail::ask<cutfill_price>(cutfill_proposal_price, get());
}

inline Result<std::vector<cutfill_finding>> Proposal::findings() const {
    return detail::list<std::vector<cutfill_finding>>(cutfill_proposal_findings, get());
}

inline Result<Digest> World::digest() const {
    Digest made{};
    return detail::then(detail::run(cutfill_world_digest, get(), made.data()), made);
}

inline Result<cutfill_stats> World::stats(const cutfill_grid& grid, const Pool& pool) const {
    cutfill_stats made = detail::defaults(cutfill_stats_default);
    return detail::then(detail::run(cutfill_world_stats, get(), &grid, pool.get(), &made), made);
}

inline Result<std::string> Recipe::golden_record(Span<const uint32_t> seeds) const {
    return detail::text(cutfill_golden_record, get(), seeds.items, seeds.count);
}

// Whether this build, on this CPU, gives the bits of the built-in records.
inline Result<> selftest(cutfill_mismatch* mismatch = nullptr) { return detail::run(cutfill_selftest, mismatch); }

// Against `recipe`, or with an empty one against the record's own.
inline Result<> golden_check(std::string_view record, const Recipe& recipe = {}, cutfill_mismatch* mismatch = nullptr) {
    return detail::run(cutfill_golden_check, record.data(), record.size(), recipe.get(), mismatch);
}

}  // namespace cutfill

#endif  // CUTFILL_HPP
