// From ffi/src, by `cargo xtask generate`. Do not edit.

/** @typedef {'ok' | 'argument' | 'input' | 'limit' | 'buffer' | 'resources' | 'internal' | 'mismatch' | 'unavailable' | 'cancelled'} Status */

/** @typedef {'idle' | 'planning' | 'meshing' | 'checking' | 'verifying'} Stage */

/** @typedef {'open' | 'bridge' | 'tunnel'} Section */

/** @typedef {'distance' | 'fraction'} Along */

/** @typedef {'left' | 'right'} Side */

/** @typedef {'signal' | 'stop' | 'post'} MarkerKind */

/** @typedef {'arrived' | 'end' | 'against'} Halt */

/** @typedef {'roads' | 'level_crossing' | 'diamond'} JunctionKind */

/** @typedef {'end' | 'join' | 'turnout' | 'diamond' | 'level_crossing' | 'junction' | 'station' | 'site'} NodeKind */

/** @typedef {'road' | 'rail'} Travel */

/** @typedef {'ground_above' | 'unsupported' | 'thin_cover' | 'too_close' | 'flooded' | 'grade' | 'radius' | 'obstructed' | 'pad'} Fault */

/** @typedef {'gltf' | 'unity' | 'unreal'} Axes */

/** @typedef {'plain' | 'ground' | 'strata' | 'water' | 'gravel' | 'steel' | 'concrete' | 'masonry' | 'asphalt'} Material */

/** @typedef {'none' | 'r16' | 'r16_big' | 'f32' | 'f64'} Raw */

/** @typedef {'none' | 'terrain_rgb' | 'terrarium'} Colors */

/** @typedef {'f64' | 'f32' | 'u16'} Rounding */

/** @typedef {'main' | 'other' | 'alternating'} Diagonal */

/** @typedef {'none' | 'ground' | 'track' | 'bridge' | 'tunnel' | 'platform' | 'object' | 'model' | 'train'} Solid */

/** @typedef {'automatic' | 'manual' | 'speed' | 'doors' | 'reverse' | 'turnout' | 'remove'} InputKind */

/** @typedef {'section' | 'arrived' | 'arrived_at_end' | 'departed' | 'reversed' | 'doors_opening' | 'doors_open' | 'doors_closing' | 'doors_closed' | 'turnout' | 'held' | 'passed_red' | 'struck' | 'waiting'} EventKind */

/** @typedef {'on_foot' | 'on_object' | 'in_vehicle' | 'teleported'} Stance */

/** @typedef {'underground' | 'hovering' | 'too_fast' | 'through_hill' | 'shot_through_hill' | 'wrong_digest' | 'climbing' | 'through_solid' | 'accelerating' | 'silent' | 'shot_from_afar' | 'shot_too_far' | 'shot_through_solid'} Cheat */

/** @typedef {'players' | 'player' | 'vehicles' | 'vehicle_of'} Subject */

/** @typedef {'whole' | 'unfinished' | 'altered' | 'differs'} Standing */

/**
 * Why a call failed.
 * @typedef {object} Error
 * @property {Status} status The status that the call returned.
 * @property {string} message `place: cause` in UTF-8, with a final NUL. A long message is cut short. After a success the message is empty.
 */

/**
 * Limits on a recipe. The defaults are also the highest possible values; for recipes and replays that players made, set `untrusted`. The limits also hold for later changes to the recipe's worlds.
 * @typedef {object} RecipeOptions
 * @property {number} maxBytes The most bytes of JSON. Default: 64 MiB.
 * @property {number} maxLayers The most layers, counting those of the recipe's base. Routes, scatter groups and trains each have the same limit. Default: 4,096.
 * @property {number} maxWork The most work for one height, counted in octaves of noise. `planet` takes 76. Default: 512.
 * @property {number} maxRoutePoints The most route points. Each point of a spline, each 50 of its `divisions`, each piece of an alignment or a platform, and each marker counts as one. Default: 200,000.
 * @property {number} maxRouteKm The greatest total length of all routes and splines, in kilometres. Default: 20,000.
 * @property {number} maxScatter The most candidate places for scatter in a hectare, over all groups. One group has 10,000 / spacing^2 of them. Default: 4,000,000.
 * @property {number} maxPatches The most patches. `max_layers` also limits the patches that are not craters. Default: 100,000.
 * @property {number} maxEffort The most work of a world with all that is made from it, or of a whole replay, in millions of steps. A step takes about a nanosecond. Default: UINT32_MAX, which is no limit.
 * @property {number} maxMemory The most memory for that work, in MiB. Default: UINT32_MAX, which is no limit.
 * @property {boolean} untrusted With 1, no limit is higher than suits a stranger's input. Any of up to 1 MB is then answered or refused within about 3 s and 500 MB. Default: 0.
 */

/**
 * Where a world prepares its site table: the sites of its `plateaus` layers, computed ahead so that heights inside the table come faster. The table changes the speed, never the result.
 * @typedef {object} WorldOptions
 * @property {number} siteTableCells The number of cells along each side of the table, up to 4,096. A cell takes 16 bytes. With 0 there is no table. Default: 96.
 * @property {[number, number]} siteTableCenter The x and z of the middle of the table, in metres. Default: 0, 0.
 */

/**
 * The site of one plateau. A `plateaus` layer divides the plane into square cells with one site each.
 * @typedef {object} Site
 * @property {[number, number]} cell The column and the row of the site's cell.
 * @property {[number, number]} position The site's x and z in metres, before the layer's warp. The warp shifts the plateau that you see.
 * @property {number} height The height of the site's tier in metres, before later layers change it.
 * @property {number} roughness The roughness of the site's region, from 0 to 1.
 * @property {number} tier The index of the site's tier in the layer's `tiers`.
 */

/**
 * How far the latest long call on a budget has come.
 * @typedef {object} Progress
 * @property {number} share The share of the stage that is done, from 0 to 1. It goes back if the work must be tried again.
 * @property {number} steps The steps of work since the budget was made or renewed. They are counted only if they are limited.
 * @property {number} bytes The bytes that count against the limit on memory now, if there is one.
 * @property {Stage} stage What the call does.
 */

/**
 * A rectangle of evenly spaced samples, stored row by row with x changing fastest. Sample i of a row lies at x = `origin_x + (tile_x * (columns - 1) + i) * step`, and rows lie along z by the same rule. So grids that differ only in `tile_x` or `tile_z` share their edges bit for bit.
 * @typedef {object} Grid
 * @property {number} originX The x of the first sample of tile 0, in metres.
 * @property {number} originZ The z of the first sample of tile 0, in metres.
 * @property {number} step The distance between neighbouring samples, in metres. It must be positive.
 * @property {number} columns The number of samples along x, from 1 to 16,385.
 * @property {number} rows The number of samples along z, from 1 to 16,385.
 * @property {number} tileX The number of whole tiles between the origin and this grid along x. It may be negative.
 * @property {number} tileZ The number of whole tiles between the origin and this grid along z. It may be negative.
 */

/**
 * A place in the middle of a river. A river runs from its spring, through any lakes, until it meets a larger one or the sea.
 * @typedef {object} RiverPoint
 * @property {number} river Its river's id. That is the same in every area, above 0, and under 2 to the power 53.
 * @property {number} into The id of the river that it joins, or 0 for the sea.
 * @property {[number, number, number]} position Its x, the water's level, and its z, in metres.
 * @property {number} width The water's width, in metres. In a lake or the sea, it is that of the sunken bed.
 * @property {number} area The area that drains through it, in square kilometres.
 * @property {boolean} isStill Whether it lies in a lake or the sea.
 */

/**
 * The way that some water flows.
 * @typedef {object} Flow
 * @property {[number, number]} direction A unit vector along x and z. It is 0, 0 in still water and on dry ground.
 */

/**
 * A pipe that takes a stream through a route's embankment.
 * @typedef {object} Culvert
 * @property {[number, number, number]} inlet The x, y and z of the middle of its inlet, in metres.
 * @property {[number, number, number]} outlet The x, y and z of the middle of its outlet, in metres.
 * @property {number} diameter Its diameter, in metres.
 * @property {number} s The distance along its route, in metres.
 * @property {number} route The index of its route.
 */

/**
 * How full a world's cache of solved land is.
 * @typedef {object} LandCache
 * @property {number} bytes The bytes that it holds.
 * @property {number} mostBytes The bytes that it may hold.
 * @property {number} solved How many regions and blocks have been solved, whether or not it still has them.
 */

