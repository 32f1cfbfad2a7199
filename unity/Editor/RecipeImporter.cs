#nullable enable
using UnityEditor;
using UnityEditor.AssetImporters;

namespace Cutfill.Editor
{
    /// <summary>Makes a .cutfill file an asset. Unity imports it again when it or one of its grids changes.</summary>
    [ScriptedImporter(1, Extension)]
    internal sealed class RecipeImporter : ScriptedImporter
    {
        public const string Extension = "cutfill";

        public override void OnImportAsset(AssetImportContext ctx)
        {
            var file = new RecipeFile(ctx.assetPath);
            foreach (var grid in file.GridPaths) ctx.DependsOnSourceAsset(grid);
            // A faulty recipe is an asset too, so that the terrains which use it keep their reference.
            var recipe = CutfillRecipe.Create(file.Json, file.Grids);
            ctx.AddObjectToAsset("recipe", recipe);
            ctx.SetMainObject(recipe);
            if (file.Error != null) ctx.LogImportError($"{ctx.assetPath}: {file.Error}");
            foreach (var warning in file.Warnings) ctx.LogImportWarning($"{ctx.assetPath}: {warning}");
        }

        [MenuItem("Assets/Create/cutfill Recipe")]
        private static void Create()
        {
            var folder = Selection.activeObject is DefaultAsset selected ? AssetDatabase.GetAssetPath(selected) : "";
            var path = AssetDatabase.GenerateUniqueAssetPath($"{(AssetDatabase.IsValidFolder(folder) ? folder : "Assets")}/Land.{Extension}");
            System.IO.File.WriteAllText(path, SampleRecipe.Json);
            AssetDatabase.ImportAsset(path);
        }
    }
}
