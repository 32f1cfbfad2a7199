#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cutfill
{
    /// <summary>Judges any number of players as their positions and shots come in.</summary>
    public sealed unsafe class Audit : Handle
    {
        /// <summary>On a client's triangles, by a policy.</summary>
        public Audit(World world, Surface? surface = null, Policy? policy = null, ulong cacheBytes = 0) : base(Native.Make((made, error) =>
        {
            var (triangles, allowed) = (surface ?? Surface.Default, policy ?? Policy.Default);
            return Native.cutfill_audit_new(world, &triangles, &allowed, cacheBytes, made, error);
        }))
        { }

        /// <summary>Judges positions, and the way to each from its player's last.</summary>
        public void Sightings(ReadOnlySpan<Sighting> sightings)
        {
            NativeError error;
            fixed (Sighting* first = &MemoryMarshal.GetReference(sightings))
                Native.Check(Native.cutfill_audit_sightings(this, first, (ulong)sightings.Length, &error), &error);
        }

        /// <summary>Judges whether shots went through rock.</summary>
        public void Shots(ReadOnlySpan<Shot> shots)
        {
            NativeError error;
            fixed (Shot* first = &MemoryMarshal.GetReference(shots))
                Native.Check(Native.cutfill_audit_shots(this, first, (ulong)shots.Length, &error), &error);
        }

        /// <summary>Judges the rows of a CSV file.</summary>
        public void Csv(byte[] file)
        {
            NativeError error;
            fixed (byte* first = file)
                Native.Check(Native.cutfill_audit_csv(this, first, (ulong)file.Length, &error), &error);
        }

        /// <summary>Judges in the next world from a time on. Around it, players may have either.</summary>
        public void MoveTo(World world, double time)
        {
            NativeError error;
            Native.Check(Native.cutfill_audit_move_to(this, world, time, &error), &error);
        }

        /// <summary>Drops what it keeps of a player who has left.</summary>
        public void Forget(uint player)
        {
            NativeError error;
            Native.Check(Native.cutfill_audit_forget(this, player, &error), &error);
        }

        /// <summary>Takes all that it has found. Do so now and then, or they pile up.</summary>
        public Offence[] TakeOffences() => Native.List<Offence>((items, room, needed, error) => Native.cutfill_audit_take_offences(this, items, room, needed, error));

        private protected override void Free(IntPtr pointer) => Native.cutfill_audit_free(pointer);
    }
}
