#nullable enable
using System;

namespace Cutfill
{
    /// <summary>How a world is cut into terrains.</summary>
    public sealed class TileSettings
    {
        /// <summary>Refuses what Unity would silently round.</summary>
        public TileSettings(int resolution = 257, double step = 1, bool scatter = true, Predicate<MaterialKind>? painted = null)
        {
            if (resolution < 33 || resolution > 4097 || ((resolution - 1) & (resolution - 2)) != 0)
                throw new ArgumentOutOfRangeException(nameof(resolution), resolution, "Unity takes 33, 65, 129, 257, 513, 1025, 2049 or 4097.");
            if (!(step > 0) || double.IsInfinity(step)) throw new ArgumentOutOfRangeException(nameof(step), step, "Give metres above 0.");
            (Resolution, Step, Scatter, Painted) = (resolution, step, scatter, painted ?? (_ => false));
        }

        /// <summary>The samples along a side.</summary>
        public int Resolution { get; }

        /// <summary>The metres between samples.</summary>
        public double Step { get; }

        /// <summary>Whether tiles have trees, rocks and the like.</summary>
        public bool Scatter { get; }

        /// <summary>Which parts go through <see cref="Palette.Paint"/>. It is called on any thread.</summary>
        public Predicate<MaterialKind> Painted { get; }

        /// <summary>Whether tiles have no alphamaps, as on a server. Set it before the first tile is built.</summary>
        public bool CollisionOnly { get; set; }

        /// <summary>Whether markers and screen doors are <see cref="TerrainTile.Movers"/>, and not instances. Set it before the first tile is built.</summary>
        public bool Movers { get; set; }

        /// <summary>A tile's side, in metres.</summary>
        public double Width => (Resolution - 1) * Step;
    }
}
