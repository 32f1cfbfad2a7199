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
class Recipe;
class World;
class Budget;
class Route;
class Graph;
class Report;
class Mesh;
class Scene;
class Change;
class Proposal;
class Assets;
class Elevation;
class Survey;
class Place;
class Imported;
class Shape;
class Cues;

// The defaults of each kind of options. Start from these.
inline cutfill_recipe_options recipe_options() { return detail::defaults(cutfill_recipe_options_default); }
inline cutfill_world_options world_options() { return detail::defaults(cutfill_world_options_default); }
inline cutfill_mobility mobility() { return detail::defaults(cutfill_mobility_default); }
inline cutfill_mesh_options mesh_options() { return detail::defaults(cutfill_mesh_options_default); }
inline cutfill_mesh_buffers mesh_buffers() { return detail::defaults(cutfill_mesh_buffers_default); }
inline cutfill_connect_options connect_options() { return detail::defaults(cutfill_connect_options_default); }
inline cutfill_objective_options objective_options() { return detail::defaults(cutfill_objective_options_default); }
inline cutfill_elevation_options elevation_options() { return detail::defaults(cutfill_elevation_options_default); }
inline cutfill_place_options place_options() { return detail::defaults(cutfill_place_options_default); }

struct LocalOrigin {
    double x;
    double z;
};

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

struct Locate {
    double x;
    double z;
};

struct Degrees {
    double longitude;
    double latitude;
};

// A set of worker threads. Any number of calls may share one pool at the same time.
class Pool : public detail::Handle<cutfill_pool, cutfill_pool_free> {
public:
    using Handle::Handle;

    // Starts a pool of `threads` worker threads, up to 1,024. With 0 it starts one for each core. See
    // cutfill_pool_new.
    static Result<Pool> start(uint32_t threads = 0);
};

// A set of assets. Each asset is held in memory once, however many sets, recipes and worlds use it.
class Assets : public detail::Handle<cutfill_assets, cutfill_assets_free> {
public:
    using Handle::Handle;

    // Reads the bytes of a `.grid` file, and makes a set that holds that asset and all those of `others`.
    // To load several files, pass each set as the `others` of the next. See cutfill_assets_new.
    Result<Assets> with(Span<const uint8_t> file) const;

    // Gets the hash of each asset in a set, one to a line, as a recipe writes it. See
    // cutfill_assets_hashes.
    Result<std::string> hashes() const;
};

// A recipe that has been read and checked. It can make a world for any seed.
class Recipe : public detail::Handle<cutfill_recipe, cutfill_recipe_free> {
public:
    using Handle::Handle;

    // Reads and checks a recipe from JSON in UTF-8 or UTF-16. No file is opened, so the recipe's `base`
    // must be the name of a preset or an inline recipe. See cutfill_recipe_new.
    static Result<Recipe> from_json(std::string_view json, const cutfill_recipe_options& options = recipe_options());

    // Reads and checks a recipe whose `grid` layers or patches take their heights from `assets`. The JSON
    // is in UTF-8 or UTF-16. The call fails if an asset that the recipe names is missing. See
    // cutfill_recipe_new_with_assets.
    static Result<Recipe> from_json_with_assets(std::string_view json, const Assets& assets, const cutfill_recipe_options& options = recipe_options());

    // Makes the built-in recipe called `name`, such as "planet" or "yamaai". See
    // cutfill_recipe_new_preset.
    static Result<Recipe> from_preset(const char* name);

    // Gets warnings about what is valid in a recipe but probably not meant, one to a line. The text is
    // empty if there are none. See cutfill_recipe_warnings.
    Result<std::string> warnings() const;

    // Gets a recipe as JSON, with its base expanded and every key written out. That JSON gives the same
    // bits as the original. See cutfill_recipe_json.
    Result<std::string> json() const;

    // Gets a 32-byte digest of what a recipe means. Spelling, `meta` and keys that are at their defaults
    // make no difference to it. See cutfill_recipe_digest.
    Result<Digest> digest() const;

    // Makes a copy of a recipe whose worlds all draw on `budget`, so that their making can be followed and
    // cancelled. Otherwise each world has a new budget, from the recipe's limits. See
    // cutfill_recipe_with_budget.
    Result<Recipe> with_budget(const Budget& budget) const;

    // Finds where a longitude and a latitude in WGS 84 lie in an imported recipe. See
    // cutfill_recipe_locate.
    Result<Locate> locate(double longitude, double latitude) const;

    // Finds where on Earth the place `x`, `z` of an imported recipe lies. See cutfill_recipe_degrees.
    Result<Degrees> degrees(double x, double z) const;

    // Makes a golden record of a recipe under each of 1 to 1,024 seeds, as JSON to keep in a file. See
    // cutfill_golden_record.
    Result<std::string> golden_record(Span<const uint32_t> seeds) const;
};

// The land and the routes of one recipe and seed.
class World : public detail::Handle<cutfill_world, cutfill_world_free> {
public:
    using Handle::Handle;

    // Makes the world of a recipe under `seed`, and lays its routes. The call fails if the ground of this
    // seed has no room for a planned route or for the recipe's objectives. See cutfill_world_new.
    static Result<World> from_recipe(const Recipe& recipe, uint32_t seed, const cutfill_world_options& options = world_options());

    // Makes a world as `cutfill_world_new` does, and plans the ways of its networks on the threads of
    // `pool`. That changes no bit. See cutfill_world_new_pooled.
    static Result<World> pooled(const Recipe& recipe, uint32_t seed, const cutfill_world_options& options = world_options(), const Pool& pool = {});

    // Gets the recipe of a world, including all the changes that led to the world. With the same seed,
    // that recipe gives the same world. See cutfill_world_recipe.
    Result<Recipe> recipe() const;

    // Gets the x and z to put at an engine's origin, as imported places lie thousands of kilometres out.
    // That is the middle of the world's routes, or without routes of its `grid` layers. If those come
    // within 16 km of 0, 0, it is 0, 0. See cutfill_world_local_origin.
    Result<LocalOrigin> local_origin() const;

    // Gets the heights in metres that 0 and 65535 stand for in all 16-bit output of a world. They are the
    // recipe's `height_range` if it has one, or else a range that holds all the ground apart from patches.
    // See cutfill_world_height_range.
    Result<HeightRange> height_range() const;

    // Gets the height of the ground at `x`, `z`, in metres. See cutfill_world_height.
    Result<double> height(double x, double z) const;

    // Gets the height at `x`, `z` after each layer in turn, in metres, to show how the ground is built up.
    // The earthworks of routes count as one layer, and so do all the patches. See
    // cutfill_world_layer_heights.
    Result<std::vector<double>> layer_heights(double x, double z) const;

    // Gets the unit normal of the ground at `x`, `z`, from the heights `step` metres to each side. `step`
    // must be positive. See cutfill_world_normal.
    Result<Vec3> normal(double x, double z, double step) const;

    // Gets the height of a river's surface at `x`, `z` and the depth of the water there, in metres. Where
    // the ground is dry, the level is the ground's height and the depth is 0. See cutfill_world_water.
    Result<Water> water(double x, double z) const;

    // Gets a world's recipe as JSON with everything settled that depends on the seed: plans become
    // alignments, the heights of routes become absolute, and bridges and tunnels are listed. Under the
    // same seed, that JSON gives the same bits without any search. See cutfill_world_resolved_json.
    Result<std::string> resolved_json() const;

