//! The game's sounds, played on a thread that holds the audio device only while it is needed.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::Resource;
use rodio::Source;
use rodio::buffer::SamplesBuffer;

use super::cues;
use super::device::{Device, Output};
use crate::files::theme::{Cue, Sound, Theme};

/// An open device keeps a thread busy, so it is closed this long after the last sound has ended.
/// That spans a quick reply, which would otherwise wait for the device to open again.
const LINGER: Duration = Duration::from_secs(2);
/// A sound that had to wait longer than this for the device no longer belongs to what is on the
/// screen.
const STALE: Duration = Duration::from_millis(700);
/// How long to stay silent before looking again for a device that was not there.
const RETRY: Duration = Duration::from_secs(20);
const MOST_WAITING: usize = 8;

#[derive(Resource)]
pub struct Speaker {
    requests: SyncSender<Queued>,
}

struct Queued {
    cue: Cue,
    own_sound: Option<Arc<Sound>>,
    volume: f32,
    made: Instant,
}

impl Speaker {
    pub fn new() -> Self {
        let (requests, inbox) = mpsc::sync_channel(MOST_WAITING);
        // Without the thread the game is silent, as it is without a device.
        let _ = thread::Builder::new()
            .name("sound".into())
            .spawn(move || serve(&inbox, Device::open));
        Self { requests }
    }

    /// Starts the theme's sound for `cue`, at a `volume` from 0 to 1. It never waits and never
    /// fails.
    pub fn play(&self, cue: Cue, theme: &Theme, volume: f32) {
        if volume > 0.0 {
            let own_sound = theme.sounds.get(cue).cloned();
            let _ = self.requests.try_send(Queued {
                cue,
                own_sound,
                volume: volume.min(1.0),
                made: Instant::now(),
            });
        }
    }
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}

fn serve<O: Output>(inbox: &Receiver<Queued>, mut open: impl FnMut() -> Option<O>) {
    let mut built_in = HashMap::new();
    let mut last_failure: Option<Instant> = None;
    while let Ok(first) = inbox.recv() {
        if last_failure.is_some_and(|failure| failure.elapsed() < RETRY) {
            continue;
        }
        match open() {
            Some(output) => play_until_quiet(&output, first, inbox, &mut built_in),
            None => last_failure = Some(Instant::now()),
        }
    }
}

fn play_until_quiet(
    output: &impl Output,
    first: Queued,
    inbox: &Receiver<Queued>,
    built_in: &mut HashMap<Cue, Sound>,
) {
    let mut quiet_at = Instant::now();
    let mut next = Some(first);
    while let Some(Queued {
        cue,
        own_sound,
        volume,
        made,
    }) = next
    {
        if made.elapsed() < STALE {
            let sound = own_sound
                .as_deref()
                .unwrap_or_else(|| built_in.entry(cue).or_insert_with(|| cues::render(cue)));
            let buffer =
                SamplesBuffer::new(NonZero::<u16>::MIN, sound.rate, sound.samples.as_slice());
            quiet_at = quiet_at.max(Instant::now() + buffer.total_duration().unwrap_or_default());
            // Squared, so that the slider's middle sounds about half as loud.
            output.play(buffer.amplify(volume * volume));
        }
        next = inbox
            .recv_timeout(quiet_at.saturating_duration_since(Instant::now()) + LINGER)
            .ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reports each sound's samples, then `None` when it is closed.
    struct Recorder(mpsc::Sender<Option<Vec<f32>>>);

    impl Output for Recorder {
        fn play(&self, sound: impl Source + Send + 'static) {
            self.0.send(Some(sound.collect())).unwrap();
        }
    }

    impl Drop for Recorder {
        fn drop(&mut self) {
            let _ = self.0.send(None);
        }
    }

    #[test]
    fn own_sounds_replace_built_in_ones_and_the_device_closes_when_idle() {
        let (requests, inbox) = mpsc::sync_channel(MOST_WAITING);
        let (log, heard) = mpsc::channel();
        let mut theme = Theme::default();
        theme.sounds.wall = Some(Arc::new(Sound {
            rate: super::super::synth::RATE,
            samples: vec![1.0, -0.5],
        }));
        thread::spawn(move || serve(&inbox, || Some(Recorder(log.clone()))));

        let speaker = Speaker { requests };
        speaker.play(Cue::Win, &theme, 0.0);
        speaker.play(Cue::Wall, &theme, 0.5);
        speaker.play(Cue::Step, &theme, 1.0);
        assert_eq!(heard.recv().unwrap(), Some(vec![0.25, -0.125]));
        assert_eq!(heard.recv().unwrap(), Some(cues::render(Cue::Step).samples));
        assert_eq!(heard.recv().unwrap(), None);
    }

    #[test]
    fn a_missing_device_is_not_looked_for_at_every_move() {
        let (requests, inbox) = mpsc::sync_channel(MOST_WAITING);
        let speaker = Speaker { requests };
        for _ in 0..3 * MOST_WAITING {
            speaker.play(Cue::Step, &Theme::default(), 1.0);
        }
        drop(speaker);
        let mut tries = 0;
        serve(&inbox, || {
            tries += 1;
            None::<Recorder>
        });
        assert_eq!(tries, 1);
    }
}
