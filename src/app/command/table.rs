//! The commands, in the order of the menus.
//!
//! A row has the name, the id, the keys, the [`Effect`], what is [`Run`], and any of [`Entry`]'s
//! methods. The label is `do-` and the id, in the locale files.

use super::entry::{Effect, Entry, Facts, Menu};
use super::run::{Act, LibraryCommand, Run, TabCommand, Tool, WindowCommand};
use crate::document::{Document, NewGame};
use crate::go::{Color, Symmetry};
use crate::language::Phrase;
use crate::record::{Judgement, Symbol};
use crate::store::settings::{KeyPreset, ThemeChoice};

macro_rules! commands {
    ($($menu:ident {
        $($name:ident $id:literal [$($key:literal),*] $effect:ident $owner:ident($run:expr) $(, $trait:ident $(($test:expr))?)*;)*
    })*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Command { $($($name,)*)* }

        static TABLE: &[Entry] = &[$($(
            Entry {
                id: $id,
                label: concat!("do-", $id),
                menu: Menu::$menu,
                keys: &[$($key),*],
                effect: Effect::$effect,
                run: Run::$owner($run),
                enabled: |_| true,
                checked: |_| false,
                begins_group: false,
                repeats: false,
                works_while_typing: false,
            }$(.$trait($($test)?))*,
        )*)*];

        impl Command {
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            pub fn entry(self) -> &'static Entry {
                &TABLE[self as usize]
            }
        }
    };
}

