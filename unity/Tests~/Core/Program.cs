#nullable enable
using System;
using System.Globalization;
using System.IO;
using System.Runtime.CompilerServices;

namespace Cutfill.Tests
{
    /// <summary>Run it from the repository's root. With --bench, it is the C# side of ffi/benches/hosts.rs. With --members, it lists the public API.</summary>
    internal static class Program
    {
        public static void Check(bool holds, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
        {
            if (!holds) throw new InvalidOperationException($"{Path.GetFileName(file)}:{line} does not hold");
        }

        public static T Throws<T>(Action call, string words) where T : Exception
        {
            try
            {
                call();
            }
            catch (T refusal) when (refusal.Message.Contains(words, StringComparison.Ordinal))
            {
                return refusal;
            }
            throw new InvalidOperationException($"nothing was refused with `{words}`");
        }

        public static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);

        public static World WorldOf(string presetOrFile, uint seed = 0)
        {
            using var recipe = File.Exists(presetOrFile) ? Recipe.FromJson(File.ReadAllBytes(presetOrFile)) : Recipe.Preset(presetOrFile);
            return new World(recipe, seed);
        }

        private static void Bench(uint side)
        {
            using var world = WorldOf("planet", 424242);
            var heights = new float[side * side];
            while (Console.ReadLine() != null)
            {
                world.Tile(SampleGrid.Tile(0, 0, side, 0.5), heights);
                Console.WriteLine(BitConverter.SingleToInt32Bits(heights[^1]));
            }
        }

        private static void Main(string[] words)
        {
            if (words.Length == 2 && words[0] == "--bench")
            {
                Bench((uint)Number(words[1]));
                return;
            }
            if (words.Length == 1 && words[0] == "--members")
            {
                foreach (var line in Released.Lines()) Console.WriteLine(line);
                return;
            }
            Released.Run();
            Reach.Run();
            var points = Goldens.Run();
            Api.Run();
            Server.Run();
            Tiles.Run();
            Streaming.Run();
            Console.WriteLine($"selftest, {points} golden points, conversions");
        }
    }
}
