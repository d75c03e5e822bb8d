//! One pair of running programs, and the refereeing of a game between them.

use std::fmt;
use std::time::Duration;

use super::program::{Entrant, Fault, Program};
use crate::rules::{History, Move, Outcome, Player, Ruleset, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    A,
    B,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::A, Side::B];
}

/// A game to be played. Games `2n` and `2n + 1` share an opening.
#[derive(Clone)]
pub struct Fixture {
    pub index: usize,
    pub opening: Vec<Move>,
    pub seed: u32,
}

impl Fixture {
    pub fn seat_of_a(&self) -> Player {
        Player::BOTH[self.index % 2]
    }

    fn side_in(&self, seat: Player) -> Side {
        if seat == self.seat_of_a() {
            Side::A
        } else {
            Side::B
        }
    }
}

pub enum Ending {
    ByRule(Verdict),
    TooLong,
    Forfeit(Player, Fault),
}

pub struct Played {
    pub fixture: Fixture,
    pub moves: Vec<Move>,
    pub ending: Ending,
    pub thinking: Vec<(Side, Duration)>,
}

impl Played {
    pub fn outcome(&self) -> Outcome {
        match self.ending {
            Ending::ByRule(verdict) => verdict.outcome,
            Ending::TooLong => Outcome::Draw,
            Ending::Forfeit(loser, _) => Outcome::Win(loser.opponent()),
        }
    }

    pub fn forfeited_by(&self) -> Option<Side> {
        if let Ending::Forfeit(loser, _) = self.ending {
            Some(self.fixture.side_in(loser))
        } else {
            None
        }
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fixture = &self.fixture;
        write!(
            f,
            "game {}, A is P{}: {} ",
            fixture.index + 1,
            fixture.seat_of_a().number(),
            self.outcome()
        )?;
        match &self.ending {
            Ending::ByRule(verdict) => write!(f, "({:?})", verdict.reason)?,
            Ending::TooLong => write!(f, "(ply limit)")?,
            Ending::Forfeit(loser, fault) => write!(f, "({:?} {fault})", fixture.side_in(*loser))?,
        }
        self.moves.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}

pub struct Table<'a> {
    entrants: &'a [Entrant; 2],
    game: &'a str,
    rules: &'a Ruleset,
    max_plies: usize,
    /// A program that forfeits is ended, and started afresh for the next game.
    programs: [Option<Program<'a>>; 2],
}

impl<'a> Table<'a> {
    /// Starts both programs. One that cannot even get ready is a mistake in the command, not a lost
    /// game.
    pub fn open(
        entrants: &'a [Entrant; 2],
        game: &'a str,
        rules: &'a Ruleset,
        max_plies: usize,
    ) -> Result<Self, String> {
        let mut table = Table {
            entrants,
            game,
            rules,
            max_plies,
            programs: [None, None],
        };
        for (side, entrant) in Side::BOTH.into_iter().zip(entrants) {
            table
                .program(side)
                .map_err(|fault| format!("{}: program {side:?} {fault}", entrant.path.display()))?;
        }
        Ok(table)
    }

    pub fn describe(&self, side: Side) -> String {
        let entrant = &self.entrants[side as usize];
        let name = self.programs[side as usize]
            .as_ref()
            .map(Program::name)
            .unwrap_or_default();
        let options: String = entrant
            .options
            .iter()
            .map(|(name, value)| format!(", {name}={value}"))
            .collect();
        format!("{name}{options}, {}", entrant.limit)
    }

    pub fn play(&mut self, fixture: &Fixture) -> Played {
        let mut history = History::new(self.rules.clone());
        for &mv in &fixture.opening {
            history.play(mv).expect("an opening holds legal moves");
        }
        let mut thinking = Vec::new();
        let ending = self
            .play_out(fixture, &mut history, &mut thinking)
            .unwrap_or_else(|(seat, fault)| {
                self.programs[fixture.side_in(seat) as usize] = None;
                Ending::Forfeit(seat, fault)
            });
        Played {
            fixture: fixture.clone(),
            moves: history.moves().to_vec(),
            ending,
            thinking,
        }
    }

    fn play_out(
        &mut self,
        fixture: &Fixture,
        history: &mut History,
        thinking: &mut Vec<(Side, Duration)>,
    ) -> Result<Ending, (Player, Fault)> {
        for seat in Player::BOTH {
            let seed = fixture.seed + u32::from(seat.number());
            let ready = self
                .program(fixture.side_in(seat))
                .and_then(|program| program.new_game(seed));
            ready.map_err(|fault| (seat, fault))?;
        }
        while history.verdict().is_none() && history.cursor() < self.max_plies {
            let seat = history.mover();
            let side = fixture.side_in(seat);
            thinking.push((
                side,
                self.take_move(side, history)
                    .map_err(|fault| (seat, fault))?,
            ));
        }
        Ok(history.verdict().map_or(Ending::TooLong, Ending::ByRule))
    }

    fn take_move(&mut self, side: Side, history: &mut History) -> Result<Duration, Fault> {
        let moves: Vec<String> = history.moves().iter().map(Move::to_string).collect();
        let (text, time) = self.program(side)?.best_move(&moves.join(" "))?;
        history
            .play_text(&text)
            .map(|_| time)
            .map_err(|_| Fault::Illegal(text.as_str().into()))
    }

    fn program(&mut self, side: Side) -> Result<&mut Program<'a>, Fault> {
        match &mut self.programs[side as usize] {
            Some(program) => Ok(program),
            empty => Ok(empty.insert(Program::start(&self.entrants[side as usize], self.game)?)),
        }
    }
}
