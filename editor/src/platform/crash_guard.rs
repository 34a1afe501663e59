//! Giving a window's app the chance to save its work, wherever on the window's thread a panic is.

use std::any::Any;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::{Rc, Weak};
use std::sync::Once;

/// Whether a panic can be caught. In a browser it cannot, and an app that panics stays borrowed.
pub const DOES_PANIC_UNWIND: bool = cfg!(panic = "unwind");

/// An app that has something to save when the program is about to die.
pub trait Rescue {
    /// Saves what would be lost. It must not use egui, whose locks the panic may be holding.
    fn rescue(&mut self, panic: &(dyn Any + Send));

    /// Pauses and saves, since the app is out of sight and may be ended with no further frame.
    fn suspend(&mut self);
}

thread_local! {
    /// The app of this thread's window, until it has been rescued.
    static GUARDED: RefCell<Option<Weak<RefCell<dyn Rescue>>>> = const { RefCell::new(None) };
}

/// Runs an app, and has it rescued once if its thread panics.
///
/// A panic inside the app is caught as it leaves the app. One outside it, as when the GPU is lost
/// in mid-paint, is met by the panic hook, since unwinding through a driver may well abort.
pub struct CrashGuard<App>(Rc<RefCell<App>>);

impl<App: Rescue + 'static> CrashGuard<App> {
    /// Guards the app of the calling thread's window.
    pub fn new(app: App) -> Self {
        static HOOKED: Once = Once::new();
        HOOKED.call_once(|| {
            let earlier_hook = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                earlier_hook(info);
                rescue_unless_running(info.payload());
            }));
        });
        let app = Rc::new(RefCell::new(app));
        GUARDED.set(Some(Rc::<RefCell<App>>::downgrade(&app)));
        Self(app)
    }

    /// A function that has the app [suspend](Rescue::suspend) itself, between frames.
    pub fn suspender(&self) -> impl Fn() + use<App> {
        let app = Rc::clone(&self.0);
        move || app.try_borrow_mut().iter_mut().for_each(|app| app.suspend())
    }

    fn enter(&mut self, call: impl FnOnce(&mut App)) {
        if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| call(&mut self.0.borrow_mut())))
        {
            rescue_unless_running(&*panic);
            panic::resume_unwind(panic);
        }
    }
}

/// An app that is running may yet catch the panic itself, and go on.
fn rescue_unless_running(panic: &(dyn Any + Send)) {
    let guarded = GUARDED.try_with(|guarded| guarded.borrow().as_ref()?.upgrade());
    if let Ok(Some(app)) = guarded
        && let Ok(mut app) = app.try_borrow_mut()
    {
        GUARDED.set(None);
        app.rescue(panic);
    }
}

impl<App: eframe::App + Rescue + 'static> eframe::App for CrashGuard<App> {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.enter(|app| app.raw_input_hook(ctx, input));
    }

    fn logic(&mut self, ctx: &egui::Context, frame: &mut eframe::Frame) {
        self.enter(|app| app.logic(ctx, frame));
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.enter(|app| app.ui(ui, frame));
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.enter(|app| app.save(storage));
    }

    fn on_exit(&mut self) {
        self.enter(App::on_exit);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
