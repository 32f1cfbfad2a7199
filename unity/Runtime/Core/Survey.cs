#nullable enable
using System;

namespace Cutfill
{
    /// <summary>The recipe that a surveyor's files give.</summary>
    public sealed unsafe class Survey : Handle
    {
        /// <summary>
        /// Reads the bytes of LandXML, or of a table of intersection points as CSV or xlsx, and of tables
        /// of grade points and of markers. An alignment and a profile may be chosen by name.
        /// </summary>
        public Survey(byte[] file, byte[]? grades = null, byte[]? markers = null, string? alignment = null, string? profile = null)
            : base(Native.Make((made, error) =>
            {
                fixed (byte* first = file, second = grades, third = markers, line = Native.Utf8(alignment), level = Native.Utf8(profile))
                    return Native.cutfill_survey_new(first, Size(file), second, Size(grades), third, Size(markers), line, level, made, error);
            }))
        { }

        /// <summary>For <see cref="Recipe.FromJson(string, RecipeOptions?)"/>: a route for each line, over level ground.</summary>
        public string Json() => Native.Text((text, room, needed, error) => Native.cutfill_survey_json(this, text, room, needed, error));

        /// <summary>What was doubtful or left out.</summary>
        public string[] Warnings() => Native.Lines((text, room, needed, error) => Native.cutfill_survey_warnings(this, text, room, needed, error));

        private static ulong Size(byte[]? bytes) => (ulong)(bytes?.Length ?? 0);

        private protected override void Free(IntPtr pointer) => Native.cutfill_survey_free(pointer);
    }
}
