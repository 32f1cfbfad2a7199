#nullable enable
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Splines;

namespace Cutfill
{
    /// <summary>Keeps a spline for each route of the terrain's world, in the routes' order. It is there if Unity's Splines package is.</summary>
    [AddComponentMenu("cutfill/Cutfill Splines"), RequireComponent(typeof(CutfillTerrain), typeof(SplineContainer))]
    public sealed class CutfillSplines : MonoBehaviour
    {
        private CutfillTerrain _land = null!;
        private (World? World, double X, double Z) _laidFor;

        private void OnEnable() => (_land, _laidFor) = (GetComponent<CutfillTerrain>(), default);

        private void LateUpdate()
        {
            var now = (_land.World, _land.Frame.Origin.X, _land.Frame.Origin.Z);
            if (now.World == null || now == _laidFor) return;
            _laidFor = now;
            var splines = new List<Spline>();
            for (uint index = 0; index < now.World.RouteCount; index++)
            {
                using var route = new Route(now.World, index);
                splines.Add(SplineOf(route));
            }
            GetComponent<SplineContainer>().Splines = splines;
        }

        private Spline SplineOf(Route route)
        {
            var (shape, knots) = (route.Shape, new List<BezierKnot>());
            var samples = RouteLines.Between(route, 0, shape.Length);
            // Pieces are counted round a loop, whose last sample is its first again.
            var pieces = samples.Length - 1;
            float Handle(int piece) => (float)(samples[(piece + pieces) % pieces + 1].S - samples[(piece + pieces) % pieces].S) / 3;
            for (var n = 0; n < (shape.Closed ? pieces : pieces + 1); n++)
            {
                var pose = _land.PoseOn(route, samples[n].S);
                // A knot's tangents are given in its own frame.
                knots.Add(new BezierKnot(pose.position - transform.position, Vector3.forward * -Handle(n - 1), Vector3.forward * Handle(n), pose.rotation));
            }
            return new Spline(knots, shape.Closed);
        }
    }
}
