//! Linux's voice, through `spd-say`, so that the game starts without speech-dispatcher.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

use crate::text::Language;

const PROGRAM: &str = "spd-say";
/// In its pipe mode, a line that starts so is a command. Any other is spoken.
const COMMAND: &str = "!-!";

/// One `spd-say` runs all the while. Only its own connection can stop our speech without stopping a
/// screen reader's too.
#[derive(Default)]
pub struct SystemVoice(Option<Child>);

impl SystemVoice {
    pub fn speaks(&mut self, language: Language) -> bool {
        let listed = Command::new(PROGRAM)
            .arg("--list-synthesis-voices")
            .stdin(Stdio::null())
            .output();
        // Its columns are a voice's name, language and variant.
        listed.is_ok_and(|output| {
            let table = String::from_utf8_lossy(&output.stdout);
            let mut languages = table
                .lines()
                .filter_map(|row| row.split_whitespace().nth_back(1));
            languages.any(|tag| Language::from_tag(tag) == Some(language))
        })
    }

    /// No sentence may hold a line break.
    pub fn say(&mut self, language: Language, volume: f32, sentences: &[String]) {
        let (tag, volume) = (
            language.tag(),
            (200.0 * volume.sqrt() - 100.0).round() as i32,
        );
        let mut lines =
            format!("{COMMAND}SET SELF LANGUAGE {tag}\n{COMMAND}SET SELF VOLUME {volume}\n");
        for sentence in sentences {
            // The space keeps a name from being a command.
            lines += &format!(" {sentence}\n");
        }
        if !self.write(&lines) {
            self.restart();
            self.write(&lines);
        }
    }

    pub fn stop(&mut self) {
        self.write(&format!("{COMMAND}CANCEL SELF\n"));
    }

    fn restart(&mut self) {
        if let Some(mut ended) = self.0.take() {
            ended.kill().and_then(|()| ended.wait()).ok();
        }
        // At the usual priority each sentence would cut the last one off.
        self.0 = Command::new(PROGRAM)
            .args([
                "--pipe-mode",
                "--priority",
                "message",
                "--application-name",
                "eyvan",
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok();
    }

    fn write(&mut self, lines: &str) -> bool {
        let pipe = self.0.as_mut().and_then(|child| child.stdin.as_mut());
        pipe.is_some_and(|pipe| pipe.write_all(lines.as_bytes()).is_ok())
    }
}
