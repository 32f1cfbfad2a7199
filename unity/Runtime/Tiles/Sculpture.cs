#nullable enable
using System;
using System.Buffers.Binary;

namespace Cutfill
{
    /// <summary>Gathers the heights of a square of baked terrains, and turns what was sculpted on them into a patch.</summary>
    public sealed class Sculpture
    {
        private const int MaxSamples = 16385;

        private readonly (int X, int Z) _first;
        private readonly TileSettings _settings;
        private readonly int _side;
        private readonly byte[] _heights;

        /// <summary>For `tiles` by `tiles` terrains, from the one with the least column and row.</summary>
        public Sculpture((int X, int Z) first, int tiles, TileSettings settings)
        {
            CheckTiles(tiles, settings);
            (_first, _settings, _side) = (first, settings, tiles * (settings.Resolution - 1) + 1);
            _heights = new byte[2 * _side * _side];
        }

        /// <summary>Refuses a square that is too large to come back as one grid.</summary>
        public static void CheckTiles(int tiles, TileSettings settings)
        {
            var most = (MaxSamples - 1) / (settings.Resolution - 1);
            if (tiles < 1 || tiles > most) throw new ArgumentOutOfRangeException(nameof(tiles), tiles, $"Give 1 to {most} tiles a side.");
        }

        /// <summary>Takes one terrain's heights, as GetHeights gives them.</summary>
        public void Set((int X, int Z) key, float[,] heights)
        {
            var cells = _settings.Resolution - 1;
            for (var z = 0; z <= cells; z++)
            {
                var row = ((key.Z - _first.Z) * cells + cells - z) * _side + (key.X - _first.X) * cells;
                for (var x = 0; x <= cells; x++)
                    BinaryPrimitives.WriteUInt16LittleEndian(_heights.AsSpan(2 * (row + x)), (ushort)Math.Round(heights[z, x] * (double)ushort.MaxValue));
            }
        }

        /// <summary>
        /// The world's recipe with the sculpting as a patch, and the grid which that patch names. `range` is the heights that
        /// the terrains' 0 and 1 stand for. It throws if nothing was sculpted.
        /// </summary>
        public (string Json, byte[] Grid, string[] Warnings) Over(World world, Double2 range)
        {
            var options = ElevationOptions.Default;
            (options.Raw, options.Columns, options.Step, options.Range) = (Raw.R16, (uint)_side, _settings.Step, range);
            (options.HasOrigin, options.Origin) = (true, new Double2(_first.X * _settings.Width, _first.Z * _settings.Width));
            using var sculpted = new Elevation(_heights, options);
            using var difference = sculpted.Difference(world);
            var grid = difference.Asset();
            using var assets = new Assets(grid);
            using var change = Change.FromJson(difference.ToJson(), assets);
            using var changed = world.Changed(change);
            using var recipe = changed.ToRecipe();
            return (recipe.ToJson(), grid, difference.Warnings());
        }
    }
}
