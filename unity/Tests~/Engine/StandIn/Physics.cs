// Unity's terrains, colliders and navigation. As in Unity, a collider is found where it was at the last sync.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class TerrainLayer : Object { public Texture2D diffuseTexture; }
    public class TreePrototype { public GameObject prefab; }
    public struct TreeInstance { public Vector3 position; public float rotation, widthScale, heightScale; public Color color, lightmapColor; public int prototypeIndex; }
    public class Collider : Component { public bool enabled = true; }
    public class MeshCollider : Collider { public Mesh sharedMesh; }
    public class TerrainCollider : Collider { public TerrainData terrainData; internal Vector3 SyncedAt; }
    public class AsyncOperation { public bool isDone = true; }

    public class TerrainData : Object
    {
        public int heightmapResolution, alphamapResolution;
        public Vector3 size;
        public TerrainLayer[] terrainLayers;
        public TreePrototype[] treePrototypes;
        public TreeInstance[] treeInstances = Array.Empty<TreeInstance>();
        public float[,] Heights;
        public float[,,] Alphamaps;
        public bool[,] Surface;
        public void SetHeights(int x, int y, float[,] heights) => Heights = heights;
        public float[,] GetHeights(int x, int y, int width, int height) => (float[,])Heights.Clone();
        public void SetHoles(int x, int y, bool[,] surface) => Surface = surface;
        public void SetTreeInstances(TreeInstance[] trees, bool snap) => treeInstances = trees;
        public void SetAlphamaps(int x, int y, float[,,] map) => Alphamaps = map.GetLength(2) == terrainLayers.Length ? map : throw new ArgumentException("wrong number of layers");
    }

    public class Terrain : Component
    {
        public bool allowAutoConnect, enabled = true;
        public int groupingID;
        public float heightmapPixelError;
        public Material materialTemplate;
        public TerrainData terrainData;

        public static GameObject CreateTerrainGameObject(TerrainData data)
        {
            var made = new GameObject("Terrain");
            made.AddComponent<Terrain>().terrainData = made.AddComponent<TerrainCollider>().terrainData = data;
            return made;
        }
    }

    public static class Physics
    {
        private static TerrainCollider[] _terrains = Array.Empty<TerrainCollider>();

        public static void SyncTransforms()
        {
            _terrains = Engine.All<TerrainCollider>();
            foreach (var own in _terrains) own.SyncedAt = own.transform.position;
        }

        /// <summary>The height of the nearest sample of a terrain above or below a point, or null if there is none.</summary>
        public static float? Ground(Vector3 at)
        {
            foreach (var own in _terrains.Where(own => own != null && own.enabled && own.gameObject.activeInHierarchy))
            {
                var (data, local) = (own.terrainData, at - own.SyncedAt);
                if (local.x < 0 || local.z < 0 || local.x > data.size.x || local.z > data.size.z) continue;
                int Sample(float metres) => (int)MathF.Round(metres / data.size.x * (data.heightmapResolution - 1));
                return own.SyncedAt.y + data.size.y * data.Heights[Sample(local.z), Sample(local.x)];
            }
            return null;
        }
    }

    /// <summary>Only terrains stop it.</summary>
    public class CharacterController : Collider
    {
        public float height = 2;
        public bool isGrounded;

        public void Move(Vector3 by)
        {
            var to = transform.position + by;
            var lowest = (Physics.Ground(to) ?? float.MinValue) + height / 2;
            isGrounded = to.y <= lowest;
            transform.position = new Vector3(to.x, Math.Max(to.y, lowest), to.z);
        }
    }
}

namespace UnityEngine.AI
{
    public enum NavMeshCollectGeometry { PhysicsColliders }
    public enum NavMeshBuildSourceShape { Mesh, Terrain }
    public struct NavMeshBuildSource { public NavMeshBuildSourceShape shape; public Object sourceObject; public Matrix4x4 transform; public int area; }
    public struct NavMeshBuildMarkup { }
    public struct NavMeshBuildSettings { }
    public struct NavMeshDataInstance { }
    public class NavMeshData : Object { public List<NavMeshBuildSource> Sources; public Bounds Bounds; public int Builds; public NavMeshData(int agentType) { } }

    public static class NavMesh
    {
        public static NavMeshDataInstance AddNavMeshData(NavMeshData data) => default;
        public static void RemoveNavMeshData(NavMeshDataInstance instance) { }
        public static NavMeshBuildSettings GetSettingsByID(int agentType) => default;
    }

    public static class NavMeshBuilder
    {
        public static void Cancel(NavMeshData data) { }

        public static void CollectSources(Transform root, int layers, NavMeshCollectGeometry geometry, int area, List<NavMeshBuildMarkup> markups, List<NavMeshBuildSource> sources) =>
            sources.AddRange(root.GetComponentsInChildren<TerrainCollider>(false).Where(own => own.gameObject.activeInHierarchy)
                .Select(own => new NavMeshBuildSource { shape = NavMeshBuildSourceShape.Terrain, sourceObject = own.terrainData }));

        public static AsyncOperation UpdateNavMeshDataAsync(NavMeshData data, NavMeshBuildSettings settings, List<NavMeshBuildSource> sources, Bounds bounds)
        {
            (data.Sources, data.Bounds, data.Builds) = (sources, bounds, data.Builds + 1);
            return new AsyncOperation();
        }
    }
}

namespace UnityEngine.Splines
{
    public class SplineContainer : Component { public IReadOnlyList<Spline> Splines; }
    public class Spline : List<BezierKnot> { public bool Closed; public Spline(IEnumerable<BezierKnot> knots, bool closed) : base(knots) => Closed = closed; }

    public struct BezierKnot
    {
        public Vector3 Position, TangentIn, TangentOut;
        public Quaternion Rotation;
        public BezierKnot(Vector3 position, Vector3 tangentIn, Vector3 tangentOut, Quaternion rotation) =>
            (Position, TangentIn, TangentOut, Rotation) = (position, tangentIn, tangentOut, rotation);
    }
}
