#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Cutfill
{
    /// <summary>Remembers which tiles a bake holds, so that the editor can bring back what is sculpted on them. It does nothing in play.</summary>
    [AddComponentMenu("")]
    public sealed class CutfillBake : MonoBehaviour
    {
        /// <summary>The terrain that was baked.</summary>
        public CutfillTerrain? source;

        [SerializeField, HideInInspector] internal int firstColumn, firstRow, tilesAcross, resolution;
        [SerializeField, HideInInspector] internal double step, lowest;

        /// <summary>Row by row of the world.</summary>
        [SerializeField, HideInInspector] internal List<TerrainData> terrains = new List<TerrainData>();

        internal (int X, int Z) KeyOf(int index) => (firstColumn + index % tilesAcross, firstRow + index / tilesAcross);
    }
}
