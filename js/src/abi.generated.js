// From ffi/src, by `cargo xtask generate`. Do not edit.

/** @typedef {'ok' | 'argument' | 'input' | 'limit' | 'buffer' | 'resources' | 'internal' | 'mismatch' | 'unavailable'} Status */

/** @typedef {'none' | 'r16' | 'r16_big' | 'f32' | 'f64'} Raw */

/** @typedef {'open' | 'bridge' | 'tunnel'} Section */

/** @typedef {'distance' | 'fraction'} Along */

/** @typedef {'left' | 'right'} Side */

/** @typedef {'signal' | 'stop' | 'post'} MarkerKind */

/** @typedef {'arrived' | 'end' | 'against'} Halt */

/** @typedef {'gltf' | 'unity' | 'unreal'} Axes */

/** @typedef {'plain' | 'ground' | 'strata' | 'water' | 'gravel' | 'steel' | 'concrete' | 'masonry' | 'asphalt'} Material */

/** @typedef {'ground_above' | 'unsupported' | 'thin_cover' | 'too_close' | 'flooded' | 'grade' | 'radius' | 'obstructed'} Fault */

/** @typedef {'f64' | 'f32' | 'u16'} Rounding */

/** @typedef {'main' | 'other' | 'alternating'} Diagonal */

/** @typedef {'none' | 'ground' | 'track' | 'bridge' | 'tunnel' | 'platform'} Solid */

/** @typedef {'automatic' | 'manual' | 'speed' | 'doors' | 'reverse' | 'turnout' | 'remove'} InputKind */

/** @typedef {'section' | 'arrived' | 'arrived_at_end' | 'departed' | 'reversed' | 'doors_opening' | 'doors_open' | 'doors_closing' | 'doors_closed' | 'turnout' | 'held' | 'passed_red' | 'struck'} EventKind */

/** @typedef {'on_foot' | 'on_object' | 'in_vehicle' | 'teleported'} Stance */

/** @typedef {'underground' | 'hovering' | 'too_fast' | 'through_hill' | 'shot_through_hill' | 'wrong_digest'} Cheat */

/** @typedef {'whole' | 'unfinished' | 'altered' | 'differs'} Standing */

/**
 * Why a call failed.
 * @typedef {object} Error
 * @property {Status} status What the call returned.
 * @property {string} message `place: cause`, with a final NUL; empty after a success.
 */

/**
 * Bounds on a recipe. The defaults are the highest; lower them for recipes that players made.
 * @typedef {object} RecipeOptions
 * @property {number} maxBytes The size of the JSON: 64 MiB.
 * @property {number} maxLayers Layers, and likewise routes, scatter and trains, those of the base included: 4,096.
 * @property {number} maxWork What a sample may cost, in octaves of noise: 512. `planet` takes 76.
 * @property {number} maxRoutePoints The points of all splines, where 50 `divisions` count as one, with the pieces of alignments and platforms, and the markers: 200,000.
 * @property {number} maxRouteKm The length of all routes and splines, in kilometres: 20,000.
 * @property {number} maxScatter The candidates for scatter in a hectare, of which a group has 10,000 / spacing^2: 4,000,000.
 * @property {number} maxPatches Patches: 100,000. Those that are not craters are held to `max_layers` too.
 */

/**
 * How a world is prepared. It changes the speed, never the bits.
 * @typedef {object} WorldOptions
 * @property {number} siteTableCells The cells along each side of the site table, up to 4,096, at 32 bytes a cell: 96. 0 is none.
 * @property {[number, number]} siteTableCenter The x and z of the table's middle, in metres: 0, 0.
 */

/**
 * One plateau.
 * @typedef {object} Site
 * @property {[number, number]} cell The column and row of its cell.
 * @property {[number, number]} position Its x and z in metres, in the warped plane: the ground above it is shifted by the warp.
 * @property {number} height Its tier's height in metres, before later layers.
 * @property {number} roughness Its region's roughness, from 0 to 1.
 * @property {number} tier Its index in the layer's `tiers`.
 */

/**
 * What an elevation file may not say itself. All are 0 by default, which leaves it to the file.
 * @typedef {object} ElevationOptions
 * @property {Raw} raw For a raw heightmap.
 * @property {number} columns The columns of a raw heightmap that is not square.
 * @property {boolean} hasOrigin 1 if `origin` is given, else 0.
 * @property {[number, number]} origin The x and z of the first sample.
 * @property {number} step The metres between a heightmap's samples, or between those taken of a surface.
 * @property {[number, number]} range The heights of a heightmap's black and white.
 */

/**
 * Evenly spaced samples, stored x fastest. Sample i of a row lies at `origin_x + (tile_x * (columns - 1) + i) * step`, and rows likewise, so tiles that differ only in `tile_x` or `tile_z` share their edges bit for bit.
 * @typedef {object} Grid
 * @property {number} originX In metres.
 * @property {number} originZ In metres.
 * @property {number} step Between samples, in metres.
 * @property {number} columns Samples along x: 1 to 16,385.
 * @property {number} rows Samples along z: 1 to 16,385.
 * @property {number} tileX Whole tiles from the origin along x.
 * @property {number} tileZ Whole tiles from the origin along z.
 */

/**
 * A route as a whole.
 * @typedef {object} RouteShape
 * @property {number} length In metres.
 * @property {number} formationWidth From edge to edge, in plan, in metres.
 * @property {number} formationDepth How far the formation lies below the route, in metres.
 * @property {boolean} closed 1 for a loop, else 0.
 */

/**
 * A part of a route that is all of one section.
 * @typedef {object} Stretch
 * @property {number} from The distance at which it starts, in metres.
 * @property {number} to The distance at which the next one starts, in metres.
 * @property {Section} section What carries it.
 * @property {boolean} trim 1 for a bridge above whose formation the ground is cut away, else 0.
 */

/**
 * A place on a route, and the way it runs there.
 * @typedef {object} RoutePoint
 * @property {[number, number, number]} position x, y and z.
 * @property {[number, number, number]} tangent The unit tangent. For a spline with `divisions`, three.js's.
 */

/**
 * All that is known of a route at one distance.
 * @typedef {object} RouteSample
 * @property {number} s The distance, from 0 to the length.
 * @property {[number, number, number]} position x, y and z.
 * @property {[number, number, number]} tangent The unit tangent. It is `forward`, but for a spline with `divisions` it is three.js's.
 * @property {[number, number, number]} forward The frame's unit axis along the route.
 * @property {[number, number, number]} right The frame's unit axis across it: forward cross up. It is level unless the route is banked.
 * @property {[number, number, number]} up The frame's unit axis out of the track's plane.
 * @property {number} grade The rise per metre in plan.
 * @property {number} curvature One over the radius in plan. Above 0, it turns right.
 * @property {number} bank In degrees. Above 0, the right side is lower.
 * @property {number} cant An alignment's, in metres. Above 0, the right rail is the lower.
 * @property {number} lift The metres by which the track lies above `position`, where cant turns about the lower rail.
 * @property {number} chainage In metres. At a break, the chainage ahead. On a spline it is s.
 * @property {Section} section What carries it.
 */

/**
 * The point of a route that is nearest to another.
 * @typedef {object} Nearest
 * @property {number} s Its distance along the route.
 * @property {[number, number, number]} position Its x, y and z.
 * @property {number} distance How far the other point is, in metres: in plan, if that was an x, z.
 */

