#nullable enable
using System;
using UnityEngine;
using UnityEngine.Rendering;

namespace Cutfill
{
    /// <summary>One far tile in the scene. It has no colliders.</summary>
    internal sealed class FarView : IDisposable
    {
        private readonly Keeper _keeper = new Keeper();
        private readonly GameObject _root;
        private readonly GameObject[] _quarters = new GameObject[4];
        private readonly Double3 _corner;

        public FarView(FarTile tile, MaterialCache cache, Transform parent)
        {
            _corner = tile.Corner;
            _root = Group($"Far {tile.Key.Level}: {tile.Key.X}, {tile.Key.Z}", parent);
            for (var n = 0; n < _quarters.Length; n++) _quarters[n] = Group($"Quarter {n}", _root.transform);
            var ground = cache.Textured(_root.name, FarTile.Cells + 1, tile.Pixels, FilterMode.Bilinear, _keeper);
            foreach (var (quarter, data) in tile.Parts)
            {
                var (name, material) = data.Material == MaterialKind.Water ? ("water", cache.For(MaterialKind.Water)) : ("ground", ground);
                var part = TileView.Child(name, _quarters[quarter].transform, _keeper.Keep(data.ToMesh(name)), material);
                part.GetComponent<MeshRenderer>().shadowCastingMode = ShadowCastingMode.Off;
            }
            Keeper.KeepOutOfScene(_root);
        }

        public void Place(UnityFrame frame) => _root.transform.localPosition = frame.ToUnity(_corner).ToVector3();

        public void Cover(int quarter, bool isCovered) => _quarters[quarter].SetActive(!isCovered);

        public void Dispose()
        {
            Keeper.Destroy(_root);
            _keeper.Dispose();
        }

        private static GameObject Group(string name, Transform parent)
        {
            var group = new GameObject(name) { layer = parent.gameObject.layer };
            group.transform.SetParent(parent, false);
            return group;
        }
    }
}
