#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Cutfill
{
    /// <summary>
    /// Streams terrains, track and scatter around its foci. It reads its recipe, seed, tile sizes and look
    /// when it is enabled or rebuilt. Move it freely, but do not turn or scale it: terrains cannot be.
    /// </summary>
    [AddComponentMenu("cutfill/Cutfill Terrain"), ExecuteAlways, DefaultExecutionOrder(-100)]
    public sealed partial class CutfillTerrain : MonoBehaviour
    {
        /// <summary>A .cutfill file. It takes the place of <see cref="recipe"/> and <see cref="preset"/>.</summary>
        [Tooltip("A .cutfill file, which brings its grids with it. It takes the place of Recipe and Preset.")]
        public CutfillRecipe? recipeAsset;

        /// <summary>A .json file.</summary>
        [Tooltip("A recipe's .json file. Without one, the preset is used.")]
        public TextAsset? recipe;

        /// <summary>The .grid files that the recipe and its changes name.</summary>
        [Tooltip("The .grid files that the recipe names. Unity takes them once they end in .bytes.")]
        public TextAsset[] grids = Array.Empty<TextAsset>();

        /// <summary>The built-in recipe that is used without a file.</summary>
        [Tooltip("Such as planet or highlands. With neither this nor a file, a sample railway.")]
        public string preset = "";

        /// <summary>The same seed gives the same land on every platform.</summary>
        public uint seed;

        /// <summary>What the tiles are kept around.</summary>
        [Tooltip("Tiles are kept around this. Without it, around the main camera.")]
        public Transform? target;

        /// <summary>More objects that tiles are kept around, such as every player on a server. Change it at any time.</summary>
        public List<Transform> foci = new List<Transform>();

        /// <summary>In metres.</summary>
        [Tooltip("Terrains are kept within so many metres.")]
        public float radius = 600;

        /// <summary>The levels of coarse land beyond the radius. Each doubles how far the land reaches.</summary>
        [Tooltip("Levels of coarse land beyond the radius. Each doubles how far the land reaches."), Range(0, FarStreamer.MaxLevels)]
        public int farLevels = 3;

        /// <summary>The samples along a tile's side.</summary>
        [Tooltip("Samples along a tile's side: 33, 65, 129, 257, 513, 1025, 2049 or 4097.")]
        public int resolution = 257;

        /// <summary>The metres between samples.</summary>
        [Tooltip("Metres between samples. Keep it under a third of the track's formation.")]
        public double step = 1;

        /// <summary>The world's x and z at this object. Change them at any time for a floating origin.</summary>
        [Tooltip("The point of the world that lies at this object. At 0, 0, a recipe that lies far out gives its middle.")]
        public double originX, originZ;

        /// <summary>Once the first focus is so many metres from this object, the scene is moved back under it. With 0, it never is.</summary>
        [Tooltip("Once the first focus is so many metres away, every root object of the scene is moved back. With 0, none ever is.")]
        public float floatingOrigin;

        /// <summary>Whether nothing is drawn, as on a server. A player without graphics does so anyway.</summary>
        [Tooltip("Colliders alone, as on a server. A player without graphics does so anyway.")]
        public bool collisionOnly;

        /// <summary>Whether there are tiles at all. A bake switches this off, and the world then gives only heights, routes and trains.</summary>
        public bool stream = true;

        /// <summary>Whether the land shows in edit mode, around the scene view's pivot.</summary>
        public bool showInEditor = true;

        /// <summary>Whether there are trees, rocks and the like.</summary>
        public bool scatter = true;

        /// <summary>Whether track, bridges and tunnels have colliders. The ground always has.</summary>
        public bool partColliders = true;

        /// <summary>How many tiles are built at once.</summary>
        public int threads = 2;

        /// <summary>Materials and models.</summary>
        public Look look = new Look();

        /// <summary>The world has been made, and no tile is there yet.</summary>
        public event Action<World>? Loaded;

        /// <summary>A tile has come into the scene, and rays hit it. What you put under its object goes with it.</summary>
        public event Action<TerrainTile, GameObject>? TileShown;

        /// <summary>The tile of that column and row is about to be destroyed.</summary>
        public event Action<(int X, int Z), GameObject>? TileRemoved;

        /// <summary>The floating origin has moved the scene by so much. Move the positions that your scripts remember by the same.</summary>
        public event Action<Vector3>? OriginShifted;

        /// <summary>A change has been applied. Send its number and its bytes to the peers, for <see cref="Receive"/>.</summary>
        public event Action<int, byte[]>? Changed;

        /// <summary>For heights and routes. It is null until it has loaded, and disposed when this is disabled or a change replaces it.</summary>
        public World? World => _loaded?.World;

        /// <summary>The grids, for reading changes, once the world has loaded.</summary>
        public Assets? Assets => _loaded?.Assets;

        /// <summary>The routes as nodes and edges, once the world has loaded. It is disposed with the world.</summary>
        public Graph? Graph => World == null ? null : _graph ??= new Graph(World);

        /// <summary>The bytes of every change so far, by their numbers. Send them to a peer who joins late.</summary>
        public IReadOnlyList<byte[]> Changes => _loaded?.Changes ?? Array.Empty<byte[]>();

        /// <summary>How far the making of the world has come, from 0 to 1.</summary>
        public float Progress => _loaded != null ? 1 : (float)(_loader?.Progress ?? 0);

        /// <summary>Why there is no world, or null.</summary>
        public string? Error { get; private set; }

        /// <summary>Whether every terrain in reach is in the scene.</summary>
        public bool IsSettled => _land != null && _land.IsNearSettled;

        /// <summary>How the world's space lies about this object.</summary>
        public UnityFrame Frame => new UnityFrame(originX == 0 && originZ == 0 ? _home : new Double3(originX, 0, originZ));

        /// <summary>A position of the world, in the scene.</summary>
        public Vector3 ToScene(Double3 position) => transform.position + Frame.ToUnity(position).ToVector3();

        /// <summary>A position of the scene, in the world.</summary>
        public Double3 ToWorld(Vector3 position) => Frame.ToWorld((position - transform.position).ToFloat3());

        /// <summary>Whether the ground above or below a position has its collider. Under a focus it has, from the frame in which the world has loaded.</summary>
        public bool HasGround(Vector3 position) => _land != null ? _land.HasGround(ToWorld(position)) : _loaded != null && !stream;

        /// <summary>Where a vehicle stands on a route, with +z forward and the track's bank.</summary>
        public Pose PoseOn(Route route, double distance)
        {
            var sample = route.Sample(distance);
            var turn = Quaternion.LookRotation(UnityFrame.Direction(sample.Forward).ToVector3(), UnityFrame.Direction(sample.Up).ToVector3());
            sample.Position.Y += sample.Lift;
            return new Pose(ToScene(sample.Position), turn);
        }

        /// <summary>The shortest way between two sites, stations or junctions, as points of the scene. It is empty if there is none.</summary>
        public Vector3[] PathBetween(string from, string to, Travel travel = Travel.Road) =>
            RouteLines.Path(Ready().World, Graph!, from, to, travel).Select(ToScene).ToArray();

        /// <summary>Changes the world, and builds the tiles again that differ. One that is refused throws, and changes nothing.</summary>
        public void Apply(Change change)
        {
            var loaded = Ready();
            loaded.Apply(change, Changing);
            _graph?.Dispose();
            _graph = null;
            _land?.MoveTo(loaded.World);
            Changed?.Invoke(loaded.Changes.Count - 1, loaded.Changes[loaded.Changes.Count - 1]);
        }

        /// <summary>Takes a change from the server's <see cref="Changed"/>. They may come in any order, more than once, and before the world has loaded.</summary>
        public void Receive(int number, byte[] change)
        {
            if (number >= Changes.Count) _received[number] = change;
        }

        /// <summary>Starts anew from the fields, without the changes that were applied.</summary>
        public void Rebuild()
        {
            Stop();
            if (isActiveAndEnabled) Load();
        }

        private LoadedWorld Ready() => _loaded ?? throw new InvalidOperationException("The world has not loaded yet.");
    }
}
