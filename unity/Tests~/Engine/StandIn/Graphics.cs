// Unity's meshes and materials. They hold what they are given, and refuse what Unity refuses.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.Rendering;

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt16, UInt32 }
    public enum ShadowCastingMode { Off, On }
    public enum GraphicsDeviceType { Null, Vulkan }
    public enum RenderQueue { Transparent = 3000 }
    public enum BlendMode { One = 1, SrcAlpha = 5, OneMinusSrcAlpha = 10 }
    public enum CompareFunction { LessEqual = 4 }
    public static class GraphicsSettings { public static RenderPipelineAsset currentRenderPipeline; }

    /// <summary>As in URP and HDRP, the default terrain material is there in the editor alone.</summary>
    public class RenderPipelineAsset : Object
    {
        public Shader defaultShader => Shader.Find("Lit");
        public Material defaultTerrainMaterial => Application.isPlaying ? null : new Material(Shader.Find("Terrain/Lit"));
    }
}

namespace UnityEngine
{
    public enum TextureFormat { RGB24 }
    public enum FilterMode { Point, Bilinear }
    public enum TextureWrapMode { Clamp }
    public struct CombineInstance { public Mesh mesh; public int subMeshIndex; public Matrix4x4 transform; }
    public struct LOD { public LOD(float height, Renderer[] renderers) { } }
    public class LODGroup : Component { public void SetLODs(LOD[] levels) { } }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class MeshRenderer : Renderer { }
    public class Shader : Object { public static Shader Find(string name) => new Shader { name = name }; }

    public class Renderer : Component
    {
        public Material[] sharedMaterials;
        public ShadowCastingMode shadowCastingMode = ShadowCastingMode.On;
        public Material sharedMaterial { get => sharedMaterials[0]; set => sharedMaterials = new[] { value }; }
    }

    public static class SystemInfo
    {
        public static GraphicsDeviceType graphicsDeviceType = GraphicsDeviceType.Vulkan;
        public static bool supportsInstancing => graphicsDeviceType != GraphicsDeviceType.Null;
    }

    public static class Graphics
    {
        public static int Drawn, Layer;
        public static Vector3 LastPlace;

        public static void DrawMeshInstanced(Mesh mesh, int part, Material material, Matrix4x4[] matrices, int count, object block, ShadowCastingMode shadows, bool receives, int layer)
        {
            if (!SystemInfo.supportsInstancing || !material.enableInstancing || count > 1023) throw new InvalidOperationException("Instancing is not supported.");
            (Drawn, Layer, LastPlace) = (Drawn + count, layer, matrices[0].Offset);
        }
    }

    public class Texture2D : Object
    {
        public int width, height;
        public FilterMode filterMode;
        public TextureWrapMode wrapMode;
        public byte[] Pixels;
        public Texture2D(int width, int height, TextureFormat format, bool mipChain) => (this.width, this.height) = (width, height);
        public void LoadRawTextureData(byte[] data) => Pixels = data.Length == 3 * width * height ? data : throw new ArgumentException("not enough data");
        public void Apply() { }
    }

    public class Material : Object
    {
        public readonly Dictionary<string, float> Numbers = new Dictionary<string, float>();
        public bool enableInstancing;
        public int renderQueue = 2000;
        public Color color;
        public Shader shader;
        public Texture2D mainTexture;
        public Material(Shader shader) => this.shader = shader;
        public Material(Material source) => shader = source.shader;
        public bool HasProperty(string name) => name != "_SurfaceType";
        public void SetFloat(string name, float value) => Numbers[name] = value;
        public void SetOverrideTag(string tag, string value) { }
        public void EnableKeyword(string keyword) { }
    }

    public class Mesh : Object
    {
        public IndexFormat indexFormat;
        public int subMeshCount = 1;
        public Vector3[] vertices;
        public int[] triangles;
        public void SetVertices(Vector3[] items) => vertices = items.Length <= 65535 || indexFormat == IndexFormat.UInt32 ? items : throw new ArgumentException("too many vertices");
        public void SetTriangles(int[] items, int submesh) => triangles = items.All(index => index < vertices.Length) ? items : throw new ArgumentException("out of bounds");
        public void SetNormals(Vector3[] items) => ForEachVertex(items);
        public void SetColors(Color[] items) => ForEachVertex(items);
        public void SetUVs<T>(int channel, T[] items) => ForEachVertex(items);
        public void RecalculateNormals() { }
        public void RecalculateTangents() { }
        public void CombineMeshes(CombineInstance[] all) => SetVertices(all.SelectMany(own => own.mesh.vertices.Select(at => at + own.transform.Offset)).ToArray());

        private void ForEachVertex(Array items)
        {
            if (items.Length != vertices.Length) throw new ArgumentException("The array must be as long as the vertices.");
        }
    }
}
