#include "CutfillLandscape.h"

#include <algorithm>

namespace cutfill::unreal {
namespace {

// A row of components at a time, as all the weights at once could take gigabytes.
Result<> add_layers(const World& world, const Plot& plot, Landscape& land) {
    const Result<std::string> names = world.material_names();
    const Result<std::vector<uint8_t>> colors = names ? world.material_colors() : names.error();
    if (!colors) return colors.error();
    for (const std::string& name : lines_of(*names)) {
        const uint8_t* color = &(*colors)[3 * land.layers.size()];
        land.layers.push_back({name, {color[0], color[1], color[2]}, std::vector<uint8_t>(land.heights.size())});
    }
    cutfill_grid band = plot.grid();
    band.rows = COMPONENT_QUADS + 1;
    const std::size_t count = land.layers.size(), samples = std::size_t{band.rows} * band.columns;
    std::vector<float> weights(samples * count);
    for (; band.tile_z < plot.components; band.tile_z++) {
        if (Result<> made = world.splat(band, weights); !made) return made;
        const std::size_t first = static_cast<std::size_t>(band.tile_z) * COMPONENT_QUADS * band.columns;
        for (std::size_t n = 0; n < samples; n++) {
            // Running sums are rounded, so that the bytes sum to 255.
            float so_far = 0;
            long given = 0;
            for (std::size_t layer = 0; layer < count; layer++) {
                so_far += weights[n * count + layer];
                const long rounded = std::lround(255 * so_far);
                land.layers[layer].weights[first + n] = static_cast<uint8_t>(rounded - given);
                given = rounded;
            }
        }
    }
    return Done{};
}

// A Landscape opens at samples, and not at cells. So each corner of a cell that a tunnel cuts is opened.
Result<> add_holes(const World& world, const Plot& plot, Landscape& land) {
    const std::size_t side = plot.samples(), cells = side - 1;
    std::vector<uint8_t> cut(cells * cells);
    if (const Result<Mesh> patch = Mesh::patch(world, plot.grid(), cut); !patch) return patch.error();
    land.holes.resize(side * side);
    for (std::size_t n = 0; n < cut.size(); n++) {
        const std::size_t corner = n / cells * side + n % cells;
        if (cut[n] != 0) land.holes[corner] = land.holes[corner + 1] = land.holes[corner + side] = land.holes[corner + side + 1] = 255;
    }
    return Done{};
}

// Keeps the ground's cells that have an open corner. The Landscape draws a part of those too, so their shut corners sink under it.
void keep_patch(const Plot& plot, const Landscape& land, TileKey key, Section& ground) {
    constexpr float SUNK = 3;
    const double step = plot.step * CENTIMETRES;
    const auto sample = [&](double x, double y) {
        const double column = (key.first - plot.first.first) * COMPONENT_QUADS + x, row = (key.second - plot.first.second) * COMPONENT_QUADS + y;
        return static_cast<std::size_t>(row * plot.samples() + column);
    };
    MeshData& mesh = ground.mesh;
    std::vector<uint32_t> kept;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const uint32_t* corners = &mesh.indices[first];
        const auto cell = [&](std::size_t axis) {
            const float total = mesh.positions[3 * corners[0] + axis] + mesh.positions[3 * corners[1] + axis] + mesh.positions[3 * corners[2] + axis];
            return std::clamp(std::floor(total / 3 / step), 0.0, COMPONENT_QUADS - 1.0);
        };
        const std::size_t at = sample(cell(0), cell(1)), below = at + plot.samples();
        if ((land.holes[at] | land.holes[at + 1] | land.holes[below] | land.holes[below + 1]) != 0) kept.insert(kept.end(), corners, corners + 3);
    }
    for (std::size_t at = 0; at < mesh.positions.size(); at += 3) {
        if (land.holes[sample(std::round(mesh.positions[at] / step), std::round(mesh.positions[at + 1] / step))] == 0) mesh.positions[at + 2] -= SUNK;
    }
    mesh.indices = std::move(kept);
    ground.name = "patch";
    ground.is_solid = true;
}

}  // namespace

cutfill_grid Plot::grid() const {
    return {first.first * (COMPONENT_QUADS * step), first.second * (COMPONENT_QUADS * step), step, samples(), samples(), 0, 0};
}

