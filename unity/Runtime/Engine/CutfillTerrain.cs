#nullable enable
using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using UnityEngine;

namespace Cutfill
{
    /// <summary>
    /// Streams terrains, track and scatter around a target, in play mode. It reads its recipe, seed, tile
    /// sizes and look when it is enabled. Move it freely, but do not turn or scale it: terrains cannot be.
    /// </summary>
    [AddComponentMenu("cutfill/Cutfill Terrain")]
    public sealed class CutfillTerrain : MonoBehaviour
    {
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

        /// <summary>In metres.</summary>
        [Tooltip("In metres.")]
        public float radius = 600;

        /// <summary>The samples along a tile's side.</summary>
        [Tooltip("Samples along a tile's side: 33, 65, 129, 257, 513, 1025, 2049 or 4097.")]
        public int resolution = 257;

        /// <summary>The metres between samples.</summary>
        [Tooltip("Metres between samples. Keep it under a third of the track's formation.")]
        public double step = 1;

        /// <summary>The world's x and z at this object. Change them at any time for a floating origin.</summary>
        [Tooltip("The point of the world that lies at this object.")]
        public double originX, originZ;

        /// <summary>Whether there are trees, rocks and the like.</summary>
        public bool scatter = true;

        /// <summary>Whether track, bridges and tunnels have colliders. The ground always has.</summary>
        public bool partColliders = true;

        /// <summary>How many tiles are built at once.</summary>
        public int threads = 2;

        /// <summary>Materials and models.</summary>
        public Look look = new Look();

        private readonly Dictionary<(int, int), TileView> _views = new Dictionary<(int, int), TileView>();
        private Task<(World World, string Json, string[] Warnings)>? _loading;
        private readonly List<World> _retired = new List<World>();
        private TileStreamer? _streamer;
        private Wardrobe? _wardrobe;
        private (double, double) _placedFor;

        /// <summary>A tile has come into the scene. What you put under its object goes with it.</summary>
        public event Action<TerrainTile, GameObject>? TileShown;

        /// <summary>For heights and routes. It is null until it has loaded, and disposed when this is disabled or a change replaces it.</summary>
        public World? World { get; private set; }

        /// <summary>Those of <see cref="grids"/>, for reading changes, once the world has loaded.</summary>
        public Assets? Assets { get; private set; }

        /// <summary>Whether every tile in reach is in the scene. Wait for it before you drop a player.</summary>
        public bool IsSettled => _streamer != null && _streamer.IsSettled;

        private UnityFrame Frame => new UnityFrame(new Double3(originX, 0, originZ));

        /// <summary>A position of the world, in the scene.</summary>
        public Vector3 ToScene(Double3 position) => transform.position + Frame.ToUnity(position).ToVector3();

        /// <summary>A position of the scene, in the world.</summary>
        public Double3 ToWorld(Vector3 position) => Frame.ToWorld((position - transform.position).ToFloat3());

        /// <summary>Where a vehicle stands on a route, with +z forward and the track's bank.</summary>
        public Pose PoseOn(Route route, double distance)
        {
            var sample = route.Sample(distance);
            var turn = Quaternion.LookRotation(UnityFrame.Direction(sample.Forward).ToVector3(), UnityFrame.Direction(sample.Up).ToVector3());
            sample.Position.Y += sample.Lift;
            return new Pose(ToScene(sample.Position), turn);
        }

        /// <summary>Changes the world, and builds the tiles again that differ. One that is refused throws, and changes nothing.</summary>
        public void Apply(Change change)
        {
            if (World == null || _streamer == null) throw new InvalidOperationException("The world has not loaded yet.");
            var changed = World.Changed(change);
            _retired.Add(World);
            _streamer.MoveTo(World = changed);
        }

        /// <summary>No tile is being built from them any more.</summary>
        private void DisposeRetired()
        {
            _retired.ForEach(world => world.Dispose());
            _retired.Clear();
        }

        private void OnEnable()
        {
            var (json, builtIn, ownSeed) = (recipe != null ? recipe.bytes : null, preset, seed);
            foreach (var grid in grids)
            {
                using var others = Assets;
                Assets = new Assets(grid.bytes, others);
            }
            var assets = Assets;
            _loading = Task.Run(() =>
            {
                using var read = json != null ? Recipe.FromJsonWithAssets(json, assets) : string.IsNullOrEmpty(builtIn) ? Recipe.FromJson(SampleRecipe.Json) : Recipe.Preset(builtIn);
                return (new World(read, ownSeed), read.ToJson(), read.Warnings());
            });
        }

        private void Update()
        {
            if (_loading != null && _loading.IsCompleted) Begin();
            var followed = target != null ? target : Camera.main != null ? Camera.main.transform : transform;
            var at = ToWorld(followed.position);
            _streamer?.Update(at.X, at.Z, radius);
            if (IsSettled) DisposeRetired();
        }

        private void LateUpdate()
        {
            foreach (var view in _views.Values)
            {
                if (_placedFor != (originX, originZ)) view.Place(Frame);
                view.DrawInstances();
            }
            _placedFor = (originX, originZ);
        }

        private void OnDisable()
        {
            if (_loading != null && Task.WaitAny(_loading) == 0 && !_loading.IsFaulted) _loading.Result.World.Dispose();
            _streamer?.Dispose();
            foreach (var view in _views.Values) view.Dispose();
            _views.Clear();
            _wardrobe?.Dispose();
            World?.Dispose();
            Assets?.Dispose();
            DisposeRetired();
            (_loading, _streamer, _wardrobe, World, Assets) = (null, null, null, null, null);
        }

        /// <summary>A refusal reaches the console once, with its key and cause.</summary>
        private void Begin()
        {
            var loaded = _loading!;
            _loading = null;
            var (world, json, warnings) = loaded.GetAwaiter().GetResult();
            World = world;
            foreach (var warning in warnings) Debug.LogWarning($"cutfill: {warning}", this);

            var own = Wardrobe.OwnKinds(look);
            var wardrobe = _wardrobe = new Wardrobe(look, json);
            _streamer = new TileStreamer(world, new TileSettings(resolution, step, scatter, kind => !own.Contains(kind)), threads);
            _streamer.Built += tile =>
            {
                if (_views.Remove(tile.Key, out var old)) old.Dispose();
                var view = _views[tile.Key] = new TileView(tile, wardrobe, transform, partColliders);
                view.Place(Frame);
                TileShown?.Invoke(tile, view.Root);
            };
            _streamer.Dropped += key =>
            {
                if (_views.Remove(key, out var view)) view.Dispose();
            };
        }
    }
}
