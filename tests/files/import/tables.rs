use std::io::{Cursor, Write};

use super::{read, refused, utf16, world};
use crate::common::folder::Folder;
use crate::common::{assert_near, at, rows};

const POINTS: &str = include_str!("../../../golden/surveys/points.csv");
const GRADES: &str = include_str!("../../../golden/surveys/grades.csv");
/// A bend of 40° to the right and one to the left, with what a program would publish of them.
const PUBLISHED: &str = "\
JD,X,Y,Chainage,Deflection,R,Ls1,Ls2,T1,T2,L,ZH,HZ,Distance,Bearing
BP,1000.000,2000.000,K0+100,,,,,,,,,,500.000,90°00′00″
JD1,1000.000,2500.000,K0+600.000,R 40°00′00″,300,60,90,140.334,153.595,284.440,K0+459.666,K0+744.105,500.000,130°00′00″
JD2,678.606,2883.022,K1+090.510,L 40°00′00″,400,,,145.588,145.588,279.253,K0+944.922,K1+224.175,400.000,90°00′00″
EP,678.606,3283.022,K1+478.587,,,,,,,,,,,
";

fn recipe(points: impl AsRef<[u8]>, grades: impl AsRef<[u8]>) -> String {
    let mut survey = read(points).unwrap();
    survey.add_grades(grades.as_ref()).unwrap();
    assert_eq!(survey.warnings(), [""; 0]);
    survey.recipe().unwrap()
}

fn each_row(table: &str, change: impl Fn(Vec<&str>) -> String) -> String {
    table.lines().map(|line| change(line.split(',').collect()) + "\n").collect()
}

#[test]
fn x_is_north_and_a_table_without_grades_is_level() {
    let (level, warnings) = world(read(POINTS).unwrap());
    let start = at(&level.routes()[0], 0.0);
    assert_eq!(
        (start.position, start.tangent, start.chainage, warnings.len()),
        ([512_000.0, 0.0, -4_100_000.0], [1.0, 0.0, 0.0], 2000.0, 0)
    );
    assert_near(level.routes()[0].curves()[0].deflection, 40.0, 1e-4);
    let mut survey = read(POINTS).unwrap();
    survey.add_grades(GRADES.as_bytes()).unwrap();
    assert_near(
        at(&world(survey).0.routes()[0], 600.0).position[1],
        48.4 - 74.0 * 74.0 / 16_000.0,
        1e-9,
    );
}

