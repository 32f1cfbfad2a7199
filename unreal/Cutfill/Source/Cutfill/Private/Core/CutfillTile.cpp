#include "CutfillTile.h"

namespace cutfill::unreal {
namespace {

using Float3 = std::array<float, 3>;

Float3 cross(const float* a, const float* b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

// By a sun in the south-west, and the sky.
float light_on(const float* normal) {
    const float sun = -0.48F * normal[0] + 0.36F * normal[1] + 0.8F * normal[2];
    return 0.35F + 0.65F * (sun > 0 ? sun : 0);
}

// Adds copies of a model to one mesh. A tile has some hundred thousand such vertices, so each is written once, in floats.
void bake(const MeshData& model, const std::vector<cutfill_transform>& all, bool is_shaded, MeshData& into) {
    const std::size_t count = model.positions.size() / 3;
    MeshData copy = model;
    for (const cutfill_transform& placed : all) {
        Float3 axes[3];
        for (std::size_t axis = 0; axis < 3; axis++) {
            Vec3 unit{};
            unit[axis] = 1;
            const Vec3 own = turned(unit, rotation_of(placed));
            axes[axis] = {static_cast<float>(own[0]), static_cast<float>(own[1]), static_cast<float>(own[2])};
        }
        const auto turn = [&](const float* own, std::size_t n) { return own[0] * axes[0][n] + own[1] * axes[1][n] + own[2] * axes[2][n]; };
        for (std::size_t vertex = 0; vertex < count; vertex++) {
            const float *at = &model.positions[3 * vertex], *way = &model.normals[3 * vertex];
            const Float3 position{turn(at, 0), turn(at, 1), turn(at, 2)}, normal{turn(way, 0), turn(way, 1), turn(way, 2)};
            const float light = is_shaded ? light_on(normal.data()) : 1;
            for (std::size_t n = 0; n < 3; n++) {
                copy.positions[3 * vertex + n] = placed.position[n] + placed.scale * position[n];
                copy.normals[3 * vertex + n] = normal[n];
                copy.colors[4 * vertex + n] = model.colors[4 * vertex + n] * light;
            }
        }
        const auto first = static_cast<uint32_t>(into.positions.size() / 3);
        for (std::size_t n = 0; n < copy.indices.size(); n++) copy.indices[n] = first + model.indices[n];
        into.positions.insert(into.positions.end(), copy.positions.begin(), copy.positions.end());
        into.normals.insert(into.normals.end(), copy.normals.begin(), copy.normals.end());
        into.colors.insert(into.colors.end(), copy.colors.begin(), copy.colors.end());
        into.indices.insert(into.indices.end(), copy.indices.begin(), copy.indices.end());
    }
}

// Leaves and fronds are single triangles, and a material draws only their fronts.
void add_backs(MeshData& mesh) {
    const MeshData front = mesh;
    const auto count = static_cast<uint32_t>(front.positions.size() / 3);
    mesh.positions.insert(mesh.positions.end(), front.positions.begin(), front.positions.end());
    mesh.colors.insert(mesh.colors.end(), front.colors.begin(), front.colors.end());
    for (const float part : front.normals) mesh.normals.push_back(-part);
    for (auto index = front.indices.rbegin(); index != front.indices.rend(); ++index) mesh.indices.push_back(count + *index);
}

// A procedural mesh holds UVs in 16-bit floats, so they are brought near 0, by whole repeats.
void centre_uvs(std::vector<float>& uvs) {
    constexpr float REPEAT = 16;
    for (std::size_t axis = 0; axis < 2 && !uvs.empty(); axis++) {
        float least = uvs[axis], most = least;
        for (std::size_t n = axis; n < uvs.size(); n += 2) {
            least = uvs[n] < least ? uvs[n] : least;
            most = uvs[n] > most ? uvs[n] : most;
        }
        const float shift = REPEAT * std::round((least + most) / (2 * REPEAT));
        for (std::size_t n = axis; n < uvs.size(); n += 2) uvs[n] -= shift;
    }
}

std::vector<float> tangents_of(const MeshData& mesh) {
    std::vector<float> sums(mesh.positions.size());
    // The ground's u is its x.
    const bool is_ground = mesh.material == CUTFILL_MATERIAL_GROUND;
    for (std::size_t at = 0; is_ground && at < sums.size(); at += 3) sums[at] = 1;
    for (std::size_t first = 0; !is_ground && first < mesh.indices.size(); first += 3) {
        const std::size_t a = mesh.indices[first], b = mesh.indices[first + 1], c = mesh.indices[first + 2];
        const auto uv = [&](std::size_t corner, std::size_t axis) { return mesh.uvs[2 * corner + axis] - mesh.uvs[2 * a + axis]; };
        const float sign = uv(b, 0) * uv(c, 1) < uv(c, 0) * uv(b, 1) ? -1.0F : 1.0F;
        for (std::size_t n = 0; n < 3; n++) {
            const auto side = [&](std::size_t corner) { return mesh.positions[3 * corner + n] - mesh.positions[3 * a + n]; };
            const float along_u = sign * (side(b) * uv(c, 1) - side(c) * uv(b, 1));
            for (const std::size_t corner : {a, b, c}) sums[3 * corner + n] += along_u;
        }
    }
    for (std::size_t at = 0; at < sums.size(); at += 3) {
        const Float3 across = cross(&mesh.normals[at], &sums[at]), flat = cross(across.data(), &mesh.normals[at]);
        const float length = std::sqrt(flat[0] * flat[0] + flat[1] * flat[1] + flat[2] * flat[2]);
        for (std::size_t n = 0; n < 3; n++) sums[at + n] = length > 0 ? flat[n] / length : static_cast<float>(n == 0);
    }
    return sums;
}

void shade(MeshData& mesh) {
    for (std::size_t n = 0; n < mesh.colors.size() / 4; n++) {
        const float light = light_on(&mesh.normals[3 * n]);
        for (std::size_t part = 0; part < 3; part++) mesh.colors[4 * n + part] *= light;
    }
}

void dress(Section& section, const TileStyle& style) {
    centre_uvs(section.mesh.uvs);
    const bool is_own = style.own_materials.count(section.mesh.material) != 0;
    if (!is_own && !style.is_lit) shade(section.mesh);
    if (is_own && !section.mesh.uvs.empty()) section.tangents = tangents_of(section.mesh);
}

MeshData model_of(const std::string& name, uint32_t variant) {
    const Result<Mesh> model = Mesh::model(name.c_str(), variant);
    Result<MeshData> data = model ? model->copy({{0, 0, 0}, CUTFILL_AXES_UNREAL, 0}) : model.error();
    if (!data) return {};
    add_backs(*data);
    return std::move(*data);
}

bool ends_with(const std::string& text, std::string_view end) {
    return text.size() >= end.size() && text.compare(text.size() - end.size(), end.size(), end) == 0;
}

// A recipe's own materials take the place of the built-in four. The first has what the others leave.
Result<> take_own_weights(const World& world, const Mesh& ground, MeshData& mesh) {
    const Result<std::string> names = world.material_names();
    if (!names || *names == "base\nhigh\nrock\nwet\ntrack\n") return Done{};
    // The wrapper would work them out twice, as it first asks for their number.
    const std::size_t count = lines_of(*names).size();
    std::vector<float> all(mesh.weights.size() / 4 * count);
    cutfill_error error;
    const cutfill_status status = cutfill_world_material_weights(world.get(), ground.get(), all.data(), all.size(), nullptr, &error);
    if (status != CUTFILL_OK) return Error{status, error.message};
    for (std::size_t n = 0; n < mesh.weights.size(); n++) mesh.weights[n] = n % 4 + 1 < count ? all[n / 4 * count + n % 4 + 1] : 0;
    return Done{};
}

Result<> add_sections(const World& world, const Scene& scene, const cutfill_space& space, const TileStyle& style, Tile& tile) {
    const Result<cutfill_scene_shape> shape = scene.shape();
    if (!shape) return shape.error();
    for (uint32_t n = 0; n < shape->parts; n++) {
        const Result<std::string> name = scene.part_name(n);
        const Result<Mesh> part = name ? scene.part(n) : name.error();
        Result<MeshData> mesh = part ? part->copy(space) : part.error();
        if (!mesh) return mesh.error();
        if (mesh->indices.empty()) continue;
        const bool is_ground = mesh->material == CUTFILL_MATERIAL_GROUND;
        if (is_ground && style.is_drawn && style.own_materials.count(CUTFILL_MATERIAL_GROUND) != 0) {
            if (Result<> taken = take_own_weights(world, *part, *mesh); !taken) return taken;
        }
        const bool is_solid = tile.spec.level < style.collision_levels && mesh->material != CUTFILL_MATERIAL_WATER && *name != "wires";
        Section section{*name, std::move(*mesh), {}, is_solid && !(is_ground && style.is_drawn), style.is_drawn};
        if (style.has_movers && style.is_drawn && name->rfind("blade_", 0) == 0) {
            section.is_solid = false;
            tile.movers.push_back({Mover::Kind::BLADE, *name, 0, {}, Mover{}.placed, std::move(section)});
        } else if (tile.spec.is_seam_only ? is_ground : section.is_solid || section.is_drawn) {
            tile.sections.push_back(std::move(section));
        }
    }
    return Done{};
}

// It has no seams, so that it need not be cooked again when a neighbour's level changes.
Result<> add_body(const World& world, const cutfill_grid& grid, cutfill_mesh_options options, const cutfill_space& space, Tile& tile) {
    Section body{"body", {}, {}, true, false};
    body.mesh.material = CUTFILL_MATERIAL_GROUND;
    Result<MeshData> plain = MeshData{};
    if (tile.spec.coarser != std::array<uint32_t, 4>{}) {
        for (uint32_t& side : options.coarser) side = 0;
        options.colors = 0;
        const Result<Mesh> ground = Mesh::ground(world, grid, options);
        plain = ground ? ground->copy(space) : ground.error();
        if (!plain) return plain.error();
    }
    const MeshData& from = plain->indices.empty() ? tile.sections[0].mesh : *plain;
    body.mesh.positions = from.positions;
    body.mesh.indices = from.indices;
    tile.sections.push_back(std::move(body));
    return Done{};
}

Result<> add_placements(const World& world, const Scene& scene, const cutfill_space& space, const TileStyle& style,
                        Tile& tile) {
    const Result<std::vector<cutfill_placement>> placements = scene.placements();
    if (!placements) return placements.error();
    std::vector<cutfill_transform> placed(placements->size());
    if (Result<> made = transforms(*placements, space, placed); !made) return made;

    // By group, model and variant.
    std::map<std::array<uint32_t, 3>, std::vector<std::size_t>> by_look;
    for (std::size_t n = 0; n < placed.size(); n++) {
        const cutfill_placement& own = (*placements)[n];
        by_look[{own.group, own.model, own.variant % CUTFILL_MODEL_VARIANTS}].push_back(n);
    }
    std::vector<std::pair<MeshData, std::vector<cutfill_transform>>> to_bake;
    for (const auto& [look, all] : by_look) {
        const Result<std::string> group = world.group_name(look[0]), name = group ? world.model_name(look[1]) : group.error();
        if (!name) return name.error();
        const bool is_leaf = ends_with(*group, "#doors"), is_own = style.own_models.count(*name) != 0;
        const bool is_built = !is_own && style.is_drawn && tile.spec.level == 0;
        const bool moves = style.has_movers && (is_leaf || (ends_with(*group, "#markers") && *name == "signal"));
        const MeshData model = is_built && (moves || !style.instances_built_in) ? model_of(*name, look[2]) : MeshData{};
        std::vector<cutfill_transform> still;
        for (const std::size_t n : all) {
            if (moves && (is_own || is_built)) {
                const Mover::Kind kind = is_leaf ? Mover::Kind::LEAF : Mover::Kind::SIGNAL;
                tile.movers.push_back({kind, group->substr(0, group->rfind('#')), (*placements)[n].id, *name, placed[n], {*name, model, {}, false}});
            } else {
                still.push_back(placed[n]);
            }
        }
        if (still.empty() || !(is_own || is_built)) continue;
        if (is_own || style.instances_built_in) {
            std::vector<cutfill_transform>& list = is_own ? tile.instances[*name] : tile.built_ins[{*name, look[2]}];
            list.insert(list.end(), still.begin(), still.end());
        } else {
            to_bake.emplace_back(model, std::move(still));
        }
    }

    Section baked{"models", {}, {}, false};
    std::size_t vertices = 0, indices = 0;
    for (const auto& [model, all] : to_bake) {
        vertices += all.size() * model.positions.size() / 3;
        indices += all.size() * model.indices.size();
    }
    baked.mesh.positions.reserve(3 * vertices);
    baked.mesh.normals.reserve(3 * vertices);
    baked.mesh.colors.reserve(4 * vertices);
    baked.mesh.indices.reserve(indices);
    for (const auto& [model, all] : to_bake) bake(model, all, !style.is_lit && style.own_materials.count(CUTFILL_MATERIAL_PLAIN) == 0, baked.mesh);
    if (indices > 0) tile.sections.push_back(std::move(baked));
    return Done{};
}

Result<> add_sites(const World& world, double width, Tile& tile) {
    const Result<std::vector<Site>> sites = sites_of(world);
    if (!sites) return sites.error();
    for (const Site& site : *sites) {
        const Vec3 at = to_world(site.position);
        if (std::floor(at[0] / width) == tile.spec.key.first && std::floor(at[2] / width) == tile.spec.key.second) tile.sites.push_back(site);
    }
    return Done{};
}

}  // namespace

Result<std::vector<Site>> sites_of(const World& world) {
    const Result<std::vector<cutfill_drawn_site>> drawn = world.drawn_sites();
    const Result<std::string> names = drawn ? world.drawn_site_names() : drawn.error();
    if (!names) return names.error();
    std::vector<Site> sites;
    for (const std::string& name : lines_of(*names)) {
        const cutfill_drawn_site& own = (*drawn)[sites.size()];
        sites.push_back({name, to_unreal(own.position), stamp_degrees(own.rotation), {own.size[0] * CENTIMETRES, own.size[1] * CENTIMETRES}});
    }
    return sites;
}

Section built_in(const std::string& name, uint32_t variant, const TileStyle& style) {
    Section section{name, model_of(name, variant), {}, false};
    dress(section, style);
    return section;
}

Section lamp(bool is_red) {
    constexpr float HALF = 13, FRONT = 14;
    const float height = is_red ? 252 : 280;
    Section section{"lamp", {}, {}, false};
    for (const float corner : {0.0F, 1.0F, 2.0F, 3.0F}) {
        section.mesh.positions.insert(section.mesh.positions.end(), {corner < 2 ? -HALF : HALF, FRONT, height + (corner == 1 || corner == 2 ? HALF : -HALF)});
        section.mesh.normals.insert(section.mesh.normals.end(), {0, 1, 0});
        section.mesh.colors.insert(section.mesh.colors.end(), {is_red ? 1.0F : 0.0F, is_red ? 0.0F : 1.0F, 0.05F, 1});
    }
    section.mesh.indices = {0, 1, 2, 0, 2, 3};
    add_backs(section.mesh);
    return section;
}

Result<Tile> build_tile(const World& world, const Rings& rings, const TileStyle& style, const TileSpec& spec) {
    const cutfill_grid grid = tile_grid(spec.key.first, spec.key.second,
                                        static_cast<uint32_t>(rings.cells >> spec.level) + 1, rings.step * (1 << spec.level));
    const cutfill_space space{{spec.key.first * rings.width(), 0, spec.key.second * rings.width()}, CUTFILL_AXES_UNREAL, 0};
    cutfill_mesh_options options = mesh_options();
    for (std::size_t side = 0; side < 4; side++) options.coarser[side] = spec.coarser[side];
    // Portals are open at the two finest levels. Further off, they are too small to be seen into.
    options.portal_step = rings.step * (rings.levels > 1 ? 2 : 1);
    options.colors = style.is_drawn;
    options.water = style.is_drawn && !spec.is_seam_only;
    options.structures = !spec.is_seam_only;
    options.scatter = spec.level < style.scatter_levels && !spec.is_seam_only && (style.is_drawn || !style.own_models.empty());

    const Result<Scene> scene = Scene::tile(world, grid, options);
    Tile tile{spec, to_unreal(space.origin), {}, {}, {}, {}, {}};
    Result<> made = scene ? add_sections(world, *scene, space, style, tile) : scene.error();
    if (made && style.is_drawn && spec.level < style.collision_levels && !spec.is_seam_only) made = add_body(world, grid, options, space, tile);
    for (Section& section : tile.sections) {
        if (section.is_drawn) dress(section, style);
    }
    if (made) made = add_placements(world, *scene, space, style, tile);
    if (made && !spec.is_seam_only) made = add_sites(world, rings.width(), tile);
    if (!made) return made.error();
    for (Mover& mover : tile.movers) dress(mover.look, style);
    return tile;
}

}  // namespace cutfill::unreal