commands! {
    File {
        NewGame "new-game" ["Ctrl+N"] View Window(WindowCommand::NewGame), anywhere;
        New9 "new-9" [] View Window(WindowCommand::EvenGame(9));
        New13 "new-13" [] View Window(WindowCommand::EvenGame(13));
        New19 "new-19" [] View Window(WindowCommand::EvenGame(19));
        Open "open" ["Ctrl+O"] View Window(WindowCommand::Open), group, anywhere;
        OpenRecent "open-recent" ["Ctrl+Shift+O"] View Window(WindowCommand::OpenRecent), when(|now| !now.settings.recent_files.is_empty());
        Reopen "reopen-as" [] View Tab(TabCommand::Reopen), when(|now| now.has_file);
        PreviousFile "previous-file" ["F5"] View Tab(TabCommand::Neighbor { forward: false }), when(|now| now.has_file);
        NextFile "next-file" ["F6"] View Tab(TabCommand::Neighbor { forward: true }), when(|now| now.has_file);
        MergeFiles "merge-files" [] Edit Tab(TabCommand::MergeFiles);
        Save "save" ["Ctrl+S"] View Tab(TabCommand::Save), group, anywhere;
        SaveAs "save-as" ["Ctrl+Shift+S"] View Tab(TabCommand::SaveAs), anywhere;
        Export "export" ["Ctrl+E"] Reveal Tab(TabCommand::Export), group, anywhere;
        CopyDiagram "copy-diagram" ["Ctrl+D"] View Tab(TabCommand::CopyDiagram);
        Worksheet "worksheet" [] Reveal Tab(TabCommand::Worksheet);
        Close "close" ["Ctrl+W"] View Window(WindowCommand::CloseTab), group, anywhere;
        Quit "quit" ["Ctrl+Q"] View Window(WindowCommand::Quit), anywhere;
    }
    Edit {
        Undo "undo" ["Ctrl+Z"] Edit Tab(TabCommand::Undo), when(|now| now.document.can_undo()), repeats;
        Redo "redo" ["Ctrl+Y", "Ctrl+Shift+Z"] Edit Document(|document| _ = document.redo()), when(|now| now.document.can_redo()), repeats;
        Cut "cut" ["Ctrl+X"] Edit Tab(TabCommand::Cut), group;
        Copy "copy" ["Ctrl+C"] Reveal Tab(TabCommand::Copy);
        Paste "paste" ["Ctrl+V"] Edit Tab(TabCommand::Paste);
        CopyGame "copy-game" ["Ctrl+Shift+C"] Reveal Tab(TabCommand::CopyGame), group;
        PasteGame "paste-game" ["Ctrl+Shift+V"] View Tab(TabCommand::PasteGame);
        MergePasted "merge-pasted" [] Edit Tab(TabCommand::MergePasted);
        Find "find" ["Ctrl+F"] Navigate Tab(TabCommand::AskFind), group, anywhere;
        FindNext "find-next" ["F3"] Navigate Tab(TabCommand::Find { forward: true }), repeats;
        FindPrevious "find-previous" ["Shift+F3"] Navigate Tab(TabCommand::Find { forward: false }), repeats;
        TurnRight "turn-right" ["Ctrl+R"] Edit Document(|document| document.turn(Symmetry::CLOCKWISE)), group;
        TurnLeft "turn-left" [] Edit Document(|document| document.turn(Symmetry::COUNTERCLOCKWISE));
        Mirror "mirror" [] Edit Document(|document| document.turn(Symmetry::MIRROR));
        Flip "flip" [] Edit Document(|document| document.turn(Symmetry::FLIP));
        SwapColors "swap-colors" [] Edit Document(Document::swap_colors);
    }
    Game {
        Pass "pass" ["P"] View Activity(Act::Pass);
        Resign "resign" [] Edit Activity(Act::Resign);
        Clocks "clocks" ["Z"] Navigate Activity(Act::Clocks);
        Count "count" ["S"] Switch Tab(TabCommand::Count), group;
        AcceptCount "accept-count" ["Shift+Enter"] Edit Activity(Act::AcceptCount);
        Estimate "estimate" ["E"] Reveal Tab(TabCommand::Estimate), checked(|now| now.is_estimating);
        GameInfo "game-info" ["Ctrl+I"] Edit Tab(TabCommand::GameInfo), group, anywhere;
        SwitchSide "switch-side" ["O"] Edit Tab(TabCommand::SwitchSide);
        AddHandicap "add-handicap" [] Edit Document(Document::write_implied_handicap), when(|now| now.document.game().implied_handicap().is_some());
        GameList "game-list" ["G"] Navigate Tab(TabCommand::GameList), group;
        PreviousGame "previous-game" ["Alt+PageUp"] Navigate Document(|document| step_game(document, -1)), when(has_earlier_game), repeats;
        NextGame "next-game" ["Alt+PageDown"] Navigate Document(|document| step_game(document, 1)), when(has_later_game), repeats;
        AddGame "add-game" ["Ctrl+Shift+N"] Edit Document(add_game);
        AddFiles "add-files" ["Ctrl+Shift+A"] Edit Tab(TabCommand::AddFiles);
        GameEarlier "game-earlier" ["Alt+Up"] Edit Document(|document| document.shift_game(-1)), when(has_earlier_game);
        GameLater "game-later" ["Alt+Down"] Edit Document(|document| document.shift_game(1)), when(has_later_game);
        RemoveGame "remove-game" ["Ctrl+Delete"] Edit Document(Document::remove_game), when(|now| now.document.games().len() > 1);
    }
    Navigate {
        Back "back" ["Left"] Navigate Document(|document| document.step(-1)), when(can_go_back), repeats;
        Forward "forward" ["Right"] Navigate Document(|document| document.step(1)), when(can_go_forward), repeats;
        FarBack "back-ten" ["Shift+Left"] Navigate Document(|document| document.step(-10)), when(can_go_back), repeats;
        FarForward "forward-ten" ["Shift+Right"] Navigate Document(|document| document.step(10)), when(can_go_forward), repeats;
        Start "start" ["Home"] Navigate Document(|document| document.step(isize::MIN)), when(can_go_back);
        End "end" ["End"] Navigate Document(|document| document.step(isize::MAX)), when(can_go_forward);
        GoToMove "go-to-move" ["Ctrl+G"] Navigate Tab(TabCommand::GoToMove), anywhere;
        PreviousVariation "previous-variation" ["Up"] Navigate Document(|document| document.switch_variation(-1)), group, repeats;
        NextVariation "next-variation" ["Down"] Navigate Document(|document| document.switch_variation(1)), repeats;
        PreviousFork "previous-fork" ["PageUp"] Navigate Document(|document| step_to_fork(document, false)), when(can_go_back), repeats;
        NextFork "next-fork" ["PageDown"] Navigate Document(|document| step_to_fork(document, true)), when(can_go_forward), repeats;
        MainLine "main-line" ["M"] Navigate Document(Document::go_to_main_line);
        PreviousComment "previous-comment" ["Shift+PageUp"] Navigate Tab(TabCommand::Comment { forward: false }), group, repeats;
        NextComment "next-comment" ["Shift+PageDown"] Navigate Tab(TabCommand::Comment { forward: true }), repeats;
        NextIllegal "next-illegal" ["F9"] Navigate Tab(TabCommand::NextIllegal);
        Autoplay "autoplay" ["Space"] Navigate Activity(Act::Autoplay), group, when(can_go_forward);
        Faster "faster" ["+"] View Window(WindowCommand::Pace(0.5));
        Slower "slower" ["-"] View Window(WindowCommand::Pace(2.0));
    }
    Tree {
        MakeMain "make-main" ["Ctrl+M"] Edit Document(Document::make_main_line), when(|now| !now.document.is_on_main_line());
        ShiftLeft "shift-left" ["Alt+Left"] Edit Document(|document| document.shift_variation(-1)), when(is_in_variation);
        ShiftRight "shift-right" ["Alt+Right"] Edit Document(|document| document.shift_variation(1)), when(is_in_variation);
        DeleteBranch "delete-branch" ["Delete"] Edit Tab(TabCommand::DeleteBranch), group, when(|now| now.document.line().len() > 1);
        DeleteOthers "delete-others" [] Edit Document(Document::delete_other_variations);
        Flatten "flatten" [] Edit Document(Document::flatten), when(can_go_back);
        MoveStone "tool-move-stone" ["D"] Switch Tab(TabCommand::Take(Tool::MoveStone)), group;
        InsertMove "tool-insert" ["I", "Insert"] Switch Tab(TabCommand::Take(Tool::InsertMove));
        DeleteMove "delete-move" ["Shift+Delete"] Edit Tab(TabCommand::DeleteMove), when(can_go_back);
        TypePoints "type-points" ["Ctrl+L"] View Tab(TabCommand::TypePoints), group;
        CursorLeft "cursor-left" ["Ctrl+Left"] View Tab(TabCommand::MoveCursor(-1, 0)), repeats;
        CursorRight "cursor-right" ["Ctrl+Right"] View Tab(TabCommand::MoveCursor(1, 0)), repeats;
        CursorUp "cursor-up" ["Ctrl+Up"] View Tab(TabCommand::MoveCursor(0, -1)), repeats;
        CursorDown "cursor-down" ["Ctrl+Down"] View Tab(TabCommand::MoveCursor(0, 1)), repeats;
        CursorClick "cursor-click" ["Enter", "Ctrl+Enter"] View Tab(TabCommand::ClickCursor), when(|now| now.has_cursor);
    }
    Tools {
        PlayMoves "tool-play" ["0"] View Tab(TabCommand::Leave);
        BlackStones "tool-black" ["B"] Switch Tab(TabCommand::Take(Tool::Stone(Color::Black)));
        WhiteStones "tool-white" ["W"] Switch Tab(TabCommand::Take(Tool::Stone(Color::White)));
        Triangle "tool-triangle" ["1"] Switch Tab(TabCommand::Take(Tool::Symbol(Symbol::Triangle))), group;
        Square "tool-square" ["2"] Switch Tab(TabCommand::Take(Tool::Symbol(Symbol::Square)));
        Circle "tool-circle" ["3"] Switch Tab(TabCommand::Take(Tool::Symbol(Symbol::Circle)));
        Cross "tool-cross" ["4"] Switch Tab(TabCommand::Take(Tool::Symbol(Symbol::Cross)));
        Line "tool-line" ["5"] Switch Tab(TabCommand::Take(Tool::Line));
        Arrow "tool-arrow" ["6"] Switch Tab(TabCommand::Take(Tool::Arrow));
        Letters "tool-letters" ["7"] Switch Tab(TabCommand::Take(Tool::Letter));
        Numbers "tool-numbers" ["8"] Switch Tab(TabCommand::Take(Tool::Number));
        Label "tool-label" ["9"] Switch Tab(TabCommand::Take(Tool::Label));
        Select "tool-select" [] Switch Tab(TabCommand::Take(Tool::Symbol(Symbol::Selected)));
        Dim "tool-dim" [] Switch Tab(TabCommand::Take(Tool::Dim));
        Erase "tool-erase" ["X"] Switch Tab(TabCommand::Take(Tool::Erase)), group;
        ClearMarkup "clear-markup" [] Edit Document(Document::clear_markup);
        ViewRegion "tool-view" [] Switch Tab(TabCommand::Take(Tool::View)), group;
        WholeBoard "whole-board" [] Edit Document(|document| document.set_view(None)), when(|now| now.document.node().view().is_some());
    }
    Annotate {
        EditComment "edit-comment" ["T"] Edit Tab(TabCommand::EditComment);
        NameNode "name-node" ["F2"] Edit Tab(TabCommand::NameNode);
        GoodMove "good-move" ["!"] Edit Document(|document| document.toggle_judgement(Judgement::GoodMove)), group, when(has_move), checked(|now| is_judged(now, Judgement::GoodMove));
        BadMove "bad-move" ["?"] Edit Document(|document| document.toggle_judgement(Judgement::BadMove)), when(has_move), checked(|now| is_judged(now, Judgement::BadMove));
        Doubtful "doubtful" [] Edit Document(|document| document.toggle_judgement(Judgement::Doubtful)), when(has_move), checked(|now| is_judged(now, Judgement::Doubtful));
        Interesting "interesting" [] Edit Document(|document| document.toggle_judgement(Judgement::Interesting)), when(has_move), checked(|now| is_judged(now, Judgement::Interesting));
        Even "even" ["="] Edit Document(|document| document.toggle_judgement(Judgement::Even)), group, checked(|now| is_judged(now, Judgement::Even));
        Unclear "unclear" [] Edit Document(|document| document.toggle_judgement(Judgement::Unclear)), checked(|now| is_judged(now, Judgement::Unclear));
        GoodForBlack "good-for-black" [] Edit Document(|document| document.toggle_judgement(Judgement::GoodForBlack)), checked(|now| is_judged(now, Judgement::GoodForBlack));
        GoodForWhite "good-for-white" [] Edit Document(|document| document.toggle_judgement(Judgement::GoodForWhite)), checked(|now| is_judged(now, Judgement::GoodForWhite));
        Hotspot "hotspot" ["*"] Edit Document(|document| document.toggle_judgement(Judgement::Hotspot)), group, checked(|now| is_judged(now, Judgement::Hotspot));
    }
    Study {
        EngineGame "engine-game" ["Ctrl+Shift+G"] View Window(WindowCommand::EngineGame);
        PauseEngines "pause-engines" ["Ctrl+Space"] View Activity(Act::PauseEngines);
        EngineDead "engine-dead" [] Switch Tab(TabCommand::EngineDead);
        Analyze "analyze" ["A"] View Window(WindowCommand::Analyze), group, checked(|now| now.is_analyzing);
        Ownership "ownership" ["H"] View Setting(|settings| settings.ownership ^= true), checked(|now| now.settings.ownership);
        Review "review" ["R"] Edit Tab(TabCommand::Review), checked(|now| now.is_reviewing);
        PreviousMistake "previous-mistake" [","] Switch Tab(TabCommand::Mistake { forward: false }), repeats;
        NextMistake "next-mistake" ["."] Switch Tab(TabCommand::Mistake { forward: true }), repeats;
        TryAgain "try-again" ["Y"] Switch Tab(TabCommand::TryAgain), when(|now| now.document.node().loss().is_some());
        Engines "engines" [] View Window(WindowCommand::Engines);
        Problems "problems" ["Ctrl+T"] View Tab(TabCommand::Problems), group;
        Guess "guess" ["Ctrl+U"] Switch Tab(TabCommand::Guess);
        Hint "hint" ["U"] View Activity(Act::Hint);
        ShowAnswer "show-answer" ["L"] View Activity(Act::ShowAnswer);
        RetryProblem "retry-problem" ["Backspace"] View Activity(Act::RetryProblem);
        NextProblem "next-problem" ["J"] View Activity(Act::NextProblem);
        ShuffleProblems "shuffle-problems" [] View Setting(|settings| settings.shuffle_problems ^= true), checked(|now| now.settings.shuffle_problems);
    }
    Library {
        Library "library" ["Ctrl+B"] Reveal Window(WindowCommand::Library), anywhere, checked(|now| now.shows_library);
        AddLibraryFolder "library-add-folder" [] Reveal Library(LibraryCommand::AddFolder), group, when(|now| !now.is_indexing);
        AddLibraryArchive "library-add-archive" [] Reveal Library(LibraryCommand::AddArchive), when(|now| !now.is_indexing);
        UpdateLibrary "library-update" [] Reveal Library(LibraryCommand::Update);
        LibrarySources "library-sources" [] Reveal Library(LibraryCommand::Sources);
        LibraryScope "library-scope" [] Reveal Library(LibraryCommand::CycleScope), group;
        SearchRegion "search-region" ["Q"] Switch Tab(TabCommand::Take(Tool::Region));
        Wildcards "wildcards" [] Switch Tab(TabCommand::Take(Tool::Wildcard));
        LibraryAnchor "library-anchor" [] Reveal Library(LibraryCommand::CycleAnchor);
        LibrarySwap "library-swap" [] Reveal Library(LibraryCommand::SwapColors), checked(|now| now.searches_swapped);
        FilterLibrary "library-filter" ["/"] Reveal Library(LibraryCommand::Filter), group;
        PreviousLibraryGame "library-previous" ["["] Reveal Library(LibraryCommand::Select(-1)), when(|now| now.shows_library), repeats;
        NextLibraryGame "library-next" ["]"] Reveal Library(LibraryCommand::Select(1)), when(|now| now.shows_library), repeats;
        OpenLibraryGame "library-open" ["Alt+Enter"] Reveal Library(LibraryCommand::OpenGame), when(|now| now.shows_library);
    }
    View {
        Coordinates "coordinates" ["C"] View Setting(|settings| settings.coordinates ^= true), checked(|now| now.settings.coordinates);
        MoveNumbers "move-numbers" ["N"] View Setting(|settings| settings.move_numbers ^= true), checked(|now| now.settings.move_numbers);
        NextMoves "next-moves" ["V"] View Setting(|settings| settings.next_moves ^= true), checked(|now| now.settings.next_moves);
        LeftPanel "left-panel" ["F7"] View Setting(|settings| settings.left_panel ^= true), group, checked(|now| now.settings.left_panel);
        RightPanel "right-panel" ["F8"] View Setting(|settings| settings.right_panel ^= true), checked(|now| now.settings.right_panel);
        Notes "notes" [] View Tab(TabCommand::Notes), checked(|now| now.shows_notes);
        SystemTheme "system-theme" [] View Setting(|settings| settings.theme = ThemeChoice::System), group, checked(|now| now.settings.theme == ThemeChoice::System);
        LightTheme "light-theme" [] View Setting(|settings| settings.theme = ThemeChoice::Light), checked(|now| now.settings.theme == ThemeChoice::Light);
        DarkTheme "dark-theme" [] View Setting(|settings| settings.theme = ThemeChoice::Dark), checked(|now| now.settings.theme == ThemeChoice::Dark);
        Language "language" [] View Window(WindowCommand::Language);
        PreviousTab "previous-tab" ["Ctrl+PageUp", "Ctrl+Shift+Tab"] View Window(WindowCommand::CycleTabs(-1)), group, when(|now| now.has_other_tabs);
        NextTab "next-tab" ["Ctrl+PageDown", "Ctrl+Tab"] View Window(WindowCommand::CycleTabs(1)), when(|now| now.has_other_tabs);
    }
    Help {
        Palette "palette" ["Ctrl+K"] View Window(WindowCommand::Palette), anywhere;
        OpenMenu "open-menu" ["F10"] View Window(WindowCommand::OpenMenu);
        HelpKeys "help-keys" ["F1"] View Window(WindowCommand::HelpKeys), anywhere;
        HelpRules "help-rules" [] View Window(WindowCommand::HelpRules);
        Tour "tour" [] View Window(WindowCommand::Tour);
        ChangeKeys "change-keys" [] View Window(WindowCommand::ChangeKeys), group;
        KosumiKeys "kosumi-keys" [] View Window(WindowCommand::UsePreset(KeyPreset::Kosumi)), checked(|now| now.settings.key_preset == KeyPreset::Kosumi);
        SabakiKeys "sabaki-keys" [] View Window(WindowCommand::UsePreset(KeyPreset::Sabaki)), checked(|now| now.settings.key_preset == KeyPreset::Sabaki);
        ForgetKeys "forget-keys" [] View Window(WindowCommand::ForgetKeys), when(|now| !now.settings.keys.is_empty());
    }
}

