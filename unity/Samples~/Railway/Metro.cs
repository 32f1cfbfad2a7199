#nullable enable
using System.Linq;
using Cutfill;
using UnityEngine;

/// <summary>
/// Put it on an empty object in a scene with a camera, and press Play. You stand on a platform of the `metro` preset,
/// among its trains, screen doors, signals and turnouts. WASD walks, and the right mouse button looks about.
/// </summary>
public sealed class Metro : MonoBehaviour
{
    /// <summary>Your own prefabs. Without them, the trains are boxes.</summary>
    public GameObject? car, bogie;

    private CutfillRailway? _railway;
    private bool _isPeopled;

    private void Start()
    {
        // It stays inactive until it is set up, as a terrain reads its recipe when it is enabled.
        var land = new GameObject("Land");
        land.SetActive(false);
        land.AddComponent<CutfillTerrain>().preset = "metro";
        _railway = land.AddComponent<CutfillRailway>();
        land.SetActive(true);
    }

    private void Update()
    {
        if (_isPeopled || _railway == null || _railway.Simulation == null) return;
        _isPeopled = true;
        foreach (var name in _railway.Simulation.Trains().Select(own => _railway.Simulation.TrainName(own.Id)))
        {
            var train = new GameObject(name).AddComponent<CutfillTrain>();
            (train.railway, train.train, train.car, train.bogie) = (_railway, name, car, bogie);
        }
        AddWalker(_railway.Land);
    }

    private static void AddWalker(CutfillTerrain land)
    {
        var platform = land.World!.Platforms()[0];
        using var track = new Route(land.World, platform.Route);
        var pose = land.PoseOn(track, (platform.From + platform.To) / 2);
        var aside = (platform.Side == Side.Right ? 1 : -1) * (float)(platform.Edge + 2);

        var body = new GameObject("Walker");
        body.transform.SetPositionAndRotation(pose.position + pose.rotation * new Vector3(aside, (float)platform.Height + 1.2f, 0), pose.rotation);
        var walker = body.AddComponent<CutfillWalker>();
        (walker.land, walker.head, walker.startsOnGround) = (land, Camera.main.transform, false);
        walker.head.SetParent(body.transform, false);
        walker.head.localPosition = new Vector3(0, 0.7f, 0);
    }
}
