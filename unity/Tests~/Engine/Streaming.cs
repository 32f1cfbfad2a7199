#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Rendering;
using static Cutfill.Tests.Checks;
using static Cutfill.Tests.Program;

namespace Cutfill.Tests
{
    /// <summary>Ground under every focus, however it moves.</summary>
    internal static class Streaming
    {
        public static readonly Action[] All =
        {
            AFastFocusAlwaysHasGround, AServerHasGroundUnderEveryPlayerAndDrawsNothing, ASettledFrameAllocatesNothing, FarTilesCoverTheRestOnce,
            TheOriginFloats, AFarRecipeComesToTheOrigin, ChangesReplicate, NavigationFollowsTheTiles, ARefusalNamesItsKeyOnce, LoadingCanBeCancelled,
        };

        private static void CheckGround(CutfillTerrain land, Vector3 at)
        {
            var place = land.ToWorld(at);
            var nearest = land.World!.Height(Math.Round(place.X), Math.Round(place.Z));
            Check(Physics.Ground(at) is { } found && Math.Abs(found - nearest) < 0.05 && land.HasGround(at));
        }

        /// <summary>The frames take no time here, so the other threads fall far behind.</summary>
        private static void AFastFocusAlwaysHasGround()
        {
            var focus = At(0.2f, 0, 0.2f);
            var land = NewLand(own => (own.target, own.scatter) = (focus, false));
            land.TileShown += (tile, root) => Check(Physics.Ground(root.transform.position + new Vector3(9, 0, 9)) != null);
            Until(() => land.World != null);
            // 100 m/s at 20 steps of physics a second, and now and then a jump.
            for (var frame = 1; frame <= 400; frame++)
            {
                if (frame % 100 == 0) focus.position += new Vector3(-3000, 0, 1000);
                Engine.Frame(physics: () =>
                {
                    CheckGround(land, focus.position);
                    focus.position += new Vector3(4, 0, 3);
                    CheckGround(land, focus.position);
                });
            }
        }

        private static void AServerHasGroundUnderEveryPlayerAndDrawsNothing()
        {
            SystemInfo.graphicsDeviceType = GraphicsDeviceType.Null;
            var players = new[] { At(0, 0, 0), At(320, 0, 0), At(-5000, 0, 900) };
            var land = NewLand(own => own.farLevels = 3);
            land.foci.AddRange(players);
            Settle(land);
            foreach (var player in players) CheckGround(land, player.position);
            Check(Engine.All<Renderer>().Length + Engine.All<Material>().Length + Graphics.Drawn == 0 && Engine.All<Terrain>().All(own => !own.enabled));
            Check(Engine.All<MeshCollider>().Any(own => own.name == "rails"));

            UnityEngine.Object.DestroyImmediate(players[2].gameObject);
            Settle(land);
            Check(Physics.Ground(new Vector3(-5000, 0, 900)) == null);
            SystemInfo.graphicsDeviceType = GraphicsDeviceType.Vulkan;
        }

        private static void ASettledFrameAllocatesNothing()
        {
            var focus = At(30, 0, 30);
            var land = NewLand(own => (own.target, own.farLevels, own.radius) = (focus, 2, 80));
            land.foci.Add(At(500, 0, 0));
            void Pace(int frame)
            {
                focus.position = new Vector3(30 + frame % 4, 0, 30);
                Engine.Frame();
            }
            for (var frame = 0; frame < 8; frame++)
            {
                Pace(frame);
                Settle(land);
            }
            // A collection that runs meanwhile can move the runtime's count, so one is finished first.
            GC.Collect();
            GC.WaitForPendingFinalizers();
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var frame = 0; frame < 100; frame++) Pace(frame);
            var bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            Check(bytes == 0, $"100 settled frames allocate {bytes} bytes");
            Check(Graphics.Drawn > 0);
        }

        private static void FarTilesCoverTheRestOnce()
        {
            var focus = At(0, 0, 0);
            var land = NewLand(own => (own.target, own.farLevels, own.scatter) = (focus, 3, false));
            foreach (var place in new[] { new Vector3(10, 0, -20), new Vector3(-170, 0, 95) })
            {
                focus.position = place;
                Settle(land);
                var pieces = Active<MeshFilter>().Where(own => own.name == "ground").Select(own => Array.ConvertAll(own.sharedMesh.vertices, at => at + own.transform.position)).ToArray();
                var boxes = pieces.Select(all => (Left: all.Min(at => at.x), Right: all.Max(at => at.x), Near: all.Min(at => at.z), Far: all.Max(at => at.z))).ToArray();
                for (var n = 0; n < 400; n++)
                {
                    var at = place + new Vector3(n % 20 * 40 - 379.5f, 0, n / 20 * 40 - 379.5f);
                    var far = boxes.Count(box => box.Left < at.x && at.x < box.Right && box.Near < at.z && at.z < box.Far);
                    Check(far + (Physics.Ground(at) != null ? 1 : 0) == 1);
                }
                Check(pieces.Select(all => all[0]).All(at => Math.Abs(at.y - land.World!.Height(at.x, -at.z)) < 1e-3));
            }
        }

