// The package as a user gets it: .ci/run installs its `npm pack` archive beside a copy of this file.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { CutfillError, load } from 'cutfill';

import { declarations } from './declarations.js';

const golden = (...path) => join(process.env.CUTFILL_REPOSITORY, 'golden', ...path);
const cutfill = await load();
const landmark = cutfill.recipe(readFileSync(golden('landmark.json'))).world(0);
const TILE = { size: 129, step: 1 };

const bits = (number) => new BigUint64Array(Float64Array.of(number).buffer)[0].toString(16).padStart(16, '0');
const refused = (call, status, message) => assert.throws(call, { name: 'CutfillError', status, message });

test('every export and method of a release is still declared as it was', () => {
  const released = readFileSync(new URL('released.txt', import.meta.url), 'utf8').trimEnd().split('\n');
  const today = declarations(fileURLToPath(new URL('../types', import.meta.resolve('cutfill'))));
  assert.deepEqual(released.filter((line) => !today.includes(line)), []);
});

test('every golden point has its bits, alone, in a batch and in a tile', () => {
  let count = 0;
  for (const name of readdirSync(golden('records'))) {
    const record = JSON.parse(readFileSync(golden('records', name), 'utf8'));
    const recipe = cutfill.recipe(record.recipe);
    for (const { seed, points, height_range } of record.worlds) {
      const world = recipe.world(seed);
      const batch = world.heights(points.flatMap(({ at }) => at));
      assert.deepEqual(world.heightRange(), height_range);
      for (const [n, { at: [x, z], layers }] of points.entries()) {
        const found = [world.height(x, z), batch[n], world.tile({ originX: x, originZ: z, size: 1, step: 1 })[0]];
        assert.deepEqual(found.map(bits), Array(3).fill(layers.at(-1)?.[1] ?? bits(0)));
        count++;
      }
      world.free();
    }
  }
  assert.ok(count > 1000);
  assert.equal(cutfill.height(12.5, -40, 424242), 24.858777090083855);
});

test('recipes, records and the library', () => {
  const planet = cutfill.preset('planet');
  assert.deepEqual([cutfill.simdLevel, cutfill.abiVersion, cutfill.recipeVersion], ['simd128', 2, 2]);
  assert.equal(cutfill.version, JSON.parse(readFileSync('node_modules/cutfill/package.json', 'utf8')).version);
  assert.ok(cutfill.presets.includes('yamaai') && cutfill.schema().properties.layers);
  assert.match(planet.digest(), /^[0-9a-f]{64}$/);
  assert.equal(cutfill.recipe(planet.json()).digest(), planet.digest());
  assert.equal(cutfill.recipe(Buffer.from(`\ufeff${planet.json()}`, 'utf16le')).digest(), planet.digest());
  assert.match(cutfill.recipe({ version: 1, base: 'planet', layers: [{ type: 'noise', amplitude: 40 }] }).warnings()[0], /drowns/);
  const record = planet.recordGolden([7]);
  cutfill.checkGolden(record);
  assert.throws(() => cutfill.checkGolden(record, cutfill.recipe({ version: 1 })), (error) => (
    error instanceof CutfillError && error.mismatch.seed === 7 && error.mismatch.layer === 'plateaus' && error.mismatch.hasPlace
  ));
});

test('samples in each form', () => {
  const world = cutfill.preset('planet').world(424242, { siteTableCenter: [9, 9] });
  const grid = { tileX: -1, tileZ: 2, columns: 33, rows: 17, step: 0.5 };
  const [height, heights, shorts] = [world.height(-15.5, 16), world.tile(grid), world.tile(grid, 'u16')];
  assert.deepEqual([heights[1], world.tile(grid, 'f32')[1], shorts.clamped], [height, Math.fround(height), 0]);
  assert.deepEqual([world.heights([-15.5, 16], 'u16')[0], world.heights(Float32Array.of(-15.5, 16), 'f32')[0]], [shorts[1], Math.fround(height)]);
  assert.deepEqual([...world.normals(grid).subarray(3, 6)], world.normal(-15.5, 16, 0.5).map(Math.fround));
  assert.deepEqual([world.layerHeights(-15.5, 16).at(-1), world.water(-15.5, 16)], [height, { level: height, depth: 0 }]);
  assert.deepEqual([world.map(grid).length, world.stats(grid).quantiles[32]], [3 * 33 * 17, Math.max(...heights)]);
  assert.deepEqual(cutfill.stats(heights, grid), world.stats(grid));
  assert.ok(world.footing([-15.5, 16], [4, 2], 30).highest[1] >= height);
  const sites = world.sites([-5000, -3000], [0, 900]);
  assert.ok(sites.length > 4096 && sites[0].cell[0] < sites[0].cell[1] && sites[0].cell[1] < 0);
  // The module's memory grows for this, and what was returned before stays whole.
  assert.equal(world.tile({ size: 2049, step: 0.5 }).length, 2049 * 2049);
  assert.equal(heights[1], height);
});

