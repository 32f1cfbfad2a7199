#nullable enable
using System;
using System.IO;
using System.Linq;
using UnityEngine;
using UnityEngine.Splines;
using static Cutfill.Tests.Checks;
using static Cutfill.Tests.Program;

namespace Cutfill.Tests
{
    /// <summary>Water, materials, prefabs and routes in the scene.</summary>
    internal static class Dressing
    {
        public static readonly Action[] All = { WaterIsClearAndMaterialsAreLayers, PrefabsStandForModels, SitesAndPathsFollowANetwork, SplinesKeepToTheRoutes };

        private static void WaterIsClearAndMaterialsAreLayers()
        {
            var land = NewLand(own => (own.recipe, own.farLevels) = (new TextAsset(Pond), 1));
            Settle(land);
            var waters = Engine.All<MeshRenderer>().Where(own => own.name == "water").ToArray();
            Check(waters.Length > 4 && waters.All(own => own.sharedMaterial.renderQueue == 3000 && own.sharedMaterial.color.a < 1 && own.GetComponent<Collider>() == null));
            foreach (var terrain in Engine.All<Terrain>())
            {
                var data = terrain.terrainData;
                Check(string.Join(" ", data.terrainLayers.Select(layer => layer.name)) == "grass sand" && data.terrainLayers[1].diffuseTexture.Pixels[0] == 9);
                var height = Physics.Ground(terrain.transform.position + new Vector3(0.01f, 0, 0.01f))!.Value;
                Check(height > 0 && height < 1 || data.Alphamaps[0, 0, 1] == (height < 0.5 ? 1 : 0));
                Check(terrain.groupingID != 0);
            }
        }

        private static void PrefabsStandForModels()
        {
            var (pole, cedar) = (new GameObject("my pole", typeof(LODGroup), typeof(MeshCollider)), new GameObject("my cedar", typeof(LODGroup)));
            var land = NewLand(own =>
            {
                (own.preset, own.gameObject.layer) = ("yamaai", 7);
                own.look.prefabs.Add(new Look.Prefab { name = "pole", prefab = pole });
                own.look.prefabs.Add(new Look.Prefab { name = "cedar", prefab = cedar, asTree = true });
            });
            Settle(land);
            var (placed, names) = (land.World!.Placements(new Double2(-64, -64), new Double2(64, 64)), land.World.PlacementNames().Models);
            Vector3[] Wanted(string model) => placed.Where(own => names[own.Model] == model).Select(own => land.ToScene(own.Position)).ToArray();
            bool AreAmong(Vector3[] wanted, Vector3[] found) => wanted.Length > 2 && wanted.All(at => found.Count(own => Vector3.Distance(own, at) < 0.01) == 1);

            var poles = land.GetComponentsInChildren<LODGroup>(true).Where(own => own.GetComponent<MeshCollider>() != null);
            Check(AreAmong(Wanted("pole"), poles.Select(own => own.transform.position).ToArray()));
            var trees = Engine.All<Terrain>().SelectMany(own => own.terrainData.treeInstances.Select(tree =>
                own.transform.position + Vector3.Of(tree.position.Plain * own.terrainData.size.Plain)));
            Check(AreAmong(Wanted("cedar"), trees.ToArray()) && Graphics.Drawn > 100 && Graphics.Layer == 7);
        }

        private static void SitesAndPathsFollowANetwork()
        {
            var land = NewLand(own =>
            {
                (own.recipe, own.seed, own.scatter) = (new TextAsset(File.ReadAllText("golden/networks.json")), 7, false);
                own.look.sites.Add(new Look.Prefab { name = "towns", prefab = new GameObject("town") });
            });
            Until(() => land.World != null);
            var (sites, entrances) = (land.World!.DrawnSites(), land.World.Entrances());
            var middle = land.ToScene(sites[2].Position);
            land.target = At(middle.x, 0, middle.z);
            Settle(land);
            var town = Engine.All<Transform>().Single(own => own.name == "towns-2");
            Check(Vector3.Distance(town.position, middle) < 0.01);
            // Each entrance is on an edge of the turned rectangle.
            foreach (var entrance in entrances.Where(own => own.Site == 2))
            {
                var local = Quaternion.Inverse(town.rotation) * (land.ToScene(entrance.Position) - middle);
                Check(Math.Abs(Math.Max(Math.Abs(local.x) - sites[2].Size.X / 2, Math.Abs(local.z) - sites[2].Size.Y / 2)) < 0.01);
            }

            var path = land.PathBetween("towns-0", "towns-2");
            var length = path.Zip(path.Skip(1), Vector3.Distance).Sum();
            var (graph, edges) = (land.Graph!, land.Graph!.Edges());
            var spans = graph.Path(graph.Find("towns-0"), graph.Find("towns-2"), Travel.Road).Select(step => edges[step.Edge].Span);
            Check(Math.Abs(length / spans.Sum(span => span.Y - span.X) - 1) < 0.002);
            Check(entrances.Any(own => own.Site == 2 && Vector3.Distance(land.ToScene(own.Position), path[^1]) < 1));
        }

        private static void SplinesKeepToTheRoutes()
        {
            var land = NewLand(own => own.collisionOnly = true);
            land.transform.position = new Vector3(50, 5, -9);
            land.gameObject.AddComponent<CutfillSplines>();
            Settle(land);
            var spline = land.GetComponent<SplineContainer>().Splines.Single();
            using var route = new Route(land.World!);
            Check(spline.Closed && spline.Count > 20);
            for (var n = 0; n < spline.Count; n++)
            {
                var (a, b) = (spline[n], spline[(n + 1) % spline.Count]);
                var quarter = a.Position * (54 / 64f) + a.Rotation * a.TangentOut * (27 / 64f) + b.Position * (10 / 64f) + b.Rotation * b.TangentIn * (9 / 64f);
                var at = land.ToWorld(land.transform.position + quarter);
                Check(route.Nearest(at.X, at.Y, at.Z).Distance < 0.03 && Vector3.Distance(a.Position, b.Position) > 1);
            }
        }
    }
}
