// The plugin's engine-free part: its axes, splines, rings, tiles and Landscapes.

#include <algorithm>

#include "Core/CutfillLandscape.h"
#include "Core/CutfillLoad.h"
#include "check.hpp"

using namespace cutfill;
using namespace cutfill::unreal;

static Vec3 minus(const Vec3& a, const Vec3& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }
static Vec3 cross(const Vec3& a, const Vec3& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
static double apart(const Vec3& a, const Vec3& b) { return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]); }

static Vec3 vertex(const Tile& tile, const MeshData& mesh, std::size_t index) {
    const float* at = &mesh.positions.at(3 * index);
    return {tile.corner[0] + at[0], tile.corner[1] + at[1], tile.corner[2] + at[2]};
}

static World landmark() {
    std::string warnings;
    return load_world(file("golden/landmark.json"), 0, warnings).value();
}

static void loading() {
    std::string warnings;
    CHECK(*load_world(" planet\r\n", 424242, warnings)->height(12.5, -40) == 24.858777090083855 && warnings.empty());
    CHECK(load_world("planet", 4294967295, warnings));
    CHECK(load_world(SAMPLE_RECIPE, 0, warnings)->route()->nearest_in_plan(0, 0)->distance < 1e-6 && warnings.empty());
    CHECK(refused(load_world("planet", -1, warnings), CUTFILL_ERROR_ARGUMENT, "seed: "));
    CHECK(refused(load_world("planet", 4294967296, warnings), CUTFILL_ERROR_ARGUMENT, "seed: "));
    CHECK(refused(load_world("", 0, warnings), CUTFILL_ERROR_INPUT, "nothing to read"));
    CHECK(refused(load_world(R"({"version": 1, "layer": []})", 0, warnings), CUTFILL_ERROR_INPUT, "`layers`"));
    CHECK(refused(Rings{100, 1, 1, 1}.validate(), CUTFILL_ERROR_ARGUMENT, "cells: "));
    CHECK(refused(Rings{16, 1, 4, 1}.validate(), CUTFILL_ERROR_ARGUMENT, "levels: "));
    CHECK(refused(Rings{16, NAN, 1, 1}.validate(), CUTFILL_ERROR_ARGUMENT, "step: ") && Rings().validate());
}

static void the_landmark_is_neither_mirrored_nor_turned() {
    const World world = landmark();
    const Tile tile = build_tile(world, {}, {0, {"sleeper"}, {}}, {}).value();
    const MeshData& ground = tile.sections.at(0).mesh;
    std::vector<Vec3> summits;
    for (const double height : {3000, 2000, 1000}) {
        for (std::size_t n = 130; n < std::size_t{129} * 128 - 1; n++) {
            const auto z = [&](std::size_t index) { return vertex(tile, ground, index)[2]; };
            const bool is_summit = z(n) > z(n - 1) && z(n) > z(n + 1) && z(n) > z(n - 129) && z(n) > z(n + 129);
            if (is_summit && std::fabs(z(n) - height) < 1) summits.push_back(vertex(tile, ground, n));
        }
    }
    // East is +X and north is -Y, as in Unreal's top view.
    CHECK(summits.size() == 3 && apart(summits[0], {10000, 8000, 3000}) < 1 && apart(summits[2], {7000, 2000, 1000}) < 1);
    // Between left-handed axes, a cross product points at whoever sees the turn go clockwise.
    CHECK(cross(minus(summits[1], summits[0]), minus(summits[2], summits[0]))[2] > 0);
    // Unreal's front faces go anticlockwise.
    const auto corner = [&](std::size_t n) { return vertex(tile, ground, ground.indices.at(n)); };
    CHECK(cross(minus(corner(1), corner(0)), minus(corner(2), corner(0)))[2] < 0 && ground.normals[2] > 0.9F);

    // A mesh that faces +X faces along the track, and its +Y side is lower, as the bank is to the right.
    const Route route = world.route().value();
    CHECK(tile.instances.at("sleeper").size() > 30);
    for (const cutfill_transform& sleeper : tile.instances.at("sleeper")) {
        const Vec3 at = to_world({sleeper.position[0], sleeper.position[1], sleeper.position[2]});
        const cutfill_route_sample sample = *route.sample(route.nearest_in_plan(at[0], at[2])->s);
        const auto [x, y, z, w] = facing_x(sleeper);
        CHECK(apart({1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)}, direction(sample.forward)) < 1e-3);
        CHECK(2 * (y * z + x * w) < -0.08 && direction(sample.forward)[1] < -0.8);
    }

    // A yaw of 30 degrees turns +X towards +Y. The summit lies that way from here.
    const Vec3 from = to_world({10000 - 2000 * std::sqrt(0.75), 8000 - 1000, 0});
    CHECK(world.footing(from[0], from[2], 41, 1, stamp_degrees(30 + 720))->highest[1] > 29.9);
}

