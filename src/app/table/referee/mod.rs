//! Answers requests. Nothing else changes the game.

mod aside;
mod studying;

use std::{collections::VecDeque, path::PathBuf, sync::atomic::AtomicBool, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Autosave, Coach, CurrentGame, DeadDraw, Permissions, Practice, Request, Rules, Study, Table,
    TableMode, Terms, UnsavedWork, Warnings,
    announcements::{PuzzleMissed, *},
    current::TABLE_SCREEN,
    state::{Match, SetAside, WayBack},
};
use crate::{
    app::base::{AppSystems, Navigation, Players, Redraw, Screen, ScreenshotMode, UserFolders},
    engine::{Engine, Limits, Options, win_chance},
    learn::{Attempt, Drill, Judgement},
    players::Help,
    record::{Clock, Record},
    rules::{ByPlayer, Game, History, Move, Player, Reason, Verdict},
    saved_games,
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
        if unsaved.holds_back(&waiting.request) {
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
struct Referee<'w> {
    rules: ResMut<'w, Rules>,
    table: ResMut<'w, Table>,
    set_aside: ResMut<'w, SetAside>,
    players: ResMut<'w, Players>,
    dead_draw: Res<'w, DeadDraw>,
    autosave: Res<'w, Autosave>,
    warnings: Res<'w, Warnings>,
    coach: Res<'w, Coach>,
    folders: Res<'w, UserFolders>,
    screenshot_mode: Option<Res<'w, ScreenshotMode>>,
    next_mode: ResMut<'w, NextState<TableMode>>,
    navigation: Navigation<'w>,
    announce: Announcer<'w>,
    exits: MessageWriter<'w, AppExit>,
}

impl Referee<'_> {
    fn carry_out(&mut self, request: Request) {
        // A tournament's game enters its own result, so only its teacher may take it up.
        if let Request::Open(record, Some(_)) = &request
            && record.board.is_some()
            && record.verdict().is_none()
            && !self.navigation.passes_lock()
        {
            return;
        }
        if request.begins_afresh() {
            self.set_aside.0.clear();
        }
        match request {
            Request::Start(record, permissions) => {
                self.start(*record, permissions, Origin::New, None)
            }
            Request::Analyse(record) => {
                self.analyse(*record, Origin::New);
                self.switch_engine(true);
            }
            Request::SavePosition(record) => self.analyse(*record, Origin::ToBeNamed),
            Request::Open(record, path) => self.open(*record, path),
            Request::Practise(exercise) | Request::PractiseUnaided(exercise) => {
                let mut practice = Practice::new(Attempt::new(exercise), None);
                practice.is_unaided = matches!(request, Request::PractiseUnaided(_));
                let record = Record::new(practice.attempt.history());
                self.practise(practice, record);
            }
            Request::Edit(history) if matches!(*self.table, Table::Editor) => {
                self.replace(Record::new(*history))
            }
            Request::Edit(history) => self.begin(Record::new(*history), Table::Editor, Origin::New),
            Request::Rematch => self.rematch(),
            Request::Leave => {
                self.clear(false);
                self.set_table(Table::Empty);
                self.navigation.go(Screen::HOME);
            }
            Request::Play(mv) if self.table.study().is_some() => self.play_in_study(mv),
            Request::Play(mv) => self.try_move(mv),
            Request::Reply(mv) => self.play(mv),
            Request::Undo if self.table.practice().is_some() => self.try_again(),
            Request::Undo => self.undo(),
            Request::Redo => self.retrace(self.rules.redo_goal()),
            Request::Resign => self.conclude(Verdict::win(
                self.rules.person_or_mover().opponent(),
                Reason::Resignation,
            )),
            Request::OfferDraw if self.computer_declines_draw() => {
                self.announce.draw_declined.write(DrawDeclined);
            }
            Request::OfferDraw => self.conclude(Verdict::draw(Reason::Agreement)),
            Request::TimeUp(loser) => self.conclude(Verdict::win(loser.opponent(), Reason::Time)),
            Request::Pause(is_paused) => self.table.set_paused(is_paused),
            Request::Hint => {
                let is_guided = self
                    .table
                    .terms()
                    .is_some_and(|terms| terms.permissions.guided);
                self.note_help(
                    &[self.rules.mover()],
                    if is_guided || self.coach.offers_hint {
                        Help::Invited
                    } else {
                        Help::Asked
                    },
                );
                if let Some(practice) = self.table.practice_mut() {
                    practice.attempt.note_hint();
                }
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
            Request::Drill(side) => self.drill(
                self.table
                    .study()
                    .and_then(|study| Drill::new(study.record(), side)),
            ),
            Request::NextLine => self.drill(
                self.table
                    .practice()
                    .and_then(|one| one.attempt.drill()?.next()),
            ),
            Request::StudyPuzzle(name) => self.study_puzzle(name),
            Request::LookUp(record, path, ply) => self.look_up(*record, path, ply),
            Request::Return => self.take_up_again(),
            Request::Explore => self.note_help(&Player::BOTH, Help::Asked),
            Request::BackToStudy => self.go_back_to_study(),
            Request::Quit => {
                self.exits.write(AppExit::Success);
            }
            Request::DiscardingWork(request) => self.carry_out(*request),
        }
    }

    /// Announces that whatever is on the table is being taken off it.
    fn clear(&mut self, is_replaced: bool) {
        if self.table.mode() != TableMode::Empty {
            let board = self.table.terms().and_then(|terms| terms.board.clone());
            self.announce.game_left.write(GameLeft {
                mode: self.table.mode(),
                kind: self.rules.game().kind(),
                board,
                is_replaced,
            });
        }
    }

    fn set_table(&mut self, table: Table) {
        self.next_mode.set(table.mode());
        *self.table = table;
    }

    fn start(
        &mut self,
        mut record: Record,
        permissions: Permissions,
        origin: Origin,
        way_back: Option<Box<WayBack>>,
    ) {
        let terms = match self.screenshot_mode {
            Some(_) => Terms::new(&record, permissions, None),
            None => Terms::for_new(&mut record, permissions, &mut self.players),
        };
        self.begin(
            record,
            Table::Match(Match {
                terms,
                is_paused: false,
                way_back,
            }),
            origin,
        );
    }

    fn begin(&mut self, record: Record, table: Table, origin: Origin) {
        // A study that is come back to has not ended a second time.
        let is_news = !matches!(table, Table::Editor) && !matches!(origin, Origin::Reopened(_));
        self.clear(true);
        self.set_table(table);
        self.navigation.go(TABLE_SCREEN);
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
        let is_saved_here = path
            .as_ref()
            .is_some_and(|path| saved_games::is_in_games_folder(&self.folders, path));
        if !is_saved_here {
            record.id = None;
        }
        if record.verdict().is_some() || record.study.is_some() {
            return self.begin_study(Study::new(record), Origin::Opened(path), None);
        }
        let terms = if is_saved_here {
            Terms::for_saved(&mut record, &mut self.players)
        } else {
            // The tags of a record from elsewhere earn nothing, and enter no tournament's result.
            record.board = None;
            Terms::new(&record, Permissions::ALL, None)
        };
        let game = Match {
            terms,
            is_paused: record.clock.is_some(),
            way_back: None,
        };
        self.begin(record, Table::Match(game), Origin::Opened(path));
    }

    fn practise(&mut self, practice: Practice, record: Record) {
        self.begin(record, Table::Practice(Box::new(practice)), Origin::New);
    }

    /// Takes back a wrong answer and its refutation.
    fn try_again(&mut self) {
        if let Some(ply) = self.table.practice_mut().and_then(Practice::try_again) {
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
        let Table::Match(last) = &mut *self.table else {
            return;
        };
        let (permissions, way_back) = (last.terms.permissions, last.way_back.take());
        self.start(
            record,
            permissions,
            Origin::Rematch { seats_swapped },
            way_back,
        );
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
            .table
            .practice_mut()
            .map(|practice| practice.judge(history, mv));
        if matches!(judgement, Some(Judgement::Refuted { .. })) {
            self.announce.puzzle_missed.write(PuzzleMissed);
        }
        if self
            .table
            .practice()
            .is_some_and(|one| one.attempt.is_done())
        {
            self.announce.exercise_done.write(ExerciseDone);
        }
        if judgement == Some(Judgement::AlsoGood) {
            self.announce.move_also_good.write(MoveAlsoGood);
        } else if judgement == Some(Judgement::TryAgain) && history.check(mv).is_ok() {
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

    /// It is help for the player whose move is taken back.
    fn undo(&mut self) {
        let Some(ply) = self.rules.undo_goal() else {
            return;
        };
        let player = self
            .rules
            .game()
            .mover(&self.rules.history().positions()[ply]);
        let help = if self.warnings.offers_take_back {
            Help::Invited
        } else {
            Help::Asked
        };
        self.note_help(&[player], help);
        self.retrace(Some(ply));
    }

    fn computer_declines_draw(&self) -> bool {
        // Or else undo would lead from any lost game back to a draw that costs nothing.
        let credit = self.table.terms().and_then(|terms| terms.credit);
        let is_a_way_out = self.rules.lone_person().is_some()
            && self.rules.record().is_helped
            && credit.is_some_and(|credit| {
                credit.is_too_early_to_draw(self.rules.history(), &self.players)
            });
        is_a_way_out || (!self.dead_draw.is_proved() && computer_is_ahead(&self.rules))
    }

    /// Tells the logs who had help, and the record's readers that somebody did.
    fn note_help(&mut self, seats: &[Player], help: Help) {
        let record = match &mut *self.table {
            Table::Match(_) => self.rules.record_mut(),
            Table::Study(board) if board.waiting.is_some() && !board.study.has_ended() => {
                board.study.record_mut()
            }
            _ => return,
        };
        record.is_helped |= help == Help::Asked;
        if let Some(credit) = self.table.terms().and_then(|terms| terms.credit) {
            for &seat in seats {
                credit.note_help(seat, help, &mut self.players);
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

        self.announce_any_end();
        // Two computers would play the move again at once, and a clock that is nearly out would end
        // the game.
        let is_nearly_out = self
            .rules
            .time_left()
            .is_some_and(|left| left < NEARLY_OUT_OF_TIME);
        if self.rules.verdict().is_none() && (!self.rules.has_person() || is_nearly_out) {
            self.table.set_paused(true);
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
        self.table.set_paused(false);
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