#[test]
fn tables_read_alike_however_they_are_saved() {
    let wanted = recipe(POINTS, GRADES);
    let ways: [fn(&str) -> Vec<u8>; 13] = [
        |table| encoding_rs::GBK.encode(table).0.into(),
        |table| format!("\u{feff}{}", table.replace('\n', "\r\n")).into(),
        |table| table.replace('\n', "\r").into(),
        |table| utf16(&format!("\u{feff}{}", table.replace(',', "\t")), u16::to_le_bytes),
        |table| utf16(table, u16::to_be_bytes),
        |table| format!("sep=;\n{}", table.replace(',', ";").replace('.', ",")).into(),
        |table| {
            each_row(table, |cells| format!("\"{}\"", cells.join("\",\"").replace('.', ","))).into()
        },
        |table| {
            format!("某某线 表,,,\n\n单位：m\n{}\n,,,,\n合计,,,9\n", table.replace('\n', "\n\n"))
                .into()
        },
        |table| {
            each_row(table, |cells| cells.into_iter().rev().collect::<Vec<_>>().join(" , ")).into()
        },
        |table| each_row(table, |cells| format!(",{},", cells.join(","))).into(),
        |table| {
            table.replace('K', "DK").replace('+', "＋").replace('-', "−").replace('4', "４").into()
        },
        |table| {
            table
                .replace("K2+", "2")
                .replace("K3+", "3")
                .replace("K4+", "4")
                .replace(",,", ",-,")
                .into()
        },
        |table| format!("{table}{}\n", table.lines().next().unwrap()).into(),
    ];
    for (n, way) in ways.into_iter().enumerate() {
        assert_eq!(recipe(way(POINTS), way(GRADES)), wanted, "{n}");
    }
    let [points, grades] = [POINTS, GRADES].map(|table| table.split_once('\n').unwrap().1);
    for [first, second] in [
        [
            "PI,NORTHING,easting,Station,Radius (m),Spiral In,spiral_out",
            "CHAINAGE,Elevation [m],R,Grade (‰)",
        ],
        ["name,N,E,ch,R,Ls,Ls", "Station,Level,Radius,Gradient"],
        [
            "點號,坐標N,坐標E,里程,曲線半徑R（米）,前缓和曲线,后缓和曲线",
            "变坡点桩号,设计标高(m),半径R,纵坡i(‰)",
        ],
        [
            "交点号,交点坐标,,交点桩号,曲线要素值(m),,\n,N(X),E(Y),,半径,第一缓和曲线长度,第二缓和曲线长度\n1,2,3,4,5,6,7",
            "里程,高程,半径,坡度\n,m,m,‰",
        ],
        ["id,Y(N),X(E),sta,r,ls1,ls2", "sta,z,r,g"],
    ] {
        assert_eq!(
            recipe(format!("{first}\n{points}"), format!("{second}\n{grades}")),
            wanted,
            "{first}"
        );
    }
    // A spreadsheet writes its numbers with a comma, and leaves a chainage, which is text, alone.
    let local = PUBLISHED.replace(',', ";").replace('.', ",").replace("+459,", "+459.");
    assert_eq!(read(local).unwrap().recipe().unwrap(), read(PUBLISHED).unwrap().recipe().unwrap());
    let grouped = POINTS
        .replace(',', ";")
        .replace('.', ",")
        .replace("4100000", "4.100.000")
        .replace("512500", "512 500")
        .replace(";2000;", ";2.000;");
    assert_eq!(
        recipe(
            grouped,
            GRADES.replace("(‰)", "").replace(",12", ",1.2%").replace("-6.5", "-0.65 %")
        ),
        wanted
    );
}

#[test]
fn grades_give_the_heights_that_are_missing() {
    for table in [
        "ch,h,R,i(‰)\n2000,41.2,,12\n2600,,8000,-6.5\n4040,,,",
        "ch,h,R,i %\n2000,41.2,,\n2600,,8000,1.2\n4040,,,-0.65",
        "桩号,高程,半径,坡度(%),坡长\nK2+000,41.2,,,\n,,,1.2,600\nK2+600,,8000,,\n,,,-0.65,1440\nK4+040,,,,",
        "桩号,高程,半径,坡度(%),坡长\nK2+000,41.2,,1.2,600\n,,8000,-0.65,1440\n,39.04,,,",
    ] {
        let mut survey = read(POINTS).unwrap();
        survey.add_grades(table.as_bytes()).unwrap();
        let (world, warnings) = world(survey);
        assert_near(at(&world.routes()[0], 1000.0).position[1], 45.8, 1e-9);
        assert_eq!(warnings, [""; 0], "{table}");
    }
}

#[test]
fn published_columns_that_contradict_the_geometry_are_reported_by_row() {
    let warnings = |table: &str| read(table).unwrap().warnings().to_vec();
    assert_eq!(warnings(PUBLISHED), [""; 0]);
    assert_eq!(
        warnings(&PUBLISHED.replace("°00′00″", ".0000").replace("R 4", "4").replace("L 4", "-4")),
        [""; 0]
    );
    for (right, wrong, words) in [
        (
            "R 40°",
            "R 41°",
            "row 3 (JD1), column `Deflection`: is R 41°00'00\", but the geometry gives 40°00′00″ to the right",
        ),
        ("L 40°", "R 40°", "row 4 (JD2), column `Deflection`"),
        (
            "153.595",
            "153.955",
            "row 3 (JD1), column `T2`: is 153.955, but the geometry gives 153.595",
        ),
        (
            "K0+944.922",
            "K0+494.922",
            "row 4 (JD2), column `ZH`: is K0+494.922, but the geometry gives K0+944.922",
        ),
        ("K1+224", "K+224", "row 4 (JD2), column `HZ`: `K+224.175` is not a chainage"),
        ("130°", "103°", "row 3 (JD1), column `Bearing`"),
        ("Bearing", "Kurs", "the header: column `Kurs` is unknown"),
    ] {
        let found = warnings(&PUBLISHED.replace(right, wrong));
        assert!(found.len() == 1 && found[0].starts_with(words), "{found:?}");
    }
    assert_eq!(
        warnings(&POINTS.replace(",2000,", ",,")),
        ["row 5 (JD3): has no radius, so the straights meet at an angle"]
    );
    let message = refused(PUBLISHED.replace("2883.022", "2383.022").replace("284.440", "248.440"));
    assert!(message.starts_with("row 4 (JD2), column `Y`: is 2383.022, but the distances and bearings on both sides give 2883.02\nrow 3 (JD1), column `L`"), "{message}");
}

