#nullable enable
using UnityEngine;

namespace Cutfill
{
    /// <summary>Boxes that stand for the prefabs which the user has not given yet.</summary>
    internal static class Placeholder
    {
        private const float Width = 2.8f, Floor = 1.1f, Height = 2.6f, Leaf = 0.7f;

        public static GameObject Box(string name, Transform parent, Vector3 middle, Vector3 size, Material material)
        {
            var box = GameObject.CreatePrimitive(PrimitiveType.Cube);
            (box.name, box.layer) = (name, parent.gameObject.layer);
            box.transform.SetParent(parent, false);
            (box.transform.localPosition, box.transform.localScale) = (middle, size);
            box.GetComponent<MeshRenderer>().sharedMaterial = material;
            return box;
        }

        /// <summary>A body with two doors on each side.</summary>
        public static void Car(Transform car, float length, Material body, Material doors)
        {
            Box("body", car, new Vector3(0, Floor + Height / 2, 0), new Vector3(Width, Height, 0.95f * length), body);
            for (var n = 0; n < 8; n++)
            {
                var (right, end, way) = (n % 2 * 2 - 1, n / 2 % 2 * 2 - 1, n / 4 * 2 - 1);
                var middle = new Vector3(right * Width / 2, Floor + 1, end * length / 4 + way * Leaf / 2);
                var door = Box("door", car, middle, new Vector3(0.1f, 2, Leaf), doors).AddComponent<CutfillDoor>();
                (door.side, door.slide) = (right > 0 ? Side.Right : Side.Left, new Vector3(0, 0, way * Leaf));
            }
        }

        public static void Bogie(Transform bogie, Material material) => Box("frame", bogie, new Vector3(0, 0.5f, 0), new Vector3(2, 0.8f, 3), material);
    }
}
