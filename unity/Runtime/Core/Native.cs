#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Cutfill
{
    /// <summary>The C ABI's conventions: errors, text, lists and handles.</summary>
    /// <remarks>Read-only spans are pinned through MemoryMarshal, as older Mono cannot pin them directly.</remarks>
    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_ANDROID) && !UNITY_EDITOR
        private const string Name = "__Internal";
#else
        private const string Name = "cutfill";
#endif

        internal delegate Status Maker(IntPtr* handle, NativeError* error);

        internal delegate Status Lister<T>(T* items, ulong capacity, ulong* needed, NativeError* error) where T : unmanaged;

        internal static void Check(Status status, NativeError* error)
        {
            if (status != Status.Ok) throw new CutfillException(status, error->Message);
        }

        internal static IntPtr Make(Maker call)
        {
            IntPtr handle;
            NativeError error;
            Check(call(&handle, &error), &error);
            return handle;
        }

        /// <summary>Asking for a size can take as long as the answer, so it starts from a guess.</summary>
        internal static T[] List<T>(Lister<T> call, int guess = 256) where T : unmanaged
        {
            var items = new T[guess];
            while (true)
            {
                NativeError error;
                ulong needed = 0;
                Status status;
                fixed (T* first = items) status = call(first, (ulong)items.Length, &needed, &error);
                if (status != Status.Buffer || needed <= (ulong)items.Length)
                {
                    Check(status, &error);
                    Array.Resize(ref items, (int)needed);
                    return items;
                }
                items = new T[checked((int)needed)];
            }
        }

        internal static string Text(Lister<byte> call, int guess = 256)
        {
            var bytes = List(call, guess);
            return Encoding.UTF8.GetString(bytes, 0, bytes.Length - 1);
        }

        internal static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        /// <summary>The last line's break is optional. An empty line keeps its place, as its index may matter.</summary>
        internal static string[] Lines(Lister<byte> call)
        {
            var lines = Text(call).Split('\n');
            if (lines[lines.Length - 1].Length == 0) Array.Resize(ref lines, lines.Length - 1);
            return lines;
        }

        /// <summary>For bytes whose number C takes on trust.</summary>
        internal static byte[]? Sized(byte[]? bytes, int length, string name) =>
            bytes == null || bytes.Length == length ? bytes : throw new CutfillException(Status.Argument, $"{name}: takes {length} bytes");

        /// <summary>Null stays null, which is pinned as NULL.</summary>
        internal static byte[]? Utf8(string? text)
        {
            // C would take only what comes before it.
            if (text != null && text.Contains('\0')) throw new CutfillException(Status.Argument, "name: holds a NUL");
            return text == null ? null : Encoding.UTF8.GetBytes(text + '\0');
        }
    }
}
