// Made from the recipe's types by `cargo xtask generate`. Do not edit.

use super::tree::{Tree, choice, keys, list, text, typed, words};

keys! {
    /// How a route is bent at one distance. It changes evenly from each to the next.
    Adjustment:
    /// The distance from the route's start, in metres.
    ///
    /// It is required.
    s("s": f64) => Tree::tree,
    /// How far the route is raised there, in metres.
    ///
    /// The default is `0.0`.
    lift("lift": f64) => Tree::tree,
    /// How much more it rises for each metre to the right.
    ///
    /// The default is `0.0`.
    tilt("tilt": f64) => Tree::tree,
}

keys! {
    /// A line as surveyors give it. Its plan is `elements` or `points`.
    Alignment:
    /// Straights, arcs and transitions, each from the end of the last.
    ///
    /// The default is `[]`.
    elements("elements": impl IntoIterator<Item = Element>) => list(Tree::tree),
    /// The start, the intersection points, and the end.
    ///
    /// The default is `[]`.
    points("points": impl IntoIterator<Item = Intersection>) => list(Tree::tree),
    /// Whether it is a loop. It must end where it starts.
    ///
    /// The default is `false`.
    closed("closed": bool) => Tree::tree,
    /// The points where its grades meet. The first and the last grade continue to the route's ends.
    /// With one point or none, it is level.
    ///
    /// The default is `[]`.
    profile("profile": impl IntoIterator<Item = GradePoint>) => list(Tree::tree),
    /// The recipe's `cant`.
    cant("cant": Cant) => Tree::tree,
    /// The recipe's `chainage`.
    chainage("chainage": Chainage) => Tree::tree,
    /// The distances along it that a place with a `via` counts from. A resolved plan lists the
    /// distances of its points here.
    via("via": impl IntoIterator<Item = f64>) => list(Tree::tree),
    /// The route is only the part between these two distances. It keeps its chainage.
    part("part": [f64; 2]) => list(Tree::tree),
}

keys! {
    /// Things at intervals along the route.
    Along:
    /// A built-in model, such as `sleeper`, `pole` or `lamp`, or a name of your own.
    ///
    /// It is required.
    model("model": &str) => Tree::tree,
    /// The distance between them, in metres. On a loop it is adjusted, so that they come out even.
    ///
    /// It is required.
    every("every": f64) => Tree::tree,
    /// The distance of the first, as a share of `every`.
    ///
    /// The default is `0.5`.
    phase("phase": f64) => Tree::tree,
    /// How many metres to the right of the route they stand.
    ///
    /// The default is `0.0`.
    offset("offset": f64) => Tree::tree,
    /// How many metres above the route they stand.
    ///
    /// The default is `0.0`.
    height("height": f64) => Tree::tree,
    /// Their size, as a multiple of the model's.
    ///
    /// The default is `1.0`.
    scale("scale": f64) => Tree::tree,
    /// The kinds of section in which they are placed.
    ///
    /// The default is `["open","bridge","tunnel"]`.
    sections("sections": impl IntoIterator<Item = Section>) => list(Tree::tree),
    /// They stand upright on the ground or the deck, and face the track, instead of lying in its
    /// frame. None stands in or near a tunnel, or in any vehicle's way.
    ///
    /// The default is `false`.
    standing("standing": bool) => Tree::tree,
    /// Strings wires from each to the next.
    wires("wires": Wires) => Tree::tree,
}

keys! {
    /// How it comes to a stop. With the defaults, it brakes fully and to the very end.
    Approach:
    /// The deceleration that it plans a stop with, if that is gentler than the train's `braking`.
    braking("braking": f64) => Tree::tree,
    /// How many metres short of the stop it aims.
    ///
    /// The default is `0.0`.
    margin("margin": f64) => Tree::tree,
    /// The distance from the stop at which a train slower than `under` is put exactly on it.
    ///
    /// The default is `0.0`.
    within("within": f64) => Tree::tree,
    /// The speed, in m/s, below which a train that is `within` reach is put on the stop.
    ///
    /// The default is `0.0`.
    under("under": f64) => Tree::tree,
}

keys! {
    /// 1 inside a shape, and 0 beyond its edge. Give `radius`, `size`, `polygon` or `spline`.
    AreaField:
    /// The x and z of the middle of a circle or a rectangle.
    ///
    /// The default is `[0.0,0.0]`.
    center("center": [f64; 2]) => list(Tree::tree),
    /// A circle's radius, in metres.
    radius("radius": f64) => Tree::tree,
    /// A rectangle's whole length and width, in metres: along x and z until turned.
    size("size": [f64; 2]) => list(Tree::tree),
    /// A rectangle's turn about the y axis, in degrees: 90 takes its length from +x to −z.
    ///
    /// The default is `0.0`.
    rotation("rotation": f64) => Tree::tree,
    /// A polygon's corners, either way round. The last may repeat the first.
    polygon("polygon": impl IntoIterator<Item = [f64; 2]>) => list(list(Tree::tree)),
    /// The places that a strip's middle line passes, in a smooth curve.
    spline("spline": impl IntoIterator<Item = [f64; 2]>) => list(list(Tree::tree)),
    /// A strip's whole width, in metres.
    ///
    /// The default is `0.0`.
    width("width": f64) => Tree::tree,
    /// The width of the band, outside the shape, over which it falls to 0, in metres.
    ///
    /// The default is `8.0`.
    edge("edge": f64) => Tree::tree,
}

choice! {
    /// A place along a route.
    At:
    f64 => Tree::tree,
    Distance => Tree::tree,
}

words! {
    /// The recipe's `AutoSections`.
    AutoSections:
    /// The recipe's `auto`.
    Auto = "auto",
}

keys! {
    /// A circle (`center` and `radius`) or a polygon (`corners`).
    Avoid:
    /// The recipe's `center`.
    center("center": [f64; 2]) => list(Tree::tree),
    /// The circle's radius, or a margin around the polygon.
    ///
    /// The default is `0.0`.
    radius("radius": f64) => Tree::tree,
    /// The polygon's corners, in order.
    ///
    /// The default is `[]`.
    corners("corners": impl IntoIterator<Item = [f64; 2]>) => list(list(Tree::tree)),
}

keys! {
    /// A distance from something's edge, which is below 0 on it.
    Away:
    /// The least distance, in metres. A negative one reaches inside.
    ///
    /// The default is `0.0`.
    min("min": f64) => Tree::tree,
    /// The greatest distance, in metres. Without it, there is no limit.
    max("max": f64) => Tree::tree,
}

keys! {
    /// The recipe's `Balanced`.
    Balanced:
    /// In metres per second.
    ///
    /// It is required.
    speed("speed": f64) => Tree::tree,
    /// The most that it leans, in degrees.
    ///
    /// The default is `6.0`.
    max("max": f64) => Tree::tree,
    /// The metres over which it follows a change of curvature.
    ///
    /// The default is `40.0`.
    ease("ease": f64) => Tree::tree,
}

choice! {
    /// The lean about the direction of travel, in degrees. Above 0, the right side is lower.
    Bank:
    f64 => Tree::tree,
    Vec<f64> => list(Tree::tree),
    Balanced => Tree::tree,
}

keys! {
    /// The recipe's `Biome`.
    Biome:
    /// The name by which masks read its weight.
    ///
    /// It is required.
    name("name": &str) => Tree::tree,
    /// A value for each field of `by`: where this biome is most at home.
    ///
    /// It is required.
    at("at": impl IntoIterator<Item = f64>) => list(Tree::tree),
}

keys! {
    /// Shares out the land. Each biome's name becomes a field: its weight, from 0 to 1. The weights sum
    /// to 1. The set's own name gives the index of the strongest biome.
    BiomesField:
    /// The fields that decide, such as heat and rain. Give them similar ranges.
    ///
    /// It is required.
    by("by": impl IntoIterator<Item = impl AsRef<str>>) => list(text),
    /// A place belongs to the one whose `at` is nearest to those fields' values there.
    ///
    /// It is required.
    biomes("biomes": impl IntoIterator<Item = Biome>) => list(Tree::tree),
    /// A biome has some weight while it is less than this much further than the nearest.
    ///
    /// The default is `0.08`.
    blend("blend": f64) => Tree::tree,
    /// The amplitude of the noise that is added to each of the fields, to make borders irregular.
    ///
    /// The default is `0.05`.
    fray("fray": f64) => Tree::tree,
    /// That noise's lattice spacing, in metres.
    ///
    /// The default is `90.0`.
    fray_scale("fray_scale": f64) => Tree::tree,
}

words! {
    /// How a group meets the ground below it. With all but `over`, its layers start from level ground at 0.
    Blend:
    /// Its layers go on from the ground below.
    Over = "over",
    /// Its ground takes the place of that below.
    Replace = "replace",
    /// Its heights are added.
    Add = "add",
    /// The higher ground stays.
    Highest = "highest",
    /// The lower ground stays.
    Lowest = "lowest",
}

keys! {
    /// Where `auto` finds bridges, and how any bridge is built.
    Bridge:
    /// For `auto`: a bridge is built where the route is at least this many metres above the ground.
    ///
    /// The default is `8.0`.
    height("height": f64) => Tree::tree,
    /// For `auto`: the length of the shortest bridge, in metres.
    ///
    /// The default is `12.0`.
    min_length("min_length": f64) => Tree::tree,
    /// For `auto`: a `drainage` layer's stream of up to these metres in width gets a culvert instead.
    ///
    /// The default is `6.0`.
    culvert("culvert": f64) => Tree::tree,
    /// The recipe's `piers`.
    ///
    /// The default is `20.0`.
    piers("piers": impl Into<Piers>) => Piers::tree_of,
    /// The girders' depth, in metres.
    ///
    /// The default is `1.48`.
    girder("girder": f64) => Tree::tree,
    /// The greatest distance between braces, in metres.
    ///
    /// The default is `2.5`.
    bay("bay": f64) => Tree::tree,
}

keys! {
    /// height × exp(−((t − center) / width)²).
    Bump:
    /// The height of its top, in metres.
    ///
    /// It is required.
    height("height": f64) => Tree::tree,
    /// The value of t at its top.
    ///
    /// It is required.
    center("center": f64) => Tree::tree,
    /// The distance from its top at which 37% of its height is left.
    ///
    /// It is required.
    width("width": f64) => Tree::tree,
}

keys! {
    /// How far one rail lies above the other.
    Cant:
    /// The cant at places along the route. The first and the last value continue to the route's
    /// ends.
    ///
    /// The default is `[]`.
    points("points": impl IntoIterator<Item = CantPoint>) => list(Tree::tree),
    /// The width across which cant is measured, in metres.
    ///
    /// The default is `1.5`.
    base("base": f64) => Tree::tree,
    /// The recipe's `pivot`.
    ///
    /// The default is `"center"`.
    pivot("pivot": CantPivot) => Tree::tree,
}

words! {
    /// The part of the track that stays at the profile's height.
    CantPivot:
    /// The middle of the track.
    Center = "center",
    /// The lower rail, so the track is lifted by half its cant.
    LowRail = "low_rail",
    /// The higher rail, so the track is lowered by half its cant.
    HighRail = "high_rail",
}

keys! {
    /// The recipe's `CantPoint`.
    CantPoint:
    /// The recipe's `at`.
    ///
    /// It is required.
    at("at": impl Into<At>) => At::tree_of,
    /// In metres. Above 0, the right rail is the lower.
    ///
    /// It is required.
    cant("cant": f64) => Tree::tree,
    /// How the cant changes up to the next point: as the curvature of this transition does.
    ///
    /// The default is `"clothoid"`.
    transition("transition": Transition) => Tree::tree,
}

keys! {
    /// Some cars of one kind.
    CarKind:
    /// A name of your own, by which the game chooses what to draw.
    ///
    /// The default is `""`.
    model("model": &str) => Tree::tree,
    /// How many of them follow each other.
    ///
    /// The default is `1`.
    count("count": u32) => Tree::tree,
    /// The length of one over its couplings, in metres.
    ///
    /// The default is `20.0`.
    length("length": f64) => Tree::tree,
    /// The distance between its two bogies. Without it, 0.7 of its length.
    bogies("bogies": f64) => Tree::tree,
}

