#nullable enable
using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Cutfill.Editor
{
    /// <summary>Keeps the land in the scene view up to date, as Unity runs no frames in edit mode unless it is asked to.</summary>
    internal sealed class EditMode : AssetPostprocessor
    {
        /// <summary>The metres that the scene view moves before the land follows it.</summary>
        private const float Stride = 8;

        private static readonly HashSet<CutfillTerrain> Terrains = new HashSet<CutfillTerrain>();

        [InitializeOnLoadMethod]
        internal static void Install()
        {
            EditorApplication.update += Pump;
            CutfillTerrain.Validated += land =>
            {
                Terrains.Add(land);
                // No asset may be made while a component is being validated.
                EditorApplication.delayCall += () => SavedMaterials.Fill(land);
            };
        }

        private static void Pump()
        {
            if (Application.isPlaying) return;
            Terrains.RemoveWhere(land => land == null);
            var view = SceneView.lastActiveSceneView;
            var hasMoved = view != null && (!(CutfillTerrain.EditorFocus is { } last) || Vector3.Distance(last, view.pivot) > Stride);
            if (hasMoved) CutfillTerrain.EditorFocus = view!.pivot;
            foreach (var land in Terrains)
            {
                if (!land.isActiveAndEnabled || !(hasMoved || land.IsBusy)) continue;
                EditorApplication.QueuePlayerLoopUpdate();
                SceneView.RepaintAll();
                return;
            }
        }

        internal static void OnPostprocessAllAssets(string[] importedAssets, string[] deletedAssets, string[] movedAssets, string[] movedFromAssetPaths)
        {
            bool IsNew(UnityEngine.Object? asset) => asset != null && Array.IndexOf(importedAssets, AssetDatabase.GetAssetPath(asset)) >= 0;
            foreach (var land in Terrains)
            {
                if (land != null && (IsNew(land.recipeAsset) || IsNew(land.recipe) || Array.Exists(land.grids, IsNew))) land.Rebuild();
            }
        }
    }
}
