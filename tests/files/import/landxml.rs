use cutfill::import::{Survey, SurveyOptions};
use cutfill::{ErrorKind, MarkerKind};

use super::{read, refused, utf16, world};
use crate::common::folder::Folder;
use crate::common::{apart, assert_near, at};

const LINE: &str = include_str!("../../../golden/surveys/line.xml");

fn document(units: &str, alignments: &str) -> String {
    format!("<LandXML><Alignments>{alignments}</Alignments>\n<Units>{units}</Units></LandXML>")
}

/// An alignment with these elements, and `more` after them.
fn plain(elements: &str, more: &str) -> String {
    let profile = if more.contains("Profile") {
        ""
    } else {
        "<Profile><ProfAlign><PVI>0 0</PVI></ProfAlign></Profile>"
    };
    document(
        "<Metric/>",
        &format!(
            r#"<Alignment name="a"><CoordGeom>{elements}</CoordGeom>{more}{profile}</Alignment>"#
        ),
    )
}

const EAST: &str = "<Line><Start>0 0</Start><End>0 500</End></Line>";

#[test]
fn the_sample_has_its_plan_profile_cant_and_chainage() {
    let (world, warnings) = world(read(LINE).unwrap());
    let route = world.route(Some("Süd & Ost")).unwrap();
    assert_eq!(warnings, [""; 0]);
    assert_near(route.length(), 470.0, 1e-5);
    assert_eq!(at(route, 0.0).position, [512_000.0, 50.0, -4_100_000.0]);
    assert_near(at(route, 120.0).position[1], 52.4 - 0.03 * 80.0 / 8.0, 1e-9);
    assert_near(at(route, 320.0).position[1], 50.4 + 0.15, 1e-4);
    let curve = at(route, 200.0);
    assert_eq!((curve.curvature, curve.cant, curve.lift), (-1.0 / 400.0, -0.09, 0.045));
    assert_eq!([359.0, 360.0].map(|s| at(route, s).chainage), [339.0, 1000.0]);
}

