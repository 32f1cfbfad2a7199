#nullable enable
using System;
using System.Collections.Generic;

namespace Cutfill
{
    /// <summary>
    /// Keeps coarse land beyond a <see cref="TileStreamer"/>'s tiles. Each level has tiles twice as wide as the last, and
    /// reaches twice as far. A quarter of a far tile is to be hidden while the finer tile in its place is there.
    /// </summary>
    public sealed class FarStreamer : IDisposable
    {
        /// <summary>With the default radius, the last of so many levels ends 150 km away.</summary>
        public const int MaxLevels = 8;

        /// <summary>The metres between samples from which the world's overview is good enough. It is much quicker on drained land.</summary>
        private const double OverviewStep = 32;

        private readonly TileStreamer _near;
        private readonly List<TileRing<FarTile>> _rings = new List<TileRing<FarTile>>();
        private readonly World _overview;

        /// <summary>Make it before the near streamer's first update, and dispose it first.</summary>
        public FarStreamer(TileStreamer near, int levels)
        {
            if (levels < 0 || levels > MaxLevels) throw new ArgumentOutOfRangeException(nameof(levels), levels, $"Give 0 to {MaxLevels}.");
            (_near, _overview) = (near, near.World.Overview());
            near.Built += tile => Cover((0, tile.Key.X, tile.Key.Z), true);
            near.Dropped += key => Cover((0, key.X, key.Z), false);
            for (var level = 1; level <= levels; level++) _rings.Add(Ring(level));
        }

        /// <summary>A tile is ready, and takes the place of any with its key. <see cref="Covered"/> follows for each of its quarters.</summary>
        public event Action<FarTile>? Built;

        /// <summary>A tile that was built is now too far away.</summary>
        public event Action<(int Level, int X, int Z)>? Dropped;

        /// <summary>A tile's key, one of its quarters, and whether that quarter is now to be hidden.</summary>
        public event Action<(int Level, int X, int Z), int, bool>? Covered;

        /// <summary>Whether every tile in reach at the last update has been given out.</summary>
        public bool IsSettled
        {
            get
            {
                foreach (var ring in _rings) if (!ring.IsSettled) return false;
                return true;
            }
        }

        /// <summary>Call it after the near streamer's update, with the same arguments. It builds on one thread.</summary>
        public void Update(IReadOnlyList<Double2> foci, double radius)
        {
            // Finer levels come first. A coarse tile that came earlier would show through the ground nearby.
            var threads = 1;
            foreach (var ring in _rings)
            {
                radius *= 2;
                ring.Update(foci, radius, threads);
                if (!ring.IsSettled) threads = 0;
            }
        }

        /// <summary>Call it after the near streamer's <see cref="TileStreamer.MoveTo"/>.</summary>
        public void FollowChange()
        {
            var areas = _near.World.ChangedAreas();
            // An overview has no patches or routes, so no change shows in it.
            for (var level = 1; level <= _rings.Count && Step(level) < OverviewStep; level++) _rings[level - 1].Outdate(areas, Step(level));
        }

        /// <summary>Waits for the tiles that are being built.</summary>
        public void Dispose()
        {
            foreach (var ring in _rings) ring.Dispose();
            _overview.Dispose();
        }

        private double Width(int level) => _near.Settings.Width * (1 << level);

        private double Step(int level) => Width(level) / FarTile.Cells;

        private TileRing<FarTile> Ring(int level)
        {
            var ring = new TileRing<FarTile>(Width(level), key =>
            {
                var world = Step(level) < OverviewStep ? _near.World : _overview;
                return () => new FarTile(world, (level, key.X, key.Z), Width(level));
            });
            ring.Built += tile =>
            {
                var (_, x, z) = tile.Key;
                Built?.Invoke(tile);
                for (var quarter = 0; quarter < 4; quarter++)
                    Covered?.Invoke(tile.Key, quarter, IsShown((level - 1, 2 * x + quarter % 2, 2 * z + quarter / 2)));
                Cover(tile.Key, true);
            };
            ring.Dropped += key =>
            {
                Dropped?.Invoke((level, key.X, key.Z));
                Cover((level, key.X, key.Z), false);
            };
            return ring;
        }

        private bool IsShown((int Level, int X, int Z) key) =>
            key.Level == 0 ? _near.IsShown((key.X, key.Z)) : key.Level <= _rings.Count && _rings[key.Level - 1].IsShown((key.X, key.Z));

        private void Cover((int Level, int X, int Z) key, bool isThere)
        {
            var coarser = (key.Level + 1, key.X >> 1, key.Z >> 1);
            if (IsShown(coarser)) Covered?.Invoke(coarser, (key.X & 1) + 2 * (key.Z & 1), isThere);
        }
    }
}