    // Gets the site of every cell of a `plateaus` layer that overlaps a rectangle, row by row. The
    // rectangle runs from `min_x`, `min_z` to `max_x`, `max_z` in metres, and spans at most 4,096 cells a
    // side. It need not lie inside the site table. See cutfill_world_sites.
    Result<std::vector<cutfill_site>> sites(Vec2 least, Vec2 most, const char* layer = nullptr) const;

    // Makes a copy of a world that draws on `budget` from now on: for one request, or for one thread. See
    // cutfill_world_with_budget.
    Result<World> with_budget(const Budget& budget) const;

    // Gets the budget that a world draws on, with all that is made from it. See cutfill_world_budget.
    Result<Budget> budget() const;

    // Gets the height of the ground at each of a list of points, in metres. See cutfill_world_heights_f64.
    Result<> heights(Span<const Vec2> at, Span<double> out, const Pool& pool = {}) const;

    // Gets the height of the ground at each of a list of points, in metres, rounded to the nearest 32-bit
    // float. See cutfill_world_heights_f32.
    Result<> heights(Span<const Vec2> at, Span<float> out, const Pool& pool = {}) const;

    // Gets the height of the ground at each of a list of points, as a 16-bit value over the world's height
    // range. Heights outside that range are clamped. Only patches, or a recipe that sets its
    // `height_range`, can cause that. See cutfill_world_heights_u16.
    Result<uint64_t> heights(Span<const Vec2> at, Span<uint16_t> out, const Pool& pool = {}) const;

    // Gets the heights of a grid in metres, row by row. See cutfill_world_tile_f64.
    Result<> tile(const cutfill_grid& grid, Span<double> out, const Pool& pool = {}) const;

