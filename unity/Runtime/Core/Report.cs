#nullable enable

namespace Cutfill
{
    public sealed unsafe partial class Report
    {
        /// <summary>Checks every route against the meshes that a step and options give. The defaults are the command's.</summary>
        public Report(World world, double step = 0, MeshOptions? options = null) : base(Native.Make((made, error) =>
        {
            var settings = options.GetValueOrDefault();
            return Native.cutfill_report_new(world, step, options.HasValue ? &settings : null, made, error);
        }))
        { }
    }
}
