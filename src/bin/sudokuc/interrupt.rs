//! Ctrl-C. It ends the program at once, except that work which has to be tidied up gets time to.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{process, thread};

/// The status that a shell gives a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;
/// The longest wait for guards, since one may be held by a write that nobody reads.
const GRACE: Duration = Duration::from_secs(3);

static REQUESTED: AtomicBool = AtomicBool::new(false);
static GUARDS: Mutex<usize> = Mutex::new(0);
static RELEASED: Condvar = Condvar::new();

/// While one lives, Ctrl-C only sets [`requested`]. Declare it before the things to be tidied up,
/// so that it is dropped after them. A thread holds one at a time.
pub struct Guard(());

/// Puts off the end that Ctrl-C asks for until the guard is dropped.
pub fn defer() -> Guard {
    static HANDLER: Once = Once::new();
    // Without a handler, Ctrl-C still ends the program.
    HANDLER.call_once(|| drop(ctrlc::set_handler(end)));
    *guards() += 1;
    Guard(())
}

/// Whether the program is waiting to end.
pub fn requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}

impl Drop for Guard {
    fn drop(&mut self) {
        *guards() -= 1;
        // The work was cut short, so its result is not worth reporting.
        while requested() {
            RELEASED.notify_all();
            thread::park();
        }
    }
}

fn guards() -> MutexGuard<'static, usize> {
    GUARDS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end() {
    REQUESTED.store(true, Ordering::SeqCst);
    let _no_new_guards = RELEASED.wait_timeout_while(guards(), GRACE, |count| *count > 0);
    process::exit(INTERRUPTED);
}