#[test]
fn it_reads_alike_however_it_is_saved() {
    let latin = LINE.replace("UTF-8", "ISO-8859-1").chars().map(|own| own as u8).collect();
    let prefixed = LINE
        .replace("<", "<x:")
        .replace("<x:/", "</x:")
        .replace("<x:?", "<?")
        .replace("xmlns=", "xmlns:x=");
    let surface = "<Surfaces><Surface><Alignment name='inside'/><P>1 2 3</P></Surface></Surfaces><!-- <Alignment> --><Alignments>";
    let wanted = read(LINE).unwrap().recipe().unwrap();
    for (n, file) in [
        format!("\u{feff}{}", LINE.replace('\n', "\r\n")).into_bytes(),
        utf16(&format!("\u{feff}{LINE}"), u16::to_be_bytes),
        utf16(LINE, u16::to_le_bytes),
        latin,
        LINE.replace("UTF-8", "utf-16").into_bytes(),
        prefixed.into_bytes(),
        LINE.replace("<Alignments>", surface).into_bytes(),
        LINE.replace("\"INF\"", "\"0.\"")
            .replace(" 52.4", " 52,4")
            .replace("-20 50<", "<![CDATA[-20]]>&#32;50<")
            .into_bytes(),
        LINE.replace(r#"appliedCant="90""#, r#"appliedCant="0.09""#)
            .replace("\"1.435", "\"1435")
            .into_bytes(),
        LINE.replace(r#"staInternal="340""#, r#"staBack="340""#).into_bytes(),
        LINE.replace("<PVI>450 51.9</PVI>", "<PVI>450 51.9</PVI><PVI>450 51.9</PVI>").into_bytes(),
    ]
    .into_iter()
    .enumerate()
    {
        let (mut survey, digest) =
            (read(file).unwrap(), |json: &str| cutfill::Recipe::from_json(json).unwrap().digest());
        assert!(
            digest(&survey.recipe().unwrap()) == digest(&wanted) && survey.warnings().is_empty(),
            "{n}: {:?}",
            survey.warnings()
        );
    }
}

#[test]
fn feet_and_named_points_are_read() {
    let file = document(
        r#"<Imperial linearUnit="USSurveyFoot" elevationUnit="feet"/>"#,
        r#"<Alignment staStart="3937"><CoordGeom><Line><Start pntRef="A"/><End>0 3937</End></Line></CoordGeom><Profile><ProfAlign><PVI>3937 39.37</PVI></ProfAlign></Profile></Alignment>"#,
    );
    let (world, _) =
        world(
            read(file.replace(
                "<Units>",
                r#"<CgPoints><CgPoint name="A">0 0</CgPoint></CgPoints><Units>"#,
            ))
            .unwrap(),
        );
    let last = at(world.route(Some("main")).unwrap(), 1e9);
    assert!(
        apart(last.position, [1200.0, 12.0, 0.0]) < 1e-9 && (last.chainage - 2400.0).abs() < 1e-9
    );
}

#[test]
fn what_is_doubtful_gets_a_warning_that_names_it() {
    let line = |from: &str, to: &str| {
        format!("{EAST}\n<Line name='L2'><Start>{from}</Start><End>{to}</End></Line>")
    };
    let profile = |points: &str| {
        plain(EAST, &format!("<Profile><ProfAlign name='p'>{points}</ProfAlign></Profile>"))
    };
    for (file, words) in [
        (
            LINE.replace("\"bloss\" rot", "\"clothoid\" rot"),
            "line 14, Spiral: as its spiType it misses its End by 0.104 m; it is read as a bloss",
        ),
        (
            LINE.replace("radius=\"900\"", "radius=\"910\""),
            "line 18, Curve: misses its End by 0.030 m",
        ),
        (
            LINE.replace("station=\"300\"", "station=\"320\""),
            "CantStation: meets an element's end only as a distance",
        ),
        (
            LINE.replace("length=\"470\"", "length=\"552\""),
            "its length is 552.000 m, but its elements, which count, have 470.000 m",
        ),
        (
            plain(&line("0.004 500", "0.004 600"), ""),
            "line 2, Line `L2`: starts 0.004 m from the end",
        ),
        (
            plain(&line("0 520", "0 600"), ""),
            "starts 20.000 m from the end of the one before; a straight joins them",
        ),
        (plain(&line("0 500", "100 600"), ""), "starts at a kink of 45.00°"),
        (plain(&format!("{EAST}<Chain>1 2</Chain>"), ""), "Chain: is of a kind that is not read"),
        (plain(EAST, "<StaEquation staInternal='900' staAhead='5'/>"), "StaEquation: lies outside"),
        (
            profile("<PVI>100 1</PVI><PVI>400 4</PVI>"),
            "ProfAlign `p`: covers only stations 100.000 to 400.000 m",
        ),
        (
            profile("<PVI>0 0</PVI><ParaCurve length='300'>100 2</ParaCurve><PVI>500 0</PVI>"),
            "50.000 m too short for its curves",
        ),
        (profile("<PVI>0 0</PVI></ProfAlign><ProfAlign name='q'>"), "the other profiles are q"),
        (plain(EAST, "").replace("<Metric/>", ""), "Units: the file has none"),
    ] {
        let (_, warnings) = world(read(&file).unwrap());
        assert!(warnings.len() == 1 && warnings[0].contains(words), "{words}: {warnings:?}");
    }
}

#[test]
fn tiny_elements_uneven_parabolas_and_kilometre_posts_are_no_fault() {
    let elements = format!(
        "{EAST}<Line><Start>0 500</Start><End>0.0001 500</End></Line><Curve rot='cw' radius='9' length='0'><Start>0 500</Start><End>0 500</End></Curve>"
    );
    let more = "<StaEquation staInternal='250' staAhead='250' staBack='NaN' desc='7'/><Profile><ProfAlign><PVI>0 0</PVI><UnsymParaCurve lengthIn='100' lengthOut='200'>200 6</UnsymParaCurve><PVI>500 0</PVI></ProfAlign></Profile>";
    let (world, warnings) = world(read(plain(&elements, more)).unwrap());
    let (route, post) = (&world.routes()[0], &world.line().markers()[0]);
    assert_eq!(
        (warnings.len(), at(route, 1e9).right, post.kind, post.s, &*post.name),
        (0, [0.0, 0.0, 1.0], MarkerKind::Post, 250.0, "7")
    );
    assert_near(at(route, 200.0).position[1], 6.0 - 100.0 * 200.0 * 0.05 / 600.0, 1e-12);
}

#[test]
fn alignments_get_names_and_are_joined_where_they_meet() {
    let alignment = |name: &str, elements: &str| {
        format!("<Alignment name='{name}'><CoordGeom>{elements}</CoordGeom></Alignment>")
    };
    let branch = "<Curve rot='ccw' radius='200'><Start>0 100</Start><Center>200 100</Center><End>200 300</End></Curve>";
    let onward = "<Line><Start>0 600</Start><End>0 500</End></Line>";
    let file = document(
        "<Metric/>",
        &[alignment(" a ", EAST), alignment("a", branch), alignment("#3", onward)].concat(),
    );
    let (all, _) = world(read(&file).unwrap());
    assert_eq!(
        all.routes().iter().map(|route| route.name()).collect::<Vec<_>>(),
        ["a", "a (2)", "＃3"]
    );
    assert_eq!(
        (&*all.line().turnouts()[0].name, all.line().joins()[0].at_end),
        ("a (2)#start", [true; 2])
    );

    let mut options = SurveyOptions::default();
    options.alignment = Some("#3");
    assert_eq!(
        world(Survey::read(file.as_bytes(), &options).unwrap()).0.routes()[0].length(),
        100.0
    );
    options.alignment = Some("#4");
    assert!(
        Survey::read(file.as_bytes(), &options)
            .err()
            .unwrap()
            .cause()
            .contains("the nearest is `#3`")
    );
    assert!(
        read(&file).unwrap().add_grades(b"ch,h\n0,1").unwrap_err().cause().contains("there are 3")
    );
}

#[test]
fn entities_and_includes_are_never_expanded() {
    let folder = Folder::new();
    folder.write("secret.xml", EAST);
    let bomb: String =
        (1..30).map(|n| format!("<!ENTITY e{n} '&e{0};&e{0};&e{0};'>", n - 1)).collect();
    let head =
        format!("<!DOCTYPE LandXML [<!ENTITY e0 'ha'>{bomb}<!ENTITY file SYSTEM 'secret.xml'>]>");
    let elements =
        "&file;<xi:include href='secret.xml'/><Line><Start>0 0</Start><End>0 7</End></Line>";
    folder.write("a.xml", head.clone() + &plain(elements, "").replace("\"a\"", "'&e29;'"));
    let ran = folder.run("import a.xml");
    assert!(
        ran.out.contains(r#""name": "&e29;""#)
            && ran.out.contains("\"length\": 7.0")
            && !ran.out.contains("500")
    );
    assert!(ran.messages.contains("include: is of a kind that is not read"));
    assert!(
        refused(head + &plain("<Line><Start>&e29; 0</Start></Line>", ""))
            .contains("`&e29; 0` is not two numbers")
    );
}

#[test]
fn bad_files_are_refused_by_their_line() {
    for end in (0..LINE.trim_end().len()).step_by(7).filter(|&end| LINE.is_char_boundary(end)) {
        assert!(read(&LINE[..end]).is_err(), "{end}");
    }
    for (file, words) in [
        ("<html/>".to_owned(), "line 1: this XML is not LandXML"),
        (LINE.replace("</Cant>", "</Kant>"), "is not sound XML"),
        (LINE.replace("UTF-8", "EBCDIC"), "unknown encoding `EBCDIC`"),
        (LINE.replace("meter", "cubit"), "line 3, Metric: unknown unit `cubit`"),
        (
            LINE.replace("length=\"90\"", "length=\"9O\""),
            "line 11, Curve: its length, `9O`, is not a number",
        ),
        (plain("<Line><Start>NaN 0</Start></Line>", ""), "is not two numbers"),
        (document("", ""), "Alignments: the file has none"),
    ] {
        assert!(refused(&file).contains(words), "{}", refused(&file));
    }
    for file in
        [format!("<LandXML>{}", "<a>".repeat(999)), format!("<LandXML><!--{}", "x".repeat(9 << 20))]
    {
        assert_eq!(read(file).err().unwrap().kind(), ErrorKind::Limit);
    }
}
