//! Answers requests. Nothing else changes the game.

mod studying;

use std::{collections::VecDeque, path::PathBuf, sync::atomic::AtomicBool, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Autosave, CurrentGame, DeadDraw, Permissions, Practice, Request, Rules, Session, Study,
    UnsavedWork, announcements::*, current::TABLE_SCREEN, session::TableMode,
};
use crate::{
    app::base::{AppSystems, Navigation, Players, Redraw, Screen},
    engine::{Engine, Limits, Options, win_chance},
    learn::{Attempt, Judgement},
    record::{Clock, Record},
    rules::{ByPlayer, History, Move, Reason, Verdict},
    school::tournaments::Fixture,
};

/// With a better chance of winning than this, the computer turns down a draw.
const AHEAD: f32 = 0.6;
/// How long the computer thinks about a draw.
const DRAW_NODES: u64 = 5_000;
const NEARLY_OUT_OF_TIME: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer_request.in_set(AppSystems::Referee));
}

struct Waiting {
    request: Request,
    /// The revision of the position in which it was made.
    revision: u64,
}

/// One request in a frame, so that the listeners hear of one change at a time.
fn answer_request(
    mut requests: MessageReader<Request>,
    mut queue: Local<VecDeque<Waiting>>,
    mut params: ParamSet<(CurrentGame, Referee)>,
    unsaved: Res<UnsavedWork>,
    mut redraw: ResMut<Redraw>,
) {
    let revision = params.p0().rules.revision();
    queue.extend(requests.read().map(|request| Waiting {
        request: request.clone(),
        revision,
    }));
    while let Some(waiting) = queue.pop_front() {
        let is_outdated = waiting.revision != revision && waiting.request.is_for_one_position();
        if is_outdated {
            continue;
        }
        if !params.p0().allows(&waiting.request) {
            params
                .p1()
                .announce
                .request_denied
                .write(RequestDenied(waiting.request));
            continue;
        }
        if unsaved.exists() && waiting.request.leaves_the_game() {
            params
                .p1()
                .announce
                .leaving_held_back
                .write(LeavingHeldBack(waiting.request));
        } else {
            params.p1().carry_out(waiting.request);
        }
        redraw.request();
        return;
    }
}

#[derive(SystemParam)]
struct Referee<'w, 's> {
    commands: Commands<'w, 's>,
    rules: ResMut<'w, Rules>,
    session: ResMut<'w, Session>,
    practice: Option<ResMut<'w, Practice>>,
    players: ResMut<'w, Players>,
    dead_draw: Res<'w, DeadDraw>,
    autosave: Res<'w, Autosave>,
    mode: Res<'w, State<TableMode>>,
    next_mode: ResMut<'w, NextState<TableMode>>,
    navigation: Navigation<'w>,
    announce: Announcer<'w>,
    exits: MessageWriter<'w, AppExit>,
}

