//! Changes a round that has been paired, and as few of its boards as will do.

use std::collections::BTreeMap;

use super::lot::Lot;
use super::meetings::Meetings;
use super::swiss::MOST_IMBALANCE;
use super::{
    Attendance, Board, BoardResult, Change, Crosstable, Entrant, Refusal, Round, System, Team,
    matching,
};
use crate::rules::Player;

/// A rule of pairing that a swap breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Rematch([Entrant; 2]),
    Classmates([Entrant; 2]),
    SecondBye(Entrant),
    /// Their first and second moves differ by too many.
    Imbalance(Entrant),
}

impl Crosstable {
    /// Tests if somebody has come or gone, and pairing again would change the round for them.
    pub fn is_pairing_outdated(&self) -> bool {
        self.adjusted_round().is_some()
    }

    /// The present round, for those who are here now. `None` if it stays as it is.
    pub(super) fn adjusted_round(&self) -> Option<Round> {
        let (round, earlier) = self.rounds.split_last()?;
        round
            .open_board()
            .filter(|_| self.system != System::Knockout)?;
        let is_here = |entrant: &Entrant| self.attendance(*entrant) == Attendance::Present;
        let (kept, broken): (BTreeMap<_, _>, BTreeMap<_, _>) = (round.numbered())
            .map(|(number, board)| (number, *board))
            .partition(|(_, board)| board.result.is_some() || board.seats.0.iter().all(is_here));
        let mut loose = self.present();
        loose.retain(|entrant| !kept.values().any(|board| board.seats.0.contains(entrant)));
        let mut byes = round.byes.clone();
        byes.sort();
        if broken.is_empty() && loose == byes {
            return None;
        }
        let adjusted = match self.system {
            System::Swiss => self.adjusted_swiss(round, earlier, kept, &broken, &loose),
            _ => {
                let meetings = self.meetings(earlier);
                let boards = pair_some(&mut loose, &meetings, self.lot());
                refill(kept, Round::new(boards, loose))
            }
        };
        (adjusted != *round).then_some(adjusted)
    }

    fn adjusted_swiss(
        &self,
        round: &Round,
        earlier: &[Round],
        mut kept: BTreeMap<usize, Board>,
        broken: &BTreeMap<usize, Board>,
        loose: &[Entrant],
    ) -> Round {
        let (scores, meetings) = (self.scores(earlier), self.meetings(earlier));
        let pair = |players: &[Entrant]| self.swiss(players, &scores, earlier).closest();
        if let Some(among_themselves) = pair(loose) {
            return refill(kept, among_themselves);
        }
        // Once a result is in, the other games are under way.
        let with_another_board = kept
            .iter()
            .rev()
            .filter(|_| !round.has_results())
            .find_map(|(&number, board)| Some((number, pair(&[loose, &board.seats.0].concat())?)));
        if let Some((number, new)) = with_another_board {
            kept.remove(&number);
            return refill(kept, new);
        }
        // Whoever is left keeps the bye or wins by forfeit, and a latecomer waits for the next round.
        let mut left = loose.to_vec();
        let boards = pair_some(&mut left, &meetings, self.lot());
        for (&number, &board) in broken {
            if let Some(seat) = Player::BOTH
                .into_iter()
                .find(|&seat| left.contains(&board.seats[seat]))
            {
                let result = Some(BoardResult::Forfeit(Some(seat)));
                kept.insert(number, Board { result, ..board });
            }
        }
        left.retain(|entrant| round.byes.contains(entrant));
        refill(kept, Round::new(boards, left))
    }

    /// Two players of the present round change places. Returns the rules that this breaks.
    pub fn swap(&mut self, one: Entrant, other: Entrant) -> Result<Vec<Breach>, Refusal> {
        let round = &self.rounds[self.present_round()?];
        for entrant in [one, other] {
            match round.board_of(entrant) {
                Some((_, board)) if board.result.is_some() => return Err(Refusal::HasPlayed),
                None if !round.byes.contains(&entrant) => return Err(Refusal::NotInRound),
                _ => {}
            }
        }
        if self.system == System::Knockout && self.rounds.len() > 1 {
            return Err(Refusal::BracketIsSet);
        }
        if one == other {
            return Err(Refusal::NotInRound);
        }
        self.exchange(one, other);
        self.note(Change::Swapped(one, other));
        Ok(self.breaches([one, other]))
    }

    /// Doing it twice changes nothing.
    pub(super) fn exchange(&mut self, one: Entrant, other: Entrant) {
        let Some(round) = self.rounds.last_mut() else {
            return;
        };
        let seated = round.boards.iter_mut().flat_map(|board| &mut board.seats.0);
        for place in seated
            .chain(&mut round.byes)
            .chain(self.lines.iter_mut().flatten())
        {
            if [one, other].contains(place) {
                *place = if *place == one { other } else { one };
            }
        }
        // In a knockout the better seed starts, wherever they stand.
        if self.system == System::Knockout {
            round
                .boards
                .iter_mut()
                .for_each(|board| board.seats.0.sort());
        }
    }

    fn breaches(&self, swapped: [Entrant; 2]) -> Vec<Breach> {
        let Some((round, earlier)) = self
            .rounds
            .split_last()
            .filter(|_| self.system != System::Knockout)
        else {
            return Vec::new();
        };
        let (before, after) = (self.meetings(earlier), self.meetings(&self.rounds));
        let (is_swiss, mut found) = (self.system == System::Swiss, Vec::new());
        for board in round
            .boards
            .iter()
            .filter(|board| board.seats.0.iter().any(|one| swapped.contains(one)))
        {
            let pair @ [one, two] = board.seats.0;
            found.extend(before.have_met(one, two).then_some(Breach::Rematch(pair)));
            found.extend(
                (is_swiss && Team::is_shared(&self.teams, pair))
                    .then_some(Breach::Classmates(pair)),
            );
        }
        for entrant in swapped.into_iter().filter(|_| is_swiss) {
            let is_second_bye = round.byes.contains(&entrant) && before.has_had_bye(entrant);
            found.extend(is_second_bye.then_some(Breach::SecondBye(entrant)));
            found.extend(
                (after.balance(entrant).abs() > MOST_IMBALANCE)
                    .then_some(Breach::Imbalance(entrant)),
            );
        }
        found
    }
}

/// Makes as many boards as can be made of two who have not met, and takes those out of `players`.
fn pair_some(players: &mut Vec<Entrant>, meetings: &Meetings, lot: Lot) -> Vec<Board> {
    let may_meet =
        |one: usize, two: usize| (!meetings.have_met(players[one], players[two])).then_some(0);
    let pairs = matching::cheapest(players.len(), may_meet).into_iter();
    let boards = Vec::from_iter(pairs.map(|pair| meetings.seat(pair.map(|at| players[at]), lot)));
    players.retain(|entrant| !boards.iter().any(|board| board.seats.0.contains(entrant)));
    boards
}

/// The boards of `new` take the lowest numbers that are free.
fn refill(mut kept: BTreeMap<usize, Board>, new: Round) -> Round {
    let free = Vec::from_iter(
        (1..)
            .filter(|number| !kept.contains_key(number))
            .take(new.boards.len()),
    );
    kept.extend(free.into_iter().zip(new.boards));
    let last = kept.keys().next_back().copied().unwrap_or_default();
    Round {
        vacant: (1..last)
            .filter(|number| !kept.contains_key(number))
            .collect(),
        boards: kept.into_values().collect(),
        byes: new.byes,
    }
}
