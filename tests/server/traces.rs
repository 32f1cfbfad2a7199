//! CSV traces as people save them.

use cutfill::import::{Trace, TraceRow};
use cutfill::{Shot, Sighting, Stance};

fn read(bytes: &[u8]) -> Result<Vec<(String, TraceRow)>, String> {
    let (mut trace, mut rows) = (Trace::new(bytes).map_err(|error| error.to_string())?, Vec::new());
    while let Some(row) = trace.next_row().map_err(|error| error.to_string())? {
        let (TraceRow::Sighting(Sighting { player, .. }) | TraceRow::Shot(Shot { player, .. })) =
            row;
        rows.push((trace.player_name(player), row));
    }
    Ok(rows)
}

#[test]
fn every_spelling_reads_like_the_clean_file() {
    let clean = "time,x,y,z,player\n0.5,1234.5,-2,3,Zoë\n1,1.25,2e1,-3,7\n";
    let wanted = read(clean.as_bytes()).unwrap();
    assert_eq!(
        wanted[1],
        ("7".into(), TraceRow::Sighting(Sighting::new(7, 1.0, [1.25, 20.0, -3.0])))
    );
    let wide: Vec<_> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<_> = clean.chars().map(|own| own as u8).collect();
    let texts = [
        format!("\u{feff}{}\r\n\r\n,,,,\r\n\x1a", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        format!("Match 12, exported today\n\n{clean}"),
        clean.trim().replace(',', "\t"),
        clean.replace(',', "  "),
        clean.replace(',', ", "),
        clean.replace('\n', ",\n"),
        format!("sep=;\n# from the server\n{}", clean.replace(',', ";").replace('.', ",")),
        "\"Player\",\"Z (m)\",Y,pos_x,Time [s],hp\n\"Zoë\",3,−2,\"1,234.5\",0.5,9\n7,-3,20,1.25,1,\n".into(),
    ];
    for bytes in texts.iter().map(|text| text.as_bytes()).chain([&wide[..], &latin[..]]) {
        assert_eq!(read(bytes), Ok(wanted.clone()), "{}", String::from_utf8_lossy(bytes));
    }
}

#[test]
fn a_header_is_optional_and_may_add_stances_and_shots() {
    assert_eq!(
        read(b"1,2,3,4").unwrap(),
        [("0".into(), TraceRow::Sighting(Sighting::new(0, 1.0, [2.0, 3.0, 4.0])))]
    );
    let rows =
        read(b"player,time,x,y,z,stance,to_x,to_y,to_z\n007,1,2,3,4,Vehicle\n#7,1,2,3,4,,5,6,7\n")
            .unwrap();
    assert_eq!(
        rows[0],
        (
            "007".into(),
            TraceRow::Sighting(
                Sighting::new(1 << 31, 1.0, [2.0, 3.0, 4.0]).with(Stance::InVehicle)
            )
        )
    );
    assert_eq!(
        rows[1],
        (
            "#7".into(),
            TraceRow::Shot(Shot::new((1 << 31) + 1, 1.0, [2.0, 3.0, 4.0], [5.0, 6.0, 7.0]))
        )
    );
}

#[test]
fn a_bad_file_is_refused_by_row_and_column() {
    for (text, message) in [
        ("", "the file: is empty"),
        ("time (ms),x,y,z\n", "row 1, time: there is no such column"),
        ("time,x,y,z,X\n", "row 1, X: is a second `x`"),
        ("time,x,y,z,to_x\n", "row 1, to_y: there is no such column"),
        ("time,x,y,z\n\n1,2,NaN,4\n", "row 3, y: `NaN` is not a number"),
        ("time,x,y,z\n#DIV/0!,2,3,4\n", "row 2, time: `#DIV/0!` is not a number"),
        ("time,x,y,z\n1,2,3\n", "row 2, z: is empty"),
        ("time,x,y,z\n1,2,5,3,4\n", "row 2: has 5 cells, not 4"),
        ("time,x,y,z\n1,\"2,3,4\n", "row 2: a quote is left open"),
        ("time,x,y,z,stance\n1,2,3,4,flying\n", "row 2, stance: unknown stance `flying`"),
        ("time,x,y,z,player\n1,2,3,4,\n", "row 2, player: is empty"),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}