static void baked_models_stand_where_instances_would() {
    const World world = landmark();
    const Tile own = build_tile(world, {}, {0, {"sleeper"}, {}}, {}).value(), baked = build_tile(world, {}, {}, {}).value();
    const Section& models = baked.sections.back();
    const std::size_t each = models.mesh.positions.size() / 3 / own.instances.at("sleeper").size();
    CHECK(baked.instances.empty() && models.name == "models" && !models.is_solid && baked.sections[1].is_solid);
    const Route route = world.route().value();
    double widest = 0;
    for (std::size_t n = 0; n < models.mesh.positions.size() / 3; n++) {
        const Vec3 at = to_world(vertex(baked, models.mesh, n));
        widest = std::fmax(widest, route.nearest_in_plan(at[0], at[2])->distance);
        // The lower end is the right one, which is east.
        if (at[0] > 101 && at[2] > 110) CHECK(at[1] < 1.05);
    }
    // Each triangle has a back.
    double facing = 0;
    for (const float part : models.mesh.normals) facing += part;
    CHECK(std::fabs(facing) < 1e-3);
    CHECK(each >= 8 && widest > 1.25 && widest < 1.4);
}

static void sections_suit_a_procedural_mesh() {
    const World world = landmark();
    const TileSpec spec{{7, 0}, 0, {}};
    const Section own = build_tile(world, {}, {0, {}, {CUTFILL_MATERIAL_GROUND}}, spec)->sections.at(0);
    const Section shaded = build_tile(world, {}, {}, spec)->sections.at(0);
    // On level ground, u is x less whole repeats, and the sun is 0.8 high.
    CHECK(own.mesh.uvs.front() == -64 && own.mesh.uvs.back() == 64 && shaded.tangents.empty());
    CHECK(own.tangents.size() == own.mesh.positions.size() && own.tangents[300] == 1 && own.tangents[301] == 0);
    CHECK(std::fabs(shaded.mesh.colors[1] / own.mesh.colors[1] - (0.35F + 0.65F * 0.8F)) < 1e-5F);
}

static void a_spline_keeps_to_its_route() {
    for (const World& world : {landmark(), World::from_preset("yamaai", 0).value()}) {
        const Route route = world.route().value();
        const Spline spline = spline_of(route, 100).value();
        CHECK(spline.closed == (route.shape()->closed == 1) && spline.points.size() > 20);
        for (std::size_t n = spline.closed ? 0 : 1; n < spline.points.size(); n++) {
            const SplinePoint &from = spline.points[(n > 0 ? n : spline.points.size()) - 1], &to = spline.points[n];
            Vec3 middle{};
            for (std::size_t k = 0; k < 3; k++) {
                middle[k] = (from.position[k] + to.position[k]) / 2 + (from.tangent[k] - to.tangent[k]) / 8;
            }
            const Vec3 at = to_world(middle);
            CHECK(route.nearest(at[0], at[1], at[2])->distance < 0.01 && to.up[2] > 0.9);
        }
        CHECK(refused(spline_of(route, 0), CUTFILL_ERROR_ARGUMENT, "spacing: "));
    }
}

