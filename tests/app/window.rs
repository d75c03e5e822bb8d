//! The real program on an X server of its own, driven by xdotool.

use std::{
    collections::VecDeque,
    fs,
    io::{BufRead, BufReader},
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    thread::sleep,
    time::{Duration, Instant},
};

use image::{Rgb, RgbImage};
use tempfile::{TempDir, tempdir};

use crate::script::{Pixel, Screen, Script};

pub const SIZE: Pixel = [960, 640];
const AWAY: i32 = 20;
const PATIENCE: Duration = Duration::from_secs(90);

pub fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        sleep(Duration::from_millis(100));
    }
}

pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let program = command.get_program().to_owned();
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{program:?} (scripts/test installs it): {error}")),
        )
    }
}

impl Drop for Process {
    /// With SIGKILL. What a game has started goes too, or it could turn up on the next test's display.
    fn drop(&mut self) {
        // SAFETY: it only sends a signal, to the group that this process leads, if there is one.
        unsafe { libc::kill(-self.0.id().cast_signed(), libc::SIGKILL) };
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A click gives the focus, and Alt+F4 closes.
fn manager_settings(task_bar: i32) -> String {
    format!(
        r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
        <margins><bottom>{task_bar}</bottom></margins>
        <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
        <mouse><context name="Client">
        <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
        </context></mouse>
        </openbox_config>"#
    )
}

pub struct Desktop {
    display: String,
    _manager: Process,
    server: Process,
    /// The server keeps its screen in a file here.
    framebuffer: TempDir,
    /// Software rendering takes every core, so there is one desktop at a time.
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen([1400, 900], 0)
    }

    /// The window manager keeps `task_bar` pixels free at its foot.
    pub fn with_screen([width, height]: Pixel, task_bar: i32) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let arguments = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
        ];
        let framebuffer = tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args(arguments)
            .arg("-fbdir")
            .arg(framebuffer.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process::start(&mut server);
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );
        // The first key changes the server's keyboard map. Openbox then lets go of its keys for a
        // moment, and could miss an Alt+F4, so that key comes before Openbox does.
        let mut first_key = Command::new("xdotool");
        first_key.args(["key", "shift"]).env("DISPLAY", &display);
        assert!(Process::start(&mut first_key).0.wait().unwrap().success());
        let settings = framebuffer.path().join("rc.xml");
        fs::write(&settings, manager_settings(task_bar)).unwrap();
        let mut manager = Command::new("openbox");
        manager
            .arg("--config-file")
            .arg(settings)
            .args(["--startup", "echo ready"])
            .env("DISPLAY", &display)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut manager = Process::start(&mut manager);
        BufReader::new(manager.0.stdout.as_mut().unwrap())
            .lines()
            .map(Result::unwrap)
            .find(|line| line == "ready")
            .unwrap();
        Self {
            display,
            _manager: manager,
            server,
            framebuffer,
            _turn: turn,
        }
    }

    pub fn eyvan(&self, home: &Path) -> Command {
        self.program(Path::new(env!("CARGO_BIN_EXE_eyvan")), home)
    }

    /// It can reach this desktop and no other, so a stray click opens no dialog or file manager.
    pub fn program(&self, path: &Path, home: &Path) -> Command {
        let mut command = Command::new(path);
        command
            .process_group(0)
            .env_clear()
            .env("DISPLAY", &self.display)
            .env("EYVAN_HOME", home)
            .env("HOME", home)
            .env("PATH", home);
        command
            .env("XDG_RUNTIME_DIR", home)
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .current_dir("/");
        // For trying another driver or interface.
        for name in ["VK_ICD_FILENAMES", "WGPU_BACKEND"] {
            command.envs(std::env::var_os(name).map(|value| (name, value)));
        }
        command
    }

    pub fn launch(&self, home: &Path, arguments: &[&str]) -> Script<Window<'_>> {
        self.launch_sized(home, SIZE, arguments)
    }

    pub fn launch_sized(&self, home: &Path, size: Pixel, arguments: &[&str]) -> Script<Window<'_>> {
        Script::new(self.open_window(home, size, &[&["--trace"], arguments].concat()))
    }

    pub fn open_window(
        &self,
        home: &Path,
        [width, height]: Pixel,
        arguments: &[&str],
    ) -> Window<'_> {
        let size = format!("{width}x{height}");
        // So that a test can name a file without its temporary folder showing on the screen.
        let folder = if home.exists() { home } else { Path::new("/") };
        let mut command = self.eyvan(home);
        command
            .current_dir(folder)
            .args(["--size", &size])
            .args(arguments);
        self.open(&mut command, [width, height])
    }

    /// Starts a program, and finds its window.
    pub fn open(&self, command: &mut Command, size: Pixel) -> Window<'_> {
        let mut window = self.spawn(command, size);
        window.find();
        window
    }

    /// Only its trace can be used.
    pub fn spawn(&self, command: &mut Command, size: Pixel) -> Window<'_> {
        let mut program = Process::start(command.stdout(Stdio::piped()));
        let (trace, (sender, lines)) = (
            BufReader::new(program.0.stdout.take().unwrap()),
            mpsc::channel(),
        );
        std::thread::spawn(move || {
            trace
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Window {
            desktop: self,
            id: String::new(),
            size,
            corner: [0, 0],
            lines,
            last_lines: VecDeque::new(),
            program,
        }
    }

    /// Puts text on the clipboard, until the result is dropped.
    pub fn copy(&self, text: &str) -> impl Drop + use<> {
        let file = self.framebuffer.path().join("clipboard");
        fs::write(&file, text).unwrap();
        let mut xclip = Command::new("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(file);
        Process::start(
            xclip
                .env("DISPLAY", &self.display)
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        )
    }

    /// What xprop says of it, which ends in the owner's id if it has one.
    pub fn owner_of_active_window(&self) -> String {
        match self.ask("xdotool", &["getactivewindow"]).as_str() {
            "" => String::new(),
            active => self.ask("xprop", &["-id", active, "WM_TRANSIENT_FOR"]),
        }
    }

    /// What a program prints, which is nothing if it fails.
    fn ask(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program)
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8_lossy(&output.unwrap().stdout)
            .trim()
            .into()
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "xdotool {arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Drop for Desktop {
    /// Asked politely, the server removes its socket.
    fn drop(&mut self) {
        Command::new("sh")
            .args(["-c", &format!("kill {}", self.server.0.id())])
            .status()
            .ok();
        self.server.0.wait().ok();
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub id: String,
    size: Pixel,
    /// Its top left on the screen.
    corner: Pixel,
    pub lines: Receiver<String>,
    /// They are shown when the trace stops.
    last_lines: VecDeque<String>,
    program: Process,
}

impl Window<'_> {
    /// A program that has started itself again has a new window, which must be found anew.
    pub fn find(&mut self) {
        wait_until("the window", || {
            assert_eq!(self.has_ended(), None);
            self.id = self
                .desktop
                .ask("xdotool", &["search", "--onlyvisible", "--name", "^Eyvan"]);
            !self.id.is_empty()
        });
        // A key that comes before any click would be lost on a window without the focus.
        self.manage("windowactivate", &[]);
        self.find_corner();
    }

    /// One of xdotool's window commands.
    pub fn manage(&self, command: &str, arguments: &[&str]) {
        self.desktop
            .xdotool(&[&[command, "--sync", &self.id], arguments].concat());
    }

    /// Takes the pointer off the window, so that nothing is hovered.
    pub fn move_pointer_away(&mut self) {
        self.point([self.size[0] + AWAY, 0]);
    }

    /// Only before any click, after which the window manager may hold the pointer for a moment.
    fn find_corner(&mut self) {
        self.move_pointer_away();
        let location = self.desktop.xdotool(&["getmouselocation", "--shell"]);
        let value = |name| {
            location
                .lines()
                .find_map(|line| line.strip_prefix(name)?.parse::<i32>().ok())
                .unwrap()
        };
        self.corner = [value("X=") - self.size[0] - AWAY, value("Y=")];
    }

    /// The top left and the bottom right of its frame, on the screen.
    pub fn frame(&self) -> (Pixel, Pixel) {
        let mut command = Command::new("xwininfo");
        command.args([
            "-display",
            &self.desktop.display,
            "-wm",
            "-stats",
            "-id",
            &self.id,
        ]);
        let report = String::from_utf8(command.output().unwrap().stdout).unwrap();
        let numbers = |name: &str| -> Vec<i32> {
            let line = report
                .lines()
                .find_map(|line| line.trim().strip_prefix(name));
            line.unwrap()
                .split(',')
                .map(|number| number.trim().parse().unwrap())
                .collect()
        };
        let [x, y, width, height] = [
            "Absolute upper-left X:",
            "Absolute upper-left Y:",
            "Width:",
            "Height:",
        ]
        .map(|name| numbers(name)[0]);
        let [left, right, top, bottom] = numbers("Frame extents:").try_into().unwrap();
        (
            [x - left, y - top],
            [x + width + right, y + height + bottom],
        )
    }

    /// Waits for a whole second in which the program uses no processor time.
    pub fn wait_until_asleep(&self) {
        let ticks = || {
            let status = fs::read_to_string(format!("/proc/{}/stat", self.program.0.id())).unwrap();
            status
                .split(' ')
                .skip(13)
                .take(2)
                .collect::<Vec<_>>()
                .join(" ")
        };
        wait_until("sleep", || {
            let before = ticks();
            sleep(Duration::from_secs(1));
            ticks() == before
        });
    }

    /// What the screen shows of the window.
    pub fn photograph(&self) -> RgbImage {
        // An XWD file: a header of big-endian words, a palette, and rows of blue, green, red and a
        // spare byte.
        let file = fs::read(self.desktop.framebuffer.path().join("Xvfb_screen0")).unwrap();
        let word =
            |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap()) as usize;
        let (pixels, row_bytes) = (&file[word(0) + 12 * word(19)..], word(12));
        let ([left, top], [width, height]) = (
            self.corner.map(|at| at as u32),
            self.size.map(|side| side as u32),
        );
        RgbImage::from_fn(width, height, |x, y| {
            let at = (top + y) as usize * row_bytes + 4 * (left + x) as usize;
            Rgb([pixels[at + 2], pixels[at + 1], pixels[at]])
        })
    }

    /// Waits until the window has shown the same for a second, and that is more than one colour.
    pub fn still_picture(&self) -> RgbImage {
        let mut last = self.photograph();
        wait_until("a still picture", || {
            sleep(Duration::from_secs(1));
            let before = std::mem::replace(&mut last, self.photograph());
            before == last && last.pixels().any(|pixel| *pixel != last[(0, 0)])
        });
        last
    }

    pub fn hold_key(&self, name: &str, time: Duration) {
        self.desktop.xdotool(&["keydown", name]);
        sleep(time);
        self.desktop.xdotool(&["keyup", name]);
    }

    pub fn double_click(&mut self, at: Pixel, gap: Duration) {
        self.point(at);
        self.desktop.xdotool(&[
            "click",
            "--repeat",
            "2",
            "--delay",
            &gap.as_millis().to_string(),
            "1",
        ]);
    }

    /// With the two signals that systemd sends.
    pub fn log_out(&self) {
        Command::new("sh")
            .args([
                "-c",
                &format!("kill -TERM {0}; kill -HUP {0}", self.program.0.id()),
            ])
            .status()
            .unwrap();
    }

    pub fn has_ended(&mut self) -> Option<std::process::ExitStatus> {
        self.program.0.try_wait().unwrap()
    }
}

