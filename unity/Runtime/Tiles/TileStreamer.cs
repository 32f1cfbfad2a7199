#nullable enable
using System;
using System.Collections.Generic;

namespace Cutfill
{
    /// <summary>Keeps the tiles around moving places, and builds them on other threads, nearest first. Call it from one thread.</summary>
    public sealed class TileStreamer : IDisposable
    {
        /// <summary>The most tiles between a place and the edge of what is kept.</summary>
        public const int MaxReach = 32;

        /// <summary>The metres around a focus that <see cref="Secure"/> covers. At 100 m/s, a step of physics may last 160 ms.</summary>
        public const double SecuredReach = 16;

        private readonly TileRing<TerrainTile> _ring;
        private readonly int _threads;
        private readonly Double2[] _lone = new Double2[1];

        /// <summary>The world must outlive it.</summary>
        public TileStreamer(World world, TileSettings settings, int threads = 2)
        {
            (World, Settings, _threads) = (world, settings, Math.Max(1, threads));
            _ring = new TileRing<TerrainTile>(settings.Width, key =>
            {
                var now = World;
                return () => new TerrainTile(now, key, settings);
            });
        }

        /// <summary>A tile is ready. An update gives at most one, so that no frame has much to do. After a change, it takes the place of the one with its key.</summary>
        public event Action<TerrainTile>? Built
        {
            add => _ring.Built += value;
            remove => _ring.Built -= value;
        }

        /// <summary>A tile that was built is now too far away.</summary>
        public event Action<(int X, int Z)>? Dropped
        {
            add => _ring.Dropped += value;
            remove => _ring.Dropped -= value;
        }

        /// <summary>Whether every tile in reach at the last update has been given out.</summary>
        public bool IsSettled => _ring.IsSettled;

        internal World World { get; private set; }

        internal TileSettings Settings { get; }

        /// <summary>Call it every frame, with the world's x and z. A tile that fails throws here, once.</summary>
        public void Update(double x, double z, double radius)
        {
            _lone[0] = new Double2(x, z);
            Update(_lone, radius);
        }

        /// <summary>The same for any number of places, such as every player on a server.</summary>
        public void Update(IReadOnlyList<Double2> foci, double radius)
        {
            if (!(radius >= 0 && radius <= MaxReach * Settings.Width))
                throw new ArgumentOutOfRangeException(nameof(radius), radius, $"Give up to {MaxReach} tiles' width, in metres.");
            Check(foci);
            _ring.Update(foci, radius, _threads);
        }

        /// <summary>
        /// Gives out the tiles under the foci before it returns, and builds them on this thread if it must. Call it before
        /// each step of physics. It has work to do only after a jump, or if a focus outruns the other threads.
        /// </summary>
        public void Secure(IReadOnlyList<Double2> foci)
        {
            Check(foci);
            for (var n = 0; n < foci.Count; n++) _ring.Secure(foci[n], Math.Min(SecuredReach, 0.5 * Settings.Width));
        }

        /// <summary>Whether the tile that holds a place has been given out.</summary>
        public bool HasGround(double x, double z) => IsInWorld(new Double2(x, z)) && _ring.IsShown(_ring.KeyAt(new Double2(x, z)));

        /// <summary>
        /// Goes on with a world that was changed from the last, and builds the tiles again that differ. Each stays
        /// until its successor is ready. The last world must live until the streamer has settled.
        /// </summary>
        public void MoveTo(World changed)
        {
            // Heights are rounded within the range, so tiles of two ranges would not quite meet.
            var margin = changed.HeightRange == World.HeightRange ? Settings.Step : double.PositiveInfinity;
            _ring.Outdate(changed.ChangedAreas(), margin);
            World = changed;
        }

        /// <summary>Waits for the tiles that are being built, so that no work outlasts it.</summary>
        public void Dispose() => _ring.Dispose();

        internal bool IsShown((int X, int Z) key) => _ring.IsShown(key);

        private static bool IsInWorld(Double2 at) => Math.Abs(at.X) <= 1e9 && Math.Abs(at.Y) <= 1e9;

        private static void Check(IReadOnlyList<Double2> foci)
        {
            for (var n = 0; n < foci.Count; n++)
            {
                if (!IsInWorld(foci[n])) throw new ArgumentOutOfRangeException(nameof(foci), "The place is beyond 1e9 m, or no number.");
            }
        }
    }
}
