#nullable enable
using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Cutfill
{
    /// <summary>Makes a world on another thread, which can take seconds if it has roads to plan.</summary>
    public sealed class WorldLoader : IDisposable
    {
        private readonly Budget _budget = new Budget();
        private readonly Task<LoadedWorld> _task;
        private bool _isTaken;

        /// <summary>Starts at once. `json` is a recipe's file; without it, the preset is used, or with neither the sample.</summary>
        public WorldLoader(byte[]? json, string? preset, IReadOnlyList<byte[]> grids, uint seed) =>
            _task = Task.Run(() => new LoadedWorld(json, preset, grids, seed, _budget));

        /// <summary>Whether <see cref="Take"/> would return at once.</summary>
        public bool IsDone => _task.IsCompleted;

        /// <summary>How far the planning of routes has come, from 0 to 1. It goes back if a plan is tried again.</summary>
        public double Progress => IsDone ? 1 : _budget.Progress().Share;

        /// <summary>Waits for the world, which you then own. A recipe that is refused throws here, with its key and the cause.</summary>
        public LoadedWorld Take()
        {
            _isTaken = true;
            return _task.GetAwaiter().GetResult();
        }

        /// <summary>Cancels a world that has not been taken, and waits until its thread has stopped.</summary>
        public void Dispose()
        {
            if (!_isTaken)
            {
                _isTaken = true;
                _budget.Cancel();
                Task.WaitAny(_task);
                if (_task.Exception == null) _task.Result.Dispose();
            }
            _budget.Dispose();
        }
    }
}
