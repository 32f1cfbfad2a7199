#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Cutfill
{
    /// <summary>A checked recipe, ready for any seed.</summary>
    public sealed unsafe class Recipe : Handle
    {
        internal static readonly Recipe None = new Recipe(IntPtr.Zero);

        internal Recipe(IntPtr pointer) : base(pointer) { }

        /// <summary>A built-in recipe, such as "planet".</summary>
        public static Recipe Preset(string name) => new Recipe(Native.Make((made, error) =>
        {
            fixed (byte* text = Native.Utf8(name)) return Native.cutfill_recipe_new_preset(text, made, error);
        }));

        /// <summary>Reads JSON. Lower the options' bounds for recipes that players made.</summary>
        public static Recipe FromJson(string json, RecipeOptions? options = null) => FromJson(Encoding.UTF8.GetBytes(json), options);

        /// <summary>Reads a file's bytes, in UTF-8 or UTF-16.</summary>
        public static Recipe FromJson(ReadOnlySpan<byte> json, RecipeOptions? options = null)
        {
            IntPtr made;
            NativeError error;
            var bounds = options ?? RecipeOptions.Default;
            fixed (byte* first = &MemoryMarshal.GetReference(json)) Native.Check(Native.cutfill_recipe_new(first, (ulong)json.Length, &bounds, &made, &error), &error);
            return new Recipe(made);
        }

        /// <summary>Reads a recipe whose grids name some of these assets.</summary>
        public static Recipe FromJsonWithAssets(byte[] json, Assets? assets, RecipeOptions? options = null) => new Recipe(Native.Make((made, error) =>
        {
            var bounds = options ?? RecipeOptions.Default;
            fixed (byte* first = json) return Native.cutfill_recipe_new_with_assets(first, (ulong)json.Length, &bounds, assets ?? Assets.None, made, error);
        }));

        /// <summary>What is valid but probably not meant.</summary>
        public string[] Warnings() => Native.Lines((text, room, needed, error) => Native.cutfill_recipe_warnings(this, text, room, needed, error));

        /// <summary>With its base expanded and every key written out.</summary>
        public string ToJson() => Native.Text((text, room, needed, error) => Native.cutfill_recipe_json(this, text, room, needed, error));

        /// <summary>32 bytes that stand for what it means, whatever its spelling.</summary>
        public byte[] Digest()
        {
            NativeError error;
            var digest = new byte[32];
            fixed (byte* first = digest) Native.Check(Native.cutfill_recipe_digest(this, first, &error), &error);
            return digest;
        }

        /// <summary>A golden record under each seed, for <see cref="Library.CheckGolden"/>.</summary>
        public string RecordGolden(params uint[] seeds) => Native.Text((text, room, needed, error) =>
        {
            fixed (uint* first = seeds) return Native.cutfill_golden_record(this, first, (ulong)seeds.Length, text, room, needed, error);
        });

        private protected override void Free(IntPtr pointer) => Native.cutfill_recipe_free(pointer);
    }
}
