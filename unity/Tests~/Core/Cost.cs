#nullable enable
using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>A benchmark: what Unity's layouts add to a tile's time, and what a settled streamer costs in a frame.</summary>
    internal static class Cost
    {
        private const int Rounds = 101, Frames = 10000;

        public static void Run()
        {
            foreach (var preset in new[] { "planet", "yamaai", "metro", "continent" }) Tile(preset);
            foreach (var foci in new[] { 1, 100 }) Frame(foci);
        }

        private static double Milliseconds(Action work)
        {
            var watch = Stopwatch.StartNew();
            work();
            return watch.Elapsed.TotalMilliseconds;
        }

        /// <summary>The two take turns, and each counts by its quickest round.</summary>
        private static void Tile(string preset)
        {
            using var world = WorldOf(preset);
            var (settings, grid) = (new TileSettings(painted: kind => kind != MaterialKind.Water), SampleGrid.Tile(0, 0, 257, 1));
            var (holes, hasOwnMaterials) = (new byte[256 * 256], !new GroundLayers(world).AreBuiltIn);
            var weights = new float[2 * 257 * 257 * world.MaterialNames().Length];
            void Generate()
            {
                using var scene = WorldScene.Tile(world, grid);
                using var patch = WorldMesh.Patch(world, grid, holes);
                if (!hasOwnMaterials) return;
                using var ground = scene.Part(0);
                world.MaterialWeights(ground, weights);
            }
            var rounds = Enumerable.Range(0, Rounds).Select(_ => (Library: Milliseconds(Generate), Whole: Milliseconds(() => _ = new TerrainTile(world, (0, 0), settings).Key.X))).ToArray();
            var (library, whole) = (rounds.Min(round => round.Library), rounds.Min(round => round.Whole));
            Console.WriteLine($"{preset}: generation {library:F1} ms, conversion {whole - library:F1} ms, ratio {(whole - library) / library:F2}");
        }

        private static void Frame(int count)
        {
            using var world = WorldOf("planet");
            using var streamer = new TileStreamer(world, new TileSettings(33, 8, false) { CollisionOnly = true });
            var foci = Enumerable.Range(0, count).Select(n => new Double2(n % 10 * 1500, n / 10 * 1500)).ToArray();
            for (streamer.Update(foci, 600); !streamer.IsSettled; streamer.Update(foci, 600)) Thread.Yield();
            var watch = Stopwatch.StartNew();
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var frame = 0; frame < Frames; frame++)
            {
                streamer.Secure(foci);
                streamer.Update(foci, 600);
            }
            var bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            Console.WriteLine($"a settled frame with {count} foci: {watch.Elapsed.TotalMilliseconds * 1000 / Frames:F1} µs, {bytes} bytes in {Frames} frames");
        }
    }
}
