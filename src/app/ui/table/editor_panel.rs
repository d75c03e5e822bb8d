//! The editor's panel: its tools, the rule switches, and saving.

use bevy_egui::egui::{Id, Ui, UiBuilder};

use super::{Desk, Dialog, Kit, Screen};
use crate::{
    app::{
        art::{Emblem, Icon},
        editor::{Edit, Tool, stones},
        play::Request,
        ui::{
            button::Symbol,
            controls::{scrolled, share},
            style::GAP,
        },
        wording::Switch,
    },
    files::record::Record,
    rules::{ByPlayer, EyvanSpec, Figure, GameKind, Player, RulesSpec, SurakartaSpec, WallSize},
};

const FOOT_HEIGHT: f32 = 56.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Board,
    Rules,
    Position,
}

pub fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let id = Id::new(("editor-tab", desk.sitting.serial));
    let mut tab: Tab = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let is_eyvan = desk.rules.eyvan().is_some();
    if kit.choice(
        ui,
        &mut tab,
        &[("tab-board", Tab::Board), ("tab-rules", Tab::Rules), ("tab-position", Tab::Position)],
    ) && is_eyvan
    {
        desk.editor.tool = if tab == Tab::Position { Tool::Castle(Player::One) } else { Tool::default() };
    }
    ui.data_mut(|data| data.insert_temp(id, tab));
    let room = ui.available_rect_before_wrap();
    let (body, foot) = room.split_top_bottom_at_y(room.bottom() - FOOT_HEIGHT);
    let body = UiBuilder::new().max_rect(body.with_max_y(body.bottom() - GAP)).id_salt(tab as u8);
    scrolled(&mut ui.new_child(body), |ui| match tab {
        Tab::Board => board_tab(ui, kit, desk),
        Tab::Rules => rules_tab(ui, kit, desk),
        Tab::Position => position_tab(ui, kit, desk),
    });
    actions(&mut ui.new_child(UiBuilder::new().max_rect(foot)), kit, desk);
}

fn board_tab(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let mut kind = desk.rules.game().kind();
    if kit.choice(ui, &mut kind, &[("eyvan", GameKind::Eyvan), ("surakarta", GameKind::Surakarta)])
        && kind != desk.rules.game().kind()
    {
        desk.edits.write(Edit::Load(Box::new(desk.preferences.default_rules(kind, &desk.home))));
    }
    let RulesSpec::Eyvan(mut spec) = desk.rules.game().spec() else {
        return tools(ui, kit, desk, &Player::BOTH.map(Tool::Stone));
    };
    let [one, two] = Player::BOTH;
    tools(ui, kit, desk, &[Tool::Arrow(one), Tool::Goal(one), Tool::Figure(Figure::Cannon)]);
    tools(ui, kit, desk, &[Tool::Arrow(two), Tool::Goal(two), Tool::Figure(Figure::Horse)]);
    let sides = EyvanSpec::SIDES.0..=EyvanSpec::SIDES.1;
    if kit.counter(ui, "columns", &mut spec.columns, sides.clone()) | kit.counter(ui, "rows", &mut spec.rows, sides) {
        desk.edits.write(Edit::Resize { columns: spec.columns as u8, rows: spec.rows as u8 });
    }
    let walls = 0..=EyvanSpec::MOST_WALLS;
    if kit.counter(ui, "long-walls", &mut spec.long_walls, walls.clone())
        | kit.counter(ui, "short-walls", &mut spec.short_walls, walls)
    {
        desk.edits.write(Edit::Rules(RulesSpec::Eyvan(spec)));
    }
}

fn rules_tab(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let mut edited = desk.rules.game().spec();
    match &mut edited {
        RulesSpec::Eyvan(spec) => {
            switch(ui, kit, &mut spec.jump);
            switch(ui, kit, &mut spec.wall_directions);
            switch(ui, kit, &mut spec.cannon_ride);
            switch(ui, kit, &mut spec.horse_wall);
            switch(ui, kit, &mut spec.figure_use);
        }
        RulesSpec::Surakarta(spec) => {
            switch(ui, kit, &mut spec.stalled);
            let ((least, most), limit) = (SurakartaSpec::QUIET_LIMITS, spec.quiet_limit);
            let text = kit.words.with("quiet-limit", [("count", limit.into())]);
            if let Some(tens) = kit.stepper(ui, "quiet-limit", text, limit / 10, 0..=most / 10) {
                spec.quiet_limit = (tens * 10).max(least);
            }
        }
    }
    if edited != desk.rules.game().spec() {
        desk.edits.write(Edit::Rules(edited));
    }
}

