#nullable enable

namespace Cutfill
{
    /// <summary>A marker, or a leaf of a screen door: a placement that the trains may light or move. It stays valid when the world changes elsewhere.</summary>
    public sealed class Mover
    {
        internal Mover(string group, ulong id, string model, InstanceTransform placed) =>
            (Track, IsLeaf, Id, Model, Placed) = (group.Substring(0, group.LastIndexOf('#')), IsDoors(group), id, model, placed);

        /// <summary>The name of the route that it stands beside.</summary>
        public string Track { get; }

        /// <summary>Whether it is a door's leaf, and not a marker.</summary>
        public bool IsLeaf { get; }

        /// <summary>Its placement's id.</summary>
        public ulong Id { get; }

        /// <summary>Such as "signal" or "screen_door".</summary>
        public string Model { get; }

        /// <summary>Where it stands, from the tile's corner. A leaf is shut there.</summary>
        public InstanceTransform Placed { get; }

        internal static bool IsGroup(string group) => IsDoors(group) || group.EndsWith("#markers", System.StringComparison.Ordinal);

        private static bool IsDoors(string group) => group.EndsWith("#doors", System.StringComparison.Ordinal);
    }
}
