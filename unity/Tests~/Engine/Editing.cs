#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Threading;
using Cutfill.Editor;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using static Cutfill.Tests.Checks;
using static Cutfill.Tests.Program;

namespace Cutfill.Tests
{
    /// <summary>Recipes as assets, the land in edit mode, baking, and sculpting.</summary>
    internal static class Editing
    {
        public static readonly Action[] All = { InAProject };

        private static void InAProject()
        {
            var (before, project) = (Directory.GetCurrentDirectory(), Path.Combine(Path.GetTempPath(), Path.GetRandomFileName()));
            Directory.CreateDirectory($"{project}/Assets");
            Directory.SetCurrentDirectory(project);
            (Application.isPlaying, SceneView.lastActiveSceneView, GraphicsSettings.currentRenderPipeline) = (false, new SceneView(), new RenderPipelineAsset());
            EditMode.Install();
            try
            {
                var land = TheLandShowsAndFollowsItsRecipe();
                SculptingComesBack(land, ABakeIsSaved(land));
                APlayerHasItsMaterials(land);
            }
            finally
            {
                Directory.SetCurrentDirectory(before);
                Directory.Delete(project, true);
            }
        }

        private static void Idle()
        {
            while (EditorApplication.Tick()) Thread.Sleep(1);
        }

        private static void Save(string json)
        {
            File.WriteAllText("Assets/Land.cutfill", json);
            AssetDatabase.ImportAsset("Assets/Land.cutfill");
        }

        private static CutfillTerrain TheLandShowsAndFollowsItsRecipe()
        {
            Save($@"{{ ""version"": 1, ""layers"": [{{ ""type"": ""grid"", ""step"": 1, ""asset"": ""{new string('a', 64)}"" }}] }}");
            Check(Debug.Errors.Single().StartsWith("Assets/Land.cutfill: layers[0].asset: ", StringComparison.Ordinal));
            Debug.Errors.Clear();

            Save(@"{ ""version"": 1, ""layers"": [{ ""type"": ""flat"", ""height"": 12 }] }");
            var land = NewLand(own => own.recipeAsset = AssetDatabase.LoadAssetAtPath<CutfillRecipe>("Assets/Land.cutfill"));
            SceneView.lastActiveSceneView.pivot = new Vector3(900, 0, 0);
            Idle();
            Check(Math.Abs(Physics.Ground(new Vector3(900, 0, 0))!.Value - 12) < 0.01 && Physics.Ground(default) == null);
            Check(Active<Terrain>().All(own => own.gameObject.hideFlags.HasFlag(HideFlags.DontSave) && own.terrainData.hideFlags.HasFlag(HideFlags.DontSave)));

            SceneView.lastActiveSceneView.pivot = default;
            Save(@"{ ""version"": 1, ""base"": ""yamaai"" }");
            Idle();
            Check(Math.Abs(Physics.Ground(new Vector3(5, 0, -9))!.Value - land.World!.Height(5, 9)) < 0.01);
            return land;
        }

        private static CutfillBake ABakeIsSaved(CutfillTerrain land)
        {
            var assets = AssetDatabase.Saved.Count;
            EditorUtility.CancelAt = 0.5f;
            Check(Baker.Bake(land, default, 2) == null && AssetDatabase.Saved.Count == assets && Engine.All<CutfillBake>().Length == 0 && land.stream);
            EditorUtility.CancelAt = 2;

            var bake = Baker.Bake(land, default, 2)!;
            var terrains = Active<Terrain>();
            bool IsSaved(UnityEngine.Object own) => AssetDatabase.Saved.ContainsValue(own);
            Check(!land.stream && terrains.Length == 4 && terrains.All(own => IsSaved(own.terrainData) && IsSaved(own.materialTemplate) && own.terrainData.Alphamaps != null));
            Check(terrains.All(own => own.terrainData.terrainLayers.All(layer => IsSaved(layer) && IsSaved(layer.diffuseTexture))) && terrains.Any(own => own.terrainData.Surface != null));
            Check(terrains.All(own => own.terrainData.treeInstances.Length > 50 && own.terrainData.treePrototypes.All(tree => IsSaved(tree.prefab))));
            var parts = bake.GetComponentsInChildren<MeshFilter>(true);
            Check(parts.All(own => IsSaved(own.sharedMesh) && IsSaved(own.GetComponent<Renderer>().sharedMaterial)));
            Check("rails sleeper patch walls water".Split().All(name => parts.Any(own => own.name == name)));
            return bake;
        }

        private static void SculptingComesBack(CutfillTerrain land, CutfillBake bake)
        {
            Throws<CutfillException>(() => Baker.BringBack(bake), "nothing was sculpted");
            // A mound across the edge between two terrains, off both axes.
            float Mound(Vector3 at) => 3 * Math.Max(0, 1 - Vector3.Distance(new Vector3(at.x, 0, at.z), new Vector3(2, 0, 40)) / 9);
            foreach (var terrain in Active<Terrain>())
            {
                for (var n = 0; n < 65 * 65; n++)
                    terrain.terrainData.Heights[n / 65, n % 65] += Mound(terrain.transform.position + new Vector3(n % 65, 0, n / 65)) / terrain.terrainData.size.y;
            }
            Check(Baker.BringBack(bake) == "Assets/Sculpted.cutfill" && land.recipeAsset!.Grids.Length == 1);
            using var loader = land.NewLoader();
            using var sculpted = loader.Take();
            using var plain = WorldOf("yamaai");
            for (var n = 0; n < 900; n++)
            {
                var (x, z) = (n % 30 * 2 - 30, n / 30 * 2);
                Check(Math.Abs(sculpted.World.Height(x, -z) - plain.Height(x, -z) - Mound(new Vector3(x, 0, z))) < 0.02);
            }
        }

        /// <summary>There the pipeline has no default terrain material.</summary>
        private static void APlayerHasItsMaterials(CutfillTerrain land)
        {
            Check(new[] { land.look.terrain, land.look.plain, land.look.water }.All(AssetDatabase.Saved.ContainsValue) && land.look.plain!.enableInstancing);
            Check(land.GetComponentsInChildren<Terrain>(true).Single().terrainData.Surface != null);
            (Application.isPlaying, land.stream) = (true, true);
            land.Rebuild();
            Settle(land);
            Check(land.GetComponentsInChildren<Terrain>(true).Count(own => own.materialTemplate.shader.name == "Terrain/Lit") > 4);
        }
    }
}
