#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Text;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>Trains, rays, digests, audits, objects, budgets and replays.</summary>
    internal static class Server
    {
        private static void Trains(World world)
        {
            using var trains = new Simulation(world, 60);
            trains.Step(120);
            Check(trains.Events()[0].Kind == EventKind.Arrived && trains.TrainName(0) == "local" && trains.Clock().Time == 2);
            Check(trains.Cars(0)[0].Doors.X + trains.Cars(0)[0].Doors.Y > 0 && trains.PlatformDoors().Length == world.Platforms().Length);
            Check(trains.CarTransforms(0, 0.5, default, new InstanceTransform[6]) == 6 && trains.Turnouts().Length == 0 && !trains.Signals().Any(red => red));
            using var restored = Simulation.Restore(world, trains.Snapshot());
            using var copy = trains.Copy();
            copy.Apply(new TrainInput { Kind = InputKind.Remove });
            Check(restored.Digest().SequenceEqual(trains.Digest()) && copy.Trains().Length == 0 && copy.AddTrain("{\"spacing\": 9}") == 1);
            Throws<CutfillException>(() => copy.Cars(0), "none with the id 0");
        }

        private static void Ground(World world, World hit)
        {
            using var collider = new WorldCollider(world);
            var top = collider.Height(-8, -13);
            Check(top == world.SurfaceHeight(Surface.Default, -8, -13) && collider.Floor(new Double3(-8, top - 2, -13)).Depth > 1);
            Check(collider.Floor(new Double3(23, 12.5, -26)).Solid == Solid.Tunnel && collider.Sees(new Double3(-8, 80, -13), new Double3(8, 80, -13)));
            Check(Math.Abs(collider.Cast(new Double3(-8, 80, -13), new Double3(-8, 0, -13))!.Value.Position.Y - top) < 1e-9);
            collider.MoveTo(hit);
            Check(collider.Height(-8, -13) < top - 1 && collider.CacheUse().Tiles > 0 && !world.Digest().SequenceEqual(hit.Digest()));

            var (grid, nonce) = (SampleGrid.Tile(-1, -1, 33, 1), new byte[16]);
            var asked = Challenge.About(grid);
            var ours = world.Answer(grid, asked, nonce);
            Check(asked.Narrowed(grid, ours, ours) == null && asked.Narrowed(grid, ours, hit.Answer(grid, asked, nonce))!.Value.Count <= 18);
        }

        private static void Cheats(World world)
        {
            var sunk = new[] { new Sighting { Position = new Double3(-8, 5, -13), Player = 7 } };
            using var audit = new Audit(world);
            audit.Sightings(sunk);
            audit.Csv(Encoding.UTF8.GetBytes("time,x,y,z,to_x,to_y,to_z\n1,-8,60,-13,-8,0,-13\n"));
            Check(audit.TakeOffences().Select(own => own.Cheat).SequenceEqual(new[] { Cheat.Underground, Cheat.ShotThroughHill }));

            var key = Enumerable.Repeat((byte)9, 32).ToArray();
            using var trains = new Simulation(world, 60);
            using var live = new Match(trains, key: key);
            live.Sightings(sunk);
            live.Step(60);
            live.Note(new byte[] { 4, 2 });
            Check(!live.Claim(3, 60, trains.Digest()));
            live.Finish();
            using var replay = new Replay(key);
            replay.Feed(live.TakeBytes());
            replay.Run();
            Check(replay.Verdict().Standing == Standing.Whole && replay.NoteTicks()[0] == 60 && replay.Note(0)[1] == 2);
            Check(replay.TakeOffences().Select(own => own.Player).SequenceEqual(new uint[] { 7, 3 }));

            using var stored = new Replay();
            stored.Feed(File.ReadAllBytes("golden/replays/1.replay").AsSpan()[..^1]);
            stored.Run();
            Check(stored.Verdict().Standing == Standing.Unfinished && stored.VerdictText().Contains("agree", StringComparison.Ordinal));
        }

        private static void ObjectsAndBudgets(World world)
        {
            var corners = new[] { new Double3(-4, 0, -4), new Double3(4, 0, -4), new Double3(0, 0, 4) };
            using var roof = Shape.Mesh(corners, new[] { new Uint3(0, 1, 2) });
            using var cues = new Cues();
            using var collider = new WorldCollider(world);
            cues.AddObject(1, roof, new ObjectPose { Position = new Double3(0, 90, 0) });
            collider.Cue(cues);
            var under = collider.Floor(new Double3(0, 99, 0));
            Check(under.Height == 90 && under.Solid == Solid.Object);
            cues.RemoveObject(2);
            Throws<CutfillException>(() => collider.Cue(cues), "cues[0]");

            var (slow, limits) = (Policy.Default, RecipeOptions.Default);
            (slow.Speed, limits.Untrusted) = (2, true);
            using var replay = Replay.Judging(slow, limits: limits);
            using var spent = replay.Budget();
            replay.Feed(File.ReadAllBytes("golden/replays/2.replay"));
            replay.Run();
            Check(replay.Verdict().Standing == Standing.Whole && replay.PolicyText().StartsWith("speed 2,", StringComparison.Ordinal));
            Check(spent.Progress().Steps > 0 && spent.Progress().Stage == Stage.Verifying);

            using var budget = new Budget();
            using var watched = world.WithBudget(budget);
            budget.Cancel();
            Throws<CutfillException>(() => watched.Height(0, 0), "was cancelled");
            budget.Renew();
            Check(watched.Height(0, 0) == world.Height(0, 0));
        }

        public static void Run()
        {
            using var world = WorldOf("yamaai");
            using var crater = Change.Crater(-8, -13, 4, 2);
            using var hit = world.Changed(crater);
            Trains(world);
            Ground(world, hit);
            Cheats(world);
            ObjectsAndBudgets(world);
            using var crossing = WorldOf("crossing", 3);
            using var main = new Route(crossing, "main");
            Check(main.Via().SequenceEqual(new[] { 0, main.Shape.Length }));
        }
    }
}
