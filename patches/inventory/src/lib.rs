//! Stands in for the `inventory` crate, and collects nothing.
//!
//! Through that crate, every type of Bevy's registers itself for reflection before `main`. The game never
//! reads the list, but no feature switches it off, and the linker has to keep all the code that it names.

#![no_std]

#[macro_export]
macro_rules! collect {
    ($($ignored:tt)*) => {};
}

#[macro_export]
macro_rules! submit {
    ($($ignored:tt)*) => {};
}

/// Bevy goes through `inventory::iter::<T>`, which has to be a value with a type parameter.
pub enum Registry<T> {
    #[expect(non_camel_case_types)]
    iter,
    Never(core::convert::Infallible, core::marker::PhantomData<T>),
}

pub use Registry::iter;

impl<T: 'static> IntoIterator for Registry<T> {
    type Item = &'static T;
    type IntoIter = core::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
