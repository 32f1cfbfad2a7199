#nullable enable
using System;
using System.Linq;
using UnityEngine;
using static Cutfill.Tests.Checks;
using static Cutfill.Tests.Program;

namespace Cutfill.Tests
{
    /// <summary>Trains, doors, signals, blades and the walker.</summary>
    internal static class Railway
    {
        public static readonly Action[] All = { DoorsOpenTogetherAndSignalsTurnRed, BladesMoveAndATrainGuardsItsTrack, TheWalkerStaysOnTheGround, TheSamplesRun };

        private const string Line = @"{ ""version"": 2, ""layers"": [{ ""type"": ""flat"" }], ""routes"": [
            { ""name"": ""main"", ""alignment"": { ""elements"": [{ ""length"": 600 }] },
              ""platforms"": [{ ""at"": 60, ""length"": 60, ""doors"": 6, ""side"": ""SIDE"" }],
              ""markers"": [{ ""type"": ""signal"", ""at"": 5 }, { ""type"": ""stop"", ""at"": 85 }, { ""type"": ""signal"", ""at"": 100 }, { ""type"": ""stop"", ""at"": 550 }] }] }";

        private static CutfillRailway NewRailway(Action<CutfillTerrain> setUp)
        {
            var railway = NewLand(setUp).gameObject.AddComponent<CutfillRailway>();
            Settle(railway.Land);
            return railway;
        }

        private static void Run(float seconds)
        {
            for (var frame = 0; frame < seconds / Time.deltaTime; frame++) Engine.Frame();
        }

        private static void DoorsOpenTogetherAndSignalsTurnRed()
        {
            foreach (var side in new[] { "left", "right" })
            {
                var railway = NewRailway(own => (own.recipe, own.radius) = (new TextAsset(Line.Replace("SIDE", side, StringComparison.Ordinal)), 130));
                var signals = Engine.All<CutfillSignal>().OrderBy(own => Vector3.Distance(own.transform.position, default)).ToArray();
                var leaves = Engine.All<Transform>().Where(own => own.name == "screen_door").OrderBy(own => Vector3.Distance(own.position, default)).ToArray();
                float Gap() => Vector3.Distance(leaves[0].position, leaves[1].position);
                Check(signals.Length == 2 && signals.All(own => !own.IsRed && own.green!.activeSelf) && leaves.Length == 12 && Math.Abs(Gap() - 1) < 0.01);

                var train = new GameObject("Mine").AddComponent<CutfillTrain>();
                train.transform.SetParent(railway.transform, false);
                (train.keys, train.bogie) = (@"{ ""consist"": [{ ""model"": ""engine"", ""length"": 12 }, { ""count"": 2, ""length"": 16 }] }", new GameObject("my bogie"));
                train.models.Add(new Look.Prefab { name = "engine", prefab = new GameObject("my engine") });
                Run(6);
                Check(train.Body(0)!.name == "my engine" && train.transform.Children.Count(own => own.name == "my bogie") == 6);
                Check(Math.Abs(Vector3.Distance(train.Body(0)!.position, train.Body(1)!.position) - 14) < 0.01);
                Check(signals[0].IsRed && signals[0].red!.activeSelf && !signals[0].green!.activeSelf && !signals[1].IsRed && Math.Abs(Gap() - 3) < 0.01);
                float ToScreen(CutfillDoor door) => (float)leaves.Min(leaf => Math.Abs((Quaternion.Inverse(leaf.rotation) * (door.transform.position - leaf.position)).x));
                var doors = train.GetComponentsInChildren<CutfillDoor>(true);
                Check(doors.Length == 16 && doors.All(door => door.Open == (ToScreen(door) < 1.5 ? 1 : 0)) && doors.Count(door => door.Open == 1) == 8);

                var stood = train.Body(0)!.position;
                Run(25);
                var way = Quaternion.Inverse(train.Body(0)!.rotation) * (train.Body(0)!.position - stood);
                Check(way.z > 20 && signals[1].IsRed && Math.Abs(Gap() - 1) < 0.01);
                train.enabled = false;
                Check(railway.Simulation!.Trains().Length == 0);
                Engine.Unload();
            }
        }

        private static void BladesMoveAndATrainGuardsItsTrack()
        {
            var railway = NewRailway(own => (own.preset, own.scatter) = ("metro", false));
            var (land, turnout) = (railway.Land, railway.Land.World!.Turnouts()[0]);
            var pivot = land.ToScene(turnout.ThroughPivot);
            (land.target, railway.runs) = (At(pivot.x, 0, pivot.z), false);
            Settle(land);
            var blade = Active<MeshFilter>().Single(own => own.name == "blade_through:" + land.World!.TurnoutName(0));
            var tip = blade.sharedMesh.vertices.OrderBy(at => Vector3.Distance(blade.transform.position + at, pivot)).Last();
            Vector3 Tip() => blade.transform.position + blade.transform.rotation * tip;
            var normal = Tip();
            railway.SetTurnout(0, true);
            railway.Simulation!.Step(300);
            Engine.Frame();
            // The turn as the library states it, in the world's own right-handed axes.
            var (axis, arm) = (new Vector3((float)turnout.Axis.X, (float)turnout.Axis.Y, (float)turnout.Axis.Z), normal - pivot);
            var turned = Quaternion.AngleAxis((float)turnout.Swing, axis) * new Vector3(arm.x, arm.y, -arm.z);
            Check(Vector3.Distance(Tip(), normal) > 0.05 && Vector3.Distance(Tip(), pivot + new Vector3(turned.x, turned.y, -turned.z)) < 0.002);

            var digest = land.World!.Digest();
            using var track = new Route(land.World, railway.Simulation.Trains()[0].Front.Route);
            using var removal = Change.FromJson($@"{{ ""type"": ""remove_route"", ""name"": ""{track.Name}"" }}");
            Throws<CutfillException>(() => land.Apply(removal), "");
            Check(land.World.Digest().SequenceEqual(digest) && land.Changes.Count == 0);
        }

        private static void TheWalkerStaysOnTheGround()
        {
            var walker = At(0, -500, 0).gameObject.AddComponent<CutfillWalker>();
            (walker.land, walker.speed, Input.Forward) = (NewLand(own => own.scatter = false), 100, 1);
            Engine.Frame();
            Check(walker.land.World != null || walker.transform.position.y == -500);
            Until(() => walker.land.World != null);
            walker.Steer(default, new Vector2(90, 0));
            Run(3);
            Input.Forward = 0;
            Run(3);
            var at = walker.transform.position;
            Check(at.x > 290 && Math.Abs(at.z) < 5 && Math.Abs(at.y - 1 - Physics.Ground(at)!.Value) < 0.01);
        }

        private static void TheSamplesRun()
        {
            var camera = new GameObject("Camera", typeof(Camera), typeof(Ride));
            Until(() => camera.transform.position.y > 10);
            Engine.Unload();

            _ = (new GameObject("Camera", typeof(Camera)), new GameObject("Sample", typeof(Metro)));
            Until(() => Engine.All<CutfillDoor>().Length > 0 && Engine.All<CutfillTerrain>()[0].IsSettled);
            Check(Engine.All<CutfillTrain>().All(train => train.Id != null) && Engine.All<CutfillSignal>().Length > 0 && Engine.All<CutfillWalker>().Length == 1);
            Check(Engine.All<Transform>().Any(own => own.name == "screen_door"));
        }
    }
}