impl Command {
    pub fn in_menu(menu: Menu) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |command| command.entry().menu == menu)
    }

    pub fn label(self) -> String {
        Phrase::plain(self.entry().label).local()
    }
}

fn add_game(document: &mut Document) {
    let like = document.game();
    let game = NewGame::even(like.size(), like.rule_set()).start();
    document.add_games(vec![game]);
}

fn step_game(document: &mut Document, by: isize) {
    document.select_game(document.game_index().saturating_add_signed(by));
}

/// Goes to the nearest fork of the line, or else to the line's end.
fn step_to_fork(document: &mut Document, forward: bool) {
    if !document.step_to(forward, |node| node.children().len() > 1) {
        document.step(if forward { isize::MAX } else { isize::MIN });
    }
}

fn has_earlier_game(now: &Facts<'_>) -> bool {
    now.document.game_index() > 0
}

fn has_later_game(now: &Facts<'_>) -> bool {
    now.document.game_index() + 1 < now.document.games().len()
}

fn is_in_variation(now: &Facts<'_>) -> bool {
    now.document.variation().is_some()
}

fn has_move(now: &Facts<'_>) -> bool {
    now.document.node().play().is_some()
}

fn is_judged(now: &Facts<'_>, judgement: Judgement) -> bool {
    now.document.node().judgements().any(|set| set == judgement)
}

fn can_go_back(now: &Facts<'_>) -> bool {
    now.document.depth() > 0
}

fn can_go_forward(now: &Facts<'_>) -> bool {
    now.document.node().children().len() > 0
}
