#nullable enable
using System;
using System.Globalization;
using System.IO;
using System.Runtime.CompilerServices;

namespace Cutfill.Tests
{
    /// <summary>What both test programs use.</summary>
    internal static class Checks
    {
        public static void Check(bool holds, string what = "does not hold", [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
        {
            if (!holds) throw new InvalidOperationException($"{Path.GetFileName(file)}:{line} {what}");
        }

        public static T Throws<T>(Action call, string words) where T : Exception
        {
            try
            {
                call();
            }
            catch (T refusal) when (refusal.Message.Contains(words, StringComparison.Ordinal))
            {
                return refusal;
            }
            throw new InvalidOperationException($"nothing was refused with `{words}`");
        }

        public static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);

        public static World WorldOf(string presetOrFile, uint seed = 0)
        {
            using var recipe = File.Exists(presetOrFile) ? Recipe.FromJson(File.ReadAllBytes(presetOrFile)) : Recipe.Preset(presetOrFile);
            return new World(recipe, seed);
        }
    }
}
