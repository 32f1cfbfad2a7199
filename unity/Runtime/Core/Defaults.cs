#nullable enable

namespace Cutfill
{
    public partial struct SampleGrid
    {
        /// <summary>A square tile that shares its edges with its neighbours.</summary>
        public static SampleGrid Tile(int x, int z, uint size, double step) =>
            new SampleGrid { Step = step, Columns = size, Rows = size, TileX = x, TileZ = z };
    }

    public partial struct EngineSpace
    {
        /// <summary>Some axes, about an origin that is given in the world's own.</summary>
        public EngineSpace(Axes axes, Double3 origin = default) : this() => (Axes, Origin) = (axes, origin);
    }
}
