#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cutfill
{
    /// <summary>A railway or a road. Its parameter is metres from the start. It outlives its world.</summary>
    public sealed unsafe class Route : Handle
    {
        /// <summary>The route of that name, or else the first.</summary>
        public Route(World world, string? name = null) : base(Native.Make((made, error) =>
        {
            fixed (byte* text = Native.Utf8(name)) return Native.cutfill_route_new(world, text, made, error);
        }))
        { }

        /// <summary>The route at that place in the recipe, from 0.</summary>
        public Route(World world, uint index) : base(Native.Make((made, error) => Native.cutfill_route_new_at(world, index, made, error))) { }

        /// <summary>As a proposal would lay it.</summary>
        public Route(Proposal proposal) : base(Native.Make((made, error) => Native.cutfill_route_new_proposed(proposal, made, error))) { }

        /// <summary>Its name, or else one such as "route#1".</summary>
        public string Name => Native.Text((text, room, needed, error) => Native.cutfill_route_name(this, text, room, needed, error));

        /// <summary>Its length, its formation, and whether it is a loop.</summary>
        public RouteShape Shape
        {
            get
            {
                NativeError error;
                RouteShape shape;
                Native.Check(Native.cutfill_route_describe(this, &shape, &error), &error);
                return shape;
            }
        }

        /// <summary>The pose at a distance, facing its end or its start, for <see cref="Change.Connection"/>.</summary>
        public TrackPose Pose(double s, bool backward = false)
        {
            NativeError error;
            TrackPose pose;
            Native.Check(Native.cutfill_route_pose(this, s, backward ? 1u : 0u, &pose, &error), &error);
            return pose;
        }

        /// <summary>Its open stretches, bridges and tunnels, in order.</summary>
        public Stretch[] Sections() => Native.List<Stretch>((items, room, needed, error) => Native.cutfill_route_sections(this, items, room, needed, error));

        /// <summary>The corners of its tunnel clearance: metres to the right, and upward.</summary>
        public Double2[] Clearance() => Native.List<Double2>((items, room, needed, error) => Native.cutfill_route_clearance(this, (double*)items, room, needed, error));

        /// <summary>The position and the tangent at each place.</summary>
        public void Points(ReadOnlySpan<double> at, Span<RoutePoint> points, Along along = Along.Distance)
        {
            NativeError error;
            fixed (double* places = &MemoryMarshal.GetReference(at))
            fixed (RoutePoint* first = points)
                Native.Check(Native.cutfill_route_points(this, along, places, (ulong)at.Length, first, (ulong)points.Length, &error), &error);
        }

        /// <summary>All that is known at each place.</summary>
        public void Samples(ReadOnlySpan<double> at, Span<RouteSample> samples, Along along = Along.Distance)
        {
            NativeError error;
            fixed (double* places = &MemoryMarshal.GetReference(at))
            fixed (RouteSample* first = samples)
                Native.Check(Native.cutfill_route_samples(this, along, places, (ulong)at.Length, first, (ulong)samples.Length, &error), &error);
        }

        /// <summary>All that is known at one place. It allocates nothing.</summary>
        public RouteSample Sample(double at, Along along = Along.Distance)
        {
            RouteSample sample;
            Samples(new ReadOnlySpan<double>(&at, 1), new Span<RouteSample>(&sample, 1), along);
            return sample;
        }

        /// <summary>Its point that is nearest to x, y, z.</summary>
        public Nearest Nearest(double x, double y, double z)
        {
            NativeError error;
            Nearest nearest;
            Native.Check(Native.cutfill_route_nearest(this, x, y, z, &nearest, &error), &error);
            return nearest;
        }

        /// <summary>Its point that is nearest to x, z, whatever the height.</summary>
        public Nearest NearestInPlan(double x, double z)
        {
            NativeError error;
            Nearest nearest;
            Native.Check(Native.cutfill_route_nearest_in_plan(this, x, z, &nearest, &error), &error);
            return nearest;
        }

        /// <summary>Every distance at which it has a chainage: none where a break skips it, and several where breaks repeat it.</summary>
        public double[] DistancesAt(double chainage) => Native.List<double>((items, room, needed, error) => Native.cutfill_route_distances_at(this, chainage, items, room, needed, error));

        /// <summary>The distances at which it passes the points of its plan.</summary>
        public double[] Via() => Native.List<double>((items, room, needed, error) => Native.cutfill_route_via(this, items, room, needed, error));

        /// <summary>An alignment's curves, with their elements and main points.</summary>
        public CurveElements[] Curves() => Native.List<CurveElements>((items, room, needed, error) => Native.cutfill_route_curves(this, items, room, needed, error));

        /// <summary>Of some distances, or else of each metre, those that a polyline needs to pass within a tolerance of all.</summary>
        public double[] Simplify(double tolerance, params double[] at) => Native.List<double>((items, room, needed, error) =>
        {
            fixed (double* places = at) return Native.cutfill_route_simplify(this, places, (ulong)at.Length, tolerance, items, room, needed, error);
        }, 4096);

        private protected override void Free(IntPtr pointer) => Native.cutfill_route_free(pointer);
    }
}