#[test]
fn a_break_and_a_last_curve_are_found_from_the_published_columns() {
    let (broken, warnings) =
        world(read(PUBLISHED.replace("K1+", "K3+").replace("K0+944", "K2+944")).unwrap());
    assert!(warnings.len() == 1 && warnings[0].contains("a break of 2000.000 m"), "{warnings:?}");
    assert_near(broken.routes()[0].curves()[1].chainages[0], 2944.922, 0.002);
    let (short, warnings) = world(read(&PUBLISHED[..PUBLISHED.find("EP").unwrap()]).unwrap());
    assert_near(at(&short.routes()[0], 1e9).chainage, 1224.175, 0.002);
    assert_eq!(warnings, [""; 0]);
}

#[test]
fn bad_tables_are_refused_by_their_row() {
    for (table, words) in [
        (
            POINTS.replace(",650,", ",4650,"),
            "row 4 (JD2): the leg before it is 996.580 m too short",
        ),
        (
            POINTS.replace(",300,60,90", ",100,60,90"),
            "row 3 (JD1): the transitions turn by 42.9718°, but the line only by 40.0000°: the arc is 5.187 m short",
        ),
        (
            format!("title\n\n{}", POINTS.replace(",650,", ",65O,")),
            "row 6 (JD2), column `半径`: `65O` is not a number",
        ),
        (POINTS.replace("512883.022", ""), "row 4 (JD2): lacks its northing or its easting"),
        (
            POINTS.replace("513460.875,,2000,,", "513460,875,,2000,60,60"),
            "row 5 (JD3): has more figures than the header has columns",
        ),
        (POINTS.replace("JD2", "\"JD2"), "row 4: a quote is not closed"),
        (
            POINTS.replace(",2000,", ",\"2,000\",").replace(",650,", ",\"650,5\","),
            "`2,000` may have thousands or decimals",
        ),
        (POINTS.replace("K2+000", "20+00"), "for feet, head its column `(ft)`"),
        (POINTS.replace("Ls1", "R"), "columns `半径` and `R` mean the same"),
        (GRADES.to_owned(), "the header: is not found"),
        (String::new(), "the file: is empty"),
        (POINTS.replace(",650,", ",NaN,"), "`NaN` is not a number"),
    ] {
        assert!(refused(&table).contains(words), "{}", refused(&table));
    }
    assert!(refused(b"\xd0\xcf\x11\xe0").contains("old .xls"));
    let mut survey = read(POINTS).unwrap();
    let level = survey.recipe().unwrap();
    for (table, words) in [
        (GRADES.replace("8000", "80000"), "row 3: the leg before it is 140.000 m too short"),
        ("ch,h,i\n2000,1,3\n2500,,".to_owned(), "row 2, column `i`: may be % or ‰"),
    ] {
        assert!(survey.add_grades(table.as_bytes()).unwrap_err().to_string().starts_with(words));
    }
    assert_eq!(survey.recipe().unwrap(), level);
    survey.add_grades(GRADES.replace("-6.5", "-5.6").as_bytes()).unwrap();
    assert_eq!(
        survey.warnings(),
        ["row 3, column `坡度(‰)`: is -5.6, but the heights and chainages give -0.650%"]
    );
}

