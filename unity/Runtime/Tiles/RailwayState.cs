#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Cutfill
{
    /// <summary>Runs a world's trains by a frame's time, and says how its doors, signals and blades are to be drawn.</summary>
    public sealed class RailwayState : IDisposable
    {
        /// <summary>The most seconds that one frame runs. After a longer pause, the trains do not race to catch up.</summary>
        private const double LongestFrame = 1;

        /// <summary>How many metres a screen door's leaf slides.</summary>
        private const float LeafWidth = 1;

        private readonly uint _rate;
        private readonly Dictionary<(string Track, ulong Number), int> _markers = new Dictionary<(string, ulong), int>(), _platforms = new Dictionary<(string, ulong), int>();
        private readonly Dictionary<string, (int Index, Double3 Pivot)> _blades = new Dictionary<string, (int, Double3)>();
        private Platform[] _edges = Array.Empty<Platform>();
        private Turnout[] _turnouts = Array.Empty<Turnout>();
        private TurnoutState[] _set = Array.Empty<TurnoutState>();
        private bool[] _red = Array.Empty<bool>();
        private double[] _open = Array.Empty<double>();

        /// <summary>With the recipe's trains, at `rate` ticks a second.</summary>
        public RailwayState(World world, uint rate)
        {
            (Simulation, _rate) = (new Simulation(world, rate), rate);
            Survey(world);
        }

        /// <summary>For inputs, events and snapshots.</summary>
        public Simulation Simulation { get; }

        /// <summary>How far the frame lies between the last tick but one and the last, from 0 to 1.</summary>
        public double Share { get; private set; }

        /// <summary>Runs the ticks that fall due in so many seconds. With 0, it only reads the simulation again.</summary>
        public void Advance(double seconds)
        {
            var ticks = Share + Math.Clamp(seconds, 0, LongestFrame) * _rate;
            if (ticks >= 1) Simulation.Step((uint)ticks);
            Share = ticks % 1;
            (_set, _red, _open) = (Simulation.Turnouts(Share), Simulation.Signals(), Simulation.PlatformDoors(Share));
        }

        /// <summary>Goes on in a changed world. It throws, and changes nothing, if the track under a train has moved.</summary>
        public void MoveTo(World changed)
        {
            Simulation.MoveTo(changed);
            Survey(changed);
        }

        /// <summary>The id of the train with that name, or null.</summary>
        public uint? Find(string name) => Simulation.Trains().Select(train => (uint?)train.Id).FirstOrDefault(id => Simulation.TrainName(id!.Value) == name);

        /// <summary>Whether a marker is a signal at red.</summary>
        public bool IsRed(Mover marker) => _markers.TryGetValue((marker.Track, marker.Id), out var index) && _red[index];

        /// <summary>How many metres a leaf has slid along its own z, in Unity's axes.</summary>
        public float Slide(Mover leaf)
        {
            if (!_platforms.TryGetValue((leaf.Track, leaf.Id >> 16), out var index)) return 0;
            var isAhead = leaf.Id % 2 == 1 == (_edges[index].Side == Side.Right);
            return (isAhead ? LeafWidth : -LeafWidth) * (float)_open[index];
        }

        /// <summary>How a tile's part is turned if it is a blade: about which point of the world and which of Unity's axes, and by how many degrees.</summary>
        public (Double3 Pivot, Float3 Axis, float Degrees)? Blade(string part)
        {
            if (!_blades.TryGetValue(part, out var blade)) return null;
            var turnout = _turnouts[blade.Index];
            // Unity's space is a mirror image, so a turn goes the other way.
            return (blade.Pivot, UnityFrame.Direction(turnout.Axis), (float)(-turnout.Swing * _set[blade.Index].Blades));
        }

        /// <summary>Frees the simulation.</summary>
        public void Dispose() => Simulation.Dispose();

        /// <summary>Placements count markers and platforms track by track, and the simulation counts them all together.</summary>
        private static void Number(World world, IEnumerable<uint> routes, Dictionary<(string, ulong), int> indices)
        {
            indices.Clear();
            foreach (var track in routes.Select((route, index) => (Route: route, Index: index)).GroupBy(own => own.Route))
            {
                using var route = new Route(world, track.Key);
                var (name, number) = (route.Name, 0UL);
                foreach (var own in track) indices[(name, number++)] = own.Index;
            }
        }

        private void Survey(World world)
        {
            (_edges, _turnouts) = (world.Platforms(), world.Turnouts());
            Number(world, world.Markers().Select(marker => marker.Route), _markers);
            Number(world, _edges.Select(platform => platform.Route), _platforms);
            _blades.Clear();
            for (var n = 0; n < _turnouts.Length; n++)
            {
                var name = world.TurnoutName((uint)n);
                _blades["blade_through:" + name] = (n, _turnouts[n].ThroughPivot);
                _blades["blade_branch:" + name] = (n, _turnouts[n].BranchPivot);
            }
            Advance(0);
        }
    }
}
