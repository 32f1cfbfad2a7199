// From ffi/src, by `cargo xtask generate`. Do not edit.

export { Recipe } from './classes.generated.js';
export { World } from './world.js';
export { Budget } from './classes.generated.js';
export { Route } from './route.js';
export { Graph } from './classes.generated.js';
export { Report } from './classes.generated.js';
export { Mesh } from './mesh.js';
export { Scene } from './scene.js';
export { Change } from './classes.generated.js';
export { Proposal } from './classes.generated.js';
export { Assets } from './classes.generated.js';
export { Elevation } from './classes.generated.js';
export { Survey } from './classes.generated.js';
export { Place } from './classes.generated.js';
export { Imported } from './classes.generated.js';
export { Collider } from './collider.js';
export { Simulation } from './simulation.js';
export { Audit } from './classes.generated.js';
export { Shape } from './classes.generated.js';
export { Cues } from './classes.generated.js';
export { Match } from './classes.generated.js';
export { Replay } from './replay.js';

/** @typedef {import('./abi.generated.js').Along} Along */
/** @typedef {import('./abi.generated.js').Area} Area */
/** @typedef {import('./abi.generated.js').Arrival} Arrival */
/** @typedef {import('./abi.generated.js').Axes} Axes */
/** @typedef {import('./abi.generated.js').CacheUse} CacheUse */
/** @typedef {import('./abi.generated.js').Car} Car */
/** @typedef {import('./abi.generated.js').CarDesign} CarDesign */
/** @typedef {import('./abi.generated.js').Challenge} Challenge */
/** @typedef {import('./abi.generated.js').Cheat} Cheat */
/** @typedef {import('./abi.generated.js').Clock} Clock */
/** @typedef {import('./abi.generated.js').Colors} Colors */
/** @typedef {import('./abi.generated.js').ConnectOptions} ConnectOptions */
/** @typedef {import('./abi.generated.js').Culvert} Culvert */
/** @typedef {import('./abi.generated.js').CurveElements} CurveElements */
/** @typedef {import('./abi.generated.js').Diagonal} Diagonal */
/** @typedef {import('./abi.generated.js').DrawnSite} DrawnSite */
/** @typedef {import('./abi.generated.js').ElevationOptions} ElevationOptions */
/** @typedef {import('./abi.generated.js').Entrance} Entrance */
/** @typedef {import('./abi.generated.js').Event} Event */
/** @typedef {import('./abi.generated.js').EventKind} EventKind */
/** @typedef {import('./abi.generated.js').Extreme} Extreme */
/** @typedef {import('./abi.generated.js').Fault} Fault */
/** @typedef {import('./abi.generated.js').Finding} Finding */
/** @typedef {import('./abi.generated.js').Floor} Floor */
/** @typedef {import('./abi.generated.js').Flow} Flow */
/** @typedef {import('./abi.generated.js').Footing} Footing */
/** @typedef {import('./abi.generated.js').GraphEdge} GraphEdge */
/** @typedef {import('./abi.generated.js').GraphNode} GraphNode */
/** @typedef {import('./abi.generated.js').Grid} Grid */
/** @typedef {import('./abi.generated.js').Halt} Halt */
/** @typedef {import('./abi.generated.js').Hit} Hit */
/** @typedef {import('./abi.generated.js').Input} Input */
/** @typedef {import('./abi.generated.js').InputKind} InputKind */
/** @typedef {import('./abi.generated.js').Join} Join */
/** @typedef {import('./abi.generated.js').JunctionKind} JunctionKind */
/** @typedef {import('./abi.generated.js').JunctionRoute} JunctionRoute */
/** @typedef {import('./abi.generated.js').LandCache} LandCache */
/** @typedef {import('./abi.generated.js').LanePoint} LanePoint */
/** @typedef {import('./abi.generated.js').Leak} Leak */
/** @typedef {import('./abi.generated.js').Marker} Marker */
/** @typedef {import('./abi.generated.js').MarkerKind} MarkerKind */
/** @typedef {import('./abi.generated.js').MatchOptions} MatchOptions */
/** @typedef {import('./abi.generated.js').Material} Material */
/** @typedef {import('./abi.generated.js').MeshOptions} MeshOptions */
/** @typedef {import('./abi.generated.js').MeshShape} MeshShape */
/** @typedef {import('./abi.generated.js').Mismatch} Mismatch */
/** @typedef {import('./abi.generated.js').Mobility} Mobility */
/** @typedef {import('./abi.generated.js').Nearest} Nearest */
/** @typedef {import('./abi.generated.js').NodeKind} NodeKind */
/** @typedef {import('./abi.generated.js').ObjectPose} ObjectPose */
/** @typedef {import('./abi.generated.js').ObjectiveOptions} ObjectiveOptions */
/** @typedef {import('./abi.generated.js').Offence} Offence */
/** @typedef {import('./abi.generated.js').PathStep} PathStep */
/** @typedef {import('./abi.generated.js').PlaceOptions} PlaceOptions */
/** @typedef {import('./abi.generated.js').Placement} Placement */
/** @typedef {import('./abi.generated.js').Platform} Platform */
/** @typedef {import('./abi.generated.js').Policy} Policy */
/** @typedef {import('./abi.generated.js').Pose} Pose */
/** @typedef {import('./abi.generated.js').Price} Price */
/** @typedef {import('./abi.generated.js').Progress} Progress */
/** @typedef {import('./abi.generated.js').Raw} Raw */
/** @typedef {import('./abi.generated.js').Ray} Ray */
/** @typedef {import('./abi.generated.js').RecipeOptions} RecipeOptions */
/** @typedef {import('./abi.generated.js').ReplayOptions} ReplayOptions */
/** @typedef {import('./abi.generated.js').RiverPoint} RiverPoint */
/** @typedef {import('./abi.generated.js').Rounding} Rounding */
/** @typedef {import('./abi.generated.js').RouteFigures} RouteFigures */
/** @typedef {import('./abi.generated.js').RoutePoint} RoutePoint */
/** @typedef {import('./abi.generated.js').RouteSample} RouteSample */
/** @typedef {import('./abi.generated.js').RouteShape} RouteShape */
/** @typedef {import('./abi.generated.js').SceneShape} SceneShape */
/** @typedef {import('./abi.generated.js').Section} Section */
/** @typedef {import('./abi.generated.js').Shot} Shot */
/** @typedef {import('./abi.generated.js').Side} Side */
/** @typedef {import('./abi.generated.js').Sighting} Sighting */
/** @typedef {import('./abi.generated.js').Site} Site */
/** @typedef {import('./abi.generated.js').Solid} Solid */
/** @typedef {import('./abi.generated.js').Space} Space */
/** @typedef {import('./abi.generated.js').Stage} Stage */
/** @typedef {import('./abi.generated.js').Stance} Stance */
/** @typedef {import('./abi.generated.js').Standing} Standing */
/** @typedef {import('./abi.generated.js').Stats} Stats */
/** @typedef {import('./abi.generated.js').Status} Status */
/** @typedef {import('./abi.generated.js').Stretch} Stretch */
/** @typedef {import('./abi.generated.js').Subject} Subject */
/** @typedef {import('./abi.generated.js').Surface} Surface */
/** @typedef {import('./abi.generated.js').TrackPlace} TrackPlace */
/** @typedef {import('./abi.generated.js').TrackPose} TrackPose */
/** @typedef {import('./abi.generated.js').Train} Train */
/** @typedef {import('./abi.generated.js').Transform} Transform */
/** @typedef {import('./abi.generated.js').Travel} Travel */
/** @typedef {import('./abi.generated.js').Turnout} Turnout */
/** @typedef {import('./abi.generated.js').TurnoutState} TurnoutState */
/** @typedef {import('./abi.generated.js').Verdict} Verdict */
/** @typedef {import('./abi.generated.js').WorldOptions} WorldOptions */
