//! Move ordering: what earlier cut-offs say about a move.

use crate::engine::pruning::Pruning;
use crate::engine::strategy::{Candidate, Candidates, MoveId};
use crate::rules::Player;

type Row = [i16; MoveId::COUNT];

/// Where a move is played: by whom, and in answer to what.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub mover: Player,
    pub previous: MoveId,
}

/// One thread's record of which moves have caused cut-offs.
pub(in crate::engine) struct Experience {
    /// A row for each player, then rows shared by the moves that are answered.
    rows: Vec<Row>,
}

impl Experience {
    const ANSWER_ROWS: usize = 251;
    const LIMIT: i32 = 8192;

    pub fn new() -> Experience {
        Experience {
            rows: vec![[0; MoveId::COUNT]; 2 + Self::ANSWER_ROWS],
        }
    }

    fn rows_of(context: Context) -> [usize; 2] {
        let player = context.mover as usize;
        [
            player,
            2 + (2 * context.previous.index() + player) % Self::ANSWER_ROWS,
        ]
    }

    /// Adds what is known about each candidate to its promise.
    pub(super) fn advise(
        &self,
        context: Context,
        killers: Killers,
        pruning: &Pruning,
        list: &mut Candidates,
    ) {
        let [history, killer] = [pruning.history_weight, pruning.killer_weight]
            .map(|nats| (nats * Candidate::PROMISE_PER_NAT as f32) as i32);
        let [overall, answers] = Self::rows_of(context).map(|row| &self.rows[row]);
        for candidate in list {
            let id = candidate.id();
            let record = i32::from(overall[id.index()]) + i32::from(answers[id.index()]);
            *candidate = Candidate::new(
                id,
                candidate.promise()
                    + record * history / (2 * Self::LIMIT)
                    + killers.rank(id) * killer / 2,
            );
        }
    }

    pub(super) fn reward(&mut self, context: Context, depth: i32, best: MoveId, failed: &[MoveId]) {
        let amount = (160 * depth).min(Self::LIMIT / 5);
        for row in Self::rows_of(context) {
            let row = &mut self.rows[row];
            Self::nudge(&mut row[best.index()], amount);
            for id in failed {
                Self::nudge(&mut row[id.index()], -amount / 2);
            }
        }
    }

    /// The nearer a record is to the limit, the less it moves that way.
    fn nudge(record: &mut i16, amount: i32) {
        *record += (amount - i32::from(*record) * amount.abs() / Self::LIMIT) as i16;
    }
}

/// The last two moves to cause a cut-off at one distance from the root.
#[derive(Clone, Copy, Default)]
pub(super) struct Killers([Option<MoveId>; 2]);

impl Killers {
    pub fn note(&mut self, id: MoveId) {
        if self.0[0] != Some(id) {
            self.0 = [Some(id), self.0[0]];
        }
    }

    /// 2 for the last move, 1 for the one before, and otherwise 0.
    fn rank(self, id: MoveId) -> i32 {
        let matches = |slot: usize| i32::from(self.0[slot] == Some(id));
        2 * matches(0) + matches(1)
    }
}
