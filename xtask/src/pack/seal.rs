//! Lets a static library link beside any other that Rust made.
//!
//! Link-time optimisation hides all of Rust's standard library but a few symbols, which every such
//! archive then defines. They get names of the same length, so that no offset moves and one method
//! serves ELF, Mach-O and COFF. Only their ends change, so that a sorted index stays sorted.

const RENAMED: [(&[u8], &[u8]); 3] = [
    (b"rust_eh_personality", b"rust_eh_personal_cf"),
    (b"EMPTY_PANIC", b"EMPTY_PA_CF"),
    (b"ARGV_INIT_ARRAY", b"ARGV_INIT_AR_CF"),
];

pub fn seal(archive: &mut [u8]) {
    for (old, new) in RENAMED {
        let mut from = 0;
        while let Some(offset) = archive[from..].windows(old.len()).position(|bytes| bytes == old) {
            archive[from + offset..][..old.len()].copy_from_slice(new);
            from += offset + old.len();
        }
    }
}

#[test]
fn every_mention_is_renamed_and_nothing_else() {
    let mut archive = *b"DW.ref.rust_eh_personality\0cutfill_height\0rust_eh_personality";
    seal(&mut archive);
    assert_eq!(&archive, b"DW.ref.rust_eh_personal_cf\0cutfill_height\0rust_eh_personal_cf");
}