// Builds all that is due, and gives how many that was.
static int settle(Streamer& streamer, std::map<TileKey, TileSpec>& shown) {
    int count = 0;
    for (; const std::optional<TileSpec> next = streamer.start_next(); count++) {
        CHECK(!streamer.is_settled() && streamer.finish(*next));
        shown[next->key] = *next;
    }
    CHECK(streamer.is_settled());
    return count;
}

static void rings_follow_the_target_and_leave_no_crack() {
    const Rings rings{16, 2, 3, 1};
    Streamer streamer(rings);
    std::map<TileKey, TileSpec> shown;
    CHECK(streamer.move_to({{-1, 40}}).empty() && settle(streamer, shown) == 49 && shown.at({-1, 1}).level == 0);
    CHECK(streamer.move_to({{7, 40}}).empty() && streamer.move_to({{NAN, 0}}).empty() && settle(streamer, shown) == 0);
    const std::vector<TileKey> gone = streamer.move_to({{9, 40}});
    CHECK(gone.size() == 7 && gone[0].first == -4);
    for (const TileKey& key : gone) shown.erase(key);
    CHECK(settle(streamer, shown) < 49 && shown.size() == 49);

    // Every edge of a triangle is shared with another, except round the outside.
    const World world = World::from_preset("planet", 7).value();
    std::set<std::pair<Vec3, Vec3>> edges;
    for (const auto& entry : shown) {
        const Tile tile = build_tile(world, rings, {0, {}, {}}, entry.second).value();
        const MeshData& ground = tile.sections.at(0).mesh;
        for (std::size_t n = 0; n < ground.indices.size(); n++) {
            edges.emplace(vertex(tile, ground, ground.indices[n]), vertex(tile, ground, ground.indices[n / 3 * 3 + (n + 1) % 3]));
        }
    }
    const auto is_open = [&](const auto& edge) { return edges.count({edge.second, edge.first}) == 0; };
    CHECK(std::count_if(edges.begin(), edges.end(), is_open) == std::ptrdiff_t{4} * 7 * 4);

    // One that was started before a jump is not shown after it.
    streamer.move_to({{5000, 0}});
    const std::optional<TileSpec> late = streamer.start_next();
    streamer.move_to({{-5000, 0}});
    CHECK(late && late->key == TileKey(156, 0) && !streamer.finish(*late));
}

static void a_change_rebuilds_only_the_tiles_that_it_touches() {
    Streamer streamer(Rings{16, 2, 2, 1});
    std::map<TileKey, TileSpec> shown;
    CHECK(streamer.move_to({{0, 0}}).empty() && settle(streamer, shown) == 25);
    const std::vector<cutfill_area> crater{{{10, 10}, {20, 30}}};
    streamer.outdate(crater);
    CHECK(settle(streamer, shown) == 2 && shown.at({0, 1}).revision == 1);

    // One that a second change overtakes is shown, and then built again.
    streamer.outdate(crater);
    const std::optional<TileSpec> early = streamer.start_next();
    streamer.outdate(crater);
    CHECK(early && streamer.finish(*early) && settle(streamer, shown) == 2 && shown.at({0, 0}).revision == 3);
}

static void rings_about_two_foci_meet() {
    Streamer streamer(Rings{16, 2, 3, 1});
    std::map<TileKey, TileSpec> shown;
    CHECK(streamer.move_to({{1, 1}, {170, 40}}).empty() && settle(streamer, shown) == 2 * 49 - 12);
    CHECK(shown.at({0, 0}).level == 0 && shown.at({5, 1}).level == 0 && shown.at({3, 0}).level == 1 && shown.at({-3, 0}).level == 2);
    for (const auto& [key, spec] : shown) {
        const auto east = shown.find({key.first + 1, key.second});
        if (east != shown.end()) CHECK(east->second.level - spec.level == static_cast<int32_t>(spec.coarser[1]) - static_cast<int32_t>(east->second.coarser[0]));
    }
}

