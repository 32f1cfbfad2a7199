#nullable enable
using UnityEngine;

namespace Cutfill
{
    /// <summary>Put it on each leaf of a door in a car's prefab. It slides open when the train's doors on its side do.</summary>
    [AddComponentMenu("cutfill/Cutfill Door")]
    public sealed class CutfillDoor : MonoBehaviour
    {
        /// <summary>The side of the car, as seen along its +z.</summary>
        public Side side;

        /// <summary>How far the leaf moves within its parent, from shut to open.</summary>
        public Vector3 slide = new Vector3(0, 0, 0.7f);

        private Vector3? _shut;

        /// <summary>From 0, shut, to 1. Read it to drive an animation or a sound of your own.</summary>
        public float Open { get; private set; }

        internal void Show(float open)
        {
            _shut ??= transform.localPosition;
            Open = open;
            transform.localPosition = _shut.Value + slide * open;
        }
    }
}
