#nullable enable
using System;
using System.Buffers;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Cutfill
{
    /// <summary>All that one Unity Terrain needs, in the layouts that TerrainData takes. Make it on any thread.</summary>
    public sealed class TerrainTile
    {
        /// <summary>Base, rock, high, wet and track. A recipe with materials of its own has those instead: see <see cref="GroundLayers"/>.</summary>
        public const int Layers = 5;

        /// <summary>Unity holds a height of 1 as this whole number.</summary>
        private const double TopLevel = 32766;

        /// <summary>A vertex within this share of a step from a sample is that sample.</summary>
        private const double OnSample = 1e-3;

        /// <summary>Builds the tile of that column and row of the world.</summary>
        public TerrainTile(World world, (int X, int Z) key, TileSettings settings)
        {
            var (side, (low, high)) = (settings.Resolution, world.HeightRange);
            Key = key;
            // Unity's z runs the other way, so its terrain starts at our last row.
            Corner = new Double3(key.X * settings.Width, low, (key.Z + 1.0) * settings.Width);
            Size = new Float3((float)settings.Width, (float)(high - low), (float)settings.Width);
            Heights = new float[side, side];

            var (grid, options) = (SampleGrid.Tile(key.X, key.Z, (uint)side, settings.Step), MeshOptions.Default);
            var space = new UnityFrame(Corner).Space;
            options.Scatter = settings.Scatter;
            using var scene = WorldScene.Tile(world, grid, options);
            for (uint n = 0, parts = scene.Shape.Parts; n < parts; n++)
            {
                using var part = scene.Part(n);
                if (part.Shape.Material == MaterialKind.Ground) TakeGround(world, part, space, settings);
                else Parts.Add((scene.PartName(n), part.Copy(space)));
            }
            TakeHoles(world, grid, space);
            for (var n = 0; n < Parts.Count; n++)
            {
                if (settings.Painted(Parts[n].Mesh.Material)) Parts[n] = (Parts[n].Name, Palette.Paint(Parts[n].Mesh));
            }
            TakePlacements(world, scene.Placements(), space, settings.Movers);
            TakeSites(world, settings.Width, space);
        }

        /// <summary>Its column and row, along the world's x and z.</summary>
        public (int X, int Z) Key { get; }

        /// <summary>The point of the world where its Terrain stands. Parts and instances are given from there.</summary>
        public Double3 Corner { get; }

        /// <summary>For TerrainData.size.</summary>
        public Float3 Size { get; }

        /// <summary>For SetHeights: [z, x], from 0 to 1.</summary>
        public float[,] Heights { get; }

        /// <summary>For SetAlphamaps: [z, x, layer]. It is empty in a tile for collision alone.</summary>
        public float[,,] Alphamaps { get; private set; } = new float[0, 0, 0];

        /// <summary>For SetHoles: [z, x], and true for surface. Null if there is no hole.</summary>
        public bool[,]? Surface { get; private set; }

        /// <summary>Track, bridges, tunnels and water, and the "patch" that fills the holes.</summary>
        public List<(string Name, MeshData Mesh)> Parts { get; } = new List<(string, MeshData)>();

        /// <summary>Sleepers, poles, trees and the like, by their model and its look.</summary>
        public Dictionary<(string Model, uint Variant), List<InstanceTransform>> Instances { get; } =
            new Dictionary<(string, uint), List<InstanceTransform>>();

        /// <summary>The models that are scattered here, and do not stand along a route. A terrain can hold those as its trees.</summary>
        public HashSet<string> Scattered { get; } = new HashSet<string>();

        /// <summary>Markers and the leaves of screen doors, if the settings ask for them.</summary>
        public List<Mover> Movers { get; } = new List<Mover>();

        /// <summary>The drawn sites whose middles lie in it. A site's length is along its own x.</summary>
        public List<(string Name, InstanceTransform Placed)> Sites { get; } = new List<(string, InstanceTransform)>();

        /// <summary>An instance as a terrain's tree: its place as shares of <see cref="Size"/>, and its turn about y in radians.</summary>
        public (Float3 Place, float Turn) AsTree(InstanceTransform placed)
        {
            var (at, turn) = (placed.Position, placed.Rotation);
            var radians = Math.Atan2(2 * (turn.X * turn.Z + turn.W * turn.Y), 1 - 2 * (turn.X * turn.X + turn.Y * turn.Y));
            return (new Float3(at.X / Size.X, at.Y / Size.Y, at.Z / Size.Z), (float)(radians < 0 ? radians + 2 * Math.PI : radians));
        }

        /// <summary>The mesh's first vertices are the samples, row by row, but for those inside a tunnel: clipping has put others in their places.</summary>
        private void TakeGround(World world, WorldMesh mesh, EngineSpace space, TileSettings settings)
        {
            var (layers, count) = (new GroundLayers(world), (int)mesh.Shape.Vertices);
            var stride = settings.CollisionOnly ? 0 : layers.AreBuiltIn ? Layers - 1 : layers.Names.Length;
            // Fresh arrays of this size cost more than all the arithmetic.
            var (positions, weights) = (ArrayPool<Float3>.Shared.Rent(count), ArrayPool<float>.Shared.Rent(stride * count));
            mesh.CopyVertices(space, positions, layers.AreBuiltIn ? MemoryMarshal.Cast<float, Float4>(weights.AsSpan(0, stride * count)) : default);
            TakeHeights(world, positions, settings.Resolution, settings.Step);
            if (stride > 0 && !layers.AreBuiltIn) world.MaterialWeights(mesh, weights);
            if (stride > 0) Alphamaps = AlphamapMaker.Make(weights, settings.Resolution, layers);
            ArrayPool<Float3>.Shared.Return(positions);
            ArrayPool<float>.Shared.Return(weights);
        }

        private void TakeHeights(World world, Float3[] positions, int side, double step)
        {
            var all = MemoryMarshal.CreateSpan(ref Heights[0, 0], Heights.Length);
            var levelsPerMetre = TopLevel / Size.Y;
            for (var z = 0; z < side; z++)
            {
                var (from, along) = ((side - 1 - z) * side, z * step);
                for (var x = 0; x < side; x++)
                {
                    var at = positions[from + x];
                    var isSample = Math.Abs(at.X - x * step) + Math.Abs(at.Z - along) < OnSample * step;
                    var height = isSample ? at.Y : world.Height(Corner.X + x * step, Corner.Z - along) - Corner.Y;
                    all[z * side + x] = (int)(Math.Clamp(height * levelsPerMetre, 0, TopLevel) + 0.5) / (float)TopLevel;
                }
            }
        }

        private void TakeHoles(World world, SampleGrid grid, EngineSpace space)
        {
            var (cells, options) = ((int)grid.Columns - 1, MeshOptions.Default);
            var holes = new byte[cells * cells];
            options.Colors = true;
            using var made = WorldMesh.Patch(world, grid, holes, options);
            if (Array.IndexOf(holes, (byte)1) < 0) return;

            Surface = new bool[cells, cells];
            for (var n = 0; n < holes.Length; n++) Surface[cells - 1 - n / cells, n % cells] = holes[n] == 0;

            // The terrain's heights are rounded. The patch takes the same at its samples, so that they meet.
            var patch = made.Copy(space);
            foreach (ref var at in patch.Positions.AsSpan())
            {
                var (x, z) = (Math.Round(at.X / grid.Step), Math.Round(at.Z / grid.Step));
                var level = Heights[(int)z, (int)x] * Size.Y;
                var isSample = Math.Abs(at.X / grid.Step - x) < OnSample && Math.Abs(at.Z / grid.Step - z) < OnSample;
                if (isSample && Math.Abs(at.Y - level) < Size.Y / TopLevel) at.Y = level;
            }
            if (patch.Indices.Length > 0) Parts.Add(("patch", patch));
        }

        private void TakePlacements(World world, Placement[] placements, EngineSpace space, bool withMovers)
        {
            // A network has thousands of groups, so only the names in use are asked for.
            var (groups, models) = (new Dictionary<uint, (string Name, bool Moves)>(), new Dictionary<uint, string>());
            var (transforms, alongRoutes) = (new InstanceTransform[placements.Length], new HashSet<string>());
            WorldScene.Transforms(placements, space, transforms);
            for (var n = 0; n < placements.Length; n++)
            {
                var own = placements[n];
                if (!models.TryGetValue(own.Model, out var model)) Scattered.Add(models[own.Model] = model = world.ModelName(own.Model));
                if (!groups.TryGetValue(own.Group, out var group))
                {
                    var name = world.GroupName(own.Group);
                    groups[own.Group] = group = (name, Mover.IsGroup(name));
                }
                if (group.Moves || group.Name.Contains("#along", StringComparison.Ordinal)) alongRoutes.Add(model);
                if (group.Moves && withMovers)
                {
                    Movers.Add(new Mover(group.Name, own.Id, model, transforms[n]));
                    continue;
                }
                var look = (model, own.Variant % WorldMesh.ModelVariants);
                if (!Instances.TryGetValue(look, out var list)) Instances[look] = list = new List<InstanceTransform>();
                list.Add(transforms[n]);
            }
            Scattered.ExceptWith(alongRoutes);
        }

        private void TakeSites(World world, double width, EngineSpace space)
        {
            var (sites, names) = (world.DrawnSites(), world.DrawnSiteNames());
            for (var n = 0; n < sites.Length; n++)
            {
                var (at, half) = (sites[n].Position, sites[n].Rotation * Math.PI / 360);
                if (Math.Floor(at.X / width) != Key.X || Math.Floor(at.Z / width) != Key.Z) continue;
                var placed = new InstanceTransform[1];
                WorldScene.Transforms(new[] { new Placement { Position = at, Rotation = new Double4(0, Math.Sin(half), 0, Math.Cos(half)), Scale = 1 } }, space, placed);
                Sites.Add((names[n], placed[0]));
            }
        }
    }
}
