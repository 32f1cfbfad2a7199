#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Cutfill
{
    /// <summary>Distant ground and water as plain meshes, in four quarters, with the colours in a texture. Make it on any thread.</summary>
    public sealed class FarTile
    {
        /// <summary>The cells along a side. The texture has one texel more.</summary>
        public const int Cells = 64;

        private const int Side = Cells + 1, Half = Cells / 2;

        /// <summary>How many steps a skirt hangs down from each edge. It hides the gap to a neighbour of another level.</summary>
        private const float SkirtSteps = 4;

        /// <summary>Builds the tile of that level, column and row, which is `width` metres wide.</summary>
        public FarTile(World world, (int Level, int X, int Z) key, double width)
        {
            (Key, Corner) = (key, new Double3(key.X * width, 0, (key.Z + 1.0) * width));
            var options = MeshOptions.Default;
            (options.Clip, options.Structures, options.Scatter, options.Colors) = (false, false, false, true);
            using var scene = WorldScene.Tile(world, SampleGrid.Tile(key.X, key.Z, Side, width / Cells), options);
            for (uint n = 0, parts = scene.Shape.Parts; n < parts; n++)
            {
                using var part = scene.Part(n);
                var mesh = part.Copy(new UnityFrame(Corner).Space);
                if (mesh.Material == MaterialKind.Ground) TakeGround(mesh, (float)width);
                if (mesh.Material != MaterialKind.Water) continue;
                for (var quarter = 0; quarter < 4; quarter++) Parts.Add((quarter, Pick(mesh, Triangles(mesh, quarter, (float)width))));
            }
            Parts.RemoveAll(part => part.Mesh.Indices.Length == 0);
        }

        /// <summary>Its level from 1, and its column and row along the world's x and z.</summary>
        public (int Level, int X, int Z) Key { get; }

        /// <summary>The point of the world from which its meshes are given.</summary>
        public Double3 Corner { get; }

        /// <summary>Ground and water. Quarter 0 has the least x and z, 1 is next along x, and 2 and 3 are next along z.</summary>
        public List<(int Quarter, MeshData Mesh)> Parts { get; } = new List<(int, MeshData)>();

        /// <summary>The ground's texture, as sRGB red, green and blue, from its bottom row.</summary>
        public byte[] Pixels { get; } = new byte[3 * Side * Side];

        private static List<int> Triangles(MeshData mesh, int quarter, float width)
        {
            var indices = new List<int>();
            for (var n = 0; n < mesh.Indices.Length; n += 3)
            {
                var (a, b, c) = (mesh.Positions[mesh.Indices[n]], mesh.Positions[mesh.Indices[n + 1]], mesh.Positions[mesh.Indices[n + 2]]);
                // Unity's z runs against the world's.
                var own = ((a.X + b.X + c.X) / 3 < width / 2 ? 0 : 1) + ((a.Z + b.Z + c.Z) / 3 < width / 2 ? 2 : 0);
                for (var corner = 0; corner < 3 && own == quarter; corner++) indices.Add(mesh.Indices[n + corner]);
            }
            return indices;
        }

        /// <summary>Those triangles, with only the vertices that they use.</summary>
        private static MeshData Pick(MeshData mesh, List<int> indices)
        {
            var used = indices.Distinct().ToArray();
            var moved = new int[mesh.Positions.Length];
            for (var n = 0; n < used.Length; n++) moved[used[n]] = n;
            T[] Kept<T>(T[] all) => all.Length == 0 ? all : Array.ConvertAll(used, vertex => all[vertex]);
            return new MeshData
            {
                Positions = Kept(mesh.Positions),
                Normals = Kept(mesh.Normals),
                Uvs = Kept(mesh.Uvs),
                Colors = Kept(mesh.Colors),
                Weights = Kept(mesh.Weights),
                Indices = indices.ConvertAll(vertex => moved[vertex]).ToArray(),
                Material = mesh.Material,
            };
        }

        /// <summary>Both sides of a wall from some vertices of the ground down to their lowered copies.</summary>
        private static void AddSkirt(List<int> indices, int first, int stride)
        {
            const int lowered = Side * Side;
            for (var a = first; a < first + Half * stride; a += stride)
            {
                var b = a + stride;
                indices.AddRange(new[] { a, b, b + lowered, a, b + lowered, a + lowered, b, a, a + lowered, b, a + lowered, b + lowered });
            }
        }

        private void TakeGround(MeshData ground, float width)
        {
            for (var n = 0; n < Side * Side; n++)
            {
                var color = ground.Colors[n];
                (Pixels[3 * n], Pixels[3 * n + 1], Pixels[3 * n + 2]) = (Palette.ToByte(color.X), Palette.ToByte(color.Y), Palette.ToByte(color.Z));
                ground.Uvs[n] = new Float2((n % Side + 0.5f) / Side, (n / Side + 0.5f) / Side);
            }
            var lowered = ground.Positions.Select(at => new Float3(at.X, at.Y - SkirtSteps * width / Cells, at.Z));
            var skirted = new MeshData
            {
                Positions = ground.Positions.Concat(lowered).ToArray(),
                Normals = ground.Normals.Concat(ground.Normals).ToArray(),
                Uvs = ground.Uvs.Concat(ground.Uvs).ToArray(),
                Material = MaterialKind.Ground,
            };
            for (var quarter = 0; quarter < 4; quarter++)
            {
                var (indices, first) = (Triangles(ground, quarter, width), quarter % 2 * Half + quarter / 2 * Half * Side);
                AddSkirt(indices, first, 1);
                AddSkirt(indices, first, Side);
                AddSkirt(indices, first + Half, Side);
                AddSkirt(indices, first + Half * Side, 1);
                Parts.Add((quarter, Pick(skirted, indices)));
            }
        }
    }
}