impl Screen for Window<'_> {
    fn point(&mut self, [x, y]: Pixel) {
        self.desktop.xdotool(&[
            "mousemove",
            "--window",
            &self.id,
            &x.to_string(),
            &y.to_string(),
        ]);
    }

    fn button(&mut self, is_down: bool) {
        self.desktop
            .xdotool(&[if is_down { "mousedown" } else { "mouseup" }, "1"]);
    }

    fn key(&mut self, name: &str) {
        let name = match name {
            "Enter" => "Return".into(),
            "alt+F4" => name.into(),
            _ if name == "Space" || name.len() == 1 || name.contains('+') => name.to_lowercase(),
            _ => name.into(),
        };
        self.desktop.xdotool(&["key", &name]);
    }

    fn line(&mut self) -> String {
        let line = self.lines.recv_timeout(PATIENCE).unwrap_or_else(|error| {
            // The output closes a moment before the status can be read.
            sleep(Duration::from_secs(1));
            let status = self.has_ended().map(|status| status.to_string());
            let last = &self.last_lines;
            let picture = Path::new(env!("CARGO_TARGET_TMPDIR")).join("trace-stopped.png");
            self.photograph().save(&picture).ok();
            let pointer = self.desktop.ask("xdotool", &["getmouselocation"]);
            panic!(
                "the trace stopped after these, the latest first: {last:?} ({error}); the program's end: {status:?}; \
                 its window {} is in {picture:?}; the pointer: {pointer}",
                self.id
            )
        });
        if !line.starts_with("at ") && !line.starts_with("gone ") {
            self.last_lines.truncate(20);
            self.last_lines.push_front(line.clone());
        }
        line
    }
}
