#nullable enable
using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Cutfill
{
    /// <summary>
    /// Keeps the square tiles of one size that lie near any of several foci, and builds them on other threads,
    /// nearest first. Once it has settled, an update allocates nothing.
    /// </summary>
    internal sealed class TileRing<T> : IDisposable where T : class
    {
        /// <summary>The share of a tile's width that a focus moves before the tiles are chosen again.</summary>
        private const double Slack = 1.0 / 64;

        private static readonly Comparison<((int, int) Key, double Distance)> FarthestFirst = (a, b) => b.Distance.CompareTo(a.Distance);

        private readonly double _width;
        private readonly Func<(int X, int Z), Func<T>> _job;
        private readonly Dictionary<(int X, int Z), Slot> _slots = new Dictionary<(int, int), Slot>();
        private readonly List<Slot> _building = new List<Slot>(), _leaving = new List<Slot>();
        private readonly List<((int X, int Z) Key, double Distance)> _due = new List<((int, int), double)>();
        private readonly List<Double2> _chosenFor = new List<Double2>();
        private double _radius = double.NaN;

        /// <summary>`job` is called on the updating thread, and what it returns on any.</summary>
        public TileRing(double width, Func<(int X, int Z), Func<T>> job) => (_width, _job) = (width, job);

        public event Action<T>? Built;

        public event Action<(int X, int Z)>? Dropped;

        public bool IsSettled => !double.IsNaN(_radius) && _building.Count == 0 && _due.Count == 0;

        public bool IsShown((int X, int Z) key) => _slots.TryGetValue(key, out var slot) && slot.IsShown;

        /// <summary>Gives out at most one tile, and starts others until `threads` are being built.</summary>
        public void Update(IReadOnlyList<Double2> foci, double radius, int threads)
        {
            if (HasMoved(foci, radius)) Choose(foci, radius);
            for (var n = 0; n < _building.Count; n++)
            {
                if (!_building[n].Task!.IsCompleted) continue;
                Finish(_building[n]);
                break;
            }
            while (_due.Count > 0 && (_building.Count < threads || !IsDue(_due[^1].Key)))
            {
                var key = _due[^1].Key;
                _due.RemoveAt(_due.Count - 1);
                if (IsDue(key)) Begin(key).Task = Task.Run(_job(key));
            }
        }

        /// <summary>Gives out every missing tile within `margin` of a place now, however long that takes.</summary>
        public void Secure(Double2 at, double margin)
        {
            for (var row = Index(at.Y - margin); row <= Index(at.Y + margin); row++)
            {
                for (var column = Index(at.X - margin); column <= Index(at.X + margin); column++)
                {
                    if (Distance((column, row), at) > margin) continue;
                    if (!_slots.TryGetValue((column, row), out var slot))
                    {
                        slot = Begin((column, row));
                        slot.Task = new Task<T>(_job(slot.Key));
                        slot.Task.RunSynchronously();
                        _radius = double.NaN;
                    }
                    if (!slot.IsShown && slot.Task != null) Finish(slot);
                }
            }
        }

        /// <summary>Builds the tiles again that an area touches, or comes within `margin` of. Each stays until then.</summary>
        public void Outdate(Area[] areas, double margin)
        {
            bool Meets(int index, double least, double most) => least <= (index + 1.0) * _width + margin && most >= index * _width - margin;
            foreach (var slot in _slots.Values)
                slot.IsStale |= Array.Exists(areas, area => Meets(slot.Key.X, area.Least.X, area.Most.X) && Meets(slot.Key.Z, area.Least.Y, area.Most.Y));
            _radius = double.NaN;
        }

        /// <summary>Waits for the tiles that are being built, so that no work outlasts it.</summary>
        public void Dispose()
        {
            foreach (var slot in _building) Task.WaitAny(slot.Task!);
            _building.Clear();
        }

        public (int X, int Z) KeyAt(Double2 at) => (Index(at.X), Index(at.Y));

        private bool HasMoved(IReadOnlyList<Double2> foci, double radius)
        {
            if (radius != _radius || foci.Count != _chosenFor.Count) return true;
            for (var n = 0; n < foci.Count; n++)
            {
                if (Math.Abs(foci[n].X - _chosenFor[n].X) + Math.Abs(foci[n].Y - _chosenFor[n].Y) > Slack * _width) return true;
            }
            return false;
        }

        private void Choose(IReadOnlyList<Double2> foci, double radius)
        {
            _radius = radius;
            _chosenFor.Clear();
            _due.Clear();
            for (var n = 0; n < foci.Count; n++)
            {
                _chosenFor.Add(foci[n]);
                AddDue(foci[n]);
            }
            if (_due.Count > 1) _due.Sort(FarthestFirst);

            _leaving.Clear();
            foreach (var slot in _slots.Values) if (!IsKept(slot.Key)) _leaving.Add(slot);
            foreach (var slot in _leaving)
            {
                _slots.Remove(slot.Key);
                if (slot.IsShown) Dropped?.Invoke(slot.Key);
            }
        }

        private void AddDue(Double2 at)
        {
            for (var row = Index(at.Y - _radius); row <= Index(at.Y + _radius); row++)
            {
                for (var column = Index(at.X - _radius); column <= Index(at.X + _radius); column++)
                {
                    var distance = Distance((column, row), at);
                    if (distance <= _radius && IsDue((column, row))) _due.Add(((column, row), distance));
                }
            }
        }

        /// <summary>A tile stays until it is half a tile beyond the radius, so that none comes and goes at an edge.</summary>
        private bool IsKept((int X, int Z) key)
        {
            foreach (var at in _chosenFor) if (Distance(key, at) <= _radius + 0.5 * _width) return true;
            return false;
        }

        private bool IsDue((int X, int Z) key) => !_slots.TryGetValue(key, out var slot) || (slot.IsStale && slot.Task == null);

        private Slot Begin((int X, int Z) key)
        {
            if (!_slots.TryGetValue(key, out var slot)) _slots[key] = slot = new Slot(key);
            slot.IsStale = false;
            _building.Add(slot);
            return slot;
        }

        /// <summary>A tile that has failed throws here. It keeps its slot, and so is not tried again.</summary>
        private void Finish(Slot slot)
        {
            var task = slot.Task!;
            slot.Task = null;
            _building.Remove(slot);
            var wasDropped = !_slots.TryGetValue(slot.Key, out var current) || current != slot;
            if (wasDropped) return;
            if (slot.IsStale) _radius = double.NaN;
            var tile = task.GetAwaiter().GetResult();
            slot.IsShown = true;
            Built?.Invoke(tile);
        }

        private int Index(double metres) => checked((int)Math.Floor(metres / _width));

        /// <summary>To the tile's nearest point.</summary>
        private double Distance((int X, int Z) key, Double2 at)
        {
            var across = Math.Max(0, Math.Abs(at.X - (key.X + 0.5) * _width) - 0.5 * _width);
            var along = Math.Max(0, Math.Abs(at.Y - (key.Z + 0.5) * _width) - 0.5 * _width);
            return Math.Sqrt(across * across + along * along);
        }

        private sealed class Slot
        {
            public Slot((int X, int Z) key) => Key = key;

            public (int X, int Z) Key { get; }

            public Task<T>? Task { get; set; }

            public bool IsShown { get; set; }

            /// <summary>The world has changed here since the last build began.</summary>
            public bool IsStale { get; set; }
        }
    }
}
