//! The game's sounds, played on a thread that holds the audio device only while it may be needed.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use rodio::{Player, Source, buffer::SamplesBuffer};

use super::{
    cues,
    device::{Device, Output},
};
use crate::theme::{Cue, Music, Sound, Theme};

/// An open device keeps a thread busy, so outside a game it is closed this long after the last
/// sound has ended.
const LINGER: Duration = Duration::from_secs(2);
/// A sound that had to wait longer than this for the device no longer belongs to what is on the
/// screen.
const STALE: Duration = Duration::from_millis(700);
/// How long to stay silent before looking again for a device that was not there.
const RETRY: Duration = Duration::from_secs(20);

#[derive(Resource)]
pub struct Speaker {
    requests: Sender<Order>,
    is_held_open: bool,
    music: Option<Tune>,
}

/// Music with its volume.
type Tune = (Arc<Music>, f32);

enum Order {
    Play(Queued),
    HoldOpen(bool),
    Music(Option<Tune>),
}

struct Queued {
    cue: Cue,
    own_sound: Option<Arc<Sound>>,
    volume: f32,
    made: Instant,
}

impl Speaker {
    pub fn new() -> Self {
        let (requests, inbox) = mpsc::channel();
        // Without the thread the game is silent, as it is without a device.
        let _ = thread::Builder::new()
            .name("sound".into())
            .spawn(move || serve(&inbox, Device::open));
        Self::sending(requests)
    }

    fn sending(requests: Sender<Order>) -> Self {
        Self {
            requests,
            is_held_open: false,
            music: None,
        }
    }

    /// Repeats the music at a `volume` from 0 to 1, until other music or none is set.
    pub fn set_music(&mut self, music: Option<&Arc<Music>>, volume: f32) {
        let wanted = music
            .filter(|_| volume > 0.0)
            .map(|music| (music.clone(), volume));
        let identity = |(music, volume): &Tune| (Arc::as_ptr(music), *volume);
        if wanted.as_ref().map(identity) != self.music.as_ref().map(identity) {
            self.music.clone_from(&wanted);
            let _ = self.requests.send(Order::Music(wanted));
        }
    }

    /// HDMI and Bluetooth outputs take so long to wake that they would swallow a move's sound.
    pub fn hold_open(&mut self, is_held: bool) {
        if std::mem::replace(&mut self.is_held_open, is_held) != is_held {
            let _ = self.requests.send(Order::HoldOpen(is_held));
        }
    }

    /// Starts the theme's sound for `cue`, at a `volume` from 0 to 1. It never waits and never
    /// fails.
    pub fn play(&self, cue: Cue, theme: &Theme, volume: f32) {
        if volume > 0.0 {
            let own_sound = theme.sounds.get(cue).cloned();
            let _ = self.requests.send(Order::Play(Queued {
                cue,
                own_sound,
                volume: volume.min(1.0),
                made: Instant::now(),
            }));
        }
    }
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}