/**
 * The measures of a route as a whole.
 * @typedef {object} RouteShape
 * @property {number} length The length of the route, in metres.
 * @property {number} formationWidth The width of the formation from edge to edge in plan, in metres.
 * @property {number} formationDepth How far the formation lies under the route, in metres.
 * @property {boolean} closed Whether the route is a loop.
 */

/**
 * A part of a route that is all open, all bridge or all tunnel.
 * @typedef {object} Stretch
 * @property {number} from The distance at which the stretch starts, in metres.
 * @property {number} to The distance at which the stretch ends and the next one starts, in metres.
 * @property {Section} section What carries the stretch.
 * @property {boolean} trim Whether this is a bridge where ground that rises above the formation is cut away.
 */

/**
 * A place on a route, and the direction of the route there.
 * @typedef {object} RoutePoint
 * @property {[number, number, number]} position The place, as x, y and z in metres.
 * @property {[number, number, number]} tangent The unit tangent. For a spline with `divisions`, it is the tangent that three.js computes.
 */

/**
 * Everything that is known about a route at one distance.
 * @typedef {object} RouteSample
 * @property {number} s The distance in metres, from 0 to the route's length.
 * @property {[number, number, number]} position The place, as x, y and z in metres.
 * @property {[number, number, number]} tangent The unit tangent. It equals `forward`, except that for a spline with `divisions` it is the tangent that three.js computes.
 * @property {[number, number, number]} forward The unit axis of the track's frame that points along the route.
 * @property {[number, number, number]} right The unit axis of the track's frame that points to the right: the cross product of `forward` and `up`. It is level unless the route is banked.
 * @property {[number, number, number]} up The unit axis of the track's frame that points up out of the track's plane.
 * @property {number} grade The rise per metre in plan.
 * @property {number} curvature One over the radius in plan, in 1/m. It is positive where the route turns right.
 * @property {number} bank The sideways lean, in degrees. It is positive where the right side is lower.
 * @property {number} cant The difference in height between an alignment's rails, in metres. It is positive where the right rail is lower.
 * @property {number} lift How far the track lies above `position`, in metres, where cant turns it about the lower rail.
 * @property {number} chainage The chainage, in metres. At a break it is the chainage ahead. On a spline it equals `s`.
 * @property {Section} section What carries the route here.
 */

/**
 * The point of a route that is nearest to a point that you gave.
 * @typedef {object} Nearest
 * @property {number} s The distance of the nearest point along the route, in metres.
 * @property {[number, number, number]} position The nearest point, as x, y and z in metres.
 * @property {number} distance How far it is from your point, in metres. If you gave only x and z, it is measured in plan.
 */

/**
 * One row of an alignment's curve table: a circular arc, and the transitions into and out of it. The abbreviations are those of surveyors' tables.
 * @typedef {object} CurveElements
 * @property {[number, number]} intersection The x and z at which the two tangents meet (PI, or JD), in metres. For a curve of 180 degrees or more, this is the curve's start.
 * @property {[number, number]} center The x and z of the arc's centre, in metres.
 * @property {number} deflection The angle by which the curve turns, in degrees. It is positive for a turn to the right.
 * @property {number} radius The radius of the arc (R), in metres.
 * @property {[number, number]} transitions The lengths of the transitions before and after the arc (Ls1 and Ls2), in metres.
 * @property {[number, number]} tangents The lengths from the intersection to the curve's start and to its end (T1 and T2), in metres. They are 0 for a curve of 180 degrees or more.
 * @property {number} length The length of the curve with its transitions (L), in metres.
 * @property {number} external The length from the intersection to the arc's circle (E), in metres. It is 0 for a curve of 180 degrees or more.
 * @property {number[]} distances The distances along the route of five main points, in metres: the curve's start (TS, or ZH), the arc's start (SC, or HY), the middle (MC, or QZ), the arc's end (CS, or YH) and the curve's end (ST, or HZ).
 * @property {number[]} chainages The chainages of the same five points, in metres.
 */

/**
 * A turnout, where a branch leaves a through track. In its normal position it leads along the through track; reversed, it leads to the branch. A scene has its two moving blades in the normal position, as the parts "blade_through:NAME" and "blade_branch:NAME".
 * @typedef {object} Turnout
 * @property {number} s The distance along the through track at which the branch leaves, in metres.
 * @property {number} frog The distance along the through track of the frog's point, where the rails cross, in metres.
 * @property {[number, number]} clear The distances along the through track and along the branch at which their rails have parted, in metres.
 * @property {[number, number, number]} throughPivot The heel about which the through track's blade turns, as x, y and z in metres.
 * @property {[number, number, number]} branchPivot The heel about which the branch's blade turns, as x, y and z in metres.
 * @property {[number, number, number]} axis The unit axis about which both blades turn.
 * @property {number} swing The angle by which both blades turn from normal to reversed, in degrees, by the right-hand rule.
 * @property {number} through The route index of the through track.
 * @property {number} branch The route index of the branch.
 * @property {boolean} backward Whether the branch leaves towards the start of the through track.
 * @property {boolean} atEnd Whether the branch meets the through track with its end, and not with its start.
 * @property {Side} side The side of the through track to which the branch goes.
 */

/**
 * Two tracks that meet end to end.
 * @typedef {object} Join
 * @property {number} route The route index of the first track.
 * @property {boolean} atEnd Whether the first track meets the second with its end, and not with its start.
 * @property {number} otherRoute The route index of the second track.
 * @property {boolean} otherAtEnd Whether the second track meets the first with its end, and not with its start.
 */

/**
 * One edge of a platform, beside one track. An island platform between two tracks is listed as two edges, one after the other.
 * @typedef {object} Platform
 * @property {number} from The distance along the track at which the platform starts, in metres.
 * @property {number} to The distance along the track at which the platform ends, in metres.
 * @property {number} edge How far the platform's edge is from the middle of the track, in metres.
 * @property {number} height The height of the platform above the route, in metres.
 * @property {number} doorSpacing The distance from the middle of one screen door to the next, in metres.
 * @property {number} doors The number of screen doors. They are spread evenly about the middle of the platform.
 * @property {number} route The route index of the track.
 * @property {number} opposite For an island, the route index of the track on its other side. Otherwise it equals `route`.
 * @property {Side} side The side of the track on which the platform lies.
 */

/**
 * A signal, a stop or a post on a track.
 * @typedef {object} Marker
 * @property {number} s The distance along the track, in metres.
 * @property {[number, number, number]} position Where the marker stands, as x, y and z in metres.
 * @property {number} route The route index of the track.
 * @property {MarkerKind} kind What the marker is.
 * @property {boolean} backward Whether the marker is for trains that run towards the start of the track.
 */

/**
 * A place on a track, and a direction along that track.
 * @typedef {object} TrackPlace
 * @property {number} s The distance along the track, in metres.
 * @property {number} route The route index of the track.
 * @property {boolean} backward Whether the direction is towards the start of the track.
 */

/**
 * Where and why a walk along the tracks ended.
 * @typedef {object} Arrival
 * @property {TrackPlace} place The place where the walk ended, and its direction there.
 * @property {number} left The part of the distance that the walk did not cover, in metres.
 * @property {Halt} halt Why the walk ended.
 * @property {number} turnout If a turnout was set against the walk, the index of that turnout. Otherwise 0.
 */

/**
 * A place for a town, a base or a prefab, from an `objectives` layer.
 * @typedef {object} DrawnSite
 * @property {[number, number, number]} position The x, y and z of its middle, in metres.
 * @property {[number, number]} size Its length and its width, in metres. For a round site, both are its diameter.
 * @property {number} rotation Its turn about the y axis, in degrees: 90 takes its length from +x to -z.
 * @property {boolean} isRound Whether it is a circle, and not a rectangle.
 * @property {boolean} hasPad Whether it is levelled to the height of its middle.
 */

/**
 * A place on a site's edge at which a route may end.
 * @typedef {object} Entrance
 * @property {[number, number, number]} position Its x, the site's height, and its z, in metres.
 * @property {number} bearing The way out, in degrees clockwise from north, which is -z.
 * @property {number} site The index of its site.
 */

/**
 * One route at a junction, which is a place where routes meet on the level.
 * @typedef {object} JunctionRoute
 * @property {[number, number, number]} position The junction's x, y and z, in metres.
 * @property {number} s The junction's distance along the route, in metres.
 * @property {number} junction The index of the junction.
 * @property {JunctionKind} kind What meets at the junction.
 * @property {number} route The index of the route.
 */

