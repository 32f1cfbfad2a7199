#nullable enable
using System;
using System.Linq;
using UnityEngine;

namespace Cutfill
{
    /// <summary>A .cutfill file, which is a recipe's JSON, with the grids that it names.</summary>
    public sealed class CutfillRecipe : ScriptableObject
    {
        [SerializeField, HideInInspector] private byte[] json = Array.Empty<byte>();
        [SerializeField, HideInInspector] private Grid[] grids = Array.Empty<Grid>();

        /// <summary>The file's bytes.</summary>
        public byte[] Json => json;

        /// <summary>The bytes of each grid.</summary>
        public byte[][] Grids => grids.Select(grid => grid.bytes).ToArray();

        /// <summary>A recipe from bytes that a game has made or downloaded.</summary>
        public static CutfillRecipe Create(byte[] json, params byte[][] grids)
        {
            var recipe = CreateInstance<CutfillRecipe>();
            (recipe.json, recipe.grids) = (json, Array.ConvertAll(grids, bytes => new Grid { bytes = bytes }));
            return recipe;
        }

        /// <summary>Unity cannot save an array of arrays.</summary>
        [Serializable]
        private struct Grid
        {
            public byte[] bytes;
        }
    }
}