/// Text goes into the shared strings, and a number that ends in % gets that style.
fn workbook(sheets: &[&str]) -> Vec<u8> {
    let (mut parts, mut strings, mut listed, mut targets) =
        (Vec::new(), Vec::new(), String::new(), String::new());
    for (n, sheet) in sheets.iter().enumerate() {
        let mut text = String::new();
        for (line, row) in sheet.lines().zip(3..) {
            text += &format!("<row r='{row}'>");
            for (cell, column) in line.split(',').zip('B'..).filter(|own| !own.0.is_empty()) {
                let (keys, value) = match cell.trim_end_matches('%').parse::<f64>() {
                    Ok(number) if cell.ends_with('%') => {
                        ("s='1'", format!("{:.17e}", number / 100.0))
                    }
                    Ok(number) => ("", format!("{number:.17e}")),
                    Err(_) => ("t='s'", strings.len().to_string()),
                };
                strings.extend(
                    (keys == "t='s'")
                        .then(|| format!("<si><r><t>{cell}</t></r><rPh><t>x</t></rPh></si>")),
                );
                text += &format!("<c r='{column}{row}' {keys}><v>{value}</v></c>");
            }
            text += "</row>";
        }
        parts.push((
            format!("xl/worksheets/{n}.xml"),
            format!("<worksheet><sheetData>{text}</sheetData></worksheet>"),
        ));
        listed += &format!("<sheet name='表{n}' r:id='r{n}'/>");
        targets += &format!("<Relationship Id='r{n}' Target='worksheets/{n}.xml'/>");
    }
    parts.extend([
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{listed}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{targets}</Relationships>")),
        ("xl/sharedStrings.xml".into(), format!("<sst>{}</sst>", strings.concat())),
        (
            "xl/styles.xml".into(),
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='10'/></cellXfs></styleSheet>"
                .into(),
        ),
    ]);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_reads_like_its_tables() {
    let (wanted, shown) = (
        recipe(POINTS, GRADES),
        GRADES.replace("(‰)", "(%)").replace(",12", ",1.2%").replace("-6.5", "-0.65%"),
    );
    assert_eq!(recipe(workbook(&["cover page", POINTS]), workbook(&[&shown])), wanted);
    let both = workbook(&[GRADES, POINTS]);
    assert_eq!(read(&both).unwrap().recipe().unwrap(), wanted);
    assert!(refused(&both[..both.len() - 40]).contains("damaged workbook"));
    assert!(
        refused(workbook(&[&POINTS.replace("650", "#REF!")]))
            .starts_with("sheet `表0`, row 6 (JD2), column `半径`")
    );
    assert!(
        refused(workbook(&[&format!("{}\n", "x".repeat(1 << 20)).repeat(70)]))
            .contains("limit of 64 MiB")
    );
}

#[test]
fn the_command_imports_whole_or_not_at_all() {
    let folder = Folder::new();
    folder.write("points.csv", POINTS);
    folder.write("grades.csv", GRADES);
    folder.write("markers.csv", "类型,里程,名称,偏距,方向,长度,侧别\n信号机,DK2+100,@SUM(A1),-3,反向,,\n站台,DK2+200,东站,,,120,左\n");
    folder.run("import points.csv --grades grades.csv --markers markers.csv --alignment 东线 --strict -o line.json");
    let marker = rows(&folder.run("line markers --world line.json").out).remove(0);
    assert_eq!(
        [&marker["name"], &marker["route"], &marker["direction"]],
        ["'@SUM(A1)", "东线", "backward"]
    );
    assert_eq!(marker["z"], -4_100_003.0);
    assert!(
        folder.run("line platforms --world line.json").out.contains("东站,东线,140,260,2200,left,")
    );
    assert!(folder.run("check --world line.json").out.contains("route `东线`"));

    folder.write("grades.csv", GRADES.replace("-6.5", "-5.6"));
    for (more, status, words) in [
        ("--strict", 1, "warning: grades.csv: row 3"),
        ("--markers points.csv", 2, "error: points.csv: the header"),
    ] {
        let ran = folder
            .feed(&format!("import points.csv --grades grades.csv {more} -o other.json"), b"");
        assert!(
            ran.status == status && ran.messages.contains(words) && folder.files() == 4,
            "{}",
            ran.messages
        );
    }
}
