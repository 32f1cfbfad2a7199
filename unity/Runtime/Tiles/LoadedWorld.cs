#nullable enable
using System;
using System.Collections.Generic;

namespace Cutfill
{
    /// <summary>A world with its grids, and the changes that have been made to it. Peers that apply the same numbered changes have the same bits.</summary>
    public sealed class LoadedWorld : IDisposable
    {
        private readonly List<byte[]> _changes = new List<byte[]>();
        private readonly List<World> _earlier = new List<World>();

        internal LoadedWorld(byte[]? json, string? preset, IReadOnlyList<byte[]> grids, uint seed, Budget budget)
        {
            Assets = RecipeFile.AssetsOf(grids);
            using var recipe = json != null ? Recipe.FromJsonWithAssets(json, Assets)
                : string.IsNullOrEmpty(preset) ? Recipe.FromJson(SampleRecipe.Json) : Recipe.Preset(preset);
            using var watched = recipe.WithBudget(budget);
            (World, Warnings) = (new World(watched, seed), recipe.Warnings());
        }

        /// <summary>The world after the last change.</summary>
        public World World { get; private set; }

        /// <summary>The grids that the recipe and the changes may name.</summary>
        public Assets? Assets { get; }

        /// <summary>What the recipe's reader had to say.</summary>
        public string[] Warnings { get; }

        /// <summary>The bytes of every change so far, in order. Send them to a peer who joins late.</summary>
        public IReadOnlyList<byte[]> Changes => _changes;

        /// <summary>Moves on by a change. `accept` sees the new world first, and may refuse it by throwing. A refusal changes nothing.</summary>
        public void Apply(Change change, Action<World>? accept = null)
        {
            var (bytes, changed) = (change.ToBytes(), World.Changed(change));
            _earlier.Add(changed);
            accept?.Invoke(changed);
            (_earlier[^1], World) = (World, changed);
            _changes.Add(bytes);
        }

        /// <summary>Frees the worlds from before the last change. Call it when no tile is being built from them.</summary>
        public void ForgetEarlier()
        {
            foreach (var world in _earlier) world.Dispose();
            _earlier.Clear();
        }

        /// <summary>Frees all that it holds.</summary>
        public void Dispose()
        {
            ForgetEarlier();
            World.Dispose();
            Assets?.Dispose();
        }
    }
}
