// Every part of the C++ headers, used as it should be, and its errors.

#include "check.hpp"
#include "cutfill_server.hpp"
#include "released.hpp"

using namespace cutfill;

static_assert(!std::is_copy_constructible_v<World> && std::is_nothrow_move_constructible_v<World>);

static void library() {
    CHECK(abi_version() == CUTFILL_ABI_VERSION && recipe_version() == 2 && std::string(version()).size() >= 5);
    CHECK(simd_level()->size() >= 4 && preset_names()->find("\nyamaai") != std::string::npos);
    CHECK(recipe_schema()->size() > 100000 && recipe_schema()->back() == '\n');
    CHECK(planet_height(12.5, -40, 424242) == 24.858777090083855);

    const Recipe planet = Recipe::from_preset("planet").value(), flat = Recipe::from_json(R"({"version": 1})").value();
    CHECK(*Recipe::from_json(*planet.json())->digest() == *planet.digest() && *flat.digest() != *planet.digest());
    CHECK(planet.warnings()->empty());
    const uint32_t seeds[] = {7};
    cutfill_mismatch mismatch{};
    CHECK(golden_check(file("golden/records/planet.json")) && golden_check(*flat.golden_record(seeds), flat));
    CHECK(refused(golden_check(*flat.golden_record(seeds), planet, &mismatch), CUTFILL_MISMATCH, "seed 7") && mismatch.seed == 7);
}

static void errors_and_ownership() {
    cutfill_recipe_options options = recipe_options();
    options.max_bytes = 3;
    CHECK(refused(Recipe::from_json("{    }", options), CUTFILL_ERROR_LIMIT, "limit of 3"));
    CHECK(refused(World::from_preset("plant", 0), CUTFILL_ERROR_ARGUMENT, "nearest is `planet`"));
    CHECK(refused(World::from_json("{", 0), CUTFILL_ERROR_INPUT, "line 1"));
    CHECK(refused(World().resolved_json(), CUTFILL_ERROR_ARGUMENT, "world: is NULL"));

    World first = World::from_preset("planet", 1).value();
    const cutfill_world* raw = first.get();
    World second = World::from_preset("yamaai", 1).value();
    const Route route = second.route().value();
    second = std::move(first);
    CHECK(second.get() == raw && route.shape()->closed == 1);
    double few[3];
    CHECK(refused(second.tile(tile_grid(0, 0, 2, 1), few), CUTFILL_ERROR_BUFFER, "room for 3"));
}

static void samples() {
    const World world = World::from_preset("planet", 424242).value();
    const Pool pool = Pool::start(2).value();
    const cutfill_grid grid = tile_grid(-1, 2, 33, 0.5);
    const Vec2 at[] = {{-15.5, 32}};
    const double height = *world.height(-15.5, 32);
    const std::size_t count = std::size_t{33} * 33;
    std::vector<double> doubles(count), one_double(1);
    std::vector<float> floats(count), normals(3 * count), one_float(1);
    std::vector<uint16_t> shorts(count), one_short(1);
    std::vector<uint8_t> pixels(3 * count);
    CHECK(world.tile(grid, doubles, pool) && world.tile(grid, floats) && *world.tile(grid, shorts) == 0);
    CHECK(world.heights(at, one_double) && world.heights(at, one_float) && *world.heights(at, one_short) == 0);
    CHECK(doubles[1] == height && one_double[0] == height && world.layer_heights(-15.5, 32)->back() == height);
    CHECK(floats[1] == static_cast<float>(height) && one_float[0] == floats[1] && one_short[0] == shorts[1]);
    CHECK(world.normals(grid, normals) && normals[4] == static_cast<float>((*world.normal(-15.5, 32, 0.5))[1]));
    CHECK(world.map(grid, pixels) && pixels[0] > 0);
    CHECK(world.height_range()->low < height && height < world.height_range()->high);
    CHECK(world.water(-15.5, 32)->level == height && world.footing(-15.5, 32, 4, 2)->highest[1] >= height);
    CHECK(world.stats(grid)->mean == stats(doubles, grid)->mean && world.sites({0, 0}, {2000, 2000})->size() > 256);
}