/**
 * What something that moves over the land can manage. The defaults are those of a person.
 * @typedef {object} Mobility
 * @property {boolean} onRails Whether it can go along railways, and over their bridges and through their tunnels. Default: 1.
 * @property {number} maxSlope The steepest ground, in degrees. Default: 35, and 18 suits a car.
 * @property {number} maxDepth The deepest water, in metres. Default: 0.6, and 0.3 suits a car.
 * @property {number} radius The metres that it keeps from scatter, and from the edges of bridges and tunnels. Default: 0.3, and 1 suits a car.
 * @property {number} obstacle Scatter is in its way if the group's `radius` is at least these metres. Default: 1, and 0.8 suits a car.
 */

/**
 * A place where ways meet or end.
 * @typedef {object} GraphNode
 * @property {[number, number, number]} position Its x, y and z, in metres. A site's is its middle, though its edges end at its entrances.
 * @property {NodeKind} kind What is there.
 */

/**
 * The part of a route between two nodes.
 * @typedef {object} GraphEdge
 * @property {[number, number]} span The distances along the route at which it begins and ends, in metres.
 * @property {number} route The index of its route.
 * @property {number} from The index of the node at which it begins.
 * @property {number} to The index of the node at which it ends.
 * @property {Travel} travel What can use it.
 */

/**
 * One edge of a path.
 * @typedef {object} PathStep
 * @property {number} edge The index of the edge.
 * @property {boolean} backward Whether it is taken from its `to` to its `from`.
 */

/**
 * A place in the middle of a lane.
 * @typedef {object} LanePoint
 * @property {[number, number, number]} position Its x, y and z on the surface, in metres.
 * @property {number} width The lane's width in metres, or a railway's gauge.
 * @property {number} lane The index of the lane among those of its edge.
 * @property {boolean} backward Whether the lane's traffic runs from the edge's `to` to its `from`.
 */

/**
 * What a mesh or a scene includes, and how its edges meet the neighbouring tiles.
 * @typedef {object} MeshOptions
 * @property {[number, number, number, number]} coarser How many levels of detail coarser the neighbouring tiles are, at the world's -x, +x, -z and +z. Each level doubles the step. The finer tile adapts its edge, so give 0 for a neighbour that is finer. Default: 0.
 * @property {boolean} clip Whether tunnels are cut out of the ground. Default: yes.
 * @property {number} portalStep The step that tunnel portals are built for, in metres. Give tiles of different levels the same value: the coarsest step at which you show a portal. Default: 0, which means the grid's step.
 * @property {boolean} colors Whether the ground gets vertex colours as well as weights. Default: no.
 * @property {boolean} structures Whether a scene includes track, bridges, tunnels and the things along routes. Default: yes.
 * @property {boolean} water Whether a scene includes rivers. Default: yes.
 * @property {boolean} scatter Whether a scene includes trees, rocks and other scatter. Default: yes.
 */

/**
 * The greatest or least value of a measure along a route, and where it is found.
 * @typedef {object} Extreme
 * @property {number} value The value, or 0 if the route has none.
 * @property {number} s The distance along the route in metres, or -1 if the route has no such value.
 */

/**
 * The figures of one route.
 * @typedef {object} RouteFigures
 * @property {Extreme} grade The steepest rise or fall per metre, without its sign.
 * @property {Extreme} radius The tightest radius in plan, in metres. A straight route has none.
 * @property {Extreme} cover The least height of the ground above the route in a tunnel, in metres. A route without a tunnel has none.
 * @property {number} cut The earth that the route would dig out if it were the only route, in cubic metres.
 * @property {number} fill The earth that the route would fill in if it were the only route, in cubic metres.
 * @property {number} cost The cost of the route's open track, bridges, tunnels, cut and fill. The prices are the `costs` of its plan, or else those of its track.
 */

/**
 * One fault along a part of a route.
 * @typedef {object} Finding
 * @property {number} from The distance at which the fault starts, in metres.
 * @property {number} to The distance at which the fault ends, in metres.
 * @property {number} s The distance at which the fault is worst, in metres.
 * @property {number} value How bad the fault is at `s`. Each kind of fault says what this measures.
 * @property {Fault} fault The kind of fault.
 * @property {number} route The index of the route.
 * @property {number} otherRoute If the route comes too close to a route, the index of that route. Otherwise it equals `route`.
 */

/**
 * Your arrays for a mesh, which `cutfill_mesh_new` reads and `cutfill_mesh_copy` writes. Every array but `positions` may be NULL, though `cutfill_mesh_new` needs `indices` too.
 * @typedef {object} MeshBuffers
 * @property {number} vertices The number of vertices that each vertex array holds, or has room for.
 * @property {number} triangles The number of triangles that `indices` and `sources` hold, or have room for.
 * @property {number} positions 3 floats for each vertex: its position, in the axes and units of the space.
 * @property {number} normals 3 floats for each vertex: its unit normal.
 * @property {number} uvs 2 floats for each vertex: its texture coordinates, in metres.
 * @property {number} colors 4 floats for each vertex: linear red, green, blue and alpha, from 0 to 1.
 * @property {number} weights 4 floats for each vertex. The mesh's material says what they mean.
 * @property {number} indices 3 vertex indices for each triangle.
 * @property {number} sources 1 index for each triangle, which is only ever written. For a clipped mesh it is the triangle of the original mesh that this one came from. For any other it is the triangle's own index in the mesh.
 */

/**
 * The coordinate system of an engine. Choose an origin near what you show, because a 32-bit float loses precision far from 0.
 * @typedef {object} Space
 * @property {[number, number, number]} origin The point of the world that becomes 0, 0, 0, as the world's own x, y and z in metres.
 * @property {Axes} axes The engine's axes, units and winding. They do not affect UVs, colours or weights.
 */

/**
 * The size of a mesh, and what it holds.
 * @typedef {object} MeshShape
 * @property {number} vertices The number of vertices.
 * @property {number} triangles The number of triangles.
 * @property {number} has The attributes that the vertices have, as a sum of `CUTFILL_HAS_` bits.
 * @property {Material} material What the mesh is made of.
 */

/**
 * A gap in the rim of a lake or a river, where a cutting, a crater or a later layer would let the water out.
 * @typedef {object} Leak
 * @property {[number, number, number]} position The x, y and z of the lowest ground in the gap, in metres.
 * @property {number} depth How far that ground lies below the water, in metres.
 * @property {number} layer The index of the water's layer in the recipe.
 */

/**
 * One instance of a model, in the world's own space. A model's own axes are x to the right, y up and -z forward.
 * @typedef {object} Placement
 * @property {[number, number, number]} position Where the model's origin is, as x, y and z in metres.
 * @property {[number, number, number, number]} rotation The model's rotation, as a unit quaternion: x, y, z and w.
 * @property {number} scale The factor by which the model is scaled along every axis.
 * @property {bigint} id Together with `group`, a lasting identity for the placement, such as a list of felled trees needs.
 * @property {number} group The index of the placement's group, among the world's group names.
 * @property {number} model The index of the placement's model, among the world's model names.
 * @property {number} variant A random number, for choosing one of the model's looks.
 */

/**
 * The position, scale and rotation of an instance in an engine's space. The model's mesh must be in the same axes.
 * @typedef {object} Transform
 * @property {[number, number, number]} position The position from the space's origin, in the axes and units of the space.
 * @property {number} scale The factor by which the model is scaled along every axis.
 * @property {[number, number, number, number]} rotation The rotation, as a unit quaternion: x, y, z and w.
 */

/**
 * The lowest and the highest point of the ground under a rectangle.
 * @typedef {object} Footing
 * @property {[number, number, number]} lowest The lowest point, as x, y and z in metres. A foundation must go down to it.
 * @property {[number, number, number]} highest The highest point, as x, y and z in metres. A floor must clear it.
 */

/**
 * What a scene holds.
 * @typedef {object} SceneShape
 * @property {[number, number, number]} origin A point near the scene, as x, y and z in metres. It is a good origin for the space to copy the scene in.
 * @property {number} placements The number of placements.
 * @property {number} parts The number of parts, each of which is one mesh.
 */

/**
 * A rectangle on the ground. It includes its edges.
 * @typedef {object} Area
 * @property {[number, number]} least The least x and z, in metres.
 * @property {[number, number]} most The greatest x and z, in metres.
 */

/**
 * The limits that a connection keeps to.
 * @typedef {object} ConnectOptions
 * @property {number} minRadius The tightest radius in plan, in metres. Default: 200.
 * @property {number} maxGrade The steepest rise or fall per metre. Default: 0.035.
 * @property {number} transition The length of the clothoid that leads from a straight to the tightest radius, in metres. With 0 there are no transitions. Default: 30.
 * @property {number} verticalRadius The radius of the vertical curves, in metres. Default: 2,000.
 * @property {number} maxDetour The greatest length of the connection, as a multiple of the straight distance between its ends in plan. A loop needs more than the default. Default: 2.
 */

