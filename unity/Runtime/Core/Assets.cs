#nullable enable
using System;

namespace Cutfill
{
    /// <summary>The rasters that grids name by their hashes. Each is held once, whatever uses it.</summary>
    public sealed unsafe class Assets : Handle
    {
        internal static readonly Assets None = new Assets(IntPtr.Zero);

        private Assets(IntPtr pointer) : base(pointer) { }

        /// <summary>The one in the bytes of a .grid file, with all of some others.</summary>
        public Assets(byte[] file, Assets? others = null) : base(Native.Make((made, error) =>
        {
            fixed (byte* first = file) return Native.cutfill_assets_new(first, (ulong)file.Length, others ?? None, made, error);
        }))
        { }

        /// <summary>Their hashes.</summary>
        public string[] Hashes() => Native.Lines((text, room, needed, error) => Native.cutfill_assets_hashes(this, text, room, needed, error));

        private protected override void Free(IntPtr pointer) => Native.cutfill_assets_free(pointer);
    }
}
