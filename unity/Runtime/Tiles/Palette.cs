#nullable enable
using System;
using System.Collections.Generic;

namespace Cutfill
{
    /// <summary>
    /// Shows a mesh's colours with any render pipeline's ordinary material. Those ignore vertex colours,
    /// so each triangle gets the UV of its colour in one texture.
    /// </summary>
    public static class Palette
    {
        /// <summary>The texture's size. It has a texel for each colour of five bits a channel.</summary>
        public const int Width = 256, Height = 128;

        private const int TopLevel = 31;
        private const double Gamma = 2.2;

        /// <summary>The texture, as sRGB red, green and blue, from its bottom row.</summary>
        public static byte[] Pixels()
        {
            var pixels = new byte[3 * Width * Height];
            for (var n = 0; n < pixels.Length; n++) pixels[n] = (byte)((n / 3 >> 5 * (n % 3) & TopLevel) * 255 / TopLevel);
            return pixels;
        }

        /// <summary>The same triangles with UVs into the texture. A plain mesh gets their backs too.</summary>
        public static MeshData Paint(MeshData mesh)
        {
            var (positions, normals, uvs, indices) = (new List<Float3>(), new List<Float3>(), new List<Float2>(), new List<int>());
            var made = new Dictionary<(int, int, bool), int>();
            void Add(int vertex, int texel, bool back)
            {
                if (!made.TryGetValue((vertex, texel, back), out var index))
                {
                    made[(vertex, texel, back)] = index = positions.Count;
                    positions.Add(mesh.Positions[vertex]);
                    uvs.Add(new Float2((texel % Width + 0.5f) / Width, (texel / Width + 0.5f) / Height));
                    if (mesh.Normals.Length > 0) normals.Add(back ? Opposite(mesh.Normals[vertex]) : mesh.Normals[vertex]);
                }
                indices.Add(index);
            }

            var texels = Array.ConvertAll(mesh.Colors, color => Level(color.X) | Level(color.Y) << 5 | Level(color.Z) << 10);
            for (var n = 0; n < mesh.Indices.Length; n += 3)
            {
                var texel = texels.Length > 0 ? texels[mesh.Indices[n]] : Width * Height - 1;
                for (var corner = 0; corner < 3; corner++) Add(mesh.Indices[n + corner], texel, false);
                for (var corner = 2; corner >= 0 && mesh.Material == MaterialKind.Plain; corner--) Add(mesh.Indices[n + corner], texel, true);
            }
            return new MeshData
            {
                Positions = positions.ToArray(),
                Normals = normals.ToArray(),
                Uvs = uvs.ToArray(),
                Indices = indices.ToArray(),
                Material = mesh.Material,
            };
        }

        /// <summary>One channel of a linear colour, as sRGB.</summary>
        internal static byte ToByte(float linear) => (byte)Level(linear, byte.MaxValue);

        private static int Level(float linear, int top = TopLevel) => (int)Math.Round(Math.Pow(Math.Clamp(linear, 0, 1), 1 / Gamma) * top);

        private static Float3 Opposite(Float3 normal) => new Float3(-normal.X, -normal.Y, -normal.Z);
    }
}
