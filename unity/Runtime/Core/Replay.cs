#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cutfill
{
    /// <summary>A match, run again from its file, audit included.</summary>
    public sealed unsafe class Replay : Handle
    {
        /// <summary>One that has been fed nothing.</summary>
        public Replay(byte[]? key = null, Assets? assets = null, ReplayOptions? options = null, RecipeOptions? limits = null) : base(Native.Make((made, error) =>
        {
            var (settings, bounds) = (options ?? ReplayOptions.Default, limits ?? RecipeOptions.Default);
            fixed (byte* secret = Native.Sized(key, 32, nameof(key))) return Native.cutfill_replay_new(&settings, &bounds, secret, assets ?? Assets.None, made, error);
        }))
        { }

        /// <summary>Gives it the next bytes of the file.</summary>
        public void Feed(ReadOnlySpan<byte> bytes)
        {
            NativeError error;
            fixed (byte* first = &MemoryMarshal.GetReference(bytes))
                Native.Check(Native.cutfill_replay_feed(this, first, (ulong)bytes.Length, &error), &error);
        }

        /// <summary>Runs what it has been fed, but no further than a tick.</summary>
        public void Run(ulong until = ulong.MaxValue)
        {
            NativeError error;
            Native.Check(Native.cutfill_replay_run(this, until, &error), &error);
        }

        /// <summary>How far it holds, by what it has run.</summary>
        public Verdict Verdict()
        {
            NativeError error;
            Verdict answer;
            Native.Check(Native.cutfill_replay_verdict(this, &answer, &error), &error);
            return answer;
        }

        /// <summary>The same in a line, with its cause.</summary>
        public string VerdictText() => Native.Text((text, room, needed, error) => Native.cutfill_replay_verdict_text(this, text, room, needed, error));

        /// <summary>A copy of the simulation as far as it has run.</summary>
        public Simulation ToSimulation() => new Simulation(Native.Make((made, error) => Native.cutfill_replay_simulation(this, made, error)));

        /// <summary>Takes all that it has found. Do so now and then, or they pile up.</summary>
        public Offence[] TakeOffences() => Native.List<Offence>((items, room, needed, error) => Native.cutfill_replay_take_offences(this, items, room, needed, error));

        /// <summary>The ticks of the game's own records in what the last run covered.</summary>
        public ulong[] NoteTicks() => Native.List<ulong>((items, room, needed, error) => Native.cutfill_replay_note_ticks(this, items, room, needed, error));

        /// <summary>The bytes of one of those.</summary>
        public byte[] Note(uint index) => Native.List<byte>((items, room, needed, error) => Native.cutfill_replay_note(this, index, items, room, needed, error));

        private protected override void Free(IntPtr pointer) => Native.cutfill_replay_free(pointer);
    }
}
