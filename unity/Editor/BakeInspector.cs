#nullable enable
using UnityEditor;
using UnityEngine;

namespace Cutfill.Editor
{
    /// <summary>The button that turns sculpting into a patch.</summary>
    [CustomEditor(typeof(CutfillBake))]
    internal sealed class BakeInspector : UnityEditor.Editor
    {
        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            if (GUILayout.Button("Bring sculpting back as a patch")) Debug.Log($"cutfill: wrote {Baker.BringBack((CutfillBake)target)}", target);
        }
    }
}
