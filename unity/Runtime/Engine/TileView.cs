#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Cutfill
{
    /// <summary>One tile in the scene: its Terrain, its parts, and what stands on it.</summary>
    internal sealed class TileView : IDisposable
    {
        private const int MostInstancesInACall = 1023;

        /// <summary>A coarser terrain would draw away from the patch at a portal.</summary>
        private const float PixelErrorAtPortals = 1;

        private readonly Keeper _keeper;
        private readonly MaterialCache _cache;
        private readonly bool _isDrawn;
        private readonly List<(Look.Model Model, Matrix4x4[] Local, Matrix4x4[] Placed)> _batches = new List<(Look.Model, Matrix4x4[], Matrix4x4[])>();
        private readonly List<TreePrototype> _prototypes = new List<TreePrototype>();
        private readonly List<TreeInstance> _trees = new List<TreeInstance>();
        private Vector3? _placedAt;

        /// <summary>Terrains join up with those of the same `group`, and with no others.</summary>
        public TileView(TerrainTile tile, MaterialCache cache, Keeper keeper, Transform parent, bool partColliders, int group)
        {
            (Corner, _cache, _keeper, _isDrawn) = (tile.Corner, cache, keeper, tile.Alphamaps.Length > 0);
            var data = TerrainDataOf(tile);
            Root = Terrain.CreateTerrainGameObject(data);
            (Root.name, Root.isStatic, Root.layer) = (data.name, false, parent.gameObject.layer);
            Root.transform.SetParent(parent, false);
            var terrain = Root.GetComponent<Terrain>();
            (terrain.groupingID, terrain.allowAutoConnect, terrain.enabled) = (group, true, _isDrawn);
            if (_isDrawn) terrain.materialTemplate = cache.Terrain;
            if (tile.Surface != null) terrain.heightmapPixelError = PixelErrorAtPortals;

            foreach (var (name, mesh) in tile.Parts)
            {
                var isSolid = mesh.Material == MaterialKind.Ground || (partColliders && mesh.Material != MaterialKind.Water && mesh.Material != MaterialKind.Plain);
                if (isSolid || _isDrawn) AddPart(name, mesh, isSolid);
            }
            foreach (var look in tile.Instances) AddInstances(tile, look.Key.Model, look.Key.Variant, look.Value);
            foreach (var (name, placed) in tile.Sites)
            {
                if (cache.SiteFor(name) is { } site) Spawn(site.prefab, placed).name = name;
            }
            foreach (var mover in tile.Movers) AddMover(mover);
            if (_trees.Count == 0) return;
            data.treePrototypes = _prototypes.ToArray();
            data.SetTreeInstances(_trees.ToArray(), false);
            // The collider takes the trees' own colliders only when it is enabled.
            var collider = Root.GetComponent<TerrainCollider>();
            collider.enabled = false;
            collider.enabled = true;
        }

        public Double3 Corner { get; }

        public GameObject Root { get; }

        public List<(string Name, Transform Object)> Parts { get; } = new List<(string, Transform)>();

        public List<(Mover Mover, Transform Object)> Movers { get; } = new List<(Mover, Transform)>();

        public static GameObject Child(string name, Transform parent, Mesh mesh, params Material[] materials)
        {
            var child = new GameObject(name) { layer = parent.gameObject.layer };
            child.transform.SetParent(parent, false);
            if (materials.Length == 0) return child;
            child.AddComponent<MeshFilter>().sharedMesh = mesh;
            child.AddComponent<MeshRenderer>().sharedMaterials = materials;
            return child;
        }

        public void Place(UnityFrame frame) => Root.transform.localPosition = frame.ToUnity(Corner).ToVector3();

        /// <summary>Instances last for one frame.</summary>
        public void DrawInstances()
        {
            var at = Root.transform.position;
            var moved = _placedAt != at;
            _placedAt = at;
            foreach (var (model, local, placed) in _batches)
            {
                for (var n = 0; moved && n < local.Length; n++) placed[n] = Matrix4x4.Translate(at) * local[n];
                for (var part = 0; part < Math.Min(model.materials.Length, model.mesh.subMeshCount); part++)
                    Graphics.DrawMeshInstanced(model.mesh, part, model.materials[part], placed, placed.Length, null, ShadowCastingMode.On, true, Root.layer);
            }
        }

        public void Dispose()
        {
            Keeper.Destroy(Root);
            _keeper.Dispose();
        }

        private TerrainData TerrainDataOf(TerrainTile tile)
        {
            // It is kept before it is painted, as saving a TerrainData loses the alphamaps that it had.
            // The resolution comes first, as setting it changes the size.
            var data = _keeper.Keep(new TerrainData { name = $"Tile {tile.Key.X}, {tile.Key.Z}", heightmapResolution = tile.Heights.GetLength(0) });
            data.size = tile.Size.ToVector3();
            data.SetHeights(0, 0, tile.Heights);
            if (tile.Surface != null) data.SetHoles(0, 0, tile.Surface);
            if (!_isDrawn) return data;
            data.alphamapResolution = tile.Alphamaps.GetLength(0);
            data.terrainLayers = _cache.Layers;
            data.SetAlphamaps(0, 0, tile.Alphamaps);
            return data;
        }

        private void AddPart(string name, MeshData data, bool isSolid)
        {
            var mesh = _keeper.Keep(data.ToMesh(name));
            var part = _isDrawn ? Child(name, Root.transform, mesh, _cache.For(data.Material)) : Child(name, Root.transform, mesh);
            if (isSolid) part.AddComponent<MeshCollider>().sharedMesh = mesh;
            if (_isDrawn && data.Material == MaterialKind.Water) part.GetComponent<MeshRenderer>().shadowCastingMode = ShadowCastingMode.Off;
            Parts.Add((name, part.transform));
        }

        private void AddInstances(TerrainTile tile, string name, uint variant, List<InstanceTransform> instances)
        {
            if (_cache.PrefabFor(name) is { } own)
            {
                if (own.asTree) AddTrees(tile, own.prefab, instances);
                else instances.ForEach(placed => Spawn(own.prefab, placed));
            }
            else if (_isDrawn && _cache.For(name, variant) is { } model)
            {
                var tree = tile.Scattered.Contains(name) ? _keeper.TreeOf(model) : null;
                if (tree != null) AddTrees(tile, tree, instances);
                else if (_keeper.IsSaved) AddMerged(model, instances);
                else if (SystemInfo.supportsInstancing) AddBatches(model, instances);
            }
        }

        private void AddTrees(TerrainTile tile, GameObject prefab, List<InstanceTransform> instances)
        {
            if (!_prototypes.Exists(known => known.prefab == prefab)) _prototypes.Add(new TreePrototype { prefab = prefab });
            var index = _prototypes.FindIndex(known => known.prefab == prefab);
            foreach (var placed in instances)
            {
                var (place, turn) = tile.AsTree(placed);
                _trees.Add(new TreeInstance
                {
                    prototypeIndex = index,
                    position = place.ToVector3(),
                    rotation = turn,
                    widthScale = placed.Scale,
                    heightScale = placed.Scale,
                    color = Color.white,
                    lightmapColor = Color.white,
                });
            }
        }

        private void AddMerged(Look.Model model, List<InstanceTransform> instances)
        {
            for (var part = 0; part < Math.Min(model.materials.Length, model.mesh.subMeshCount); part++)
            {
                var merged = new Mesh { name = model.name, indexFormat = IndexFormat.UInt32 };
                merged.CombineMeshes(instances.ConvertAll(placed => new CombineInstance { mesh = model.mesh, subMeshIndex = part, transform = placed.ToMatrix() }).ToArray());
                Child(model.name, Root.transform, _keeper.Keep(merged), model.materials[part]);
            }
        }

        private void AddBatches(Look.Model model, List<InstanceTransform> instances)
        {
            for (var first = 0; first < instances.Count; first += MostInstancesInACall)
            {
                var local = instances.GetRange(first, Math.Min(MostInstancesInACall, instances.Count - first)).ConvertAll(own => own.ToMatrix());
                _batches.Add((model, local.ToArray(), new Matrix4x4[local.Count]));
            }
        }

        private void AddMover(Mover mover)
        {
            if (_cache.PrefabFor(mover.Model) is { } own)
            {
                Movers.Add((mover, Spawn(own.prefab, mover.Placed).transform));
            }
            else if (_isDrawn && _cache.For(mover.Model, 0) is { } model)
            {
                var made = Child(mover.Model, Root.transform, model.mesh, model.materials).transform;
                made.Take(mover.Placed);
                Movers.Add((mover, made));
            }
        }

        private GameObject Spawn(GameObject prefab, InstanceTransform placed)
        {
            var made = _keeper.Spawn(prefab, Root.transform);
            made.transform.Take(placed);
            made.transform.localScale = prefab.transform.localScale * placed.Scale;
            return made;
        }
    }
}
