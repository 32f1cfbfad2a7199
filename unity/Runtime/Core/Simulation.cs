#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Cutfill
{
    /// <summary>A world's trains and turnouts at one tick. The same inputs give the same bits everywhere.</summary>
    public sealed unsafe class Simulation : Handle
    {
        internal Simulation(IntPtr pointer) : base(pointer) { }

        /// <summary>At tick 0, with the recipe's trains.</summary>
        public Simulation(World world, uint rate) : base(Native.Make((made, error) => Native.cutfill_simulation_new(world, rate, made, error))) { }

        /// <summary>The simulation of a snapshot, which must be of this world.</summary>
        public static Simulation Restore(World world, byte[] snapshot) => new Simulation(Native.Make((made, error) =>
        {
            fixed (byte* first = snapshot) return Native.cutfill_simulation_new_restored(world, first, (ulong)snapshot.Length, made, error);
        }));

        /// <summary>One that goes on as this one would, to roll back to.</summary>
        public Simulation Copy() => new Simulation(Native.Make((made, error) => Native.cutfill_simulation_new_copy(this, made, error)));

        /// <summary>Takes an input, which bears on the next tick. One that is refused changes nothing.</summary>
        public void Apply(TrainInput input)
        {
            NativeError error;
            Native.Check(Native.cutfill_simulation_apply(this, &input, &error), &error);
        }

        /// <summary>Puts a train on the track, and gives its id. The JSON is that of an entry in a recipe's trains.</summary>
        public uint AddTrain(string json)
        {
            NativeError error;
            uint id;
            var text = Encoding.UTF8.GetBytes(json);
            fixed (byte* first = text) Native.Check(Native.cutfill_simulation_add_train(this, first, (ulong)text.Length, &id, &error), &error);
            return id;
        }

        /// <summary>Goes on in another world. Trains stay where they are.</summary>
        public void MoveTo(World world)
        {
            NativeError error;
            Native.Check(Native.cutfill_simulation_move_to(this, world, &error), &error);
        }

        /// <summary>Goes on in the world that a change makes of its own.</summary>
        public void Apply(Change change)
        {
            NativeError error;
            Native.Check(Native.cutfill_simulation_change(this, change, &error), &error);
        }

        /// <summary>Makes some ticks.</summary>
        public void Step(uint ticks = 1)
        {
            NativeError error;
            Native.Check(Native.cutfill_simulation_step(this, ticks, &error), &error);
        }

        /// <summary>Its tick, its time and its rate.</summary>
        public Clock Clock()
        {
            NativeError error;
            Clock answer;
            Native.Check(Native.cutfill_simulation_clock(this, &answer, &error), &error);
            return answer;
        }

        /// <summary>The world that it runs in now.</summary>
        public World ToWorld() => new World(Native.Make((made, error) => Native.cutfill_simulation_world(this, made, error)));

        /// <summary>32 bytes that stand for all its state, its world's included.</summary>
        public byte[] Digest()
        {
            NativeError error;
            var digest = new byte[32];
            fixed (byte* first = digest) Native.Check(Native.cutfill_simulation_digest(this, first, &error), &error);
            return digest;
        }

        /// <summary>All its state but its world, for a late joiner or a file.</summary>
        public byte[] Snapshot() => Native.List<byte>((items, room, needed, error) => Native.cutfill_simulation_snapshot(this, items, room, needed, error));

        /// <summary>What happened in its last step.</summary>
        public TrainEvent[] Events() => Native.List<TrainEvent>((items, room, needed, error) => Native.cutfill_simulation_events(this, items, room, needed, error));

        /// <summary>Its trains, by their ids.</summary>
        public Train[] Trains() => Native.List<Train>((items, room, needed, error) => Native.cutfill_simulation_trains(this, items, room, needed, error));

        /// <summary>As the recipe gives it, or else one from its id.</summary>
        public string TrainName(uint train) => Native.Text((text, room, needed, error) => Native.cutfill_simulation_train_name(this, train, text, room, needed, error));

        /// <summary>A train's cars, a share of the way from the last tick to this one.</summary>
        public Car[] Cars(uint train, double share = 1) => Native.List<Car>((items, room, needed, error) => Native.cutfill_simulation_cars(this, train, share, items, room, needed, error));

        /// <summary>Each car's body and its two bogies in an engine's space. It gives their number, and allocates nothing.</summary>
        public int CarTransforms(uint train, double share, EngineSpace space, Span<InstanceTransform> transforms)
        {
            NativeError error;
            ulong count;
            fixed (InstanceTransform* first = &MemoryMarshal.GetReference(transforms))
                Native.Check(Native.cutfill_simulation_car_transforms(this, train, share, &space, first, (ulong)transforms.Length, &count, &error), &error);
            return (int)count;
        }

        /// <summary>Each of the world's turnouts.</summary>
        public TurnoutState[] Turnouts(double share = 1) => Native.List<TurnoutState>((items, room, needed, error) => Native.cutfill_simulation_turnouts(this, share, items, room, needed, error));

        /// <summary>For each of the world's markers, whether it is a signal at red.</summary>
        public bool[] Signals() => Array.ConvertAll(Native.List<uint>((items, room, needed, error) => Native.cutfill_simulation_signals(this, items, room, needed, error)), flag => flag != 0);

        /// <summary>For each of the world's platforms, how far its doors are open.</summary>
        public double[] PlatformDoors(double share = 1) => Native.List<double>((items, room, needed, error) => Native.cutfill_simulation_platform_doors(this, share, items, room, needed, error));

        private protected override void Free(IntPtr pointer) => Native.cutfill_simulation_free(pointer);
    }
}
