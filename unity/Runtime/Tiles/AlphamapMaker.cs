#nullable enable
using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Cutfill
{
    /// <summary>Turns the weights at a tile's samples into alphamaps. Those have one texel fewer a side, and their outer ones lie on the edges too.</summary>
    internal static class AlphamapMaker
    {
        /// <summary>`weights` is in the world's order of rows. For the built-in layers, it leaves out the base, which has what the others leave.</summary>
        public static float[,,] Make(float[] weights, int side, GroundLayers ground)
        {
            var (texels, layers) = (side - 1, ground.Names.Length);
            var maps = new float[texels, texels, layers];
            var all = MemoryMarshal.CreateSpan(ref maps[0, 0, 0], maps.Length);
            var length = texels * layers;
            var (samples, across, along) = (new float[side * layers], new float[length], new float[length]);
            var (near, far) = (new float[length], new float[length]);
            for (var n = 0; n < length; n++) across[n] = n / layers / (texels - 1f);
            for (var z = 0; z < side; z++)
            {
                var row = side - 1 - z;
                if (ground.AreBuiltIn) AddBase(MemoryMarshal.Cast<float, Float4>(weights).Slice(row * side, side), samples);
                else Array.Copy(weights, row * samples.Length, samples, 0, samples.Length);
                (near, far) = (far, near);
                Mix(samples, samples.AsSpan(layers), across, far);
                if (z == 0) continue;
                along.AsSpan().Fill((z - 1) / (texels - 1f));
                Mix(near, far, along, all.Slice((z - 1) * length, length));
            }
            return maps;
        }

        private static void AddBase(Span<Float4> weights, float[] into)
        {
            for (int n = 0, at = 0; n < weights.Length; n++, at += TerrainTile.Layers)
            {
                var own = weights[n];
                var rest = 1 - own.X - own.Y - own.Z - own.W;
                (into[at], into[at + 1], into[at + 2], into[at + 3], into[at + 4]) = (rest > 0 ? rest : 0, own.X, own.Y, own.Z, own.W);
            }
        }

        /// <summary>Four numbers at a time. A share of 0 or 1 gives that end exactly, so neighbouring tiles agree along their edge.</summary>
        private static void Mix(Span<float> from, Span<float> to, Span<float> shares, Span<float> into)
        {
            var starts = MemoryMarshal.Cast<float, Vector4>(from);
            var ends = MemoryMarshal.Cast<float, Vector4>(to);
            var parts = MemoryMarshal.Cast<float, Vector4>(shares);
            var mixed = MemoryMarshal.Cast<float, Vector4>(into);
            for (var n = 0; n < mixed.Length; n++) mixed[n] = starts[n] * (Vector4.One - parts[n]) + ends[n] * parts[n];
        }
    }
}
