#nullable enable

namespace Cutfill
{
    public sealed unsafe partial class Change
    {
        /// <summary>A crater at x, z. Without a rim, its crest rises by a fifth of its depth.</summary>
        public static Change Crater(double x, double z, double radius, double depth, double? rim = null) =>
            new Change(Native.Make((made, error) => Native.cutfill_change_new_crater(x, z, radius, depth, rim ?? -1, made, error)));
    }
}