/**
 * One curve of an alignment's plan: an arc and its transitions. Lengths are in metres.
 * @typedef {object} CurveElements
 * @property {[number, number]} intersection The x and z at which its tangents meet (JD, or PI). From 180 degrees, the curve's start.
 * @property {[number, number]} center The x and z of the arc's centre.
 * @property {number} deflection In degrees. Above 0, it turns right.
 * @property {number} radius R.
 * @property {[number, number]} transitions Ls1 and Ls2.
 * @property {[number, number]} tangents T1 and T2: from the intersection to the start and to the end. From 180 degrees, 0.
 * @property {number} length L: from the start to the end.
 * @property {number} external E: from the intersection to the arc's circle. From 180 degrees, 0.
 * @property {number[]} distances The distances of ZH, HY, QZ, YH and HZ: the start, the arc's start, the middle, the arc's end, and the end.
 * @property {number[]} chainages Their chainages.
 */

/**
 * Where a branch leaves a through track. In its normal position it leads along the through track, and in reverse to the branch. A scene has its blades in the normal position, as the parts "blade_through:NAME" and "blade_branch:NAME".
 * @typedef {object} Turnout
 * @property {number} s The distance along the through track at which the branch leaves.
 * @property {number} frog That of the frog's point.
 * @property {[number, number]} clear The distances along the through track and along the branch at which their rails have parted.
 * @property {[number, number, number]} throughPivot The heel of the through track's blade.
 * @property {[number, number, number]} branchPivot The heel of the branch's blade.
 * @property {[number, number, number]} axis The unit axis about which the blades turn.
 * @property {number} swing The degrees by which both turn from normal to reverse, by the right-hand rule.
 * @property {number} through The through track's index.
 * @property {number} branch The branch's index.
 * @property {boolean} backward 1 if the branch leaves towards the through track's start, else 0.
 * @property {boolean} atEnd 1 if it is the branch's end that meets the through track, and 0 if its start.
 * @property {Side} side The side of the through track to which the branch goes.
 */

/**
 * Two tracks that meet end to end.
 * @typedef {object} Join
 * @property {number} route One's index.
 * @property {boolean} atEnd 1 if it is its end that meets the other, and 0 if its start.
 * @property {number} otherRoute The other's index.
 * @property {boolean} otherAtEnd As `at_end`, for the other.
 */

/**
 * One edge of a platform, at one track. An island is two of these, one after the other.
 * @typedef {object} Platform
 * @property {number} from The distance along the track at which it starts.
 * @property {number} to The distance at which it ends.
 * @property {number} edge The metres from the track's middle to its edge.
 * @property {number} height The metres above the route.
 * @property {number} doorSpacing The metres from one door's middle to the next.
 * @property {number} doors How many screen doors it has. They lie evenly about its middle.
 * @property {number} route Its track's index.
 * @property {number} opposite For an island, the index of the track on its other side; else `route`.
 * @property {Side} side The side of the track on which it lies.
 */

/**
 * A signal, a stop or a post.
 * @typedef {object} Marker
 * @property {number} s Its distance along its track.
 * @property {[number, number, number]} position x, y and z.
 * @property {number} route Its track's index.
 * @property {MarkerKind} kind What it is.
 * @property {boolean} backward 1 if it faces trains that run towards the track's start, else 0.
 */

/**
 * A place on the network, and a way to face.
 * @typedef {object} TrackPlace
 * @property {number} s The distance along its route.
 * @property {number} route The route's index.
 * @property {boolean} backward 1 if it faces the route's start, else 0.
 */

/**
 * Where a walk along the network ended.
 * @typedef {object} Arrival
 * @property {TrackPlace} place The place.
 * @property {number} left The metres that it did not go.
 * @property {Halt} halt Why it went no further.
 * @property {number} turnout For `CUTFILL_HALT_AGAINST`, the turnout's index; else 0.
 */

/**
 * Your arrays of a mesh. Any but `positions` and `indices` may be NULL.
 * @typedef {object} MeshBuffers
 * @property {number} vertices The vertices that each array holds, or has room for.
 * @property {number} triangles The triangles that each array holds, or has room for.
 * @property {number} positions 3 for each vertex.
 * @property {number} normals 3 for each vertex.
 * @property {number} uvs 2 for each vertex, in metres.
 * @property {number} colors 4 for each vertex: linear red, green, blue and alpha.
 * @property {number} weights 4 for each vertex; see the materials.
 * @property {number} indices 3 for each triangle.
 * @property {number} sources Only written: for each triangle, the one that it came from before clipping, or else its own number.
 */

/**
 * An engine's axes, about an origin near what is shown, so that f32 keeps its digits. NULL in its place is the world's own space.
 * @typedef {object} Space
 * @property {[number, number, number]} origin In the world's own x, y and z, in metres.
 * @property {Axes} axes The axes, units and winding. UVs, colours and weights are the same in all.
 */

/**
 * What a mesh holds.
 * @typedef {object} MeshShape
 * @property {number} vertices How many vertices it has.
 * @property {number} triangles How many triangles it has.
 * @property {number} has The sum of the `CUTFILL_HAS_` constants that hold.
 * @property {Material} material What it is made of.
 */

/**
 * What a mesh or a scene holds, and how it meets its neighbours.
 * @typedef {object} MeshOptions
 * @property {[number, number, number, number]} coarser By how many levels of detail the neighbours at the world's -x, +x, -z and +z are coarser: 0. At each level the step doubles. The finer tile does the joining.
 * @property {boolean} clip Cuts the tunnels out of the ground: 1.
 * @property {number} portalStep The step that portals are made for, in metres: 0, which is the grid's own. Tiles of different levels must be given the same: the coarsest at which you show a portal.
 * @property {boolean} colors Gives the ground colours, as well as weights: 0.
 * @property {boolean} structures In a scene, track, bridges, tunnels and things along routes: 1.
 * @property {boolean} water In a scene, rivers: 1.
 * @property {boolean} scatter In a scene, trees, rocks and the like: 1.
 */

/**
 * One instance of a model, in the world's own space. A model's axes are x to the right, y up and -z forward.
 * @typedef {object} Placement
 * @property {[number, number, number]} position x, y and z.
 * @property {[number, number, number, number]} rotation A unit quaternion: x, y, z and w.
 * @property {number} scale The same along every axis.
 * @property {bigint} id With `group`, it names this one for good.
 * @property {number} group For `cutfill_world_group_name`.
 * @property {number} model For `cutfill_world_model_name`.
 * @property {number} variant A random word, to choose among a model's looks.
 */

/**
 * A placement in an engine's space, for a model that is in its axes too.
 * @typedef {object} Transform
 * @property {[number, number, number]} position From the space's origin.
 * @property {number} scale The same along every axis.
 * @property {[number, number, number, number]} rotation A unit quaternion: x, y, z and w.
 */

/**
 * The extremes of the ground under a rectangle, each as x, y and z.
 * @typedef {object} Footing
 * @property {[number, number, number]} lowest How far down a foundation must go.
 * @property {[number, number, number]} highest Where a floor clears the ground.
 */

/**
 * What a scene holds.
 * @typedef {object} SceneShape
 * @property {[number, number, number]} origin A point near it, which suits a `cutfill_space`.
 * @property {number} placements How many placements it has.
 * @property {number} parts How many meshes it has.
 */

/**
 * A value, and the distance along a route at which it is found.
 * @typedef {object} Extreme
 * @property {number} value The value, or 0 if there is none.
 * @property {number} s The distance in metres, or -1 if there is none.
 */

/**
 * One route's figures.
 * @typedef {object} RouteFigures
 * @property {Extreme} grade Its steepest rise or fall per metre, without the sign.
 * @property {Extreme} radius Its tightest radius in plan, in metres, unless it is straight.
 * @property {Extreme} cover The least height of the ground over it in a tunnel, in metres, if it has one.
 * @property {number} cut The cubic metres that it would cut, were it the only route.
 * @property {number} fill The cubic metres that it would fill, were it the only route.
 * @property {number} cost Its sections and that earth, by the `costs` of its plan or else those of its track.
 */