        private static void TheOriginFloats()
        {
            var (focus, crate, shifted) = (At(0, 0, 0), At(7, 1, 7), default(Vector3));
            var land = NewLand(own => (own.target, own.floatingOrigin, own.scatter) = (focus, 100, false));
            land.OriginShifted += by => shifted += by;
            Settle(land);
            for (var frame = 0; frame < 150; frame++)
            {
                focus.position += new Vector3(5, 0, -2);
                Engine.Frame();
                CheckGround(land, focus.position);
                Check(Math.Abs(focus.position.x) < 100);
            }
            var (walked, stayed) = (land.ToWorld(focus.position), land.ToWorld(crate.position));
            Check((walked.X, walked.Z, stayed.X, stayed.Z) == (750, 300, 7, -7) && crate.position == new Vector3(7, 1, 7) + shifted && shifted.x <= -700);
        }

        private static void AFarRecipeComesToTheOrigin()
        {
            const string json = @"{ ""version"": 1, ""layers"": [{ ""type"": ""grid"", ""origin"": [500000, -5200000], ""step"": 400, ""heights"": [[40, 40], [40, 40]] }] }";
            var land = NewLand(own => own.recipe = new TextAsset(json));
            Settle(land);
            Check(Math.Abs(Physics.Ground(default)!.Value - 40) < 0.01 && land.ToWorld(default).Z == -5199800);
            (land.originX, land.originZ) = (500000, -5200000);
            Engine.Frame();
            Check(land.ToWorld(default).Z == -5200000 && Math.Abs(Physics.Ground(new Vector3(5, 0, -5))!.Value - 40) < 0.01);
        }

        private static void ChangesReplicate()
        {
            var (server, sent) = (NewLand(own => own.collisionOnly = true), new List<(int Number, byte[] Bytes)>());
            server.Changed += (number, bytes) => sent.Add((number, bytes));
            Settle(server);
            var before = Physics.Ground(new Vector3(20, 0, -30));
            for (var n = 0; n < 3; n++)
            {
                using var crater = Change.Crater(20 + n, 30, 5, 1);
                server.Apply(crater);
            }
            Until(() =>
            {
                Check(Physics.Ground(new Vector3(20, 0, -30)) != null);
                return !server.IsBusy;
            });
            CheckGround(server, new Vector3(20, 0, -30));
            Check(Physics.Ground(new Vector3(20, 0, -30)) < before - 1 && sent.Select(own => own.Bytes).SequenceEqual(server.Changes));

            var client = NewLand(own => own.scatter = false);
            foreach (var n in new[] { 2, 0, 0 }) client.Receive(sent[n].Number, sent[n].Bytes);
            Settle(client);
            Check(client.Changes.Count == 1);
            foreach (var n in new[] { 0, 1 }) client.Receive(sent[n].Number, sent[n].Bytes);
            Settle(client);
            Check(client.World!.Digest().SequenceEqual(server.World!.Digest()));
        }

        private static void NavigationFollowsTheTiles()
        {
            var focus = At(0, 0, 0);
            var land = NewLand(own => (own.target, own.recipe) = (focus, new TextAsset(Pond)));
            land.gameObject.AddComponent<CutfillNavigation>();
            Settle(land);
            focus.position = new Vector3(900, 0, 0);
            Settle(land);
            var mesh = Engine.All<NavMeshData>().Single();
            var terrains = mesh.Sources.Where(source => source.shape == NavMeshBuildSourceShape.Terrain).Select(source => source.sourceObject);
            Check(terrains.ToHashSet().SetEquals(Active<Terrain>().Select(own => own.terrainData)) && mesh.Sources.Any(source => source.area == 1));
            Check(mesh.Bounds.Contains(focus.position) && !mesh.Bounds.Contains(default));
            var builds = mesh.Builds;
            Engine.Frame();
            Check(mesh.Builds == builds);
        }

        private static void ARefusalNamesItsKeyOnce()
        {
            var land = NewLand(own => own.recipe = new TextAsset(@"{ ""version"": 1, ""layers"": [{ ""type"": ""noise"", ""scale"": -1 }] }"));
            Until(() => !land.IsBusy);
            Engine.Frame();
            Check(land.World == null && land.Error!.StartsWith("layers[0].scale: ", StringComparison.Ordinal) && Debug.Errors.Count == 1);
            Debug.Errors.Clear();
        }

        private static void LoadingCanBeCancelled()
        {
            var land = NewLand(own => own.preset = "country");
            Until(() => land.Progress > 0);
            Check(land.World == null && land.Progress < 1);
            land.enabled = false;
            Check(!land.IsBusy && land.Error == null);
        }
    }
}
