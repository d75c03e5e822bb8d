//! The system's default audio output, opened without a word on standard error.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink, Source,
    cpal::{
        self, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

/// Somewhere to send sound. It falls silent when dropped.
pub trait Output {
    fn play(&self, sound: impl Source + Send + 'static);
    /// Whether it has been unplugged, or another has become the system's default.
    fn is_outdated(&self) -> bool;
}

pub struct Device {
    sink: MixerDeviceSink,
    id: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        #[cfg(target_os = "linux")]
        silence_alsa_on_this_thread();
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = has_failed.clone();
        let note = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let device = cpal::default_host().default_output_device()?;
        let id = device.id().ok();
        let builder = DeviceSinkBuilder::from_device(device)
            .ok()?
            .with_error_callback(note);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self {
            sink,
            id,
            has_failed,
        })
    }
}

impl Output for Device {
    fn play(&self, sound: impl Source + Send + 'static) {
        self.sink.mixer().add(sound);
    }

    fn is_outdated(&self) -> bool {
        // The system tells nobody when HDMI or Bluetooth takes over, so it is asked before each sound.
        let default = cpal::default_host().default_output_device();
        self.has_failed.load(Ordering::Relaxed)
            || default.and_then(|device| device.id().ok()) != self.id
    }
}

/// ALSA prints a dozen lines of its own when there is no sound card.
#[cfg(target_os = "linux")]
fn silence_alsa_on_this_thread() {
    use std::ffi::{c_char, c_int, c_void};

    type Handler =
        extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }

    unsafe extern "C" {
        fn snd_lib_error_set_local(handler: Option<Handler>) -> Option<Handler>;
    }

    // SAFETY: rodio links libasound, where this function only stores the pointer in a thread-local
    // variable. The handler has the shape of `snd_local_error_handler_t`, and reads none of its
    // arguments.
    unsafe { snd_lib_error_set_local(Some(ignore)) };
}
