//! A job's outcome reaches its own run, or nobody.

use std::rc::Rc;

use iced::futures::executor::block_on_stream;

use super::driver::Driver;
use crate::app::command::Command;
use crate::app::job::{Job, Ticket, Work};

fn run(work: Work) -> Vec<Ticket> {
    let _ = std::thread::spawn(work.body).join();
    block_on_stream(work.tickets).collect()
}

#[test]
fn the_outcome_of_an_older_run_is_dropped() {
    let mut job: Job<&str, u8> = Job::default();
    let older = run(job.start("older", || 1));
    let newer = run(job.start("newer", || 2));
    assert_eq!(job.finish(older[0]), None);
    assert_eq!(job.finish(newer[0]), Some(("newer", Ok(2))));
    assert_eq!(job.finish(newer[0]), None);
}

#[test]
fn a_panic_is_an_outcome() {
    let mut job: Job<(), u8> = Job::default();
    let tickets = run(job.start((), || panic!("on purpose")));
    assert_eq!(job.finish(tickets[0]).unwrap().1.unwrap_err().id, "job-failed");
    assert!(!job.is_running());
}

#[test]
fn no_news_is_lost_when_the_last_ticket_comes_first() {
    let mut job: Job<(), (), u8> = Job::default();
    let tickets = run(job.start_reporting((), |_, report| (1..=3).for_each(report)));
    assert_eq!(job.finish(tickets[0]), None);
    assert_eq!(job.news(tickets[3]), [1, 2, 3]);
    assert_eq!(job.finish(tickets[3]), Some(((), Ok(()))));
}

#[test]
fn dropping_a_job_stops_its_work() {
    let mut job: Job<(), ()> = Job::default();
    let (sender, receiver) = std::sync::mpsc::channel();
    let work = job.start_reporting((), move |stop, _| sender.send(stop.is_requested()).unwrap());
    drop(job);
    run(work);
    assert!(receiver.recv().unwrap());
}

fn let_every_worker_panic(app: &mut Driver) {
    app.host.spawn = Rc::new(|body| {
        std::thread::spawn(move || {
            let _unwound = body;
            panic!("on purpose");
        });
    });
}

#[test]
fn a_save_whose_worker_panics_says_so_and_the_next_one_works() {
    let mut app = Driver::with("(;SZ[9])");
    app.click("aa");
    let sound = Rc::clone(&app.host.spawn);
    let_every_worker_panic(&mut app);
    app.keys("Ctrl+S");
    assert!(app.question().contains("a fault in Kosumi itself"));
    assert!(app.document().is_unsaved());
    app.host.spawn = sound;
    app.keys("Escape Ctrl+S");
    assert!(app.file("game.sgf").contains("B[aa]"));
    assert!(!app.document().is_unsaved());
}

/// Work that follows the cursor must not be started again and again, or the driver would not return.
#[test]
fn other_work_that_panics_is_told_and_not_repeated() {
    for command in [
        Command::Estimate,
        Command::Count,
        Command::Library,
        Command::NextFile,
        Command::Problems,
        Command::Coordinates,
        Command::Mirror,
    ] {
        let mut app = Driver::with("(;SZ[9];B[aa])");
        let_every_worker_panic(&mut app);
        app.command(command);
        assert!(app.said().contains("fault in Kosumi itself"), "{command:?}: {}", app.said());
    }
}
