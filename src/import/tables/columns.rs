//! What a table's headers mean, in Chinese or English.

use super::cells::plain;
use crate::route::alignment::element::DEGREES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Name,
    Chainage,
    /// A remark, or something else that is known to add nothing.
    Ignored,
    North,
    East,
    Radius,
    /// A transition's length: before the arc (0), after it (1), or both (2).
    Transition(usize),
    /// Likewise its clothoid parameter, and a tangent's length.
    Parameter(usize),
    Tangent(usize),
    Deflection,
    /// A deflection in a column for left (0) or right (1).
    Turn(usize),
    Length,
    Arc,
    External,
    Correction,
    /// ZH, HY, QZ, YH or HZ.
    Main(usize),
    /// The northing (0) or the easting (1) of one of those, or of the centre (5).
    MainPlace(usize, usize),
    /// To the next point.
    Spacing,
    Bearing,
    Straight,
    Height,
    Grade,
    Kind,
    Distance,
    /// To the right (1) or the left (−1).
    Offset(i8),
    Direction,
    Side,
    Width,
    Doors,
}

/// Each key's headers, with spaces between. They have no capitals, spaces or marks themselves.
pub type Words = [(Key, &'static str)];

const COMMON: &Words = &[
    (Key::Name, "name no id point pt pointname pointno number label 序号 编号 点号 点名 名称"),
    (Key::Chainage, "chainage station sta stationing mileage ch km 桩号 里程 里程桩号"),
    (
        Key::Ignored,
        "# note notes remark remarks comment comments description prefix index unnamed0 备注 冠号 里程冠号",
    ),
];

pub const POINTS: &Words = &[
    (Key::Name, "jd pi ip pino jdno piname 交点 交点号 交点编号 交点名称"),
    (Key::Chainage, "jdsta jdstation jdchainage pista pistation pichainage 交点桩号 交点里程"),
    (Key::North, "x n xn nx yn ny north northing northings 北 北坐标 纵坐标"),
    (Key::East, "y e ye ey xe ex east easting eastings 东 东坐标 横坐标"),
    (Key::Radius, "r radius curveradius 半径 曲线半径 圆曲线半径"),
    (
        Key::Transition(0),
        "ls1 lh1 l1 l01 lsin spiralin spiral1 transitionin transition1 entryspiral entrytransition 前缓和曲线 前缓和曲线长 前缓和曲线长度 第一缓和曲线 第一缓和曲线长 第一缓和曲线长度 前缓长 缓和曲线1",
    ),
    (
        Key::Transition(1),
        "ls2 lh2 l2 l02 lsout spiralout spiral2 transitionout transition2 exitspiral exittransition 后缓和曲线 后缓和曲线长 后缓和曲线长度 第二缓和曲线 第二缓和曲线长 第二缓和曲线长度 后缓长 缓和曲线2",
    ),
    (
        Key::Transition(2),
        "ls lh l0 spiral spirallength transition transitionlength 缓和曲线 缓和曲线长 缓和曲线长度 缓长",
    ),
    (Key::Parameter(0), "a1 第一缓和曲线参数"),
    (Key::Parameter(1), "a2 第二缓和曲线参数"),
    (Key::Parameter(2), "a 缓和曲线参数"),
    (Key::Tangent(0), "t1 第一切线长 第一切线长度 前切线长"),
    (Key::Tangent(1), "t2 第二切线长 第二切线长度 后切线长"),
    (Key::Tangent(2), "t tangent tangentlength 切线 切线长 切线长度"),
    (
        Key::Deflection,
        "α δ alpha delta deflection deflectionangle angle deflectionradrightpositive 转角 转角值 偏角 转向角",
    ),
    (Key::Turn(0), "left 左 左偏 左转 左转角"),
    (Key::Turn(1), "right 右 右偏 右转 右转角"),
    (Key::Length, "l length curvelength totallength 曲线长 曲线长度 曲线总长 曲线全长"),
    (Key::Arc, "ly lc arc arclength 圆曲线长 圆曲线长度"),
    (Key::External, "e0 es external eexternal externaldistance 外距 外矢距"),
    (Key::Correction, "j correction 校正值 切曲差"),
    (Key::Main(0), "zh ts 直缓 直缓点 第一缓和曲线起点"),
    (Key::Main(1), "hy sc zy pc 缓圆 缓圆点 直圆 直圆点 圆曲线起点 第一缓和曲线终点或圆曲线起点"),
    (Key::Main(2), "qz mc 曲中 曲中点 曲线中点"),
    (Key::Main(3), "yh cs yz 圆缓 圆缓点 圆直 圆直点 圆曲线终点 第二缓和曲线起点或圆曲线终点"),
    (Key::Main(4), "hz st 缓直 缓直点 第二缓和曲线终点"),
    (Key::Spacing, "distance spacing 交点间距 交点距离"),
    (Key::Bearing, "bearing azimuth 方位角 计算方位角"),
    (
        Key::Straight,
        "straight straightlength 直线长 直线长度 直线段长 夹直线 夹直线长 曲线间直线长",
    ),
];

pub const GRADES: &Words = &[
    (Key::Name, "pvi vpi 变坡点 变坡点号"),
    (Key::Chainage, "pvistation pvichainage vpistation 变坡点桩号 变坡点里程"),
    (
        Key::Height,
        "h z height elevation elev level pvielevation vpielevation 高程 标高 设计高程 设计标高 变坡点高程 变坡点标高 轨面高程 轨面标高",
    ),
    (Key::Radius, "r rs rv radius curveradius 半径 竖曲线半径 凸曲线半径 凹曲线半径"),
    (Key::Length, "l length curvelength vclength lvc 曲线长 竖曲线长 竖曲线长度"),
    (Key::Grade, "i g grade gradient slope 坡度 纵坡 坡率"),
    (Key::Spacing, "distance spacing gradelength slopelength 坡长 坡段长度 变坡点间距"),
    (Key::Tangent(2), "t tangent tangentlength 切线长 切线长度"),
    (Key::External, "e external 外距 外矢距"),
];

pub const MARKERS: &Words = &[
    (Key::Kind, "type kind typeofelement 类型 类别"),
    (Key::Distance, "s distancealong"),
    (Key::Offset(1), "offset 偏距"),
    // IFC measures to the left.
    (Key::Offset(-1), "offsethorizontal"),
    (Key::Height, "height offsetvertical 高度"),
    (Key::Direction, "direction rotation 方向"),
    (Key::Length, "length 长度"),
    (Key::Side, "side 侧别"),
    (Key::Width, "width 宽度"),
    (Key::Doors, "doors 屏蔽门"),
];

/// Each unit's names, and its size in metres, in degrees, or as a rise per metre.
const UNITS: [(&str, f64); 11] = [
    ("m metre metres meter meters 米", 1.0),
    ("km 公里", 1000.0),
    ("cm", 0.01),
    ("mm 毫米", 0.001),
    ("ft feet foot", 0.3048),
    ("usft ftus", 1200.0 / 3937.0),
    ("% percent", 0.01),
    ("‰ permille", 0.001),
    ("deg degrees ° 度", 1.0),
    ("rad radians", DEGREES),
    ("gon grad", 0.9),
];

fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|own| own == word)
}

