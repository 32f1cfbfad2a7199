// Unity's vectors, with real arithmetic.
#pragma warning disable CS0660, CS0661
using System;
using N = System.Numerics;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static Vector2 ClampMagnitude(Vector2 v, float most)
        {
            var share = Math.Min(1, most / MathF.Sqrt(v.x * v.x + v.y * v.y));
            return new Vector2(v.x * share, v.y * share);
        }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        internal N.Vector3 Plain => new N.Vector3(x, y, z);
        internal static Vector3 Of(N.Vector3 v) => new Vector3(v.X, v.Y, v.Z);
        public static float Distance(Vector3 a, Vector3 b) => N.Vector3.Distance(a.Plain, b.Plain);
        public static Vector3 operator +(Vector3 a, Vector3 b) => Of(a.Plain + b.Plain);
        public static Vector3 operator -(Vector3 a, Vector3 b) => Of(a.Plain - b.Plain);
        public static Vector3 operator *(Vector3 a, float factor) => Of(a.Plain * factor);
        public static bool operator ==(Vector3 a, Vector3 b) => Distance(a, b) < 1e-5f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
    }

    public struct Vector4 { public float x, y, z, w; }

    public struct Quaternion
    {
        internal N.Quaternion Plain;
        public Quaternion(float x, float y, float z, float w) => Plain = new N.Quaternion(x, y, z, w);
        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        public static Quaternion Inverse(Quaternion turn) => new Quaternion { Plain = N.Quaternion.Inverse(turn.Plain) };
        public static Quaternion AngleAxis(float degrees, Vector3 axis) => new Quaternion { Plain = N.Quaternion.CreateFromAxisAngle(axis.Plain, degrees * MathF.PI / 180) };
        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards) =>
            new Quaternion { Plain = N.Quaternion.CreateFromRotationMatrix(N.Matrix4x4.CreateWorld(default, -forward.Plain, upwards.Plain)) };
        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion { Plain = a.Plain * b.Plain };
        public static Vector3 operator *(Quaternion turn, Vector3 point) => Vector3.Of(N.Vector3.Transform(point.Plain, turn.Plain));
    }

    /// <summary>It keeps only the translation, which is all that the tests read.</summary>
    public struct Matrix4x4
    {
        internal Vector3 Offset;
        public static Matrix4x4 TRS(Vector3 position, Quaternion turn, Vector3 scale) => Translate(position);
        public static Matrix4x4 Translate(Vector3 offset) => new Matrix4x4 { Offset = offset };
        public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) => Translate(a.Offset + b.Offset);
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a = 1) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
        public static Color white => new Color(1, 1, 1);
        public static Color red => new Color(1, 0, 0);
        public static Color green => new Color(0, 1, 0);
    }

    public struct Pose
    {
        public Vector3 position;
        public Quaternion rotation;
        public Pose(Vector3 position, Quaternion rotation) => (this.position, this.rotation) = (position, rotation);
    }

    public struct Bounds
    {
        public Vector3 min, max;
        public Bounds(Vector3 center, Vector3 size) => (min, max) = (center - size * 0.5f, center + size * 0.5f);
        public void Encapsulate(Bounds other) => (min, max) = (Vector3.Of(N.Vector3.Min(min.Plain, other.min.Plain)), Vector3.Of(N.Vector3.Max(max.Plain, other.max.Plain)));
        public bool Contains(Vector3 at) => N.Vector3.Clamp(at.Plain, min.Plain, max.Plain) == at.Plain;
        public static bool operator ==(Bounds a, Bounds b) => a.min == b.min && a.max == b.max;
        public static bool operator !=(Bounds a, Bounds b) => !(a == b);
    }

    public static class Mathf { public static float Clamp(float value, float least, float most) => Math.Clamp(value, least, most); }
}
