#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Cutfill
{
    /// <summary>Draws one train with your prefabs, which face +z and have their origins on the rails. Whatever has no prefab is a box.</summary>
    [AddComponentMenu("cutfill/Cutfill Train"), DefaultExecutionOrder(-80)]
    public sealed class CutfillTrain : MonoBehaviour
    {
        /// <summary>The railway that it runs on. Without it, the one on a parent.</summary>
        public CutfillRailway? railway;

        /// <summary>The name of one of the recipe's trains. Leave it empty for a new train.</summary>
        [Tooltip("One of the recipe's trains. Leave it empty to put a new one on the line, from the keys below.")]
        public string train = "";

        /// <summary>A new train, as an entry of a recipe's `trains`.</summary>
        [TextArea(3, 12)]
        public string keys = "{ \"cars\": 3 }";

        /// <summary>For each car whose model has no prefab of its own.</summary>
        public GameObject? car;

        /// <summary>Prefabs by the `model` that the train's `consist` names.</summary>
        public List<Look.Prefab> models = new List<Look.Prefab>();

        /// <summary>For each of a car's two bogies.</summary>
        public GameObject? bogie;

        private readonly List<Transform> _parts = new List<Transform>();
        private readonly List<CutfillDoor[]> _doors = new List<CutfillDoor[]>();
        private InstanceTransform[] _poses = Array.Empty<InstanceTransform>();
        private (Material Body, Material Dark)? _plain;
        private RailwayState? _state;
        private bool _isAdded;

        /// <summary>Its id in the simulation, once it is on the line.</summary>
        public uint? Id { get; private set; }

        /// <summary>The body of one of its cars, for a camera or a focus.</summary>
        public Transform? Body(int index) => 3 * index < _parts.Count ? _parts[3 * index] : null;

        /// <summary>Takes over the driving. Each lever goes from 0 to 1.</summary>
        public void Drive(float throttle, float brake) => Send(InputKind.Manual, throttle, brake);

        /// <summary>Lets it drive itself from stop to stop again.</summary>
        public void DriveItself(float pace = 1) => Send(InputKind.Automatic, pace);

        /// <summary>Opens or shuts its doors, and the platform's with them. It throws unless the train stands.</summary>
        public void SetDoors(bool open) => Send(InputKind.Doors, open ? 1 : 0);

        private void Send(InputKind kind, double value, double brake = 0)
        {
            if (Id is { } id) _state!.Simulation.Apply(new TrainInput { Kind = kind, Subject = id, Value = value, Brake = brake });
        }

        private void Update()
        {
            if (railway == null) railway = GetComponentInParent<CutfillRailway>();
            var state = railway != null ? railway.State : null;
            if (state != _state) Enter(state);
            if (state == null || !(Id is { } id)) return;
            if (Array.Exists(state.Simulation.Trains(), own => own.Id == id)) Draw(state, id, railway!.Land);
            else Clear();
        }

        private void OnDisable()
        {
            if (_isAdded && railway != null && railway.State == _state) Send(InputKind.Remove, 0);
            Clear();
            _state = null;
        }

        private void Enter(RailwayState? state)
        {
            Clear();
            _state = state;
            if (state == null) return;
            _isAdded = string.IsNullOrEmpty(train);
            var id = _isAdded ? state.Simulation.AddTrain(keys) : state.Find(train) ?? throw new ArgumentException($"train: the recipe has none named `{train}`");
            var (designs, names) = (state.Simulation.Consist(id), state.Simulation.CarModels(id));
            for (var n = 0; n < designs.Length; n++)
            {
                var model = n < names.Length ? names[n] : "";
                var own = models.Find(prefab => prefab.name == model && prefab.prefab != null).prefab;
                var body = Add("car", own != null ? own : car, part => Placeholder.Car(part, (float)designs[n].Length, Plain().Body, Plain().Dark));
                _doors.Add(body.GetComponentsInChildren<CutfillDoor>(true));
                for (var end = 0; end < 2; end++) Add("bogie", bogie, part => Placeholder.Bogie(part, Plain().Dark));
            }
            (Id, _poses) = (id, new InstanceTransform[_parts.Count]);
        }

        private (Material Body, Material Dark) Plain() =>
            _plain ??= (railway!.Tinted(new Color(0.75f, 0.22f, 0.16f)), railway.Tinted(new Color(0.16f, 0.17f, 0.19f)));

        private Transform Add(string label, GameObject? prefab, Action<Transform> placeholder)
        {
            var part = (prefab != null ? Instantiate(prefab) : new GameObject(label)).transform;
            part.SetParent(transform, false);
            if (prefab == null) placeholder(part);
            _parts.Add(part);
            return part;
        }

        private void Draw(RailwayState state, uint id, CutfillTerrain land)
        {
            state.Simulation.CarTransforms(id, state.Share, land.Frame.Space, _poses);
            for (var n = 0; n < _poses.Length; n++)
                _parts[n].SetPositionAndRotation(land.transform.position + _poses[n].Position.ToVector3(), _poses[n].Rotation.ToQuaternion());
            var cars = state.Simulation.Cars(id, state.Share);
            for (var n = 0; n < cars.Length; n++)
            {
                foreach (var door in _doors[n]) door.Show((float)(door.side == Side.Left ? cars[n].Doors.X : cars[n].Doors.Y));
            }
        }

        private void Clear()
        {
            foreach (var part in _parts)
            {
                if (part != null) Destroy(part.gameObject);
            }
            _parts.Clear();
            _doors.Clear();
            Id = null;
        }
    }
}