test('routes', () => {
  const [route] = landmark.routes();
  const sample = route.sample(0.5, 'fraction');
  assert.deepEqual([route.name(), route.shape().closed, sample.bank, sample.section], ['main', false, 5, route.sections().findLast(({ from }) => from <= sample.s).section]);
  assert.deepEqual([...route.points([0, sample.s]).subarray(6)], [...sample.position, ...sample.tangent]);
  assert.ok(route.nearest([100, 4, 80]).distance > 2.9 && landmark.route('main').nearest([100, 80]).distance < 1e-6);
  assert.equal(JSON.parse(landmark.resolvedJson()).routes[0].sections[0].type, 'tunnel');
  assert.ok(route.sweep(route.clearance(), { to: 9 }).shape().triangles >= route.clearance().length);
  assert.ok(landmark.check().figures[0].cover.value > 5 && landmark.check().text.includes('main'));
  assert.ok(landmark.check(1, { clip: false }).findings.some(({ fault }) => fault === 'obstructed'));
});

test('meshes, scenes and placements', () => {
  const [route, scene] = [landmark.route(), landmark.scene(TILE, { colors: true })];
  const [ground, ...others] = scene.parts();
  assert.deepEqual([ground.name, ground.material, ground.colors.length / 4], ['terrain', 'ground', ground.positions.length / 3]);
  assert.ok(others.some(({ name }) => name === 'lining') && landmark.wholeScene({ step: 4 }).shape().parts > 1);
  assert.equal(Buffer.from(scene.glb().subarray(0, 4)).toString(), 'glTF');

  const own = cutfill.mesh(landmark.ground(TILE, { clip: false }).copy());
  assert.equal(own.clipped(landmark, 1).copy().sources.at(-1), 2 * 128 * 128 - 1);
  assert.notEqual(own.clippedAlong(route, route.clearance(), 0, 46).shape().triangles, own.shape().triangles);
  const { mask, patch } = landmark.holes(TILE);
  assert.ok(mask.length === 128 * 128 && mask.includes(1) && patch.shape().triangles > 0);

  const placements = scene.placements();
  assert.deepEqual(placements, landmark.placements([0, 0], [128, 128]));
  assert.deepEqual([typeof placements[0].id, landmark.placementNames()], ['bigint', { groups: ['main#along1'], models: ['sleeper'] }]);
  assert.deepEqual(cutfill.transforms(placements)[3].position, placements[3].position.map(Math.fround));
  assert.ok(cutfill.model('sleeper').copy().indices.length >= 30);
});

test('the landmark is neither mirrored nor turned in any space', () => {
  const expected = { gltf: [1, [100, 30, 80]], unity: [1, [100, 30, -80]], unreal: [2, [10000, 8000, 3000]] };
  for (const [axes, [up, summit]] of Object.entries(expected)) {
    const { positions } = landmark.ground(TILE).copy({ axes });
    let top = 0;
    for (let n = 0; n < positions.length; n += 3) if (positions[n + up] > positions[top + up]) top = n;
    assert.deepEqual([...positions.subarray(top, top + 3)].map(Math.round), summit);
  }
});