/**
 * One thing that is wrong along a part of a route.
 * @typedef {object} Finding
 * @property {number} from The distance at which it starts, in metres.
 * @property {number} to The distance at which it ends.
 * @property {number} s The distance at which it is worst.
 * @property {number} value How bad it is there.
 * @property {Fault} fault What is wrong.
 * @property {number} route The route's index.
 * @property {number} otherRoute For `CUTFILL_FAULT_TOO_CLOSE`, the index of the other leg's route; else `route`.
 */

/**
 * A rectangle on the ground, its edges included.
 * @typedef {object} Area
 * @property {[number, number]} least The least x and z.
 * @property {[number, number]} most The greatest x and z.
 */

/**
 * What a connection keeps to. Lengths are in metres.
 * @typedef {object} ConnectOptions
 * @property {number} minRadius The tightest radius in plan: 200.
 * @property {number} maxGrade The steepest rise per metre: 0.035.
 * @property {number} transition The length of the clothoid that leads to the tightest radius: 30. With 0 there are none.
 * @property {number} verticalRadius The radius of vertical curves: 2,000.
 * @property {number} maxDetour The most that it may be, over the straight line in plan: 2. A loop needs more.
 */

/**
 * A place, and the way in which track runs through it.
 * @typedef {object} TrackPose
 * @property {[number, number, number]} position x, y and z.
 * @property {number} bearing In degrees clockwise from north, which is -z.
 * @property {number} grade The rise per metre in plan.
 */

/**
 * The earth that a route would move, were it the only one, and its cost.
 * @typedef {object} Price
 * @property {number} cut In cubic metres.
 * @property {number} fill In cubic metres.
 * @property {number} cost Of the whole route with that earth, by the `costs` of its plan or else those of its track.
 */

/**
 * What `cutfill_world_objectives` looks for. Lengths are in metres.
 * @typedef {object} ObjectiveOptions
 * @property {number} draw Another number draws other spots from the same seed: 0.
 * @property {Area} area Where the spots and the ways between them lie: 1,024 m around the origin.
 * @property {number} spacing The least distance between two. With 0, the default, half the side of each one's share of the area.
 * @property {number} radius The radius of a spot: 8.
 * @property {number} relief The most height between its lowest and highest ground: 1.5.
 * @property {number} maxSlope The steepest ground that can be walked on, in degrees: 35.
 * @property {number} step The distance between the samples that it looks at: 2.
 */

/**
 * A server's question about some samples of a tile. Both sides answer it, and where the answers differ it is narrowed, until one sample is left.
 * @typedef {object} Challenge
 * @property {number} first The first sample in question, counted with x fastest. Begin with 0.
 * @property {number} count How many are in question. Begin with all.
 * @property {number} parts Into how many parts they are divided: 1 to 4,096.
 */

/**
 * The ground that a client really stands on: triangles between rounded samples.
 * @typedef {object} Surface
 * @property {Rounding} rounding F64.
 * @property {Diagonal} diagonal Main.
 * @property {number} step The metres between samples, from 0.01 to 1,000: 0.5.
 * @property {[number, number]} origin The x and z of the sample in column 0 and row 0: 0, 0.
 * @property {number} portalStep The step that portals are made for. 0, the default, is the surface's own.
 */

/**
 * What a point would come down on.
 * @typedef {object} Floor
 * @property {number} height Its height. For a point in rock, that of the ground above.
 * @property {[number, number, number]} normal Its unit normal.
 * @property {number} depth 0, unless the point is inside rock: then the metres up to the ground, or to a near tunnel.
 * @property {Solid} solid What it is.
 * @property {number} route The index of the route that it belongs to; 0 for the ground.
 */

/**
 * A straight way, at most 65,536 steps long.
 * @typedef {object} Ray
 * @property {[number, number, number]} from The x, y and z of its start.
 * @property {[number, number, number]} to Those of its end.
 */

/**
 * Where a ray ends. If it is clear, all is 0.
 * @typedef {object} Hit
 * @property {number} distance The metres from its start.
 * @property {[number, number, number]} position x, y and z.
 * @property {[number, number, number]} normal The triangle's unit normal, on the ray's side.
 * @property {Solid} solid What it has met.
 * @property {number} route The index of the route that this belongs to; 0 for the ground.
 */

/**
 * What a collider's cache holds, and has done.
 * @typedef {object} CacheUse
 * @property {number} tiles The tiles that it holds.
 * @property {number} bytes Their bytes.
 * @property {number} built The tiles that it has built so far.
 */

/**
 * Something that a game tells a simulation between two ticks.
 * @typedef {object} Input
 * @property {InputKind} kind What it does.
 * @property {number} subject A train's id, or a turnout's index.
 * @property {number} value As its kind says.
 * @property {number} brake As its kind says; else 0.
 */

/**
 * Where a simulation is in time.
 * @typedef {object} Clock
 * @property {number} tick The ticks that it has made.
 * @property {number} time The same, in seconds.
 * @property {number} rate Its ticks a second.
 */

/**
 * Something that happened to a train.
 * @typedef {object} Event
 * @property {number} tick The first tick at which it shows.
 * @property {number} train The train's id.
 * @property {EventKind} kind What it was.
 * @property {number} subject As its kind says; else 0.
 */

/**
 * A train at a tick.
 * @typedef {object} Train
 * @property {TrackPlace} front Its leading end, and the way that it runs.
 * @property {Input} drive The input that says how it is driven.
 * @property {number} speed In metres per second, never below 0.
 * @property {number} dwell The seconds that it still dwells at a stop.
 * @property {number} length In metres.
 * @property {number} id The number of trains that were added before it.
 * @property {number} cars How many cars it has.
 * @property {Section} section What carries its front.
 * @property {boolean} flipped 1 if its last car leads, as it has turned back.
 */

/**
 * Where a model lies. Its own axes are x to the right, y up and -z forward.
 * @typedef {object} Pose
 * @property {[number, number, number]} position x, y and z.
 * @property {[number, number, number, number]} rotation A unit quaternion: x, y, z and w.
 */

/**
 * One car. It faces the way that its train first ran.
 * @typedef {object} Car
 * @property {Pose} body Midway on the chord between its bogies, and leaning as they do.
 * @property {Pose} frontBogie In the track's frame.
 * @property {Pose} rearBogie Likewise.
 * @property {[number, number]} doors How far its left doors and its right ones are open, from 0 to 1.
 */

/**
 * A turnout at a tick.
 * @typedef {object} TurnoutState
 * @property {number} blades The share of its `swing` by which its blades are to be drawn turned.
 * @property {boolean} reversed 1 if it leads to its branch.
 * @property {boolean} locked 1 if a train stands on it.
 */

/**
 * What an audit allows, in metres and seconds. The defaults suit a person on foot.
 * @typedef {object} Policy
 * @property {number} speed The highest speed in plan: 7.
 * @property {number} jump The most that a jump lifts the feet: 1.2.
 * @property {number} step The highest step that is walked up: 0.4.
 * @property {number} slope The steepest ground that is run up at that speed, in degrees: 50.
 * @property {number} tolerance How far a position may be wrong: 0.25. What a float loses far out is added.
 * @property {number} radius The body's radius. Any floor within it carries the player: 0.4.
 * @property {number} gravity The game's gravity: 9.81.
 * @property {number} fall The highest speed of a fall: 100.
 * @property {number} jitter How far a time may be wrong: 0.03.
 * @property {number} latency How long before and after a change a client may have either world: 1.
 */

/**
 * Where a player's feet were, and when.
 * @typedef {object} Sighting
 * @property {number} time In seconds, by the server's clock. A player's must not go back.
 * @property {[number, number, number]} position x, y and z.
 * @property {number} player Any number that stands for the player.
 * @property {Stance} stance How the player came there.
 */

/**
 * A straight shot that a player claims to have landed.
 * @typedef {object} Shot
 * @property {number} time In seconds.
 * @property {[number, number, number]} from The muzzle or the eye.
 * @property {[number, number, number]} to What it hit.
 * @property {number} player As in a sighting.
 */

