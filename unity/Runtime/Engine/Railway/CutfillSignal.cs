#nullable enable
using UnityEngine;

namespace Cutfill
{
    /// <summary>Put it on the root of your prefab for the model "signal". The railway then switches its lamps.</summary>
    [AddComponentMenu("cutfill/Cutfill Signal")]
    public sealed class CutfillSignal : MonoBehaviour
    {
        /// <summary>Each is active while the signal shows that aspect.</summary>
        public GameObject? red, green;

        /// <summary>Whether trains must halt here.</summary>
        public bool IsRed { get; private set; }

        /// <summary>Sets the aspect.</summary>
        public void Show(bool isRed)
        {
            IsRed = isRed;
            if (red != null) red.SetActive(isRed);
            if (green != null) green.SetActive(!isRed);
        }

        /// <summary>Puts lit lamps over the painted ones of the built-in model.</summary>
        internal static CutfillSignal OnBuiltIn(Transform mast, Material red, Material green)
        {
            var (signal, size) = (mast.gameObject.AddComponent<CutfillSignal>(), new Vector3(0.26f, 0.26f, 0.06f));
            signal.red = Placeholder.Box("red", mast, new Vector3(0, 2.52f, -0.13f), size, red);
            signal.green = Placeholder.Box("green", mast, new Vector3(0, 2.8f, -0.13f), size, green);
            return signal;
        }
    }
}
