//! The score of each built-in sound.

use super::synth::{KANUN, MARIMBA, PEBBLE, Track, swell};
use crate::theme::{Cue, Sound};

pub fn render(cue: Cue) -> Sound {
    // No peak is over a half, so that two cues together never clip.
    let (score, peak): (fn(&mut Track), f32) = match cue {
        Cue::Step => (step, 0.5),
        Cue::Wall => (wall, 0.5),
        Cue::Jump => (jump, 0.5),
        Cue::Cannon => (cannon, 0.45),
        Cue::Horse => (hoofbeats, 0.5),
        Cue::Loop => (rolling, 0.3),
        Cue::Capture => (capture, 0.5),
        Cue::Refusal => (refusal, 0.25),
        Cue::Win => (fanfare, 0.48),
        Cue::Loss => (consolation, 0.3),
    };
    let mut track = Track::new();
    score(&mut track);
    track.finish(peak)
}

/// The pitch so many semitones from middle C.
fn note(semitones: i8) -> f32 {
    261.63 * (f32::from(semitones) / 12.0).exp2()
}

fn step(track: &mut Track) {
    track.knock(0.0, 520.0, 0.07, 1.0);
    track.glide(0.0, 0.09, [240.0, 190.0], 0.5);
}

/// A wall touches the groove's lip, then drops home.
fn wall(track: &mut Track) {
    track.knock(0.0, 690.0, 0.04, 0.4);
    track.knock(0.055, 310.0, 0.11, 1.0);
    track.glide(0.055, 0.15, [190.0, 130.0], 0.7);
}

/// The take-off. The landing sounds as a step.
fn jump(track: &mut Track) {
    track.air(0.0, 0.3, [450.0, 1900.0], |progress| swell(progress) * 0.8);
    track.glide(0.0, 0.35, [300.0, 720.0], 0.45);
}

/// A toy's boom, with enough in the middle to be heard on small speakers.
fn cannon(track: &mut Track) {
    track.glide(0.0, 0.6, [210.0, 62.0], 1.0);
    track.glide(0.0, 0.3, [420.0, 140.0], 0.45);
    track.air(0.0, 0.55, [800.0, 120.0], |progress| {
        (progress * 80.0).min(1.0) * (1.0 - progress).powi(3) * 2.2
    });
    track.air(0.1, 0.45, [1800.0, 700.0], |progress| {
        swell(progress) * 0.14
    });
}

fn hoofbeats(track: &mut Track) {
    for (stride, loudness) in [(0.0, 0.75), (0.3, 1.0), (0.6, 0.6)] {
        for (offset, pitch, weight) in [(0.0, 820.0, 0.6), (0.075, 690.0, 0.7), (0.155, 540.0, 1.0)]
        {
            track.knock(stride + offset, pitch, 0.055, loudness * weight);
            track.glide(
                stride + offset,
                0.06,
                [pitch * 0.6, pitch * 0.8],
                loudness * weight * 0.5,
            );
        }
    }
}

/// A pebble gathering speed in a wooden channel.
fn rolling(track: &mut Track) {
    const LENGTH: f32 = 0.8;
    const BUMPS: u8 = 22;
    track.air(0.0, LENGTH, [330.0, 820.0], |progress| {
        swell(progress).sqrt() * (1.0 + 0.3 * (progress * 70.0).sin())
    });
    for bump in 0..BUMPS {
        let progress = (f32::from(bump) / f32::from(BUMPS)).powf(0.8);
        let pitch = 480.0 + 420.0 * progress + 35.0 * f32::from(bump % 3);
        track.knock(
            progress * LENGTH,
            pitch,
            0.035,
            0.04 + 0.14 * swell(progress),
        );
    }
}

fn capture(track: &mut Track) {
    track.strike(0.0, PEBBLE, 2100.0, 0.035, 1.0);
    track.knock(0.0, 430.0, 0.07, 0.5);
    track.strike(0.07, PEBBLE, 2350.0, 0.025, 0.35);
    track.strike(0.05, MARIMBA, note(19), 0.3, 0.35);
    track.strike(0.13, MARIMBA, note(24), 0.4, 0.4);
}

