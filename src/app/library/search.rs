//! The open library's state, and what its panels' messages do to it.

use std::sync::Arc;

use iced::advanced::widget::Id;

use super::courses::Courses;
use super::history::{Change, History};
use super::message::{Action, Message, Page};
use super::query::Answer;
use super::question::{Question, Scope};
use super::results::Results;
use super::stand::{Sight, Stand};
use crate::app::command::{Brush, Command};
use crate::app::job::{Job, Ticket};
use crate::app::menu::Topic;
use crate::app::outbox::{self, Outbox};
use crate::app::request::{LibraryGame, LibraryRequest, Request, TabRequest};
use crate::app::words::for_one_line;
use crate::go::{Move, Point, Position, RuleSet};
use crate::language::t;
use crate::library::{Anchor, Completion, Field, Next, term_for};
use crate::record::Game;
use crate::store::session::Workspace;

pub const FILTER_BOX: Id = Id::new("library-filter");

pub struct Search {
    pub question: Question,
    pub history: History,
    pub results: Results,
    pub courses: Courses,
    pub page: Page,
    pub stand: Stand,
    /// The row that was last asked for as a hit, unless the list has changed since.
    pub hit_row: Option<usize>,
    /// Whether the last thing that the user did was to type in the filter.
    is_typing: bool,
    pub highlighted: Option<usize>,
    pub pointed: Option<Move>,
    pub shows_all_moves: bool,
    pub book: Job<(), Game>,
}

impl Search {
    pub fn new() -> Self {
        Self {
            question: Question::new(),
            history: History::default(),
            results: Results::new(),
            courses: Courses::default(),
            page: Page::Search,
            stand: Stand::default(),
            hit_row: None,
            is_typing: false,
            highlighted: None,
            pointed: None,
            shows_all_moves: false,
            book: Job::default(),
        }
    }

    pub fn completions(&self) -> &[Completion] {
        match &self.results.answer {
            Some(answer) if self.is_typing => &answer.filtered.completions,
            _ => &[],
        }
    }

    pub fn update(&mut self, message: Message, out: &mut Outbox) -> Action {
        if !matches!(
            message,
            Message::Point(_) | Message::Highlight(Some(_)) | Message::Complete(_)
        ) {
            self.is_typing = false;
            self.highlighted = None;
        }
        match message {
            Message::Run(command) => return Action::Run(command),
            Message::Offer(topic) => return Action::Offer(topic),
            Message::Page(page) => self.page = page,
            Message::Scope(scope) => self.question.set_scope(scope),
            Message::Anchor(anchor) => self.question.anchor = anchor,
            Message::Next(next) => self.question.next = next,
            Message::Play(play) => self.play(play, out),
            Message::Point(play) => self.pointed = play,
            Message::Clear => {
                self.question.clear();
                out.request(Request::ShowQuestion);
            }
            Message::ShowAllMoves => self.shows_all_moves = true,
            Message::Type(filter) => {
                self.question.filter = for_one_line(&filter);
                self.is_typing = true;
            }
            Message::Complete(place) => self.complete(place, out),
            Message::Highlight(place) => self.highlighted = place,
            Message::ClearFilter => self.question.filter.clear(),
            Message::AddTerm(term) => self.question.add_term(&term),
            Message::Player(name) => {
                self.question.filter = term_for(Field::Player, &name) + " ";
                self.page = Page::Player;
                // The page is about all of the player's games, and so the list must be.
                if self.question.has_stones() {
                    self.question.set_scope(Scope::AllGames);
                }
            }
            Message::Opening(size, moves, name, color) => {
                let mut position = Position::new(size);
                for play in moves {
                    position.apply(play, &RuleSet::Japanese.rules());
                }
                self.question.set_position(position);
                self.question.set_scope(Scope::Board);
                self.question.add_term(&term_for(Field::Side(color), &name));
                self.page = Page::Search;
                out.request(Request::ShowQuestion);
            }
            Message::Course(region, moves) => self.show_course(region, moves, out),
            Message::SwitchSource(place) => {
                if let Some(source) = self.results.switch_source(place) {
                    out.request(Request::Library(LibraryRequest::SwitchSource(source)));
                }
            }
            Message::Sort(column) => self.results.sort_by(column),
            Message::ScrollTo(top) => self.results.top = top,
            Message::Select(by, shown) => self.results.select(by, shown),
            Message::Click(row) if row == self.results.selected || self.stand.is_walking() => {
                self.results.selected = row;
                return Action::Run(Command::OpenLibraryGame);
            }
            Message::Click(row) => self.results.selected = row,
            Message::RightClick(row) => {
                self.results.selected = row;
                return Action::Offer(Topic::LibraryGame);
            }
        }
        Action::None
    }

    fn complete(&mut self, place: usize, out: &mut Outbox) {
        // What is offered may be for fewer letters than there are by now.
        let is_current = |answer: &Answer| answer.query.filter == self.question.filter;
        let Some(completion) = self.completions().get(place).cloned() else { return };
        if !self.results.answer.as_ref().is_some_and(is_current) {
            return;
        }
        if !completion.is_folder && !self.question.has_stones() {
            self.page = Page::Player;
        }
        self.question.filter = completion.filter;
        self.highlighted = None;
        out.push(outbox::Action::FocusEnd(FILTER_BOX));
    }