impl Referee<'_, '_> {
    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Start(record, permissions) => {
                self.begin(*record, TableMode::Match, permissions, Origin::New)
            }
            Request::Analyse(record) => {
                self.analyse(*record, Origin::New);
                self.switch_engine(true);
            }
            Request::SavePosition(record) => self.analyse(*record, Origin::ToBeNamed),
            Request::Open(record, path) => self.open(*record, path),
            Request::Practise(exercise) => {
                let attempt = Attempt::new(exercise);
                let record = Record::new(attempt.history());
                self.practise(Practice::new(attempt, None), record);
            }
            Request::Edit(history) if *self.mode == TableMode::Editor => {
                self.replace(Record::new(*history))
            }
            Request::Edit(history) => self.begin(
                Record::new(*history),
                TableMode::Editor,
                default(),
                Origin::New,
            ),
            Request::Rematch => self.rematch(),
            Request::Leave => {
                self.clear(false);
                self.navigation.go(Screen::HOME);
            }
            Request::Play(mv) if self.session.study.is_some() => self.play_in_study(mv),
            Request::Play(mv) => self.try_move(mv),
            Request::Reply(mv) => self.play(mv),
            Request::Undo if self.practice.is_some() => self.try_again(),
            Request::Undo => self.retrace(self.rules.undo_goal()),
            Request::Redo => self.retrace(self.rules.redo_goal()),
            Request::Resign => self.conclude(Verdict::win(
                self.rules.resigner().opponent(),
                Reason::Resignation,
            )),
            Request::OfferDraw if !self.dead_draw.is_proved() && computer_is_ahead(&self.rules) => {
                self.announce.draw_declined.write(DrawDeclined);
            }
            Request::OfferDraw => self.conclude(Verdict::draw(Reason::Agreement)),
            Request::TimeUp(loser) => self.conclude(Verdict::win(loser.opponent(), Reason::Time)),
            Request::Pause(is_paused) => self.session.is_paused = is_paused,
            Request::Hint => {
                self.rules.note_help();
                self.announce.coach_called.write(CoachCalled::Hint);
            }
            Request::Review(ply) => self.go_to_ply(ply),
            Request::GoTo(id) => self.go_to(id),
            Request::ShowLine {
                replaces_last_move,
                moves,
            } => _ = self.add_line(replaces_last_move, &moves),
            Request::EditStudy(edit) => self.edit_study(edit),
            Request::Engine(is_on) => self.switch_engine(is_on),
            Request::FindMistakes => self.find_mistakes(),
            Request::Resume => self.resume(),
            Request::PlayOn(computer) => self.play_on(computer),
            Request::Retry(index) => self.retry(index),
            Request::BackToStudy => self.go_back_to_study(),
            Request::Quit => {
                self.exits.write(AppExit::Success);
            }
            Request::DiscardingWork(request) => self.carry_out(*request),
        }
    }

    fn clear(&mut self, is_replaced: bool) {
        if *self.mode != TableMode::Empty {
            self.announce.game_left.write(GameLeft {
                mode: *self.mode.get(),
                kind: self.rules.game().kind(),
                board: self.rules.record().board.clone(),
                is_replaced,
            });
        }
        *self.session = default();
        self.commands.remove_resource::<Practice>();
        self.next_mode.set(TableMode::Empty);
    }

    fn begin(&mut self, record: Record, mode: TableMode, permissions: Permissions, origin: Origin) {
        self.clear(true);
        self.navigation.go(TABLE_SCREEN);
        // A review would stop the clocks.
        self.session.permissions = Permissions {
            review: permissions.review && record.clock.is_none(),
            ..permissions
        };
        self.next_mode.set(mode);
        // A study that is come back to has not ended a second time.
        let is_news = mode != TableMode::Editor && !matches!(origin, Origin::Reopened(_));
        self.announce.game_started.write(GameStarted(origin));
        self.replace(record);
        if is_news {
            self.announce_any_end();
        }
    }

    fn replace(&mut self, record: Record) {
        self.rules.replace(record);
        self.announce
            .position_changed
            .write(PositionChanged::Replaced);
    }

    fn open(&mut self, mut record: Record, path: Option<PathBuf>) {
        for seat in &mut record.seats.0 {
            self.players.update_name(seat.profile, &mut seat.name);
        }
        if record.verdict().is_some() || record.study.is_some() {
            return self.begin_study(Study::new(record), Permissions::ALL, Origin::Opened(path));
        }
        let is_timed = record.clock.is_some();
        let permissions = match record.board.as_ref().and_then(Fixture::of) {
            Some(_) => Permissions::NONE,
            None => Permissions::ALL,
        };
        self.begin(record, TableMode::Match, permissions, Origin::Opened(path));
        self.session.is_paused = is_timed;
    }

    fn practise(&mut self, practice: Practice, record: Record) {
        self.begin(
            record,
            TableMode::Practice,
            Permissions::PRACTICE,
            Origin::New,
        );
        self.commands.insert_resource(practice);
    }

    /// Takes back a wrong answer and its refutation.
    fn try_again(&mut self) {
        if let Some(ply) = self
            .practice
            .as_mut()
            .and_then(|practice| practice.try_again())
        {
            self.rules.take_back_to(ply);
            self.announce
                .position_changed
                .write(PositionChanged::Shifted);
        }
    }

    /// The players change seats, so that the other one starts. After a handicap or a set-up
    /// position they stay, since that belongs to its seat.
    fn rematch(&mut self) {
        let history = self.rules.history();
        let (game, start) = (history.game().clone(), history.positions()[0]);
        let seats_swapped = History::new(game.clone()).position() == &start;
        let mut record = self.sequel(History::from_position(game, start));
        if seats_swapped {
            record.seats.0.reverse();
            record.colours_swapped = !record.colours_swapped;
        }
        let way_back = self.session.way_back.take();
        self.begin(
            record,
            TableMode::Match,
            self.session.permissions,
            Origin::Rematch { seats_swapped },
        );
        self.session.way_back = way_back;
    }

    /// Another game for the same players, with full clocks.
    fn sequel(&self, history: History) -> Record {
        let Record {
            seats,
            colours_swapped,
            clock,
            ..
        } = self.rules.record();
        let clock = clock.map(|clock| Clock {
            left: ByPlayer([clock.base; 2]),
            ..clock
        });
        Record {
            seats: seats.clone(),
            colours_swapped: *colours_swapped,
            clock,
            ..Record::new(history)
        }
    }

    fn try_move(&mut self, mv: Move) {
        let history = self.rules.history();
        let judgement = self
            .practice
            .as_mut()
            .map(|practice| practice.judge(history, mv));
        if judgement == Some(Judgement::TryAgain) && history.check(mv).is_ok() {
            self.announce
                .move_refused
                .write(MoveRefused { mv, refusal: None });
        } else {
            self.play(mv);
        }
    }

    fn play(&mut self, mv: Move) {
        match self.rules.play(mv) {
            Ok(shown) => {
                self.announce.move_played.write(MovePlayed(mv));
                self.announce
                    .position_changed
                    .write(PositionChanged::Moved(shown));
                self.announce_any_end();
            }
            Err(refusal) => {
                self.announce.move_refused.write(MoveRefused {
                    mv,
                    refusal: Some(refusal),
                });
            }
        }
    }

    fn retrace(&mut self, goal: Option<usize>) {
        let Some(ply) = goal else { return };
        self.announce.moves_retraced.write(MovesRetraced {
            was_finished: self.rules.verdict().is_some(),
        });
        self.rules.retrace_clocks(ply);
        self.seek(ply);
        self.rules.note_help();
        self.announce_any_end();
        // Two computers would play the move again at once, and a clock that is nearly out would end
        // the game.
        let is_nearly_out = self
            .rules
            .time_left()
            .is_some_and(|left| left < NEARLY_OUT_OF_TIME);
        if self.rules.verdict().is_none() && (!self.rules.has_person() || is_nearly_out) {
            self.session.is_paused = true;
        }
    }

    fn seek(&mut self, ply: usize) {
        let change = self
            .rules
            .seek(ply)
            .map_or(PositionChanged::Shifted, PositionChanged::Moved);
        self.announce.position_changed.write(change);
    }

    fn conclude(&mut self, verdict: Verdict) {
        self.rules.conclude(verdict);
        self.session.is_paused = false;
        self.announce
            .position_changed
            .write(PositionChanged::Shifted);
        self.announce_any_end();
    }

    fn announce_any_end(&mut self) {
        if let Some(verdict) = self.rules.verdict() {
            self.announce.game_ended.write(GameEnded(verdict));
        }
    }
}

/// Whether a computer sits opposite a person, and a short search tells it that it is ahead.
fn computer_is_ahead(rules: &Rules) -> bool {
    let Some(person) = rules.lone_person() else {
        return false;
    };
    let limits = Limits {
        nodes: Some(DRAW_NODES),
        ..default()
    };
    let options = Options {
        shuns_draws: false,
        ..default()
    };
    let choice = Engine::new(options).search(
        rules.history(),
        &limits,
        &AtomicBool::new(false),
        &mut |_| {},
    );
    let Some(choice) = choice else { return false };
    let movers_chance = win_chance(rules.game(), choice.score);
    let computers_chance = if rules.mover() == person {
        1.0 - movers_chance
    } else {
        movers_chance
    };
    computers_chance > AHEAD
}
