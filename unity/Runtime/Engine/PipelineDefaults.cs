#nullable enable
using System;
using UnityEngine;
using UnityEngine.Rendering;

namespace Cutfill
{
    /// <summary>Lit materials for the render pipeline in use. A player has their shaders only if the editor has saved the materials.</summary>
    internal static class PipelineDefaults
    {
        private static readonly Color WaterColor = new Color(0.13f, 0.33f, 0.42f, 0.72f);

        public static Material Terrain()
        {
            var pipeline = GraphicsSettings.currentRenderPipeline;
            var material = pipeline != null ? pipeline.defaultTerrainMaterial : null;
            var shader = material != null ? material.shader : pipeline == null ? Shader.Find("Nature/Terrain/Standard") : null;
            return new Material(Found(shader, "terrain")) { name = "Terrain" };
        }

        public static Material Plain()
        {
            var material = new Material(Lit("plain")) { name = "Plain", enableInstancing = true };
            SetSmoothness(material, 0.1f);
            return material;
        }

        /// <summary>The three pipelines name their settings differently. Each ignores the names of the others.</summary>
        public static Material Water()
        {
            var material = new Material(Lit("water")) { name = "Water", color = WaterColor, renderQueue = (int)RenderQueue.Transparent };
            var isBuiltIn = GraphicsSettings.currentRenderPipeline == null;
            // HDRP multiplies the colour by its alpha in the shader.
            var source = material.HasProperty("_SurfaceType") ? BlendMode.One : BlendMode.SrcAlpha;
            material.SetOverrideTag("RenderType", "Transparent");
            material.EnableKeyword(isBuiltIn ? "_ALPHABLEND_ON" : "_SURFACE_TYPE_TRANSPARENT");
            SetSmoothness(material, 0.92f);
            Set(material, "_Mode", 2);
            Set(material, "_Surface", 1);
            Set(material, "_SurfaceType", 1);
            Set(material, "_SrcBlend", (float)source);
            Set(material, "_DstBlend", (float)BlendMode.OneMinusSrcAlpha);
            Set(material, "_ZWrite", 0);
            Set(material, "_ZTestDepthEqualForOpaque", (float)CompareFunction.LessEqual);
            return material;
        }

        private static void SetSmoothness(Material material, float smoothness)
        {
            Set(material, "_Glossiness", smoothness);
            Set(material, "_Smoothness", smoothness);
        }

        private static void Set(Material material, string name, float value)
        {
            if (material.HasProperty(name)) material.SetFloat(name, value);
        }

        private static Shader Lit(string key)
        {
            var pipeline = GraphicsSettings.currentRenderPipeline;
            return Found(pipeline != null ? pipeline.defaultShader : Shader.Find("Standard"), key);
        }

        private static Shader Found(Shader? shader, string key) =>
            shader != null ? shader : throw new ArgumentException($"look.{key}: give a material, as this build does not hold the default's shader");
    }
}
