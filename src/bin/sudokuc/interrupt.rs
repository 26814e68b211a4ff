//! Ctrl-C and its kin.
//!
//! They end the program at once, unless it holds a [`Guard`]. Then they cancel every budget, and the
//! program ends once it has saved what it has and tidied up, or at a second Ctrl-C.

use std::ffi::c_int;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Condvar, LazyLock, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Signals this close together are one: `timeout` sends each twice.
const ECHO: Duration = Duration::from_millis(100);
/// How long guards may put off the end. It takes that long only if nobody reads the output.
const PATIENCE: Duration = Duration::from_secs(3);

static STATE: LazyLock<State> = LazyLock::new(State::default);

#[derive(Default)]
struct State {
    guards: Mutex<usize>,
    released: Condvar,
    /// The guard of [`defer_to_the_end`].
    last_guard: Mutex<Option<Guard>>,
    /// Shared with the signal handlers: whether a signal is fatal, whether one came, and which.
    is_fatal: Arc<AtomicBool>,
    stop: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

/// While one lives, Ctrl-C only cancels. Declare it before the things to be tidied up, so that it
/// is dropped after them. Hold none while waiting for input.
pub struct Guard(());

/// Puts off the end that Ctrl-C asks for until the guard is dropped.
pub fn defer() -> Guard {
    static LISTENING: Once = Once::new();
    let mut guards = lock(&STATE.guards);
    *guards += 1;
    if *guards == 1 {
        STATE.is_fatal.store(false, SeqCst);
    }
    LISTENING.call_once(listen);
    Guard(())
}

/// Puts it off until the command has returned, and its errors are shown.
pub fn defer_to_the_end() {
    *lock(&STATE.last_guard) = Some(defer());
}

/// Whether the program is waiting for guards, in order to end.
pub fn requested() -> bool {
    STATE.stop.load(SeqCst)
}

/// Stops the other threads, and lets them tidy up before the program ends.
pub fn wind_down() {
    STATE.stop.store(true, SeqCst);
    lock(&STATE.last_guard).take();
    // The lock stays taken, so that no thread starts anew.
    std::mem::forget(STATE.released.wait_while(lock(&STATE.guards), |guards| *guards > 0));
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut guards = lock(&STATE.guards);
        *guards -= 1;
        if *guards == 0 {
            STATE.is_fatal.store(true, SeqCst);
            end_if_signalled();
            STATE.released.notify_all();
        }
    }
}

/// Installs the handlers. If that fails, a signal still ends the program.
fn listen() {
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
        let _ = flag::register_usize(signal, STATE.signal.clone(), signal as usize);
        let _ = flag::register(signal, STATE.stop.clone());
        let _ = flag::register_conditional_default(signal, STATE.is_fatal.clone());
    }
    let _ = thread::Builder::new().spawn(|| {
        while STATE.signal.load(SeqCst) == 0 {
            thread::sleep(ECHO);
        }
        thread::sleep(ECHO);
        STATE.is_fatal.store(true, SeqCst);
        thread::sleep(PATIENCE);
        end_if_signalled();
    });
}

/// Ending by the signal itself, and not with a status, also stops a shell's loop.
fn end_if_signalled() {
    if let signal @ 1.. = STATE.signal.load(SeqCst) {
        let _ = low_level::emulate_default_handler(signal as c_int);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The signal of a terminal that closes, unless it is ignored, as `nohup` needs it to stay.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    use signal_hook::consts::SIGHUP;
    // Linux lists the ignored signals as a mask. Elsewhere, `nohup` shows in its output going to a file.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let is_ignored = match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (SIGHUP - 1) & 1 == 1,
        None => !std::io::IsTerminal::is_terminal(&std::io::stderr()),
    };
    (!is_ignored).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
