#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Cutfill
{
    /// <summary>The tiles of one loaded world in the scene, near and far.</summary>
    internal sealed class StreamedLand : IDisposable
    {
        /// <summary>Far from the small numbers that people give their own terrains.</summary>
        private static int _nextGroup = 1 << 30;

        private readonly Dictionary<(int, int), TileView> _views = new Dictionary<(int, int), TileView>();
        private readonly Dictionary<(int, int, int), FarView> _farViews = new Dictionary<(int, int, int), FarView>();
        private readonly Keeper _shared = new Keeper();
        private readonly int _group = _nextGroup++;
        private readonly CutfillTerrain _owner;
        private readonly Transform _parent;
        private readonly MaterialCache _cache;
        private readonly TileStreamer _near;
        private readonly FarStreamer _far;
        private UnityFrame _frame;

        public StreamedLand(CutfillTerrain owner, World world, TileSettings settings)
        {
            (_owner, _frame, _cache) = (owner, owner.Frame, new MaterialCache(owner.look, world, _shared));
            _near = new TileStreamer(world, settings, owner.threads);
            _near.Built += Show;
            _near.Dropped += Remove;
            _far = new FarStreamer(_near, settings.CollisionOnly ? 0 : owner.farLevels);
            _far.Built += Show;
            _far.Dropped += Remove;
            _far.Covered += (key, quarter, isCovered) => _farViews[key].Cover(quarter, isCovered);
            // In edit mode, Unity refuses to destroy the children of an object that is being switched off.
            _parent = Application.isPlaying ? owner.transform : _shared.Keep(new GameObject($"{owner.name} (preview)") { layer = owner.gameObject.layer }).transform;
        }

        public bool IsNearSettled => _near.IsSettled;

        public bool IsSettled => _near.IsSettled && _far.IsSettled;

        public Dictionary<(int, int), TileView>.ValueCollection Views => _views.Values;

        public bool HasGround(Double3 at) => _near.HasGround(at.X, at.Z);

        public void Update(List<Double2> foci, double radius)
        {
            _near.Update(foci, radius);
            _far.Update(foci, radius);
        }

        public void Secure(List<Double2> foci) => _near.Secure(foci);

        public void MoveTo(World changed)
        {
            _near.MoveTo(changed);
            _far.FollowChange();
        }

        /// <summary>Moves the tiles if the origin has moved, and says whether it has.</summary>
        public bool Place(UnityFrame frame)
        {
            if (!Application.isPlaying) _parent.position = _owner.transform.position;
            if (frame.Origin.X == _frame.Origin.X && frame.Origin.Z == _frame.Origin.Z) return false;
            _frame = frame;
            foreach (var view in _views.Values) view.Place(frame);
            foreach (var view in _farViews.Values) view.Place(frame);
            Physics.SyncTransforms();
            return true;
        }

        public void Dispose()
        {
            _far.Dispose();
            _near.Dispose();
            foreach (var key in new List<(int, int)>(_views.Keys)) Remove(key);
            foreach (var view in _farViews.Values) view.Dispose();
            _shared.Dispose();
        }

        private void Show(TerrainTile tile)
        {
            var view = new TileView(tile, _cache, new Keeper(), _parent, _owner.partColliders, _group);
            view.Place(_frame);
            Keeper.KeepOutOfScene(view.Root);
            Remove(tile.Key);
            _views[tile.Key] = view;
            // Without this, a listener's rays would find the colliders where they were made.
            Physics.SyncTransforms();
            _owner.OnShown(tile, view);
        }

        private void Remove((int, int) key)
        {
            if (!_views.Remove(key, out var view)) return;
            _owner.OnRemoved(key, view);
            // Destroying waits for the frame's end, and until then rays would hit ground that has been dug away.
            if (view.Root != null && _owner.isActiveAndEnabled) view.Root.SetActive(false);
            view.Dispose();
        }

        private void Show(FarTile tile)
        {
            Remove(tile.Key);
            _farViews[tile.Key] = new FarView(tile, _cache, _parent);
            _farViews[tile.Key].Place(_frame);
        }

        private void Remove((int, int, int) key)
        {
            if (_farViews.Remove(key, out var view)) view.Dispose();
        }
    }
}