/**
 * A place, and the direction in which track runs through it.
 * @typedef {object} TrackPose
 * @property {[number, number, number]} position The place, as x, y and z in metres.
 * @property {number} bearing The direction in plan, in degrees clockwise from north. North is -z.
 * @property {number} grade The rise per metre in plan.
 */

/**
 * The earth that a route would move if it were the only route, and the route's cost.
 * @typedef {object} Price
 * @property {number} cut The earth to dig out, in cubic metres.
 * @property {number} fill The earth to fill in, in cubic metres.
 * @property {number} cost The cost of the route's open track, bridges, tunnels, cut and fill. The prices are the `costs` of its plan, or else those of its track.
 */

/**
 * What makes a spot good for an objective.
 * @typedef {object} ObjectiveOptions
 * @property {number} draw Which draw to make. Another number gives other spots in the same world. Default: 0.
 * @property {Area} area The rectangle that holds the spots and the ways between them. Default: x and z from -512 to 512 m.
 * @property {number} spacing The least distance between two spots, in metres. Default: 0, which means half the side of a square that is one spot's share of the area.
 * @property {number} radius The radius of a spot, in metres. Default: 8.
 * @property {number} relief The greatest difference in height within a spot, in metres. Default: 1.5.
 * @property {number} maxSlope The steepest slope that can be walked on, in degrees. Default: 35.
 * @property {number} step The distance between the samples that the search looks at, in metres. Default: 2.
 */

/**
 * Facts that an elevation file may not state itself. Each defaults to 0, which means that it is not given.
 * @typedef {object} ElevationOptions
 * @property {Raw} raw The sample format, if the file is a raw heightmap.
 * @property {number} columns The number of columns of a raw heightmap. A square one does not need it.
 * @property {boolean} hasOrigin Whether `origin` is given.
 * @property {[number, number]} origin The x and z of the first sample in metres, in place of the file's own.
 * @property {number} step The distance between samples, in metres. A heightmap needs it. A LandXML surface is sampled at this step.
 * @property {[number, number]} range The heights in metres of a heightmap's black and of its white. Integer samples need it. Float samples are metres without it, and run from 0 to 1 with it.
 * @property {number} units The metres in the file's unit of height, in place of its own. A file without a coordinate system has its plan in that unit too.
 * @property {number} noData The sample that stands for a gap, in place of the file's own.
 * @property {boolean} hasNoData Whether `no_data` is given.
 * @property {Colors} colors How a picture's colours hold heights, if they do.
 * @property {boolean} keepGaps Whether `cutfill_elevation_new` leaves gaps unfilled, so that the ground below shows through.
 */

/**
 * What is wanted of a place. Each defaults to 0, which means that it is not given.
 * @typedef {object} PlaceOptions
 * @property {boolean} keepGaps Whether the ground's gaps are left unfilled.
 * @property {[number, number, number, number]} area The least x and z of a rectangle to cut the ground to, and then the greatest, in metres.
 * @property {[number, number, number, number]} bounds The same as west, south, east and north, in degrees.
 * @property {number} corridor The metres beyond the lines to cut the ground to. Without it, 2 to 8 km if it must be resampled.
 * @property {number} step The metres at which the ground is resampled. Without it, about its own step.
 * @property {number} tolerance The metres by which a mapped line may stray from its nodes. Without it, 3.
 * @property {number} maxGrade The steepest rise per metre of a line that follows the ground. Without it, what suits its kind.
 */

/**
 * A question about a run of samples in a grid. The run is divided into parts, and an answer has a digest for each part.
 * @typedef {object} Challenge
 * @property {number} first The index of the first sample in question, counted row by row. Start with 0.
 * @property {number} count The number of samples in question. Start with all the grid's samples.
 * @property {number} parts The number of parts, from 1 to 4,096.
 */

/**
 * How a client turns a world's heights into the triangles that it stands on.
 * @typedef {object} Surface
 * @property {Rounding} rounding How each height is stored. Default: exactly.
 * @property {Diagonal} diagonal How each cell is divided. Default: by the main diagonal.
 * @property {number} step The distance between samples in metres, from 0.01 to 1,000. Default: 0.5.
 * @property {[number, number]} origin The x and z of the sample in column 0 and row 0, in metres. Default: 0, 0.
 * @property {number} portalStep The step that tunnel portals are built for, in metres, as in the client's mesh options. Default: 0, which means `step`.
 */

/**
 * The surface that a point would land on if it fell straight down.
 * @typedef {object} Floor
 * @property {number} height The height of the floor, in metres. For a point inside rock, it is the height of the ground above the point.
 * @property {[number, number, number]} normal The unit normal of the floor.
 * @property {number} depth How deep the point is inside rock, in metres, or 0 if it is not. That is the way up to the ground, or the way to a tunnel if one is nearer and within 8 m.
 * @property {Solid} solid What the floor belongs to.
 * @property {number} route The index of the route that the floor belongs to, or 0 for the ground. For an object or a train it is the id, and for a model the index among the recipe's models.
 */

/**
 * A straight line between two points. It may cross at most 65,536 cells along x, and as many along z.
 * @typedef {object} Ray
 * @property {[number, number, number]} from The start, as x, y and z in metres.
 * @property {[number, number, number]} to The end, as x, y and z in metres.
 */

/**
 * The first triangle that a ray hits. If the ray hits nothing, every field is 0.
 * @typedef {object} Hit
 * @property {number} distance The distance from the ray's start to the hit, in metres.
 * @property {[number, number, number]} position The point that was hit, as x, y and z in metres.
 * @property {[number, number, number]} normal The triangle's unit normal, on the side that the ray came from.
 * @property {Solid} solid What the triangle belongs to.
 * @property {number} route The index of the route that the triangle belongs to, or 0 for the ground. For an object or a train it is the id, and for a model the index among the recipe's models.
 */

/**
 * The state of a collider's cache.
 * @typedef {object} CacheUse
 * @property {number} tiles The number of tiles in the cache.
 * @property {number} bytes The memory that those tiles take, in bytes.
 * @property {number} built The number of tiles that the collider has built so far, including those that it has dropped again.
 */

/**
 * A command that a game gives to a simulation between two ticks.
 * @typedef {object} Input
 * @property {InputKind} kind What the input does.
 * @property {number} subject The id of the train, or the index of the turnout, that the input is for.
 * @property {number} value A number whose meaning depends on `kind`. It must not be NaN.
 * @property {number} brake The brake of a manually driven train, from 0 to 1. For other kinds, set it to 0.
 */

/**
 * How far a simulation has run.
 * @typedef {object} Clock
 * @property {number} tick The number of ticks so far.
 * @property {number} time The time so far, in seconds: `tick` divided by `rate`.
 * @property {number} rate The number of ticks in a second.
 */

/**
 * Something that happened to a train.
 * @typedef {object} Event
 * @property {number} tick The first tick whose state shows the event.
 * @property {number} train The id of the train.
 * @property {EventKind} kind What happened.
 * @property {number} subject The section, marker or turnout that `kind` speaks of, or 0 if it speaks of none.
 */

/**
 * The state of a train at the current tick.
 * @typedef {object} Train
 * @property {TrackPlace} front Where the leading end of the train is, and its direction of travel.
 * @property {Input} drive How the train is driven, as the input that would set it so.
 * @property {number} speed The speed in metres per second. It is never negative.
 * @property {number} dwell How much longer the train waits at its stop, in seconds.
 * @property {number} length The length of the train, in metres.
 * @property {number} id The train's id, which is the number of trains that were added before it.
 * @property {number} cars The number of cars.
 * @property {Section} section What carries the leading end of the train.
 * @property {boolean} flipped Whether the train has turned back, so that its last car leads.
 */

/**
 * What one car of a train is.
 * @typedef {object} CarDesign
 * @property {number} length Its length over its couplings, in metres.
 * @property {number} bogies The metres between its two bogies.
 * @property {number} middle The metres to its middle from the end of the train that first led.
 */

/**
 * The position and the rotation of a model, whose own axes are x to the right, y up and -z forward.
 * @typedef {object} Pose
 * @property {[number, number, number]} position The position, as x, y and z in metres.
 * @property {[number, number, number, number]} rotation The rotation, as a unit quaternion: x, y, z and w.
 */

/**
 * One car of a train. A car keeps facing the way that its train first ran, even when the train turns back.
 * @typedef {object} Car
 * @property {Pose} body The pose of the body: midway on the straight line between the bogies, and leaning as they do.
 * @property {Pose} frontBogie The pose of the front bogie, aligned with the track under it.
 * @property {Pose} rearBogie The pose of the rear bogie, aligned with the track under it.
 * @property {[number, number]} doors How far the left doors and the right doors are open, from 0 (shut) to 1.
 */

