#nullable enable
using System;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>Run it from the repository's root. With --bench, it is the C# side of ffi/benches/hosts.rs. With --members, it lists the public API. With --cost, it times the streamer.</summary>
    internal static class Program
    {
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
            if (words.Length == 1 && words[0] == "--cost")
            {
                Cost.Run();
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
