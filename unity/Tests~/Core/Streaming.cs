#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>Which tiles come and go, and on which threads.</summary>
    internal static class Streaming
    {
        public static void Run()
        {
            Moving();
            Changing();
        }

        private static void Changing()
        {
            using var world = WorldOf("planet");
            using var streamer = new TileStreamer(world, new TileSettings(33, 1, false));
            var built = new List<(int, int)>();
            streamer.Built += tile => built.Add(tile.Key);
            for (streamer.Update(0, 0, 20); !streamer.IsSettled; streamer.Update(0, 0, 20)) Thread.Sleep(1);

            using var crater = Change.Crater(-16, 16, 3, 1);
            using var hit = world.Changed(crater);
            for (streamer.MoveTo(hit); !streamer.IsSettled; streamer.Update(0, 0, 20)) Thread.Sleep(1);
            Check(built.Count == 5 && built[4] == (-1, 0));
        }

        private static void Moving()
        {
            using var world = WorldOf("yamaai");
            var (shown, order, main) = (new HashSet<(int, int)>(), new List<(int, int)>(), Environment.CurrentManagedThreadId);
            var builders = new System.Collections.Concurrent.ConcurrentBag<int>();
            bool Painted(MaterialKind kind)
            {
                builders.Add(Environment.CurrentManagedThreadId);
                return true;
            }
            using var streamer = new TileStreamer(world, new TileSettings(33, 1, false, Painted), threads: 1);
            streamer.Built += tile =>
            {
                Check(Environment.CurrentManagedThreadId == main && shown.Add(tile.Key));
                order.Add(tile.Key);
            };
            streamer.Dropped += key => Check(shown.Remove(key));
            void Settle(double x, double z)
            {
                for (streamer.Update(x, z, 20); !streamer.IsSettled; streamer.Update(x, z, 20)) Thread.Sleep(1);
            }

            Settle(-2, 24);
            Check(order.SequenceEqual(new[] { (-1, 0), (0, 0), (-1, 1), (0, 1) }) && !builders.IsEmpty && !builders.Contains(main));
            // Out of reach, but not by half a tile.
            Settle(-25, 24);
            Check(shown.Contains((0, 0)) && shown.Contains((-2, 0)));
            Settle(-37, 24);
            Check(!shown.Contains((0, 0)));

            // One that was started before a jump is not shown after it.
            streamer.Update(5000, 0, 20);
            Settle(-2, 24);
            Check(order.All(key => key.Item1 < 9) && shown.Count >= 4);

            // A tile past the world's edge fails, and says so.
            Throws<CutfillException>(() => Settle(1e9, 16), "1e9");
            Throws<ArgumentOutOfRangeException>(() => streamer.Update(0, 0, double.NaN), "radius");
        }
    }
}
