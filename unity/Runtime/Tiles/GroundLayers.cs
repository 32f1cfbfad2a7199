#nullable enable
using System;
using System.Linq;

namespace Cutfill
{
    /// <summary>A world's terrain layers: the recipe's own materials, or else base, rock, high, wet and track.</summary>
    public sealed class GroundLayers
    {
        /// <summary>In the order of a mesh's weights, and as the library lists them.</summary>
        private static readonly string[] BuiltIn = { "base", "rock", "high", "wet", "track" }, Listed = { "base", "high", "rock", "wet", "track" };

        /// <summary>Reads them from a world.</summary>
        public GroundLayers(World world)
        {
            var (names, colors) = (world.MaterialNames(), world.MaterialColors());
            AreBuiltIn = names.SequenceEqual(Listed);
            Names = AreBuiltIn ? BuiltIn.ToArray() : names;
            Colors = Array.ConvertAll(Names, name => colors.AsSpan(3 * Array.IndexOf(names, name), 3).ToArray());
        }

        /// <summary>In the order of <see cref="TerrainTile.Alphamaps"/>.</summary>
        public string[] Names { get; }

        /// <summary>For each, its sRGB red, green and blue.</summary>
        public byte[][] Colors { get; }

        internal bool AreBuiltIn { get; }
    }
}
