#nullable enable
using System;

namespace Cutfill
{
    public sealed unsafe partial class World
    {
        /// <summary>A grid's unit normals. Tiles agree on shared edges.</summary>
        public void Normals(SampleGrid grid, Span<Float3> normals, Pool? pool = null)
        {
            NativeError error;
            fixed (Float3* first = normals)
                Native.Check(Native.cutfill_world_tile_normals(this, &grid, pool ?? Pool.None, (float*)first, 3 * (ulong)normals.Length, &error), &error);
        }

        /// <summary>The weight of each material at each of a mesh's vertices, into a span of your own.</summary>
        public void MaterialWeights(WorldMesh mesh, Span<float> weights)
        {
            NativeError error;
            fixed (float* first = weights) Native.Check(Native.cutfill_world_material_weights(this, mesh, first, (ulong)weights.Length, null, &error), &error);
        }

        /// <summary>Level, dry spots, drawn from the seed and well apart, between which one can walk.</summary>
        public Double3[] Objectives(ushort count, ObjectiveOptions? options = null)
        {
            NativeError error;
            var (spots, settings) = (new Double3[count], options ?? ObjectiveOptions.Default);
            fixed (Double3* first = spots) Native.Check(Native.cutfill_world_objectives(this, count, &settings, (double*)first, 3UL * count, &error), &error);
            return spots;
        }

        /// <summary>The names that placements' groups and models index.</summary>
        public (string[] Groups, string[] Models) PlacementNames()
        {
            var counts = PlacementCounts();
            var groups = new string[counts.Groups];
            var models = new string[counts.Models];
            for (uint index = 0; index < groups.Length; index++) groups[index] = GroupName(index);
            for (uint index = 0; index < models.Length; index++) models[index] = ModelName(index);
            return (groups, models);
        }
    }
}