/**
 * The state of a turnout at the current tick.
 * @typedef {object} TurnoutState
 * @property {number} blades How far to draw the blades turned, as a share of the turnout's `swing`: 0 is normal, and 1 is reversed.
 * @property {boolean} reversed Whether the turnout leads to its branch.
 * @property {boolean} locked Whether a train is on the turnout, so that it cannot be moved.
 */

/**
 * The movement that an audit allows. The defaults suit a person on foot.
 * @typedef {object} Policy
 * @property {number} speed The highest speed in plan, in metres per second. Default: 7.
 * @property {number} jump The most that a jump lifts the feet, in metres. Default: 1.2.
 * @property {number} step The highest step that a player can walk up, in metres. Default: 0.4.
 * @property {number} slope The steepest slope that a player can run up at full speed, in degrees. Default: 50.
 * @property {number} tolerance How far a reported position may be wrong, in metres. The rounding error of a 32-bit float at that position is added. Default: 0.25.
 * @property {number} radius The radius of a player's body, in metres. Any floor within it carries the player. Default: 0.4.
 * @property {number} gravity The game's gravity, in metres per second squared. Default: 9.81.
 * @property {number} fall The highest speed of a fall, in metres per second. Default: 100.
 * @property {number} jitter How far a reported time may be wrong, in seconds. Default: 0.03.
 * @property {number} latency How long before and after a change of the world a client may have either world, in seconds. Default: 1.
 * @property {number} acceleration The most by which the speed in plan grows, in metres per second squared. Default: 1,000,000, which is at once.
 * @property {number} flight The highest speed at which a player flies upward, in metres per second. Default: 0, which is no flight.
 * @property {number} swim The highest speed in water, in metres per second. With 0, water carries nobody. Default: 10,000, so `speed` alone counts.
 * @property {number} silence The longest time between two sightings, in seconds. Default: 60.
 * @property {number} wall No height is gained on ground that is steeper than this, in degrees. Default: 75.
 * @property {number} cellar How deep under the ground a sighting on an object may be, in metres. Default: 8.
 * @property {number} reach How far from the feet a shot may start, in metres. Default: 3.
 * @property {number} range The longest shot, in metres. Default: 4,000.
 */

/**
 * Where a player's feet were, and when.
 * @typedef {object} Sighting
 * @property {number} time The time by the server's clock, in seconds. It must not be earlier than the player's last sighting.
 * @property {[number, number, number]} position The position of the feet, as x, y and z in metres.
 * @property {number} player Any number that identifies the player.
 * @property {Stance} stance How the player came there.
 */

/**
 * A straight shot that a player claims to have landed.
 * @typedef {object} Shot
 * @property {number} time The time by the server's clock, in seconds.
 * @property {[number, number, number]} from The muzzle or the eye, as x, y and z in metres.
 * @property {[number, number, number]} to The point that was hit, as x, y and z in metres.
 * @property {number} player The number that identifies the player who fired.
 */

/**
 * One case of cheating: who did what, when, where and by how much.
 * @typedef {object} Offence
 * @property {number} time The time of the offence, in seconds.
 * @property {[number, number, number]} position The place of the offence, as x, y and z in metres.
 * @property {number} metres The size of the offence, in metres. Each kind of cheat says what this measures.
 * @property {number} player The number that identifies the player.
 * @property {Cheat} cheat What the player did.
 */

/**
 * Where a shape is put. It is scaled, then turned, and then moved.
 * @typedef {object} ObjectPose
 * @property {[number, number, number]} position The place of the shape's origin, as x, y and z in metres.
 * @property {[number, number, number, number]} rotation A unit quaternion, as x, y, z and w. Four zeros mean that it is not turned.
 * @property {number} scale The same along every axis, from 0.001 to 1,000. 0 means 1.
 */

/**
 * How a match is recorded.
 * @typedef {object} MatchOptions
 * @property {number} checkpointEvery The number of ticks from one checkpoint to the next, up to 65,536. Default: 0, which means one second.
 * @property {number} cacheBytes The most bytes for the audit's cache of triangles. Default: 0, which means 128 MiB.
 */

/**
 * The resources that a replay may use.
 * @typedef {object} ReplayOptions
 * @property {number} maxTicks The most ticks that the replay may run. Default: 100,000,000.
 * @property {number} cacheBytes The most bytes for the audit's cache of triangles. Default: 0, which means 128 MiB.
 */

/**
 * How much of a replay has been verified. A whole replay may still hold offences.
 * @typedef {object} Verdict
 * @property {number} tick The tick that the replay has run to. If the replay differs, this is the first checkpoint that does.
 * @property {number} agreed The tick of the last checkpoint that agrees.
 * @property {number} checkpoints The number of checkpoints that agree.
 * @property {number} offences The number of offences so far, including those that you have taken.
 * @property {number} bytes The number of bytes of the file whose seals hold.
 * @property {Standing} standing The outcome so far.
 */

/**
 * Statistics of the heights on a grid. A share runs from 0 to 1.
 * @typedef {object} Stats
 * @property {number} relief The highest height minus the lowest, in metres.
 * @property {number} mean The mean height, in metres.
 * @property {number} deviation The standard deviation of the heights, in metres.
 * @property {[number, number, number]} thirds The shares of the ground in the lowest, middle and highest third of the relief.
 * @property {number[]} quantiles The heights at the ranks 0, 1/32, 2/32 and so on up to 1, in metres. They can serve unchanged as the target of a `match` layer.
 * @property {number[]} slopes The shares of the ground with slopes of 0 to 5, 5 to 15, 15 to 25, 25 to 35, 35 to 45, and over 45 degrees.
 * @property {number} steep The share of the ground that is steeper than 35 degrees.
 * @property {number} reachable The share of the ground up to 35 degrees steep that lies in its largest connected piece.
 * @property {number} pits The number of closed hollows per square kilometre that are at least 2% of the relief deep.
 * @property {number} hills The number of summits per square kilometre that stand at least 2% of the relief above their saddle.
 * @property {number} depressions The share of the land that lies in closed depressions. A world's water counts as an outlet.
 * @property {number} hack Hack's exponent: a stream's length grows as this power of the area that it drains. Real land has 0.47 to 0.62. It is 0 if the map has too few streams.
 * @property {number} concavity A stream's slope falls as this power of the area that it drains. Real land has 0.3 to 0.6. It is 0 if the map has too few streams.
 */

/**
 * Where a world first differs from its golden record. The error's message also gives the values.
 * @typedef {object} Mismatch
 * @property {number} x The x of the first sample that differs, in metres, if `has_place` is set.
 * @property {number} z The z of the first sample that differs, in metres, if `has_place` is set.
 * @property {boolean} hasPlace Whether the difference can be traced to one sample.
 * @property {number} seed The seed of the world that differs.
 * @property {string} layer The name of the first layer that differs. It is empty if the difference is not in a layer.
 * @property {string} route The name of the first route that differs. It is empty if the difference is not in a route.
 */

export const ABI_VERSION = 2;
export const HAS_NORMALS = 1;
export const HAS_UVS = 2;
export const HAS_COLORS = 4;
export const HAS_WEIGHTS = 8;
export const MODEL_VARIANTS = 4;

