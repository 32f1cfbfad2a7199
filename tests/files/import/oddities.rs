//! Surveys that are rare, and formats that are not read.

use std::io::{Cursor, Write};

use cutfill::Along;

use super::{read, refused, world};
use crate::common::{assert_near, at};

fn landxml(content: &str) -> String {
    format!(
        r#"<LandXML><Units><Metric linearUnit="meter"/></Units><Alignments><Alignment name="a" staStart="0">{content}</Alignment></Alignments></LandXML>"#
    )
}

const LINE: &str =
    "<CoordGeom><Line><Start>0 0 401</Start><End>0 1000 404</End></Line></CoordGeom>";

#[test]
fn without_a_profile_the_heights_of_the_points_count() {
    assert_near(
        at(&world(read(landxml(LINE)).unwrap()).0.routes()[0], 500.0).position[1],
        402.5,
        1e-9,
    );
}

#[test]
fn an_alignment_that_ends_where_it_starts_is_a_loop() {
    let half = |from: i32| {
        format!(
            r#"<Curve rot="cw" radius="100"><Start>{from} 0</Start><Center>0 0</Center><End>{} 0</End></Curve>"#,
            -from
        )
    };
    assert!(
        world(
            read(landxml(&format!("<CoordGeom>{}{}</CoordGeom>", half(100), half(-100)))).unwrap()
        )
        .0
        .routes()[0]
            .is_closed()
    );
}

#[test]
fn stations_may_count_down_and_cant_may_turn_about_the_outer_rail() {
    let more = r#"<StaEquation staInternal="400" staAhead="5000" staIncrement="decreasing"/>
        <Cant gauge="1.435" rotationPoint="outsideRail"><CantStation station="0" appliedCant="100" curvature="cw"/></Cant>"#;
    let (world, _) = world(read(landxml(&format!("{LINE}{more}"))).unwrap());
    let route = &world.routes()[0];
    assert_eq!([300.0, 500.0].map(|s| at(route, s).chainage), [300.0, 4900.0]);
    assert_eq!(route.distances_at(4500.0).unwrap(), [900.0]);
    assert_near(route.sample(Along::Distance, 9.0).unwrap().lift, -0.05, 1e-12);
}

#[test]
fn the_survey_foot_is_known_by_its_longer_names() {
    for unit in ["US ft", "U.S. Survey Feet", "ftUS"] {
        let (world, _) = world(
            read(format!("PI,Easting ({unit}),Northing ({unit})\nA,0,0\nB,3937,0\n")).unwrap(),
        );
        assert_near(world.routes()[0].length(), 1200.0, 1e-9);
    }
}

#[test]
fn a_workbooks_parts_are_found_in_any_case_and_by_any_path() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let rows = r#"<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row><c><v>0</v></c><c><v>0</v></c></row><row><c><v>0</v></c><c><v>70</v></c></row>"#;
    for (name, content) in [
        ("xl/workbook.xml", r#"<workbook><sheet name="a" id="r"/></workbook>"#),
        (
            "xl/_rels/workbook.xml.rels",
            r#"<Relationships><Relationship Id="r" Target="./worksheets/../sheet.xml"/></Relationships>"#,
        ),
        ("xl/SharedStrings.xml", "<sst><si><t>N</t></si><si><t>E</t></si></sst>"),
        ("xl/sheet.xml", &format!("<worksheet>{rows}</worksheet>")),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    assert_eq!(
        world(read(zip.finish().unwrap().into_inner()).unwrap()).0.routes()[0].length(),
        70.0
    );
}

#[test]
fn old_encodings_are_told_by_their_language_and_short_files_read_as_they_always_did() {
    let name = |text: &str, encoding: &'static encoding_rs::Encoding| {
        let mut survey = read("N,E\n0,0\n0,500\n").unwrap();
        survey
            .add_markers(&encoding.encode(&format!("Type,Chainage,Name\npost,100,{text}\n")).0)
            .unwrap();
        world(survey).0.line().markers()[0].name.clone()
    };
    for (text, encoding) in [
        ("Crème", encoding_rs::WINDOWS_1252),
        ("Gävle ø", encoding_rs::WINDOWS_1252),
        ("桥", encoding_rs::GBK),
        ("北京南站", encoding_rs::GBK),
        ("北京南站至天津西站之间的联络线路起点里程标志桩", encoding_rs::GBK),
        ("Километровый столб у западного въезда на станцию", encoding_rs::WINDOWS_1251),
        ("東京駅から新宿駅までの連絡線の起点にある距離標です", encoding_rs::SHIFT_JIS),
    ] {
        assert_eq!(name(text, encoding), text);
    }
}

#[test]
fn what_is_not_read_is_refused_by_its_name() {
    for (file, message) in [
        (
            &b"ISO-10303-21;\nHEADER;\n"[..],
            "is IFC, which is not read; export its alignments as LandXML",
        ),
        (b"\0\0\x27\x0a\0\0\0\0", "is a shapefile"),
        (b"  0\nSECTION\n  2\nHEADER\n  9\n$ACADVER\n", "is DXF"),
        (b"X,Y\n11.50,49.90\n11.56,49.95\n", "row 2: the coordinates look like degrees"),
    ] {
        assert!(refused(file).contains(message), "{}", refused(file));
    }
}
