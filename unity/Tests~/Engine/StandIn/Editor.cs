// Unity's editor. Assets are kept in a table, and the project's folder is the current directory.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor.AssetImporters;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEngine
{
    public static class GUILayout { public static string Pressed; public static bool Button(string text) => text == Pressed; }
    public static class GUIUtility { public static void ExitGUI() { } }
}

namespace UnityEditor.AssetImporters
{
    public sealed class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string extension) { } }
    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

    public class AssetImportContext
    {
        public string assetPath;
        public void DependsOnSourceAsset(string path) { }
        public void AddObjectToAsset(string name, Object made) { }
        public void LogImportError(string message) => Debug.LogError(message);
        public void LogImportWarning(string message) => Debug.LogWarning(message);

        /// <summary>An asset that is imported again keeps its identity, and takes the new values.</summary>
        public void SetMainObject(Object made)
        {
            if (AssetDatabase.Saved.TryAdd(assetPath, made)) return;
            foreach (var field in made.GetType().GetFields(System.Reflection.BindingFlags.NonPublic | System.Reflection.BindingFlags.Instance))
                field.SetValue(AssetDatabase.Saved[assetPath], field.GetValue(made));
        }
    }
}

namespace UnityEditor
{
    public sealed class MenuItem : Attribute { public MenuItem(string path) { } }
    public sealed class CustomEditor : Attribute { public CustomEditor(Type type) { } }
    public sealed class InitializeOnLoadMethodAttribute : Attribute { }
    public enum MessageType { Info, Error }
    public class AssetPostprocessor { }
    public class DefaultAsset : Object { }
    public static class Selection { public static Object activeObject; }
    public static class Undo { public static void RegisterCreatedObjectUndo(Object made, string name) { } public static void RecordObject(Object own, string name) { } }

    public class Editor
    {
        public Object target;
        public virtual void OnInspectorGUI() { }
        public virtual bool RequiresConstantRepaint() => false;
        public bool DrawDefaultInspector() => false;
    }

    public static class EditorGUILayout
    {
        public static string Help;
        public static void HelpBox(string text, MessageType type) => Help = text;
        public static int IntSlider(string label, int value, int least, int most) => value;
    }

    public class SceneView : Object
    {
        public static SceneView lastActiveSceneView;
        public Vector3 pivot;
        public static void RepaintAll() { }
        public void Frame(Bounds bounds, bool instant) => pivot = (bounds.min + bounds.max) * 0.5f;
    }

    public static class EditorApplication
    {
        public static Action update, delayCall;
        private static bool _isQueued;
        public static void QueuePlayerLoopUpdate() => _isQueued = true;

        /// <summary>One turn of the editor's loop. It says whether a frame was asked for.</summary>
        public static bool Tick()
        {
            var due = delayCall;
            (delayCall, _isQueued) = (null, false);
            due?.Invoke();
            update?.Invoke();
            if (_isQueued) Engine.Frame();
            return _isQueued;
        }
    }

    public static class EditorUtility
    {
        public static float CancelAt = 2;
        public static bool IsPersistent(Object own) => false;
        public static void SetDirty(Object own) { }
        public static void ClearProgressBar() { }
        public static bool DisplayCancelableProgressBar(string title, string text, float share) => share >= CancelAt;
    }

    public static class PrefabUtility
    {
        public static Object InstantiatePrefab(GameObject prefab, Transform parent) => Object.Instantiate(prefab, parent);
        public static GameObject SaveAsPrefabAsset(GameObject root, string path) => (GameObject)(AssetDatabase.Saved[path] = Object.Instantiate(root));
    }

    public static class AssetDatabase
    {
        public static readonly Dictionary<string, Object> Saved = new Dictionary<string, Object>();
        public static bool IsValidFolder(string path) => Directory.Exists(path);
        public static void CreateFolder(string parent, string name) => Directory.CreateDirectory($"{parent}/{name}");
        public static string GetAssetPath(Object own) => Saved.FirstOrDefault(pair => pair.Value == own).Key ?? "";
        public static T LoadAssetAtPath<T>(string path) where T : Object => Saved.GetValueOrDefault(path) as T;
        public static string GenerateUniqueAssetPath(string path) => File.Exists(path) || IsValidFolder(path) ? GenerateUniqueAssetPath(path.Insert("Assets/".Length, "1")) : path;
        public static void SaveAssets() { }

        public static void CreateAsset(Object made, string path)
        {
            if (!IsValidFolder(Path.GetDirectoryName(path)) || made.hideFlags != HideFlags.None) throw new ArgumentException($"{path} cannot be created");
            if (made is TerrainData data) data.Alphamaps = null;
            Saved.Add(path, made);
        }

        public static void DeleteAsset(string folder)
        {
            Directory.Delete(folder, true);
            foreach (var path in Saved.Keys.Where(path => path.StartsWith(folder + "/")).ToArray())
                if (Saved.Remove(path, out var made)) Object.DestroyImmediate(made);
        }

        public static void ImportAsset(string path)
        {
            new Cutfill.Editor.RecipeImporter().OnImportAsset(new AssetImportContext { assetPath = path });
            Cutfill.Editor.EditMode.OnPostprocessAllAssets(new[] { path }, null, null, null);
        }

        public static void Refresh()
        {
            foreach (var path in Directory.GetFiles("Assets", "*.cutfill").Where(path => !Saved.ContainsKey(path))) ImportAsset(path);
        }
    }
}
