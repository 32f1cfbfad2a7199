#nullable enable

namespace Cutfill
{
    public unsafe partial struct RecipeOptions
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static RecipeOptions Default
        {
            get
            {
                RecipeOptions value;
                Native.cutfill_recipe_options_default(&value, (uint)sizeof(RecipeOptions));
                return value;
            }
        }
    }

    public unsafe partial struct WorldOptions
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static WorldOptions Default
        {
            get
            {
                WorldOptions value;
                Native.cutfill_world_options_default(&value, (uint)sizeof(WorldOptions));
                return value;
            }
        }
    }

    public unsafe partial struct ElevationOptions
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static ElevationOptions Default
        {
            get
            {
                ElevationOptions value;
                Native.cutfill_elevation_options_default(&value, (uint)sizeof(ElevationOptions));
                return value;
            }
        }
    }

    public unsafe partial struct ConnectOptions
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static ConnectOptions Default
        {
            get
            {
                ConnectOptions value;
                Native.cutfill_connect_options_default(&value, (uint)sizeof(ConnectOptions));
                return value;
            }
        }
    }

    public unsafe partial struct ObjectiveOptions
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static ObjectiveOptions Default
        {
            get
            {
                ObjectiveOptions value;
                Native.cutfill_objective_options_default(&value, (uint)sizeof(ObjectiveOptions));
                return value;
            }
        }
    }

    public unsafe partial struct MeshOptions
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static MeshOptions Default
        {
            get
            {
                MeshOptions value;
                Native.cutfill_mesh_options_default(&value, (uint)sizeof(MeshOptions));
                return value;
            }
        }
    }

    public unsafe partial struct Surface
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static Surface Default
        {
            get
            {
                Surface value;
                Native.cutfill_surface_default(&value, (uint)sizeof(Surface));
                return value;
            }
        }
    }

    public unsafe partial struct Policy
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static Policy Default
        {
            get
            {
                Policy value;
                Native.cutfill_policy_default(&value, (uint)sizeof(Policy));
                return value;
            }
        }
    }

    public unsafe partial struct MatchOptions
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static MatchOptions Default
        {
            get
            {
                MatchOptions value;
                Native.cutfill_match_options_default(&value, (uint)sizeof(MatchOptions));
                return value;
            }
        }
    }

    public unsafe partial struct ReplayOptions
    {
        /// <summary>The defaults. Start from these: one made with `new` is refused.</summary>
        public static ReplayOptions Default
        {
            get
            {
                ReplayOptions value;
                Native.cutfill_replay_options_default(&value, (uint)sizeof(ReplayOptions));
                return value;
            }
        }
    }

    internal unsafe partial struct MeshBuffers
    {
        internal static MeshBuffers Default
        {
            get
            {
                MeshBuffers value;
                Native.cutfill_mesh_buffers_default(&value, (uint)sizeof(MeshBuffers));
                return value;
            }
        }
    }

    public unsafe partial struct Stats
    {
        internal static Stats Default
        {
            get
            {
                Stats value;
                Native.cutfill_stats_default(&value, (uint)sizeof(Stats));
                return value;
            }
        }
    }

    public partial struct SampleGrid
    {
        /// <summary>A square tile that shares its edges with its neighbours.</summary>
        public static SampleGrid Tile(int x, int z, uint size, double step) =>
            new SampleGrid { Step = step, Columns = size, Rows = size, TileX = x, TileZ = z };
    }

    public partial struct EngineSpace
    {
        /// <summary>Some axes, about an origin that is given in the world's own.</summary>
        public EngineSpace(Axes axes, Double3 origin = default) : this() => (Axes, Origin) = (axes, origin);
    }
}
