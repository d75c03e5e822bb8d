//! A few instruments, mixed onto a track. Times are in seconds and pitches in hertz.

use std::{
    f32::consts::{PI, TAU},
    num::NonZero,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::theme::Sound;

pub const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
const TICK: f32 = 1.0 / RATE.get() as f32;

/// One way in which a struck thing rings, relative to its lowest: pitch, loudness and how long it
/// lasts.
pub struct Mode(f32, f32, f32);

pub const WOOD: &[Mode] = &[
    Mode(1.0, 1.0, 1.0),
    Mode(1.58, 0.55, 0.7),
    Mode(2.71, 0.4, 0.45),
    Mode(4.2, 0.2, 0.3),
];
pub const PEBBLE: &[Mode] = &[
    Mode(1.0, 1.0, 1.0),
    Mode(1.47, 0.7, 0.8),
    Mode(2.09, 0.35, 0.5),
];
pub const MARIMBA: &[Mode] = &[
    Mode(1.0, 1.0, 1.0),
    Mode(2.0, 0.12, 0.6),
    Mode(4.0, 0.22, 0.25),
];
/// A plucked zither. Its second string, a little sharp, makes it shimmer.
pub const KANUN: &[Mode] = &[
    Mode(1.0, 1.0, 1.0),
    Mode(1.004, 0.45, 0.9),
    Mode(2.0, 0.55, 0.65),
    Mode(3.0, 0.3, 0.45),
    Mode(4.01, 0.16, 0.3),
    Mode(5.02, 0.08, 0.2),
];

pub struct Track {
    samples: Vec<f32>,
    noise: Xoshiro256PlusPlus,
}

impl Track {
    pub fn new() -> Self {
        Self {
            samples: Vec::new(),
            noise: Xoshiro256PlusPlus::seed_from_u64(1),
        }
    }

    /// Adds `voice`, a function of the time since `at`.
    fn add(&mut self, at: f32, length: f32, mut voice: impl FnMut(f32) -> f32) {
        let (start, count) = ((at / TICK) as usize, (length / TICK) as usize);
        self.samples
            .resize(self.samples.len().max(start + count), 0.0);
        for (index, sample) in self.samples[start..start + count].iter_mut().enumerate() {
            *sample += voice(index as f32 * TICK);
        }
    }

    /// Strikes something that dies away within `ring`.
    pub fn strike(&mut self, at: f32, modes: &[Mode], pitch: f32, ring: f32, loudness: f32) {
        for &Mode(ratio, share, lasting) in modes {
            let length = ring * lasting;
            self.add(at, length, |time| {
                (TAU * pitch * ratio * time).sin() * decay(time, length) * share * loudness
            });
        }
    }

    /// Wood meeting wood: the tap of contact, then the ring.
    pub fn knock(&mut self, at: f32, pitch: f32, ring: f32, loudness: f32) {
        self.strike(at, WOOD, pitch, ring, loudness);
        self.air(at, 0.012, [pitch * 5.0, pitch * 3.0], |progress| {
            (1.0 - progress).powi(2) * loudness * 0.9
        });
    }

    /// A fading tone that slides from one pitch to another.
    pub fn glide(&mut self, at: f32, length: f32, [from, to]: [f32; 2], loudness: f32) {
        let mut phase = 0.0_f32;
        self.add(at, length, |time| {
            phase += TAU * TICK * (to + (from - to) * (-6.0 * time / length).exp());
            phase.sin() * decay(time, length) * loudness
        });
    }

    /// A band of noise whose pitch slides. `loudness` is a function of its progress from 0 to 1.
    pub fn air(
        &mut self,
        at: f32,
        length: f32,
        [from, to]: [f32; 2],
        loudness: impl Fn(f32) -> f32,
    ) {
        const DAMPING: f32 = 0.5;
        let mut noise = Xoshiro256PlusPlus::from_rng(&mut self.noise);
        let (mut low, mut band, mut smooth) = (0.0, 0.0, 0.0);
        self.add(at, length, |time| {
            // A state-variable filter, and one more pole to take the hiss off.
            let progress = time / length;
            let tuning = 2.0 * (PI * TICK * from * (to / from).powf(progress)).sin();
            low += tuning * band;
            band += tuning * (noise.random_range(-1.0..1.0_f32) - low - DAMPING * band);
            smooth += (2.0 * tuning).min(1.0) * (band - smooth);
            smooth * attack(time) * loudness(progress)
        });
    }

    /// Puts the track in a small room and scales its loudest sample to `peak`.
    pub fn finish(mut self, peak: f32) -> Sound {
        let dry = self.samples.clone();
        for (delay, share) in [
            (0.019, 0.13),
            (0.031, -0.09),
            (0.047, 0.06),
            (0.071, -0.035),
        ] {
            let mut echo = dry.iter();
            self.add(delay, dry.len() as f32 * TICK, |_| {
                echo.next().map_or(0.0, |sample| sample * share)
            });
        }
        let loudest = self
            .samples
            .iter()
            .fold(f32::EPSILON, |most, sample| most.max(sample.abs()));
        Sound {
            rate: RATE,
            samples: self
                .samples
                .iter()
                .map(|sample| sample * peak / loudest)
                .collect(),
        }
    }
}

/// Rises within a millisecond: at once to the ear, but without a click.
fn attack(time: f32) -> f32 {
    (time / 0.001).min(1.0)
}

/// Rises, and falls to nothing at `length`.
fn decay(time: f32, length: f32) -> f32 {
    attack(time) * (-4.5 * time / length).exp() * (1.0 - time / length)
}

/// Rises and falls smoothly as `progress` goes from 0 to 1.
pub fn swell(progress: f32) -> f32 {
    (PI * progress).sin().powi(2)
}
