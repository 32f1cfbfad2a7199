#nullable enable
using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Cutfill
{
    /// <summary>Keeps the tiles around a moving place, and builds them on other threads, nearest first. Call it from one thread.</summary>
    public sealed class TileStreamer : IDisposable
    {
        /// <summary>The most tiles between the place and the edge of what is kept.</summary>
        public const int MaxReach = 32;

        private readonly TileSettings _settings;
        private readonly int _threads;
        private readonly HashSet<(int X, int Z)> _asked = new HashSet<(int, int)>();
        private readonly List<((int X, int Z) Key, Task<TerrainTile> Task)> _building = new List<((int, int), Task<TerrainTile>)>();
        private readonly List<(int X, int Z)> _shown = new List<(int, int)>();
        private readonly HashSet<(int X, int Z)> _stale = new HashSet<(int, int)>();
        private World _world;

        /// <summary>The world must outlive it.</summary>
        public TileStreamer(World world, TileSettings settings, int threads = 2) => (_world, _settings, _threads) = (world, settings, Math.Max(1, threads));

        /// <summary>A tile is ready. There is at most one for each update, so that no frame has much to do. After a change, it takes the place of the one with its key.</summary>
        public event Action<TerrainTile>? Built;

        /// <summary>A tile that was built is now too far away.</summary>
        public event Action<(int X, int Z)>? Dropped;

        /// <summary>Whether every tile in reach at the last update has been given out.</summary>
        public bool IsSettled { get; private set; }

        /// <summary>
        /// Call it every frame, with the world's x and z. A tile stays until it is half a tile beyond the
        /// radius, so that none comes and goes at an edge. One that fails throws here, once.
        /// </summary>
        public void Update(double x, double z, double radius)
        {
            if (!(radius >= 0 && radius <= MaxReach * _settings.Width))
                throw new ArgumentOutOfRangeException(nameof(radius), radius, $"Give up to {MaxReach} tiles' width, in metres.");
            if (!(Math.Abs(x) <= 1e9 && Math.Abs(z) <= 1e9)) throw new ArgumentOutOfRangeException(nameof(x), "The place is beyond 1e9 m, or no number.");

            var keep = radius + 0.5 * _settings.Width;
            for (var n = _shown.Count - 1; n >= 0; n--)
            {
                var key = _shown[n];
                if (Distance(key, x, z) <= keep) continue;
                _shown.RemoveAt(n);
                _asked.Remove(key);
                Dropped?.Invoke(key);
            }
            TakeOne(x, z, keep);
            while (_building.Count < _threads && NearestMissing(x, z, radius) is { } next) Start(next);
            IsSettled = _building.Count == 0;
        }

        /// <summary>
        /// Goes on with a world that was changed from the last, and builds the tiles again that differ. Each stays
        /// until its successor is ready. The last world must live until the streamer has settled.
        /// </summary>
        public void MoveTo(World changed)
        {
            var areas = changed.ChangedAreas();
            bool Meets(int index, double least, double most) =>
                least <= (index + 1) * _settings.Width + _settings.Step && most >= index * _settings.Width - _settings.Step;
            bool Differs((int X, int Z) key) => Array.Exists(areas, area => Meets(key.X, area.Least.X, area.Most.X) && Meets(key.Z, area.Least.Y, area.Most.Y));
            foreach (var key in _asked) if (Differs(key)) _stale.Add(key);
            (_world, IsSettled) = (changed, false);
        }

        /// <summary>Waits for the tiles that are being built, so that no work outlasts it.</summary>
        public void Dispose()
        {
            foreach (var (_, task) in _building) Task.WaitAny(task);
            _building.Clear();
        }

        private void Start((int X, int Z) key)
        {
            var world = _world;
            _asked.Add(key);
            _stale.Remove(key);
            _building.Add((key, Task.Run(() => new TerrainTile(world, key, _settings))));
        }

        private void TakeOne(double x, double z, double keep)
        {
            var done = _building.FindIndex(own => own.Task.IsCompleted);
            if (done < 0) return;
            var (key, task) = _building[done];
            _building.RemoveAt(done);
            if (Distance(key, x, z) > keep)
            {
                _asked.Remove(key);
                return;
            }
            var tile = task.GetAwaiter().GetResult();
            if (!_shown.Contains(key)) _shown.Add(key);
            Built?.Invoke(tile);
        }

        private (int X, int Z)? NearestMissing(double x, double z, double radius)
        {
            int Index(double metres) => checked((int)Math.Floor(metres / _settings.Width));
            ((int, int)? Key, double Distance) best = (null, double.PositiveInfinity);
            for (var row = Index(z - radius); row <= Index(z + radius); row++)
            {
                for (var column = Index(x - radius); column <= Index(x + radius); column++)
                {
                    var distance = Distance((column, row), x, z);
                    if (distance <= radius && distance < best.Distance && IsDue((column, row))) best = ((column, row), distance);
                }
            }
            return best.Key;
        }

        private bool IsDue((int X, int Z) key) => (!_asked.Contains(key) || _stale.Contains(key)) && !_building.Exists(own => own.Key == key);

        /// <summary>To the tile's nearest point.</summary>
        private double Distance((int X, int Z) key, double x, double z)
        {
            double Gap(int index, double at) => Math.Max(0, Math.Abs(at - (index + 0.5) * _settings.Width) - 0.5 * _settings.Width);
            return Math.Sqrt(Gap(key.X, x) * Gap(key.X, x) + Gap(key.Z, z) * Gap(key.Z, z));
        }
    }
}
