//! Answers requests. Nothing else changes the game.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Mode, Practice, Remark, Request, Rules, Sitting, autosave::Autosave, opponent};
use crate::{
    app::{Step, board::Sound, preferences::Home, trace::Trace},
    files::{
        lessons::Judgement,
        record::{Clock, Record},
        store::GameFile,
        theme::Cue,
    },
    rules::{ByPlayer, History, Move, Outcome, Reason, Refusal, Verdict},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer_requests.in_set(Step::Referee));
}

#[derive(SystemParam)]
struct Referee<'w> {
    rules: ResMut<'w, Rules>,
    sitting: ResMut<'w, Sitting>,
    trace: ResMut<'w, Trace>,
    sounds: MessageWriter<'w, Sound>,
    home: Res<'w, Home>,
    autosave: Autosave<'w>,
}

fn answer_requests(mut requests: MessageReader<Request>, mut referee: Referee) {
    let asked_at = referee.rules.revision();
    for request in requests.read() {
        let revision = referee.rules.revision();
        // An undo or a new game in the same frame has taken away the position that this move was meant for.
        if revision != asked_at && matches!(request, Request::Play(_) | Request::Reply(_) | Request::TimeUp(_)) {
            continue;
        }
        referee.answer(request.clone());
        let is_looking = matches!(request, Request::Review(_) | Request::Resume | Request::Edit(_));
        if let Some(verdict) = referee.rules.verdict().filter(|_| referee.rules.revision() != revision && !is_looking) {
            referee.trace.say("result", verdict.outcome);
        }
    }
}

