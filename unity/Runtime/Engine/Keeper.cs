#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Cutfill
{
    /// <summary>Owns the meshes, materials and objects that are made for the land. This one destroys them; the editor's saves them.</summary>
    internal class Keeper : IDisposable
    {
        private readonly List<UnityEngine.Object> _made = new List<UnityEngine.Object>();

        /// <summary>Whether they outlast the component, and so must be drawn without its help.</summary>
        public virtual bool IsSaved => false;

        public virtual T Keep<T>(T made) where T : UnityEngine.Object
        {
            if (!Application.isPlaying) made.hideFlags = HideFlags.DontSave;
            _made.Add(made);
            return made;
        }

        public virtual GameObject Spawn(GameObject prefab, Transform parent) => UnityEngine.Object.Instantiate(prefab, parent);

        /// <summary>A prefab with which a terrain draws a model as a tree, or null.</summary>
        public virtual GameObject? TreeOf(Look.Model model) => null;

        public void Dispose()
        {
            foreach (var made in _made) Destroy(made);
            _made.Clear();
        }

        public static void Destroy(UnityEngine.Object made)
        {
            if (Application.isPlaying) UnityEngine.Object.Destroy(made);
            else UnityEngine.Object.DestroyImmediate(made);
        }

        /// <summary>What is shown in edit mode must not be saved with the scene.</summary>
        public static void KeepOutOfScene(GameObject root)
        {
            if (Application.isPlaying) return;
            foreach (var part in root.GetComponentsInChildren<Transform>(true)) part.gameObject.hideFlags = HideFlags.DontSave | HideFlags.NotEditable;
        }
    }
}
