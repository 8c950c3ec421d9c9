//! `watch`, on a real terminal and in a pipe.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::{Arc, Mutex};

use rustix::process::Signal;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::world::{BINARY, FIX, World, eventually, signal, words};

struct Window {
    child: Child,
    keyboard: File,
    output: Arc<Mutex<Vec<u8>>>,
}

impl Window {
    fn open(world: &World) -> Self {
        let master = openpt(
            OpenptFlags::RDWR
                | OpenptFlags::NOCTTY
                | OpenptFlags::from_bits_retain(rustix::fs::OFlags::CLOEXEC.bits()),
        )
        .unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        tcsetwinsize(&master, Winsize { ws_row: 40, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        let path = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let end = || File::options().read(true).write(true).open(&path).unwrap();
        let child =
            world.command(BINARY, &words("watch")).stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let (keyboard, output) = (File::from(master), Arc::new(Mutex::new(Vec::new())));
        let (mut screen, sink) = (keyboard.try_clone().unwrap(), output.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut bytes) {
                sink.lock().unwrap().extend(&bytes[..length]);
            }
        });
        Self { child, keyboard, output }
    }

    fn all(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    /// The last screen that was drawn to its end.
    fn lines(&self) -> Vec<String> {
        let all = self.all();
        let last =
            all.rsplit("\x1b[H").find_map(|drawn| Some(drawn.split_once("\x1b[J")?.0)).unwrap_or_default();
        anstream::adapter::strip_str(last)
            .to_string()
            .lines()
            .map(|line| line.trim_end().to_owned())
            .collect()
    }

    #[track_caller]
    fn shows(&self, phrase: &str) {
        eventually(&format!("the screen shows `{phrase}`"), || {
            self.lines().join(" ").split_whitespace().collect::<Vec<_>>().join(" ").contains(phrase)
        });
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Lists of EndpointSlices in a namespace, which only this program makes.
fn reads(world: &World) -> Vec<String> {
    let is_ours = |line: &&str| {
        ["apiserver_request_total{", r#"resource="endpointslices""#, r#"scope="namespace""#, r#"verb="LIST""#]
            .iter()
            .all(|part| line.contains(part))
    };
    world.kubectl("get --raw /metrics").lines().filter(is_ours).map(str::to_owned).collect()
}

#[test]
fn on_a_terminal_it_follows_the_learner_through_steps_resizes_and_restarts() {
    let mut world = World::embedded();
    world.set("TERM", "xterm");
    world.set("NO_COLOR", "1");
    world.run("start").exits(0);
    let mut window = Window::open(&world);
    window.shows("no ready endpoint");
    window.shows("INTENDED IN SLICES");
    world.kubectl("set selector svc api app=reports");
    window.shows("[wrong-pods-selected]");
    eventually("it asks nothing while nothing changes", || {
        let before = reads(&world);
        std::thread::sleep(std::time::Duration::from_millis(1500));
        !before.is_empty() && before == reads(&world)
    });
    window.press("h");
    window.shows("Hint 1 of 3");
    // The same key under a Russian layout.
    window.press("р");
    window.shows("On your cluster now");

    tcsetwinsize(&window.keyboard, Winsize { ws_row: 12, ws_col: 60, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    signal(window.child.id(), Signal::WINCH);
    eventually("it is drawn anew", || {
        window.lines().len() == 12 && window.lines().iter().all(|line| line.len() <= 60)
    });
    window.press("\x1b");
    window.shows("[wrong-pods-selected]");

    world.run("cluster stop").exits(0);
    window.shows("No view of the task");
    world.run("cluster up").exits(0);
    world.kubectl(FIX);
    window.shows("Solved: A Service with no endpoints");
    window.shows("no request was sent");
    window.press("n");
    window.shows("Press a to answer");
    window.press("aweb-q\r");
    window.shows("`web-q` is not what the cluster shows");
    window.press("aold\x15wb-xy\x7f\x1b[H\x1b[Ce\x05\x1b[D\x1b[3~b\x01\x1b[200~파드\r\x1b[201~");
    window.shows("Answer: 파드 web-b");
    // After the prompt, two wide letters and the space that the pasted line break became.
    eventually("the cursor is before the name", || window.all().ends_with("\x1b[11;14H\x1b[?25h"));
    window.press("\r");
    window.shows("Step 1 passed");
    world.kubectl("label pod web-b app=web --overwrite");
    window.shows("(step 3 of 3)");
    world.run("reset").exits(0);
    window.shows("(step 1 of 3)");

    window.press("q");
    assert_eq!(window.child.wait().unwrap().code(), Some(1));
    eventually("the screen is given back", || window.all().ends_with("\x1b[?1049l"));
    assert!(tcgetattr(&window.keyboard).unwrap().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON));
    assert!(!window.all().contains("\x1b[0m"), "NO_COLOR was set");
}

#[test]
fn in_a_pipe_it_prints_each_change_and_ends_with_the_task() {
    let world = World::embedded();
    world.run("watch").fails(3, "Nothing has been started");
    world.run("start").exits(0);
    let mut child = world.spawn("watch");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("no ready endpoint")));
    world.kubectl(FIX);
    let rest: Vec<String> = lines.collect();
    assert!(
        rest.iter().any(|line| line.starts_with("Solved")) && !rest.concat().contains('\u{1b}'),
        "{rest:?}"
    );
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(world.run("watch -o json").exits(0).json()["complete"], true);
}