/**
 * Who cheated, when, where, how and by how much.
 * @typedef {object} Offence
 * @property {number} time In seconds.
 * @property {[number, number, number]} position x, y and z.
 * @property {number} metres Its size.
 * @property {number} player As in a sighting.
 * @property {Cheat} cheat How.
 */

/**
 * How a match is recorded.
 * @typedef {object} MatchOptions
 * @property {number} checkpointEvery The ticks from one checkpoint to the next, up to 65,536. With 0, the default, a second's.
 * @property {number} cacheBytes As for a collider: 0.
 */

/**
 * What a replay is run with.
 * @typedef {object} ReplayOptions
 * @property {number} maxTicks The most ticks that it may run: 100,000,000.
 * @property {number} cacheBytes As for a collider: 0.
 */

/**
 * How far a replay holds. Whether its players cheated is another matter.
 * @typedef {object} Verdict
 * @property {number} tick The tick that it has run to: where it differs, that of the first checkpoint that does.
 * @property {number} agreed The tick of the last checkpoint that agrees.
 * @property {number} checkpoints How many checkpoints agree.
 * @property {number} offences How many offences there have been, taken or not.
 * @property {number} bytes The bytes whose seals hold.
 * @property {Standing} standing The outcome.
 */

/**
 * Statistics of a heightfield. Heights are in metres; shares run from 0 to 1.
 * @typedef {object} Stats
 * @property {number} relief The highest height less the lowest.
 * @property {number} mean The mean height.
 * @property {number} deviation The standard deviation of the heights.
 * @property {[number, number, number]} thirds The shares of the ground in the lowest, middle and highest third of the height range.
 * @property {number[]} quantiles The heights at ranks 0, 1/32, ... 1. As they are, they make a target for a `match` layer.
 * @property {number[]} slopes The shares with slopes up to 5, 15, 25, 35 and 45 degrees, and beyond.
 * @property {number} steep The share steeper than 35 degrees.
 * @property {number} reachable The share of the gentler ground that lies in its largest connected piece.
 * @property {number} pits Closed hollows at least 2% of the relief deep, per square kilometre.
 * @property {number} hills Summits at least 2% of the relief above their saddle, per square kilometre.
 */

/**
 * Where the bits first differ. The error's message says the same, and what was found.
 * @typedef {object} Mismatch
 * @property {number} x The sample's x, if `has_place` is 1.
 * @property {number} z The sample's z, if `has_place` is 1.
 * @property {boolean} hasPlace 1 if one sample can be named, else 0.
 * @property {number} seed The world's seed.
 * @property {string} layer The layer's name, with a final NUL; empty if it is not a layer that differs.
 * @property {string} route The route's name, likewise.
 */

export const ABI_VERSION = 2;
export const HAS_NORMALS = 1;
export const HAS_UVS = 2;
export const HAS_COLORS = 4;
export const HAS_WEIGHTS = 8;
export const MODEL_VARIANTS = 4;

/** @type {Record<string, Record<string, number>>} */
export const CHOICES = {
  Status: { ok: 0, argument: 1, input: 2, limit: 3, buffer: 4, resources: 5, internal: 6, mismatch: 7, unavailable: 8 },
  Raw: { none: 0, r16: 1, r16_big: 2, f32: 3, f64: 4 },
  Section: { open: 0, bridge: 1, tunnel: 2 },
  Along: { distance: 0, fraction: 1 },
  Side: { left: 0, right: 1 },
  MarkerKind: { signal: 0, stop: 1, post: 2 },
  Halt: { arrived: 0, end: 1, against: 2 },
  Axes: { gltf: 0, unity: 1, unreal: 2 },
  Material: { plain: 0, ground: 1, strata: 2, water: 3, gravel: 4, steel: 5, concrete: 6, masonry: 7, asphalt: 8 },
  Fault: { ground_above: 1, unsupported: 2, thin_cover: 3, too_close: 4, flooded: 5, grade: 6, radius: 7, obstructed: 8 },
  Rounding: { f64: 0, f32: 1, u16: 2 },
  Diagonal: { main: 0, other: 1, alternating: 2 },
  Solid: { none: 0, ground: 1, track: 2, bridge: 3, tunnel: 4, platform: 5 },
  InputKind: { automatic: 0, manual: 1, speed: 2, doors: 3, reverse: 4, turnout: 5, remove: 6 },
  EventKind: { section: 0, arrived: 1, arrived_at_end: 2, departed: 3, reversed: 4, doors_opening: 5, doors_open: 6, doors_closing: 7, doors_closed: 8, turnout: 9, held: 10, passed_red: 11, struck: 12 },
  Stance: { on_foot: 0, on_object: 1, in_vehicle: 2, teleported: 3 },
  Cheat: { underground: 0, hovering: 1, too_fast: 2, through_hill: 3, shot_through_hill: 4, wrong_digest: 5 },
  Standing: { whole: 0, unfinished: 1, altered: 2, differs: 3 },
};

/**
 * Each field's offset and type, and an array's length.
 * @type {Record<string, { size: number, defaults?: string, fields: Record<string, [number, string, number?]> }>}
 */
