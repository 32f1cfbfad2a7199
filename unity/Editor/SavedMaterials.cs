#nullable enable
using System;
using System.IO;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace Cutfill.Editor
{
    /// <summary>A player holds only the shaders of saved materials, and a pipeline's defaults are null in it. So the editor saves them.</summary>
    internal static class SavedMaterials
    {
        private const string Folder = "Assets/cutfill", StubName = "Keeps terrains in the build";

        /// <summary>Gives a terrain the materials that it lacks.</summary>
        public static void Fill(CutfillTerrain land)
        {
            if (land == null || Application.isPlaying || EditorUtility.IsPersistent(land)) return;
            var look = land.look;
            if (look.terrain != null && look.plain != null && look.water != null) return;
            var pipeline = GraphicsSettings.currentRenderPipeline;
            var suffix = pipeline != null ? pipeline.GetType().Name.Replace("RenderPipelineAsset", "") : "Built-in";
            if (look.terrain == null) look.terrain = Saved($"Terrain {suffix}.mat", PipelineDefaults.Terrain);
            if (look.plain == null) look.plain = Saved($"Plain {suffix}.mat", PipelineDefaults.Plain);
            if (look.water == null) look.water = Saved($"Water {suffix}.mat", PipelineDefaults.Water);
            if (land.transform.Find(StubName) == null) AddStub(land);
            EditorUtility.SetDirty(land);
        }

        /// <summary>Unity strips its terrain engine from a player whose scenes have no Terrain, and the shaders for holes if none has a hole.</summary>
        private static void AddStub(CutfillTerrain land)
        {
            var data = Saved("Stub.asset", () =>
            {
                var made = new TerrainData();
                made.SetHoles(0, 0, new bool[1, 1]);
                return made;
            });
            var stub = Terrain.CreateTerrainGameObject(data);
            stub.name = StubName;
            stub.GetComponent<Terrain>().materialTemplate = land.look.terrain;
            stub.transform.SetParent(land.transform, false);
            stub.SetActive(false);
        }

        private static T Saved<T>(string name, Func<T> make) where T : UnityEngine.Object
        {
            var path = $"{Folder}/{name}";
            if (!AssetDatabase.IsValidFolder(Folder)) AssetDatabase.CreateFolder("Assets", Path.GetFileName(Folder));
            if (AssetDatabase.LoadAssetAtPath<T>(path) == null) AssetDatabase.CreateAsset(make(), path);
            return AssetDatabase.LoadAssetAtPath<T>(path);
        }
    }
}