words! {
    /// What the field gives.
    CellValue:
    /// A random number that is the same all over one cell.
    Random = "random",
    /// The distance from the cell's point, over `scale`.
    Distance = "distance",
    /// How much further the second nearest point is, over `scale`. It is 0 along the borders.
    Border = "border",
}

keys! {
    /// Divides the land into irregular cells, each around one point. Its values run from 0 to 1.
    CellsField:
    /// The usual width of a cell, in metres.
    ///
    /// The default is `100.0`.
    scale("scale": f64) => Tree::tree,
    /// How far the points stray from a square lattice. 0 makes squares.
    ///
    /// The default is `0.9`.
    jitter("jitter": f64) => Tree::tree,
    /// The recipe's `value`.
    ///
    /// The default is `"random"`.
    value("value": CellValue) => Tree::tree,
    /// Another number draws other cells. Fields that differ only in `value` have the same cells.
    ///
    /// The default is `0`.
    draw("draw": u32) => Tree::tree,
}

keys! {
    /// How distances along the route are numbered, as on its kilometre posts.
    Chainage:
    /// The chainage at the route's start, in metres.
    ///
    /// The default is `0.0`.
    start("start": f64) => Tree::tree,
    /// Up to 1,000 places where the chainage jumps, in their order along the route.
    ///
    /// The default is `[]`.
    breaks("breaks": impl IntoIterator<Item = ChainageBreak>) => list(Tree::tree),
    /// Whether it counts down from the start, until a break says otherwise.
    decreasing("decreasing": bool) => Tree::tree,
}

keys! {
    /// Where the chainage reaches `back`, it goes on from `ahead`.
    ChainageBreak:
    /// The chainage just before the jump, in metres.
    ///
    /// It is required.
    back("back": f64) => Tree::tree,
    /// The chainage just after the jump, in metres.
    ///
    /// It is required.
    ahead("ahead": f64) => Tree::tree,
    /// Whether the chainage counts down from here on.
    decreasing("decreasing": bool) => Tree::tree,
}

choice! {
    /// The space inside a tunnel.
    Clearance:
    Horseshoe => Tree::tree,
    Vec<[f64; 2]> => list(list(Tree::tree)),
}

keys! {
    /// How things gather into clusters.
    Clusters:
    /// About the width of a cluster, in metres.
    ///
    /// The default is `260.0`.
    scale("scale": f64) => Tree::tree,
    /// 0 spreads them evenly; 1 leaves none between clusters.
    ///
    /// The default is `0.92`.
    strength("strength": f64) => Tree::tree,
}

keys! {
    /// What building the route costs, in any one unit.
    Costs:
    /// The cost of a metre of open track. Without it, 1.
    length("length": f64) => Tree::tree,
    /// The cost of a cubic metre of cutting. Without it, `length` × 0.005 for rail, and × 0.01 for
    /// other track.
    cut("cut": f64) => Tree::tree,
    /// The cost of a cubic metre of embankment. Its default is that of `cut`.
    fill("fill": f64) => Tree::tree,
    /// The cost of a metre of bridge. Without it, `length` × 8 for rail, and × 15 for other track.
    bridge("bridge": f64) => Tree::tree,
    /// The cost of a metre of tunnel. Without it, `length` × 12 for rail, and × 30 for other track.
    tunnel("tunnel": f64) => Tree::tree,
    /// Where the route pays `toll`, such as in a forest that it should go round.
    mask("mask": Mask) => Tree::tree,
    /// What a metre costs more where `mask` has its full strength. Without it, `length` × 10. It
    /// steers the plan, and is no part of the cost that `check` reports.
    toll("toll": f64) => Tree::tree,
    /// A bridge costs `bridge` once more for each of these metres by which it is higher than
    /// `bridge.height`. Without it, 15 from version 2 on. Like `toll`, it only steers the plan.
    viaduct("viaduct": f64) => Tree::tree,
}

keys! {
    /// A finer warp, which breaks cliffs into buttresses and fades out on ramps to keep them walkable.
    Crags:
    /// The first octave's lattice spacing, in metres.
    ///
    /// The default is `14.0`.
    scale("scale": f64) => Tree::tree,
    /// The most that the first octave shifts a place, in metres.
    ///
    /// The default is `7.0`.
    amplitude("amplitude": f64) => Tree::tree,
    /// Octaves for each of x and z.
    ///
    /// The default is `3`.
    octaves("octaves": u32) => Tree::tree,
}

keys! {
    /// A round bowl with a rim, which falls away over a second radius. In metres.
    Crater:
    /// Its x and z.
    ///
    /// It is required.
    center("center": [f64; 2]) => list(Tree::tree),
    /// The distance from its middle to the rim's crest.
    ///
    /// It is required.
    radius("radius": f64) => Tree::tree,
    /// How far its middle sinks.
    ///
    /// It is required.
    depth("depth": f64) => Tree::tree,
    /// How far its crest rises. Without it, a fifth of the depth.
    rim("rim": f64) => Tree::tree,
}

keys! {
    /// Adds shallow dishes with rims, in clusters.
    Craters:
    /// The side of the cells that hold at most one crater each, in metres.
    ///
    /// The default is `36.0`.
    spacing("spacing": f64) => Tree::tree,
    /// The share of cells that have one, inside a cluster.
    ///
    /// The default is `0.7`.
    density("density": f64) => Tree::tree,
    /// The least and the greatest radius, to the crest, in metres. Most are near the least.
    ///
    /// The default is `[5.0,22.0]`.
    radius("radius": [f64; 2]) => list(Tree::tree),
    /// The depth of the largest, in metres; others are in proportion. Overlaps go no deeper.
    ///
    /// The default is `2.7`.
    depth("depth": f64) => Tree::tree,
    /// The most that the rim of the largest rises, in metres.
    ///
    /// The default is `2.1`.
    rim("rim": f64) => Tree::tree,
    /// The recipe's `clusters`.
    clusters("clusters": Clusters) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Gives every height a new one, by a curve: for beaches, cliffs and flat tops.
    Curve:
    /// In metres. The curve is level before the first and after the last.
    ///
    /// It is required.
    points("points": impl IntoIterator<Item = [f64; 2]>) => list(list(Tree::tree)),
    /// Whether it bends through the points, and never past them. Otherwise straight lines join them.
    ///
    /// The default is `true`.
    smooth("smooth": bool) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Another field, put through a curve.
    CurveField:
    /// The other field's name.
    ///
    /// It is required.
    of("of": &str) => Tree::tree,
    /// The curve is level before the first and after the last.
    ///
    /// It is required.
    points("points": impl IntoIterator<Item = [f64; 2]>) => list(list(Tree::tree)),
    /// Whether it bends through the points, and never past them. Otherwise straight lines join them.
    ///
    /// The default is `true`.
    smooth("smooth": bool) => Tree::tree,
}

keys! {
    /// How a train slows for curves. Its cruise speed is multiplied by 1 − `ease` × the angle, in
    /// radians, by which the track turns within `window` of the leading car's middle.
    Curves:
    /// The share of its speed that a train loses for each radian.
    ///
    /// The default is `0.6`.
    ease("ease": f64) => Tree::tree,
    /// The least share of its cruise speed that it keeps.
    ///
    /// The default is `0.4`.
    least("least": f64) => Tree::tree,
    /// How far behind and ahead the turn is measured, in metres.
    ///
    /// The default is `80.0`.
    window("window": f64) => Tree::tree,
}

keys! {
    /// Shows the world as a cut-out with a layered side wall. Nothing is scattered outside it.
    Diorama:
    /// The x and z of its middle.
    ///
    /// The default is `[0.0,0.0]`.
    center("center": [f64; 2]) => list(Tree::tree),
    /// Its half widths along x and z, in metres.
    ///
    /// It is required.
    radii("radii": [f64; 2]) => list(Tree::tree),
    /// Multiplies the radii, as a profile of the angle from +x towards +z, in radians.
    ///
    /// The default is `1.0`.
    outline("outline": impl Into<Profile>) => Profile::tree_of,
    /// The height of its underside. Without it, 5 m below the lowest ground on its edge.
    floor("floor": f64) => Tree::tree,
    /// The ground's divisions from the middle outward, and all the way round.
    ///
    /// The default is `[160,384]`.
    divisions("divisions": [u32; 2]) => list(Tree::tree),
    /// How many coloured layers the side wall has.
    ///
    /// The default is `11`.
    strata("strata": u32) => Tree::tree,
}

keys! {
    /// For a place whose chainage occurs twice, or is not known before the route is planned.
    Distance:
    /// The metres from the route's start, or from `via`.
    s("s": f64) => Tree::tree,
    /// One of a plan's points, counted from 0.
    via("via": u32) => Tree::tree,
}

