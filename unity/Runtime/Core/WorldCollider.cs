#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cutfill
{
    /// <summary>A world as a client collides with it, in the world's own axes. It caches tiles; give each thread its own.</summary>
    public sealed unsafe class WorldCollider : Handle
    {
        /// <summary>Its tiles take at most some bytes, or with 0 128 MiB.</summary>
        public WorldCollider(World world, Surface? surface = null, ulong cacheBytes = 0) : base(Native.Make((made, error) =>
        {
            var triangles = surface ?? Surface.Default;
            return Native.cutfill_collider_new(world, &triangles, cacheBytes, made, error);
        }))
        { }

        /// <summary>Answers for another world from now on. After one patch, it keeps the tiles out of that one's reach.</summary>
        public void MoveTo(World world)
        {
            NativeError error;
            Native.Check(Native.cutfill_collider_move_to(this, world, &error), &error);
        }

        /// <summary>The height of the ground's triangles at x, z.</summary>
        public double Height(double x, double z)
        {
            NativeError error;
            double answer;
            Native.Check(Native.cutfill_collider_height(this, x, z, &answer, &error), &error);
            return answer;
        }

        /// <summary>The first thing straight under a point, and whether that point is inside rock.</summary>
        public Floor Floor(Double3 point)
        {
            NativeError error;
            Floor answer;
            Native.Check(Native.cutfill_collider_floor(this, point.X, point.Y, point.Z, &answer, &error), &error);
            return answer;
        }

        /// <summary>The first thing on the way from one point to another, if there is any.</summary>
        public Hit? Cast(Double3 from, Double3 to)
        {
            NativeError error;
            Hit hit;
            var ray = new RaySegment { From = from, To = to };
            Native.Check(Native.cutfill_collider_cast(this, &ray, 1, &hit, 1, &error), &error);
            return hit.Solid == Solid.None ? (Hit?)null : hit;
        }

        /// <summary>Whether nothing lies between two points.</summary>
        public bool Sees(Double3 from, Double3 to) => Cast(from, to) == null;

        /// <summary>The first thing in the way of each ray.</summary>
        public void Cast(ReadOnlySpan<RaySegment> rays, Span<Hit> hits)
        {
            NativeError error;
            fixed (RaySegment* first = &MemoryMarshal.GetReference(rays))
            fixed (Hit* room = &MemoryMarshal.GetReference(hits))
                Native.Check(Native.cutfill_collider_cast(this, first, (ulong)rays.Length, room, (ulong)hits.Length, &error), &error);
        }

        /// <summary>For each ray, 1 if nothing is in its way.</summary>
        public void Sees(ReadOnlySpan<RaySegment> rays, Span<uint> clear)
        {
            NativeError error;
            fixed (RaySegment* first = &MemoryMarshal.GetReference(rays))
            fixed (uint* room = &MemoryMarshal.GetReference(clear))
                Native.Check(Native.cutfill_collider_sees(this, first, (ulong)rays.Length, room, (ulong)clear.Length, &error), &error);
        }

        /// <summary>What its cache holds.</summary>
        public CacheUse CacheUse()
        {
            NativeError error;
            CacheUse answer;
            Native.Check(Native.cutfill_collider_cache_use(this, &answer, &error), &error);
            return answer;
        }

        private protected override void Free(IntPtr pointer) => Native.cutfill_collider_free(pointer);
    }
}
