#nullable enable
using UnityEditor;
using UnityEngine;

namespace Cutfill.Editor
{
    /// <summary>The terrain's fields, how its world is coming on, and the button that bakes it.</summary>
    [CustomEditor(typeof(CutfillTerrain))]
    internal sealed class TerrainInspector : UnityEditor.Editor
    {
        private int _tiles = 4;

        public override bool RequiresConstantRepaint() => ((CutfillTerrain)target).IsBusy;

        public override void OnInspectorGUI()
        {
            var land = (CutfillTerrain)target;
            DrawDefaultInspector();
            if (land.Error != null) EditorGUILayout.HelpBox(land.Error, MessageType.Error);
            else if (land.World == null && land.IsBusy) EditorGUILayout.HelpBox($"Making the world: {land.Progress:P0}", MessageType.Info);
            if (land.World != null && GUILayout.Button("Look at the land")) LookAt(land, land.World);
            if (Application.isPlaying) return;

            _tiles = EditorGUILayout.IntSlider("Tiles a side to bake", _tiles, 1, 16);
            if (!GUILayout.Button("Bake to Terrains")) return;
            var bake = Baker.Bake(land, CutfillTerrain.EditorFocus ?? land.transform.position, _tiles);
            if (bake != null) Selection.activeObject = bake.gameObject;
            // A progress bar leaves the inspector's layout unfinished.
            GUIUtility.ExitGUI();
        }

        [MenuItem("GameObject/3D Object/cutfill Terrain")]
        private static void Create()
        {
            var land = new GameObject("Land", typeof(CutfillTerrain));
            Undo.RegisterCreatedObjectUndo(land, "Create land");
            Selection.activeObject = land;
        }

        private static void LookAt(CutfillTerrain land, World world)
        {
            var (x, z) = world.LocalOrigin();
            var view = SceneView.lastActiveSceneView;
            if (view != null) view.Frame(new Bounds(land.ToScene(new Double3(x, world.Height(x, z), z)), Vector3.one * land.radius), false);
        }
    }
}
