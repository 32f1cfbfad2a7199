#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cutfill
{
    /// <summary>
    /// Something that the library holds. Any number of threads may use it, though on one that changes
    /// they take turns. Disposing it during a call frees it when that call ends.
    /// </summary>
    public abstract class Handle : SafeHandle
    {
        private protected Handle(IntPtr pointer) : base(IntPtr.Zero, true) => SetHandle(pointer);

        /// <inheritdoc/>
        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <inheritdoc/>
        protected sealed override bool ReleaseHandle()
        {
            Free(handle);
            return true;
        }

        private protected abstract void Free(IntPtr pointer);
    }
}
