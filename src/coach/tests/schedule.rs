use std::collections::BTreeMap;

use jiff::civil::{Date, date};
use jiff::{ToSpan, ZonedDateTime};
use tempfile::TempDir;

use super::problem;
use crate::coach::{Agenda, Change, Course, Set, Standing, State, Store};
use crate::store::Places;

const FIRST_DAY: Date = date(2026, 3, 2);
const LIMIT: usize = 4;

struct Student(TempDir);

impl Student {
    fn with(problems: u8) -> Self {
        let student = Self(TempDir::new().unwrap());
        student.store(Change::Drill((0..problems).map(problem).collect()), FIRST_DAY);
        student
    }

    fn places(&self) -> Places {
        Places::under(self.0.path())
    }

    fn store(&self, change: Change, date: Date) {
        let mut store = Store::open(&self.places()).unwrap();
        let today = store.today(date).unwrap();
        store.apply(&[change], today).unwrap();
    }

    fn agenda(&self, date: Date) -> Agenda {
        let mut store = Store::open(&self.places()).unwrap();
        let today = store.today(date).unwrap();
        store.agenda(None, LIMIT, today).unwrap()
    }

    fn course(&self, date: Date) -> Option<Course> {
        Set::Today(None, LIMIT).gather(&self.places(), date).course
    }

    /// Goes through the day's drill, and returns the problems' titles as they came.
    fn drill(&self, date: Date, mut solves: impl FnMut(&str) -> bool) -> Vec<String> {
        let Some(mut course) = self.course(date) else { return Vec::new() };
        let mut titles = Vec::new();
        loop {
            titles.push(course.item().title.clone());
            self.store(course.note(solves(&course.item().title)), date);
            if !course.advance() {
                return titles;
            }
        }
    }
}

fn day(number: i32) -> Date {
    FIRST_DAY + number.days()
}

#[test]
fn in_a_month_what_is_known_comes_ever_more_rarely_and_what_is_failed_keeps_coming() {
    let student = Student::with(10);
    let mut days = BTreeMap::<String, Vec<i32>>::new();
    for number in 0..31 {
        // Problem 0 is failed at each day's first try.
        let mut has_failed = false;
        let titles = student
            .drill(day(number), |title| title != "0" || std::mem::replace(&mut has_failed, true));
        for title in titles {
            days.entry(title).or_default().push(number);
        }
    }
    assert_eq!(days["1"], [0, 2, 13]);
    assert_eq!(days["4"], [1, 3, 14]);
    assert_eq!(days["9"], [2, 4, 15]);
    days.get_mut("0").unwrap().dedup();
    assert_eq!(days["0"], Vec::from_iter(0..31));
}

#[test]
fn a_failed_problem_returns_in_the_same_sitting_and_the_summary_counts_first_tries() {
    let student = Student::with(10);
    let mut course = student.course(FIRST_DAY).unwrap();
    let mut titles = Vec::new();
    for is_solved in [false, true, true, true, true] {
        titles.push(course.item().title.clone());
        course.note(is_solved);
        assert_eq!(course.advance(), titles.len() < 5);
    }
    assert_eq!(titles, ["0", "1", "2", "3", "0"]);
    let summary = course.summary();
    assert_eq!((summary.solved_at_once, summary.tried), (3, 4));
    assert_eq!(summary.returns, BTreeMap::from([(1, 1), (2, 3)]));
}

#[test]
fn a_failed_problem_that_is_passed_over_does_not_hold_the_sitting_up() {
    let mut course = Student::with(2).course(FIRST_DAY).unwrap();
    for _ in 0..2 {
        course.note(false);
        assert!(course.advance());
    }
    assert!(course.advance());
    assert!(!course.advance());
}

#[test]
fn failed_problems_take_turns_and_one_that_was_clicked_away_from_still_comes() {
    let mut course = Student::with(4).course(FIRST_DAY).unwrap();
    course.go_to(1);
    let mut next = || {
        course.note(false);
        course.advance();
        course.place()
    };
    assert_eq!([0; 8].map(|_| next()), [2, 3, 0, 1, 2, 3, 0, 1]);
}

#[test]
fn a_solved_problem_that_is_looked_at_again_is_not_posed_again() {
    let mut course = Student::with(2).course(FIRST_DAY).unwrap();
    course.note(true);
    assert_eq!(course.summary().returns, BTreeMap::from([(0, 1), (2, 1)]));
    course.go_to(0);
    course.go_to(1);
    course.note(true);
    assert!(!course.advance());
}

