#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>The conversions to Unity's layouts, read as its documentation says that it reads them.</summary>
    internal static class Tiles
    {
        private static readonly UnityFrame Frame = new UnityFrame(default);

        public static void Run()
        {
            using var world = WorldOf("golden/landmark.json");
            var tile = new TerrainTile(world, (0, 0), new TileSettings(129, 1));
            TheLandmarkIsNeitherMirroredNorTurned(world, tile);
            ThePatchFillsTheHoles(world, tile);
            TilesMeetAndFollowTheWorld();
            SamplesInsideTunnelsAreTheGround();
            PaintKeepsColours();
            using var sample = Recipe.FromJson(SampleRecipe.Json);
            using var railway = new World(sample, 0);
            Check(new TerrainTile(railway, (0, -1), new TileSettings()).Parts.Any(part => part.Name == "rails"));
            Throws<ArgumentOutOfRangeException>(() => _ = new TileSettings(256), "257");
        }

        private static Vector3 V(Float3 value) => new Vector3(value.X, value.Y, value.Z);

        private static Vector3 Sample(TerrainTile tile, int x, int z)
        {
            var cells = tile.Heights.GetLength(0) - 1f;
            return V(Frame.ToUnity(tile.Corner)) + V(tile.Size) * new Vector3(x / cells, tile.Heights[z, x], z / cells);
        }

        private static IEnumerable<(int X, int Z)> Square(int from, int count) =>
            Enumerable.Range(from, count).SelectMany(z => Enumerable.Range(from, count).Select(x => (x, z)));

        private static IEnumerable<Vector3[]> Triangles(MeshData mesh) =>
            Enumerable.Range(0, mesh.Indices.Length / 3).Select(n => mesh.Indices.Skip(3 * n).Take(3).Select(index => V(mesh.Positions[index])).ToArray());

        /// <summary>Between left-handed axes, it points at whoever sees the corners go clockwise.</summary>
        private static Vector3 Turn(Vector3[] corners) => Vector3.Cross(corners[1] - corners[0], corners[2] - corners[0]);

        private static void TheLandmarkIsNeitherMirroredNorTurned(World world, TerrainTile tile)
        {
            bool IsSummit((int X, int Z) at) => Square(-1, 3).Count(by => tile.Heights[at.Z + by.Z, at.X + by.X] >= tile.Heights[at.Z, at.X]) == 1;
            var summits = Square(1, 127).Where(IsSummit).Select(at => Sample(tile, at.X, at.Z)).Where(at => at.Y > 9.9f).OrderByDescending(at => at.Y).ToArray();
            // East is +x and north is +z, as in Unity's top view.
            Check(summits.Length == 3 && Vector3.Distance(summits[0], new Vector3(100, 30, -80)) < 0.01f && Vector3.Distance(summits[2], new Vector3(70, 10, -20)) < 0.01f);
            Check(Turn(summits).Y > 0 && Frame.ToWorld(new Float3(100, 30, -80)).Z == 80);

            // The track's material and its rails lie on the route, and the rock on the hill.
            Check(tile.Alphamaps[3, 100, 4] > 0.99f && tile.Alphamaps[124, 100, 4] == 0 && tile.Alphamaps[48, 88, 1] > 0.99f && tile.Alphamaps[100, 5, 0] == 1);
            using var route = new Route(world);
            var frame = new UnityFrame(tile.Corner);
            Nearest Near(Float3 at) => route.NearestInPlan(frame.ToWorld(at).X, frame.ToWorld(at).Z);
            Check(tile.Parts.Single(part => part.Name == "rails").Mesh.Positions.All(at => Near(at).Distance < 1));

            // A model that faces +z faces along the track, and its +x side is lower, as the bank is to the right.
            var sleepers = tile.Instances.Values.SelectMany(all => all).ToList();
            Check(sleepers.Count > 30 && tile.Instances.Keys.All(look => look.Model == "sleeper"));
            foreach (var sleeper in sleepers)
            {
                var turn = new Quaternion(sleeper.Rotation.X, sleeper.Rotation.Y, sleeper.Rotation.Z, sleeper.Rotation.W);
                var forward = V(UnityFrame.Direction(route.Sample(Near(sleeper.Position).S).Forward));
                Check(Vector3.Distance(Vector3.Transform(Vector3.UnitZ, turn), forward) < 1e-3f && forward.Z > 0.8f && Vector3.Transform(Vector3.UnitX, turn).Y < -0.08f);
            }
        }

        private static void ThePatchFillsTheHoles(World world, TerrainTile tile)
        {
            var (patch, surface) = (tile.Parts.Single(part => part.Name == "patch").Mesh, tile.Surface!);
            var holes = Square(0, 128).Where(cell => !surface[cell.Z, cell.X]).ToList();
            Check(holes.Count > 8 && holes.Count < 200 && holes.All(cell => Math.Abs(cell.X - 101) < 7));
            foreach (var corners in Triangles(patch))
            {
                var middle = (corners[0] + corners[1] + corners[2]) / 3;
                // Unity's front faces go clockwise.
                Check(!surface[(int)middle.Z, (int)middle.X] && Turn(corners).Y > -1e-4f);
            }
            var shared = patch.Positions.Where(at => at.X % 1 == 0 && at.Z % 1 == 0).ToList();
            Check(shared.Count > 20 && shared.All(at => at.Y == tile.Heights[(int)at.Z, (int)at.X] * tile.Size.Y));
            Check(new TerrainTile(world, (-1, 0), new TileSettings(33, 1)).Surface == null);
        }

        private static void TilesMeetAndFollowTheWorld()
        {
            using var world = WorldOf("planet", 424242);
            var settings = new TileSettings(65, 2);
            var (tile, east, north) = (new TerrainTile(world, (-3, 5), settings), new TerrainTile(world, (-2, 5), settings), new TerrainTile(world, (-3, 4), settings));
            foreach (var (x, z) in Square(0, 65))
            {
                var at = Sample(tile, x, z);
                Check(Math.Abs(at.Y - world.Height(at.X, -at.Z)) < 0.51 * tile.Size.Y / 32766);
                Check(Sample(tile, 64, z) == Sample(east, 0, z) && Sample(tile, x, 64) == Sample(north, x, 0));
            }
            foreach (var (x, z) in Square(0, 64))
            {
                Check(Math.Abs(Enumerable.Range(0, TerrainTile.Layers).Sum(layer => tile.Alphamaps[z, x, layer]) - 1) < 1e-5);
                Check(tile.Alphamaps[z, 63, 1] == east.Alphamaps[z, 0, 1] && tile.Alphamaps[63, x, 1] == north.Alphamaps[0, x, 1]);
            }
            Check(tile.Instances.Count > 0 && new TerrainTile(world, (-3, 5), new TileSettings(65, 2, scatter: false)).Instances.Count == 0);
        }

        private static void SamplesInsideTunnelsAreTheGround()
        {
            using var world = WorldOf("yamaai");
            var tiles = Square(-1, 2).Select(key => new TerrainTile(world, key, new TileSettings(65, 1, false))).ToArray();
            Check(tiles.Any(tile => tile.Surface != null));
            var samples = tiles.SelectMany(tile => Square(0, 65).Select(at => Sample(tile, at.X, at.Z)));
            Check(samples.All(at => Math.Abs(at.Y - world.Height(at.X, -at.Z)) < 0.002));
        }

        private static void PaintKeepsColours()
        {
            using var model = WorldMesh.Model("maple", 1);
            var (mesh, pixels) = (model.Copy(new EngineSpace(Axes.Unity)), Palette.Pixels());
            var painted = Palette.Paint(mesh);
            Check(painted.Indices.Length == 2 * mesh.Indices.Length && painted.Normals.Length == painted.Positions.Length);
            for (var n = 0; n < mesh.Indices.Length; n += 3)
            {
                var (color, uv) = (mesh.Colors[mesh.Indices[n]], painted.Uvs[painted.Indices[2 * n + 1]]);
                var texel = pixels.AsSpan(3 * ((int)(uv.Y * Palette.Height) * Palette.Width + (int)(uv.X * Palette.Width)), 3).ToArray();
                Check(new[] { color.X, color.Y, color.Z }.Zip(texel, (linear, shown) => Math.Abs(Math.Pow(linear, 1 / 2.2) * 255 - shown)).All(miss => miss < 5.2));
                Check(V(painted.Normals[painted.Indices[2 * n]]) == -V(painted.Normals[painted.Indices[2 * n + 5]]));
            }
        }
    }
}
