#nullable enable
using System;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>Every call of the wrapper, and its errors.</summary>
    internal static class Api
    {
        public static void Run()
        {
            Recipes();
            Samples();
            Fields();
            Networks();
            RealPlaces();
            RoutesAndMeshes();
            SurveyedLines();
            Changes();
            Lifetimes();
            Manual();
        }

        /// <summary>tests/manual.rs holds docs/unity.md to these lines.</summary>
        private static void Manual()
        {
            using var recipe = Recipe.Preset("planet");
            using var world = new World(recipe, seed: 424242);
            double height = world.Height(12.5, -40);          // the same bits as on the server
            var heights = new float[257 * 257];
            world.Tile(SampleGrid.Tile(0, 0, 257, 0.5), heights);
            Check(height == 24.858777090083855 && heights[0] == (float)world.Height(0, 0));
        }

        private static void Fields()
        {
            using var recipe = Recipe.Preset("island");
            using var world = new World(recipe, 4);
            var grid = SampleGrid.Tile(-9, 0, 3, 64);
            var (values, weights) = (new float[9], new float[9 * world.MaterialNames().Length]);
            world.FieldTile("rain", grid, values);
            Check(world.FieldNames().Contains("desert") && values[0] == (float)world.Field("rain", -1152, 0));
            world.WaterTile(grid, values);
            world.Splat(grid, weights);
            Check(values[0] == 24 && weights[6] == 1 && world.Leaks().Length == 0);
            var point = world.Rivers(new Double2(-999, -999), new Double2(999, 999))[0];
            using var overview = world.Overview();
            overview.SetCacheSize(9000000);
            Check(point.River > 0 && world.Flow(point.Position.X, point.Position.Z).Direction.X != 0);
            Check(world.LandCache().MostBytes == 9000000 && world.Culverts().All(own => own.Diameter > 0));
        }

        private static void RealPlaces()
        {
            using var place = new Place();
            place.AddMap(Encoding.UTF8.GetBytes("{\"type\": \"LineString\", \"coordinates\": [[9, 48], [9.004, 48]]}"));
            using var imported = Imported.Of(place);
            Check(imported.Report()[0].EndsWith("EPSG:32632", StringComparison.Ordinal) && imported.Asset().Length == 0);
        }

        private static void Networks()
        {
            using var recipe = Recipe.Preset("island");
            using var pool = new Pool(2);
            using var world = World.Pooled(recipe, 4, pool);
            using var graph = new Graph(world);
            Check(world.DrawnSites().Length == 5 && graph.NodeNames().Length == graph.Nodes().Length);
            var steps = graph.Path(0, graph.Find(world.DrawnSiteNames()[3]), Travel.Road);
            var (point, mask) = (graph.Lanes(steps[0].Edge)[1].Position, new byte[1]);
            world.Passable(new SampleGrid { OriginX = point.X, OriginZ = point.Z, Step = 1, Columns = 1, Rows = 1 }, mask);
            Check(mask[0] > 1);
        }

        private static void Changes()
        {
            using var ground = new Elevation(Encoding.UTF8.GetBytes("ncols 2\nnrows 2\nxllcenter -900\nyllcenter -900\ncellsize 1800\n3 3\n3 3\n"));
            using var assets = new Assets(ground.Asset());
            using var recipe = Recipe.FromJsonWithAssets(Encoding.UTF8.GetBytes(ground.RecipeJson()), assets);
            using var land = new World(recipe, 0);
            Check(ground.Warnings().Length == 0 && ground.ToJson().Contains(assets.Hashes()[0], StringComparison.Ordinal));
            Throws<CutfillException>(() => Change.FromJson(ground.ToJson()).Dispose(), "is missing");

            using var crater = Change.Crater(900, 900, 4, 2);
            using var sent = Change.FromBytes(crater.ToBytes());
            using var hit = land.Changed(sent);
            using var listed = hit.ToRecipe();
            using var difference = ground.Difference(hit);
            Check(hit.Height(900, 900) == 1 && hit.ChangedAreas()[0].Most.X > 908 && !listed.Digest().SequenceEqual(recipe.Digest()));

            var (from, to) = (new TrackPose { Position = new Double3(0, 5, 0), Bearing = 90 }, new TrackPose { Position = new Double3(60, 5, 0), Bearing = 90 });
            using var track = Change.Connection("{\"name\": \"a\"}", from, to);
            using var proposal = new Proposal(land, track);
            using var ghost = new Route(proposal);
            Check(proposal.Price.Fill > 500 && proposal.Findings().Length == 0 && ghost.Pose(0, true).Bearing == 270);
            using var pad = Change.Pad(land.Objectives(2)[1], 8, 4);
            Check(pad.ToJson().Contains("\"height\":3", StringComparison.Ordinal));
        }

        private static void SurveyedLines()
        {
            var bytes = new[] { Encoding.UTF8.GetBytes("N,E,R,who\n0,0,,me\n0,500,300\n400,900,\n"), Encoding.UTF8.GetBytes("type,ch,name\nstop,90,甲\n") };
            using var survey = new Survey(bytes[0], markers: bytes[1], alignment: "east");
            using var recipe = Recipe.FromJson(survey.Json());
            using var world = new World(recipe, 0);
            using var route = new Route(world, "east");
            Check(survey.Warnings().Length == 1 && world.MarkerName(0) == "甲" && world.Markers()[0].Kind == MarkerKind.Stop);
            Check(route.Curves()[0].Radius == 300 && route.Curves()[0].Chainages[4] > 600 && route.DistancesAt(90)[0] == route.Sample(90).Chainage);
            Check(route.Simplify(1000).Length == 2 && route.Simplify(1, 0, 9, 500, 900).Length == 3);
            Throws<CutfillException>(() => new Survey(bytes[0], bytes[1]).Dispose(), "grades: the header");

            using var preset = Recipe.Preset("metro");
            using var metro = new World(preset, 0);
            Check(metro.TurnoutName(0) == "X1#start" && metro.Turnouts()[0].Side == Side.Left && metro.Joins().Length == 0);
            Check(metro.Platforms().Length == 62 && metro.PlatformName(0) == "Westmoor");
            Check(metro.Follow(default, 300).Place.Route == 0 && metro.Follow(default, 300, new uint[] { 0, 1 }).Place.Route == 1);
        }

        private static void Recipes()
        {
            Check(Library.AbiVersion == Native.CUTFILL_ABI_VERSION && Library.RecipeVersion == 2 && Library.Version.Split('.').Length == 3);
            Check(Library.SimdLevel.Length >= 4 && Library.Presets().Contains("yamaai") && Library.Schema().EndsWith("}\n", StringComparison.Ordinal));
            using var planet = Recipe.Preset("planet");
            using var spelled = Recipe.FromJson(planet.ToJson());
            using var named = Recipe.FromJson(Encoding.Unicode.GetBytes("\uFEFF{\"version\": 1, \"routes\": [{\"name\": \"山線\", \"spline\": {\"points\": [[0,0,0], [9,0,0]]}}]}"));
            Check(planet.Digest().SequenceEqual(spelled.Digest()) && !planet.Digest().SequenceEqual(named.Digest()) && planet.Warnings().Length == 0);
            using var world = new World(named, 0, WorldOptions.Default);
            using var route = new Route(world, "山線");
            Check(route.Name == "山線");

            var record = Encoding.UTF8.GetBytes(planet.RecordGolden(7));
            Library.CheckGolden(record);
            var mismatch = Throws<CutfillException>(() => Library.CheckGolden(record, named), "seed 7").Mismatch;
            Check(mismatch?.Seed == 7 && mismatch.Value.HasPlace && mismatch.Value.Layer == "plateaus");

            var bounds = RecipeOptions.Default;
            bounds.MaxWork = 9;
            Check(Throws<CutfillException>(() => Recipe.FromJson(planet.ToJson(), bounds), "limit of 9").Status == Status.Limit);
            Throws<CutfillException>(() => Recipe.FromJson("{}", new RecipeOptions()), "_default");
            Throws<CutfillException>(() => Recipe.FromJson(""), "nothing to read");
            Throws<CutfillException>(() => Recipe.Preset("planet\0s"), "NUL");
            Throws<CutfillException>(() => Recipe.Preset("行星"), "`行星`");
        }

        private static void Samples()
        {
            const int count = 65 * 65;
            using var world = WorldOf("planet", 424242);
            using var pool = new Pool(2);
            var (grid, at, height) = (SampleGrid.Tile(-1, 2, 65, 0.25), new[] { new Double2(-15.75, 32) }, world.Height(-15.75, 32));
            var (doubles, floats, shorts, normals, pixels) = (new double[count], new float[count], new ushort[count], new Float3[count], new byte[3 * count]);
            world.Tile(grid, doubles, pool);
            world.Tile(grid, floats);
            world.Heights(at, floats.AsSpan(2));
            Check(world.Tile(grid, shorts) == 0 && world.Heights(at, shorts.AsSpan(2)) == 0 && shorts[1] == shorts[2]);
            Check(doubles[1] == height && floats[1] == (float)height && floats[2] == floats[1] && world.LayerHeights(-15.75, 32)[^1] == height);
            world.Normals(grid, normals);
            world.Map(grid, pixels);
            Check(normals[1].Z == (float)world.Normal(-15.75, 32, 0.25).Z && pixels[^1] > 0 && world.Water(-15.75, 32) == (height, 0));
            Check(world.HeightRange.Low < height && height < world.HeightRange.High && world.Footing(-15.75, 32, 4, 2).Highest.Y >= height);
            var stats = world.Measure(grid);
            Check(stats.Quantiles[32] == doubles.Max() && stats.Slopes.Length == 6 && Library.Measure(doubles, grid).Hills == stats.Hills);
            var sites = world.Sites(new Double2(0, 0), new Double2(2000, 900), "plateaus");
            Check(sites.Length > 256 && sites[^1].Cell.X > sites[^1].Cell.Y);
            Check(Throws<CutfillException>(() => world.Tile(grid, new double[9]), "room for 9").Status == Status.Buffer);
        }

        private static void RoutesAndMeshes()
        {
            using var world = WorldOf("golden/landmark.json");
            using var route = new Route(world, 0u);
            var (sample, points) = (route.Sample(0.5, Along.Fraction), new RoutePoint[1]);
            route.Points(new[] { sample.S }, points);
            Check(world.RouteCount == 1 && !route.Shape.Closed && sample.Bank == 5 && points[0].Position.Z == sample.Position.Z);
            Check(route.Sections()[1].Section == Section.Tunnel && world.ResolvedJson().Contains("\"tunnel\"", StringComparison.Ordinal));
            Check(route.Nearest(100, 4, 80).Distance > 2.9 && route.NearestInPlan(100, 80).Distance < 1e-6);

            var (grid, options, space) = (SampleGrid.Tile(0, 0, 129, 1), MeshOptions.Default, new EngineSpace(Axes.Unity));
            options.Clip = false;
            using var whole = WorldMesh.Ground(world, grid, options);
            using var own = WorldMesh.From(whole.Copy(space), space);
            using var cut = own.Clipped(world, 1);
            using var along = own.ClippedAlong(route, route.Clearance(), 0, 46);
            using var tube = WorldMesh.Sweep(route, route.Clearance(), true, 0, 9);
            var data = cut.Copy(space);
            Check(whole.Shape.Triangles == 2 * 128 * 128 && cut.Shape.Triangles != whole.Shape.Triangles && along.Shape.Triangles != cut.Shape.Triangles);
            Check(data.Weights.Length == data.Positions.Length && data.Colors.Length == 0 && data.Sources[^1] == 2 * 128 * 128 - 1 && tube.Shape.Triangles > 20);
            data.Normals = new Float3[1];
            Throws<CutfillException>(() => WorldMesh.From(data, space), "as long as Positions");

            using var scene = WorldScene.Whole(world, 4);
            var placements = world.Placements(new Double2(0, 0), new Double2(128, 128));
            Check(scene.Glb().Length > 10000 && scene.Placements().Length == placements.Length && world.PlacementNames().Groups[0] == "main#along1");
            using var report = new Report(world);
            using var unclipped = new Report(world, 1, options);
            Check(report.Figures()[0].Cover.Value > 5 && report.Text().Contains("main", StringComparison.Ordinal));
            Check(unclipped.Findings().Any(finding => finding.Fault == Fault.Obstructed));
        }

        private static void Lifetimes()
        {
            var (world, started) = (WorldOf("yamaai"), new System.Threading.ManualResetEventSlim());
            using var route = new Route(world);
            var heights = new double[300 * 300];
            var busy = Task.Run(() => Throws<ObjectDisposedException>(() =>
            {
                for (; ; started.Set()) world.Tile(SampleGrid.Tile(0, 0, 300, 0.2), heights);
            }, ""));
            started.Wait();
            world.Dispose();
            busy.Wait();
            Check(route.Shape.Closed && heights[^1] != 0);
        }
    }
}
