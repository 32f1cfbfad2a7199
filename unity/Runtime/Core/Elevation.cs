#nullable enable
using System;

namespace Cutfill
{
    /// <summary>A raster of heights, and where it lies. Eastings are x, and northings -z.</summary>
    public sealed unsafe class Elevation : Handle
    {
        private Elevation(IntPtr pointer) : base(pointer) { }

        /// <summary>Reads the bytes of a GeoTIFF, an ESRI ASCII grid, a heightmap, or LandXML with a surface.</summary>
        public Elevation(byte[] file, ElevationOptions? options = null, string? surface = null) : base(Native.Make((made, error) =>
        {
            var settings = options ?? ElevationOptions.Default;
            fixed (byte* first = file, name = Native.Utf8(surface)) return Native.cutfill_elevation_new(first, (ulong)file.Length, name, &settings, made, error);
        }))
        { }

        /// <summary>Takes it for a tile of a world that was exported and sculpted, and gives what was added.</summary>
        public Elevation Difference(World world) => new Elevation(Native.Make((made, error) => Native.cutfill_elevation_new_difference(this, world, made, error)));

        /// <summary>The bytes of its .grid file, for <see cref="Assets"/>.</summary>
        public byte[] Asset() => Native.List<byte>((items, room, needed, error) => Native.cutfill_elevation_asset(this, items, room, needed, error));

        /// <summary>Its JSON as a layer, a patch or a change.</summary>
        public string ToJson() => Native.Text((text, room, needed, error) => Native.cutfill_elevation_json(this, text, room, needed, error));

        /// <summary>A recipe's JSON with it for the ground, and the routes of another recipe's over it.</summary>
        public string RecipeJson(string? over = null) => Native.Text((text, room, needed, error) =>
        {
            fixed (byte* lines = Native.Utf8(over)) return Native.cutfill_elevation_recipe(this, lines, text, room, needed, error);
        });

        /// <summary>What was doubtful.</summary>
        public string[] Warnings() => Native.Lines((text, room, needed, error) => Native.cutfill_elevation_warnings(this, text, room, needed, error));

        private protected override void Free(IntPtr pointer) => Native.cutfill_elevation_free(pointer);
    }
}
