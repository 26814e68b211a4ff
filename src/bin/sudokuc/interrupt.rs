//! Ctrl-C and its kin. They end the program at once, unless there is something to tidy up first.

use std::ffi::c_int;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static GUARDS: Mutex<usize> = Mutex::new(0);
static RELEASED: Condvar = Condvar::new();
static WINDING_DOWN: AtomicBool = AtomicBool::new(false);

/// What the signal handlers share with the program. The first use installs them.
static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { unguarded: Arc::new(true.into()), pending: Arc::default() };
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
        // Without a handler, the signal still ends the program.
        let _ = flag::register_usize(signal, signals.pending.clone(), signal as usize);
        let _ = flag::register_conditional_default(signal, signals.unguarded.clone());
    }
    signals
});

struct Signals {
    unguarded: Arc<AtomicBool>,
    /// The signal that came, or 0.
    pending: Arc<AtomicUsize>,
}

/// While one lives, Ctrl-C only sets [`requested`]. Declare it before the things to be tidied up,
/// so that it is dropped after them. A thread holds one at a time.
pub struct Guard(());

/// Puts off the end that Ctrl-C asks for until the guard is dropped.
pub fn defer() -> Guard {
    let mut count = guards();
    *count += 1;
    SIGNALS.unguarded.store(false, SeqCst);
    Guard(())
}

/// Whether the program is waiting for guards, in order to end.
pub fn requested() -> bool {
    SIGNALS.pending.load(SeqCst) != 0 || WINDING_DOWN.load(SeqCst)
}

/// Lets other threads tidy up before the program ends, and keeps them from starting anew.
pub fn wind_down() {
    WINDING_DOWN.store(true, SeqCst);
    std::mem::forget(RELEASED.wait_while(guards(), |count| *count > 0));
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut count = guards();
        *count -= 1;
        if *count == 0 {
            SIGNALS.unguarded.store(true, SeqCst);
            // Ending by the signal itself, and not with a status, also stops a shell's loop.
            if let signal @ 1.. = SIGNALS.pending.load(SeqCst) {
                let _ = low_level::emulate_default_handler(signal as c_int);
            }
            RELEASED.notify_all();
        }
        drop(count);
        // The work was cut short, so its result is not worth reporting.
        while requested() {
            thread::park();
        }
    }
}

fn guards() -> MutexGuard<'static, usize> {
    GUARDS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The signal of a terminal that closes. It is left alone away from one, where `nohup` needs it
/// to stay ignored.
fn hang_up() -> Option<c_int> {
    #[cfg(unix)]
    if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        return Some(signal_hook::consts::SIGHUP);
    }
    None
}