test('what wasm would wrap or round is refused by its name', () => {
  const planet = cutfill.preset('planet');
  for (const seed of [-1, 1.5, 2 ** 32, NaN]) refused(() => planet.world(seed), 'argument', /^seed: .* is not a whole number/);
  refused(() => planet.world('7'), 'argument', 'seed: expected a number, found "7"');
  refused(() => cutfill.height(0, 0), 'argument', /^seed: expected a number/);
  refused(() => landmark.height(NaN, 0), 'argument', /x is not a number/);
  refused(() => landmark.heights([1, 2, 3]), 'argument', /no multiple of 2/);
  refused(() => landmark.heights([1, '2']), 'argument', /^points\[1\]: expected a number/);
  refused(() => landmark.tile({ ...TILE, tilex: 1 }), 'argument', /^grid.tilex: is not one of .*tileX/);
  refused(() => landmark.tile({ size: 1e6, step: 1 }), 'limit', /16385/);
  refused(() => landmark.tile({ size: 16385, step: 1 }), 'resources', /cannot allocate/);
  refused(() => landmark.tile(TILE, 'f16'), 'argument', /^as: /);
  refused(() => landmark.ground(TILE, { clip: 0 }), 'argument', /^options.clip: expected a boolean/);
  refused(() => landmark.ground(TILE).copy({ axes: 'godot' }), 'argument', /gltf, unity, unreal/);
  refused(() => landmark.route('main\0'), 'argument', /NUL/);
  refused(() => cutfill.recipe({ version: 1, layers: [{ type: 'flat', height: NaN }] }), 'argument', /`height`: NaN/);
  refused(() => cutfill.recipe({ version: 1, layers: [{ type: '山' }] }), 'input', /^layers\[0\].type: unknown type `山`/);
  refused(() => cutfill.recipe(planet.json(), { maxWork: 9 }), 'limit', /limit of 9/);
  refused(() => cutfill.mesh({ positions: [0, 0, 0], indices: [], uvs: [1] }), 'argument', /^uvs: needs 2/);
});

test('a handle is checked, and outlives what it came from', async () => {
  const world = cutfill.preset('yamaai').world(0);
  const [route, other] = [world.route(), await load()];
  world.free();
  world.free();
  assert.equal(route.shape().closed, true);
  refused(() => world.height(0, 0), 'argument', 'world: has been freed');
  refused(() => cutfill.model('pole').clipped(route, 1), 'argument', /^world: is not a World/);
  refused(() => other.model('pole').clipped(landmark, 1), 'argument', /of this instance/);
});

