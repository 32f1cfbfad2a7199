#nullable enable
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Cutfill
{
    /// <summary>Keeps a NavMesh on the land about the terrain's foci, and has it rebuilt in the background as tiles come and go.</summary>
    [AddComponentMenu("cutfill/Cutfill Navigation"), RequireComponent(typeof(CutfillTerrain))]
    public sealed class CutfillNavigation : MonoBehaviour
    {
        /// <summary>Unity's built-in area.</summary>
        private const int NotWalkable = 1;

        /// <summary>The metres by which the NavMesh's bounds move at a time.</summary>
        private const float Stride = 32;

        /// <summary>The id of the agent type. 0 is the built-in humanoid.</summary>
        public int agentType;

        /// <summary>The metres around each focus that are covered.</summary>
        public float reach = 128;

        /// <summary>Which of the colliders under the terrain's object count.</summary>
        public LayerMask layers = -1;

        private readonly Dictionary<GameObject, Mesh> _waters = new Dictionary<GameObject, Mesh>();
        private CutfillTerrain _land = null!;
        private NavMeshData _data = null!;
        private NavMeshDataInstance _instance;
        private AsyncOperation? _building;
        private Bounds? _builtFor;

        private void OnEnable()
        {
            (_land, _data, _builtFor) = (GetComponent<CutfillTerrain>(), new NavMeshData(agentType), null);
            _instance = NavMesh.AddNavMeshData(_data);
            _land.TileShown += Add;
            _land.TileRemoved += Remove;
            _land.Moved += Outdate;
        }

        private void OnDisable()
        {
            _land.TileShown -= Add;
            _land.TileRemoved -= Remove;
            _land.Moved -= Outdate;
            NavMeshBuilder.Cancel(_data);
            NavMesh.RemoveNavMeshData(_instance);
            Destroy(_data);
            foreach (var water in _waters.Values) Destroy(water);
            _waters.Clear();
        }

        private void Update()
        {
            if (_land.World == null || _land.Places.Count == 0 || (_building != null && !_building.isDone)) return;
            var bounds = Wanted();
            if (_builtFor == bounds) return;
            var sources = new List<NavMeshBuildSource>();
            NavMeshBuilder.CollectSources(transform, layers, NavMeshCollectGeometry.PhysicsColliders, 0, new List<NavMeshBuildMarkup>(), sources);
            // Water has no collider. As a roof that cannot be walked on, it closes the shallows, and so cuts off the bed beyond them.
            foreach (var water in _waters)
                sources.Add(new NavMeshBuildSource { shape = NavMeshBuildSourceShape.Mesh, sourceObject = water.Value, transform = water.Key.transform.localToWorldMatrix, area = NotWalkable });
            _building = NavMeshBuilder.UpdateNavMeshDataAsync(_data, NavMesh.GetSettingsByID(agentType), sources, bounds);
            _builtFor = bounds;
        }

        private Bounds Wanted()
        {
            var (low, high) = _land.World!.HeightRange;
            var all = default(Bounds);
            for (var n = 0; n < _land.Places.Count; n++)
            {
                var (x, z) = (System.Math.Round(_land.Places[n].X / Stride) * Stride, System.Math.Round(_land.Places[n].Y / Stride) * Stride);
                var own = new Bounds(_land.ToScene(new Double3(x, (low + high) / 2, z)), new Vector3(2 * reach, (float)(high - low) + 2 * reach, 2 * reach));
                if (n == 0) all = own;
                else all.Encapsulate(own);
            }
            return all;
        }

        private void Outdate() => _builtFor = null;

        private void Add(TerrainTile tile, GameObject root)
        {
            var water = tile.Parts.Find(part => part.Mesh.Material == MaterialKind.Water).Mesh;
            if (water != null) _waters[root] = water.ToMesh("water");
            Outdate();
        }

        private void Remove((int, int) key, GameObject root)
        {
            if (_waters.Remove(root, out var water)) Destroy(water);
            Outdate();
        }
    }
}
