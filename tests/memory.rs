//! How much the library allocates. One test, as the counter is the whole process's.

#[path = "common/landxml.rs"]
mod landxml;

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Cursor;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use cutfill::formats::{Format, write_heightmap};
use cutfill::import::{Survey, SurveyOptions};
use cutfill::{Grid, Pool, Recipe, World, planet_height};

struct Counting;

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(LIVE.fetch_add(layout.size(), SeqCst) + layout.size(), SeqCst);
        // SAFETY: the caller's promises hold for it too.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size(), SeqCst);
        // SAFETY: the caller's promises hold for it too.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn peak<T>(what: &str, work: impl FnOnce() -> T) -> (usize, T) {
    let before = LIVE.load(SeqCst);
    PEAK.store(before, SeqCst);
    let result = work();
    let bytes = PEAK.load(SeqCst) - before;
    println!("{what}: {bytes} bytes");
    (bytes, result)
}

#[test]
fn memory_stays_within_its_budgets() {
    let (bytes, world) =
        peak("recipe and world", || World::new(&Recipe::preset("planet").unwrap(), 1).unwrap());
    assert!(bytes < 1_000_000);
    assert_eq!(peak("stateless height", || planet_height(1.0, 2.0, 3).unwrap()).0, 0);
    assert_eq!(peak("point", || world.height(1.0, 2.0).unwrap()).0, 0);

    let import =
        || Survey::read(landxml::with_surface(200_000_000), &SurveyOptions::default())?.recipe();
    let (bytes, recipe) = peak("200 MB of LandXML", import);
    assert!(bytes < 100_000_000 && recipe.unwrap().contains("Süd & Ost"));

    let pool = Pool::new(2).unwrap();
    let (sampler, grid) = (world.sampler().pool(&pool), Grid::tile([0, 0], 4097, 0.5).unwrap());
    let mut normals = vec![[0.0; 3]; grid.samples()];
    assert!(
        peak("4097² tile", || sampler.tile(&grid, normals.as_flattened_mut()).unwrap()).0
            < 32_000_000
    );
    assert!(peak("4097² normals", || sampler.normals(&grid, &mut normals).unwrap()).0 < 32_000_000);
    let file = Cursor::new(Vec::with_capacity(2 * grid.samples()));
    assert!(
        peak("4097² PNG", || write_heightmap(&sampler, &grid, Format::Png, file, drop).unwrap()).0
            < 32_000_000
    );
}
