#nullable enable
using System;
using System.Text;

namespace Cutfill
{
    /// <summary>A patch to lay, or a route to add, replace, remove or split. <see cref="World.Changed"/> applies it.</summary>
    public sealed unsafe class Change : Handle
    {
        private Change(Native.Maker make) : base(Native.Make(make)) { }

        /// <summary>One of a recipe's patches, or JSON of the type route, remove_route or split_route.</summary>
        public static Change FromJson(string json, Assets? assets = null) => FromBytes(Encoding.UTF8.GetBytes(json), assets);

        /// <summary>Reads what <see cref="ToBytes"/> wrote.</summary>
        public static Change FromBytes(byte[] sent, Assets? assets = null) => new Change((made, error) =>
        {
            fixed (byte* first = sent) return Native.cutfill_change_new(first, (ulong)sent.Length, assets ?? Assets.None, made, error);
        });

        /// <summary>A crater at x, z. Without a rim, its crest rises by a fifth of its depth.</summary>
        public static Change Crater(double x, double z, double radius, double depth, double? rim = null) =>
            new Change((made, error) => Native.cutfill_change_new_crater(x, z, radius, depth, rim ?? -1, made, error));

        /// <summary>A round stamp that levels the ground to a position.</summary>
        public static Change Pad(Double3 position, double radius, double edge) =>
            new Change((made, error) => Native.cutfill_change_new_pad(position.X, position.Y, position.Z, radius, edge, made, error));

        /// <summary>The shortest route between two poses. The keys are JSON with its name. Where there is no way, the exception says why.</summary>
        public static Change Connection(string keys, TrackPose from, TrackPose to, ConnectOptions? options = null) => new Change((made, error) =>
        {
            var (start, end, limits) = (from, to, options ?? ConnectOptions.Default);
            fixed (byte* text = Native.Utf8(keys)) return Native.cutfill_change_new_connection(text, &start, &end, &limits, made, error);
        });

        /// <summary>What to send: for a crater 18 to 42 bytes, and else its JSON.</summary>
        public byte[] ToBytes() => Native.List<byte>((items, room, needed, error) => Native.cutfill_change_bytes(this, items, room, needed, error));

        /// <summary>Its JSON, on one line.</summary>
        public string ToJson() => Native.Text((text, room, needed, error) => Native.cutfill_change_json(this, text, room, needed, error));

        private protected override void Free(IntPtr pointer) => Native.cutfill_change_free(pointer);
    }
}
