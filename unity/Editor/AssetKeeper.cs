#nullable enable
using System.Collections.Generic;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

namespace Cutfill.Editor
{
    /// <summary>Saves what a bake makes, each thing as an asset in one folder.</summary>
    internal sealed class AssetKeeper : Keeper
    {
        /// <summary>A tree is no longer drawn once it fills less than this share of the screen's height.</summary>
        private const float SmallestTree = 0.01f;

        private readonly string _folder;
        private readonly Dictionary<Mesh, GameObject> _trees = new Dictionary<Mesh, GameObject>();
        private int _count;

        public AssetKeeper(string folder) => _folder = folder;

        public override bool IsSaved => true;

        public override T Keep<T>(T made)
        {
            AssetDatabase.CreateAsset(made, PathFor(made.name, made is Material ? "mat" : made is TerrainLayer ? "terrainlayer" : "asset"));
            return made;
        }

        public override GameObject Spawn(GameObject prefab, Transform parent) => (GameObject)PrefabUtility.InstantiatePrefab(prefab, parent);

        /// <summary>A terrain turns its trees, and lights them with any shader, only if they have a LODGroup.</summary>
        public override GameObject? TreeOf(Look.Model model)
        {
            if (_trees.TryGetValue(model.mesh, out var known)) return known;
            var root = new GameObject(model.mesh.name);
            var renderer = TileView.Child(model.name, root.transform, model.mesh, model.materials).GetComponent<Renderer>();
            root.AddComponent<LODGroup>().SetLODs(new[] { new LOD(SmallestTree, new[] { renderer }) });
            _trees[model.mesh] = PrefabUtility.SaveAsPrefabAsset(root, PathFor(root.name, "prefab"));
            Object.DestroyImmediate(root);
            return _trees[model.mesh];
        }

        /// <summary>Names come from the recipe, and may hold anything.</summary>
        private string PathFor(string name, string extension) => $"{_folder}/{Regex.Replace(name, @"[^\w ,-]", "_")} ({_count++}).{extension}";
    }
}
