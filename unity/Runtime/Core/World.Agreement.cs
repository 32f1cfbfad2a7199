#nullable enable
using System;

namespace Cutfill
{
    public sealed unsafe partial class World
    {
        /// <summary>32 bytes for each part of a challenge about a tile. The nonce is 16 random bytes of the server's.</summary>
        public byte[] Answer(SampleGrid grid, Challenge challenge, byte[] nonce) => Native.List<byte>((items, room, needed, error) =>
        {
            var (tile, samples) = (grid, challenge);
            fixed (byte* first = Native.Sized(nonce, 16, nameof(nonce))) return Native.cutfill_world_answer(this, &tile, &samples, first, items, room, needed, error);
        }, 32 * (int)Math.Min(challenge.Parts, 4096));
    }

    public unsafe partial struct Challenge
    {
        /// <summary>About all of a tile.</summary>
        public static Challenge About(SampleGrid grid, uint parts = 64) => new Challenge { Count = grid.Columns * grid.Rows, Parts = parts };

        /// <summary>The question about the first part in which two answers differ, if they do.</summary>
        public Challenge? Narrowed(SampleGrid grid, byte[] ours, byte[] theirs)
        {
            NativeError error;
            uint differs;
            Challenge asked = this, next;
            fixed (byte* first = ours, second = theirs)
                Native.Check(Native.cutfill_challenge_narrow(&grid, &asked, first, (ulong)ours.Length, second, (ulong)theirs.Length, &next, &differs, &error), &error);
            return differs != 0 ? next : (Challenge?)null;
        }
    }
}