static void routes_and_meshes() {
    const World world = World::from_json(file("golden/landmark.json"), 0).value();
    const Route route = world.route("main").value();
    CHECK(*world.route_count() == 1 && *world.route_at(0)->name() == "main" && World::from_json(*world.resolved_json(), 0));
    const cutfill_stretch tunnel = route.sections()->at(1);
    const cutfill_route_sample sample = *route.sample(46);
    const double at[] = {46};
    cutfill_route_point point{};
    CHECK(tunnel.section == CUTFILL_SECTION_TUNNEL && sample.section == CUTFILL_SECTION_TUNNEL);
    CHECK(route.points(at, {&point, 1}) && point.position[2] == sample.position[2]);
    CHECK(route.nearest(100, 4, 80)->distance > 2.9 && route.nearest_in_plan(100, 80)->distance < 1e-6);

    const cutfill_grid grid = tile_grid(0, 0, 129, 1);
    cutfill_mesh_options whole = mesh_options();
    whole.clip = 0;
    const Mesh uncut = Mesh::ground(world, grid, whole).value();
    const MeshData cut = *Mesh::ground(world, grid)->copy();
    CHECK(cut.material == CUTFILL_MATERIAL_GROUND && cut.colors.empty() && cut.weights.size() == cut.positions.size() / 3 * 4);
    CHECK(uncut.clipped(world, 1)->copy()->indices.size() == cut.indices.size());
    CHECK(uncut.clipped_along(route, *route.clearance(), 0, tunnel.to)->shape()->triangles != uncut.shape()->triangles);
    std::vector<uint8_t> holes(std::size_t{128} * 128);
    CHECK(Mesh::patch(world, grid, holes)->shape()->triangles > 0 && holes != std::vector<uint8_t>(holes.size()));
    CHECK(Mesh::sweep(route, *route.clearance(), true, 0, 9)->shape()->triangles >= 2 * route.clearance()->size());

    MeshData model = *Mesh::model("sleeper")->copy();
    cutfill_mesh_buffers own = mesh_buffers();
    own.vertices = model.positions.size() / 3;
    own.triangles = model.indices.size() / 3;
    own.positions = model.positions.data();
    own.indices = model.indices.data();
    CHECK(Mesh::from_buffers(own)->copy()->positions == model.positions);

    const Scene scene = Scene::tile(world, grid).value();
    const std::vector<cutfill_placement> placements = *scene.placements();
    std::vector<cutfill_transform> placed(placements.size());
    CHECK(*scene.part_name(0) == "terrain" && scene.part(0)->copy()->indices == cut.indices && scene.glb()->at(0) == 'g');
    CHECK(placements.size() == scene.shape()->placements && placements.size() == world.placements({0, 0}, {128, 128})->size());
    CHECK(transforms(placements, {}, placed) && placed.at(0).position[0] == static_cast<float>(placements[0].position[0]));
    CHECK(world.placement_counts()->models == 1 && *world.model_name(0) == "sleeper" && *world.group_name(0) == "main#along1");
    CHECK(Scene::whole(world, 4)->shape()->parts > 1);

    const Report report = Report::of(world).value();
    CHECK(report.figures()->at(0).cover.value > 5 && report.findings() && report.text()->find("main") != std::string::npos);
}