keys! {
    /// Puts eroded country in place of the ground: a sea at 0, and land whose rivers and lakes drain to it.
    /// Later layers fade out towards those waters, so they cannot dam them.
    Drainage:
    /// The distance between the nodes of the rivers' network, in metres. All else scales with it.
    ///
    /// The default is `1440.0`.
    spacing("spacing": f64) => Tree::tree,
    /// The nodes along a side of a region, in steps of 32. Every region has sea all round its edge.
    ///
    /// The default is `256`.
    cells("cells": u32) => Tree::tree,
    /// How often the spacing is halved, for ever finer gullies.
    ///
    /// The default is `4`.
    levels("levels": u32) => Tree::tree,
    /// Where the land is: the coast lies at a strength of 0.5. Without it, continents.
    land("land": Mask) => Tree::tree,
    /// From plains at 0, by hills at 0.4, to high mountains at 1. Without it, some of each.
    mountains("mountains": Mask) => Tree::tree,
    /// Hard rock makes steep gorges, and plateaus above `tableland`. Without it, a few such places.
    rock("rock": Mask) => Tree::tree,
    /// From none at 0 to twice the usual at 1. Without it, the usual everywhere.
    rain("rain": Mask) => Tree::tree,
    /// A factor on the slopes of rivers, and so on the heights.
    ///
    /// The default is `1.0`.
    steepness("steepness": f64) => Tree::tree,
    /// No ground is higher than these metres, and rivers climb more gently as they near it.
    ///
    /// The default is `5000.0`.
    summit("summit": f64) => Tree::tree,
    /// The height above which hard rock is nearly level, in metres.
    ///
    /// The default is `450.0`.
    tableland("tableland": f64) => Tree::tree,
    /// The depth of the open sea, in metres.
    ///
    /// The default is `80.0`.
    depth("depth": f64) => Tree::tree,
    /// A valley has water from where it drains this many nodes, in the usual rain.
    ///
    /// The default is `1.0`.
    spring("spring": f64) => Tree::tree,
    /// A factor on the width of rivers.
    ///
    /// The default is `1.0`.
    width("width": f64) => Tree::tree,
    /// How common lakes are.
    ///
    /// The default is `0.3`.
    lakes("lakes": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Adds ridges of sand across the wind.
    Dunes:
    /// The usual distance from one crest to the next, in metres.
    ///
    /// The default is `70.0`.
    wavelength("wavelength": f64) => Tree::tree,
    /// The most that a crest adds, in metres.
    ///
    /// The default is `8.0`.
    height("height": f64) => Tree::tree,
    /// The way that the wind blows, in degrees about the y axis: 0 is +z, and 90 is +x.
    ///
    /// The default is `90.0`.
    heading("heading": f64) => Tree::tree,
    /// The share of a ridge's width that its steep side takes.
    ///
    /// The default is `0.28`.
    lee("lee": f64) => Tree::tree,
    /// How far the crests wind, in wavelengths.
    ///
    /// The default is `0.8`.
    winding("winding": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Where the routes shape the ground. Without it, they do so after the last layer.
    Earthworks:
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

words! {
    /// The shape of cuttings and embankments.
    EarthworksStyle:
    /// Straight slopes, as wide as the depth needs.
    Slopes = "slopes",
    /// A smooth blend of one width.
    Blend = "blend",
    /// The route leaves all ground alone.
    None = "none",
}

keys! {
    /// What is done where no way is found: the limits are eased, step by step, and then the site that cannot
    /// be reached is drawn again. The world's notes say when either has happened.
    Ease:
    /// The most steps. With 0, the limits are kept.
    ///
    /// The default is `2`.
    steps("steps": u32) => Tree::tree,
    /// What each step multiplies `max_grade` by.
    ///
    /// The default is `1.25`.
    grade("grade": f64) => Tree::tree,
    /// What each step multiplies `min_radius` by.
    ///
    /// The default is `0.75`.
    radius("radius": f64) => Tree::tree,
    /// The most sites that are drawn again in one world. With 0, the seed is refused instead.
    ///
    /// The default is `8`.
    redraws("redraws": u32) => Tree::tree,
}

keys! {
    /// How edges change along their length, from cliff through scree to ramp.
    Edges:
    /// The width of a bare cliff, in metres.
    ///
    /// The default is `6.5`.
    cliff("cliff": f64) => Tree::tree,
    /// The width of an edge with scree at its foot, in metres.
    ///
    /// The default is `29.0`.
    scree("scree": f64) => Tree::tree,
    /// The width of a ramp, in metres.
    ///
    /// The default is `66.0`.
    ramp("ramp": f64) => Tree::tree,
    /// Below 0, more cliffs; above, more ramps.
    ///
    /// The default is `0.4`.
    bias("bias": f64) => Tree::tree,
    /// The lattice spacing of the noise that chooses the kind of edge, in metres.
    ///
    /// The default is `72.0`.
    scale("scale": f64) => Tree::tree,
    /// The octaves of that noise.
    ///
    /// The default is `3`.
    octaves("octaves": u32) => Tree::tree,
}

keys! {
    /// A straight; with a `radius`, an arc; with two, a transition.
    Element:
    /// In metres.
    ///
    /// It is required.
    length("length": f64) => Tree::tree,
    /// The recipe's `radius`.
    ///
    /// The default is `0.0`.
    radius("radius": impl Into<Radius>) => Radius::tree_of,
    /// The recipe's `transition`.
    ///
    /// The default is `"clothoid"`.
    transition("transition": Transition) => Tree::tree,
    /// The x and z of its start, which may be up to 0.5 m from the end of the element before.
    /// Without it, that end.
    start("start": [f64; 2]) => list(Tree::tree),
    /// Its direction at the start, in degrees clockwise from north, which is −z. Without it, the
    /// direction in which the element before ends.
    bearing("bearing": f64) => Tree::tree,
}

choice! {
    /// A number for every place.
    Field:
    NoiseField => typed("noise"),
    CellsField => typed("cells"),
    AreaField => typed("area"),
    GradientField => typed("gradient"),
    GridField => typed("grid"),
    SumField => typed("sum"),
    ProductField => typed("product"),
    LeastField => typed("least"),
    GreatestField => typed("greatest"),
    CurveField => typed("curve"),
    BiomesField => typed("biomes"),
    MeasureField => typed("measure"),
}

keys! {
    /// Sets all the ground to one height, whatever came before.
    Flat:
    /// The ground's height, in metres.
    ///
    /// The default is `0.0`.
    height("height": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// The levelled strip that carries the track.
    Formation:
    /// Its width from edge to edge, in plan, in metres.
    ///
    /// The default is `6.0`.
    width("width": f64) => Tree::tree,
    /// How far below the route it lies, in metres.
    ///
    /// The default is `0.5`.
    depth("depth": f64) => Tree::tree,
}

keys! {
    /// A site that is not left to the seed.
    GivenSite:
    /// The x and z of its middle.
    ///
    /// It is required.
    at("at": [f64; 2]) => list(Tree::tree),
    /// The height of its pad. Without it, the ground's at its middle.
    height("height": f64) => Tree::tree,
    /// Its turn, in degrees. Without it, the layer's `rotation`, or 0.
    rotation("rotation": f64) => Tree::tree,
}

keys! {
    /// Where two grades meet, and the vertical curve that joins them.
    GradePoint:
    /// The recipe's `at`.
    ///
    /// It is required.
    at("at": impl Into<At>) => At::tree_of,
    /// The height at which the two grades meet, in metres.
    ///
    /// It is required.
    height("height": f64) => Tree::tree,
    /// The curve's radius, in metres.
    ///
    /// The default is `0.0`.
    radius("radius": f64) => Tree::tree,
    /// The length of a parabola in plan, in metres. Give this or `radius`.
    ///
    /// The default is `0.0`.
    length("length": f64) => Tree::tree,
    /// The shape of the vertical curve.
    ///
    /// The default is `"parabola"`.
    curve("curve": VerticalCurve) => Tree::tree,
}

keys! {
    /// Rises evenly from 0 at one place to 1 at another, and is level beyond them.
    GradientField:
    /// The x and z at which it is 0.
    ///
    /// It is required.
    from("from": [f64; 2]) => list(Tree::tree),
    /// The x and z at which it is 1.
    ///
    /// It is required.
    to("to": [f64; 2]) => list(Tree::tree),
    /// Rises in every direction from `from`, in circles.
    ///
    /// The default is `false`.
    radial("radial": bool) => Tree::tree,
    /// Turns it about the origin, by an angle that the seed draws. All gradients that spin turn by
    /// the same angle, so a layout keeps its shape.
    ///
    /// The default is `false`.
    spin("spin": bool) => Tree::tree,
}

keys! {
    /// The greatest of some fields and numbers.
    GreatestField:
    /// The fields and the numbers.
    ///
    /// It is required.
    of("of": impl IntoIterator<Item = impl Into<Term>>) => list(Term::tree_of),
}

keys! {
    /// Heights from a raster, smooth through its samples. Give `asset` or `heights`.
    Grid:
    /// The hash of a `.grid` file, as 64 hexadecimal digits.
    asset("asset": &str) => Tree::tree,
    /// The samples themselves: rows from the least z, each from the least x. They count as `f32`.
    heights("heights": impl IntoIterator<Item = impl IntoIterator<Item = f64>>) => list(list(Tree::tree)),
    /// Among `heights`, the number that stands for no data.
    no_data("no_data": f64) => Tree::tree,
    /// The x and z of the first sample.
    ///
    /// The default is `[0.0,0.0]`.
    origin("origin": [f64; 2]) => list(Tree::tree),
    /// The recipe's `step`.
    ///
    /// It is required.
    step("step": impl Into<GridStep>) => GridStep::tree_of,
    /// The recipe's `mode`.
    ///
    /// The default is `"replace"`.
    mode("mode": GridMode) => Tree::tree,
    /// The metres over which it fades, beyond its outer samples and into gaps.
    ///
    /// The default is `8.0`.
    edge("edge": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Values from a painted raster, and 0 beyond its edge. Give `asset` or `heights`.
    GridField:
    /// The hash of a `.grid` file, as 64 hexadecimal digits.
    asset("asset": &str) => Tree::tree,
    /// The samples themselves: rows from the least z, each from the least x. They count as `f32`.
    heights("heights": impl IntoIterator<Item = impl IntoIterator<Item = f64>>) => list(list(Tree::tree)),
    /// Among `heights`, the number that stands for no data.
    no_data("no_data": f64) => Tree::tree,
    /// The x and z of the first sample.
    ///
    /// The default is `[0.0,0.0]`.
    origin("origin": [f64; 2]) => list(Tree::tree),
    /// The recipe's `step`.
    ///
    /// It is required.
    step("step": impl Into<GridStep>) => GridStep::tree_of,
    /// The recipe's `mode`.
    ///
    /// The default is `"replace"`.
    mode("mode": GridMode) => Tree::tree,
    /// The metres over which it fades, beyond its outer samples and into gaps.
    ///
    /// The default is `8.0`.
    edge("edge": f64) => Tree::tree,
}

words! {
    /// What a grid does to the ground.
    GridMode:
    /// Takes its place.
    Replace = "replace",
    /// Adds to it.
    Add = "add",
}

choice! {
    /// The metres between samples.
    GridStep:
    f64 => Tree::tree,
    [f64; 2] => list(Tree::tree),
}

keys! {
    /// amplitude × sin(frequency\[0\] × x + frequency\[1\] × z + phase). `wave` adds it to the ground;
    /// `grooves` takes its absolute value away, which leaves sharp ribs between round hollows.
    Grooves:
    /// In metres.
    ///
    /// It is required.
    amplitude("amplitude": f64) => Tree::tree,
    /// Along x and z, in radians per metre.
    ///
    /// It is required.
    frequency("frequency": [f64; 2]) => list(Tree::tree),
    /// In radians.
    ///
    /// The default is `0.0`.
    phase("phase": f64) => Tree::tree,
    /// A second wave that is added to the phase, and so bends the crests.
    wobble("wobble": Wobble) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Some layers that count as one. It cannot hold `match`, `stamp`, `objectives`, `earthworks` or water.
    Group:
    /// Applied in order.
    ///
    /// It is required.
    layers("layers": impl IntoIterator<Item = impl Into<Layer>>) => list(Layer::tree_of),
    /// The recipe's `blend`.
    ///
    /// The default is `"over"`.
    blend("blend": Blend) => Tree::tree,
    /// For `highest` and `lowest`: the crease is rounded where the two differ by less than these metres.
    ///
    /// The default is `0.0`.
    rounding("rounding": f64) => Tree::tree,
    /// The recipe's `warp`.
    warp("warp": GroupWarp) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Bends the group's layers, by moving each place by some noise before they see it.
    GroupWarp:
    /// The noise's lattice spacing, in metres.
    ///
    /// The default is `300.0`.
    scale("scale": f64) => Tree::tree,
    /// The most that its first octave moves a place along x and along z, in metres.
    ///
    /// The default is `60.0`.
    amplitude("amplitude": f64) => Tree::tree,
    /// How many octaves.
    ///
    /// The default is `2`.
    octaves("octaves": u32) => Tree::tree,
}

keys! {
    /// Stamps a raster on the ground, such as a sculpted mountain. Give `asset` or `heights`.
    Heightmap:
    /// The hash of a `.grid` file, as 64 hexadecimal digits.
    asset("asset": &str) => Tree::tree,
    /// The samples themselves: rows from the least z, each from the least x. They count as `f32`.
    heights("heights": impl IntoIterator<Item = impl IntoIterator<Item = f64>>) => list(list(Tree::tree)),
    /// The metres from its first sample to its last: along x and z until turned.
    ///
    /// It is required.
    size("size": [f64; 2]) => list(Tree::tree),
    /// What its samples are multiplied by.
    ///
    /// The default is `1.0`.
    amplitude("amplitude": f64) => Tree::tree,
    /// What is then added to them, in metres.
    ///
    /// The default is `0.0`.
    base("base": f64) => Tree::tree,
    /// The recipe's `mode`.
    ///
    /// The default is `"highest"`.
    mode("mode": HeightmapMode) => Tree::tree,
    /// The share of the way from its rim to its middle over which it fades in.
    ///
    /// The default is `0.3`.
    edge("edge": f64) => Tree::tree,
    /// The x and z of its middle. Give this or `scatter`.
    center("center": [f64; 2]) => list(Tree::tree),
    /// Its turn about the y axis, in degrees: 90 takes its rows from +x to −z.
    ///
    /// The default is `0.0`.
    rotation("rotation": f64) => Tree::tree,
    /// The recipe's `scatter`.
    scatter("scatter": HeightmapScatter) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

words! {
    /// What a heightmap does to the ground.
    HeightmapMode:
    /// The greater height stays.
    Highest = "highest",
    /// The lesser height stays.
    Lowest = "lowest",
    /// Its heights are added.
    Add = "add",
}

keys! {
    /// Strews copies without end, each at a random place in a square cell.
    HeightmapScatter:
    /// The side of a cell, in metres.
    ///
    /// It is required.
    spacing("spacing": f64) => Tree::tree,
    /// The share of the cells that have a copy.
    ///
    /// The default is `1.0`.
    density("density": f64) => Tree::tree,
    /// The least and the greatest factor on a copy's size and amplitude.
    ///
    /// The default is `[0.7,1.3]`.
    scale("scale": [f64; 2]) => list(Tree::tree),
    /// The share of a whole turn within which each copy is turned at random, beyond `rotation`.
    ///
    /// The default is `1.0`.
    turn("turn": f64) => Tree::tree,
}

keys! {
    /// The recipe's `Hero`.
    Hero:
    /// Its x and z. Without `search`, it stands on the ground there, whatever the rules.
    ///
    /// It is required.
    at("at": [f64; 2]) => list(Tree::tree),
    /// It looks within these metres of `at` for the nearest and flattest place that the group's rules
    /// allow. If there is none, it is left out.
    search("search": f64) => Tree::tree,
    /// The name of its model. Without it, the first of `models`.
    model("model": &str) => Tree::tree,
    /// Its size, as a multiple of the model's.
    ///
    /// The default is `1.0`.
    scale("scale": f64) => Tree::tree,
    /// Its turn about the y axis, in degrees.
    ///
    /// The default is `0.0`.
    rotation("rotation": f64) => Tree::tree,
}

keys! {
    /// Fills the deepest closed hollow near a place with a lake. It moves no ground, and where there is no
    /// hollow it does nothing.
    Hollow:
    /// The x and z of the middle of the square that is searched.
    ///
    /// The default is `[0.0,0.0]`.
    center("center": [f64; 2]) => list(Tree::tree),
    /// Half that square's side, in metres. The ground is sampled 128 times across it.
    ///
    /// The default is `256.0`.
    radius("radius": f64) => Tree::tree,
    /// How high the water stands, from 0 at the bottom to 1 where it would spill.
    ///
    /// The default is `0.85`.
    fill("fill": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// A flat floor, upright walls and an arch, in metres.
    Horseshoe:
    /// The distance from the middle to each wall.
    ///
    /// It is required.
    half_width("half_width": f64) => Tree::tree,
    /// How far the floor lies below the route.
    ///
    /// It is required.
    floor("floor": f64) => Tree::tree,
    /// How far above the route the walls end.
    ///
    /// It is required.
    wall("wall": f64) => Tree::tree,
    /// The arch's height over the walls. Without it, the arch is a half circle.
    rise("rise": f64) => Tree::tree,
}

keys! {
    /// Where two straights meet, and the curve that joins them.
    Intersection:
    /// The recipe's `at`.
    ///
    /// It is required.
    at("at": [f64; 2]) => list(Tree::tree),
    /// The arc's radius, in metres. With 0, the straights meet at an angle.
    ///
    /// The default is `0.0`.
    radius("radius": f64) => Tree::tree,
    /// The lengths of the transitions before the arc and after it, in metres.
    ///
    /// The default is `[0.0,0.0]`.
    transitions("transitions": [f64; 2]) => list(Tree::tree),
    /// The recipe's `transition`.
    ///
    /// The default is `"clothoid"`.
    transition("transition": Transition) => Tree::tree,
}

keys! {
    /// Lets the ground sink to a floor all round a place. Add a `sea` above that floor.
    Island:
    /// The x and z of its middle.
    ///
    /// The default is `[0.0,0.0]`.
    center("center": [f64; 2]) => list(Tree::tree),
    /// Beyond these metres from its middle, all ground is at `floor`, whatever the seed.
    ///
    /// The default is `1000.0`.
    radius("radius": f64) => Tree::tree,
    /// The width of the band over which the ground sinks, in metres.
    ///
    /// The default is `300.0`.
    edge("edge": f64) => Tree::tree,
    /// The height that it sinks to, in metres.
    ///
    /// The default is `-20.0`.
    floor("floor": f64) => Tree::tree,
    /// The most by which bays move that band inward, in metres.
    ///
    /// The default is `300.0`.
    bays("bays": f64) => Tree::tree,
    /// The lattice spacing of the noise that makes the bays, in metres.
    ///
    /// The default is `600.0`.
    scale("scale": f64) => Tree::tree,
    /// That noise's octaves.
    ///
    /// The default is `4`.
    octaves("octaves": u32) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// The names of the tracks that its ends meet: end to end, or else in a turnout. From version 2 on, a road
    /// may end on another at any angle.
    Joins:
    /// The name of the track that its start meets. An alignment whose first element has no `start`
    /// continues from that track's free end.
    start("start": &str) => Tree::tree,
    /// The name of the track that its end meets.
    end("end": &str) => Tree::tree,
}

keys! {
    /// A lake of about a circle's shape. It digs a basin, and raises a rim where the ground is too low.
    Lake:
    /// The x and z of its middle.
    ///
    /// The default is `[0.0,0.0]`.
    center("center": [f64; 2]) => list(Tree::tree),
    /// The usual distance from its middle to its shore, in metres.
    ///
    /// The default is `60.0`.
    radius("radius": f64) => Tree::tree,
    /// The height of the water, in metres. Without it, just under the lowest ground on the shore.
    level("level": f64) => Tree::tree,
    /// How far the middle of its bed lies below the water, in metres.
    ///
    /// The default is `4.0`.
    depth("depth": f64) => Tree::tree,
    /// The width of the band, outside the shore, that meets the untouched ground, in metres.
    ///
    /// The default is `40.0`.
    bank("bank": f64) => Tree::tree,
    /// How far the seed may move the shore in or out, as a share of `radius`.
    ///
    /// The default is `0.4`.
    ragged("ragged": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

choice! {
    /// One step in making the ground.
    Layer:
    Flat => typed("flat"),
    Plateaus => typed("plateaus"),
    Noise => typed("noise"),
    Match => typed("match"),
    Craters => typed("craters"),
    Mounds => typed("mounds"),
    Peak => typed("peak"),
    Wave => typed("wave"),
    Grooves => typed("grooves"),
    River => typed("river"),
    Grid => typed("grid"),
    Stamp => typed("stamp"),
    Objectives => typed("objectives"),
    Earthworks => typed("earthworks"),
    Group => typed("group"),
    Terrace => typed("terrace"),
    Curve => typed("curve"),
    Island => typed("island"),
    Dunes => typed("dunes"),
    Heightmap => typed("heightmap"),
    Sea => typed("sea"),
    Lake => typed("lake"),
    Hollow => typed("hollow"),
    Drainage => typed("drainage"),
}

keys! {
    /// The least of some fields and numbers.
    LeastField:
    /// The fields and the numbers.
    ///
    /// It is required.
    of("of": impl IntoIterator<Item = impl Into<Term>>) => list(Term::tree_of),
}

keys! {
    /// Something that stands upright beside the route.
    Marker:
    /// The recipe's `type`.
    ///
    /// It is required.
    r#type("type": MarkerKind) => Tree::tree,
    /// A name of your own, such as a signal's number.
    ///
    /// The default is `""`.
    name("name": &str) => Tree::tree,
    /// The recipe's `at`.
    ///
    /// It is required.
    at("at": impl Into<At>) => At::tree_of,
    /// How many metres to the right of the route it stands, in plan.
    ///
    /// The default is `2.1`.
    offset("offset": f64) => Tree::tree,
    /// How many metres above the route its foot is.
    ///
    /// The default is `0.0`.
    height("height": f64) => Tree::tree,
    /// Whether it faces trains that run towards the route's start.
    ///
    /// The default is `false`.
    backward("backward": bool) => Tree::tree,
    /// The name of its model. Without it, the built-in model of its type.
    model("model": &str) => Tree::tree,
}

words! {
    /// What a marker is.
    MarkerKind:
    /// A signal.
    Signal = "signal",
    /// Where a train's front halts.
    Stop = "stop",
    /// A kilometre post, or any other.
    Post = "post",
}

keys! {
    /// Sets how strong something is at each place, from a field.
    Mask:
    /// One of the recipe's `fields`, a biome, or a built-in field: `height`, `slope`, `curvature`,
    /// `aspect`, `water`, `track`, `roughness`, `scree`, `flow`, `wetness` or `exposure`. With `noise`,
    /// the mask has a noise of its own, mostly within ±0.5.
    ///
    /// The default is `"noise"`.
    field("field": &str) => Tree::tree,
    /// The two values of the field between which the strength eases.
    ///
    /// The default is `[0.0,1.0]`.
    range("range": [f64; 2]) => list(Tree::tree),
    /// The strength at each of those values, and beyond it.
    ///
    /// The default is `[0.0,1.0]`.
    strength("strength": [f64; 2]) => list(Tree::tree),
    /// For the field `noise`: its lattice spacing, in metres.
    ///
    /// The default is `400.0`.
    scale("scale": f64) => Tree::tree,
    /// For the field `noise`: its octaves.
    ///
    /// The default is `2`.
    octaves("octaves": u32) => Tree::tree,
}

keys! {
    /// Gives the heights so far a chosen distribution, and keeps their order. Craters keep their depth.
    Match:
    /// The distributions among which the seed picks. `cutfill stats --target` prints some.
    targets("targets": impl IntoIterator<Item = impl IntoIterator<Item = f64>>) => list(list(Tree::tree)),
    /// The recipe's `measure`.
    ///
    /// The default is `"recipe"`.
    measure("measure": Measure) => Tree::tree,
    /// The x and z of the middle of the square that is measured.
    ///
    /// The default is `[0.0,0.0]`.
    center("center": [f64; 2]) => list(Tree::tree),
    /// The side of that square, in metres.
    ///
    /// The default is `8192.0`.
    size("size": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// One of your own materials. It covers those before it, as far as its mask says.
    MaterialLayer:
    /// What your engine calls it. It also keys its mask's own noise.
    ///
    /// It is required.
    name("name": &str) => Tree::tree,
    /// For maps and the vertices' colours. Without it, one that suits its name, or else its place.
    color("color": [u32; 3]) => list(Tree::tree),
    /// The first has none, as it lies under all others. Each of those needs one.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Where the ground's meshes show which material. Ground that is not rock, high, wet or track has
    /// the `base` material.
    Materials:
    /// Materials of your own, from the lowest to the topmost, for splat maps and colours.
    layers("layers": impl IntoIterator<Item = MaterialLayer>) => list(Tree::tree),
    /// The slopes between which rock takes over, in degrees.
    ///
    /// The default is `[34.0,50.0]`.
    rock("rock": [f64; 2]) => list(Tree::tree),
    /// The heights between which the high ground's material takes over, in metres.
    high("high": [f64; 2]) => list(Tree::tree),
    /// The metres from a shore over which wet ground fades.
    ///
    /// The default is `3.0`.
    wet("wet": f64) => Tree::tree,
    /// The metres from an open formation over which its material fades.
    ///
    /// The default is `1.5`.
    track("track": f64) => Tree::tree,
    /// The recipe's `colors`.
    colors("colors": Palette) => Tree::tree,
}

words! {
    /// When the ground is measured.
    Measure:
    /// Once, under a fixed seed: all land has the distribution, and any one map comes near it.
    Recipe = "recipe",
    /// For each seed: the measured square has the distribution, and other land may not.
    Seed = "seed",
}

keys! {
    /// Measures the ground. The built-in fields of the same names do so with the default `run` and `limit`.
    MeasureField:
    /// The recipe's `of`.
    ///
    /// It is required.
    of("of": Quantity) => Tree::tree,
    /// How far to each side the ground is sampled, in metres. A longer run overlooks small bumps.
    ///
    /// The default is `1.0`.
    run("run": f64) => Tree::tree,
    /// For `water` and `track`: the greatest distance that is told apart, in metres.
    ///
    /// The default is `100.0`.
    limit("limit": f64) => Tree::tree,
}

keys! {
    /// Adds rounded hillocks, in clusters.
    Mounds:
    /// The side of the cells that hold at most one mound each, in metres.
    ///
    /// The default is `28.0`.
    spacing("spacing": f64) => Tree::tree,
    /// The share of cells that have one, inside a cluster.
    ///
    /// The default is `0.8`.
    density("density": f64) => Tree::tree,
    /// The least and the greatest radius, to the foot, in metres. Most are near the least.
    ///
    /// The default is `[11.0,26.0]`.
    radius("radius": [f64; 2]) => list(Tree::tree),
    /// The height of the largest, in metres; others are in proportion. Overlaps go no higher.
    ///
    /// The default is `3.5`.
    height("height": f64) => Tree::tree,
    /// The recipe's `clusters`.
    clusters("clusters": Clusters) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Roads or a railway that connect some sites. Each seed gets its own, as plain routes. Lengths are in metres.
    Network:
    /// The network's name. The names of its routes begin with it, and a recipe built on this one changes
    /// it by this name.
    name("name": &str) => Tree::tree,
    /// The ids of the `objectives` layers whose sites it connects.
    ///
    /// It is required.
    sites("sites": impl IntoIterator<Item = impl AsRef<str>>) => list(text),
    /// The recipe's `class`.
    ///
    /// The default is `"auto"`.
    class("class": NetworkClass) => Tree::tree,
    /// The recipe's `track`.
    track("track": Track) => Tree::tree,
    /// The width of its formation. Without it, its class's.
    width("width": f64) => Tree::tree,
    /// The steepest rise per metre. Without it, its class's.
    max_grade("max_grade": f64) => Tree::tree,
    /// The tightest radius. Without it, its class's.
    min_radius("min_radius": f64) => Tree::tree,
    /// The least height of its ways over the water that they cross. Without it, its class's.
    clearance("clearance": f64) => Tree::tree,
    /// The most ways that are added to the cheapest tree. Without it, roads get one for every three sites,
    /// and a railway gets none.
    loops("loops": u32) => Tree::tree,
    /// Such a way is built only if it shortens the journey between two sites by this share.
    ///
    /// The default is `0.2`.
    saving("saving": f64) => Tree::tree,
    /// The length of a railway's platforms.
    ///
    /// The default is `120.0`.
    platform("platform": f64) => Tree::tree,
    /// The recipe's `ease`.
    ease("ease": Ease) => Tree::tree,
    /// Areas that its ways keep out of.
    ///
    /// The default is `[]`.
    avoid("avoid": impl IntoIterator<Item = Avoid>) => list(Tree::tree),
    /// The recipe's `costs`.
    costs("costs": Costs) => Tree::tree,
    /// Things at intervals along its ways. Without it, rails get sleepers and poles, and roads nothing.
    along("along": impl IntoIterator<Item = Along>) => list(Tree::tree),
}

words! {
    /// The kind of way.
    NetworkClass:
    /// `railway`, `road` or `track`, for a `track.style` of `rail`, `road` or `none`.
    Auto = "auto",
    /// Four lanes on 18 m, with grades of 0.06 and radii of 150 m. It never crosses on the level.
    Highway = "highway",
    /// Two lanes on 8 m, with grades of 0.08 and radii of 40 m.
    Road = "road",
    /// One lane of gravel on 4.5 m, with grades of 0.14 and radii of 15 m.
    Track = "track",
    /// A single track on 6 m, with grades of 0.03 and radii of 200 m, and a station at each site.
    Railway = "railway",
}

keys! {
    /// Adds octaves of gradient noise.
    Noise:
    /// The recipe's `style`.
    ///
    /// The default is `"plain"`.
    style("style": NoiseStyle) => Tree::tree,
    /// The first octave's lattice spacing, in metres: about the width of one hill.
    ///
    /// The default is `100.0`.
    scale("scale": f64) => Tree::tree,
    /// The most that the first octave adds, in metres. A negative one turns ridges into gullies.
    ///
    /// The default is `2.0`.
    amplitude("amplitude": f64) => Tree::tree,
    /// How many octaves.
    ///
    /// The default is `4`.
    octaves("octaves": u32) => Tree::tree,
    /// Each octave's frequency over the one before.
    ///
    /// The default is `2.07`.
    lacunarity("lacunarity": f64) => Tree::tree,
    /// Each octave's amplitude over the one before.
    ///
    /// The default is `0.5`.
    gain("gain": f64) => Tree::tree,
    /// For `damped`: an octave is divided by 1 + damping × slope², the slope of those before it.
    ///
    /// The default is `10.0`.
    damping("damping": f64) => Tree::tree,
    /// Adds the sum's absolute value, which leaves winding, connected valleys where it is zero.
    ///
    /// The default is `false`.
    fold("fold": bool) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// Octaves of gradient noise. At an amplitude of 1, plain noise is mostly within ±0.5.
    NoiseField:
    /// The recipe's `style`.
    ///
    /// The default is `"plain"`.
    style("style": NoiseStyle) => Tree::tree,
    /// The first octave's lattice spacing, in metres.
    ///
    /// The default is `400.0`.
    scale("scale": f64) => Tree::tree,
    /// The most that the first octave adds.
    ///
    /// The default is `1.0`.
    amplitude("amplitude": f64) => Tree::tree,
    /// How many octaves.
    ///
    /// The default is `2`.
    octaves("octaves": u32) => Tree::tree,
    /// Each octave's frequency over the one before.
    ///
    /// The default is `2.07`.
    lacunarity("lacunarity": f64) => Tree::tree,
    /// Each octave's amplitude over the one before.
    ///
    /// The default is `0.5`.
    gain("gain": f64) => Tree::tree,
    /// For `damped`: an octave is divided by 1 + damping × slope², the slope of those before it.
    ///
    /// The default is `10.0`.
    damping("damping": f64) => Tree::tree,
    /// Takes the sum's absolute value, which is 0 along winding lines.
    ///
    /// The default is `false`.
    fold("fold": bool) => Tree::tree,
}

words! {
    /// How the octaves add up.
    NoiseStyle:
    /// Rolling ground.
    Plain = "plain",
    /// Sharp crests, with the finer octaves gathered on them.
    Ridged = "ridged",
    /// Smooth flanks, with the finer octaves on tops and floors.
    Damped = "damped",
}

keys! {
    /// Draws level, dry sites from the seed, well apart, between which one can walk. Plans and networks
    /// can connect them. A `mask` gives the chance that a place can be a site. Lengths are in metres.
    Objectives:
    /// How many sites are drawn.
    ///
    /// The default is `1`.
    count("count": u32) => Tree::tree,
    /// Two corners of the rectangle that holds the sites and the ways between them: the least x and
    /// z, then the greatest.
    area("area": [[f64; 2]; 2]) => list(list(Tree::tree)),
    /// The least distance between two sites. With 0, it is half the side of a square that has one
    /// site's share of the area.
    ///
    /// The default is `0.0`.
    spacing("spacing": f64) => Tree::tree,
    /// The radius of a site.
    ///
    /// The default is `8.0`.
    radius("radius": f64) => Tree::tree,
    /// The most height between a site's lowest and highest ground.
    ///
    /// The default is `1.5`.
    relief("relief": f64) => Tree::tree,
    /// The steepest ground that can be walked on, in degrees.
    ///
    /// The default is `35.0`.
    max_slope("max_slope": f64) => Tree::tree,
    /// The distance between the samples that it looks at.
    ///
    /// The default is `2.0`.
    step("step": f64) => Tree::tree,
    /// Another number draws other sites from the same seed.
    ///
    /// The default is `0`.
    draw("draw": u32) => Tree::tree,
    /// The recipe's `prefer`.
    ///
    /// The default is `"any"`.
    prefer("prefer": Prefer) => Tree::tree,
    /// If given, each site is levelled, and the ground blends in over an edge this wide.
    pad_edge("pad_edge": f64) => Tree::tree,
    /// Makes each site a rectangle of this length and width, in place of a circle.
    size("size": [f64; 2]) => list(Tree::tree),
    /// The turn of every site, in degrees, as a stamp's. Without it, the seed turns each rectangle.
    rotation("rotation": f64) => Tree::tree,
    /// Where routes may end at a site's edge, each as an angle about its middle in degrees. 0 is the end
    /// of its length, and angles grow as `rotation` does. Without it, 0, 90, 180 and 270.
    entrances("entrances": impl IntoIterator<Item = f64>) => list(Tree::tree),
    /// The furthest that a site's middle may be from a river, a lake or the sea.
    water("water": f64) => Tree::tree,
    /// Whether one must be able to walk between the sites. Towns that bridges will connect need not.
    ///
    /// The default is `true`.
    walkable("walkable": bool) => Tree::tree,
    /// How often the demands are eased if too few sites meet them. Each time, `spacing` is multiplied by
    /// 0.8, and `relief` and `water` by 1.5. The world's notes say so.
    ///
    /// The default is `0`.
    ease("ease": u32) => Tree::tree,
    /// The sites themselves, which are then not drawn. `resolve` lists them.
    sites("sites": impl IntoIterator<Item = GivenSite>) => list(Tree::tree),
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// A track beside another, whose chainage, profile and cant it shares.
    Offset:
    /// The name of the track that it follows: an earlier route that is not a spline.
    ///
    /// It is required.
    of("of": &str) => Tree::tree,
    /// The recipe's `distance`.
    ///
    /// It is required.
    distance("distance": impl Into<OffsetDistance>) => OffsetDistance::tree_of,
    /// Where it begins. Without it, at the start of the track that it follows.
    from("from": impl Into<At>) => At::tree_of,
    /// Where it ends. Without it, at the end of the track that it follows.
    to("to": impl Into<At>) => At::tree_of,
}

choice! {
    /// The metres to the right.
    OffsetDistance:
    f64 => Tree::tree,
    Vec<OffsetPoint> => list(Tree::tree),
}

keys! {
    /// The recipe's `OffsetPoint`.
    OffsetPoint:
    /// The recipe's `at`.
    ///
    /// It is required.
    at("at": impl Into<At>) => At::tree_of,
    /// How many metres to the right it lies there.
    ///
    /// It is required.
    distance("distance": f64) => Tree::tree,
    /// The radius of the curve that rounds the corner there, in metres.
    ///
    /// The default is `1000.0`.
    radius("radius": f64) => Tree::tree,
}

keys! {
    /// Red, green and blue from 0 to 255, for the vertices' colours.
    Palette:
    /// The colour of ordinary ground.
    ///
    /// The default is `[112,138,72]`.
    base("base": [u32; 3]) => list(Tree::tree),
    /// The colour of steep ground.
    ///
    /// The default is `[138,128,116]`.
    rock("rock": [u32; 3]) => list(Tree::tree),
    /// The colour of high ground.
    ///
    /// The default is `[176,160,118]`.
    high("high": [u32; 3]) => list(Tree::tree),
    /// The colour of shores and river beds.
    ///
    /// The default is `[78,88,62]`.
    wet("wet": [u32; 3]) => list(Tree::tree),
    /// The colour of the formation and the ground beside it.
    ///
    /// The default is `[150,132,104]`.
    track("track": [u32; 3]) => list(Tree::tree),
}

choice! {
    /// A change to the finished ground. Layers and routes do not react to it.
    Patch:
    Crater => typed("crater"),
    Stamp => typed("stamp"),
    Grid => typed("grid"),
}

keys! {
    /// Adds height × exp(−(dx² / spread\[0\] + dz² / spread\[1\])), and nothing where that is below exp(−40).
    Peak:
    /// The x and z of its top.
    ///
    /// It is required.
    center("center": [f64; 2]) => list(Tree::tree),
    /// In metres. A negative one makes a hollow.
    ///
    /// It is required.
    height("height": f64) => Tree::tree,
    /// Along its own x and z: the square of the metres at which 37% of its height is left.
    ///
    /// It is required.
    spread("spread": [f64; 2]) => list(Tree::tree),
    /// Its turn about the y axis, in degrees: 90 takes its own z from +z to +x.
    ///
    /// The default is `0.0`.
    rotation("rotation": f64) => Tree::tree,
    /// Moves its middle along its own x, by a profile of dz.
    ///
    /// The default is `0.0`.
    bend("bend": impl Into<Profile>) => Profile::tree_of,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

choice! {
    /// Where a bridge is held up. A pier that would stand in a vehicle's way is left out.
    Piers:
    f64 => Tree::tree,
    Vec<f64> => list(Tree::tree),
}

keys! {
    /// Points to pass and limits to keep. The planner finds a cheap line for them, which becomes an
    /// alignment. Lengths are in metres.
    Plan:
    /// The points, in order.
    ///
    /// It is required.
    via("via": impl IntoIterator<Item = impl Into<Via>>) => list(Via::tree_of),
    /// Whether it goes on from the last point to the first.
    ///
    /// The default is `false`.
    closed("closed": bool) => Tree::tree,
    /// The steepest rise per metre. Without it, 0.035 for rail and 0.08 for other track.
    max_grade("max_grade": f64) => Tree::tree,
    /// The tightest radius. Without it, 150 for rail and 30 for other track.
    min_radius("min_radius": f64) => Tree::tree,
    /// The length of each clothoid. Without it, a fifth of `min_radius`, but at most 150.
    transition("transition": f64) => Tree::tree,
    /// The radius of the vertical curves. Without it, 2,000 for rail and 300 for other track.
    vertical_radius("vertical_radius": f64) => Tree::tree,
    /// The least height of the route over water.
    ///
    /// The default is `4.0`.
    clearance("clearance": f64) => Tree::tree,
    /// Areas that its formation keeps out of, at any height.
    ///
    /// The default is `[]`.
    avoid("avoid": impl IntoIterator<Item = Avoid>) => list(Tree::tree),
    /// Two corners of the rectangle that the route must stay in: the least x and z, then the
    /// greatest.
    within("within": [[f64; 2]; 2]) => list(list(Tree::tree)),
    /// The recipe's `costs`.
    costs("costs": Costs) => Tree::tree,
    /// For version 2. Without it, only the limits that the route leaves at their defaults are eased.
    ease("ease": Ease) => Tree::tree,
}

keys! {
    /// Adds plateaus: Voronoi cells at a few heights, joined by cliffs, scree and ramps.
    Plateaus:
    /// The mean distance between sites, in metres.
    ///
    /// The default is `66.0`.
    cell("cell": f64) => Tree::tree,
    /// How far sites stray: 0 keeps each at its cell's centre, 1 puts it anywhere in the cell.
    ///
    /// The default is `0.9`.
    jitter("jitter": f64) => Tree::tree,
    /// How far a site's weight reaches, in cells. 3 is a window of 7×7.
    ///
    /// The default is `1.5`.
    radius("radius": f64) => Tree::tree,
    /// The heights that a site can take, in metres, lowest first.
    ///
    /// The default is `[0.0,6.0,12.0,18.0,24.0,30.0]`.
    tiers("tiers": impl IntoIterator<Item = f64>) => list(Tree::tree),
    /// The width of the regions whose sites share a level and a roughness, in cells.
    ///
    /// The default is `2.6`.
    region("region": f64) => Tree::tree,
    /// How many tiers a site may stray from its region's level.
    ///
    /// The default is `1.1`.
    variety("variety": f64) => Tree::tree,
    /// The recipe's `warp`.
    warp("warp": Warp) => Tree::tree,
    /// The recipe's `crags`.
    crags("crags": Crags) => Tree::tree,
    /// The recipe's `edges`.
    edges("edges": Edges) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// A platform beside the route or, with `to`, an island between it and another. In metres.
    Platform:
    /// The name of its station.
    ///
    /// The default is `""`.
    name("name": &str) => Tree::tree,
    /// The place of its middle.
    ///
    /// It is required.
    at("at": impl Into<At>) => At::tree_of,
    /// Its length along the track.
    ///
    /// The default is `190.0`.
    length("length": f64) => Tree::tree,
    /// The side of the track that it is on. An island ignores this.
    ///
    /// The default is `"right"`.
    side("side": Side) => Tree::tree,
    /// The name of the track on an island's other side.
    to("to": &str) => Tree::tree,
    /// Its width. An island ignores this, and fills the room between its tracks.
    ///
    /// The default is `4.0`.
    width("width": f64) => Tree::tree,
    /// Its height above the route.
    ///
    /// The default is `1.1`.
    height("height": f64) => Tree::tree,
    /// The distance from the track's middle to the platform's edge.
    ///
    /// The default is `1.6`.
    edge("edge": f64) => Tree::tree,
    /// How many screen doors each edge has. With 0, it has no screen.
    ///
    /// The default is `0`.
    doors("doors": u32) => Tree::tree,
    /// The distance from one door's middle to the next. Each door is 2 m wide.
    ///
    /// The default is `4.56`.
    door_spacing("door_spacing": f64) => Tree::tree,
}

words! {
    /// Which sites are taken first.
    Prefer:
    /// As the seed draws them.
    Any = "any",
    /// The lowest, as for towns in valleys.
    Low = "low",
    /// The highest.
    High = "high",
}

keys! {
    /// The product of some fields and numbers.
    ProductField:
    /// The fields and the numbers.
    ///
    /// It is required.
    of("of": impl IntoIterator<Item = impl Into<Term>>) => list(Term::tree_of),
}

choice! {
    /// A length that varies with a distance t: a number, or a sum of terms.
    Profile:
    f64 => Tree::tree,
    ProfileTerms => Tree::tree,
}

keys! {
    /// Eases from 0 to `height` as t goes from `from` to `to`.
    ProfileStep:
    /// How much it rises, in metres.
    ///
    /// It is required.
    height("height": f64) => Tree::tree,
    /// The value of t at which it starts to rise.
    ///
    /// It is required.
    from("from": f64) => Tree::tree,
    /// The value of t at which it has its full height.
    ///
    /// It is required.
    to("to": f64) => Tree::tree,
}

keys! {
    /// base + slope × t + sines + steps + bumps.
    ProfileTerms:
    /// The constant term, in metres.
    ///
    /// The default is `0.0`.
    base("base": f64) => Tree::tree,
    /// How much it rises for each metre of t.
    ///
    /// The default is `0.0`.
    slope("slope": f64) => Tree::tree,
    /// Waves that are added.
    ///
    /// The default is `[]`.
    sines("sines": impl IntoIterator<Item = Sine>) => list(Tree::tree),
    /// Smooth steps that are added.
    ///
    /// The default is `[]`.
    steps("steps": impl IntoIterator<Item = ProfileStep>) => list(Tree::tree),
    /// Bell-shaped bumps that are added.
    ///
    /// The default is `[]`.
    bumps("bumps": impl IntoIterator<Item = Bump>) => list(Tree::tree),
}

words! {
    /// What is measured.
    Quantity:
    /// The ground's steepness, in degrees.
    Slope = "slope",
    /// How sharply the ground bends, in 1/m: above 0 on ridges, and below 0 in hollows.
    Curvature = "curvature",
    /// The way that the ground falls, in degrees from 0 to 360: 0 is +z, and 90 is +x.
    Aspect = "aspect",
    /// About how far a shore is, in metres: the run in which ground of this slope would fall to the
    /// water. It is below 0 under water.
    Water = "water",
    /// How far the edge of a formation is, in metres. It is below 0 on it.
    Track = "track",
}

choice! {
    /// In metres. Above 0 it turns right, below 0 left, and 0 is straight.
    Radius:
    f64 => Tree::tree,
    [f64; 2] => list(Tree::tree),
}

keys! {
    /// A flat-bottomed rail, in metres. The defaults are those of the 60 kg/m rail.
    Rail:
    /// The rail's whole height, in metres.
    ///
    /// The default is `0.176`.
    height("height": f64) => Tree::tree,
    /// The foot's width.
    ///
    /// The default is `0.15`.
    base("base": f64) => Tree::tree,
    /// The head's width.
    ///
    /// The default is `0.073`.
    head("head": f64) => Tree::tree,
    /// The head's height.
    ///
    /// The default is `0.0485`.
    head_height("head_height": f64) => Tree::tree,
    /// The web's thickness.
    ///
    /// The default is `0.0165`.
    web("web": f64) => Tree::tree,
}

keys! {
    /// Blends the ground into a river's bed. Its profiles are of t, the distance from `origin` along
    /// `heading`.
    River:
    /// The x and z at which t is 0.
    ///
    /// The default is `[0.0,0.0]`.
    origin("origin": [f64; 2]) => list(Tree::tree),
    /// The way that t grows, in degrees about the y axis: 0 is +z, and 90 is +x.
    ///
    /// The default is `0.0`.
    heading("heading": f64) => Tree::tree,
    /// The values of t at its two ends, which are rounded off. Without it, the river is endless.
    range("range": [f64; 2]) => list(Tree::tree),
    /// How far its middle lies to the side: towards +x, at a heading of 0.
    ///
    /// The default is `0.0`.
    course("course": impl Into<Profile>) => Profile::tree_of,
    /// The height of the water.
    ///
    /// It is required.
    level("level": impl Into<Profile>) => Profile::tree_of,
    /// How far the bed lies below the water.
    ///
    /// The default is `1.5`.
    depth("depth": impl Into<Profile>) => Profile::tree_of,
    /// How far from the middle the flat bed ends.
    ///
    /// The default is `4.0`.
    inner("inner": impl Into<Profile>) => Profile::tree_of,
    /// How far from the middle the banks meet the untouched ground.
    ///
    /// The default is `24.0`.
    outer("outer": impl Into<Profile>) => Profile::tree_of,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// The lanes of a road. They share the width that its shoulders leave of the formation.
    Road:
    /// How many lanes it has in all. With an odd number, the middle one serves both ways.
    ///
    /// The default is `2`.
    lanes("lanes": u32) => Tree::tree,
    /// The width of each shoulder, in metres. Without it, 7% of the formation's width.
    shoulder("shoulder": f64) => Tree::tree,
    /// The side that traffic keeps to.
    ///
    /// The default is `"right"`.
    keep("keep": Side) => Tree::tree,
    /// Whether it is asphalt with painted lines, and not gravel.
    ///
    /// The default is `true`.
    paved("paved": bool) => Tree::tree,
    /// From version 2 on, a barrier stands where the ground beside the road lies this many metres
    /// below it.
    ///
    /// The default is `2.5`.
    barrier("barrier": f64) => Tree::tree,
}

keys! {
    /// A railway, a road or a path. It has one of `spline`, `alignment`, `plan`, `offset` and `turnout`.
    Route:
    /// The route's name. Queries ask for it by this name, and a recipe built on this one changes it
    /// by this name.
    name("name": &str) => Tree::tree,
    /// The recipe's `spline`.
    spline("spline": Spline) => Tree::tree,
    /// The recipe's `alignment`.
    alignment("alignment": Alignment) => Tree::tree,
    /// The recipe's `plan`.
    plan("plan": Plan) => Tree::tree,
    /// The recipe's `offset`.
    offset("offset": Offset) => Tree::tree,
    /// The recipe's `turnout`.
    turnout("turnout": Turnout) => Tree::tree,
    /// The recipe's `joins`.
    joins("joins": Joins) => Tree::tree,
    /// How junctions bend the route, in order. Without it, a version 2 route is bent to lie in the surface
    /// of each earlier route that it meets. `resolve` lists them.
    adjust("adjust": impl IntoIterator<Item = Adjustment>) => list(Tree::tree),
    /// The recipe's `sections`.
    ///
    /// The default is `"auto"`.
    sections("sections": impl Into<Sections>) => Sections::tree_of,
    /// The recipe's `formation`.
    formation("formation": Formation) => Tree::tree,
    /// The recipe's `earthworks`.
    earthworks("earthworks": RouteEarthworks) => Tree::tree,
    /// The recipe's `bridge`.
    bridge("bridge": Bridge) => Tree::tree,
    /// The recipe's `tunnel`.
    tunnel("tunnel": Tunnel) => Tree::tree,
    /// For `auto`: the shortest open stretch between two bridges or two tunnels, in metres. Closer
    /// ones are joined.
    ///
    /// The default is `20.0`.
    min_open("min_open": f64) => Tree::tree,
    /// The recipe's `limits`.
    limits("limits": RouteLimits) => Tree::tree,
    /// The recipe's `track`.
    track("track": Track) => Tree::tree,
    /// The recipe's `vehicle`.
    vehicle("vehicle": Vehicle) => Tree::tree,
    /// Things at intervals. Without it, rails get sleepers and poles, and a road gets lamps.
    along("along": impl IntoIterator<Item = Along>) => list(Tree::tree),
    /// Cross-sections of your own, such as walls or pipes, that are swept along the route.
    ///
    /// The default is `[]`.
    sweeps("sweeps": impl IntoIterator<Item = Sweep>) => list(Tree::tree),
    /// The platforms of stations.
    ///
    /// The default is `[]`.
    platforms("platforms": impl IntoIterator<Item = Platform>) => list(Tree::tree),
    /// Signals, stops and posts.
    ///
    /// The default is `[]`.
    markers("markers": impl IntoIterator<Item = Marker>) => list(Tree::tree),
}

keys! {
    /// How the formation meets the ground.
    RouteEarthworks:
    /// The recipe's `style`.
    ///
    /// The default is `"slopes"`.
    style("style": EarthworksStyle) => Tree::tree,
    /// For `slopes`: the steepness of a cutting's sides, in degrees.
    ///
    /// The default is `45.0`.
    cut("cut": f64) => Tree::tree,
    /// For `slopes`: the steepness of an embankment's sides, in degrees.
    ///
    /// The default is `34.0`.
    fill("fill": f64) => Tree::tree,
    /// For `slopes`: the farthest that they reach from the formation's edge, in metres. They fade
    /// over the last third.
    ///
    /// The default is `60.0`.
    reach("reach": f64) => Tree::tree,
    /// For `blend`: its width, in metres.
    ///
    /// The default is `12.0`.
    blend("blend": f64) => Tree::tree,
}

keys! {
    /// What `check` holds the route to. They never move the ground.
    RouteLimits:
    /// The steepest rise per metre.
    max_grade("max_grade": f64) => Tree::tree,
    /// The tightest radius in plan, in metres.
    min_radius("min_radius": f64) => Tree::tree,
    /// The least distance in plan to another part of any route, in metres, away from their
    /// junctions.
    ///
    /// The default is `4.0`.
    spacing("spacing": f64) => Tree::tree,
    /// The difference in height, in metres, at which two parts may pass closer than `spacing`. With 0, a
    /// version 2 `plan` may cross on the level.
    ///
    /// The default is `7.5`.
    headroom("headroom": f64) => Tree::tree,
    /// How far the ground may miss the formation or the cover, in metres.
    ///
    /// The default is `0.05`.
    ground("ground": f64) => Tree::tree,
}

keys! {
    /// Things strewn over the ground, no two of them closer than `spacing`.
    Scatter:
    /// Names the group's random stream. A recipe built on this one changes the group by this name.
    id("id": &str) => Tree::tree,
    /// Built-in models, such as `cedar` or `boulder`, or names of your own. One that is listed
    /// twice is twice as common.
    ///
    /// It is required.
    models("models": impl IntoIterator<Item = impl AsRef<str>>) => list(text),
    /// The least distance between two, in metres.
    ///
    /// It is required.
    spacing("spacing": f64) => Tree::tree,
    /// The share of the possible places that is taken.
    ///
    /// The default is `1.0`.
    density("density": f64) => Tree::tree,
    /// Multiplies that share, place by place.
    mask("mask": Mask) => Tree::tree,
    /// The room that one takes, in metres. Where two groups both have one, things of the later group
    /// keep the sum of the two radii from those of the earlier.
    ///
    /// The default is `0.0`.
    radius("radius": f64) => Tree::tree,
    /// The recipe's `clusters`.
    clusters("clusters": Clusters) => Tree::tree,
    /// The width of the patches in which one model grows, in metres. 0 mixes them.
    ///
    /// The default is `0.0`.
    patch("patch": f64) => Tree::tree,
    /// The least and the greatest scale.
    ///
    /// The default is `[0.8,1.2]`.
    scale("scale": [f64; 2]) => list(Tree::tree),
    /// 0 stands them upright; 1 leans them with the ground.
    ///
    /// The default is `0.0`.
    lean("lean": f64) => Tree::tree,
    /// The allowed slopes of the ground, in degrees.
    slope("slope": Within) => Tree::tree,
    /// The allowed heights of the ground, in metres.
    height("height": Within) => Tree::tree,
    /// The allowed distances from a shore, in metres.
    water("water": Away) => Tree::tree,
    /// The allowed distances from the edge of a formation, a bridge or a shallow tunnel, in metres.
    track("track": Away) => Tree::tree,
    /// The allowed distances from a stamp's shape, in metres.
    stamps("stamps": Away) => Tree::tree,
    /// Views that stay free.
    ///
    /// The default is `[]`.
    sight_lines("sight_lines": impl IntoIterator<Item = SightLine>) => list(Tree::tree),
    /// For `sight_lines`: how tall one is at a scale of 1, in metres.
    ///
    /// The default is `8.0`.
    tall("tall": f64) => Tree::tree,
    /// Single ones at places of your choice, or at the best places near those. The others keep their
    /// spacing from these.
    ///
    /// The default is `[]`.
    heroes("heroes": impl IntoIterator<Item = Hero>) => list(Tree::tree),
}

keys! {
    /// Water at one level, over all ground that is lower. It moves no ground.
    Sea:
    /// The height of the water, in metres.
    ///
    /// The default is `0.0`.
    level("level": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

words! {
    /// What carries a route.
    Section:
    /// The ground, in a cutting or on an embankment.
    Open = "open",
    /// A bridge. The ground under it is left alone.
    Bridge = "bridge",
    /// A tunnel. The ground over it is left alone, unless it must rise to give the cover.
    Tunnel = "tunnel",
}

choice! {
    /// Where the bridges and tunnels are.
    Sections:
    AutoSections => Tree::tree,
    Vec<Stretch> => list(Tree::tree),
}

words! {
    /// For someone who looks along a route.
    Side:
    /// To the left.
    Left = "left",
    /// To the right.
    Right = "right",
}

keys! {
    /// Nothing reaches within `radius` of the line between two points.
    SightLine:
    /// The x, y and z of one end, in metres.
    ///
    /// It is required.
    from("from": [f64; 3]) => list(Tree::tree),
    /// The x, y and z of the other end, in metres.
    ///
    /// It is required.
    to("to": [f64; 3]) => list(Tree::tree),
    /// The distance from the line that stays free, in metres.
    ///
    /// It is required.
    radius("radius": f64) => Tree::tree,
}

keys! {
    /// amplitude × sin(frequency × t + phase).
    Sine:
    /// In metres.
    ///
    /// It is required.
    amplitude("amplitude": f64) => Tree::tree,
    /// In radians per metre.
    ///
    /// It is required.
    frequency("frequency": f64) => Tree::tree,
    /// In radians.
    ///
    /// The default is `0.0`.
    phase("phase": f64) => Tree::tree,
}

keys! {
    /// A Catmull-Rom spline through some points.
    Spline:
    /// The points that it passes through, in order.
    ///
    /// It is required.
    points("points": impl IntoIterator<Item = [f64; 3]>) => list(list(Tree::tree)),
    /// Whether it goes on from the last point to the first.
    ///
    /// The default is `false`.
    closed("closed": bool) => Tree::tree,
    /// The recipe's `kind`.
    ///
    /// The default is `"centripetal"`.
    kind("kind": SplineKind) => Tree::tree,
    /// For `catmullrom`: lower makes tighter corners.
    ///
    /// The default is `0.5`.
    tension("tension": f64) => Tree::tree,
    /// Measures it as three.js does with this `arcLengthDivisions`, and gives its tangents.
    divisions("divisions": u32) => Tree::tree,
    /// Takes each y as a height above the ground at that point, so that it suits any seed.
    ///
    /// The default is `false`.
    relative("relative": bool) => Tree::tree,
    /// The recipe's `bank`.
    ///
    /// The default is `0.0`.
    bank("bank": impl Into<Bank>) => Bank::tree_of,
}

words! {
    /// How the spline's knots are spaced.
    SplineKind:
    /// By the root of each leg's length. It never loops within a leg.
    Centripetal = "centripetal",
    /// By each leg's length, which gives wider curves.
    Chordal = "chordal",
    /// Uniformly, with a `tension`.
    Catmullrom = "catmullrom",
}

keys! {
    /// Levels, raises or digs a circle (give `center` and `radius`), a rectangle (`center` and `size`)
    /// or a strip (`spline` and `width`).
    Stamp:
    /// The x and z of the middle of a circle or a rectangle.
    center("center": [f64; 2]) => list(Tree::tree),
    /// A circle's radius at full strength, in metres.
    radius("radius": f64) => Tree::tree,
    /// A rectangle's whole length and width at full strength, in metres: along x and z until turned.
    size("size": [f64; 2]) => list(Tree::tree),
    /// A rectangle's turn about the y axis, in degrees: 90 takes its length from +x to −z.
    ///
    /// The default is `0.0`.
    rotation("rotation": f64) => Tree::tree,
    /// A strip's middle line.
    spline("spline": Spline) => Tree::tree,
    /// A strip's whole width at full strength, in metres.
    width("width": f64) => Tree::tree,
    /// The recipe's `edge`.
    ///
    /// The default is `8.0`.
    edge("edge": impl Into<StampEdge>) => StampEdge::tree_of,
    /// The recipe's `mode`.
    ///
    /// The default is `"level"`.
    mode("mode": StampMode) => Tree::tree,
    /// The height to reach, in metres. Without it, the ground's height at `center`, or the spline's
    /// height.
    height("height": f64) => Tree::tree,
    /// For `raise` and `dig`, instead of `height`: moves the ground by this many metres, and keeps
    /// its shape.
    by("by": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

choice! {
    /// The width of the band, outside the shape, over which the stamp fades, in metres.
    StampEdge:
    f64 => Tree::tree,
    [f64; 2] => list(Tree::tree),
}

words! {
    /// What a stamp does to the ground.
    StampMode:
    /// Cuts and fills.
    Level = "level",
    /// Only fills.
    Raise = "raise",
    /// Only cuts.
    Dig = "dig",
}

keys! {
    /// A part of a route that is all of one section.
    Stretch:
    /// What carries it.
    ///
    /// It is required.
    r#type("type": Section) => Tree::tree,
    /// The distance at which it starts, in metres.
    ///
    /// It is required.
    from("from": f64) => Tree::tree,
    /// The distance at which the next one starts, in metres.
    ///
    /// It is required.
    to("to": f64) => Tree::tree,
    /// For a bridge: ground above its formation is cut away, as beside open track.
    ///
    /// The default is `false`.
    trim("trim": bool) => Tree::tree,
}

keys! {
    /// The sum of some fields and numbers.
    SumField:
    /// The fields and the numbers.
    ///
    /// It is required.
    of("of": impl IntoIterator<Item = impl Into<Term>>) => list(Term::tree_of),
    /// What each of them is multiplied by. Without it, 1.
    weights("weights": impl IntoIterator<Item = f64>) => list(Tree::tree),
}

keys! {
    /// A cross-section of your own, swept along the route.
    Sweep:
    /// Its corners, anticlockwise for someone who looks along the route.
    ///
    /// It is required.
    corners("corners": impl IntoIterator<Item = [f64; 2]>) => list(list(Tree::tree)),
    /// Whether it goes on from the last corner to the first.
    ///
    /// The default is `false`.
    closed("closed": bool) => Tree::tree,
    /// The kinds of section in which it is built.
    ///
    /// The default is `["open","bridge","tunnel"]`.
    sections("sections": impl IntoIterator<Item = Section>) => list(Tree::tree),
    /// Red, green and blue, from 0 to 255.
    ///
    /// The default is `[170,170,170]`.
    color("color": [u32; 3]) => list(Tree::tree),
}

choice! {
    /// A field, or the same number everywhere.
    Term:
    &str => Tree::tree,
    f64 => Tree::tree,
}

keys! {
    /// Turns slopes into level treads with steep risers between them.
    Terrace:
    /// The height from one tread to the next, in metres.
    ///
    /// The default is `8.0`.
    step("step": f64) => Tree::tree,
    /// The height of one tread, in metres. The others lie whole steps from it.
    ///
    /// The default is `0.0`.
    offset("offset": f64) => Tree::tree,
    /// The share of each step's width that its riser takes. Less is steeper.
    ///
    /// The default is `0.3`.
    riser("riser": f64) => Tree::tree,
    /// The share of its slope that a tread keeps.
    ///
    /// The default is `0.1`.
    tilt("tilt": f64) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// What runs along the formation.
    Track:
    /// The kind of track.
    ///
    /// The default is `"rail"`.
    style("style": TrackStyle) => Tree::tree,
    /// For `rail`: between the inner faces of the rails' heads, in metres.
    ///
    /// The default is `1.435`.
    gauge("gauge": f64) => Tree::tree,
    /// The cross-section of the rails, whose tops are then at the route's height. Without it, a
    /// spline has plain rails that lie on top of it, and any other route has the default
    /// cross-section.
    rail("rail": Rail) => Tree::tree,
    /// How far the rails' straight pieces may miss their curves, in metres. Without it, 0.01 on a
    /// spline and 0.001 on any other route.
    tolerance("tolerance": f64) => Tree::tree,
    /// The recipe's `road`.
    road("road": Road) => Tree::tree,
}

words! {
    /// The recipe's `TrackStyle`.
    TrackStyle:
    /// Rails, ballast and drains.
    Rail = "rail",
    /// A paved surface with lines.
    Road = "road",
    /// The bare formation.
    None = "none",
}

keys! {
    /// A train, and where it starts. In metres and seconds.
    Train:
    /// The train's name. A recipe built on this one changes the train by this name.
    name("name": &str) => Tree::tree,
    /// The name of the track that its front is on. Without it, the first route.
    route("route": &str) => Tree::tree,
    /// The place of its front. Without it, the track's first free stop, or else one of the track's
    /// ends.
    at("at": impl Into<At>) => At::tree_of,
    /// Whether it runs towards the track's start.
    ///
    /// The default is `false`.
    backward("backward": bool) => Tree::tree,
    /// How many cars it has.
    ///
    /// The default is `2`.
    cars("cars": u32) => Tree::tree,
    /// The distance from one car's middle to the next.
    ///
    /// The default is `20.0`.
    spacing("spacing": f64) => Tree::tree,
    /// The distance between a car's two bogies. Without it, 0.7 of the spacing.
    bogies("bogies": f64) => Tree::tree,
    /// How far each end reaches beyond the spacing of its car.
    ///
    /// The default is `0.0`.
    nose("nose": f64) => Tree::tree,
    /// Its cruise speed on a straight, and the most that the throttle gives.
    ///
    /// The default is `20.0`.
    speed("speed": f64) => Tree::tree,
    /// Its greatest acceleration, in m/s².
    ///
    /// The default is `0.8`.
    acceleration("acceleration": f64) => Tree::tree,
    /// Its greatest deceleration, in m/s².
    ///
    /// The default is `1.0`.
    braking("braking": f64) => Tree::tree,
    /// The recipe's `curves`.
    curves("curves": Curves) => Tree::tree,
    /// The recipe's `approach`.
    approach("approach": Approach) => Tree::tree,
    /// Whether it halts at stops.
    ///
    /// The default is `true`.
    stops("stops": bool) => Tree::tree,
    /// How many seconds it stands at a stop. It is at least twice `doors`.
    ///
    /// The default is `20.0`.
    dwell("dwell": f64) => Tree::tree,
    /// How many seconds its doors take to open, and again to close. With 0, it has none.
    ///
    /// The default is `2.5`.
    doors("doors": f64) => Tree::tree,
    /// Whether it turns back at the last stop before the track ends, or else at that end.
    ///
    /// The default is `true`.
    reverses("reverses": bool) => Tree::tree,
    /// For version 2: the names of the stops that it calls at, in order and then again from the first. It
    /// finds its own way, and passes all other stops. Without a `route`, it starts at the first of them.
    stations("stations": impl IntoIterator<Item = impl AsRef<str>>) => list(text),
    /// Its cars from the front, if they are not all alike. `cars`, `spacing` and `bogies` are then ignored.
    consist("consist": impl IntoIterator<Item = CarKind>) => list(Tree::tree),
}

words! {
    /// The shape of a transition. The last three are defined in the frame of their flatter end.
    Transition:
    /// Curvature changes evenly.
    Clothoid = "clothoid",
    /// As 3t² − 2t³.
    Bloss = "bloss",
    /// As t − sin(2πt) / 2π.
    Sine = "sine",
    /// As (1 − cos πt) / 2.
    Cosine = "cosine",
    /// As two parabolas that meet in the middle.
    Helmert = "helmert",
    /// The clothoid's first terms: x = l − l⁵ / 40R²L², y = l³ / 6RL.
    CubicSpiral = "cubic_spiral",
    /// y = x³ / 6RX, where X is its end's x.
    CubicParabola = "cubic_parabola",
    /// Helmert's law for y″ over x / L, as on Finnish railways.
    BiquadraticParabola = "biquadratic_parabola",
}

keys! {
    /// Where `auto` finds tunnels, and the ground and the space that any tunnel needs.
    Tunnel:
    /// For `auto`: a tunnel is built where the route is at least this many metres below the ground.
    ///
    /// The default is `12.0`.
    depth("depth": f64) => Tree::tree,
    /// For `auto`: the length of the shortest tunnel, in metres.
    ///
    /// The default is `30.0`.
    min_length("min_length": f64) => Tree::tree,
    /// The least height of the ground above the route, in metres. Lower ground is raised to it.
    ///
    /// The default is `7.0`.
    cover("cover": f64) => Tree::tree,
    /// The tunnel's inner cross-section. Without it, a horseshoe that suits the formation and the
    /// vehicle.
    clearance("clearance": impl Into<Clearance>) => Clearance::tree_of,
    /// How far, at least, the lining and the hole in the ground's mesh stand out of a portal, in
    /// metres.
    ///
    /// The default is `1.5`.
    apron("apron": f64) => Tree::tree,
}

keys! {
    /// Makes the route a turnout's diverging road or, with `to`, a crossover. It runs the same way as
    /// the track that it leaves, and bends with that track. Lengths are in metres. A length that is
    /// left out is that of a No. 9 turnout at standard gauge, scaled to `number` and the gauge.
    Turnout:
    /// The name of the track that it leaves: an earlier route that is not a spline.
    ///
    /// It is required.
    on("on": &str) => Tree::tree,
    /// Its centre, where the two roads' middle lines meet.
    ///
    /// It is required.
    at("at": impl Into<At>) => At::tree_of,
    /// The side to which it diverges. Without it, the right, or for a crossover the side of the
    /// other track.
    side("side": Side) => Tree::tree,
    /// Whether it diverges towards the track's start.
    ///
    /// The default is `false`.
    backward("backward": bool) => Tree::tree,
    /// The name of an earlier track, in which it ends with a second turnout.
    to("to": &str) => Tree::tree,
    /// The turnout's number: the two roads part by 1 m in this many.
    ///
    /// The default is `9.0`.
    number("number": f64) => Tree::tree,
    /// The length from its start to its centre. A No. 9 has 13.839.
    front("front": f64) => Tree::tree,
    /// The length from its centre to its end. A No. 9 has 15.73.
    rear("rear": f64) => Tree::tree,
    /// The radius of the lead curve. A No. 9 has 200.
    radius("radius": f64) => Tree::tree,
    /// The length of the blades. A No. 9 has 6.45.
    blade("blade": f64) => Tree::tree,
}

keys! {
    /// The space that must stay free along the whole route, in metres.
    Vehicle:
    /// Its whole width.
    ///
    /// The default is `3.0`.
    width("width": f64) => Tree::tree,
    /// How far above the route it starts.
    ///
    /// The default is `0.3`.
    bottom("bottom": f64) => Tree::tree,
    /// How far above the route it ends.
    ///
    /// The default is `4.2`.
    top("top": f64) => Tree::tree,
}

words! {
    /// The recipe's `VerticalCurve`.
    VerticalCurve:
    /// The recipe's `parabola`.
    Parabola = "parabola",
    /// The recipe's `circle`.
    Circle = "circle",
}

choice! {
    /// The recipe's `Via`.
    Via:
    [f64; 2] => list(Tree::tree),
    &str => Tree::tree,
    ViaPoint => Tree::tree,
}

keys! {
    /// A point or the sites of a layer, with conditions on how the route passes.
    ViaPoint:
    /// The recipe's `at`.
    at("at": [f64; 2]) => list(Tree::tree),
    /// The `id` of an `objectives` layer, whose sites are passed. Give this or `at`.
    sites("sites": &str) => Tree::tree,
    /// The one site of `sites` to pass, counted from 0. Without it, all of them.
    site("site": u32) => Tree::tree,
    /// The route's height there. Without it, within 2 m of the ground, or flush with a pad.
    height("height": f64) => Tree::tree,
    /// The route's direction there, in degrees clockwise from north, which is −z.
    bearing("bearing": f64) => Tree::tree,
    /// The length over which the route is straight and level there, as for a station. It is centred
    /// on the point, or runs inward from an end.
    ///
    /// The default is `0.0`.
    level("level": f64) => Tree::tree,
}

keys! {
    /// Bends the plane in which sites are looked up, which gives edges their bays and spurs.
    Warp:
    /// The first octave's lattice spacing, in metres.
    ///
    /// The default is `105.0`.
    scale("scale": f64) => Tree::tree,
    /// The most that the first octave shifts a place, in metres.
    ///
    /// The default is `36.0`.
    amplitude("amplitude": f64) => Tree::tree,
    /// Octaves for each of x and z.
    ///
    /// The default is `3`.
    octaves("octaves": u32) => Tree::tree,
}

keys! {
    /// amplitude × sin(frequency\[0\] × x + frequency\[1\] × z + phase). `wave` adds it to the ground;
    /// `grooves` takes its absolute value away, which leaves sharp ribs between round hollows.
    Wave:
    /// In metres.
    ///
    /// It is required.
    amplitude("amplitude": f64) => Tree::tree,
    /// Along x and z, in radians per metre.
    ///
    /// It is required.
    frequency("frequency": [f64; 2]) => list(Tree::tree),
    /// In radians.
    ///
    /// The default is `0.0`.
    phase("phase": f64) => Tree::tree,
    /// A second wave that is added to the phase, and so bends the crests.
    wobble("wobble": Wobble) => Tree::tree,
    /// Names the layer's random stream. A recipe built on this one changes the layer by this name.
    id("id": &str) => Tree::tree,
    /// Sets how strong the layer is at each place.
    mask("mask": Mask) => Tree::tree,
}

keys! {
    /// In metres.
    Wires:
    /// Their height above the foot of a model at a scale of 1, in metres.
    ///
    /// The default is `6.8`.
    height("height": f64) => Tree::tree,
    /// How far they hang down in the middle, in metres.
    ///
    /// The default is `1.0`.
    sag("sag": f64) => Tree::tree,
}

keys! {
    /// Both ends are included. One that is left out sets no bound.
    Within:
    /// The least allowed value. Without it, there is no lower limit.
    min("min": f64) => Tree::tree,
    /// The greatest allowed value. Without it, there is no upper limit.
    max("max": f64) => Tree::tree,
}

keys! {
    /// The recipe's `Wobble`.
    Wobble:
    /// In radians.
    ///
    /// It is required.
    amplitude("amplitude": f64) => Tree::tree,
    /// Along x and z, in radians per metre.
    ///
    /// It is required.
    frequency("frequency": [f64; 2]) => list(Tree::tree),
}
