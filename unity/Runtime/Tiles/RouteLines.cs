#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Cutfill
{
    /// <summary>Routes, and paths along them, as points for an engine's splines and agents.</summary>
    public static class RouteLines
    {
        /// <summary>In metres. The points are chosen from samples so far apart, or from a million if that is fewer.</summary>
        private const double Spacing = 2, MostSamples = 1e6;

        /// <summary>
        /// Samples from one distance to another, either way round. The straight lines between them stay within `tolerance` metres of the route.
        /// As Bézier knots, with handles a third of the way to the next, they stay much closer.
        /// </summary>
        public static RouteSample[] Between(Route route, double from, double to, double tolerance = 0.1)
        {
            var pieces = (int)Math.Clamp(Math.Ceiling(Math.Abs(to - from) / Spacing), 1, MostSamples);
            var even = Enumerable.Range(0, pieces).Select(n => from + (to - from) * n / pieces).Append(to);
            var kept = route.Simplify(tolerance, even.ToArray());
            var samples = new RouteSample[kept.Length];
            route.Samples(kept, samples);
            // A loop gives its end the distance 0.
            for (var n = 0; n < kept.Length; n++) samples[n].S = kept[n];
            return samples;
        }

        /// <summary>The shortest way between two of the graph's nodes, by name. It is empty if there is none.</summary>
        public static List<Double3> Path(World world, Graph graph, string from, string to, Travel travel)
        {
            var (edges, points) = (graph.Edges(), new List<Double3>());
            foreach (var step in graph.Path(graph.Find(from), graph.Find(to), travel))
            {
                var edge = edges[step.Edge];
                using var route = new Route(world, edge.Route);
                var samples = step.Backward ? Between(route, edge.Span.Y, edge.Span.X) : Between(route, edge.Span.X, edge.Span.Y);
                points.AddRange(samples.Select(sample => sample.Position));
            }
            return points;
        }
    }
}