/// Two soft falling notes: "uh-oh", never a buzzer.
fn refusal(track: &mut Track) {
    track.strike(0.0, MARIMBA, note(4), 0.22, 0.9);
    track.strike(0.13, MARIMBA, note(0), 0.35, 1.0);
}

/// Slow and warm. It dips, and ends looking up.
fn consolation(track: &mut Track) {
    for (at, semitones, ring) in [(0.0, 4, 0.5), (0.24, 0, 0.5), (0.48, 2, 0.5), (0.8, 7, 0.9)] {
        track.strike(at, MARIMBA, note(semitones), ring, 0.8);
    }
    track.strike(0.8, MARIMBA, note(-12), 0.9, 0.5);
}

fn fanfare(track: &mut Track) {
    const BEAT: f32 = 0.125;
    for (beat, semitones) in [
        (0.0, 7),
        (1.0, 12),
        (2.0, 16),
        (3.0, 19),
        (5.0, 16),
        (6.0, 19),
    ] {
        track.strike(beat * BEAT, KANUN, note(semitones), 0.55, 0.7);
    }
    for (string, semitones) in (0_u8..).zip([0, 7, 12, 16, 19, 24]) {
        track.strike(
            8.0 * BEAT + 0.018 * f32::from(string),
            KANUN,
            note(semitones),
            1.6,
            0.5,
        );
    }
    for (beat, semitones) in [
        (0.0, -12),
        (3.0, -5),
        (8.0, -12),
        (10.0, 28),
        (11.0, 31),
        (12.0, 36),
    ] {
        track.strike(
            beat * BEAT,
            MARIMBA,
            note(semitones),
            0.7,
            if semitones < 0 { 0.6 } else { 0.2 },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CUES: [Cue; 10] = [
        Cue::Step,
        Cue::Wall,
        Cue::Jump,
        Cue::Cannon,
        Cue::Horse,
        Cue::Loop,
        Cue::Capture,
        Cue::Refusal,
        Cue::Win,
        Cue::Loss,
    ];

    fn energy(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum()
    }

    fn seconds(sound: &Sound) -> f32 {
        sound.samples.len() as f32 / sound.rate.get() as f32
    }

    /// The root mean square of the spectrum's frequencies.
    fn pitch(Sound { rate, samples }: &Sound) -> f32 {
        let slopes: Vec<f32> = samples
            .array_windows()
            .map(|[before, after]| after - before)
            .collect();
        (energy(&slopes) / energy(samples)).sqrt() * rate.get() as f32 / std::f32::consts::TAU
    }

    #[test]
    fn every_cue_is_short_and_gentle_and_never_clicks_or_clips() {
        for cue in CUES {
            let sound = render(cue);
            let (samples, tenth) = (&sound.samples, sound.rate.get() as usize / 10);
            let loudest = samples.chunks(tenth).map(energy).fold(0.0, f32::max);
            let decibels = 10.0 * (loudest / tenth as f32).log10();
            assert!(
                (0.05..3.0).contains(&seconds(&sound)),
                "{cue:?} lasts {} s",
                seconds(&sound)
            );
            assert!(
                (-27.0..-13.0).contains(&decibels),
                "{cue:?} reaches {decibels} dB"
            );
            assert!(pitch(&sound) < 2000.0, "{cue:?} is shrill");
            assert!(
                samples.iter().all(|sample| sample.abs() <= 0.5),
                "{cue:?} leaves no room for another"
            );
            assert!(
                samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001,
                "{cue:?} clicks"
            );
        }
    }

    #[test]
    fn any_two_cues_differ_by_a_quarter_in_length_or_pitch() {
        let traits = CUES
            .map(|cue| (cue, render(cue)))
            .map(|(cue, sound)| (cue, seconds(&sound), pitch(&sound)));
        let differ = |a: f32, b: f32| a.max(b) > 1.25 * a.min(b);
        for (index, one) in traits.iter().enumerate() {
            for other in &traits[..index] {
                assert!(
                    differ(one.1, other.1) || differ(one.2, other.2),
                    "{one:?} is like {other:?}"
                );
            }
        }
    }
}
