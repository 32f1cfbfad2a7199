#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Cutfill
{
    /// <summary>A simulation, an audit that follows its world, and a replay of all that they are told.</summary>
    public sealed unsafe class Match : Handle
    {
        /// <summary>Begins with a copy of a simulation. A key is 32 secret bytes that seal the replay.</summary>
        public Match(Simulation simulation, Surface? surface = null, Policy? policy = null, MatchOptions? options = null, byte[]? key = null) : base(Native.Make((made, error) =>
        {
            var (triangles, allowed, settings) = (surface ?? Surface.Default, policy ?? Policy.Default, options ?? MatchOptions.Default);
            fixed (byte* secret = Native.Sized(key, 32, nameof(key))) return Native.cutfill_match_new(simulation, &triangles, &allowed, &settings, secret, made, error);
        }))
        { }

        /// <summary>A copy of its simulation as it is now.</summary>
        public Simulation ToSimulation() => new Simulation(Native.Make((made, error) => Native.cutfill_match_simulation(this, made, error)));

        /// <summary>As a simulation's.</summary>
        public void Apply(TrainInput input)
        {
            NativeError error;
            Native.Check(Native.cutfill_match_apply(this, &input, &error), &error);
        }

        /// <summary>As a simulation's.</summary>
        public void Apply(Change change)
        {
            NativeError error;
            Native.Check(Native.cutfill_match_change(this, change, &error), &error);
        }

        /// <summary>Puts a train on the track, and gives its id. The JSON is that of an entry in a recipe's trains.</summary>
        public uint AddTrain(string json)
        {
            NativeError error;
            uint id;
            var text = Encoding.UTF8.GetBytes(json);
            fixed (byte* first = text) Native.Check(Native.cutfill_match_add_train(this, first, (ulong)text.Length, &id, &error), &error);
            return id;
        }

        /// <summary>Makes some ticks.</summary>
        public void Step(uint ticks = 1)
        {
            NativeError error;
            Native.Check(Native.cutfill_match_step(this, ticks, &error), &error);
        }

        /// <summary>Judges positions, and the way to each from its player's last.</summary>
        public void Sightings(ReadOnlySpan<Sighting> sightings)
        {
            NativeError error;
            fixed (Sighting* first = &MemoryMarshal.GetReference(sightings))
                Native.Check(Native.cutfill_match_sightings(this, first, (ulong)sightings.Length, &error), &error);
        }

        /// <summary>Judges whether shots went through rock.</summary>
        public void Shots(ReadOnlySpan<Shot> shots)
        {
            NativeError error;
            fixed (Shot* first = &MemoryMarshal.GetReference(shots))
                Native.Check(Native.cutfill_match_shots(this, first, (ulong)shots.Length, &error), &error);
        }

        /// <summary>Whether a player's digest of a checkpoint is right. A wrong one is an offence.</summary>
        public bool Claim(uint player, ulong tick, byte[] digest)
        {
            NativeError error;
            uint answer;
            fixed (byte* first = Native.Sized(digest, 32, nameof(digest)))
                Native.Check(Native.cutfill_match_claim(this, player, tick, first, &answer, &error), &error);
            return answer != 0;
        }

        /// <summary>Keeps bytes of the game's own, which a replay gives back at this tick.</summary>
        public void Note(ReadOnlySpan<byte> bytes)
        {
            NativeError error;
            fixed (byte* first = &MemoryMarshal.GetReference(bytes))
                Native.Check(Native.cutfill_match_note(this, first, (ulong)bytes.Length, &error), &error);
        }

        /// <summary>Ends the replay. Without this, it counts as cut short.</summary>
        public void Finish()
        {
            NativeError error;
            Native.Check(Native.cutfill_match_finish(this, &error), &error);
        }

        /// <summary>Takes all that it has found. Do so now and then, or they pile up.</summary>
        public Offence[] TakeOffences() => Native.List<Offence>((items, room, needed, error) => Native.cutfill_match_take_offences(this, items, room, needed, error));

        /// <summary>Takes the next bytes of the replay, to append to a file.</summary>
        public byte[] TakeBytes() => Native.List<byte>((items, room, needed, error) => Native.cutfill_match_take_bytes(this, items, room, needed, error));

        private protected override void Free(IntPtr pointer) => Native.cutfill_match_free(pointer);
    }
}
