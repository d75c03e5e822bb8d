//! The graphics interfaces that the game can draw with.

use wgpu::{Backend, Backends};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    Vulkan,
    Dx12,
    Metal,
    Gl,
}

impl Interface {
    /// In the order in which they are tried.
    pub const ALL: [Self; 4] = [Self::Vulkan, Self::Dx12, Self::Metal, Self::Gl];

    /// As on the command line and in the trace.
    pub fn name(self) -> &'static str {
        self.backend().to_str()
    }

    pub(super) fn backend(self) -> Backend {
        match self {
            Self::Vulkan => Backend::Vulkan,
            Self::Dx12 => Backend::Dx12,
            Self::Metal => Backend::Metal,
            Self::Gl => Backend::Gl,
        }
    }

    /// Those that this system has: only the chosen one, or else all that `WGPU_BACKEND` allows.
    pub(super) fn to_try(chosen: Option<Self>) -> Vec<Self> {
        let wanted = match chosen {
            Some(interface) => interface.backend().into(),
            None => Backends::all().with_env(),
        };
        let usable = wanted & wgpu::Instance::enabled_backend_features();
        Self::ALL
            .into_iter()
            .filter(|interface| usable.contains(interface.backend().into()))
            .collect()
    }
}