    /// A step in the record if that plays the move, and else a sketch.
    fn play(&mut self, play: Move, out: &mut Outbox) {
        self.pointed = None;
        match self.stand.on_view.filter(|_| self.stand.next_move() == Some(play)) {
            _ if play.point.is_none() => self.question.next = Some(Next::Elsewhere(play.color)),
            Some(tab) => out.request(Request::Run(tab, Command::Forward)),
            _ => {
                self.question.continue_with(play);
                out.request(Request::ShowQuestion);
            }
        }
    }

    /// What a click would play of the moves that are marked on the point: that of the side to
    /// play, if there is one.
    pub fn continuation_at(&self, point: Point) -> Option<Move> {
        let answer = self.results.about(&self.question).filter(|_| !self.stand.is_walking())?;
        let plays = answer.continuations.all.iter().map(|next| next.play);
        let to_play = self.question.position.to_play();
        plays.filter(|play| play.point == Some(point)).min_by_key(|play| play.color != to_play)
    }

    pub fn draw(&mut self, point: Point, brush: Brush, is_drag: bool) {
        match self.continuation_at(point) {
            _ if !self.question.size().contains(point) => {}
            Some(play) if brush == Brush::Moves => self.question.continue_with(play),
            _ => self.question.draw(point, brush, is_drag),
        }
        if brush != Brush::Moves {
            self.history.note(&self.question, Change::Stroke);
        }
    }

    fn show_course(&mut self, region: Option<(Point, Point)>, moves: u32, out: &mut Outbox) {
        let Some(tab) = self.stand.on_view else { return };
        // A `Corner` would move on to the last stone.
        self.question
            .set_scope(region.map_or(Scope::Board, |(low, high)| Scope::Region(low, high)));
        self.question.anchor = Anchor::Fixed;
        self.stand.let_go();
        out.request(Request::Tab(tab, TabRequest::ShowMove(moves as usize, Workspace::Library)));
    }

    pub fn step_history(&mut self, by: isize, takes_drafts: bool, out: &mut Outbox) {
        if let Some(question) = self.history.step(by, takes_drafts) {
            self.question = question;
            self.is_typing = false;
            out.request(Request::ShowQuestion);
        }
    }

    /// The first step forward shows the selected game itself.
    pub fn walk(&mut self, by: isize, shown: usize, out: &mut Outbox) {
        let is_shown = self.hit_row == Some(self.results.selected);
        self.results.select(if is_shown || by < 0 { by } else { 0 }, shown);
        self.show_selected(out);
    }

    pub fn show_selected(&mut self, out: &mut Outbox) {
        let Some(answer) = &self.results.answer else { return };
        let Some(&game) = answer.rows.get(self.results.selected) else { return };
        let hit = answer.hit(game);
        self.hit_row = Some(self.results.selected);
        self.is_typing = false;
        out.push(outbox::Action::Unfocus(FILTER_BOX));
        out.request(Request::ShowHit(Box::new(LibraryGame {
            entry: answer.catalog().entry(game).clone(),
            moves: hit.map_or(0, |hit| hit.moves as usize),
            turn: hit.map(|hit| self.stand.turn_for(hit.symmetry)).unwrap_or_default(),
            region: hit
                .and_then(|hit| answer.region(hit))
                .filter(|_| self.question.scope != Scope::Board),
            home: self.stand.home.map(|home| home.tab),
        })));
    }

    pub fn make_book(&mut self, least: u32, out: &mut Outbox) {
        let Some(answer) = &self.results.answer else { return };
        let Some((pattern, board)) = self.question.pattern() else { return };
        let filtered = Arc::clone(&answer.filtered);
        out.start(self.book.start_reporting((), move |stop, _| {
            let is_cancelled = || stop.is_requested();
            filtered.catalog.book((&pattern, board), &filtered.selection, least, &is_cancelled)
        }));
    }

    pub fn follow(&mut self, sight: Sight<'_>, out: &mut Outbox) {
        let before = self.question.position.clone();
        self.stand.follow(sight, &mut self.question);
        self.is_typing &= self.question.position == before;
        self.history
            .note(&self.question, if self.is_typing { Change::Letter } else { Change::Other });
        self.results.follow(&self.question, out);
        match &self.results.answer {
            Some(answer) if self.page == Page::Game => {
                self.courses.follow(sight.document, &answer.filtered, out)
            }
            _ => self.courses = Courses::default(),
        }
    }

    pub fn receive(&mut self, ticket: Ticket, out: &mut Outbox) {
        if self.results.receive(ticket, out) {
            self.hit_row = None;
            self.shows_all_moves = false;
        }
        self.courses.receive(ticket, out);
        match self.book.finish(ticket) {
            Some(((), Ok(book))) if book.root().children().len() == 0 => {
                out.complain(t!("book-empty"))
            }
            Some(((), Ok(book))) => out.request(Request::ShowBook(Box::new(book))),
            Some(((), Err(cause))) => out.job_failed(cause),
            None => {}
        }
    }
}
