#nullable enable
using System;

namespace Cutfill
{
    public sealed unsafe partial class World
    {
        internal World(IntPtr pointer) : base(pointer) { }

        /// <summary>The world after a change. This one stays as it is, and may be disposed first.</summary>
        public World Changed(Change change) => new World(Native.Make((made, error) => Native.cutfill_world_new_changed(this, change, made, error)));

        /// <summary>Outside these, nothing differs from the world that it was changed from.</summary>
        public Area[] ChangedAreas() => Native.List<Area>((items, room, needed, error) => Native.cutfill_world_changed_areas(this, items, room, needed, error));

        /// <summary>Its recipe, with all the changes that led to it.</summary>
        public Recipe ToRecipe() => new Recipe(Native.Make((made, error) => Native.cutfill_world_recipe(this, made, error)));

        /// <summary>Level, dry spots, drawn from the seed and well apart, between which one can walk.</summary>
        public Double3[] Objectives(ushort count, ObjectiveOptions? options = null)
        {
            NativeError error;
            var (spots, settings) = (new Double3[count], options ?? ObjectiveOptions.Default);
            fixed (Double3* first = spots) Native.Check(Native.cutfill_world_objectives(this, count, &settings, (double*)first, 3UL * count, &error), &error);
            return spots;
        }
    }
}
