#nullable enable

namespace Cutfill
{
    /// <summary>Two numbers. As a place in plan, Y is z.</summary>
    public struct Double2
    {
        /// <summary>Its parts.</summary>
        public double X, Y;

        /// <summary>From its parts.</summary>
        public Double2(double x, double y) => (X, Y) = (x, y);
    }

    /// <summary>Three numbers.</summary>
    public struct Double3
    {
        /// <summary>Its parts.</summary>
        public double X, Y, Z;

        /// <summary>From its parts.</summary>
        public Double3(double x, double y, double z) => (X, Y, Z) = (x, y, z);
    }

    /// <summary>Four numbers.</summary>
    public struct Double4
    {
        /// <summary>Its parts.</summary>
        public double X, Y, Z, W;

        /// <summary>From its parts.</summary>
        public Double4(double x, double y, double z, double w) => (X, Y, Z, W) = (x, y, z, w);
    }

    /// <summary>Three indices, as of a triangle's corners.</summary>
    public struct Uint3
    {
        /// <summary>Its parts.</summary>
        public uint X, Y, Z;

        /// <summary>From its parts.</summary>
        public Uint3(uint x, uint y, uint z) => (X, Y, Z) = (x, y, z);
    }

    /// <summary>Laid out as a Vector2.</summary>
    public struct Float2
    {
        /// <summary>Its parts.</summary>
        public float X, Y;

        /// <summary>From its parts.</summary>
        public Float2(float x, float y) => (X, Y) = (x, y);
    }

    /// <summary>Laid out as a Vector3.</summary>
    public struct Float3
    {
        /// <summary>Its parts.</summary>
        public float X, Y, Z;

        /// <summary>From its parts.</summary>
        public Float3(float x, float y, float z) => (X, Y, Z) = (x, y, z);
    }

    /// <summary>Laid out as a Vector4, a Color or a Quaternion.</summary>
    public struct Float4
    {
        /// <summary>Its parts.</summary>
        public float X, Y, Z, W;

        /// <summary>From its parts.</summary>
        public Float4(float x, float y, float z, float w) => (X, Y, Z, W) = (x, y, z, w);
    }

    /// <summary>A column and a row.</summary>
    public struct Int2
    {
        /// <summary>Its parts.</summary>
        public int X, Y;

        /// <summary>From its parts.</summary>
        public Int2(int x, int y) => (X, Y) = (x, y);
    }

    /// <summary>Four counts.</summary>
    public struct Uint4
    {
        /// <summary>Its parts.</summary>
        public uint X, Y, Z, W;

        /// <summary>From its parts.</summary>
        public Uint4(uint x, uint y, uint z, uint w) => (X, Y, Z, W) = (x, y, z, w);
    }
}