/** @type {Record<string, Record<string, number>>} */
export const CHOICES = {
  Status: { ok: 0, argument: 1, input: 2, limit: 3, buffer: 4, resources: 5, internal: 6, mismatch: 7, unavailable: 8, cancelled: 9 },
  Stage: { idle: 0, planning: 1, meshing: 2, checking: 3, verifying: 4 },
  Section: { open: 0, bridge: 1, tunnel: 2 },
  Along: { distance: 0, fraction: 1 },
  Side: { left: 0, right: 1 },
  MarkerKind: { signal: 0, stop: 1, post: 2 },
  Halt: { arrived: 0, end: 1, against: 2 },
  JunctionKind: { roads: 0, level_crossing: 1, diamond: 2 },
  NodeKind: { end: 0, join: 1, turnout: 2, diamond: 3, level_crossing: 4, junction: 5, station: 6, site: 7 },
  Travel: { road: 0, rail: 1 },
  Fault: { ground_above: 1, unsupported: 2, thin_cover: 3, too_close: 4, flooded: 5, grade: 6, radius: 7, obstructed: 8, pad: 9 },
  Axes: { gltf: 0, unity: 1, unreal: 2 },
  Material: { plain: 0, ground: 1, strata: 2, water: 3, gravel: 4, steel: 5, concrete: 6, masonry: 7, asphalt: 8 },
  Raw: { none: 0, r16: 1, r16_big: 2, f32: 3, f64: 4 },
  Colors: { none: 0, terrain_rgb: 1, terrarium: 2 },
  Rounding: { f64: 0, f32: 1, u16: 2 },
  Diagonal: { main: 0, other: 1, alternating: 2 },
  Solid: { none: 0, ground: 1, track: 2, bridge: 3, tunnel: 4, platform: 5, object: 6, model: 7, train: 8 },
  InputKind: { automatic: 0, manual: 1, speed: 2, doors: 3, reverse: 4, turnout: 5, remove: 6 },
  EventKind: { section: 0, arrived: 1, arrived_at_end: 2, departed: 3, reversed: 4, doors_opening: 5, doors_open: 6, doors_closing: 7, doors_closed: 8, turnout: 9, held: 10, passed_red: 11, struck: 12, waiting: 13 },
  Stance: { on_foot: 0, on_object: 1, in_vehicle: 2, teleported: 3 },
  Cheat: { underground: 0, hovering: 1, too_fast: 2, through_hill: 3, shot_through_hill: 4, wrong_digest: 5, climbing: 6, through_solid: 7, accelerating: 8, silent: 9, shot_from_afar: 10, shot_too_far: 11, shot_through_solid: 12 },
  Subject: { players: 0, player: 1, vehicles: 2, vehicle_of: 3 },
  Standing: { whole: 0, unfinished: 1, altered: 2, differs: 3 },
};

/**
 * Each field's offset and type, and an array's length.
 * @type {Record<string, { size: number, defaults?: string, fields: Record<string, [number, string, number?]> }>}
 */