export const STRUCTS = {
  Error: { size: 512, fields: { status: [0, 'Status'], message: [4, 'char', 508] } },
  RecipeOptions: { size: 32, defaults: 'cutfill_recipe_options_default', fields: { maxBytes: [4, 'u32'], maxLayers: [8, 'u32'], maxWork: [12, 'u32'], maxRoutePoints: [16, 'u32'], maxRouteKm: [20, 'u32'], maxScatter: [24, 'u32'], maxPatches: [28, 'u32'] } },
  WorldOptions: { size: 24, defaults: 'cutfill_world_options_default', fields: { siteTableCells: [4, 'u32'], siteTableCenter: [8, 'f64', 2] } },
  Site: { size: 48, fields: { cell: [0, 'i32', 2], position: [8, 'f64', 2], height: [24, 'f64'], roughness: [32, 'f64'], tier: [40, 'u32'] } },
  ElevationOptions: { size: 56, defaults: 'cutfill_elevation_options_default', fields: { raw: [4, 'Raw'], columns: [8, 'u32'], hasOrigin: [12, 'flag'], origin: [16, 'f64', 2], step: [32, 'f64'], range: [40, 'f64', 2] } },
  Grid: { size: 40, fields: { originX: [0, 'f64'], originZ: [8, 'f64'], step: [16, 'f64'], columns: [24, 'u32'], rows: [28, 'u32'], tileX: [32, 'i32'], tileZ: [36, 'i32'] } },
  RouteShape: { size: 32, fields: { length: [0, 'f64'], formationWidth: [8, 'f64'], formationDepth: [16, 'f64'], closed: [24, 'flag'] } },
  Stretch: { size: 24, fields: { from: [0, 'f64'], to: [8, 'f64'], section: [16, 'Section'], trim: [20, 'flag'] } },
  RoutePoint: { size: 48, fields: { position: [0, 'f64', 3], tangent: [24, 'f64', 3] } },
  RouteSample: { size: 184, fields: { s: [0, 'f64'], position: [8, 'f64', 3], tangent: [32, 'f64', 3], forward: [56, 'f64', 3], right: [80, 'f64', 3], up: [104, 'f64', 3], grade: [128, 'f64'], curvature: [136, 'f64'], bank: [144, 'f64'], cant: [152, 'f64'], lift: [160, 'f64'], chainage: [168, 'f64'], section: [176, 'Section'] } },
  Nearest: { size: 40, fields: { s: [0, 'f64'], position: [8, 'f64', 3], distance: [32, 'f64'] } },
  CurveElements: { size: 176, fields: { intersection: [0, 'f64', 2], center: [16, 'f64', 2], deflection: [32, 'f64'], radius: [40, 'f64'], transitions: [48, 'f64', 2], tangents: [64, 'f64', 2], length: [80, 'f64'], external: [88, 'f64'], distances: [96, 'f64', 5], chainages: [136, 'f64', 5] } },
  Turnout: { size: 136, fields: { s: [0, 'f64'], frog: [8, 'f64'], clear: [16, 'f64', 2], throughPivot: [32, 'f64', 3], branchPivot: [56, 'f64', 3], axis: [80, 'f64', 3], swing: [104, 'f64'], through: [112, 'u32'], branch: [116, 'u32'], backward: [120, 'flag'], atEnd: [124, 'flag'], side: [128, 'Side'] } },
  Join: { size: 16, fields: { route: [0, 'u32'], atEnd: [4, 'flag'], otherRoute: [8, 'u32'], otherAtEnd: [12, 'flag'] } },
  Platform: { size: 56, fields: { from: [0, 'f64'], to: [8, 'f64'], edge: [16, 'f64'], height: [24, 'f64'], doorSpacing: [32, 'f64'], doors: [40, 'u32'], route: [44, 'u32'], opposite: [48, 'u32'], side: [52, 'Side'] } },
  Marker: { size: 48, fields: { s: [0, 'f64'], position: [8, 'f64', 3], route: [32, 'u32'], kind: [36, 'MarkerKind'], backward: [40, 'flag'] } },
  TrackPlace: { size: 16, fields: { s: [0, 'f64'], route: [8, 'u32'], backward: [12, 'flag'] } },
  Arrival: { size: 32, fields: { place: [0, 'TrackPlace'], left: [16, 'f64'], halt: [24, 'Halt'], turnout: [28, 'u32'] } },
  MeshBuffers: { size: 56, defaults: 'cutfill_mesh_buffers_default', fields: { vertices: [8, 'u64'], triangles: [16, 'u64'], positions: [24, 'u32'], normals: [28, 'u32'], uvs: [32, 'u32'], colors: [36, 'u32'], weights: [40, 'u32'], indices: [44, 'u32'], sources: [48, 'u32'] } },
  Space: { size: 32, fields: { origin: [0, 'f64', 3], axes: [24, 'Axes'] } },
  MeshShape: { size: 24, fields: { vertices: [0, 'u64'], triangles: [8, 'u64'], has: [16, 'u32'], material: [20, 'Material'] } },
  MeshOptions: { size: 48, defaults: 'cutfill_mesh_options_default', fields: { coarser: [4, 'u32', 4], clip: [20, 'flag'], portalStep: [24, 'f64'], colors: [32, 'flag'], structures: [36, 'flag'], water: [40, 'flag'], scatter: [44, 'flag'] } },
  Placement: { size: 88, fields: { position: [0, 'f64', 3], rotation: [24, 'f64', 4], scale: [56, 'f64'], id: [64, 'id'], group: [72, 'u32'], model: [76, 'u32'], variant: [80, 'u32'] } },
  Transform: { size: 32, fields: { position: [0, 'f32', 3], scale: [12, 'f32'], rotation: [16, 'f32', 4] } },
  Footing: { size: 48, fields: { lowest: [0, 'f64', 3], highest: [24, 'f64', 3] } },
  SceneShape: { size: 40, fields: { origin: [0, 'f64', 3], placements: [24, 'u64'], parts: [32, 'u32'] } },
  Extreme: { size: 16, fields: { value: [0, 'f64'], s: [8, 'f64'] } },
  RouteFigures: { size: 72, fields: { grade: [0, 'Extreme'], radius: [16, 'Extreme'], cover: [32, 'Extreme'], cut: [48, 'f64'], fill: [56, 'f64'], cost: [64, 'f64'] } },
  Finding: { size: 48, fields: { from: [0, 'f64'], to: [8, 'f64'], s: [16, 'f64'], value: [24, 'f64'], fault: [32, 'Fault'], route: [36, 'u32'], otherRoute: [40, 'u32'] } },
  Area: { size: 32, fields: { least: [0, 'f64', 2], most: [16, 'f64', 2] } },
  ConnectOptions: { size: 48, defaults: 'cutfill_connect_options_default', fields: { minRadius: [8, 'f64'], maxGrade: [16, 'f64'], transition: [24, 'f64'], verticalRadius: [32, 'f64'], maxDetour: [40, 'f64'] } },
  TrackPose: { size: 40, fields: { position: [0, 'f64', 3], bearing: [24, 'f64'], grade: [32, 'f64'] } },
  Price: { size: 24, fields: { cut: [0, 'f64'], fill: [8, 'f64'], cost: [16, 'f64'] } },
  ObjectiveOptions: { size: 80, defaults: 'cutfill_objective_options_default', fields: { draw: [4, 'u32'], area: [8, 'Area'], spacing: [40, 'f64'], radius: [48, 'f64'], relief: [56, 'f64'], maxSlope: [64, 'f64'], step: [72, 'f64'] } },
  Challenge: { size: 16, fields: { first: [0, 'u32'], count: [4, 'u32'], parts: [8, 'u32'] } },
  Surface: { size: 48, defaults: 'cutfill_surface_default', fields: { rounding: [4, 'Rounding'], diagonal: [8, 'Diagonal'], step: [16, 'f64'], origin: [24, 'f64', 2], portalStep: [40, 'f64'] } },
  Floor: { size: 48, fields: { height: [0, 'f64'], normal: [8, 'f64', 3], depth: [32, 'f64'], solid: [40, 'Solid'], route: [44, 'u32'] } },
  Ray: { size: 48, fields: { from: [0, 'f64', 3], to: [24, 'f64', 3] } },
  Hit: { size: 64, fields: { distance: [0, 'f64'], position: [8, 'f64', 3], normal: [32, 'f64', 3], solid: [56, 'Solid'], route: [60, 'u32'] } },
  CacheUse: { size: 24, fields: { tiles: [0, 'u64'], bytes: [8, 'u64'], built: [16, 'u64'] } },
  Input: { size: 24, fields: { kind: [0, 'InputKind'], subject: [4, 'u32'], value: [8, 'f64'], brake: [16, 'f64'] } },
  Clock: { size: 24, fields: { tick: [0, 'u64'], time: [8, 'f64'], rate: [16, 'u32'] } },
  Event: { size: 24, fields: { tick: [0, 'u64'], train: [8, 'u32'], kind: [12, 'EventKind'], subject: [16, 'u32'] } },
  Train: { size: 80, fields: { front: [0, 'TrackPlace'], drive: [16, 'Input'], speed: [40, 'f64'], dwell: [48, 'f64'], length: [56, 'f64'], id: [64, 'u32'], cars: [68, 'u32'], section: [72, 'Section'], flipped: [76, 'flag'] } },
  Pose: { size: 56, fields: { position: [0, 'f64', 3], rotation: [24, 'f64', 4] } },
  Car: { size: 184, fields: { body: [0, 'Pose'], frontBogie: [56, 'Pose'], rearBogie: [112, 'Pose'], doors: [168, 'f64', 2] } },
  TurnoutState: { size: 16, fields: { blades: [0, 'f64'], reversed: [8, 'flag'], locked: [12, 'flag'] } },
  Policy: { size: 88, defaults: 'cutfill_policy_default', fields: { speed: [8, 'f64'], jump: [16, 'f64'], step: [24, 'f64'], slope: [32, 'f64'], tolerance: [40, 'f64'], radius: [48, 'f64'], gravity: [56, 'f64'], fall: [64, 'f64'], jitter: [72, 'f64'], latency: [80, 'f64'] } },
  Sighting: { size: 40, fields: { time: [0, 'f64'], position: [8, 'f64', 3], player: [32, 'u32'], stance: [36, 'Stance'] } },
  Shot: { size: 64, fields: { time: [0, 'f64'], from: [8, 'f64', 3], to: [32, 'f64', 3], player: [56, 'u32'] } },
  Offence: { size: 48, fields: { time: [0, 'f64'], position: [8, 'f64', 3], metres: [32, 'f64'], player: [40, 'u32'], cheat: [44, 'Cheat'] } },
  MatchOptions: { size: 16, defaults: 'cutfill_match_options_default', fields: { checkpointEvery: [4, 'u32'], cacheBytes: [8, 'u64'] } },
  ReplayOptions: { size: 24, defaults: 'cutfill_replay_options_default', fields: { maxTicks: [8, 'u64'], cacheBytes: [16, 'u64'] } },
  Verdict: { size: 48, fields: { tick: [0, 'u64'], agreed: [8, 'u64'], checkpoints: [16, 'u64'], offences: [24, 'u64'], bytes: [32, 'u64'], standing: [40, 'Standing'] } },
  Stats: { size: 400, defaults: 'cutfill_stats_default', fields: { relief: [8, 'f64'], mean: [16, 'f64'], deviation: [24, 'f64'], thirds: [32, 'f64', 3], quantiles: [56, 'f64', 33], slopes: [320, 'f64', 6], steep: [368, 'f64'], reachable: [376, 'f64'], pits: [384, 'f64'], hills: [392, 'f64'] } },
  Mismatch: { size: 280, fields: { x: [0, 'f64'], z: [8, 'f64'], hasPlace: [16, 'flag'], seed: [20, 'u32'], layer: [24, 'char', 128], route: [152, 'char', 128] } },
};

