//! Another static library that Rust made, which a game links beside cutfill's.

/// It unwinds and allocates, and so has its own copy of all that cutfill's needs.
#[unsafe(no_mangle)]
pub extern "C" fn neighbour_catches(index: usize) -> i32 {
    std::panic::set_hook(Box::new(|_| ()));
    let words: Vec<_> = std::env::args().collect();
    std::panic::catch_unwind(|| words[index].len()).is_err().into()
}
