#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cutfill
{
    /// <summary>What needs no world. Space is in metres, right-handed, with y up.</summary>
    public static unsafe partial class Library
    {
        /// <summary>Throws unless this build, on this CPU, gives the built-in records' bits.</summary>
        public static void SelfTest()
        {
            NativeError error;
            Mismatch mismatch;
            Judge(Native.cutfill_selftest(&mismatch, &error), &mismatch, &error);
        }

        /// <summary>Throws unless a recipe, or else the record's own, gives a golden record's bits.</summary>
        public static void CheckGolden(ReadOnlySpan<byte> record, Recipe? recipe = null)
        {
            NativeError error;
            Mismatch mismatch;
            Status status;
            fixed (byte* first = &MemoryMarshal.GetReference(record))
                status = Native.cutfill_golden_check(first, (ulong)record.Length, recipe ?? Recipe.None, &mismatch, &error);
            Judge(status, &mismatch, &error);
        }

        private static void Judge(Status status, Mismatch* mismatch, NativeError* error)
        {
            if (status == Status.Mismatch) throw new CutfillException(status, error->Message, *mismatch);
            Native.Check(status, error);
        }
    }
}