/**
 * Each parameter's type, in order.
 * @type {Record<string, Record<string, string>>}
 */
export const FUNCTIONS = {
  cutfill_height: { x: 'f64', z: 'f64', seed: 'u32' },
  cutfill_abi_version: {  },
  cutfill_recipe_version: {  },
  cutfill_version: {  },
  cutfill_simd_level: { out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_pool_new: { threads: 'u32', out: 'out:u32', error: 'out:Error' },
  cutfill_pool_free: { pool: 'handle:Pool' },
  cutfill_assets_new: { file: 'in:u8', length: 'u64', others: 'handle:Assets', out: 'out:u32', error: 'out:Error' },
  cutfill_assets_free: { assets: 'handle:Assets' },
  cutfill_assets_hashes: { assets: 'handle:Assets', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_recipe_options_default: { options: 'out:RecipeOptions', size: 'u32' },
  cutfill_recipe_new: { json: 'in:u8', length: 'u64', options: 'in:RecipeOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_recipe_new_with_assets: { json: 'in:u8', length: 'u64', options: 'in:RecipeOptions', assets: 'handle:Assets', out: 'out:u32', error: 'out:Error' },
  cutfill_recipe_new_preset: { name: 'in:char', out: 'out:u32', error: 'out:Error' },
  cutfill_recipe_free: { recipe: 'handle:Recipe' },
  cutfill_recipe_warnings: { recipe: 'handle:Recipe', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_recipe_json: { recipe: 'handle:Recipe', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_recipe_digest: { recipe: 'handle:Recipe', out: 'out:u8', error: 'out:Error' },
  cutfill_preset_names: { out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_recipe_schema: { out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_survey_new: { file: 'in:u8', length: 'u64', grades: 'in:u8', gradesLength: 'u64', markers: 'in:u8', markersLength: 'u64', alignment: 'in:char', profile: 'in:char', out: 'out:u32', error: 'out:Error' },
  cutfill_survey_free: { survey: 'handle:Survey' },
  cutfill_survey_json: { survey: 'handle:Survey', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_survey_warnings: { survey: 'handle:Survey', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_options_default: { options: 'out:WorldOptions', size: 'u32' },
  cutfill_world_new: { recipe: 'handle:Recipe', seed: 'u32', options: 'in:WorldOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_world_free: { world: 'handle:World' },
  cutfill_world_recipe: { world: 'handle:World', out: 'out:u32', error: 'out:Error' },
  cutfill_world_height_range: { world: 'handle:World', low: 'out:f64', high: 'out:f64', error: 'out:Error' },
  cutfill_world_height: { world: 'handle:World', x: 'f64', z: 'f64', out: 'out:f64', error: 'out:Error' },
  cutfill_world_layer_heights: { world: 'handle:World', x: 'f64', z: 'f64', out: 'out:f64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_normal: { world: 'handle:World', x: 'f64', z: 'f64', step: 'f64', out: 'out:f64', error: 'out:Error' },
  cutfill_world_water: { world: 'handle:World', x: 'f64', z: 'f64', level: 'out:f64', depth: 'out:f64', error: 'out:Error' },
  cutfill_world_resolved_json: { world: 'handle:World', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_sites: { world: 'handle:World', layer: 'in:char', minX: 'f64', minZ: 'f64', maxX: 'f64', maxZ: 'f64', out: 'out:Site', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_elevation_options_default: { options: 'out:ElevationOptions', size: 'u32' },
  cutfill_elevation_new: { file: 'in:u8', length: 'u64', surface: 'in:char', options: 'in:ElevationOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_elevation_new_difference: { elevation: 'handle:Elevation', world: 'handle:World', out: 'out:u32', error: 'out:Error' },
  cutfill_elevation_free: { elevation: 'handle:Elevation' },
  cutfill_elevation_asset: { elevation: 'handle:Elevation', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_elevation_json: { elevation: 'handle:Elevation', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_elevation_recipe: { elevation: 'handle:Elevation', over: 'in:char', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_elevation_warnings: { elevation: 'handle:Elevation', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_heights_f64: { world: 'handle:World', points: 'in:f64', count: 'u64', pool: 'handle:Pool', out: 'out:f64', capacity: 'u64', error: 'out:Error' },
  cutfill_world_heights_f32: { world: 'handle:World', points: 'in:f64', count: 'u64', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_heights_u16: { world: 'handle:World', points: 'in:f64', count: 'u64', pool: 'handle:Pool', out: 'out:u16', capacity: 'u64', clamped: 'out:u64', error: 'out:Error' },
  cutfill_world_tile_f64: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f64', capacity: 'u64', error: 'out:Error' },
  cutfill_world_tile_f32: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_tile_u16: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:u16', capacity: 'u64', clamped: 'out:u64', error: 'out:Error' },
  cutfill_world_tile_normals: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_map: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:u8', capacity: 'u64', error: 'out:Error' },
  cutfill_world_route_count: { world: 'handle:World', out: 'out:u32', error: 'out:Error' },
  cutfill_route_new: { world: 'handle:World', name: 'in:char', out: 'out:u32', error: 'out:Error' },
  cutfill_route_new_at: { world: 'handle:World', index: 'u32', out: 'out:u32', error: 'out:Error' },
  cutfill_route_free: { route: 'handle:Route' },
  cutfill_route_name: { route: 'handle:Route', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_route_describe: { route: 'handle:Route', out: 'out:RouteShape', error: 'out:Error' },
  cutfill_route_sections: { route: 'handle:Route', out: 'out:Stretch', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_route_points: { route: 'handle:Route', along: 'Along', at: 'in:f64', count: 'u64', out: 'out:RoutePoint', capacity: 'u64', error: 'out:Error' },
  cutfill_route_samples: { route: 'handle:Route', along: 'Along', at: 'in:f64', count: 'u64', out: 'out:RouteSample', capacity: 'u64', error: 'out:Error' },
  cutfill_route_nearest: { route: 'handle:Route', x: 'f64', y: 'f64', z: 'f64', out: 'out:Nearest', error: 'out:Error' },
  cutfill_route_nearest_in_plan: { route: 'handle:Route', x: 'f64', z: 'f64', out: 'out:Nearest', error: 'out:Error' },
  cutfill_route_distances_at: { route: 'handle:Route', chainage: 'f64', out: 'out:f64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_route_via: { route: 'handle:Route', out: 'out:f64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_route_curves: { route: 'handle:Route', out: 'out:CurveElements', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_route_simplify: { route: 'handle:Route', at: 'in:f64', count: 'u64', tolerance: 'f64', out: 'out:f64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_turnouts: { world: 'handle:World', out: 'out:Turnout', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_turnout_name: { world: 'handle:World', index: 'u32', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_joins: { world: 'handle:World', out: 'out:Join', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_platforms: { world: 'handle:World', out: 'out:Platform', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_platform_name: { world: 'handle:World', index: 'u32', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_markers: { world: 'handle:World', out: 'out:Marker', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_marker_name: { world: 'handle:World', index: 'u32', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_follow: { world: 'handle:World', from: 'in:TrackPlace', distance: 'f64', reversed: 'in:u32', count: 'u64', out: 'out:Arrival', error: 'out:Error' },
  cutfill_mesh_buffers_default: { buffers: 'out:MeshBuffers', size: 'u32' },
  cutfill_mesh_new: { buffers: 'in:MeshBuffers', space: 'in:Space', out: 'out:u32', error: 'out:Error' },
  cutfill_mesh_free: { mesh: 'handle:Mesh' },
  cutfill_mesh_describe: { mesh: 'handle:Mesh', out: 'out:MeshShape', error: 'out:Error' },
  cutfill_mesh_copy: { mesh: 'handle:Mesh', space: 'in:Space', buffers: 'in:MeshBuffers', triangles: 'out:u64', error: 'out:Error' },
  cutfill_mesh_options_default: { options: 'out:MeshOptions', size: 'u32' },
  cutfill_mesh_new_ground: { world: 'handle:World', grid: 'in:Grid', options: 'in:MeshOptions', pool: 'handle:Pool', out: 'out:u32', error: 'out:Error' },
  cutfill_mesh_new_patch: { world: 'handle:World', grid: 'in:Grid', options: 'in:MeshOptions', pool: 'handle:Pool', mask: 'out:u8', capacity: 'u64', out: 'out:u32', error: 'out:Error' },
  cutfill_mesh_new_clipped: { mesh: 'handle:Mesh', world: 'handle:World', portalStep: 'f64', out: 'out:u32', error: 'out:Error' },
  cutfill_mesh_new_clipped_along: { mesh: 'handle:Mesh', route: 'handle:Route', outline: 'in:f64', count: 'u64', from: 'f64', to: 'f64', out: 'out:u32', error: 'out:Error' },
  cutfill_route_clearance: { route: 'handle:Route', out: 'out:f64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_mesh_new_sweep: { route: 'handle:Route', corners: 'in:f64', count: 'u64', closed: 'flag', from: 'f64', to: 'f64', tolerance: 'f64', out: 'out:u32', error: 'out:Error' },
  cutfill_mesh_new_model: { name: 'in:char', variant: 'u32', out: 'out:u32', error: 'out:Error' },
  cutfill_world_placements: { world: 'handle:World', minX: 'f64', minZ: 'f64', maxX: 'f64', maxZ: 'f64', out: 'out:Placement', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_placement_transforms: { placements: 'in:Placement', count: 'u64', space: 'in:Space', out: 'out:Transform', capacity: 'u64', error: 'out:Error' },
  cutfill_world_placement_counts: { world: 'handle:World', groups: 'out:u32', models: 'out:u32', error: 'out:Error' },
  cutfill_world_group_name: { world: 'handle:World', index: 'u32', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_model_name: { world: 'handle:World', index: 'u32', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_footing: { world: 'handle:World', x: 'f64', z: 'f64', length: 'f64', width: 'f64', degrees: 'f64', out: 'out:Footing', error: 'out:Error' },
  cutfill_scene_new: { world: 'handle:World', grid: 'in:Grid', options: 'in:MeshOptions', pool: 'handle:Pool', out: 'out:u32', error: 'out:Error' },
  cutfill_scene_new_whole: { world: 'handle:World', step: 'f64', options: 'in:MeshOptions', pool: 'handle:Pool', out: 'out:u32', error: 'out:Error' },
  cutfill_scene_free: { scene: 'handle:Scene' },
  cutfill_scene_describe: { scene: 'handle:Scene', out: 'out:SceneShape', error: 'out:Error' },
  cutfill_scene_part_name: { scene: 'handle:Scene', index: 'u32', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_mesh_new_part: { scene: 'handle:Scene', index: 'u32', out: 'out:u32', error: 'out:Error' },
  cutfill_scene_placements: { scene: 'handle:Scene', out: 'out:Placement', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_scene_glb: { scene: 'handle:Scene', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_report_new: { world: 'handle:World', step: 'f64', options: 'in:MeshOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_report_free: { report: 'handle:Report' },
  cutfill_report_figures: { report: 'handle:Report', out: 'out:RouteFigures', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_report_findings: { report: 'handle:Report', out: 'out:Finding', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_report_text: { report: 'handle:Report', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_change_new: { bytes: 'in:u8', length: 'u64', assets: 'handle:Assets', out: 'out:u32', error: 'out:Error' },
  cutfill_change_new_crater: { x: 'f64', z: 'f64', radius: 'f64', depth: 'f64', rim: 'f64', out: 'out:u32', error: 'out:Error' },
  cutfill_change_new_pad: { x: 'f64', y: 'f64', z: 'f64', radius: 'f64', edge: 'f64', out: 'out:u32', error: 'out:Error' },
  cutfill_change_free: { change: 'handle:Change' },
  cutfill_change_bytes: { change: 'handle:Change', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_change_json: { change: 'handle:Change', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_new_changed: { world: 'handle:World', change: 'handle:Change', out: 'out:u32', error: 'out:Error' },
  cutfill_world_changed_areas: { world: 'handle:World', out: 'out:Area', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_connect_options_default: { options: 'out:ConnectOptions', size: 'u32' },
  cutfill_route_pose: { route: 'handle:Route', s: 'f64', backward: 'flag', out: 'out:TrackPose', error: 'out:Error' },
  cutfill_change_new_connection: { keys: 'in:char', from: 'in:TrackPose', to: 'in:TrackPose', options: 'in:ConnectOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_proposal_new: { world: 'handle:World', change: 'handle:Change', out: 'out:u32', error: 'out:Error' },
  cutfill_proposal_free: { proposal: 'handle:Proposal' },
  cutfill_route_new_proposed: { proposal: 'handle:Proposal', out: 'out:u32', error: 'out:Error' },
  cutfill_proposal_price: { proposal: 'handle:Proposal', out: 'out:Price', error: 'out:Error' },
  cutfill_proposal_findings: { proposal: 'handle:Proposal', out: 'out:Finding', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_objective_options_default: { options: 'out:ObjectiveOptions', size: 'u32' },
  cutfill_world_objectives: { world: 'handle:World', count: 'u32', options: 'in:ObjectiveOptions', out: 'out:f64', capacity: 'u64', error: 'out:Error' },
  cutfill_world_digest: { world: 'handle:World', out: 'out:u8', error: 'out:Error' },
  cutfill_world_answer: { world: 'handle:World', grid: 'in:Grid', challenge: 'in:Challenge', nonce: 'in:u8', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_challenge_narrow: { grid: 'in:Grid', challenge: 'in:Challenge', ours: 'in:u8', ourLength: 'u64', theirs: 'in:u8', theirLength: 'u64', next: 'out:Challenge', differs: 'out:flag', error: 'out:Error' },
  cutfill_surface_default: { surface: 'out:Surface', size: 'u32' },
  cutfill_world_surface_height: { world: 'handle:World', surface: 'in:Surface', x: 'f64', z: 'f64', out: 'out:f64', error: 'out:Error' },
  cutfill_collider_new: { world: 'handle:World', surface: 'in:Surface', cacheBytes: 'u64', out: 'out:u32', error: 'out:Error' },
  cutfill_collider_free: { collider: 'handle:Collider' },
  cutfill_collider_move_to: { collider: 'handle:Collider', world: 'handle:World', error: 'out:Error' },
  cutfill_collider_height: { collider: 'handle:Collider', x: 'f64', z: 'f64', out: 'out:f64', error: 'out:Error' },
  cutfill_collider_floor: { collider: 'handle:Collider', x: 'f64', y: 'f64', z: 'f64', out: 'out:Floor', error: 'out:Error' },
  cutfill_collider_cast: { collider: 'handle:Collider', rays: 'in:Ray', count: 'u64', out: 'out:Hit', capacity: 'u64', error: 'out:Error' },
  cutfill_collider_sees: { collider: 'handle:Collider', rays: 'in:Ray', count: 'u64', out: 'out:flag', capacity: 'u64', error: 'out:Error' },
  cutfill_collider_cache_use: { collider: 'handle:Collider', out: 'out:CacheUse', error: 'out:Error' },
  cutfill_simulation_new: { world: 'handle:World', rate: 'u32', out: 'out:u32', error: 'out:Error' },
  cutfill_simulation_new_copy: { simulation: 'handle:Simulation', out: 'out:u32', error: 'out:Error' },
  cutfill_simulation_new_restored: { world: 'handle:World', snapshot: 'in:u8', length: 'u64', out: 'out:u32', error: 'out:Error' },
  cutfill_simulation_free: { simulation: 'handle:Simulation' },
  cutfill_simulation_apply: { simulation: 'handle:Simulation', input: 'in:Input', error: 'out:Error' },
  cutfill_simulation_add_train: { simulation: 'handle:Simulation', json: 'in:u8', length: 'u64', id: 'out:u32', error: 'out:Error' },
  cutfill_simulation_move_to: { simulation: 'handle:Simulation', world: 'handle:World', error: 'out:Error' },
  cutfill_simulation_change: { simulation: 'handle:Simulation', change: 'handle:Change', error: 'out:Error' },
  cutfill_simulation_step: { simulation: 'handle:Simulation', ticks: 'u32', error: 'out:Error' },
  cutfill_simulation_clock: { simulation: 'handle:Simulation', out: 'out:Clock', error: 'out:Error' },
  cutfill_simulation_world: { simulation: 'handle:Simulation', out: 'out:u32', error: 'out:Error' },
  cutfill_simulation_digest: { simulation: 'handle:Simulation', out: 'out:u8', error: 'out:Error' },
  cutfill_simulation_snapshot: { simulation: 'handle:Simulation', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_events: { simulation: 'handle:Simulation', out: 'out:Event', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_trains: { simulation: 'handle:Simulation', out: 'out:Train', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_train_name: { simulation: 'handle:Simulation', train: 'u32', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_cars: { simulation: 'handle:Simulation', train: 'u32', share: 'f64', out: 'out:Car', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_car_transforms: { simulation: 'handle:Simulation', train: 'u32', share: 'f64', space: 'in:Space', out: 'out:Transform', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_turnouts: { simulation: 'handle:Simulation', share: 'f64', out: 'out:TurnoutState', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_signals: { simulation: 'handle:Simulation', out: 'out:flag', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_platform_doors: { simulation: 'handle:Simulation', share: 'f64', out: 'out:f64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_policy_default: { policy: 'out:Policy', size: 'u32' },
  cutfill_audit_new: { world: 'handle:World', surface: 'in:Surface', policy: 'in:Policy', cacheBytes: 'u64', out: 'out:u32', error: 'out:Error' },
  cutfill_audit_free: { audit: 'handle:Audit' },
  cutfill_audit_sightings: { audit: 'handle:Audit', sightings: 'in:Sighting', count: 'u64', error: 'out:Error' },
  cutfill_audit_shots: { audit: 'handle:Audit', shots: 'in:Shot', count: 'u64', error: 'out:Error' },
  cutfill_audit_csv: { audit: 'handle:Audit', file: 'in:u8', length: 'u64', error: 'out:Error' },
  cutfill_audit_move_to: { audit: 'handle:Audit', world: 'handle:World', time: 'f64', error: 'out:Error' },
  cutfill_audit_forget: { audit: 'handle:Audit', player: 'u32', error: 'out:Error' },
  cutfill_audit_take_offences: { audit: 'handle:Audit', out: 'out:Offence', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_match_options_default: { options: 'out:MatchOptions', size: 'u32' },
  cutfill_match_new: { simulation: 'handle:Simulation', surface: 'in:Surface', policy: 'in:Policy', options: 'in:MatchOptions', key: 'in:u8', out: 'out:u32', error: 'out:Error' },
  cutfill_match_free: { live: 'handle:Match' },
  cutfill_match_simulation: { live: 'handle:Match', out: 'out:u32', error: 'out:Error' },
  cutfill_match_apply: { live: 'handle:Match', input: 'in:Input', error: 'out:Error' },
  cutfill_match_add_train: { live: 'handle:Match', json: 'in:u8', length: 'u64', id: 'out:u32', error: 'out:Error' },
  cutfill_match_change: { live: 'handle:Match', change: 'handle:Change', error: 'out:Error' },
  cutfill_match_step: { live: 'handle:Match', ticks: 'u32', error: 'out:Error' },
  cutfill_match_sightings: { live: 'handle:Match', sightings: 'in:Sighting', count: 'u64', error: 'out:Error' },
  cutfill_match_shots: { live: 'handle:Match', shots: 'in:Shot', count: 'u64', error: 'out:Error' },
  cutfill_match_claim: { live: 'handle:Match', player: 'u32', tick: 'u64', digest: 'in:u8', isRight: 'out:flag', error: 'out:Error' },
  cutfill_match_note: { live: 'handle:Match', bytes: 'in:u8', length: 'u64', error: 'out:Error' },
  cutfill_match_finish: { live: 'handle:Match', error: 'out:Error' },
  cutfill_match_take_offences: { live: 'handle:Match', out: 'out:Offence', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_match_take_bytes: { live: 'handle:Match', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_replay_options_default: { options: 'out:ReplayOptions', size: 'u32' },
  cutfill_replay_new: { options: 'in:ReplayOptions', limits: 'in:RecipeOptions', key: 'in:u8', assets: 'handle:Assets', out: 'out:u32', error: 'out:Error' },
  cutfill_replay_free: { replay: 'handle:Replay' },
  cutfill_replay_feed: { replay: 'handle:Replay', bytes: 'in:u8', length: 'u64', error: 'out:Error' },
  cutfill_replay_run: { replay: 'handle:Replay', until: 'u64', error: 'out:Error' },
  cutfill_replay_verdict: { replay: 'handle:Replay', out: 'out:Verdict', error: 'out:Error' },
  cutfill_replay_verdict_text: { replay: 'handle:Replay', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_replay_simulation: { replay: 'handle:Replay', out: 'out:u32', error: 'out:Error' },
  cutfill_replay_take_offences: { replay: 'handle:Replay', out: 'out:Offence', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_replay_note_ticks: { replay: 'handle:Replay', out: 'out:u64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_replay_note: { replay: 'handle:Replay', index: 'u32', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_stats_default: { stats: 'out:Stats', size: 'u32' },
  cutfill_world_stats: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:Stats', error: 'out:Error' },
  cutfill_heights_stats: { heights: 'in:f64', count: 'u64', grid: 'in:Grid', out: 'out:Stats', error: 'out:Error' },
  cutfill_selftest: { mismatch: 'out:Mismatch', error: 'out:Error' },
  cutfill_golden_record: { recipe: 'handle:Recipe', seeds: 'in:u32', count: 'u64', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_golden_check: { record: 'in:u8', length: 'u64', recipe: 'handle:Recipe', mismatch: 'out:Mismatch', error: 'out:Error' },
};
