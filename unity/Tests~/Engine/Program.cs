#nullable enable
using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using UnityEngine;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>Runs the components against the stand-in. Run it from the repository's root.</summary>
    internal static class Program
    {
        public const string Pond = @"{ ""version"": 2, ""layers"": [{ ""type"": ""noise"", ""scale"": 90, ""amplitude"": 6 }, { ""type"": ""sea"", ""level"": 0 }],
            ""materials"": { ""layers"": [{ ""name"": ""grass"" }, { ""name"": ""sand"", ""color"": [9, 8, 7], ""mask"": { ""field"": ""height"", ""range"": [1, 0] } }] } }";

        /// <summary>A terrain with small tiles, set up as in the inspector before it is enabled.</summary>
        public static CutfillTerrain NewLand(Action<CutfillTerrain> setUp)
        {
            var own = new GameObject("Land");
            own.SetActive(false);
            var land = own.AddComponent<CutfillTerrain>();
            (land.resolution, land.radius, land.farLevels) = (65, 70, 0);
            setUp(land);
            own.SetActive(true);
            return land;
        }

        public static Transform At(float x, float y, float z)
        {
            var own = new GameObject("Focus").transform;
            own.position = new Vector3(x, y, z);
            return own;
        }

        public static T[] Active<T>() where T : Component => Engine.All<T>().Where(own => own.gameObject.activeInHierarchy).ToArray();

        public static void Until(Func<bool> holds)
        {
            // Only so that a fault ends the run.
            var waited = Stopwatch.StartNew();
            for (Engine.Frame(); !holds(); Engine.Frame())
            {
                Check(waited.Elapsed.TotalMinutes < 5);
                Thread.Sleep(1);
            }
        }

        public static void Settle(CutfillTerrain land)
        {
            Until(() => !land.IsBusy);
            Check(land.Error == null);
        }

        /// <summary>Words choose the tests whose names hold them.</summary>
        private static void Main(string[] words)
        {
            var all = Streaming.All.Concat(Dressing.All).Concat(Railway.All).Concat(Editing.All);
            var tests = all.Where(test => words.Length == 0 || words.Any(test.Method.Name.Contains)).ToArray();
            Check(tests.Length > 0);
            foreach (var test in tests)
            {
                test();
                var left = Engine.Unload().Where(own => own is Mesh || own is TerrainData || own is Texture2D);
                Check(!left.Except(UnityEditor.AssetDatabase.Saved.Values).Any(), test.Method.Name + " leaks");
                Check(UnityEngine.Debug.Errors.Count == 0, string.Join("\n", UnityEngine.Debug.Errors));
            }
            Console.WriteLine($"{tests.Length} tests against a stand-in");
        }
    }
}