static void a_landscape_is_the_world_and_its_sculpting_comes_back() {
    const World world = World::from_preset("yamaai", 0).value();
    const Plot plot = plot_about({10, -10}, 2, 0.5).value();
    const auto always = [] { return true; };
    Landscape land = bake_landscape(world, plot, {}, always).value();
    const std::size_t side = plot.samples();
    const auto place = [&](std::size_t n) {
        const std::size_t row = n / side;
        const Vec3 local{static_cast<double>(n % side), static_cast<double>(row), (land.heights[n] - 32768.0) / 128};
        return to_world(sum(land.location, {local[0] * land.scale[0], local[1] * land.scale[1], local[2] * land.scale[2]}));
    };
    for (std::size_t n = 0; n < side * side; n += 7) {
        int total = 0;
        for (const Layer& layer : land.layers) total += layer.weights[n];
        CHECK(std::fabs(place(n)[1] - *world.height(place(n)[0], place(n)[2])) < 0.001 && total == 255);
    }
    // The patch lies about the open samples, and nowhere else.
    std::size_t patched = 0, trees = 0;
    for (const Tile& tile : land.tiles) {
        trees += tile.built_ins.count({"cedar", 1});
        for (const Section& section : tile.sections) {
            for (std::size_t n = 0; section.name == "patch" && n < section.mesh.indices.size(); n++, patched++) {
                const Vec3 at = minus(vertex(tile, section.mesh, section.mesh.indices[n]), land.location);
                const auto sample = static_cast<std::size_t>(std::round(at[1] / 50) * static_cast<double>(side) + std::round(at[0] / 50));
                const auto is_open = [&](std::size_t first) { return land.holes[first] + land.holes[first + 1] + land.holes[first + 2] > 0; };
                CHECK(section.is_solid && (is_open(sample - side - 1) || is_open(sample - 1) || is_open(sample + side - 1)));
            }
        }
    }
    const auto open = static_cast<std::size_t>(std::count(land.holes.begin(), land.holes.end(), 255));
    CHECK(open > 20 && patched > 3 * open && trees >= 3 && land.layers.size() == 5 && land.tiles.size() == 4);

    CHECK(refused(find_sculpting(world, plot, land.range, land.heights), CUTFILL_ERROR_INPUT, "nothing was sculpted"));
    const std::size_t raised = 30 * side + 200, mirrored = 200 * side + 30;
    land.heights[raised] += 2000;
    const Sculpting found = find_sculpting(world, plot, land.range, land.heights).value();
    std::string warnings;
    const World sculpted = load_world(found.json, 0, warnings, *Assets().with(found.grid)).value();
    for (const std::size_t n : {raised, mirrored}) CHECK(std::fabs(*sculpted.height(place(n)[0], place(n)[2]) - place(n)[1]) < 0.001);
    CHECK(grid_files(found.json) == std::vector<std::string>{lines_of(*Assets().with(found.grid)->hashes())[0] + ".grid"});
    CHECK(refused(bake_landscape(world, plot, {}, [] { return false; }), CUTFILL_ERROR_CANCELLED, "cancelled"));
}

int main() {
    loading();
    the_landmark_is_neither_mirrored_nor_turned();
    baked_models_stand_where_instances_would();
    sections_suit_a_procedural_mesh();
    a_spline_keeps_to_its_route();
    rings_follow_the_target_and_leave_no_crack();
    a_change_rebuilds_only_the_tiles_that_it_touches();
    rings_about_two_foci_meet();
    a_landscape_is_the_world_and_its_sculpting_comes_back();
    return 0;
}