fn serve<O: Output>(inbox: &Receiver<Order>, mut open: impl FnMut() -> Option<O>) {
    let mut built_in = HashMap::new();
    let mut last_failure: Option<Instant> = None;
    let mut output: Option<O> = None;
    let (mut is_held_open, mut quiet_at) = (false, Instant::now());
    let mut tune: Option<Tune> = None;
    // Dropping it stops the music.
    let mut player: Option<Player> = None;
    loop {
        let wait = if tune.is_some() {
            // The music must follow to another device even if no sound is asked for.
            RETRY
        } else if output.is_some() && !is_held_open {
            quiet_at.saturating_duration_since(Instant::now()) + LINGER
        } else {
            Duration::MAX
        };
        let queued = match inbox.recv_timeout(wait) {
            Ok(Order::Play(queued)) => Some(queued),
            Ok(Order::HoldOpen(is_held)) => {
                is_held_open = is_held;
                None
            }
            Ok(Order::Music(wanted)) => {
                // A theme that is only read again does not start its music again.
                if wanted.as_ref().map(|new| &new.0) != tune.as_ref().map(|old| &old.0) {
                    player = None;
                }
                tune = wanted;
                None
            }
            Err(RecvTimeoutError::Timeout) if tune.is_some() => None,
            Err(RecvTimeoutError::Timeout) => {
                output = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if output.take_if(|output| output.is_outdated()).is_some() {
            player = None;
        }
        if output.is_none()
            && (is_held_open || queued.is_some() || tune.is_some())
            && last_failure.is_none_or(|failure| failure.elapsed() > RETRY)
        {
            output = open();
            last_failure = output.is_none().then(Instant::now);
        }
        if let (Some(output), Some((music, volume))) = (&output, &tune) {
            let player = player.get_or_insert_with(|| {
                let (player, sound) = Player::new();
                output.play(sound);
                player
            });
            player.set_volume(gain(*volume));
            if player.empty() {
                player.append(music.source());
            }
        }
        if let (Some(output), Some(queued)) = (&output, queued)
            && queued.made.elapsed() < STALE
        {
            quiet_at = quiet_at.max(Instant::now() + start(output, queued, &mut built_in));
        }
    }
}

/// Returns how long the sound lasts.
fn start(output: &impl Output, queued: Queued, built_in: &mut HashMap<Cue, Sound>) -> Duration {
    let Queued { cue, volume, .. } = queued;
    let sound = (queued.own_sound.as_deref())
        .unwrap_or_else(|| built_in.entry(cue).or_insert_with(|| cues::render(cue)));
    let buffer = SamplesBuffer::new(NonZero::<u16>::MIN, sound.rate, sound.samples.as_slice());
    let length = buffer.total_duration().unwrap_or_default();
    output.play(buffer.amplify(gain(volume)));
    length
}

/// Squared, so that the middle of the range sounds about half as loud.
fn gain(volume: f32) -> f32 {
    volume * volume
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reports each sound's samples, then `None` when it is closed. One may have been unplugged.
    struct Recorder(mpsc::Sender<Option<Vec<f32>>>, bool);

    impl Output for Recorder {
        fn play(&self, sound: impl Source + Send + 'static) {
            self.0.send(Some(sound.collect())).unwrap();
        }

        fn is_outdated(&self) -> bool {
            self.1
        }
    }

    impl Drop for Recorder {
        fn drop(&mut self) {
            let _ = self.0.send(None);
        }
    }

    #[test]
    fn own_sounds_replace_built_in_ones_and_the_device_closes_when_idle() {
        let (requests, inbox) = mpsc::channel();
        let (log, heard) = mpsc::channel();
        let mut theme = Theme::default();
        theme.sounds.wall = Some(Arc::new(Sound {
            rate: super::super::synth::RATE,
            samples: vec![1.0, -0.5],
        }));
        thread::spawn(move || serve(&inbox, || Some(Recorder(log.clone(), false))));

        let speaker = Speaker::sending(requests);
        speaker.play(Cue::Win, &theme, 0.0);
        speaker.play(Cue::Wall, &theme, 0.5);
        speaker.play(Cue::Step, &theme, 1.0);
        assert_eq!(heard.recv().unwrap(), Some(vec![0.25, -0.125]));
        assert_eq!(heard.recv().unwrap(), Some(cues::render(Cue::Step).samples));
        assert_eq!(heard.recv().unwrap(), None);
    }

    #[test]
    fn in_a_game_the_device_opens_at_once_stays_open_and_is_replaced_if_unplugged() {
        let (requests, inbox) = mpsc::channel();
        let (log, heard) = mpsc::channel();
        let mut devices = [true, false]
            .map(|fails| Recorder(log.clone(), fails))
            .into_iter();
        thread::spawn(move || serve(&inbox, || devices.next()));

        let mut speaker = Speaker::sending(requests);
        speaker.hold_open(true);
        speaker.play(Cue::Step, &Theme::default(), 1.0);
        assert_eq!(heard.recv().unwrap(), None);
        assert_eq!(heard.recv().unwrap(), Some(cues::render(Cue::Step).samples));
        assert!(heard.recv_timeout(2 * LINGER).is_err());
        speaker.hold_open(false);
        assert_eq!(heard.recv().unwrap(), None);
    }

    /// Hands over each sound unplayed, since music has no end, and then `None` when it is closed.
    struct Relay(mpsc::Sender<Option<Box<dyn Source + Send>>>);

    impl Output for Relay {
        fn play(&self, sound: impl Source + Send + 'static) {
            self.0.send(Some(Box::new(sound))).unwrap();
        }

        fn is_outdated(&self) -> bool {
            false
        }
    }

    impl Drop for Relay {
        fn drop(&mut self) {
            let _ = self.0.send(None);
        }
    }

    #[test]
    fn music_goes_on_at_its_volume_until_it_is_silenced_and_the_device_then_closes() {
        let home = tempfile::tempdir().unwrap();
        let tone = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/themes/samples/tone.ogg");
        std::fs::copy(tone, home.path().join("tone.ogg")).unwrap();
        let file = home.path().join("tune.ron");
        std::fs::write(&file, r#"(sounds: (music: "tone.ogg"))"#).unwrap();
        let folders = crate::storage::Folders::at(home.path().into());
        let load = || {
            crate::theme::load_file(&file, &folders)
                .unwrap()
                .sounds
                .music
        };
        let (requests, inbox) = mpsc::channel();
        let (log, heard) = mpsc::channel();
        thread::spawn(move || serve(&inbox, || Some(Relay(log.clone()))));

        let mut speaker = Speaker::sending(requests);
        let peak = |sound: &mut dyn Source| sound.take(100_000).fold(0.0, f32::max);
        let full = peak(&mut load().unwrap().source());
        speaker.set_music(load().as_ref(), 1.0);
        let mut music = heard.recv().unwrap().unwrap();
        for volume in [1.0, 0.5] {
            speaker.set_music(load().as_ref(), volume);
            // A sound is played after all that was ordered before it.
            speaker.play(Cue::Step, &Theme::default(), 1.0);
            assert!(heard.recv().unwrap().unwrap().total_duration().is_some());
            peak(&mut music);
            assert!((peak(&mut music) / full - volume * volume).abs() < 0.01);
        }
        assert!(heard.recv_timeout(2 * LINGER).is_err());
        speaker.set_music(load().as_ref(), 0.0);
        assert!(heard.recv().unwrap().is_none());
        peak(&mut music);
        assert_eq!(peak(&mut music), 0.0);
    }

    #[test]
    fn a_missing_device_is_not_looked_for_at_every_move() {
        let (requests, inbox) = mpsc::channel();
        let speaker = Speaker::sending(requests);
        for _ in 0..20 {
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