fn switch<T: Switch>(ui: &mut Ui, kit: &Kit, value: &mut T) {
    kit.heading(ui, T::KEY);
    kit.choice(ui, value, T::OPTIONS);
    kit.note(ui, kit.words.switch(*value));
}

fn position_tab(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let [one, two] = Player::BOTH;
    let mut mover = desk.rules.mover();
    let movers = [("mover-1", one), ("mover-2", two)];
    if let Some(mut setup) = desk.rules.eyvan().map(|(game, position)| game.setup(position)) {
        tools(ui, kit, desk, &[Tool::Castle(one), Tool::Spent(one), Tool::Wall(WallSize::Long)]);
        tools(ui, kit, desk, &[Tool::Castle(two), Tool::Spent(two), Tool::Wall(WallSize::Short)]);
        let mut is_edited = kit.choice(ui, &mut setup.mover, &movers);
        for (player, size) in Player::BOTH.into_iter().flat_map(|player| WallSize::BOTH.map(|size| (player, size))) {
            let (key, count) = (format!("hand-{size}"), &mut setup.hands[player][size]);
            let text = kit.words.with(&key, [("number", player.number().into()), ("count", (*count).into())]);
            let stepped = kit.stepper(
                ui,
                &format!("{key}-{}", player.number()),
                text,
                (*count).into(),
                0..=2 * EyvanSpec::MOST_WALLS,
            );
            is_edited |= stepped.map(|next| *count = next as u8).is_some();
        }
        desk.edits.write_batch(is_edited.then_some(Edit::Setup(setup)));
    } else {
        tools(ui, kit, desk, &Player::BOTH.map(Tool::Stone));
        if kit.choice(ui, &mut mover, &movers) {
            desk.edits.write(Edit::Stones(stones(&desk.rules), mover));
        }
        if kit.button("clear-stones").with(Icon::Trash).width(ui.available_width()).show(ui) {
            let kept = stones(&desk.rules).0.map(|stones| stones.into_iter().take(1).collect());
            desk.edits.write(Edit::Stones(ByPlayer(kept), mover));
        }
    }
    if kit.button("first-position").with(Icon::Reset).width(ui.available_width()).show(ui) {
        desk.edits.write(Edit::Load(Box::new(desk.rules.game().clone())));
    }
}

fn tools(ui: &mut Ui, kit: &Kit, desk: &mut Desk, tools: &[Tool]) {
    let (width, kind, sides) = (share(ui, tools.len()), desk.rules.game().kind(), desk.rules.sides());
    ui.horizontal_top(|ui| {
        for &tool in tools {
            let (symbol, player) = match tool {
                Tool::Arrow(player) => (Symbol::Owned(Emblem::Arrow, sides[player]), Some(player)),
                Tool::Goal(player) => (Symbol::Owned(Emblem::Goal, sides[player]), Some(player)),
                Tool::Figure(Figure::Cannon) => (Symbol::Emblem(Emblem::Cannon), None),
                Tool::Figure(Figure::Horse) => (Symbol::Emblem(Emblem::Horse), None),
                Tool::Castle(player) | Tool::Stone(player) => (Symbol::Token(kind, sides[player]), Some(player)),
                Tool::Spent(player) => (Symbol::Owned(Emblem::Horse, sides[player]), Some(player)),
                Tool::Wall(size) => (Symbol::Wall(size), None),
            };
            let numbered =
                |text: String, gap| player.map_or(text.clone(), |player| format!("{text}{gap}{}", player.number()));
            let button = kit.named_button(&numbered(tool.key().into(), '-'), numbered(kit.words.get(tool.key()), ' '));
            if button.under(symbol).width(width).lit(desk.editor.tool == tool).show(ui) {
                (desk.editor.tool, desk.editor.trouble) = (tool, None);
            }
        }
    });
}

fn actions(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let (width, is_playable) = (share(ui, 3), desk.rules.verdict().is_none());
    ui.horizontal_top(|ui| {
        if kit.button("save-rules").under(Icon::Folder).width(width).show(ui) {
            desk.navigation.dialog = Some(Dialog::SaveRules);
        }
        if kit.button("analyse").under(Icon::Hint).width(width).enabled(is_playable).show(ui) {
            desk.ask(Request::Analyse(Box::new(Record::new(desk.editor.game(&desk.rules)))));
        }
        if kit.button("play").under(Icon::Play).width(width).lit(true).enabled(is_playable).show(ui) {
            desk.go(Screen::NewGame(desk.rules.game().kind()));
        }
    });
}