Result<Plot> plot_about(Vec2 middle, int32_t components, double step) {
    constexpr int32_t MOST_COMPONENTS = 32;
    if (components < 1 || components > MOST_COMPONENTS) return Error{CUTFILL_ERROR_ARGUMENT, "components: give 1 to 32 a side"};
    if (!(step >= 0.01 && std::fabs(middle[0]) <= 1e9 && std::fabs(middle[1]) <= 1e9)) {
        return Error{CUTFILL_ERROR_ARGUMENT, "step: give at least 1 cm, and a place within 1e9 m"};
    }
    const auto first = [&](double metres) { return static_cast<int32_t>(std::round(metres / (COMPONENT_QUADS * step) - 0.5 * components)); };
    return Plot{{first(middle[0]), first(middle[1])}, components, step};
}

Result<Landscape> bake_landscape(const World& world, const Plot& plot, TileStyle style, const std::function<bool()>& go_on) {
    // A Landscape's height is (sample - 32768) / 128, times its scale.
    constexpr double MIDDLE_SAMPLE = 32768, SAMPLES_PER_UNIT = 128, TOP_SAMPLE = 65535;
    const cutfill_grid grid = plot.grid();
    Landscape land;
    land.heights.resize(std::size_t{grid.columns} * grid.rows);
    const Result<uint64_t> clamped = world.tile(grid, Span<uint16_t>(land.heights));
    const Result<HeightRange> range = clamped ? world.height_range() : clamped.error();
    Result<> made = range ? add_layers(world, plot, land) : range.error();
    if (made) made = add_holes(world, plot, land);
    if (!made) return made.error();
    const double resolution = (range->high - range->low) / TOP_SAMPLE;
    land.range = *range;
    land.location = scaled({grid.origin_x, grid.origin_z, range->low + MIDDLE_SAMPLE * resolution}, CENTIMETRES);
    land.scale = scaled({plot.step, plot.step, resolution * SAMPLES_PER_UNIT}, CENTIMETRES);

    style.instances_built_in = true;
    for (int32_t n = 0; n < plot.components * plot.components; n++) {
        if (!go_on()) return Error{CUTFILL_ERROR_CANCELLED, "the bake: was cancelled"};
        const TileKey key{plot.first.first + n % plot.components, plot.first.second + n / plot.components};
        Result<Tile> tile = build_tile(world, {COMPONENT_QUADS, plot.step, 1, 1}, style, {key});
        if (!tile) return tile.error();
        keep_patch(plot, land, key, tile->sections[0]);
        const auto is_needless = [](const Section& section) { return !section.is_drawn || section.mesh.indices.empty(); };
        tile->sections.erase(std::remove_if(tile->sections.begin(), tile->sections.end(), is_needless), tile->sections.end());
        land.tiles.push_back(std::move(*tile));
    }
    return land;
}

Result<Sculpting> find_sculpting(const World& world, const Plot& plot, HeightRange range, const std::vector<uint16_t>& heights) {
    const cutfill_grid grid = plot.grid();
    cutfill_elevation_options options = elevation_options();
    // Every platform of Unreal's editor is little-endian, as this format is.
    options.raw = CUTFILL_RAW_R16;
    options.columns = grid.columns;
    options.has_origin = 1;
    options.origin[0] = grid.origin_x;
    options.origin[1] = grid.origin_z;
    options.step = plot.step;
    options.range[0] = range.low;
    options.range[1] = range.high;
    const Result<Elevation> sculpted = Elevation::read({reinterpret_cast<const char*>(heights.data()), 2 * heights.size()}, options);
    const Result<Elevation> difference = sculpted ? sculpted->difference(world) : sculpted.error();
    const Result<std::vector<uint8_t>> file = difference ? difference->asset() : difference.error();
    const Result<Assets> assets = file ? Assets().with(*file) : file.error();
    const Result<std::string> patch = assets ? difference->json() : assets.error();
    const Result<Change> change = patch ? Change::from_json(*patch, *assets) : patch.error();
    const Result<World> changed = change ? world.changed(*change) : change.error();
    const Result<Recipe> recipe = changed ? changed->recipe() : changed.error();
    const Result<std::string> json = recipe ? recipe->json() : recipe.error();
    const Result<std::string> warnings = json ? difference->warnings() : json.error();
    if (!warnings) return warnings.error();
    return Sculpting{*json, *file, *warnings};
}

}  // namespace cutfill::unreal
