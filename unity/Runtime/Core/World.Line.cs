#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cutfill
{
    public sealed unsafe partial class World
    {
        /// <summary>Where branches leave through tracks.</summary>
        public Turnout[] Turnouts() => Native.List<Turnout>((items, room, needed, error) => Native.cutfill_world_turnouts(this, items, room, needed, error));

        /// <summary>Such as "siding#start".</summary>
        public string TurnoutName(uint index) => Native.Text((text, room, needed, error) => Native.cutfill_world_turnout_name(this, index, text, room, needed, error));

        /// <summary>Where tracks meet end to end.</summary>
        public Join[] Joins() => Native.List<Join>((items, room, needed, error) => Native.cutfill_world_joins(this, items, room, needed, error));

        /// <summary>Each edge of a platform.</summary>
        public Platform[] Platforms() => Native.List<Platform>((items, room, needed, error) => Native.cutfill_world_platforms(this, items, room, needed, error));

        /// <summary>The name of a platform's station.</summary>
        public string PlatformName(uint index) => Native.Text((text, room, needed, error) => Native.cutfill_world_platform_name(this, index, text, room, needed, error));

        /// <summary>Signals, stops and posts.</summary>
        public Marker[] Markers() => Native.List<Marker>((items, room, needed, error) => Native.cutfill_world_markers(this, items, room, needed, error));

        /// <summary>As the recipe gives it.</summary>
        public string MarkerName(uint index) => Native.Text((text, room, needed, error) => Native.cutfill_world_marker_name(this, index, text, room, needed, error));

        /// <summary>Where a train gets to, with the turnouts of some indices leading to their branches. It allocates nothing.</summary>
        public Arrival Follow(TrackPlace from, double distance, ReadOnlySpan<uint> reversed = default)
        {
            NativeError error;
            Arrival arrival;
            fixed (uint* first = &MemoryMarshal.GetReference(reversed))
                Native.Check(Native.cutfill_world_follow(this, &from, distance, first, (ulong)reversed.Length, &arrival, &error), &error);
            return arrival;
        }
    }
}
