#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Cutfill
{
    /// <summary>What a <see cref="CutfillTerrain"/> is drawn with. Whatever is left empty gets the recipe's colours.</summary>
    [Serializable]
    public sealed class Look
    {
        /// <summary>A material for terrains, of your render pipeline.</summary>
        public Material? terrain;

        /// <summary>None, or one for each of the recipe's materials. Without materials of its own, those are base, rock, high, wet and track.</summary>
        public TerrainLayer[] layers = Array.Empty<TerrainLayer>();

        /// <summary>An ordinary lit material of your render pipeline. A copy of it shows the built-in colours.</summary>
        public Material? plain;

        /// <summary>A transparent material for seas, lakes and rivers.</summary>
        public Material? water;

        /// <summary>Your own materials. Their meshes have UVs in metres, colours, and weights as the second UVs.</summary>
        public List<Surface> surfaces = new List<Surface>();

        /// <summary>Your own models. They face +z, and their materials must have instancing on.</summary>
        public List<Model> models = new List<Model>();

        /// <summary>Your own prefabs for models, with their levels of detail and colliders. They face +z.</summary>
        public List<Prefab> prefabs = new List<Prefab>();

        /// <summary>Your own prefabs for sites, by a site's name or by its layer's. A site's length is along x.</summary>
        public List<Prefab> sites = new List<Prefab>();

        /// <summary>A prefab for a model or a site.</summary>
        [Serializable]
        public struct Prefab
        {
            /// <summary>As the recipe has it, such as "cedar" or "towns".</summary>
            public string name;

            /// <summary>What is placed.</summary>
            public GameObject prefab;

            /// <summary>Whether a model is drawn as the terrain's trees. That is much cheaper than an object each, but they stand upright and run no scripts.</summary>
            public bool asTree;
        }

        /// <summary>A material for one kind of part.</summary>
        [Serializable]
        public struct Surface
        {
            /// <summary>Which parts it is for.</summary>
            public MaterialKind kind;

            /// <summary>What they are drawn with.</summary>
            public Material material;
        }

        /// <summary>A mesh for one of the recipe's models.</summary>
        [Serializable]
        public struct Model
        {
            /// <summary>As the recipe has it, such as "cedar".</summary>
            public string name;

            /// <summary>What is drawn.</summary>
            public Mesh mesh;

            /// <summary>One for each submesh.</summary>
            public Material[] materials;
        }
    }
}
