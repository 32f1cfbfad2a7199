#nullable enable
using System;

namespace Cutfill
{
    public sealed unsafe partial class Route
    {
        /// <summary>All that is known at one place. It allocates nothing.</summary>
        public RouteSample Sample(double at, Along along = Along.Distance)
        {
            RouteSample sample;
            Samples(new ReadOnlySpan<double>(&at, 1), new Span<RouteSample>(&sample, 1), along);
            return sample;
        }
    }
}
