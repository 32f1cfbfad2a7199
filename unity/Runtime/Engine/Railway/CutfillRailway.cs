#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Cutfill
{
    /// <summary>Runs the trains of the terrain's world, and moves its blades, screen doors and signals with them.</summary>
    [AddComponentMenu("cutfill/Cutfill Railway"), RequireComponent(typeof(CutfillTerrain)), DefaultExecutionOrder(-90)]
    public sealed class CutfillRailway : MonoBehaviour
    {
        /// <summary>The simulation's ticks in a second. It is read when the world has loaded.</summary>
        public uint rate = 60;

        /// <summary>Whether time runs the ticks. Switch it off to step <see cref="Simulation"/> yourself, as peers in lockstep do.</summary>
        public bool runs = true;

        /// <summary>The lamps of the built-in signal. Without them, its lamps are plain boxes of the right colours.</summary>
        public Material? redLamp, greenLamp;

        private readonly List<(TileView View, Action Draw)> _moving = new List<(TileView, Action)>();
        private readonly Keeper _keeper = new Keeper();

        /// <summary>For inputs, events and snapshots. It is null until the world has loaded.</summary>
        public Simulation? Simulation => State?.Simulation;

        /// <summary>The simulation as this frame shows it.</summary>
        public RailwayState? State { get; private set; }

        /// <summary>The terrain on the same object.</summary>
        public CutfillTerrain Land { get; private set; } = null!;

        /// <summary>Sets a turnout by its index. It throws while a train is on it.</summary>
        public void SetTurnout(uint turnout, bool reversed) =>
            Simulation?.Apply(new TrainInput { Kind = InputKind.Turnout, Subject = turnout, Value = reversed ? 1 : 0 });

        /// <summary>A plain material, for the parts that you have given no prefab for.</summary>
        internal Material Tinted(Color color)
        {
            var material = Land.look.plain != null ? new Material(Land.look.plain) : PipelineDefaults.Plain();
            material.color = color;
            return _keeper.Keep(material);
        }

        private void OnEnable()
        {
            Land = GetComponent<CutfillTerrain>();
            Land.Loaded += Begin;
            Land.Changing += Follow;
            Land.Stopped += End;
            Land.ViewShown += Adopt;
            Land.ViewRemoved += Release;
            // Tiles that are there already have no doors or signals that can move.
            if (Land.World != null) Land.Rebuild();
        }

        private void OnDisable()
        {
            Land.Loaded -= Begin;
            Land.Changing -= Follow;
            Land.Stopped -= End;
            Land.ViewShown -= Adopt;
            Land.ViewRemoved -= Release;
            End();
        }

        private void OnDestroy() => _keeper.Dispose();

        private void Update()
        {
            State?.Advance(runs ? Time.deltaTime : 0);
            foreach (var (_, draw) in _moving) draw();
        }

        private void Begin(World world) => State = new RailwayState(world, rate);

        private void Follow(World changed) => State?.MoveTo(changed);

        private void End()
        {
            State?.Dispose();
            State = null;
            _moving.Clear();
        }

        private void Release(TileView view) => _moving.RemoveAll(own => own.View == view);

        private void Adopt(TileView view)
        {
            if (!(State is { } state)) return;
            foreach (var (name, part) in view.Parts)
            {
                if (state.Blade(name) != null) _moving.Add((view, () => Swing(state, name, part, new UnityFrame(view.Corner))));
            }
            foreach (var (mover, part) in view.Movers)
            {
                var (shut, along) = (part.localPosition, part.localRotation * Vector3.forward);
                if (mover.IsLeaf) _moving.Add((view, () => part.localPosition = shut + along * state.Slide(mover)));
                else if (SignalOf(mover, part) is { } signal) _moving.Add((view, () => signal.Show(state.IsRed(mover))));
            }
        }

        private static void Swing(RailwayState state, string name, Transform part, UnityFrame tile)
        {
            if (!(state.Blade(name) is { } blade)) return;
            var (pivot, turn) = (tile.ToUnity(blade.Pivot).ToVector3(), Quaternion.AngleAxis(blade.Degrees, blade.Axis.ToVector3()));
            (part.localPosition, part.localRotation) = (pivot - turn * pivot, turn);
        }

        private CutfillSignal? SignalOf(Mover marker, Transform part)
        {
            if (part.TryGetComponent<CutfillSignal>(out var own)) return own;
            if (marker.Model != "signal" || Land.look.prefabs.Exists(prefab => prefab.name == marker.Model)) return null;
            if (redLamp == null) redLamp = Tinted(Color.red);
            if (greenLamp == null) greenLamp = Tinted(Color.green);
            return CutfillSignal.OnBuiltIn(part, redLamp, greenLamp);
        }
    }
}
