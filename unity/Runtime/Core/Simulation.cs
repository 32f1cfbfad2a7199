#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cutfill
{
    public sealed unsafe partial class Simulation
    {
        /// <summary>Each car's body and its two bogies in an engine's space. It gives their number, and allocates nothing.</summary>
        public int CarTransforms(uint train, double share, EngineSpace space, Span<InstanceTransform> transforms)
        {
            NativeError error;
            ulong count;
            fixed (InstanceTransform* first = &MemoryMarshal.GetReference(transforms))
                Native.Check(Native.cutfill_simulation_car_transforms(this, train, share, &space, first, (ulong)transforms.Length, &count, &error), &error);
            return (int)count;
        }
    }
}
