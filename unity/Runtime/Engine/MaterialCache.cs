#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Cutfill
{
    /// <summary>A <see cref="Look"/> with its gaps filled. A material is made when it is first asked for, so a server makes none.</summary>
    internal sealed class MaterialCache
    {
        private readonly Look _look;
        private readonly Keeper _keeper;
        private readonly GroundLayers _ground;
        private readonly Dictionary<(string, uint), Look.Model?> _models = new Dictionary<(string, uint), Look.Model?>();
        private Material? _terrain, _painted, _water;
        private TerrainLayer[]? _layers;

        public MaterialCache(Look look, World world, Keeper keeper)
        {
            (_look, _keeper, _ground) = (look, keeper, new GroundLayers(world));
            if (look.layers.Length != 0 && look.layers.Length != _ground.Names.Length)
                throw new ArgumentException($"look.layers: give none, or {_ground.Names.Length}: {string.Join(", ", _ground.Names)}");
        }

        public Material Terrain => _terrain ??= _look.terrain != null ? _look.terrain : _keeper.Keep(PipelineDefaults.Terrain());

        public TerrainLayer[] Layers => _layers ??= Array.ConvertAll(_ground.Names, Layer);

        private Material Painted => _painted ??= Textured("Painted", Palette.Width, Palette.Pixels(), FilterMode.Point, _keeper);

        private Material Water => _water ??= _look.water != null ? _look.water : _keeper.Keep(PipelineDefaults.Water());

        /// <summary>Which kinds of part take their colours from the palette. It may be asked on any thread.</summary>
        public static Predicate<MaterialKind> PaintedKinds(Look look)
        {
            var own = new HashSet<MaterialKind>(look.surfaces.FindAll(surface => surface.material != null).ConvertAll(surface => surface.kind));
            return kind => kind != MaterialKind.Water && !own.Contains(kind);
        }

        public Material For(MaterialKind kind)
        {
            var own = _look.surfaces.Find(surface => surface.kind == kind && surface.material != null).material;
            return own != null ? own : kind == MaterialKind.Water ? Water : Painted;
        }

        /// <summary>Null for a model that is neither built in nor given.</summary>
        public Look.Model? For(string name, uint variant)
        {
            if (_models.TryGetValue((name, variant), out var known)) return known;
            var own = _look.models.FindIndex(model => model.name == name && model.mesh != null);
            return _models[(name, variant)] = own >= 0 ? Checked(_look.models[own]) : BuiltIn(name, variant);
        }

        public Look.Prefab? PrefabFor(string model) => Find(_look.prefabs, model);

        /// <summary>A site such as "towns-3" takes the prefab of that name, or else the one named "towns".</summary>
        public Look.Prefab? SiteFor(string name) => Find(_look.sites, name) ?? Find(_look.sites, name.Substring(0, Math.Max(0, name.LastIndexOf('-'))));

        /// <summary>The plain material with a texture of sRGB pixels.</summary>
        public Material Textured(string name, int width, byte[] pixels, FilterMode filter, Keeper keeper)
        {
            var material = _look.plain != null ? new Material(_look.plain) : PipelineDefaults.Plain();
            (material.name, material.enableInstancing, material.color) = (name, true, Color.white);
            material.mainTexture = Texture(name, width, pixels, filter, keeper);
            return keeper.Keep(material);
        }

        private static Look.Prefab? Find(List<Look.Prefab> all, string name)
        {
            var index = all.FindIndex(own => own.name == name && own.prefab != null);
            return index < 0 ? (Look.Prefab?)null : all[index];
        }

        private static Texture2D Texture(string name, int width, byte[] pixels, FilterMode filter, Keeper keeper)
        {
            var texture = new Texture2D(width, pixels.Length / 3 / width, TextureFormat.RGB24, false) { name = name, filterMode = filter, wrapMode = TextureWrapMode.Clamp };
            texture.LoadRawTextureData(pixels);
            texture.Apply();
            return keeper.Keep(texture);
        }

        /// <summary>Unity would throw in every frame. This says it once.</summary>
        private Look.Model? Checked(Look.Model model)
        {
            if (_keeper.IsSaved || Array.TrueForAll(model.materials, material => material != null && material.enableInstancing)) return model;
            Debug.LogWarning($"cutfill: look.models has a material for `{model.name}` that is missing or has instancing off, so it is not drawn");
            return null;
        }

        private Look.Model? BuiltIn(string name, uint variant)
        {
            try
            {
                using var model = WorldMesh.Model(name, variant);
                var mesh = Palette.Paint(model.Copy(new EngineSpace(Axes.Unity))).ToMesh($"{name} {variant}");
                return new Look.Model { name = name, mesh = _keeper.Keep(mesh), materials = new[] { Painted } };
            }
            catch (CutfillException refusal) when (refusal.Status == Status.Argument)
            {
                if (variant == 0) Debug.LogWarning($"cutfill: look.models has no mesh for `{name}`, so it is not drawn");
                return null;
            }
        }

        private TerrainLayer Layer(string name)
        {
            var index = Array.IndexOf(_ground.Names, name);
            if (index < _look.layers.Length && _look.layers[index] != null) return _look.layers[index];
            return _keeper.Keep(new TerrainLayer { name = name, diffuseTexture = Texture(name, 1, _ground.Colors[index], FilterMode.Point, _keeper) });
        }
    }
}
