//! Starts the programs that are measured, and reads their cost from /proc.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

pub struct Program(Child);

impl Program {
    pub fn eyvan(home: &Path, options: &[&str]) -> Command {
        Self::build_at(Path::new(env!("CARGO_BIN_EXE_eyvan")), home, options)
    }

    pub fn build_at(path: &Path, home: &Path, options: &[&str]) -> Command {
        let mut command = Command::new(path);
        command
            .arg("--trace")
            .args(options)
            .env("EYVAN_HOME", home)
            .stdout(Stdio::piped());
        command
    }

    /// The running program, and how long it took to say `settled`.
    pub fn settled(command: &mut Command) -> (Self, Duration) {
        let start = Instant::now();
        let mut program = Self(command.spawn().expect("the game starts"));
        let trace = BufReader::new(program.0.stdout.as_mut().expect("its output is piped"));
        trace
            .lines()
            .map_while(Result::ok)
            .find(|line| line == "settled")
            .expect("the game settles");
        (program, start.elapsed())
    }

    /// Runs one of this benchmark's own scenes in a fresh process, and returns what it prints.
    pub fn scene(home: &Path, options: &[&str]) -> String {
        let mut command = Command::new(std::env::current_exe().expect("this program has a path"));
        let output = command
            .arg("scene")
            .args(options)
            .env("EYVAN_HOME", home)
            .stderr(Stdio::inherit())
            .output();
        String::from_utf8_lossy(&output.expect("the scene runs").stdout).into()
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Of all its threads, in user and system mode.
    pub fn cpu_seconds(&self) -> f64 {
        const TICKS_A_SECOND: f64 = 100.0;
        let status =
            fs::read_to_string(format!("/proc/{}/stat", self.id())).expect("it is running");
        status
            .split(' ')
            .skip(13)
            .take(2)
            .filter_map(|ticks| ticks.parse::<f64>().ok())
            .sum::<f64>()
            / TICKS_A_SECOND
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// The percentage of a core that it takes while nobody touches it.
pub fn resting_share(program: &Program) -> f64 {
    const WAIT: Duration = Duration::from_secs(20);
    std::thread::sleep(Duration::from_secs(2));
    let before = program.cpu_seconds();
    std::thread::sleep(WAIT);
    100.0 * (program.cpu_seconds() - before) / WAIT.as_secs_f64()
}

/// Resident memory, in millions of bytes.
pub fn megabytes(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).expect("it is running");
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .trim()
            .strip_suffix(" kB")?
            .parse::<u64>()
            .ok()
    });
    kibibytes.expect("Linux reports it") * 1024 / 1_000_000
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
