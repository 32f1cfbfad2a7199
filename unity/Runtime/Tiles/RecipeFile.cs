#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Cutfill
{
    /// <summary>A recipe on disk, with the .grid files that lie beside it.</summary>
    public sealed class RecipeFile
    {
        /// <summary>Reads and checks it. It does not make a world, and so is quick.</summary>
        public RecipeFile(string path)
        {
            Json = File.ReadAllBytes(path);
            // A grid that is missing is the recipe reader's to refuse, as it can name the key.
            var named = Regex.Matches(File.ReadAllText(path), "\"asset\"\\s*:\\s*\"([0-9a-fA-F]{64})\"");
            GridPaths = named.Select(match => Beside(path, match.Groups[1].Value.ToLowerInvariant())).Distinct().ToArray();
            Grids = GridPaths.Where(File.Exists).Select(File.ReadAllBytes).ToArray();
            try
            {
                using var assets = AssetsOf(Grids);
                using var recipe = Recipe.FromJsonWithAssets(Json, assets);
                Warnings = recipe.Warnings();
            }
            catch (CutfillException refusal)
            {
                Error = refusal.Message;
            }
        }

        /// <summary>The file's bytes.</summary>
        public byte[] Json { get; }

        /// <summary>Where the grids that it names should be, whether or not they are.</summary>
        public string[] GridPaths { get; }

        /// <summary>The bytes of those that are there.</summary>
        public byte[][] Grids { get; }

        /// <summary>The key that is wrong and the cause, or null if the recipe is sound.</summary>
        public string? Error { get; }

        /// <summary>Each with its key.</summary>
        public string[] Warnings { get; } = Array.Empty<string>();

        /// <summary>Writes a recipe, and beside it each grid under the name by which it is found.</summary>
        public static void Write(string path, string json, IEnumerable<byte[]> grids)
        {
            foreach (var grid in grids)
            {
                using var asset = new Assets(grid);
                File.WriteAllBytes(Beside(path, asset.Hashes()[0]), grid);
            }
            File.WriteAllText(path, json);
        }

        /// <summary>Null if there is no grid.</summary>
        internal static Assets? AssetsOf(IEnumerable<byte[]> grids)
        {
            Assets? all = null;
            foreach (var grid in grids)
            {
                using var others = all;
                all = new Assets(grid, others);
            }
            return all;
        }

        /// <summary>Unity's asset paths have forward slashes on every system.</summary>
        private static string Beside(string path, string hash) => Path.Combine(Path.GetDirectoryName(path) ?? "", hash + ".grid").Replace('\\', '/');
    }
}
