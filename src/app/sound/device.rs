//! The system's default audio output, opened without a word on standard error.

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

/// Somewhere to send sound. It falls silent when dropped.
pub trait Output {
    fn play(&self, sound: impl Source + Send + 'static);
}

pub struct Device(MixerDeviceSink);

impl Device {
    pub fn open() -> Option<Self> {
        #[cfg(target_os = "linux")]
        silence_alsa_on_this_thread();
        let builder = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_error_callback(|_| {});
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }
}

impl Output for Device {
    fn play(&self, sound: impl Source + Send + 'static) {
        self.0.mixer().add(sound);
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