static void surveyed_lines() {
    const Survey survey = Survey::read("N,E,R,who\n0,0,,me\n0,500,300\n400,900,\n", "ch,h\n0,2\n1100,3\n", "type,ch,name\nstop,90,A\n").value();
    const World line = World::from_json(*survey.json(), 0).value();
    const Route route = line.route().value();
    CHECK(survey.warnings()->find("`who`") != std::string::npos && Survey::read("N,E\n").error().status == CUTFILL_ERROR_INPUT);
    CHECK(route.curves()->at(0).radius == 300 && route.distances_at(90)->at(0) == line.markers()->at(0).s && *line.marker_name(0) == "A");
    CHECK(route.simplify(1000)->size() == 2 && route.simplify(1, std::vector<double>{0, 9, 500, 900})->size() == 3);

    const World metro = World::from_preset("metro", 0).value();
    const cutfill_turnout first = metro.turnouts()->at(0);
    const uint32_t reversed[] = {0, 1};
    CHECK(*metro.turnout_name(0) == "X1#start" && metro.joins()->empty() && *metro.platform_name(0) == "Westmoor");
    CHECK(metro.follow({0, first.through, 0}, 300)->place.route == 0 && metro.follow({0, 0, 0}, 300, reversed)->place.route == 1);
    CHECK(metro.platforms()->size() == 62);
}

static void changes() {
    const Elevation ground = Elevation::read("ncols 2\nnrows 2\nxllcenter -900\nyllcenter -900\ncellsize 1800\n3 3\n3 3\n").value();
    const Assets assets = Assets().with(*ground.asset()).value();
    const World land = World::from_recipe(*Recipe::from_json_with_assets(*ground.recipe(), assets), 0).value();
    CHECK(ground.warnings()->empty() && ground.json()->find(*assets.hashes()) != std::string::npos);

    const World hit = land.changed(*Change::from_bytes(*Change::crater(900, 900, 4, 2)->bytes())).value();
    CHECK(*hit.height(900, 900) == 1 && hit.changed_areas()->size() == 1 && *hit.recipe()->digest() != *land.recipe()->digest());
    CHECK(ground.difference(hit) && !ground.difference(land) && !Change::from_json("{}"));

    const Change track = Change::connection(R"({"name": "a"})", {{0, 5, 0}, 90, 0}, {{60, 5, 0}, 90, 0}).value();
    const Proposal proposal = Proposal::of(land, track).value();
    CHECK(proposal.price()->fill > 500 && proposal.findings()->empty() && proposal.route()->pose(0, true)->bearing == 270);
    const Proposal plan = Proposal::of(land, *Change::from_json(R"({"type": "route", "name": "b", "plan": {"via": [[0, 0], [90, 0]]}})")).value();
    CHECK(plan.route()->via()->at(1) == 90 && plan.price()->cost >= 90 && plan.price()->cost < 91);
    Vec3 spots[2];
    CHECK(land.objectives(spots) && Change::pad(spots[1], 8, 4)->json()->find("\"height\":3") != std::string::npos);
}