impl Referee<'_> {
    fn answer(&mut self, request: Request) {
        self.sitting.remark = None;
        let is_live = self.sitting.is_match() && self.rules.verdict().is_none();
        match request {
            Request::Start(record) => self.begin(*record, Mode::Match),
            Request::Analyse(record) => {
                self.begin(*record, Mode::Match);
                self.sitting.is_analysis = true;
            }
            Request::Open(record, path) => self.open(*record, path.as_deref()),
            Request::Practise(exercise) => {
                let practice = Practice::new(exercise);
                self.begin(Record::new(practice.attempt.history()), Mode::Practice(practice));
            }
            Request::Edit(history) if self.sitting.is_editor() => self.rules.replace(Record::new(*history)),
            Request::Edit(history) => self.begin(Record::new(*history), Mode::Editor),
            Request::Rematch => self.rematch(),
            Request::Leave => self.leave(),
            Request::Play(mv) if self.sitting.awaits_person(&self.rules) => self.try_move(mv),
            Request::Reply(mv) => self.play(mv),
            Request::Undo => self.shift(self.sitting.undo_goal(&self.rules)),
            Request::Redo => self.shift(self.sitting.redo_goal(&self.rules)),
            Request::Resign if is_live => {
                self.conclude(Verdict::win(self.rules.resigner().opponent(), Reason::Resignation));
            }
            Request::OfferDraw if is_live && opponent::declines_draw(&self.rules) => {
                self.sitting.remark = Some(Remark::DrawDeclined);
            }
            Request::OfferDraw if is_live => self.conclude(Verdict::draw(Reason::Agreement)),
            Request::TimeUp(loser) if is_live => self.conclude(Verdict::win(loser.opponent(), Reason::Time)),
            Request::Pause(paused) => self.sitting.paused = paused,
            Request::Review(ply) => self.review(ply),
            Request::Resume => self.resume(),
            Request::PlayOn => self.play_on(),
            Request::Play(_) | Request::Resign | Request::OfferDraw | Request::TimeUp(_) => {}
        }
    }

    fn leave(&mut self) {
        self.autosave.flush(&self.rules, &mut self.sitting);
        *self.sitting = Sitting { serial: self.sitting.serial + 1, ..default() };
    }

    fn begin(&mut self, record: Record, mode: Mode) {
        self.leave();
        self.sitting.mode = mode;
        self.rules.replace(record);
    }

    fn open(&mut self, record: Record, path: Option<&Path>) {
        let (is_over, is_timed) = (record.verdict().is_some(), record.clock.is_some());
        self.begin(record, if is_over { Mode::Review { resume: None } } else { Mode::Match });
        self.sitting.paused = is_timed && !is_over;
        self.sitting.file = path.map(|path| GameFile::resume(&self.home, path));
        self.sitting.unsaved = path.is_none();
    }

    /// The players change seats, so that the other one starts. A handicap belongs to its seat, and then they stay.
    fn rematch(&mut self) {
        let old = self.rules.record();
        let (game, start) = (old.history.game().clone(), old.history.positions()[0]);
        let swap = History::new(game.clone()).position() == &start;
        let mut record = self.sequel(History::from_position(game, start));
        let mut earlier = std::mem::take(&mut self.sitting.earlier);
        earlier.extend(self.rules.verdict().map(|end| end.outcome));
        if swap {
            record.seats.0.reverse();
            record.colours_swapped ^= true;
            for outcome in &mut earlier {
                if let Outcome::Win(winner) = outcome {
                    *winner = winner.opponent();
                }
            }
        }
        let seats_changed = self.sitting.seats_changed ^ swap;
        self.begin(record, Mode::Match);
        (self.sitting.earlier, self.sitting.seats_changed) = (earlier, seats_changed);
    }

    fn play_on(&mut self) {
        let mut history = self.rules.history().clone();
        history.drop_undone();
        if self.sitting.is_review() && history.verdict().is_none() {
            self.begin(self.sequel(history), Mode::Match);
        }
    }

    /// Another game for the same players, with full clocks.
    fn sequel(&self, history: History) -> Record {
        let Record { seats, colours_swapped, clock, .. } = self.rules.record();
        let clock = clock.map(|clock| Clock { left: ByPlayer([clock.base; 2]), ..clock });
        Record { seats: seats.clone(), colours_swapped: *colours_swapped, clock, ..Record::new(history) }
    }

    fn try_move(&mut self, mv: Move) {
        let Mode::Practice(practice) = &mut self.sitting.mode else { return self.play(mv) };
        match (practice.judge(self.rules.history(), mv), self.rules.history().check(mv)) {
            (Judgement::TryAgain, Ok(_)) => self.refuse(mv, None),
            _ => self.play(mv),
        }
    }

    fn play(&mut self, mv: Move) {
        match self.rules.play(mv) {
            Ok(()) => {
                self.trace.say("played", mv);
                self.sitting.unsaved = self.sitting.is_match();
            }
            Err(refusal) => self.refuse(mv, Some(refusal)),
        }
    }

    fn refuse(&mut self, mv: Move, refusal: Option<Refusal>) {
        self.trace.say("refused", mv);
        self.sounds.write(Sound(Cue::Refusal));
        self.sitting.remark = Some(refusal.map_or(Remark::TryAgain, |refusal| Remark::Refused(mv, refusal)));
    }

    fn shift(&mut self, goal: Option<usize>) {
        if let Some(ply) = goal {
            // A finished game stays in its file, and whatever is played now goes to another.
            self.sitting.file.take_if(|_| self.rules.verdict().is_some());
            self.rules.retrace(ply);
            self.sitting.unsaved = self.sitting.file.is_some();
            // Two computers would play the move again at once.
            self.sitting.paused |= !self.rules.has_person();
        }
    }

    fn conclude(&mut self, verdict: Verdict) {
        self.rules.conclude(verdict);
        (self.sitting.unsaved, self.sitting.paused) = (true, false);
    }

    fn review(&mut self, ply: usize) {
        if self.sitting.is_match() {
            self.autosave.flush(&self.rules, &mut self.sitting);
            self.sitting.mode = Mode::Review { resume: Some(self.rules.history().cursor()) };
        }
        if self.sitting.is_review() && ply.min(self.rules.history().moves().len()) != self.rules.history().cursor() {
            self.rules.seek(ply);
        }
    }

    fn resume(&mut self) {
        if let Mode::Review { resume: Some(ply) } = self.sitting.mode {
            self.rules.seek(ply);
            self.sitting.mode = Mode::Match;
        }
    }
}
