#nullable enable
using UnityEngine;

namespace Cutfill
{
    /// <summary>A walking camera. It waits for the ground, and keeps it loaded under its feet. Its origin is the middle of its capsule.</summary>
    [AddComponentMenu("cutfill/Cutfill Walker"), RequireComponent(typeof(CharacterController))]
    public sealed class CutfillWalker : MonoBehaviour
    {
        private const float Gravity = 9.81f, SteepestLook = 89;

        /// <summary>The land that it walks on.</summary>
        public CutfillTerrain? land;

        /// <summary>The child that looks up and down, such as the camera.</summary>
        public Transform? head;

        /// <summary>In metres per second.</summary>
        public float speed = 4;

        /// <summary>Whether it is first put on the ground above or below it. Switch that off to start in a tunnel or on a bridge.</summary>
        public bool startsOnGround = true;

        private CharacterController _body = null!;
        private Vector2 _wish;
        private float _pitch, _fall;
        private bool _hasStarted;

        /// <summary>For input of your own: to the right and forward from −1 to 1, and the degrees to turn right and to look up.</summary>
        public void Steer(Vector2 move, Vector2 look)
        {
            _wish = Vector2.ClampMagnitude(move, 1);
            _pitch = Mathf.Clamp(_pitch - look.y, -SteepestLook, SteepestLook);
            transform.localRotation = Quaternion.AngleAxis(look.x, Vector3.up) * transform.localRotation;
            if (head != null) head.localRotation = Quaternion.AngleAxis(_pitch, Vector3.right);
        }

        private void Start()
        {
            _body = GetComponent<CharacterController>();
            if (land != null) land.foci.Add(transform);
        }

        private void OnDestroy()
        {
            if (land != null) land.foci.Remove(transform);
        }

        private void Update()
        {
            if (land == null || !land.HasGround(transform.position)) return;
            if (startsOnGround && !_hasStarted) StandOnGround(land);
            _hasStarted = true;
#if ENABLE_LEGACY_INPUT_MANAGER
            // WASD walks, and the mouse looks about while its right button is held.
            var look = Input.GetMouseButton(1) ? new Vector2(2 * Input.GetAxis("Mouse X"), 2 * Input.GetAxis("Mouse Y")) : default;
            Steer(new Vector2(Input.GetAxis("Horizontal"), Input.GetAxis("Vertical")), look);
#endif
            // A little downward speed keeps it on the ground when it walks downhill.
            _fall = _body.isGrounded ? speed : _fall + Gravity * Time.deltaTime;
            var velocity = transform.rotation * new Vector3(_wish.x * speed, -_fall, _wish.y * speed);
            _body.Move(velocity * Time.deltaTime);
        }

        private void StandOnGround(CutfillTerrain terrain)
        {
            var at = terrain.ToWorld(transform.position);
            at.Y = terrain.World!.Height(at.X, at.Z) + _body.height;
            transform.position = terrain.ToScene(at);
            Physics.SyncTransforms();
        }
    }
}