test("the README's examples run", () => {
  const blocks = [...readFileSync('node_modules/cutfill/README.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const files = `import { readFileSync } from 'node:fs';
    const [landXmlBytes, geoTiffBytes] = ${JSON.stringify(['line.xml', 'ground.tif'].map((name) => golden('surveys', name)))}.map((path) => readFileSync(path));`;
  assert.match(execFileSync(process.execPath, ['--input-type=module', '--eval', [files, ...blocks].join('\n')], { encoding: 'utf8' }), /^terrain .*\d/);
});

test('a trap throws, and ends that instance alone', async () => {
  const doomed = await load(readFileSync(new URL(import.meta.resolve('cutfill/cutfill.wasm'))));
  const recipe = doomed.preset('planet');
  const trap = () => recipe.binding.direct('cutfill_world_free', 0xfffffff0);
  assert.throws(trap, (error) => error.status === 'internal' && error.cause instanceof WebAssembly.RuntimeError);
  refused(() => recipe.digest(), 'internal', /load it again/);
  recipe.free();
  assert.ok(landmark.height(100, 80) > 29);
  await assert.rejects(load(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)), /is not cutfill.wasm/);
});

test('worlds change, and lie on real ground', () => {
  const ground = cutfill.importElevation(readFileSync(golden('surveys', 'ground.tif')), { origin: [0, 0] });
  const assets = cutfill.assets(ground.asset());
  const land = cutfill.recipe(ground.recipe(), undefined, assets).world(0);
  assert.deepEqual([land.height(0, 0), assets.hashes()], [401.5, [JSON.parse(ground.json()).asset]]);
  assert.deepEqual(ground.warnings(), ['heights: 1 of 20 have no data, and are filled from the rims of their gaps']);
  refused(() => cutfill.change(ground.json()), 'input', /is missing/);

  const hit = land.changed(cutfill.change(cutfill.crater(0, 0, 4, 2).bytes()));
  assert.deepEqual([hit.height(0, 0), hit.changedAreas().length, JSON.parse(hit.recipe().json()).patches.length], [399.5, 1, 1]);
  assert.equal(hit.changed(cutfill.change(ground.difference(hit).json(), cutfill.assets(ground.difference(hit).asset(), assets))).height(0, 0), 401.5);

  const [from, to] = [-400, -340].map((x) => ({ position: [x, land.height(-400, 0) + 2, 0], bearing: 90, grade: 0 }));
  const proposal = land.propose(cutfill.connection({ name: 'a' }, from, to));
  assert.deepEqual([proposal.price().fill > 500, proposal.findings(), proposal.route().pose(0, true).bearing], [true, [], 270]);
  const [, site] = land.objectives(2);
  assert.equal(JSON.parse(cutfill.pad(site, 8, 4).json()).height, land.height(site[0], site[2]));
});

test('surveys import, and trains follow the network', () => {
  const [file, grades] = ['points.csv', 'grades.csv'].map((name) => readFileSync(golden('surveys', name)));
  const { json, warnings } = cutfill.importSurvey(file, { grades, markers: 'type,ch,name\nsignal,K2+300,甲\n', alignment: 'east' });
  const world = cutfill.recipe(json).world(0);
  const [route, [marker]] = [world.route('east'), world.markers()];
  assert.deepEqual([warnings, marker.name, marker.kind, route.curves()[0].radius], [[], '甲', 'signal', 300]);
  assert.deepEqual([[...route.distancesAt(2300)], route.sample(marker.s).chainage], [[marker.s], 2300]);
  assert.deepEqual([route.simplify(1e4).length, [...route.simplify(0.1, [0, 9, 20])]], [2, [0, 20]]);
  refused(() => cutfill.importSurvey('<LandXML>'), 'input', /cut short/);

  const metro = cutfill.preset('metro').world(0);
  assert.deepEqual([metro.turnouts()[0].name, metro.platforms()[0].name, metro.joins()], ['X1#start', 'Westmoor', []]);
  assert.deepEqual([[], [0, 1]].map((reversed) => metro.follow({ s: 0 }, 300, reversed).place.route), [0, 1]);
  assert.equal(metro.follow({ s: 0 }, 300, [0]).halt, 'against');
});

test('trains run, and snapshots go on as they would have', () => {
  const world = cutfill.preset('yamaai').world(0);
  const trains = world.simulation(60);
  trains.step(120);
  assert.deepEqual([trains.events()[0].kind, trains.trainName(0), trains.clock().time, trains.cars(0, 0.5).length], ['arrived', 'local', 2, 2]);
  const late = world.restore(trains.snapshot());
  for (const own of [trains, late]) {
    own.apply({ kind: 'automatic', subject: 0, value: 0.5 });
    own.step(900);
  }
  assert.deepEqual([late.digest(), late.trains()[0].speed > 1, late.carTransforms(0).length], [trains.digest(), true, 6]);
  refused(() => trains.apply({ kind: 'reverse', subject: 0 }), 'argument', /is moving/);
});

test('a server knows the ground, and catches who goes through it', () => {
  const world = cutfill.preset('yamaai').world(0);
  const collider = world.collider({ rounding: 'u16' });
  assert.deepEqual([collider.floor(23, 12.5, -26).solid, collider.cast([-8, 80, -13], [8, 80, -13])], ['tunnel', undefined]);
  assert.deepEqual([collider.height(1, 2), collider.sees([-8, 80, -13], [-8, 0, -13])], [world.surfaceHeight({ rounding: 'u16' }, 1, 2), false]);

  const [grid, nonce, asked] = [{ size: 9, step: 4 }, new Uint8Array(16), { count: 81, parts: 81 }];
  const [ours, theirs] = [world, world.changed(cutfill.crater(20, 12, 1, 0.5))].map((own) => own.answer(grid, asked, nonce));
  assert.deepEqual([cutfill.narrow(grid, asked, ours, theirs).first, cutfill.narrow(grid, asked, ours, ours)], [32, undefined]);

  const live = world.simulation().match();
  live.step(60);
  live.sightings([{ player: 7, time: 1, position: [-8, 5, -13] }]);
  live.note('goal');
  live.finish();
  const replay = cutfill.replay();
  replay.feed(live.takeBytes());
  replay.run();
  const [{ player, cheat }] = replay.takeOffences();
  assert.deepEqual([replay.verdict().standing, replay.notes()[0].tick, player, cheat], ['whole', 60, 7, 'underground']);

  const audit = world.audit({ policy: { speed: 1 } });
  audit.csv('time,x,y,z,stance\n0,0,90,0,on_object\n1,5,90,0,on_object\n');
  assert.deepEqual(audit.takeOffences().map((own) => own.cheat), ['too_fast']);
});

test('objects are solid, and a replay is judged by a policy of the caller', () => {
  const world = cutfill.recipe({ version: 1 }).world(0);
  const [cues, collider] = [cutfill.cues(), world.collider()];
  cues.addObject(1, cutfill.meshShape([-4, 0, -4, 4, 0, -4, 0, 0, 4], [0, 1, 2]), { position: [0, 5, 0] });
  collider.cue(cues);
  assert.deepEqual([collider.floor(0, 9, 0).height, collider.floor(0, 9, 0).solid], [5, 'object']);

  const live = world.simulation().match();
  cues.setPolicy('player', 1, { speed: 60 });
  live.cue(cues);
  live.step(60);
  live.sightings([0, 1].map((time) => ({ player: 1, time, position: [50 * time, 0, 0] })));
  live.finish();
  const replay = cutfill.replayJudging({ speed: 9 }, { limits: { untrusted: true } });
  replay.feed(live.takeBytes());
  replay.run();
  assert.deepEqual([live.takeOffences(), replay.takeOffences().map((own) => own.cheat)], [[], ['too_fast']]);
  assert.match(replay.policyText(), /^speed 9,/);
});

test('a budget refuses work by name, and can be cancelled and renewed', () => {
  const budget = cutfill.budget({ maxEffort: 5 });
  refused(() => cutfill.recipe({ version: 1, base: 'crossing' }).withBudget(budget).world(7), 'limit', /5 million steps/);
  const watched = landmark.withBudget(budget);
  budget.renew();
  budget.cancel();
  refused(() => watched.height(0, 0), 'cancelled', /was cancelled/);
  budget.renew();
  assert.equal(watched.height(0, 0), landmark.height(0, 0));
});

test('a plan becomes a route through its points', () => {
  const route = cutfill.recipe({ version: 1, routes: [{ plan: { via: [[0, 0], [400, 0], [700, 200]] } }] }).world(0).route();
  assert.deepEqual([...route.via()].map((s) => Math.round(route.sample(s).position[0])), [0, 400, 700]);
});

test('an island gives its fields, its water and its materials', () => {
  const world = cutfill.preset('island').world(4);
  const grid = { originX: -1024, originZ: 0, size: 9, step: 128 };
  const rain = world.field('rain', -896, 0);
  assert.ok(world.fieldNames().includes('desert'));
  assert.deepEqual([world.fieldValues('rain', [-896, 0])[0], world.fieldTile('rain', grid)[1]], [rain, Math.fround(rain)]);
  assert.equal(world.waterTile(grid)[0], Math.fround(-world.height(-1024, 0)));
  assert.equal(world.materialNames()[6], 'sand');
  assert.deepEqual([...world.splat(grid).subarray(0, 7)], [0, 0, 0, 0, 0, 0, 1]);
  assert.equal(world.materialWeights(world.ground(grid)).length, 7 * 81);
  assert.deepEqual(world.leaks(), []);
  assert.throws(() => world.field('rian', 0, 0), { message: /the nearest is `rain`/ });
});

test('an island gives its sites, its graph and where one can drive', () => {
  const world = cutfill.preset('island').world(4);
  const graph = world.graph();
  assert.deepEqual([world.drawnSites().length, world.entrances().length], [5, 20]);
  assert.deepEqual(graph.nodeNames().slice(0, 5), world.drawnSiteNames());
  assert.equal(graph.nodeNames().length, graph.nodes().length);
  assert.ok(graph.nodeNames().includes(''));
  const [step] = graph.path(0, graph.find('objectives-3'), 'road');
  const lane = graph.lanes(step.edge).filter(({ backward }) => !backward);
  const [x, , z] = lane[lane.length >> 1].position;
  assert.ok(world.passable({ originX: x, originZ: z, size: 1, step: 1 }, { maxSlope: 0 })[0] > 1);
  assert.equal(world.passable({ originX: -1020, originZ: 0, size: 1, step: 1 })[0], 0);
});

test('a map in degrees is imported into its zone', () => {
  const place = cutfill.place();
  place.addMap('{ "type": "LineString", "coordinates": [[9, 48], [9.004, 48]] }');
  const imported = place.import();
  assert.match(imported.report()[0], /EPSG:32632/);
  const { x, z } = cutfill.recipe(imported.json()).locate(9, 48);
  assert.deepEqual([x, z].map(Math.round), [500000, -5316300]);
});

test('drained land gives its rivers, its overview and its cache', () => {
  const world = cutfill.preset('continent').world(1);
  const [first, second] = world.rivers([-1500, -1500], [1500, 1500], 2).filter(({ isStill }) => !isStill);
  const [x, level, z] = second.position;
  assert.ok(first.river === second.river && level <= first.position[1] && world.height(x, z) < level);
  assert.ok(Math.abs(Math.hypot(...world.flow(x, z).direction) - 1) < 1e-9);
  assert.ok(Math.abs(world.overview().height(x, z) - level) < 50);
  world.setCacheSize(2e7);
  assert.deepEqual([world.landCache().mostBytes, world.culverts()], [2e7, []]);
});