static void server() {
    const World world = World::from_json(R"({"version": 1, "routes": [{"name": "a", "alignment": {"elements": [{"length": 400}]},
        "platforms": [{"at": 120, "length": 30}], "markers": [{"type": "signal", "at": 60}]}, {"turnout": {"on": "a", "at": 300}}]})", 0).value();
    const Change crater = Change::crater(0, 60, 4, 2).value();
    Simulation trains = Simulation::start(world, 20).value();
    CHECK(*trains.add_train(R"({"at": 50})") == 0 && trains.apply({CUTFILL_INPUT_KIND_SPEED, 0, 10, 0}) && trains.step(40));
    CHECK(trains.clock()->time == 2 && trains.trains()->at(0).front.s == 70 && *trains.train_name(0) == "train#1" && trains.events()->empty());
    CHECK(trains.cars(0, 0.5)->size() == 2 && trains.car_transforms(0, 1, {})->size() == 6 && trains.turnouts()->at(0).locked == 0);
    CHECK(trains.red_signals()->at(0) == 1 && trains.platform_doors()->at(0) == 0);
    Simulation changed = trains.copy().value();
    CHECK(changed.change(crater) && *changed.digest() != *trains.digest() && changed.move_to(world));
    CHECK(*Simulation::restore(world, *trains.snapshot())->digest() == *changed.digest() && *changed.world()->digest() == *world.digest());

    const World hit = world.changed(crater).value();
    Collider collider = Collider::of(world).value();
    CHECK(*collider.sees({{0, 1, 60}, {0, -1, 60}}) == false && collider.move_to(hit) && *collider.height(0, 60) == -2);
    CHECK(collider.cast({{0, 1, 60}, {0, -9, 60}})->distance == 3 && collider.floor_under({0, -3, 60})->depth == 1);
    CHECK(collider.cache_use()->tiles > 0 && *surface_height(hit, surface(), 0, 60) == -2);
    const Challenge asked = Challenge::about(tile_grid(0, 0, 65, 1), Nonce{1});
    CHECK(!*asked.narrowed(*asked.answer(world), *asked.answer(world)) && *asked.narrowed(*asked.answer(world), *asked.answer(hit)));

    const cutfill_sighting sunk[] = {{2, {0, -2, 60}, 1, CUTFILL_STANCE_ON_FOOT}};
    const cutfill_shot shot[] = {{2, {0, 1, 60}, {0, -9, 90}, 1, 0}};
    Audit audit = Audit::of(world).value();
    CHECK(audit.sightings(sunk) && audit.shots(shot) && audit.take_offences()->size() == 2 && audit.forget(1) && audit.move_to(hit, 0));
    CHECK(audit.csv("time,x,y,z\n9,0,-2,60\n") && audit.take_offences()->empty());

    Match live = Match::begin(trains).value();
    CHECK(live.sightings(sunk) && live.shots(shot) && *live.claim(1, 40, *trains.digest()) == 1 && live.note(Bytes{4, 2}));
    CHECK(live.change(crater) && live.apply({CUTFILL_INPUT_KIND_REMOVE, 0, 0, 0}) && *live.add_train("{}") == 1 && live.step(9) && live.finish());
    Replay replay = Replay::open().value();
    CHECK(replay.feed(*live.take_bytes()) && replay.run() && replay.verdict()->standing == CUTFILL_STANDING_WHOLE);
    CHECK(*replay.simulation()->digest() == *live.simulation()->digest() && replay.take_offences()->size() == live.take_offences()->size());
    CHECK(replay.note_ticks()->at(0) == 40 && replay.note(0)->at(1) == 2 && replay.verdict_text()->find("whole") == 0);
}

static void objects_and_budgets() {
    const World world = World::from_json(R"({"version": 1})", 0).value();
    const Vec3 corners[] = {{-4, 0, -4}, {4, 0, -4}, {0, 0, 4}};
    const std::array<uint32_t, 3> triangles[] = {{0, 1, 2}};
    Cues cues = Cues::empty().value();
    Collider collider = Collider::of(world).value();
    CHECK(cues.add_object(1, *Shape::mesh(corners, triangles), {{0, 5, 0}, {}, 0}) && collider.cue(cues));
    CHECK(collider.floor_under({0, 9, 0})->height == 5 && !Shape::box(0, 1, 1));

    Match live = Match::begin(*Simulation::start(world, 20)).value();
    const cutfill_sighting run[] = {{0, {0, 0, 0}, 1, CUTFILL_STANCE_ON_FOOT}, {1, {50, 0, 0}, 1, CUTFILL_STANCE_ON_FOOT}};
    CHECK(cues.read(R"([{"type": "policy", "speed": 60}])") && live.cue(cues) && live.step(20) && live.sightings(run) && live.finish());
    Replay replay = Replay::judging(policy()).value();
    CHECK(live.take_offences()->empty() && replay.feed(*live.take_bytes()) && replay.run() && replay.take_offences()->size() == 1);
    CHECK(replay.policy_text()->find("speed 7,") == 0 && replay.budget()->progress()->stage == CUTFILL_STAGE_VERIFYING);

    const Budget budget = Budget::of().value();
    const World watched = world.with_budget(budget).value();
    CHECK(budget.cancel() && !watched.height(0, 0) && budget.renew() && watched.height(0, 0));
}

int main() {
    library();
    errors_and_ownership();
    samples();
    routes_and_meshes();
    surveyed_lines();
    changes();
    server();
    objects_and_budgets();
    return 0;
}
