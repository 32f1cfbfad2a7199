#nullable enable
using System;

namespace Cutfill
{
    public sealed unsafe partial class WorldMesh
    {
        /// <summary>How many looks a built-in model has. A placement's variant, modulo this, chooses one.</summary>
        public const uint ModelVariants = Native.CUTFILL_MODEL_VARIANTS;

        /// <summary>A copy of your own mesh, to be clipped.</summary>
        public static WorldMesh From(MeshData data, EngineSpace space)
        {
            var made = IntPtr.Zero;
            data.Lend((buffers, error) =>
            {
                var (axes, pointer) = (space, IntPtr.Zero);
                var status = Native.cutfill_mesh_new(buffers, &axes, &pointer, error);
                made = pointer;
                return status;
            });
            return new WorldMesh(made);
        }

        /// <summary>Its positions alone, and its weights unless that span is empty. That is much quicker than a whole copy.</summary>
        public void CopyVertices(EngineSpace space, Span<Float3> positions, Span<Float4> weights = default)
        {
            NativeError error;
            ulong triangles;
            var buffers = MeshBuffers.Default;
            buffers.Vertices = (ulong)(weights.IsEmpty ? positions.Length : Math.Min(positions.Length, weights.Length));
            fixed (Float3* first = positions)
            fixed (Float4* firstWeight = weights)
            {
                buffers.Positions = (float*)first;
                buffers.Weights = (float*)firstWeight;
                Native.Check(Native.cutfill_mesh_copy(this, &space, &buffers, &triangles, &error), &error);
            }
        }

        /// <summary>Its arrays, in an engine's space.</summary>
        public MeshData Copy(EngineSpace space)
        {
            var shape = Shape;
            T[] Room<T>(uint has) => (shape.Has & has) == has ? new T[shape.Vertices] : Array.Empty<T>();
            var (indices, sources) = (new int[3 * shape.Triangles], new int[shape.Triangles]);
            var data = new MeshData
            {
                Positions = Room<Float3>(0),
                Normals = Room<Float3>(Native.CUTFILL_HAS_NORMALS),
                Uvs = Room<Float2>(Native.CUTFILL_HAS_UVS),
                Colors = Room<Float4>(Native.CUTFILL_HAS_COLORS),
                Weights = Room<Float4>(Native.CUTFILL_HAS_WEIGHTS),
                Indices = indices,
                Sources = sources,
                Material = shape.Material,
            };
            var kept = 0;
            data.Lend((buffers, error) =>
            {
                var (axes, triangles) = (space, 0ul);
                var status = Native.cutfill_mesh_copy(this, &axes, buffers, &triangles, error);
                kept = (int)triangles;
                return status;
            });
            // A triangle two of whose corners round to one is left out.
            Array.Resize(ref indices, 3 * kept);
            Array.Resize(ref sources, kept);
            (data.Indices, data.Sources) = (indices, sources);
            return data;
        }
    }
}
