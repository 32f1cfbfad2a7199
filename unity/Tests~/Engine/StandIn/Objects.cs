// Unity's objects, hierarchy and frame loop, written from its documentation. They behave as it says in
// what the package relies on: the order of messages, destroying at a frame's end, and null for what is destroyed.
#pragma warning disable CS0660, CS0661
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string path) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float least, float most) { } }
    public sealed class TextAreaAttribute : Attribute { public TextAreaAttribute(int least, int most) { } }
    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class ExecuteAlways : Attribute { }
    public sealed class DefaultExecutionOrder : Attribute { public int order; public DefaultExecutionOrder(int order) => this.order = order; }
    public sealed class RequireComponent : Attribute { public Type[] types; public RequireComponent(params Type[] types) => this.types = types; }

    [Flags] public enum HideFlags { None = 0, NotEditable = 8, DontSave = 52 }
    public enum PrimitiveType { Cube }
    public struct LayerMask { int value; public static implicit operator LayerMask(int value) => new LayerMask { value = value }; public static implicit operator int(LayerMask mask) => mask.value; }
    public struct Scene { public GameObject[] GetRootGameObjects() => Engine.All<GameObject>().Where(own => own.transform.parent is null).ToArray(); }

    public static class Time { public static float deltaTime = 1f / 60; }
    public static class Application { public static bool isPlaying = true; public static bool IsPlaying(Object own) => isPlaying; }
    public static class Input { public static float Forward; public static float GetAxis(string name) => name == "Vertical" ? Forward : 0; public static bool GetMouseButton(int button) => false; }

    public static class Debug
    {
        public static readonly List<string> Errors = new List<string>(), Warnings = new List<string>();
        public static void Log(object message, Object context = null) { }
        public static void LogWarning(object message, Object context = null) => Warnings.Add(message.ToString());
        public static void LogError(object message, Object context = null) => Errors.Add(message.ToString());
    }

    /// <summary>What the tests use to run frames and to look into the scene.</summary>
    public static class Engine
    {
        internal static readonly HashSet<Object> Alive = new HashSet<Object>();
        internal static readonly List<MonoBehaviour> Scripts = new List<MonoBehaviour>();
        internal static readonly List<Object> Doomed = new List<Object>();
        private static readonly List<MonoBehaviour> Running = new List<MonoBehaviour>();

        public static T[] All<T>() => Alive.OfType<T>().ToArray();

        /// <summary>`physics` runs where Unity steps its physics.</summary>
        public static void Frame(Action physics = null)
        {
            Graphics.Drawn = 0;
            Running.Clear();
            foreach (var script in Scripts) Running.Add(script);
            Send("Start");
            if (Application.isPlaying) Send("FixedUpdate");
            physics?.Invoke();
            Send("Update");
            Send("LateUpdate");
            foreach (var doomed in Doomed) Object.DestroyImmediate(doomed);
            Doomed.Clear();
        }

        /// <summary>Destroys the scene's objects, and returns the assets that nothing has destroyed.</summary>
        public static Object[] Unload()
        {
            foreach (var script in Scripts.ToArray()) script.enabled = false;
            foreach (var root in new Scene().GetRootGameObjects()) Object.DestroyImmediate(root);
            Frame();
            var left = Alive.ToArray();
            Alive.Clear();
            return left;
        }

        private static void Send(string message)
        {
            foreach (var script in Running)
            {
                if (!script.IsLive || (message == "Start" && script.HasStarted)) continue;
                script.HasStarted = true;
                script.Send(message);
            }
        }
    }

    public class Object
    {
        public HideFlags hideFlags;
        internal bool IsDestroyed;
        public Object() => Engine.Alive.Add(this);
        public virtual string name { get; set; } = "";
        public static bool operator ==(Object a, Object b) => (a is null || a.IsDestroyed) ? b is null || b.IsDestroyed : ReferenceEquals(a, b);
        public static bool operator !=(Object a, Object b) => !(a == b);

        public static void Destroy(Object made)
        {
            if (!Application.isPlaying) throw new InvalidOperationException("Destroy may not be called from edit mode");
            Engine.Doomed.Add(made);
        }

        public static void DestroyImmediate(Object made)
        {
            if (made == null) return;
            made.Dying();
            made.IsDestroyed = true;
            Engine.Alive.Remove(made);
        }

        public static GameObject Instantiate(GameObject original, Transform parent = null)
        {
            var copies = new Dictionary<object, GameObject>();
            var copy = original.Copy(parent, copies);
            // A script's references within its prefab lead to the copies.
            foreach (var script in copy.GetComponentsInChildren<MonoBehaviour>(true))
            {
                foreach (var field in script.GetType().GetFields())
                    if (field.GetValue(script) is GameObject own && copies.TryGetValue(own, out var twin)) field.SetValue(script, twin);
            }
            return copy;
        }

        internal virtual void Dying() { }
    }

    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : new() => new T(); }
    public class TextAsset : Object { public byte[] bytes; public TextAsset(string text) => bytes = System.Text.Encoding.UTF8.GetBytes(text); }

    public class GameObject : Object
    {
        public int layer;
        public bool isStatic;
        public Scene scene;
        internal readonly List<Component> Components = new List<Component>();

        public GameObject(string name, params Type[] components)
        {
            this.name = name;
            transform = new Transform { gameObject = this };
            Components.Add(transform);
            foreach (var type in components) Add(type);
        }

        public Transform transform { get; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && (transform.parent is null || transform.parent.gameObject.activeInHierarchy);
        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject("Cube", typeof(MeshRenderer));
        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));
        public T GetComponent<T>() => Components.OfType<T>().FirstOrDefault();
        public T[] GetComponentsInChildren<T>(bool inactive) =>
            Components.OfType<T>().Concat(transform.Children.SelectMany(child => child.gameObject.GetComponentsInChildren<T>(inactive))).ToArray();

        public void SetActive(bool value)
        {
            if (activeSelf == value) return;
            activeSelf = value;
            foreach (var script in GetComponentsInChildren<MonoBehaviour>(true)) script.Refresh();
        }

        internal GameObject Copy(Transform parent, Dictionary<object, GameObject> copies)
        {
            var copy = copies[this] = new GameObject(name);
            copy.transform.SetParent(parent, false);
            (copy.transform.localPosition, copy.transform.localScale) = (transform.localPosition, transform.localScale);
            foreach (var own in Components.Skip(1))
            {
                var twin = copy.Add(own.GetType());
                foreach (var field in own.GetType().GetFields()) field.SetValue(twin, field.GetValue(own));
            }
            foreach (var child in transform.Children) child.gameObject.Copy(copy.transform, copies);
            return copy;
        }

        internal override void Dying()
        {
            SetActive(false);
            foreach (var child in transform.Children.ToArray()) DestroyImmediate(child.gameObject);
            foreach (var own in Components) DestroyImmediate(own);
            transform.SetParent(null, false);
        }

        private Component Add(Type type)
        {
            foreach (var needed in type.GetCustomAttribute<RequireComponent>()?.types ?? Array.Empty<Type>())
                if (!Components.Exists(needed.IsInstanceOfType)) Add(needed);
            var made = (Component)Activator.CreateInstance(type);
            made.gameObject = this;
            Components.Add(made);
            (made as MonoBehaviour)?.Awaken();
            return made;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public override string name { get => gameObject.name; set => gameObject.name = value; }
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T found) => (found = GetComponent<T>()) != null;
        public T GetComponentInParent<T>() where T : class => GetComponent<T>() ?? transform.parent?.GetComponentInParent<T>();
        public T[] GetComponentsInChildren<T>(bool inactive) => gameObject.GetComponentsInChildren<T>(inactive);
    }

    public class MonoBehaviour : Component
    {
        internal bool IsLive, HasStarted;
        private readonly Dictionary<string, Action> _messages = new Dictionary<string, Action>();
        private bool _enabled = true;

        public bool enabled { get => _enabled; set { _enabled = value; Refresh(); } }
        public bool isActiveAndEnabled => _enabled && gameObject.activeInHierarchy;
        private int Order => GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;

        public void Send(string message)
        {
            if (!_messages.TryGetValue(message, out var call))
                call = _messages[message] = (Action)GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance)?.CreateDelegate(typeof(Action), this);
            call?.Invoke();
        }

        internal void Awaken()
        {
            Engine.Scripts.Insert(Engine.Scripts.Count(other => other.Order <= Order), this);
            if (!Application.isPlaying) Send("Reset");
            Refresh();
        }

        internal void Refresh()
        {
            var isLive = isActiveAndEnabled && (Application.isPlaying || GetType().IsDefined(typeof(ExecuteAlways)));
            if (isLive != IsLive) Send((IsLive = isLive) ? "OnEnable" : "OnDisable");
        }

        internal override void Dying()
        {
            Send("OnDestroy");
            Engine.Scripts.Remove(this);
        }
    }

    /// <summary>A parent's scale is not applied to its children.</summary>
    public class Transform : Component
    {
        public Vector3 localPosition, localScale = Vector3.one;
        public Quaternion localRotation = Quaternion.identity;
        public readonly List<Transform> Children = new List<Transform>();

        public Transform parent { get; private set; }
        public Matrix4x4 localToWorldMatrix => Matrix4x4.Translate(position);
        public Transform Find(string name) => Children.Find(child => child.name == name);

        public Vector3 position
        {
            get => parent is null ? localPosition : parent.position + parent.rotation * localPosition;
            set => localPosition = parent is null ? value : Quaternion.Inverse(parent.rotation) * (value - parent.position);
        }

        public Quaternion rotation
        {
            get => parent is null ? localRotation : parent.rotation * localRotation;
            set => localRotation = parent is null ? value : Quaternion.Inverse(parent.rotation) * value;
        }

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) => (this.position, this.rotation) = (position, rotation);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            this.parent?.Children.Remove(this);
            (this.parent = parent)?.Children.Add(this);
        }
    }

    public class Camera : Component
    {
        private static Camera _last;
        public Camera() => _last = this;
        public static Camera main => _last != null ? _last : null;
    }
}
