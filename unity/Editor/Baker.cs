#nullable enable
using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Cutfill.Editor
{
    /// <summary>Bakes land to saved Terrains, and brings back what is sculpted on them.</summary>
    public static class Baker
    {
        /// <summary>So that baked terrains join up with each other, and not with the user's own.</summary>
        private const int Group = 1 << 29;

        /// <summary>
        /// Bakes `tiles` by `tiles` terrains about a point of the scene into a new folder under Assets, and switches the streamed land off.
        /// A bake that is cancelled or refused leaves nothing behind. It returns null if it is cancelled.
        /// </summary>
        public static CutfillBake? Bake(CutfillTerrain land, Vector3 middle, int tiles)
        {
            var settings = land.NewSettings();
            Sculpture.CheckTiles(tiles, settings);
            using var loader = land.NewLoader();
            using var loaded = loader.Take();
            var frame = land.originX == 0 && land.originZ == 0 ? new UnityFrame(CutfillTerrain.HomeOf(loaded.World)) : land.Frame;
            var at = frame.ToWorld((middle - land.transform.position).ToFloat3());
            int First(double metres) => (int)Math.Round(metres / settings.Width - 0.5 * tiles);

            var folder = AssetDatabase.GenerateUniqueAssetPath("Assets/Baked land");
            AssetDatabase.CreateFolder("Assets", Path.GetFileName(folder));
            var bake = new GameObject($"{land.name} (baked)") { layer = land.gameObject.layer }.AddComponent<CutfillBake>();
            (bake.source, bake.firstColumn, bake.firstRow, bake.tilesAcross) = (land, First(at.X), First(at.Z), tiles);
            (bake.resolution, bake.step, bake.lowest) = (settings.Resolution, settings.Step, loaded.World.HeightRange.Low);
            bake.transform.position = land.transform.position;
            var isWhole = false;
            try
            {
                isWhole = Fill(bake, loaded.World, settings, frame, new AssetKeeper(folder));
            }
            finally
            {
                EditorUtility.ClearProgressBar();
                if (!isWhole) UnityEngine.Object.DestroyImmediate(bake.gameObject);
                if (!isWhole) AssetDatabase.DeleteAsset(folder);
            }
            if (!isWhole) return null;
            AssetDatabase.SaveAssets();
            Undo.RegisterCreatedObjectUndo(bake.gameObject, "Bake land");
            Undo.RecordObject(land, "Bake land");
            land.stream = false;
            land.Rebuild();
            return bake;
        }

        /// <summary>
        /// Writes a new recipe with the sculpting as a patch, gives it to the terrain that was baked, and returns its path.
        /// The old recipe stays as it is. It throws if nothing was sculpted.
        /// </summary>
        public static string BringBack(CutfillBake bake)
        {
            var land = bake.source != null ? bake.source : throw new ArgumentException("source: give the Cutfill Terrain that was baked");
            var sculpture = new Sculpture(bake.KeyOf(0), bake.tilesAcross, new TileSettings(bake.resolution, bake.step));
            for (var n = 0; n < bake.terrains.Count; n++)
            {
                var data = bake.terrains[n];
                if (data == null || data.heightmapResolution != bake.resolution || data.size != bake.terrains[0].size)
                    throw new ArgumentException($"Tile {bake.KeyOf(n).X}, {bake.KeyOf(n).Z}: has been deleted or resized");
                sculpture.Set(bake.KeyOf(n), data.GetHeights(0, 0, bake.resolution, bake.resolution));
            }
            using var loader = land.NewLoader();
            using var loaded = loader.Take();
            var (json, grid, warnings) = sculpture.Over(loaded.World, new Double2(bake.lowest, bake.lowest + bake.terrains[0].size.y));
            foreach (var warning in warnings) Debug.LogWarning($"cutfill: {warning}", bake);

            var path = AssetDatabase.GenerateUniqueAssetPath($"Assets/Sculpted.{RecipeImporter.Extension}");
            RecipeFile.Write(path, json, land.AllGrids().Append(grid));
            AssetDatabase.Refresh();
            Undo.RecordObject(land, "Bring back sculpting");
            land.recipeAsset = AssetDatabase.LoadAssetAtPath<CutfillRecipe>(path);
            land.Rebuild();
            return path;
        }

        private static bool Fill(CutfillBake bake, World world, TileSettings settings, UnityFrame frame, Keeper keeper)
        {
            var (land, count) = (bake.source!, bake.tilesAcross * bake.tilesAcross);
            var cache = new MaterialCache(land.look, world, keeper);
            for (var n = 0; n < count; n++)
            {
                if (EditorUtility.DisplayCancelableProgressBar("cutfill", $"Baking tile {n + 1} of {count}", (float)n / count)) return false;
                var view = new TileView(new TerrainTile(world, bake.KeyOf(n), settings), cache, keeper, bake.transform, land.partColliders, Group);
                view.Place(frame);
                bake.terrains.Add(view.Root.GetComponent<Terrain>().terrainData);
                EditorUtility.SetDirty(bake.terrains[n]);
            }
            return true;
        }
    }
}