#[test]
fn the_limit_holds_for_the_day_and_free_practice_does_not_use_it_up() {
    let student = Student::with(10);
    student.store(Change::Tried { item: problem(99), is_solved: true }, FIRST_DAY);
    assert_eq!(student.drill(FIRST_DAY, |_| true).len(), LIMIT);
    let agenda = student.agenda(FIRST_DAY);
    assert_eq!(agenda.new, []);
    assert_eq!(agenda.held_back, 6);
    assert_eq!(agenda.next, Some((2, 5)));
}

#[test]
fn solving_again_on_one_day_does_not_put_a_problem_off() {
    let student = Student::with(0);
    for _ in 0..5 {
        student.store(Change::Tried { item: problem(0), is_solved: true }, FIRST_DAY);
    }
    assert_eq!(student.agenda(FIRST_DAY).next, Some((2, 1)));
}

#[test]
fn a_dropped_problem_stays_out_until_it_is_taken_back() {
    let student = Student::with(1);
    student.store(Change::Drop(problem(0)), FIRST_DAY);
    student.store(Change::Tried { item: problem(0), is_solved: false }, FIRST_DAY);
    assert_eq!(student.drill(day(9), |_| true), [""; 0]);
    let mut all = Set::Mine(None).gather(&student.places(), day(9)).course.unwrap();
    assert_eq!(all.item().standing, Standing::Dropped);
    assert_eq!(all.state(all.item()), State::Failed);
    student.store(all.drill_problem(), day(9));
    assert_eq!(student.drill(day(9), |_| true), ["0"]);
}

fn date_at(time: &str) -> Date {
    time.parse::<ZonedDateTime>().unwrap().date()
}

#[test]
fn a_flight_west_neither_repeats_a_day_nor_loses_one() {
    let student = Student::with(10);
    assert_eq!(student.drill(date_at("2026-03-03T07:00[+09:00]"), |_| true).len(), LIMIT);
    // Nine hours later, it is the day before.
    assert_eq!(student.drill(date_at("2026-03-02T23:00[-08:00]"), |_| true), [""; 0]);
    assert_eq!(student.drill(date_at("2026-03-03T20:00[-08:00]"), |_| true), [""; 0]);
    assert_eq!(student.drill(date_at("2026-03-04T08:00[-08:00]"), |_| true), ["4", "5", "6", "7"]);
    assert_eq!(student.agenda(date_at("2026-03-05T08:00[-08:00]")).due.len(), LIMIT);
}

#[test]
fn after_a_flight_east_the_day_begins_at_the_new_midnight() {
    let student = Student::with(10);
    student.drill(date_at("2026-03-02T08:00[-08:00]"), |_| true);
    assert_eq!(student.agenda(date_at("2026-03-02T20:00[-08:00]")).new.len(), 0);
    assert_eq!(student.agenda(date_at("2026-03-03T13:00[+09:00]")).new.len(), LIMIT);
}

#[test]
fn with_the_clock_set_back_the_days_go_on_from_where_they_were() {
    let days =
        |student: &Student, dates: [i32; 6]| dates.map(|it| student.drill(day(it), |_| true));
    let usual = days(&Student::with(10), [0, 1, 1, 2, 3, 4]);
    let student = Student::with(10);
    assert_eq!(days(&student, [0, 1, -400, -399, -398, -397]), usual);
    // When it is put right, the 400 days do not count as having passed.
    assert_eq!(student.agenda(day(5)).due, []);
    assert_eq!(student.agenda(day(13)).due.len(), LIMIT);
}

#[test]
fn a_clock_that_is_put_right_after_its_own_midnight_makes_no_leap() {
    let student = Student::with(1);
    student.drill(day(10), |_| true);
    let days_left = [-390, -389, 10, 11].map(|number| student.agenda(day(number)).next.unwrap().0);
    assert_eq!(days_left, [2, 1, 1, 1]);
}

#[test]
fn what_was_solved_under_a_clock_years_ahead_still_comes_back() {
    let student = Student::with(1);
    student.drill(day(3650), |_| true);
    assert_eq!(student.agenda(day(0)).next, Some((2, 1)));
    assert_eq!(student.drill(day(2), |_| true), ["0"]);
}
