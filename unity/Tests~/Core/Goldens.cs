#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>The prototype's records, through this wrapper's own arguments and buffers.</summary>
    internal static class Goldens
    {
        /// <summary>A record has a line for each point, whose last layer gives the height's bits.</summary>
        private static readonly Regex Line = new Regex(@"^ {6}""seed"": (?<seed>\d+)|""at"":\[(?<x>[^,]+),(?<z>[^\]]+)\],""layers"":\[\[.*?""(?<bits>\w{16})""\]\]");

        public static int Run()
        {
            Library.SelfTest();
            var count = Directory.GetFiles("golden/records").Sum(Points);
            Check(count > 1000 && Library.PlanetHeight(12.5, -40, 424242) == 24.858777090083855);
            return count;
        }

        private static int Points(string record)
        {
            World? world = null;
            var (count, batch, tile) = (0, new double[1], new double[4]);
            foreach (var found in File.ReadLines(record).Select(line => Line.Match(line)).Where(match => match.Success))
            {
                if (found.Groups["seed"].Success)
                {
                    world?.Dispose();
                    world = WorldOf($"golden/recipes/{Path.GetFileName(record)}", (uint)Number(found.Groups["seed"].Value));
                    continue;
                }
                var (x, z) = (Number(found.Groups["x"].Value), Number(found.Groups["z"].Value));
                world!.Heights(new[] { new Double2(x, z) }, batch);
                world.Tile(new SampleGrid { OriginX = x, OriginZ = z, Step = 1, Columns = 1, Rows = 1 }, tile);
                var bits = Convert.ToInt64(found.Groups["bits"].Value, 16);
                Check(new[] { world.Height(x, z), batch[0], tile[0] }.All(height => BitConverter.DoubleToInt64Bits(height) == bits));
                count++;
            }
            world?.Dispose();
            return count;
        }
    }
}