pub fn unit(word: &str) -> Option<f64> {
    UNITS.iter().find(|own| lists(own.0, word)).map(|own| own.1)
}

fn look_up(words: &Words, word: &str) -> Option<Key> {
    words.iter().chain(COMMON).find(|own| lists(own.1, word)).map(|own| own.0)
}

/// A header's key, and its unit if it names one.
pub fn meaning(words: &Words, header: &str) -> Option<(Key, Option<f64>)> {
    const TRADITIONAL: [&str; 2] = [
        "點號樁徑緩線長標轉豎變間計東總後圓座參數稱編備註類縱橫設",
        "点号桩径缓线长标转竖变间计东总后圆坐参数称编备注类纵横设",
    ];
    let simplified = |own: char| {
        TRADITIONAL[0]
            .chars()
            .zip(TRADITIONAL[1].chars())
            .find(|pair| pair.0 == own)
            .map_or(own, |pair| pair.1)
    };
    let header: String = plain(header).to_lowercase().chars().map(simplified).collect();
    let header = header.replace('%', " % ").replace('‰', " ‰ ").replace("u.s.", "us");
    let mut parts: Vec<_> = header
        .split(|own: char| !own.is_alphanumeric() && !"%‰#°".contains(own))
        .filter(|part| !part.is_empty())
        .collect();
    let whole = parts.concat();
    // The US survey foot has a name of several words.
    if let Some(n) = parts.iter().skip(1).position(|&part| part == "us" || part == "survey")
        && parts[n..].iter().any(|part| unit(part) == Some(0.3048))
    {
        parts.retain(|&part| part != "us" && part != "survey" && unit(part) != Some(0.3048));
        parts.push("usft");
    }
    let named = (1..parts.len()).rev().find_map(|n| Some((n, unit(parts[n])?)));
    let unit = named.map(|(n, unit)| (parts.remove(n), unit).1);
    let word = parts.concat();
    let key = look_up(words, &whole)
        .or_else(|| look_up(words, &word))
        .or_else(|| compound(words, &parts, &word))?;
    Some((key, unit))
}

/// A word and its symbol, as in `半径R` or `Radius (R)`, or a main point and its coordinate.
fn compound(words: &Words, parts: &[&str], word: &str) -> Option<Key> {
    let (latin, chinese): (String, String) =
        word.chars().partition(|own| own.is_ascii() || "αδ".contains(*own));
    let (first, second) = match parts {
        [first, rest @ ..] if chinese.is_empty() => (*first, rest.concat()),
        _ => (chinese.as_str(), latin),
    };
    let [by_first, by_second] = [first, &second].map(|own| look_up(words, own));
    let main = match by_first {
        Some(Key::Main(n)) => Some(n),
        _ => lists("centre center 圆心", first).then_some(5),
    };
    match (by_first, by_second, main) {
        (_, Some(Key::North), Some(n)) => Some(Key::MainPlace(n, 0)),
        (_, Some(Key::East), Some(n)) => Some(Key::MainPlace(n, 1)),
        (
            Some(Key::Transition(2) | Key::Parameter(2) | Key::Tangent(2) | Key::Name),
            Some(key),
            _,
        ) => Some(key),
        (Some(Key::North | Key::East), None, _) if lists("coordinate coord", &second) => by_first,
        (Some(Key::North | Key::East), Some(Key::North | Key::East), _) if first.len() == 1 => {
            by_second
        }
        (Some(key), Some(_), _) => Some(key),
        (None, key, _) if lists("坐标 交点坐标 coordinate coordinates", first) => key,
        _ => None,
    }
}
