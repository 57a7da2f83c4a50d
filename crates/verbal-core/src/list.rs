//! A short list that only allocates when it is long.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};
use core::ops::{Deref, DerefMut};

/// How many letters and unknown digits, together, a puzzle can have without `alloc`.
pub const INLINE_VARIABLES: usize = 64;

#[derive(Clone)]
pub enum List<T, const INLINE: usize = INLINE_VARIABLES> {
    Inline([T; INLINE], usize),
    #[cfg(feature = "alloc")]
    Heap(Vec<T>),
}

impl<T: Copy + Default, const INLINE: usize> List<T, INLINE> {
    /// Without `alloc` there are only specialized puzzles, and those fit inline.
    #[inline]
    pub fn zeroed(len: usize) -> Self {
        #[cfg(feature = "alloc")]
        if len > INLINE {
            return Self::Heap(vec![T::default(); len]);
        }
        Self::Inline([T::default(); INLINE], len)
    }

    #[inline]
    pub fn copy_of(items: &[T]) -> Self {
        let mut list = Self::zeroed(items.len());
        list.copy_from_slice(items);
        list
    }

    /// Without `alloc`, it panics if the list is full.
    pub fn insert(&mut self, at: usize, item: T) {
        match self {
            #[cfg(feature = "alloc")]
            Self::Inline(items, len) if *len == INLINE => {
                *self = Self::Heap([&items[..at], &[item], &items[at..]].concat());
            }
            Self::Inline(items, len) => {
                assert!(*len < INLINE, "without the feature `alloc`, there is only room for {INLINE}");
                items.copy_within(at..*len, at + 1);
                items[at] = item;
                *len += 1;
            }
            #[cfg(feature = "alloc")]
            Self::Heap(items) => items.insert(at, item),
        }
    }

    pub fn remove(&mut self, at: usize) -> T {
        match self {
            Self::Inline(items, len) => {
                let item = items[at];
                items.copy_within(at + 1..*len, at);
                *len -= 1;
                item
            }
            #[cfg(feature = "alloc")]
            Self::Heap(items) => items.remove(at),
        }
    }
}

impl<T, const INLINE: usize> List<T, INLINE> {
    #[inline]
    pub const fn as_slice(&self) -> &[T] {
        match self {
            Self::Inline(items, len) => items.split_at(*len).0,
            #[cfg(feature = "alloc")]
            Self::Heap(items) => items.as_slice(),
        }
    }
}

impl<T, const INLINE: usize> Deref for List<T, INLINE> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T, const INLINE: usize> DerefMut for List<T, INLINE> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Inline(items, len) => &mut items[..*len],
            #[cfg(feature = "alloc")]
            Self::Heap(items) => items,
        }
    }
}