    // Gets the heights of a grid in metres, row by row, rounded to the nearest 32-bit float. See
    // cutfill_world_tile_f32.
    Result<> tile(const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const;

    // Gets the heights of a grid row by row, as 16-bit values over the world's height range. Heights
    // outside that range are clamped. Only patches, or a recipe that sets its `height_range`, can cause
    // that. See cutfill_world_tile_u16.
    Result<uint64_t> tile(const cutfill_grid& grid, Span<uint16_t> out, const Pool& pool = {}) const;

    // Gets the unit normals of a grid row by row, each as x, y and z. A normal comes from the heights one
    // step to each side, even beyond the grid, so tiles agree along the edges that they share. See
    // cutfill_world_tile_normals.
    Result<> normals(const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const;

    // Draws a shaded relief map of a grid, with its water and routes. Each sample is a pixel of red, green
    // and blue, row by row. The grid has at least 2 samples a side. The map's look may change between
    // releases. Needs a build with the feature `formats`. See cutfill_world_map.
    Result<> map(const cutfill_grid& grid, Span<uint8_t> out, const Pool& pool = {}) const;

    // Gets the points of the rivers that drain at least `least_area` square kilometres within a rectangle.
    // A river's points follow each other downstream, from where it first enters the rectangle to where it
    // last leaves, and their level never rises. A world without a `drainage` layer has none. See
    // cutfill_world_rivers.
    Result<std::vector<cutfill_river_point>> rivers(Vec2 least, Vec2 most, double least_area = 0) const;

    // Gets the way that the water at `x`, `z` flows. See cutfill_world_flow.
    Result<cutfill_flow> flow(double x, double z) const;

    // Gets the places where open track passes over a stream, by route and distance. See
    // cutfill_world_culverts.
    Result<std::vector<cutfill_culvert>> culverts() const;

    // Makes a world that shows another's land from afar, for wide maps and far horizons. It has the same
    // rivers, but only the coarsest gullies, and no sites, routes, scatter or patches. It is approximate,
    // and a later release may change it. See cutfill_world_overview.
    Result<World> overview() const;

    // Sets how many bytes of solved land a world keeps: 128 MB at first. Its overviews, and the worlds
    // that are changed from it, share that cache. The size changes the speed, never the bits. Other
    // threads may be using the world. See cutfill_world_set_cache_size.
    Result<> set_cache_size(uint64_t bytes) const;

    // Gets how full that cache is. Without a `drainage` layer, all is 0. See cutfill_world_land_cache.
    Result<cutfill_land_cache> land_cache() const;

    // Gets the number of routes in a world. See cutfill_world_route_count.
    Result<uint32_t> route_count() const;

    // Gets a world's route by its name. The route stays valid when the world is freed. See
    // cutfill_route_new.
    Result<Route> route(const char* name = nullptr) const;

    // Gets a world's route by its `index` in the recipe, counted from 0. The route stays valid when the
    // world is freed. See cutfill_route_new_at.
    Result<Route> route_at(uint32_t index) const;

    // Gets the turnouts of a world, in the order of their branches. The turnout at a branch's start comes
    // before the one at its end. See cutfill_world_turnouts.
    Result<std::vector<cutfill_turnout>> turnouts() const;

    // Gets the name of the turnout at `index`. The name gives the branch and which end of it meets the
    // through track, as in "siding#start". See cutfill_world_turnout_name.
    Result<std::string> turnout_name(uint32_t index) const;

    // Gets the places where two tracks of a world meet end to end. See cutfill_world_joins.
    Result<std::vector<cutfill_join>> joins() const;

    // Gets the platform edges of a world, in the recipe's order. See cutfill_world_platforms.
    Result<std::vector<cutfill_platform>> platforms() const;

    // Gets the name of the station to which the platform edge at `index` belongs. See
    // cutfill_world_platform_name.
    Result<std::string> platform_name(uint32_t index) const;

    // Gets the signals, stops and posts of a world, in the recipe's order. See cutfill_world_markers.
    Result<std::vector<cutfill_marker>> markers() const;

    // Gets the name of the marker at `index`. See cutfill_world_marker_name.
    Result<std::string> marker_name(uint32_t index) const;

    // Walks `distance` metres along the tracks, through joins and turnouts, and tells where the walk ends.
    // The turnouts listed in `reversed` lead to their branches, and all others are normal. A join or a
    // turnout exactly at the end of the walk is left for the next walk. See cutfill_world_follow.
    Result<cutfill_arrival> follow(const cutfill_track_place& from, double distance, Span<const uint32_t> reversed = {nullptr, 0}) const;

    // Gets the sites of all of a world's `objectives` layers, layer by layer. See
    // cutfill_world_drawn_sites.
    Result<std::vector<cutfill_drawn_site>> drawn_sites() const;

    // Gets the names of those sites, a line each. Each is its layer's name and its index there, as in
    // "towns-0". See cutfill_world_drawn_site_names.
    Result<std::string> drawn_site_names() const;

    // Gets the entrances of those sites, site by site. See cutfill_world_entrances.
    Result<std::vector<cutfill_entrance>> entrances() const;

    // Gets the routes of each of a world's junctions, junction by junction. The first of each is the
    // earliest, and the others are bent to lie in its surface. A world of version 1 has no junctions. See
    // cutfill_world_junctions.
    Result<std::vector<cutfill_junction_route>> junctions() const;

    // Gets what had to be eased, or drawn again, for this seed to have a world, a line each. See
    // cutfill_world_notes.
    Result<std::string> notes() const;

    // Tells for each sample of a grid, row by row, whether one can get there. A byte is 0 where one
    // cannot. Else it is a sum: 1 for ground that is gentle, dry and clear enough, 2 for a route in the
    // open, 4 for a bridge above, and 8 for a tunnel below. Scatter counts only if the samples lie at most
    // 8 m apart. See cutfill_world_passable.
    Result<> passable(const cutfill_grid& grid, const cutfill_mobility& mobility, Span<uint8_t> out, const Pool& pool = {}) const;

    // Gets the names of a world's fields, a line each: the built-in ones, and then the recipe's own with
    // their biomes. See cutfill_world_field_names.
    Result<std::string> field_names() const;

    // Gets the value at `x`, `z` of the field called `name`. A field that reads the ground sees it
    // finished, but without its patches. See cutfill_world_field.
    Result<double> field(const char* name, double x, double z) const;

    // Gets the value of the field called `name` at each of a list of points. See
    // cutfill_world_field_values.
    Result<> field_values(const char* name, Span<const Vec2> points, Span<double> out, const Pool& pool = {}) const;

    // Gets the values of the field called `name` over a grid, row by row, as 32-bit floats. See
    // cutfill_world_field_tile.
    Result<> field_tile(const char* name, const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const;

    // Gets the water's depth over a grid in metres, row by row. It is 0 where the ground is dry. See
    // cutfill_world_water_tile.
    Result<> water_tile(const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const;

    // Finds where the ground held a lake or a river when its layer was applied, and no longer does. See
    // cutfill_world_leaks.
    Result<std::vector<cutfill_leak>> leaks() const;

    // Gets the names of a world's materials, a line each, in the order of their weights. There are at most
    // 16. A recipe with none of its own has base, high, rock, wet and track. See
    // cutfill_world_material_names.
    Result<std::string> material_names() const;

    // Gets the colours of a world's materials, in the order of their names: a byte each of red, green and
    // blue, in sRGB. See cutfill_world_material_colors.
    Result<std::vector<uint8_t>> material_colors() const;

    // Gets a splat map: for each sample of a grid, row by row, the weight of each material. A sample's
    // weights sum to 1, and tiles agree along the edges that they share. See cutfill_world_splat.
    Result<> splat(const cutfill_grid& grid, Span<float> out, const Pool& pool = {}) const;

    // Gets the weight of each material at each vertex of a `mesh` of this world's ground. A vertex's
    // weights sum to 1. The mesh must have normals. See cutfill_world_material_weights.
    Result<std::vector<float>> material_weights(const Mesh& mesh) const;

    // Gets everything that stands in a rectangle: first the scatter, then the things along routes. The
    // rectangle includes its edges at `min_x` and `min_z` but not those at `max_x` and `max_z`, so tiles
    // side by side have each placement exactly once. See cutfill_world_placements.
    Result<std::vector<cutfill_placement>> placements(Vec2 least, Vec2 most) const;

    // Gets the number of groups and the number of models that a world's placements can refer to. See
    // cutfill_world_placement_counts.
    Result<PlacementCounts> placement_counts() const;

    // Gets the name of the placement group at `index`. That is the `id` of a `scatter` entry, or else a
    // generated name such as "scatter#1" or "main#along1". See cutfill_world_group_name.
    Result<std::string> group_name(uint32_t index) const;

    // Gets the name of the model at `index`. That is a built-in model, or a name that the recipe gives to
    // a model of your own. See cutfill_world_model_name.
    Result<std::string> model_name(uint32_t index) const;

    // Finds the lowest and the highest ground under a rectangle centred on `x`, `z`. `length` and `width`
    // are in metres, up to 1,000. The length lies along x when `degrees` is 0, and 90 degrees turn it from
    // +x to -z. See cutfill_world_footing.
    Result<cutfill_footing> footing(double x, double z, double length, double width, double degrees = 0) const;

    // Makes the world that results from applying `change` to a world. The old world stays as it is. The
    // two share their data, and either may be freed first. See cutfill_world_new_changed.
    Result<World> changed(const Change& change) const;

    // Gets the rectangles in which a changed world may differ from the world that the change was applied
    // to. Rebuild each tile that a rectangle touches or comes within one step of. A world that was not
    // made by applying a change has none. A change of route may also move the height range, and so every
    // 16-bit tile, unless the recipe sets a `height_range`. See cutfill_world_changed_areas.
    Result<std::vector<cutfill_area>> changed_areas() const;

    // Gets a 32-byte digest of a world's recipe version, the recipe's meaning and the seed. Worlds with
    // the same digest give the same bits, so peers can compare it in their handshake. See
    // cutfill_world_digest.
    Result<Digest> digest() const;

    // Measures the statistics of a world's ground on `grid`, which has at least 2 samples a side. See
    // cutfill_world_stats.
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

// The work and the memory that some calls may take. Any thread may use it at any time, also while
// those calls run.
class Budget : public detail::Handle<cutfill_budget, cutfill_budget_free> {
public:
    using Handle::Handle;

    // Makes a budget with the `max_effort` and the `max_memory` of `options`. See cutfill_budget_new.
    static Result<Budget> of(const cutfill_recipe_options& options = recipe_options());

    // Makes the call that is running on a budget fail soon as cancelled, and every later one, until the
    // budget is renewed. See cutfill_budget_cancel.
    Result<> cancel() const;

    // Gives a budget all its steps back, and ends a cancellation. A live server does so for each tick or
    // request. No call may be running on the budget. See cutfill_budget_renew.
    Result<> renew() const;

    // Gets how far the latest long call on a budget has come. It is cheap, and never waits. See
    // cutfill_budget_progress.
    Result<cutfill_progress> progress() const;
};

// A railway, a road or a path of one world.
class Route : public detail::Handle<cutfill_route, cutfill_route_free> {
public:
    using Handle::Handle;

    // Gets the name of a route. Routes that the recipe does not name are called "route#1", "route#2" and
    // so on. See cutfill_route_name.
    Result<std::string> name() const;

    // Gets a route's length, the size of its formation, and whether it is a loop. See
    // cutfill_route_describe.
    Result<cutfill_route_shape> shape() const;

    // Gets the open stretches, bridges and tunnels of a route, in order. Together they cover the route
    // from 0 to its length. See cutfill_route_sections.
    Result<std::vector<cutfill_stretch>> sections() const;

    // Gets the position and the tangent at each of a list of places on a route. This takes less time than
    // full samples. `along` says whether the places are distances or fractions. See cutfill_route_points.
    Result<> points(Span<const double> at, Span<cutfill_route_point> out, cutfill_along along = CUTFILL_ALONG_DISTANCE) const;

    // Gets the position, frame, grade, curvature, cant, chainage and section at each of a list of places
    // on a route. `along` says whether the places are distances or fractions. See cutfill_route_samples.
    Result<> samples(Span<const double> at, Span<cutfill_route_sample> out, cutfill_along along = CUTFILL_ALONG_DISTANCE) const;

    // Finds the point of a route that is nearest to `x`, `y`, `z`. If several are equally near, it takes
    // the one that comes first along the route. See cutfill_route_nearest.
    Result<cutfill_nearest> nearest(double x, double y, double z) const;

    // Finds the point of a route that is nearest to `x`, `z` in plan, whatever its height. If several are
    // equally near, it takes the one that comes first along the route. See cutfill_route_nearest_in_plan.
    Result<cutfill_nearest> nearest_in_plan(double x, double z) const;

    // Gets every distance along a route at which it has the given `chainage`, all in metres. Usually there
    // is one. There is none if the chainage lies off the route or a break skips it, and there are several
    // if breaks repeat it. See cutfill_route_distances_at.
    Result<std::vector<double>> distances_at(double chainage) const;

    // Gets the distances in metres at which a planned route passes the points of its `plan`, in order. A
    // route that was not made from a plan has none. See cutfill_route_via.
    Result<std::vector<double>> via() const;

    // Gets the curve table of a route that is an `alignment` or a `plan`, in order. Other routes have no
    // curves. See cutfill_route_curves.
    Result<std::vector<cutfill_curve_elements>> curves() const;

    // Chooses a few distances along a route for drawing it as a polyline. The polyline passes within
    // `tolerance` metres of the route's point at every candidate distance, and keeps the first and the
    // last. If you give no candidates, they are every whole metre, the end of each element of an
    // alignment, and the route's end. See cutfill_route_simplify.
    Result<std::vector<double>> simplify(double tolerance, Span<const double> at = {nullptr, 0}) const;

    // Gets the outline of the free space inside a route's tunnels. Each corner is a pair: metres to the
    // right of the route, and metres above it. See cutfill_route_clearance.
    Result<std::vector<Vec2>> clearance() const;

    // Gets the pose of a route at the distance `s` in metres, to connect new track to. The pose faces the
    // route's end, or its start if `backward` is set. See cutfill_route_pose.
    Result<cutfill_track_pose> pose(double s, bool backward = false) const;

    // All that is known at one place.
    Result<cutfill_route_sample> sample(double at, cutfill_along along = CUTFILL_ALONG_DISTANCE) const {
        cutfill_route_sample made{};
        return detail::then(samples({&at, 1}, {&made, 1}, along), made);
    }
};

// A world's routes as nodes and edges. It never changes.
class Graph : public detail::Handle<cutfill_graph, cutfill_graph_free> {
public:
    using Handle::Handle;

    // Makes the graph of a world. See cutfill_graph_new.
    static Result<Graph> of(const World& world);

    // Gets the nodes of a graph. The world's drawn sites come first, in their order. See
    // cutfill_graph_nodes.
    Result<std::vector<cutfill_graph_node>> nodes() const;

    // Gets the names of the nodes, a line each. A node that is no site or station has an empty line. See
    // cutfill_graph_node_names.
    Result<std::string> node_names() const;

    // Finds the node of the site that has a `name`, or else of the station. See cutfill_graph_find.
    Result<uint32_t> find(const char* name) const;

    // Gets the edges of a graph, by route and distance. See cutfill_graph_edges.
    Result<std::vector<cutfill_graph_edge>> edges() const;

    // Gets the metres of the shortest way from the node `from` to each node. They are infinite where there
    // is none. See cutfill_graph_distances.
    Result<std::vector<double>> distances(uint32_t from, cutfill_travel travel) const;

    // Gets the steps of the shortest way from one node to another. There are none if there is no way, or
    // if the two are the same. By rail, a site stands for the station of its name. See cutfill_graph_path.
    Result<std::vector<cutfill_path_step>> path(uint32_t from, uint32_t to, cutfill_travel travel) const;

    // Gets the points of the lanes of an edge, lane by lane, in the order in which traffic passes them.
    // The forward lanes come first, each way from the outside in. A single lane, or a railway, is given
    // once for each way. The straight lines between the points miss a lane by at most `tolerance`, which
    // is from 0.001 to 10 m. See cutfill_graph_lanes.
    Result<std::vector<cutfill_lane_point>> lanes(uint32_t edge, double tolerance = 0.05) const;
};

// The result of checking all the routes of a world.
class Report : public detail::Handle<cutfill_report, cutfill_report_free> {
public:
    using Handle::Handle;

    // Checks every route of a world against the finished ground, the other routes and its `limits`. It
    // also checks that a vehicle passes all the meshes that `options` would give with samples `step`
    // metres apart. A `step` of 0 takes the recipe's diorama, or else 0.5 m, or 1 m for over 2 km of
    // routes. Faults do not make the call fail: they are the report's findings. See cutfill_report_new.
    static Result<Report> of(const World& world, double step = 0, const cutfill_mesh_options* options = nullptr);

    // Gets the figures of each route, in the recipe's order. See cutfill_report_figures.
    Result<std::vector<cutfill_route_figures>> figures() const;

    // Gets the faults that the check found, ordered by route and then by distance. See
    // cutfill_report_findings.
    Result<std::vector<cutfill_finding>> findings() const;

    // Gets a report as text for people, as the command `cutfill check` prints it. The wording may change
    // between releases. See cutfill_report_text.
    Result<std::string> text() const;
};

// A mesh of indexed triangles.
class Mesh : public detail::Handle<cutfill_mesh, cutfill_mesh_free> {
public:
    using Handle::Handle;

    // Copies a mesh of your own into the library, so that tunnels can be cut out of it. The mesh may have
    // up to 67,108,864 vertices, and as many triangles. See cutfill_mesh_new.
    static Result<Mesh> from_buffers(const cutfill_mesh_buffers& buffers, const cutfill_space& space = {});

    // Gets the numbers of vertices and triangles in a mesh, the attributes that it has, and its material.
    // See cutfill_mesh_describe.
    Result<cutfill_mesh_shape> shape() const;

    // Writes a mesh into your arrays, in an engine's space. A triangle is left out if two of its corners
    // round to the same 32-bit position. See cutfill_mesh_copy.
    Result<uint64_t> copy(const cutfill_space& space, const cutfill_mesh_buffers& buffers) const;

    // Makes the ground mesh of `grid`, with normals, UVs and weights, and by default with tunnels cut out.
    // The first vertices are the grid's samples, row by row; those that were cut away stay in the list,
    // unused. See cutfill_mesh_new_ground.
    static Result<Mesh> ground(const World& world, const cutfill_grid& grid, const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});

    // Finds the cells of `grid` that an engine's own terrain must leave out as holes to let tunnels
    // through, and makes the mesh that fills exactly those cells with the tunnels cut out. The mask has a
    // byte for each cell, row by row: 1 for a hole, 0 for ground. Of the options, only `portal_step` and
    // `colors` count. See cutfill_mesh_new_patch.
    static Result<Mesh> patch(const World& world, const cutfill_grid& grid, Span<uint8_t> holes, const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});

    // Makes a copy of a mesh with the tunnels of `world` cut out. `portal_step` is the greatest distance
    // in metres between the mesh's vertices near a portal. Give your scenes the same `portal_step`, so
    // that their portals cover the cut. See cutfill_mesh_new_clipped.
    Result<Mesh> clipped(const World& world, double portal_step) const;

    // Makes a copy of a mesh with a tube cut out: a convex outline, swept along `route` from the distance
    // `from` to the greater distance `to`, in metres. Each corner of the outline is a pair: metres to the
    // right of the route, and metres above it. See cutfill_mesh_new_clipped_along.
    Result<Mesh> clipped_along(const Route& route, Span<const Vec2> outline, double from, double to) const;

    // Makes a mesh by sweeping a cross-section along a route, from the distance `from` to the greater
    // distance `to`, in metres. The mesh stays within `tolerance` metres (0.0001 to 10) of the true path.
    // Each of up to 256 corners is a pair: metres to the right of the route, and metres above it. Looking
    // along the route, the corners go anticlockwise round what is solid. `closed` joins the last corner to
    // the first. See cutfill_mesh_new_sweep.
    static Result<Mesh> sweep(const Route& route, Span<const Vec2> corners, bool closed, double from, double to, double tolerance = 0.01);

    // Makes the mesh of the built-in model called `name`: "cedar", "pine", "maple", "bamboo", "palm",
    // "cactus", "shrub", "fern", "grass", "flower", "boulder", "cliff", "sleeper", "pole", "lamp",
    // "signal", "stop", "post" or "screen_door". A placement's `variant` chooses one of its looks. The
    // model stands at 0, 0, 0, so copy it in a space with that origin. Its shape may improve between
    // releases. See cutfill_mesh_new_model.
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

// The meshes and the placements of a tile, or of a whole world.
class Scene : public detail::Handle<cutfill_scene, cutfill_scene_free> {
public:
    using Handle::Handle;

    // Makes the scene of the tile that `grid` covers. Track comes in pieces of up to 32 m, and a piece
    // belongs to the tile that holds its middle. So tiles side by side have everything exactly once, and a
    // tile's track may reach into the next tile. See cutfill_scene_new.
    static Result<Scene> tile(const World& world, const cutfill_grid& grid, const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});

    // Makes the scene of a whole world. That is the recipe's diorama, if it has one. Otherwise it is the
    // land along the routes, with samples `step` metres apart at the track and coarser ones further off.
    // Without routes it is 512 by 512 cells from the origin. A `step` of 0 lets the library choose. See
    // cutfill_scene_new_whole.
    static Result<Scene> whole(const World& world, double step = 0, const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});

    // Gets the origin of a scene, and its numbers of parts and placements. See cutfill_scene_describe.
    Result<cutfill_scene_shape> shape() const;

    // Gets the name of the scene's part at `index`, such as "rails". The names of the ground's parts start
    // with "terrain". See cutfill_scene_part_name.
    Result<std::string> part_name(uint32_t index) const;

    // Gets the mesh of the scene's part at `index`. The mesh shares the scene's data without a copy, and
    // stays valid when the scene is freed. See cutfill_mesh_new_part.
    Result<Mesh> part(uint32_t index) const;

    // Gets the placements that stand in a scene. See cutfill_scene_placements.
    Result<std::vector<cutfill_placement>> placements() const;

    // Gets a scene as the bytes of a binary glTF (.glb) file. Make the scene with the option `colors`, or
    // its ground will be white. Needs a build with the feature `formats`. See cutfill_scene_glb.
    Result<std::vector<uint8_t>> glb() const;

    // As `cutfill_scene_glb`, but the placements of each built-in model share a few nodes. The reader must
    // know the extension `EXT_mesh_gpu_instancing`. Needs a build with the feature `formats`. See
    // cutfill_scene_glb_instanced.
    Result<std::vector<uint8_t>> glb_instanced() const;
};

// One edit of a world: a patch to lay on the ground, or a route to add, replace, remove or split.
class Change : public detail::Handle<cutfill_change, cutfill_change_free> {
public:
    using Handle::Handle;

    // Reads a change from its JSON, or from the bytes that a peer sent for it. docs/changes.md describes
    // the JSON. A `grid` change takes its heights from `assets`. See cutfill_change_new.
    static Result<Change> from_json(std::string_view json, const Assets& assets = {});

    // Reads a change from its JSON, or from the bytes that a peer sent for it. docs/changes.md describes
    // the JSON. A `grid` change takes its heights from `assets`. See cutfill_change_new.
    static Result<Change> from_bytes(Span<const uint8_t> sent, const Assets& assets = {});

    // Makes a change that digs a crater at `x`, `z`. `radius` reaches to the crest, `depth` is the depth
    // in the middle, and `rim` is how far the crest rises, all in metres. A `rim` of -1 means a fifth of
    // the depth. See cutfill_change_new_crater.
    static Result<Change> crater(double x, double z, double radius, double depth, double rim = -1);

    // Makes a change that levels the ground to the height `y` within `radius` metres of `x`, `z`. The pad
    // blends into the ground around it over another `edge` metres. See cutfill_change_new_pad.
    static Result<Change> pad(Vec3 at, double radius, double edge);

    // Gets the bytes to send to peers for a change. A crater takes 18 to 42 bytes and loses no precision.
    // Any other change is sent as its JSON. See cutfill_change_bytes.
    Result<std::vector<uint8_t>> bytes() const;

    // Gets a change as JSON on one line. See cutfill_change_json.
    Result<std::string> json() const;

    // Makes a change that adds the shortest route from the pose `from` to the pose `to` that is a turn, a
    // straight and a turn. It does not look at the ground. `keys` is a JSON object with the route's
    // `name`, and any other keys of a route, such as `joins`. If no route keeps to the limits, the error
    // names the limit that is in the way. See cutfill_change_new_connection.
    static Result<Change> connection(const char* keys, const cutfill_track_pose& from, const cutfill_track_pose& to, const cutfill_connect_options& options = connect_options());
};

// The route that a change would lay, with its price.
class Proposal : public detail::Handle<cutfill_proposal, cutfill_proposal_free> {
public:
    using Handle::Handle;

    // Lays the route of `change` on trial in a world, to price it. The world stays as it is. The call
    // fails unless the change adds or replaces a route. See cutfill_proposal_new.
    static Result<Proposal> of(const World& world, const Change& change);

    // Gets the route of a proposal, with the curve, bridges and tunnels that it would have. Sample or
    // sweep the route to draw a preview. See cutfill_route_new_proposed.
    Result<Route> route() const;

    // Gets the cut, the fill and the cost of a proposed route. See cutfill_proposal_price.
    Result<cutfill_price> price() const;

    // Gets the faults that a check would find on a proposed route. This builds the route's meshes, so it
    // takes far longer than the price. It fails if the route does not meet the tracks that it names. See
    // cutfill_proposal_findings.
    Result<std::vector<cutfill_finding>> findings() const;
};

// A raster of heights that was read from a file, and where it lies in the world.
class Elevation : public detail::Handle<cutfill_elevation, cutfill_elevation_free> {
public:
    using Handle::Handle;

    // Reads elevation data from the bytes of a GeoTIFF, an ESRI ASCII grid, XYZ, a zipped .hgt, a
    // heightmap (PNG, EXR or raw) or a LandXML surface. A raster has 2 to 16,385 samples a side. One in
    // degrees is projected into its UTM zone, and gaps are filled. For several files, or one that its name
    // places, use `cutfill_place_add_ground`. Needs a build with the feature `import`. See
    // cutfill_elevation_new.
    static Result<Elevation> read(std::string_view file, const cutfill_elevation_options& options = elevation_options(), const char* surface = nullptr);

    // Finds what was sculpted. The elevation is a tile of `world` that was exported and then edited. The
    // result holds the heights that were added, cropped to the edited area. The call fails if nothing was
    // changed. Needs a build with the feature `import`. See cutfill_elevation_new_difference.
    Result<Elevation> difference(const World& world) const;

    // Gets the heights as the bytes of a `.grid` file: the asset that the elevation's JSON names. Needs a
    // build with the feature `import`. See cutfill_elevation_asset.
    Result<std::vector<uint8_t>> asset() const;

    // Gets the JSON of a `grid` that lays the elevation on the ground. It serves as a layer, a patch or a
    // change, and names the elevation's asset by its hash. Needs a build with the feature `import`. See
    // cutfill_elevation_json.
    Result<std::string> json() const;

    // Gets the JSON of a recipe whose ground is the elevation, from whose edge the land goes on. `over` is
    // the JSON of another recipe, such as a survey's, whose routes and other keys are laid on that ground.
    // Needs a build with the feature `import`. See cutfill_elevation_recipe.
    Result<std::string> recipe(const char* over = nullptr) const;

    // Gets warnings about what was doubtful in an elevation file, one to a line. The text is empty if
    // there are none. Needs a build with the feature `import`. See cutfill_elevation_warnings.
    Result<std::string> warnings() const;
};

// The recipe that was read from a surveyor's files, and the warnings about those files.
class Survey : public detail::Handle<cutfill_survey, cutfill_survey_free> {
public:
    using Handle::Handle;

    // Reads surveyed lines from the bytes of LandXML, or of a table of intersection points in CSV or xlsx.
    // `grades` is an optional table of grade points, and `markers` an optional table of signals, stops,
    // posts and platforms. `alignment` selects one alignment of LandXML, or gives a table's route its
    // name. `profile` selects one of an alignment's profiles. Needs a build with the feature `import`. See
    // cutfill_survey_new.
    static Result<Survey> read(std::string_view file, std::string_view grades = {}, std::string_view markers = {}, const char* alignment = nullptr, const char* profile = nullptr);

    // Gets the JSON of a recipe that has a route for each surveyed line, over level ground. Needs a build
    // with the feature `import`. See cutfill_survey_json.
    Result<std::string> json() const;

    // Gets warnings about what was doubtful in a surveyor's files or was left out, one to a line. The text
    // is empty if there are none. Needs a build with the feature `import`. See cutfill_survey_warnings.
    Result<std::string> warnings() const;
};

// The files of a real place. Threads that share one take turns.
class Place : public detail::Handle<cutfill_place, cutfill_place_free> {
public:
    using Handle::Handle;

    // Makes a place that has no files yet. See cutfill_place_new.
    static Result<Place> of();

    // Adds a raster to a place: any that `cutfill_elevation_new` reads, an .hgt tile, or a map's tile.
    // `name` is the file's name, which places those two. `crs` is the file's coordinate system in place of
    // its own: a code such as "EPSG:25832", a PROJ string, or the text of its .prj. Where two rasters
    // overlap, the earlier counts. See cutfill_place_add_ground.
    Result<> add_ground(std::string_view file, const char* name = nullptr, const char* crs = nullptr, const cutfill_elevation_options& options = elevation_options());

    // Adds the lines of GeoJSON, GPX or OpenStreetMap XML to a place. The file may be packed with gzip.
    // `tags` chooses the lines that have any of some tags, a line each, as in "highway=primary,secondary".
    // Without it, the railways are taken, or else the roads. `is_rail` says that a line which is tagged as
    // neither is a railway. `crs` is the file's coordinate system in place of its own. See
    // cutfill_place_add_map.
    Result<> add_map(std::string_view file, const char* tags = nullptr, const char* crs = nullptr, bool is_rail = false);

    // Adds the lines of `survey` to a place. They are never reprojected. One without a profile follows the
    // ground. See cutfill_place_add_survey.
    Result<> add_survey(const Survey& survey);
};

// The recipe and the ground that a place has given.
class Imported : public detail::Handle<cutfill_imported, cutfill_imported_free> {
public:
    using Handle::Handle;

    // Imports a place. `crs` is the coordinate system to lay it in. Without that, projected data stays in
    // its own, and degrees go into that or else into their UTM zone. The recipe must keep the `limits`.
    // See cutfill_imported_new.
    static Result<Imported> of(const Place& place, const char* crs, const cutfill_place_options& options, const cutfill_recipe_options& limits);

    // Gets the JSON of the imported recipe. See cutfill_imported_json.
    Result<std::string> json() const;

    // Gets the bytes of the `.grid` file that the imported recipe names. Without ground there are none.
    // See cutfill_imported_asset.
    Result<std::vector<uint8_t>> asset() const;

    // Gets what was doubtful in the place's rasters and maps, and in bringing all together, a line each.
    // See cutfill_imported_warnings.
    Result<std::string> warnings() const;

    // Gets what was made, how far mapped lines strayed from their nodes, and whom to credit, a line each.
    // See cutfill_imported_report.
    Result<std::string> report() const;
};

// The shape of one of the game's own things, about its own origin. Any number of objects can share
// one.
class Shape : public detail::Handle<cutfill_shape, cutfill_shape_free> {
public:
    using Handle::Handle;

    // Makes a solid box, with its whole size along x, y and z in metres. See cutfill_shape_new_box.
    static Result<Shape> box(double width, double height, double depth);

    // Makes a box that is cut out of the ground, as for a cellar, with its whole size along x, y and z in
    // metres. Where it lies in rock, its faces are a floor, walls and a ceiling. See
    // cutfill_shape_new_hollow.
    static Result<Shape> hollow(double width, double height, double depth);

    // Makes a solid capsule along y. Its `height` includes its round ends, so with twice the `radius` it
    // is a ball. See cutfill_shape_new_capsule.
    static Result<Shape> capsule(double radius, double height);

    // Makes a shape of up to 1,048,576 triangles, each of three indices into `positions`. Both of their
    // sides are solid. A mesh need not be closed, and has no inside. See cutfill_shape_new_mesh.
    static Result<Shape> mesh(Span<const Vec3> positions, Span<const std::array<uint32_t, 3>> triangles);

    // Makes a copy of a shape through which an audit lets shots go: for a fence, a window or a thin wall.
    // See cutfill_shape_pierceable.
    Result<Shape> pierceable() const;
};

// A list of cues that have not been given yet.
class Cues : public detail::Handle<cutfill_cues, cutfill_cues_free> {
public:
    using Handle::Handle;

    // Makes an empty list of cues. It can be filled and given any number of times. See cutfill_cues_new.
    static Result<Cues> empty();

    // Lists the cue that adds an object with a `shape` at a `pose`. Its `id` is any number that no other
    // object has. See cutfill_cues_add_object.
    Result<> add_object(uint32_t id, const Shape& shape, const cutfill_object_pose& pose);

    // Lists the cue that moves the object `id` to `pose`. Give a moving object its place at every tick: an
    // audit takes its speed from those. See cutfill_cues_move_object.
    Result<> move_object(uint32_t id, const cutfill_object_pose& pose);

    // Lists the cue that removes the object `id`. See cutfill_cues_remove_object.
    Result<> remove_object(uint32_t id);

    // Lists the cue that makes every placement of the recipe's model `name` solid. `pose` puts `shape`
    // into the model's own frame. See cutfill_cues_set_model.
    Result<> set_model(const char* name, const Shape& shape, const cutfill_object_pose& pose);

    // Lists the cue after which the model `name` is solid no longer. See cutfill_cues_clear_model.
    Result<> clear_model(const char* name);

    // Lists the cue that has `subject` judged by `policy`. `player` counts only for one player, or for one
    // player's vehicle. See cutfill_cues_set_policy.
    Result<> set_policy(cutfill_subject subject, uint32_t player, const cutfill_policy& policy);

    // Lists the cue after which `subject` has no policy of its own. See cutfill_cues_clear_policy.
    Result<> clear_policy(cutfill_subject subject, uint32_t player);

    // Lists the cue that makes a match's trains solid, or no longer. Only a match takes it. See
    // cutfill_cues_solid_trains.
    Result<> solid_trains(bool solid);

    // Lists the cues of a JSON file, such as the command's `--cues` reads, in the order of their times.
    // The times themselves are dropped. See cutfill_cues_read.
    Result<> read(std::string_view json);
};

// Returns the height in metres of the built-in `planet` (recipe version 1) at `x`, `z` under `seed`,
// or NaN if a coordinate is NaN or beyond +-1e9 m. No release will change the result. The function
// keeps no state and allocates nothing, so every call may have another seed. See cutfill_height.
inline double planet_height(double x, double z, uint32_t seed) {
    return cutfill_height(x, z, seed);
}

// Returns the ABI version of the linked library, which is higher for each release that adds to it. See
// cutfill_abi_version.
inline uint32_t abi_version() {
    return cutfill_abi_version();
}

// Returns the newest recipe `version` that the linked library can read. See cutfill_recipe_version.
inline uint32_t recipe_version() {
    return cutfill_recipe_version();
}

// Returns the release number of the linked library, such as "0.1.0". See cutfill_version.
inline const char* version() {
    return cutfill_version();
}

// Gets the name of the instruction set that the library uses on this CPU: avx512, avx2, sse2, neon,
// simd128 or scalar. See cutfill_simd_level.
inline Result<std::string> simd_level() {
    return detail::text(cutfill_simd_level);
}

// Gets the names of the built-in recipes, one to a line. See cutfill_preset_names.
inline Result<std::string> preset_names() {
    return detail::text(cutfill_preset_names);
}

// Gets the JSON Schema of the recipe format, for editors and other tools. See cutfill_recipe_schema.
inline Result<std::string> recipe_schema() {
    return detail::text(cutfill_recipe_schema);
}

// Converts placements to transforms in an engine's space, ready for instanced drawing. See
// cutfill_placement_transforms.
inline Result<> transforms(Span<const cutfill_placement> placements, const cutfill_space& space, Span<cutfill_transform> out) {
    return detail::run(cutfill_placement_transforms, placements.items, placements.count, &space, out.items, out.count);
}

// Measures the statistics of your own heights in metres. They are the samples of `grid` row by row,
// and the grid has at least 2 samples a side. See cutfill_heights_stats.
inline Result<cutfill_stats> stats(Span<const double> heights, const cutfill_grid& grid) {
    cutfill_stats made = detail::defaults(cutfill_stats_default);
    return detail::then(detail::run(cutfill_heights_stats, heights.items, heights.count, &grid, &made), made);
}

inline Result<Pool> Pool::start(uint32_t threads) {
    return detail::make<Pool>(cutfill_pool_new, threads);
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

inline Result<World> World::from_recipe(const Recipe& recipe, uint32_t seed, const cutfill_world_options& options) {
    return detail::make<World>(cutfill_world_new, recipe.get(), seed, &options);
}

inline Result<World> World::pooled(const Recipe& recipe, uint32_t seed, const cutfill_world_options& options, const Pool& pool) {
    return detail::make<World>(cutfill_world_new_pooled, recipe.get(), seed, &options, pool.get());
}

inline Result<Recipe> World::recipe() const {
    return detail::make<Recipe>(cutfill_world_recipe, get());
}

inline Result<LocalOrigin> World::local_origin() const {
    LocalOrigin made{};
    return detail::then(detail::run(cutfill_world_local_origin, get(), &made.x, &made.z), made);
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

inline Result<Budget> Budget::of(const cutfill_recipe_options& options) {
    return detail::make<Budget>(cutfill_budget_new, &options);
}

inline Result<> Budget::cancel() const {
    return detail::run(cutfill_budget_cancel, get());
}

inline Result<> Budget::renew() const {
    return detail::run(cutfill_budget_renew, get());
}

inline Result<cutfill_progress> Budget::progress() const {
    return detail::ask<cutfill_progress>(cutfill_budget_progress, get());
}

inline Result<Recipe> Recipe::with_budget(const Budget& budget) const {
    return detail::make<Recipe>(cutfill_recipe_with_budget, get(), budget.get());
}

inline Result<World> World::with_budget(const Budget& budget) const {
    return detail::make<World>(cutfill_world_with_budget, get(), budget.get());
}

inline Result<Budget> World::budget() const {
    return detail::make<Budget>(cutfill_world_budget, get());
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

inline Result<std::vector<cutfill_river_point>> World::rivers(Vec2 least, Vec2 most, double least_area) const {
    return detail::list<std::vector<cutfill_river_point>>(cutfill_world_rivers, get(), least[0], least[1], most[0], most[1], least_area);
}

inline Result<cutfill_flow> World::flow(double x, double z) const {
    return detail::ask<cutfill_flow>(cutfill_world_flow, get(), x, z);
}

inline Result<std::vector<cutfill_culvert>> World::culverts() const {
    return detail::list<std::vector<cutfill_culvert>>(cutfill_world_culverts, get());
}

inline Result<World> World::overview() const {
    return detail::make<World>(cutfill_world_overview, get());
}

inline Result<> World::set_cache_size(uint64_t bytes) const {
    return detail::run(cutfill_world_set_cache_size, get(), bytes);
}

inline Result<cutfill_land_cache> World::land_cache() const {
    return detail::ask<cutfill_land_cache>(cutfill_world_land_cache, get());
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

inline Result<std::vector<cutfill_drawn_site>> World::drawn_sites() const {
    return detail::list<std::vector<cutfill_drawn_site>>(cutfill_world_drawn_sites, get());
}

inline Result<std::string> World::drawn_site_names() const {
    return detail::text(cutfill_world_drawn_site_names, get());
}

inline Result<std::vector<cutfill_entrance>> World::entrances() const {
    return detail::list<std::vector<cutfill_entrance>>(cutfill_world_entrances, get());
}

inline Result<std::vector<cutfill_junction_route>> World::junctions() const {
    return detail::list<std::vector<cutfill_junction_route>>(cutfill_world_junctions, get());
}

inline Result<std::string> World::notes() const {
    return detail::text(cutfill_world_notes, get());
}

inline Result<> World::passable(const cutfill_grid& grid, const cutfill_mobility& mobility, Span<uint8_t> out, const Pool& pool) const {
    return detail::run(cutfill_world_passable, get(), &grid, &mobility, pool.get(), out.items, out.count);
}

inline Result<Graph> Graph::of(const World& world) {
    return detail::make<Graph>(cutfill_graph_new, world.get());
}

inline Result<std::vector<cutfill_graph_node>> Graph::nodes() const {
    return detail::list<std::vector<cutfill_graph_node>>(cutfill_graph_nodes, get());
}

inline Result<std::string> Graph::node_names() const {
    return detail::text(cutfill_graph_node_names, get());
}

inline Result<uint32_t> Graph::find(const char* name) const {
    return detail::ask<uint32_t>(cutfill_graph_find, get(), name);
}

inline Result<std::vector<cutfill_graph_edge>> Graph::edges() const {
    return detail::list<std::vector<cutfill_graph_edge>>(cutfill_graph_edges, get());
}

inline Result<std::vector<double>> Graph::distances(uint32_t from, cutfill_travel travel) const {
    return detail::list<std::vector<double>>(cutfill_graph_distances, get(), from, travel);
}

inline Result<std::vector<cutfill_path_step>> Graph::path(uint32_t from, uint32_t to, cutfill_travel travel) const {
    return detail::list<std::vector<cutfill_path_step>>(cutfill_graph_path, get(), from, to, travel);
}

inline Result<std::vector<cutfill_lane_point>> Graph::lanes(uint32_t edge, double tolerance) const {
    return detail::list<std::vector<cutfill_lane_point>>(cutfill_graph_lanes, get(), edge, tolerance);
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

inline Result<std::string> World::field_names() const {
    return detail::text(cutfill_world_field_names, get());
}

inline Result<double> World::field(const char* name, double x, double z) const {
    return detail::ask<double>(cutfill_world_field, get(), name, x, z);
}

inline Result<> World::field_values(const char* name, Span<const Vec2> points, Span<double> out, const Pool& pool) const {
    return detail::run(cutfill_world_field_values, get(), name, reinterpret_cast<const double*>(points.items), points.count, pool.get(), out.items, out.count);
}

inline Result<> World::field_tile(const char* name, const cutfill_grid& grid, Span<float> out, const Pool& pool) const {
    return detail::run(cutfill_world_field_tile, get(), name, &grid, pool.get(), out.items, out.count);
}

inline Result<> World::water_tile(const cutfill_grid& grid, Span<float> out, const Pool& pool) const {
    return detail::run(cutfill_world_water_tile, get(), &grid, pool.get(), out.items, out.count);
}

inline Result<std::vector<cutfill_leak>> World::leaks() const {
    return detail::list<std::vector<cutfill_leak>>(cutfill_world_leaks, get());
}

inline Result<std::string> World::material_names() const {
    return detail::text(cutfill_world_material_names, get());
}

inline Result<std::vector<uint8_t>> World::material_colors() const {
    return detail::list<std::vector<uint8_t>>(cutfill_world_material_colors, get());
}

inline Result<> World::splat(const cutfill_grid& grid, Span<float> out, const Pool& pool) const {
    return detail::run(cutfill_world_splat, get(), &grid, pool.get(), out.items, out.count);
}

inline Result<std::vector<float>> World::material_weights(const Mesh& mesh) const {
    return detail::list<std::vector<float>>(cutfill_world_material_weights, get(), mesh.get());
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

inline Result<std::vector<uint8_t>> Scene::glb_instanced() const {
    return detail::list<std::vector<uint8_t>>(cutfill_scene_glb_instanced, get());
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

inline Result<Assets> Assets::with(Span<const uint8_t> file) const {
    return detail::make<Assets>(cutfill_assets_new, file.items, file.count, get());
}

inline Result<std::string> Assets::hashes() const {
    return detail::text(cutfill_assets_hashes, get());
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

inline Result<Survey> Survey::read(std::string_view file, std::string_view grades, std::string_view markers, const char* alignment, const char* profile) {
    return detail::make<Survey>(cutfill_survey_new, file.data(), file.size(), grades.data(), grades.size(), markers.data(), markers.size(), alignment, profile);
}

inline Result<std::string> Survey::json() const {
    return detail::text(cutfill_survey_json, get());
}

inline Result<std::string> Survey::warnings() const {
    return detail::text(cutfill_survey_warnings, get());
}

inline Result<Place> Place::of() {
    return detail::make<Place>(cutfill_place_new);
}

inline Result<> Place::add_ground(std::string_view file, const char* name, const char* crs, const cutfill_elevation_options& options) {
    return detail::run(cutfill_place_add_ground, get(), file.data(), file.size(), name, crs, &options);
}

inline Result<> Place::add_map(std::string_view file, const char* tags, const char* crs, bool is_rail) {
    return detail::run(cutfill_place_add_map, get(), file.data(), file.size(), tags, crs, cutfill_flag{is_rail});
}

inline Result<> Place::add_survey(const Survey& survey) {
    return detail::run(cutfill_place_add_survey, get(), survey.get());
}

inline Result<Imported> Imported::of(const Place& place, const char* crs, const cutfill_place_options& options, const cutfill_recipe_options& limits) {
    return detail::make<Imported>(cutfill_imported_new, place.get(), crs, &options, &limits);
}

inline Result<std::string> Imported::json() const {
    return detail::text(cutfill_imported_json, get());
}

inline Result<std::vector<uint8_t>> Imported::asset() const {
    return detail::list<std::vector<uint8_t>>(cutfill_imported_asset, get());
}

inline Result<std::string> Imported::warnings() const {
    return detail::text(cutfill_imported_warnings, get());
}

inline Result<std::string> Imported::report() const {
    return detail::text(cutfill_imported_report, get());
}

inline Result<Locate> Recipe::locate(double longitude, double latitude) const {
    Locate made{};
    return detail::then(detail::run(cutfill_recipe_locate, get(), longitude, latitude, &made.x, &made.z), made);
}

inline Result<Degrees> Recipe::degrees(double x, double z) const {
    Degrees made{};
    return detail::then(detail::run(cutfill_recipe_degrees, get(), x, z, &made.longitude, &made.latitude), made);
}

inline Result<Digest> World::digest() const {
    Digest made{};
    return detail::then(detail::run(cutfill_world_digest, get(), made.data()), made);
}

inline Result<Shape> Shape::box(double width, double height, double depth) {
    return detail::make<Shape>(cutfill_shape_new_box, width, height, depth);
}

inline Result<Shape> Shape::hollow(double width, double height, double depth) {
    return detail::make<Shape>(cutfill_shape_new_hollow, width, height, depth);
}

inline Result<Shape> Shape::capsule(double radius, double height) {
    return detail::make<Shape>(cutfill_shape_new_capsule, radius, height);
}

inline Result<Shape> Shape::mesh(Span<const Vec3> positions, Span<const std::array<uint32_t, 3>> triangles) {
    return detail::make<Shape>(cutfill_shape_new_mesh, reinterpret_cast<const double*>(positions.items), positions.count, reinterpret_cast<const uint32_t*>(triangles.items), triangles.count);
}

inline Result<Shape> Shape::pierceable() const {
    return detail::make<Shape>(cutfill_shape_pierceable, get());
}

inline Result<Cues> Cues::empty() {
    return detail::make<Cues>(cutfill_cues_new);
}

inline Result<> Cues::add_object(uint32_t id, const Shape& shape, const cutfill_object_pose& pose) {
    return detail::run(cutfill_cues_add_object, get(), id, shape.get(), &pose);
}

inline Result<> Cues::move_object(uint32_t id, const cutfill_object_pose& pose) {
    return detail::run(cutfill_cues_move_object, get(), id, &pose);
}

inline Result<> Cues::remove_object(uint32_t id) {
    return detail::run(cutfill_cues_remove_object, get(), id);
}

inline Result<> Cues::set_model(const char* name, const Shape& shape, const cutfill_object_pose& pose) {
    return detail::run(cutfill_cues_set_model, get(), name, shape.get(), &pose);
}

inline Result<> Cues::clear_model(const char* name) {
    return detail::run(cutfill_cues_clear_model, get(), name);
}

inline Result<> Cues::set_policy(cutfill_subject subject, uint32_t player, const cutfill_policy& policy) {
    return detail::run(cutfill_cues_set_policy, get(), subject, player, &policy);
}

inline Result<> Cues::clear_policy(cutfill_subject subject, uint32_t player) {
    return detail::run(cutfill_cues_clear_policy, get(), subject, player);
}

inline Result<> Cues::solid_trains(bool solid) {
    return detail::run(cutfill_cues_solid_trains, get(), cutfill_flag{solid});
}

inline Result<> Cues::read(std::string_view json) {
    return detail::run(cutfill_cues_read, get(), json.data(), json.size());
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
