//! The allocator of a measuring build. It counts what a call allocates.
//!
//! The input lives in an arena whose blocks cost nothing to free. Otherwise a binary search
//! would look linear, since it owns its vector and has to give it back.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize};

const ARENA_BYTES: usize = 64 << 20;

static READING_INPUT: AtomicBool = AtomicBool::new(false);
static ARENA: AtomicUsize = AtomicUsize::new(0);
static ARENA_USED: AtomicUsize = AtomicUsize::new(0);
static ARENA_BLOCKS: AtomicUsize = AtomicUsize::new(0);
static COUNTING: AtomicBool = AtomicBool::new(false);
static IN_USE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);
static INPUT_GROWTH: AtomicUsize = AtomicUsize::new(0);

pub struct Heap;

pub fn begin_input() {
    if ARENA.load(Relaxed) == 0 {
        // SAFETY: the size is not zero.
        ARENA.store(
            unsafe { System.alloc(Layout::from_size_align_unchecked(ARENA_BYTES, 16)) } as usize,
            Relaxed,
        );
    }
    // A solution may have kept part of an earlier input in a static.
    if ARENA_BLOCKS.load(Relaxed) == 0 {
        ARENA_USED.store(0, Relaxed);
    }
    COUNTING.store(false, Relaxed);
    READING_INPUT.store(ARENA.load(Relaxed) != 0, Relaxed);
}

pub fn end_input(count: bool) {
    READING_INPUT.store(false, Relaxed);
    IN_USE.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    INPUT_GROWTH.store(0, Relaxed);
    COUNTING.store(count, Relaxed);
}

pub fn in_use_and_peak() -> (usize, usize) {
    (IN_USE.load(Relaxed).max(0) as usize, PEAK.load(Relaxed) as usize)
}

/// What the input's own vectors took when the call made them longer.
pub fn input_growth() -> usize {
    INPUT_GROWTH.load(Relaxed)
}

fn count(change: isize) {
    if COUNTING.load(Relaxed) {
        PEAK.fetch_max(IN_USE.fetch_add(change, Relaxed) + change, Relaxed);
    }
}

fn is_input(block: *mut u8) -> bool {
    let arena = ARENA.load(Relaxed);
    arena != 0 && (block as usize).wrapping_sub(arena) < ARENA_BYTES
}

fn take_from_arena(layout: Layout) -> Option<*mut u8> {
    let size = layout.size().next_multiple_of(16);
    if !READING_INPUT.load(Relaxed) || layout.align() > 16 || size > ARENA_BYTES {
        return None;
    }
    let start = ARENA_USED
        .fetch_update(Relaxed, Relaxed, |used| Some(used + size).filter(|end| *end <= ARENA_BYTES));
    let block = ARENA.load(Relaxed) + start.ok()?;
    ARENA_BLOCKS.fetch_add(1, Relaxed);
    Some(block as *mut u8)
}

// SAFETY: a block is either the system's or a part of the arena that no live block shares.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        take_from_arena(layout).unwrap_or_else(|| {
            count(layout.size() as isize);
            System.alloc(layout)
        })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        System.alloc_zeroed(layout)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if is_input(block) {
            ARENA_BLOCKS.fetch_sub(1, Relaxed);
        } else {
            count(-(layout.size() as isize));
            System.dealloc(block, layout);
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !is_input(block) {
            count(size as isize - layout.size() as isize);
            return System.realloc(block, layout, size);
        }
        if size <= layout.size() {
            return block;
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        if !moved.is_null() {
            moved.copy_from_nonoverlapping(block, layout.size());
            self.dealloc(block, layout);
            INPUT_GROWTH.fetch_add(size, Relaxed);
        }
        moved
    }
}
