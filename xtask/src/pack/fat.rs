//! Joins Mach-O libraries of several processors into one, as `lipo` does on a Mac alone.

const MAGIC: u32 = 0xcafe_babe;
/// Each library begins on a page of 2^14 bytes, as arm64 has them.
const ALIGNMENT: u32 = 14;

/// The head is big-endian. It takes each processor's type and subtype from the library's own head.
pub fn join(libraries: &[Vec<u8>]) -> Vec<u8> {
    let (mut head, mut file) = (vec![MAGIC, libraries.len() as u32], vec![0]);
    for library in libraries {
        let [_, kind, subtype] = [0, 1, 2].map(|n| u32::from_le_bytes(library.as_chunks().0[n]));
        file.resize(file.len().next_multiple_of(1 << ALIGNMENT), 0);
        head.extend([kind, subtype, file.len() as u32, library.len() as u32, ALIGNMENT]);
        file.extend(library);
    }
    file.splice(..4 * head.len(), head.into_iter().flat_map(u32::to_be_bytes));
    file
}

#[test]
fn each_library_lies_where_the_head_says() {
    let thin = |kind: u32| [0xfeed_facf, kind, 3, kind + 1].map(u32::to_le_bytes).concat();
    let (libraries, word) = ([thin(0x0100_000c), thin(0x0100_0007)], u32::from_be_bytes);
    let file = join(&libraries);
    let head: Vec<u32> = file.as_chunks().0[..12].iter().copied().map(word).collect();
    assert_eq!(head[..7], [MAGIC, 2, 0x0100_000c, 3, 16384, 16, 14]);
    assert_eq!(head[7..], [0x0100_0007, 3, 32768, 16, 14]);
    assert_eq!([&file[16384..16400], &file[32768..]], libraries);
}
