#nullable enable
using System;
using System.Runtime.InteropServices;
using UnityEngine;
using UnityEngine.Rendering;

namespace Cutfill
{
    /// <summary>To and from Unity's types. The values are already in its axes.</summary>
    public static class Conversions
    {
        /// <summary>The same three numbers.</summary>
        public static Vector3 ToVector3(this Float3 value) => new Vector3(value.X, value.Y, value.Z);

        /// <summary>The same three numbers.</summary>
        public static Float3 ToFloat3(this Vector3 value) => new Float3(value.x, value.y, value.z);

        /// <summary>The same four numbers.</summary>
        public static Quaternion ToQuaternion(this Float4 value) => new Quaternion(value.X, value.Y, value.Z, value.W);

        /// <summary>For instancing.</summary>
        public static Matrix4x4 ToMatrix(this InstanceTransform value) =>
            Matrix4x4.TRS(value.Position.ToVector3(), value.Rotation.ToQuaternion(), new Vector3(value.Scale, value.Scale, value.Scale));

        /// <summary>Gives an object that place and turn within its parent.</summary>
        public static void Take(this Transform transform, InstanceTransform placed) =>
            (transform.localPosition, transform.localRotation) = (placed.Position.ToVector3(), placed.Rotation.ToQuaternion());

        /// <summary>A new Mesh, which you destroy. Weights are its second set of UVs.</summary>
        public static Mesh ToMesh(this MeshData data, string name)
        {
            var mesh = new Mesh { name = name, indexFormat = data.Positions.Length > ushort.MaxValue ? IndexFormat.UInt32 : IndexFormat.UInt16 };
            mesh.SetVertices(As<Float3, Vector3>(data.Positions));
            if (data.Uvs.Length > 0) mesh.SetUVs(0, As<Float2, Vector2>(data.Uvs));
            if (data.Weights.Length > 0) mesh.SetUVs(1, As<Float4, Vector4>(data.Weights));
            if (data.Colors.Length > 0) mesh.SetColors(As<Float4, Color>(data.Colors));
            mesh.SetTriangles(data.Indices, 0);
            if (data.Normals.Length > 0) mesh.SetNormals(As<Float3, Vector3>(data.Normals));
            else mesh.RecalculateNormals();
            if (data.Uvs.Length > 0) mesh.RecalculateTangents();
            return mesh;
        }

        private static TTo[] As<TFrom, TTo>(TFrom[] items) where TFrom : struct where TTo : struct =>
            MemoryMarshal.Cast<TFrom, TTo>(items.AsSpan()).ToArray();
    }
}
