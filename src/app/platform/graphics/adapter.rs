//! Finds adapters and opens devices. Bevy's own set-up gives OpenGL no display, and tries only one
//! adapter.

use std::sync::Arc;

use bevy::{
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderResources,
    },
    tasks::block_on,
};
use wgpu::{AdapterInfo, Backend, DeviceType, DownlevelFlags, Features, InstanceFlags};
use winit::event_loop::OwnedDisplayHandle;

use super::{
    Interface,
    choice::{AdapterKind, Candidate},
};
use crate::{app::base::GraphicsPower, settings::Quality};

/// OpenGL does not say what draws, and wgpu does not know these names for software.
const SOFTWARE_NAMES: [&str; 2] = ["softpipe", "Microsoft Basic Render"];

pub struct Adapter {
    pub interface: Interface,
    pub info: AdapterInfo,
    instance: wgpu::Instance,
    adapter: wgpu::Adapter,
}

impl Adapter {
    pub fn list(interface: Interface, display: &OwnedDisplayHandle) -> Vec<Self> {
        let backends = interface.backend().into();
        let mut descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
        descriptor.backends = backends;
        // Direct3D needs this pass. Elsewhere it only costs time, and compute shaders.
        descriptor.flags.set(
            InstanceFlags::VALIDATION_INDIRECT_CALL,
            interface == Interface::Dx12,
        );
        let instance = wgpu::Instance::new(descriptor);
        let adapters = block_on(instance.enumerate_adapters(backends));
        let describe = |adapter: wgpu::Adapter| Self {
            interface,
            info: adapter.get_info(),
            instance: instance.clone(),
            adapter,
        };
        adapters.into_iter().map(describe).collect()
    }

    pub fn open(&self) -> Option<RenderResources> {
        let mut features = self.adapter.features() & !Features::all_experimental_mask();
        // Such buffers lie across the bus from a discrete GPU.
        if self.kind() == AdapterKind::Discrete {
            features.remove(Features::MAPPABLE_PRIMARY_BUFFERS);
        }
        let mut limits = self.adapter.limits();
        // With any, Bevy compiles shaders for effects that the game does not use. They hold 10 MB,
        // and fail on OpenGL.
        limits.max_storage_textures_per_shader_stage = 0;
        let descriptor = wgpu::DeviceDescriptor {
            required_features: features,
            required_limits: limits,
            // The default reserves blocks of 128 and 64 MB, which is more than the whole game draws with.
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = block_on(self.adapter.request_device(&descriptor)).ok()?;
        Some(RenderResources(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(self.info.clone())),
            RenderAdapter(Arc::new(WgpuWrapper::new(self.adapter.clone()))),
            RenderInstance(Arc::new(WgpuWrapper::new(self.instance.clone()))),
        ))
    }

    pub fn power(&self) -> GraphicsPower {
        let flags = self.adapter.get_downlevel_capabilities().flags;
        power(self.info.backend, self.kind(), flags)
    }
}

fn power(backend: Backend, kind: AdapterKind, flags: DownlevelFlags) -> GraphicsPower {
    // On OpenGL, wgpu cannot show Bevy's shadow maps as arrays, and everything lies in shadow.
    let has_shadows = backend != Backend::Gl
        && flags
            .contains(DownlevelFlags::CUBE_ARRAY_TEXTURES | DownlevelFlags::COMPARISON_SAMPLERS);
    let best_quality = if has_shadows {
        Quality::High
    } else {
        Quality::Low
    };
    let usual_quality = match kind {
        AdapterKind::Discrete => Quality::High,
        AdapterKind::Integrated if backend == Backend::Metal => Quality::High,
        AdapterKind::Integrated | AdapterKind::Unknown => Quality::Medium,
        AdapterKind::Software => Quality::Low,
    };
    GraphicsPower {
        is_software: kind == AdapterKind::Software,
        usual_quality: usual_quality.min(best_quality),
        best_quality,
    }
}

impl Candidate for Adapter {
    /// With its driver, so that a new driver gets a fresh try.
    fn name(&self) -> String {
        let info = &self.info;
        let driver = format!("{} {}", info.driver, info.driver_info);
        format!("{} {}, {}", info.backend, info.name, driver.trim())
    }

    fn kind(&self) -> AdapterKind {
        let is_named = |name| self.info.name.contains(name);
        match self.info.device_type {
            DeviceType::Cpu => AdapterKind::Software,
            _ if SOFTWARE_NAMES.into_iter().any(is_named) => AdapterKind::Software,
            DeviceType::IntegratedGpu => AdapterKind::Integrated,
            DeviceType::DiscreteGpu => AdapterKind::Discrete,
            DeviceType::VirtualGpu | DeviceType::Other => AdapterKind::Unknown,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{AdapterKind::*, Quality::*, *};

    #[test]
    fn the_quality_follows_what_the_adapter_can_do() {
        let all = DownlevelFlags::all();
        let no_cubes = all - DownlevelFlags::CUBE_ARRAY_TEXTURES;
        for (backend, kind, flags, usual, best) in [
            (Backend::Vulkan, Discrete, all, High, High),
            (Backend::Dx12, Integrated, all, Medium, High),
            (Backend::Metal, Integrated, all, High, High),
            (Backend::Vulkan, Integrated, no_cubes, Low, Low),
            (Backend::Gl, Unknown, all, Low, Low),
            (Backend::Vulkan, Software, all, Low, High),
        ] {
            let power = power(backend, kind, flags);
            assert_eq!((power.usual_quality, power.best_quality), (usual, best));
        }
    }
}
