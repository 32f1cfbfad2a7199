#nullable enable

namespace Cutfill
{
    public sealed unsafe partial class WorldCollider
    {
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
    }
}