export const STRUCTS = {
  Error: { size: 512, fields: { status: [0, 'Status'], message: [4, 'char', 508] } },
  RecipeOptions: { size: 44, defaults: 'cutfill_recipe_options_default', fields: { maxBytes: [4, 'u32'], maxLayers: [8, 'u32'], maxWork: [12, 'u32'], maxRoutePoints: [16, 'u32'], maxRouteKm: [20, 'u32'], maxScatter: [24, 'u32'], maxPatches: [28, 'u32'], maxEffort: [32, 'u32'], maxMemory: [36, 'u32'], untrusted: [40, 'flag'] } },
  WorldOptions: { size: 24, defaults: 'cutfill_world_options_default', fields: { siteTableCells: [4, 'u32'], siteTableCenter: [8, 'f64', 2] } },
  Site: { size: 48, fields: { cell: [0, 'i32', 2], position: [8, 'f64', 2], height: [24, 'f64'], roughness: [32, 'f64'], tier: [40, 'u32'] } },
  Progress: { size: 32, fields: { share: [0, 'f64'], steps: [8, 'u64'], bytes: [16, 'u64'], stage: [24, 'Stage'] } },
  Grid: { size: 40, fields: { originX: [0, 'f64'], originZ: [8, 'f64'], step: [16, 'f64'], columns: [24, 'u32'], rows: [28, 'u32'], tileX: [32, 'i32'], tileZ: [36, 'i32'] } },
  RiverPoint: { size: 64, fields: { river: [0, 'u64'], into: [8, 'u64'], position: [16, 'f64', 3], width: [40, 'f64'], area: [48, 'f64'], isStill: [56, 'flag'] } },
  Flow: { size: 16, fields: { direction: [0, 'f64', 2] } },
  Culvert: { size: 72, fields: { inlet: [0, 'f64', 3], outlet: [24, 'f64', 3], diameter: [48, 'f64'], s: [56, 'f64'], route: [64, 'u32'] } },
  LandCache: { size: 24, fields: { bytes: [0, 'u64'], mostBytes: [8, 'u64'], solved: [16, 'u64'] } },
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
  DrawnSite: { size: 56, fields: { position: [0, 'f64', 3], size: [24, 'f64', 2], rotation: [40, 'f64'], isRound: [48, 'flag'], hasPad: [52, 'flag'] } },
  Entrance: { size: 40, fields: { position: [0, 'f64', 3], bearing: [24, 'f64'], site: [32, 'u32'] } },
  JunctionRoute: { size: 48, fields: { position: [0, 'f64', 3], s: [24, 'f64'], junction: [32, 'u32'], kind: [36, 'JunctionKind'], route: [40, 'u32'] } },
  Mobility: { size: 40, defaults: 'cutfill_mobility_default', fields: { onRails: [4, 'flag'], maxSlope: [8, 'f64'], maxDepth: [16, 'f64'], radius: [24, 'f64'], obstacle: [32, 'f64'] } },
  GraphNode: { size: 32, fields: { position: [0, 'f64', 3], kind: [24, 'NodeKind'] } },
  GraphEdge: { size: 32, fields: { span: [0, 'f64', 2], route: [16, 'u32'], from: [20, 'u32'], to: [24, 'u32'], travel: [28, 'Travel'] } },
  PathStep: { size: 8, fields: { edge: [0, 'u32'], backward: [4, 'flag'] } },
  LanePoint: { size: 40, fields: { position: [0, 'f64', 3], width: [24, 'f64'], lane: [32, 'u32'], backward: [36, 'flag'] } },
  MeshOptions: { size: 48, defaults: 'cutfill_mesh_options_default', fields: { coarser: [4, 'u32', 4], clip: [20, 'flag'], portalStep: [24, 'f64'], colors: [32, 'flag'], structures: [36, 'flag'], water: [40, 'flag'], scatter: [44, 'flag'] } },
  Extreme: { size: 16, fields: { value: [0, 'f64'], s: [8, 'f64'] } },
  RouteFigures: { size: 72, fields: { grade: [0, 'Extreme'], radius: [16, 'Extreme'], cover: [32, 'Extreme'], cut: [48, 'f64'], fill: [56, 'f64'], cost: [64, 'f64'] } },
  Finding: { size: 48, fields: { from: [0, 'f64'], to: [8, 'f64'], s: [16, 'f64'], value: [24, 'f64'], fault: [32, 'Fault'], route: [36, 'u32'], otherRoute: [40, 'u32'] } },
  MeshBuffers: { size: 56, defaults: 'cutfill_mesh_buffers_default', fields: { vertices: [8, 'u64'], triangles: [16, 'u64'], positions: [24, 'u32'], normals: [28, 'u32'], uvs: [32, 'u32'], colors: [36, 'u32'], weights: [40, 'u32'], indices: [44, 'u32'], sources: [48, 'u32'] } },
  Space: { size: 32, fields: { origin: [0, 'f64', 3], axes: [24, 'Axes'] } },
  MeshShape: { size: 24, fields: { vertices: [0, 'u64'], triangles: [8, 'u64'], has: [16, 'u32'], material: [20, 'Material'] } },
  Leak: { size: 40, fields: { position: [0, 'f64', 3], depth: [24, 'f64'], layer: [32, 'u32'] } },
  Placement: { size: 88, fields: { position: [0, 'f64', 3], rotation: [24, 'f64', 4], scale: [56, 'f64'], id: [64, 'id'], group: [72, 'u32'], model: [76, 'u32'], variant: [80, 'u32'] } },
  Transform: { size: 32, fields: { position: [0, 'f32', 3], scale: [12, 'f32'], rotation: [16, 'f32', 4] } },
  Footing: { size: 48, fields: { lowest: [0, 'f64', 3], highest: [24, 'f64', 3] } },
  SceneShape: { size: 40, fields: { origin: [0, 'f64', 3], placements: [24, 'u64'], parts: [32, 'u32'] } },
  Area: { size: 32, fields: { least: [0, 'f64', 2], most: [16, 'f64', 2] } },
  ConnectOptions: { size: 48, defaults: 'cutfill_connect_options_default', fields: { minRadius: [8, 'f64'], maxGrade: [16, 'f64'], transition: [24, 'f64'], verticalRadius: [32, 'f64'], maxDetour: [40, 'f64'] } },
  TrackPose: { size: 40, fields: { position: [0, 'f64', 3], bearing: [24, 'f64'], grade: [32, 'f64'] } },
  Price: { size: 24, fields: { cut: [0, 'f64'], fill: [8, 'f64'], cost: [16, 'f64'] } },
  ObjectiveOptions: { size: 80, defaults: 'cutfill_objective_options_default', fields: { draw: [4, 'u32'], area: [8, 'Area'], spacing: [40, 'f64'], radius: [48, 'f64'], relief: [56, 'f64'], maxSlope: [64, 'f64'], step: [72, 'f64'] } },
  ElevationOptions: { size: 88, defaults: 'cutfill_elevation_options_default', fields: { raw: [4, 'Raw'], columns: [8, 'u32'], hasOrigin: [12, 'flag'], origin: [16, 'f64', 2], step: [32, 'f64'], range: [40, 'f64', 2], units: [56, 'f64'], noData: [64, 'f64'], hasNoData: [72, 'flag'], colors: [76, 'Colors'], keepGaps: [80, 'flag'] } },
  PlaceOptions: { size: 104, defaults: 'cutfill_place_options_default', fields: { keepGaps: [4, 'flag'], area: [8, 'f64', 4], bounds: [40, 'f64', 4], corridor: [72, 'f64'], step: [80, 'f64'], tolerance: [88, 'f64'], maxGrade: [96, 'f64'] } },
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
  CarDesign: { size: 24, fields: { length: [0, 'f64'], bogies: [8, 'f64'], middle: [16, 'f64'] } },
  Pose: { size: 56, fields: { position: [0, 'f64', 3], rotation: [24, 'f64', 4] } },
  Car: { size: 184, fields: { body: [0, 'Pose'], frontBogie: [56, 'Pose'], rearBogie: [112, 'Pose'], doors: [168, 'f64', 2] } },
  TurnoutState: { size: 16, fields: { blades: [0, 'f64'], reversed: [8, 'flag'], locked: [12, 'flag'] } },
  Policy: { size: 152, defaults: 'cutfill_policy_default', fields: { speed: [8, 'f64'], jump: [16, 'f64'], step: [24, 'f64'], slope: [32, 'f64'], tolerance: [40, 'f64'], radius: [48, 'f64'], gravity: [56, 'f64'], fall: [64, 'f64'], jitter: [72, 'f64'], latency: [80, 'f64'], acceleration: [88, 'f64'], flight: [96, 'f64'], swim: [104, 'f64'], silence: [112, 'f64'], wall: [120, 'f64'], cellar: [128, 'f64'], reach: [136, 'f64'], range: [144, 'f64'] } },
  Sighting: { size: 40, fields: { time: [0, 'f64'], position: [8, 'f64', 3], player: [32, 'u32'], stance: [36, 'Stance'] } },
  Shot: { size: 64, fields: { time: [0, 'f64'], from: [8, 'f64', 3], to: [32, 'f64', 3], player: [56, 'u32'] } },
  Offence: { size: 48, fields: { time: [0, 'f64'], position: [8, 'f64', 3], metres: [32, 'f64'], player: [40, 'u32'], cheat: [44, 'Cheat'] } },
  ObjectPose: { size: 64, fields: { position: [0, 'f64', 3], rotation: [24, 'f64', 4], scale: [56, 'f64'] } },
  MatchOptions: { size: 16, defaults: 'cutfill_match_options_default', fields: { checkpointEvery: [4, 'u32'], cacheBytes: [8, 'u64'] } },
  ReplayOptions: { size: 24, defaults: 'cutfill_replay_options_default', fields: { maxTicks: [8, 'u64'], cacheBytes: [16, 'u64'] } },
  Verdict: { size: 48, fields: { tick: [0, 'u64'], agreed: [8, 'u64'], checkpoints: [16, 'u64'], offences: [24, 'u64'], bytes: [32, 'u64'], standing: [40, 'Standing'] } },
  Stats: { size: 424, defaults: 'cutfill_stats_default', fields: { relief: [8, 'f64'], mean: [16, 'f64'], deviation: [24, 'f64'], thirds: [32, 'f64', 3], quantiles: [56, 'f64', 33], slopes: [320, 'f64', 6], steep: [368, 'f64'], reachable: [376, 'f64'], pits: [384, 'f64'], hills: [392, 'f64'], depressions: [400, 'f64'], hack: [408, 'f64'], concavity: [416, 'f64'] } },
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
  cutfill_world_options_default: { options: 'out:WorldOptions', size: 'u32' },
  cutfill_world_new: { recipe: 'handle:Recipe', seed: 'u32', options: 'in:WorldOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_world_new_pooled: { recipe: 'handle:Recipe', seed: 'u32', options: 'in:WorldOptions', pool: 'handle:Pool', out: 'out:u32', error: 'out:Error' },
  cutfill_world_free: { world: 'handle:World' },
  cutfill_world_recipe: { world: 'handle:World', out: 'out:u32', error: 'out:Error' },
  cutfill_world_local_origin: { world: 'handle:World', x: 'out:f64', z: 'out:f64', error: 'out:Error' },
  cutfill_world_height_range: { world: 'handle:World', low: 'out:f64', high: 'out:f64', error: 'out:Error' },
  cutfill_world_height: { world: 'handle:World', x: 'f64', z: 'f64', out: 'out:f64', error: 'out:Error' },
  cutfill_world_layer_heights: { world: 'handle:World', x: 'f64', z: 'f64', out: 'out:f64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_normal: { world: 'handle:World', x: 'f64', z: 'f64', step: 'f64', out: 'out:f64', error: 'out:Error' },
  cutfill_world_water: { world: 'handle:World', x: 'f64', z: 'f64', level: 'out:f64', depth: 'out:f64', error: 'out:Error' },
  cutfill_world_resolved_json: { world: 'handle:World', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_sites: { world: 'handle:World', layer: 'in:char', minX: 'f64', minZ: 'f64', maxX: 'f64', maxZ: 'f64', out: 'out:Site', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_budget_new: { options: 'in:RecipeOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_budget_free: { budget: 'handle:Budget' },
  cutfill_budget_cancel: { budget: 'handle:Budget', error: 'out:Error' },
  cutfill_budget_renew: { budget: 'handle:Budget', error: 'out:Error' },
  cutfill_budget_progress: { budget: 'handle:Budget', out: 'out:Progress', error: 'out:Error' },
  cutfill_recipe_with_budget: { recipe: 'handle:Recipe', budget: 'handle:Budget', out: 'out:u32', error: 'out:Error' },
  cutfill_world_with_budget: { world: 'handle:World', budget: 'handle:Budget', out: 'out:u32', error: 'out:Error' },
  cutfill_world_budget: { world: 'handle:World', out: 'out:u32', error: 'out:Error' },
  cutfill_world_heights_f64: { world: 'handle:World', points: 'in:f64', count: 'u64', pool: 'handle:Pool', out: 'out:f64', capacity: 'u64', error: 'out:Error' },
  cutfill_world_heights_f32: { world: 'handle:World', points: 'in:f64', count: 'u64', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_heights_u16: { world: 'handle:World', points: 'in:f64', count: 'u64', pool: 'handle:Pool', out: 'out:u16', capacity: 'u64', clamped: 'out:u64', error: 'out:Error' },
  cutfill_world_tile_f64: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f64', capacity: 'u64', error: 'out:Error' },
  cutfill_world_tile_f32: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_tile_u16: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:u16', capacity: 'u64', clamped: 'out:u64', error: 'out:Error' },
  cutfill_world_tile_normals: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_map: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:u8', capacity: 'u64', error: 'out:Error' },
  cutfill_world_rivers: { world: 'handle:World', minX: 'f64', minZ: 'f64', maxX: 'f64', maxZ: 'f64', leastArea: 'f64', out: 'out:RiverPoint', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_flow: { world: 'handle:World', x: 'f64', z: 'f64', out: 'out:Flow', error: 'out:Error' },
  cutfill_world_culverts: { world: 'handle:World', out: 'out:Culvert', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_overview: { world: 'handle:World', out: 'out:u32', error: 'out:Error' },
  cutfill_world_set_cache_size: { world: 'handle:World', bytes: 'u64', error: 'out:Error' },
  cutfill_world_land_cache: { world: 'handle:World', out: 'out:LandCache', error: 'out:Error' },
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
  cutfill_world_drawn_sites: { world: 'handle:World', out: 'out:DrawnSite', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_drawn_site_names: { world: 'handle:World', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_entrances: { world: 'handle:World', out: 'out:Entrance', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_junctions: { world: 'handle:World', out: 'out:JunctionRoute', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_notes: { world: 'handle:World', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_mobility_default: { mobility: 'out:Mobility', size: 'u32' },
  cutfill_world_passable: { world: 'handle:World', grid: 'in:Grid', mobility: 'in:Mobility', pool: 'handle:Pool', out: 'out:u8', capacity: 'u64', error: 'out:Error' },
  cutfill_graph_new: { world: 'handle:World', out: 'out:u32', error: 'out:Error' },
  cutfill_graph_free: { graph: 'handle:Graph' },
  cutfill_graph_nodes: { graph: 'handle:Graph', out: 'out:GraphNode', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_graph_node_names: { graph: 'handle:Graph', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_graph_find: { graph: 'handle:Graph', name: 'in:char', out: 'out:u32', error: 'out:Error' },
  cutfill_graph_edges: { graph: 'handle:Graph', out: 'out:GraphEdge', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_graph_distances: { graph: 'handle:Graph', from: 'u32', travel: 'Travel', out: 'out:f64', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_graph_path: { graph: 'handle:Graph', from: 'u32', to: 'u32', travel: 'Travel', out: 'out:PathStep', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_graph_lanes: { graph: 'handle:Graph', edge: 'u32', tolerance: 'f64', out: 'out:LanePoint', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_report_new: { world: 'handle:World', step: 'f64', options: 'in:MeshOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_report_free: { report: 'handle:Report' },
  cutfill_report_figures: { report: 'handle:Report', out: 'out:RouteFigures', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_report_findings: { report: 'handle:Report', out: 'out:Finding', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_report_text: { report: 'handle:Report', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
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
  cutfill_world_field_names: { world: 'handle:World', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_field: { world: 'handle:World', name: 'in:char', x: 'f64', z: 'f64', out: 'out:f64', error: 'out:Error' },
  cutfill_world_field_values: { world: 'handle:World', name: 'in:char', points: 'in:f64', count: 'u64', pool: 'handle:Pool', out: 'out:f64', capacity: 'u64', error: 'out:Error' },
  cutfill_world_field_tile: { world: 'handle:World', name: 'in:char', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_water_tile: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_leaks: { world: 'handle:World', out: 'out:Leak', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_material_names: { world: 'handle:World', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_material_colors: { world: 'handle:World', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_world_splat: { world: 'handle:World', grid: 'in:Grid', pool: 'handle:Pool', out: 'out:f32', capacity: 'u64', error: 'out:Error' },
  cutfill_world_material_weights: { world: 'handle:World', mesh: 'handle:Mesh', out: 'out:f32', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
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
  cutfill_scene_glb_instanced: { scene: 'handle:Scene', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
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
  cutfill_assets_new: { file: 'in:u8', length: 'u64', others: 'handle:Assets', out: 'out:u32', error: 'out:Error' },
  cutfill_assets_free: { assets: 'handle:Assets' },
  cutfill_assets_hashes: { assets: 'handle:Assets', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_elevation_options_default: { options: 'out:ElevationOptions', size: 'u32' },
  cutfill_elevation_new: { file: 'in:u8', length: 'u64', surface: 'in:char', options: 'in:ElevationOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_elevation_new_difference: { elevation: 'handle:Elevation', world: 'handle:World', out: 'out:u32', error: 'out:Error' },
  cutfill_elevation_free: { elevation: 'handle:Elevation' },
  cutfill_elevation_asset: { elevation: 'handle:Elevation', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_elevation_json: { elevation: 'handle:Elevation', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_elevation_recipe: { elevation: 'handle:Elevation', over: 'in:char', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_elevation_warnings: { elevation: 'handle:Elevation', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_survey_new: { file: 'in:u8', length: 'u64', grades: 'in:u8', gradesLength: 'u64', markers: 'in:u8', markersLength: 'u64', alignment: 'in:char', profile: 'in:char', out: 'out:u32', error: 'out:Error' },
  cutfill_survey_free: { survey: 'handle:Survey' },
  cutfill_survey_json: { survey: 'handle:Survey', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_survey_warnings: { survey: 'handle:Survey', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_place_options_default: { options: 'out:PlaceOptions', size: 'u32' },
  cutfill_place_new: { out: 'out:u32', error: 'out:Error' },
  cutfill_place_free: { place: 'handle:Place' },
  cutfill_place_add_ground: { place: 'handle:Place', file: 'in:u8', length: 'u64', name: 'in:char', crs: 'in:char', options: 'in:ElevationOptions', error: 'out:Error' },
  cutfill_place_add_map: { place: 'handle:Place', file: 'in:u8', length: 'u64', tags: 'in:char', crs: 'in:char', isRail: 'flag', error: 'out:Error' },
  cutfill_place_add_survey: { place: 'handle:Place', survey: 'handle:Survey', error: 'out:Error' },
  cutfill_imported_new: { place: 'handle:Place', crs: 'in:char', options: 'in:PlaceOptions', limits: 'in:RecipeOptions', out: 'out:u32', error: 'out:Error' },
  cutfill_imported_free: { imported: 'handle:Imported' },
  cutfill_imported_json: { imported: 'handle:Imported', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_imported_asset: { imported: 'handle:Imported', out: 'out:u8', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_imported_warnings: { imported: 'handle:Imported', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_imported_report: { imported: 'handle:Imported', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_recipe_locate: { recipe: 'handle:Recipe', longitude: 'f64', latitude: 'f64', x: 'out:f64', z: 'out:f64', error: 'out:Error' },
  cutfill_recipe_degrees: { recipe: 'handle:Recipe', x: 'f64', z: 'f64', longitude: 'out:f64', latitude: 'out:f64', error: 'out:Error' },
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
  cutfill_collider_cue: { collider: 'handle:Collider', cues: 'handle:Cues', error: 'out:Error' },
  cutfill_collider_place_trains: { collider: 'handle:Collider', simulation: 'handle:Simulation', error: 'out:Error' },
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
  cutfill_simulation_consist: { simulation: 'handle:Simulation', train: 'u32', out: 'out:CarDesign', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
  cutfill_simulation_car_models: { simulation: 'handle:Simulation', train: 'u32', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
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
  cutfill_audit_cue: { audit: 'handle:Audit', cues: 'handle:Cues', time: 'f64', error: 'out:Error' },
  cutfill_audit_place_trains: { audit: 'handle:Audit', simulation: 'handle:Simulation', error: 'out:Error' },
  cutfill_shape_new_box: { width: 'f64', height: 'f64', depth: 'f64', out: 'out:u32', error: 'out:Error' },
  cutfill_shape_new_hollow: { width: 'f64', height: 'f64', depth: 'f64', out: 'out:u32', error: 'out:Error' },
  cutfill_shape_new_capsule: { radius: 'f64', height: 'f64', out: 'out:u32', error: 'out:Error' },
  cutfill_shape_new_mesh: { positions: 'in:f64', positionCount: 'u64', triangles: 'in:u32', triangleCount: 'u64', out: 'out:u32', error: 'out:Error' },
  cutfill_shape_pierceable: { shape: 'handle:Shape', out: 'out:u32', error: 'out:Error' },
  cutfill_shape_free: { shape: 'handle:Shape' },
  cutfill_cues_new: { out: 'out:u32', error: 'out:Error' },
  cutfill_cues_free: { cues: 'handle:Cues' },
  cutfill_cues_add_object: { cues: 'handle:Cues', id: 'u32', shape: 'handle:Shape', pose: 'in:ObjectPose', error: 'out:Error' },
  cutfill_cues_move_object: { cues: 'handle:Cues', id: 'u32', pose: 'in:ObjectPose', error: 'out:Error' },
  cutfill_cues_remove_object: { cues: 'handle:Cues', id: 'u32', error: 'out:Error' },
  cutfill_cues_set_model: { cues: 'handle:Cues', name: 'in:char', shape: 'handle:Shape', pose: 'in:ObjectPose', error: 'out:Error' },
  cutfill_cues_clear_model: { cues: 'handle:Cues', name: 'in:char', error: 'out:Error' },
  cutfill_cues_set_policy: { cues: 'handle:Cues', subject: 'Subject', player: 'u32', policy: 'in:Policy', error: 'out:Error' },
  cutfill_cues_clear_policy: { cues: 'handle:Cues', subject: 'Subject', player: 'u32', error: 'out:Error' },
  cutfill_cues_solid_trains: { cues: 'handle:Cues', solid: 'flag', error: 'out:Error' },
  cutfill_cues_read: { cues: 'handle:Cues', json: 'in:u8', length: 'u64', error: 'out:Error' },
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
  cutfill_match_cue: { live: 'handle:Match', cues: 'handle:Cues', error: 'out:Error' },
  cutfill_replay_options_default: { options: 'out:ReplayOptions', size: 'u32' },
  cutfill_replay_new: { options: 'in:ReplayOptions', limits: 'in:RecipeOptions', key: 'in:u8', assets: 'handle:Assets', out: 'out:u32', error: 'out:Error' },
  cutfill_replay_new_judging: { options: 'in:ReplayOptions', limits: 'in:RecipeOptions', key: 'in:u8', assets: 'handle:Assets', policy: 'in:Policy', out: 'out:u32', error: 'out:Error' },
  cutfill_replay_budget: { replay: 'handle:Replay', out: 'out:u32', error: 'out:Error' },
  cutfill_replay_policy_text: { replay: 'handle:Replay', out: 'out:char', capacity: 'u64', needed: 'out:u64', error: 'out:Error' },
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
