#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace Cutfill
{
    // What the terrain does as Unity calls it: loading, streaming, and moving the origin.
    public sealed partial class CutfillTerrain
    {
        private readonly Dictionary<int, byte[]> _received = new Dictionary<int, byte[]>();
        private readonly List<Double2> _places = new List<Double2>();
        private WorldLoader? _loader;
        private LoadedWorld? _loaded;
        private StreamedLand? _land;
        private Graph? _graph;
        private Double3 _home;
        private bool _isOutdated;

        /// <summary>For the editor: a terrain has been added, loaded or edited.</summary>
        internal static event Action<CutfillTerrain>? Validated;

        /// <summary>For the railway, which may refuse a changed world by throwing.</summary>
        internal event Action<World>? Changing;

        internal event Action<TileView>? ViewShown, ViewRemoved;

        /// <summary>The tiles have moved in the scene, or the world is gone.</summary>
        internal event Action? Moved, Stopped;

        /// <summary>The point that the editor's scene view turns about.</summary>
        internal static Vector3? EditorFocus { get; set; }

        /// <summary>Whether it needs more frames before all its tiles are there.</summary>
        internal bool IsBusy => _isOutdated || _loader != null || (_land != null && !_land.IsSettled);

        /// <summary>The world's x and z of each focus, as of the last update.</summary>
        internal List<Double2> Places => _places;

        private bool IsHeadless => collisionOnly || SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null;

        internal static Double3 HomeOf(World world)
        {
            var (x, z) = world.LocalOrigin();
            return new Double3(x, 0, z);
        }

        internal byte[][] AllGrids() => grids.Where(grid => grid != null).Select(grid => grid.bytes).Concat(recipeAsset != null ? recipeAsset.Grids : Array.Empty<byte[]>()).ToArray();

        internal WorldLoader NewLoader() => new WorldLoader(recipeAsset != null ? recipeAsset.Json : recipe != null ? recipe.bytes : null, preset, AllGrids(), seed);

        internal TileSettings NewSettings() => new TileSettings(resolution, step, scatter, MaterialCache.PaintedKinds(look));

        internal void OnShown(TerrainTile tile, TileView view)
        {
            ViewShown?.Invoke(view);
            TileShown?.Invoke(tile, view.Root);
        }

        internal void OnRemoved((int, int) key, TileView view)
        {
            ViewRemoved?.Invoke(view);
            TileRemoved?.Invoke(key, view.Root);
        }

        private void Reset() => Validated?.Invoke(this);

        /// <summary>Unity allows no object to be made or destroyed here, so the next update rebuilds.</summary>
        private void OnValidate()
        {
            _isOutdated = !Application.isPlaying;
            Validated?.Invoke(this);
        }

        private void OnEnable() => Load();

        private void OnDisable() => Stop();

        private void FixedUpdate()
        {
            if (_land == null) return;
            FindPlaces();
            _land.Secure(_places);
        }

        private void Update()
        {
            if (_isOutdated) Rebuild();
            if (_loader != null && _loader.IsDone) Begin();
            if (_loaded == null) return;
            while (_received.Remove(_loaded.Changes.Count, out var bytes))
            {
                using var change = Change.FromBytes(bytes, Assets);
                Apply(change);
            }
            FindPlaces();
            if (Application.isPlaying) FloatOrigin();
            if (Application.isPlaying) _land?.Secure(_places);
            _land?.Update(_places, radius);
            if (!IsBusy) _loaded.ForgetEarlier();
        }

        private void LateUpdate()
        {
            if (_land == null) return;
            PlaceTiles();
            foreach (var view in _land.Views) view.DrawInstances();
        }

        private void Load()
        {
            (_isOutdated, Error) = (false, null);
            // A prefab that is open for editing shows no land.
            var isWanted = Application.isPlaying ? Application.IsPlaying(gameObject) : showInEditor;
            try
            {
                if (isWanted) _loader = NewLoader();
            }
            catch (DllNotFoundException)
            {
                Refuse("the native library is missing; install the package from a release's archive, and not by its git URL");
            }
        }

        private void Begin()
        {
            using var loader = _loader!;
            _loader = null;
            try
            {
                _loaded = loader.Take();
                _home = HomeOf(_loaded.World);
                var settings = IsHeadless ? new TileSettings(resolution, step, scatter && look.prefabs.Count > 0) { CollisionOnly = true } : NewSettings();
                settings.Movers = ViewShown != null;
                if (stream) _land = new StreamedLand(this, _loaded.World, settings);
            }
            catch (Exception refusal) when (refusal is CutfillException || refusal is ArgumentException)
            {
                Refuse(refusal.Message);
                return;
            }
            foreach (var warning in _loaded.Warnings) Debug.LogWarning($"cutfill: {warning}", this);
            Loaded?.Invoke(_loaded.World);
        }

        private void Refuse(string cause)
        {
            Error = cause;
            Debug.LogError($"cutfill: {cause}", this);
        }

        private void Stop()
        {
            _loader?.Dispose();
            _land?.Dispose();
            _graph?.Dispose();
            _loaded?.Dispose();
            (_loader, _land, _graph, _loaded) = (null, null, null, null);
            _received.Clear();
            Stopped?.Invoke();
        }

        private void FindPlaces()
        {
            _places.Clear();
            if (!Application.isPlaying && EditorFocus is { } pivot) AddPlace(pivot);
            else if (target != null) AddPlace(target.position);
            else if (Camera.main != null && (foci.Count == 0 || !IsHeadless)) AddPlace(Camera.main.transform.position);
            foreach (var focus in foci)
            {
                if (focus != null) AddPlace(focus.position);
            }
            if (_places.Count == 0) AddPlace(transform.position);
        }

        private void AddPlace(Vector3 position)
        {
            var at = ToWorld(position);
            _places.Add(new Double2(at.X, at.Z));
        }

        private void PlaceTiles()
        {
            if (_land != null && _land.Place(Frame)) Moved?.Invoke();
        }

        private void FloatOrigin()
        {
            var origin = Frame.Origin;
            // Whole metres, so that the land's samples stay exact in floats.
            var (east, south) = (Math.Round(_places[0].X - origin.X), Math.Round(_places[0].Y - origin.Z));
            if (floatingOrigin <= 0 || Math.Max(Math.Abs(east), Math.Abs(south)) < floatingOrigin) return;
            (originX, originZ, _home) = (origin.X + east, origin.Z + south, default);
            var shift = new Vector3((float)-east, 0, (float)south);
            var stays = transform.position;
            foreach (var root in gameObject.scene.GetRootGameObjects()) root.transform.position += shift;
            transform.position = stays;
            PlaceTiles();
            OriginShifted?.Invoke(shift);
        }
    }
}
