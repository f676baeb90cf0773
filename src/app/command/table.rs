//! The commands, in the order of the menus. A label is `do-` and the id, in the locale files.

use super::{Entry, Menu};
use crate::app::App;
use crate::app::board::{Mode, Tool};
use crate::app::files::Afterwards;
use crate::app::menu::OpenMenu;
use crate::document::Document;
use crate::go::{Color, Symmetry};
use crate::record::{Judgement, Node, Symbol};
use crate::store::settings::{KeyPreset, ThemeChoice};

macro_rules! commands {
    ($($menu:ident {
        $($name:ident $id:literal [$($key:literal),*] $run:expr $(, $trait:ident $(($test:expr))?)*;)*
    })*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Command { $($($name,)*)* }

        static TABLE: &[Entry] = &[$($(
            Entry {
                id: $id,
                label: concat!("do-", $id),
                menu: Menu::$menu,
                keys: &[$($key),*],
                run: $run,
                enabled: |_| true,
                checked: None,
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
        NewGame "new-game" ["Ctrl+N"] App::ask_new_game, anywhere;
        New9 "new-9" [] |app| app.start_even_game(9);
        New13 "new-13" [] |app| app.start_even_game(13);
        New19 "new-19" [] |app| app.start_even_game(19);
        Open "open" ["Ctrl+O"] App::ask_open, group, anywhere;
        OpenRecent "open-recent" ["Ctrl+Shift+O"] App::ask_open_recent, when(|app| !app.settings().recent_files.is_empty());
        Reopen "reopen-as" [] App::ask_reopen, when(has_file);
        PreviousFile "previous-file" ["F5"] |app| app.open_neighbor(false), when(has_file);
        NextFile "next-file" ["F6"] |app| app.open_neighbor(true), when(has_file);
        MergeFiles "merge-files" [] App::ask_merge_files;
        Save "save" ["Ctrl+S"] |app| app.save(Afterwards::Stay), group, anywhere;
        SaveAs "save-as" ["Ctrl+Shift+S"] |app| app.save_as(Afterwards::Stay), anywhere;
        Export "export" ["Ctrl+E"] App::ask_export, group, anywhere;
        CopyDiagram "copy-diagram" ["Ctrl+D"] App::copy_diagram;
        Worksheet "worksheet" [] App::ask_worksheet;
        Close "close" ["Ctrl+W"] |app| app.close_tab(app.tab().id), group, anywhere;
        Quit "quit" ["Ctrl+Q"] App::quit, anywhere;
    }
    Edit {
        Undo "undo" ["Ctrl+Z"] App::undo, when(|app| app.document().can_undo()), repeats;
        Redo "redo" ["Ctrl+Y", "Ctrl+Shift+Z"] App::redo, when(|app| app.document().can_redo()), repeats;
        Cut "cut" ["Ctrl+X"] App::cut_branch, group;
        Copy "copy" ["Ctrl+C"] App::copy_branch;
        Paste "paste" ["Ctrl+V"] App::paste;
        CopyGame "copy-game" ["Ctrl+Shift+C"] App::copy_game, group;
        PasteGame "paste-game" ["Ctrl+Shift+V"] App::paste_as_new_game;
        MergePasted "merge-pasted" [] App::merge_pasted;
        Find "find" ["Ctrl+F"] App::ask_find, group, anywhere;
        FindNext "find-next" ["F3"] |app| app.find(true), repeats;
        FindPrevious "find-previous" ["Shift+F3"] |app| app.find(false), repeats;
        TurnRight "turn-right" ["Ctrl+R"] |app| app.document_mut().turn(Symmetry::CLOCKWISE), group;
        TurnLeft "turn-left" [] |app| app.document_mut().turn(Symmetry::COUNTERCLOCKWISE);
        Mirror "mirror" [] |app| app.document_mut().turn(Symmetry::MIRROR);
        Flip "flip" [] |app| app.document_mut().turn(Symmetry::FLIP);
        SwapColors "swap-colors" [] |app| app.document_mut().swap_colors();
    }
    Game {
        Pass "pass" ["P"] App::pass;
        Resign "resign" [] App::resign, when(App::can_resign);
        Clocks "clocks" ["Z"] App::toggle_clocks, when(|app| app.tab().live_clocks().is_some());
        Count "count" ["S"] App::toggle_count, group, checked(|app| app.counting().is_some());
        AcceptCount "accept-count" ["Shift+Enter"] App::accept_count, when(App::can_accept_count);
        Estimate "estimate" ["E"] App::toggle_estimate, checked(|app| app.tab().outlook.is_some());
        GameInfo "game-info" ["Ctrl+I"] App::ask_game_info, group, anywhere;
        SwitchSide "switch-side" ["O"] App::switch_side_to_play;
        AddHandicap "add-handicap" [] |app| app.document_mut().write_implied_handicap(), when(|app| app.document().game().implied_handicap().is_some());
        GameList "game-list" ["G"] App::show_game_list, group;
        PreviousGame "previous-game" ["Alt+PageUp"] |app| app.step_game(-1), when(has_earlier_game), repeats;
        NextGame "next-game" ["Alt+PageDown"] |app| app.step_game(1), when(has_later_game), repeats;
        AddGame "add-game" ["Ctrl+Shift+N"] App::add_game;
        AddFiles "add-files" ["Ctrl+Shift+A"] App::ask_add_files;
        GameEarlier "game-earlier" ["Alt+Up"] |app| app.document_mut().shift_game(-1), when(has_earlier_game);
        GameLater "game-later" ["Alt+Down"] |app| app.document_mut().shift_game(1), when(has_later_game);
        RemoveGame "remove-game" ["Ctrl+Delete"] |app| app.document_mut().remove_game(), when(|app| app.document().games().len() > 1);
    }
    Navigate {
        Back "back" ["Left"] |app| app.step(-1), when(can_go_back), repeats;
        Forward "forward" ["Right"] |app| app.step(1), when(can_go_forward), repeats;
        FarBack "back-ten" ["Shift+Left"] |app| app.step(-10), when(can_go_back), repeats;
        FarForward "forward-ten" ["Shift+Right"] |app| app.step(10), when(can_go_forward), repeats;
        Start "start" ["Home"] |app| app.step(isize::MIN), when(can_go_back);
        End "end" ["End"] |app| app.step(isize::MAX), when(can_go_forward);
        GoToMove "go-to-move" ["Ctrl+G"] App::ask_move_number, anywhere;
        PreviousVariation "previous-variation" ["Up"] |app| app.navigate(|document| document.switch_variation(-1)), group, repeats;
        NextVariation "next-variation" ["Down"] |app| app.navigate(|document| document.switch_variation(1)), repeats;
        PreviousFork "previous-fork" ["PageUp"] |app| app.step_to_or_end(false, is_fork), when(can_go_back), repeats;
        NextFork "next-fork" ["PageDown"] |app| app.step_to_or_end(true, is_fork), when(can_go_forward), repeats;
        MainLine "main-line" ["M"] |app| app.navigate(Document::go_to_main_line);
        PreviousComment "previous-comment" ["Shift+PageUp"] |app| app.step_to_comment(false), group, repeats;
        NextComment "next-comment" ["Shift+PageDown"] |app| app.step_to_comment(true), repeats;
        NextIllegal "next-illegal" ["F9"] App::go_to_next_illegal_move;
        Autoplay "autoplay" ["Space"] App::toggle_autoplay, group, when(can_go_forward), checked(|app| app.autoplaying.is_some());
        Faster "faster" ["+"] |app| app.change_autoplay_pace(0.5);
        Slower "slower" ["-"] |app| app.change_autoplay_pace(2.0);
    }
    Tree {
        MakeMain "make-main" ["Ctrl+M"] |app| app.document_mut().make_main_line(), when(|app| !app.document().is_on_main_line());
        ShiftLeft "shift-left" ["Alt+Left"] |app| app.document_mut().shift_variation(-1), when(is_in_variation);
        ShiftRight "shift-right" ["Alt+Right"] |app| app.document_mut().shift_variation(1), when(is_in_variation);
        DeleteBranch "delete-branch" ["Delete"] App::delete_branch, group, when(|app| app.document().line().len() > 1);
        DeleteOthers "delete-others" [] |app| app.document_mut().delete_other_variations();
        Flatten "flatten" [] |app| app.document_mut().flatten(), when(can_go_back);
        MoveStone "tool-move-stone" ["D"] |app| app.take_tool(Tool::MoveStone), group, checked(|app| app.tool() == Some(Tool::MoveStone));
        InsertMove "tool-insert" ["I", "Insert"] |app| app.take_tool(Tool::InsertMove), checked(|app| app.tool() == Some(Tool::InsertMove));
        DeleteMove "delete-move" ["Shift+Delete"] App::delete_move, when(can_go_back);
        TypePoints "type-points" ["Ctrl+L"] App::ask_points, group;
        CursorLeft "cursor-left" ["Ctrl+Left"] |app| app.move_cursor(-1, 0), repeats;
        CursorRight "cursor-right" ["Ctrl+Right"] |app| app.move_cursor(1, 0), repeats;
        CursorUp "cursor-up" ["Ctrl+Up"] |app| app.move_cursor(0, -1), repeats;
        CursorDown "cursor-down" ["Ctrl+Down"] |app| app.move_cursor(0, 1), repeats;
        CursorClick "cursor-click" ["Enter", "Ctrl+Enter"] App::click_at_cursor, when(|app| app.cursor().is_some());
    }
    Tools {
        PlayMoves "tool-play" ["0"] App::leave_mode, checked(|app| matches!(app.tab().mode, Mode::Play));
        BlackStones "tool-black" ["B"] |app| app.take_tool(Tool::Stone(Color::Black)), checked(|app| app.tool() == Some(Tool::Stone(Color::Black)));
        WhiteStones "tool-white" ["W"] |app| app.take_tool(Tool::Stone(Color::White)), checked(|app| app.tool() == Some(Tool::Stone(Color::White)));
        Triangle "tool-triangle" ["1"] |app| app.take_tool(Tool::Symbol(Symbol::Triangle)), group, checked(|app| app.tool() == Some(Tool::Symbol(Symbol::Triangle)));
        Square "tool-square" ["2"] |app| app.take_tool(Tool::Symbol(Symbol::Square)), checked(|app| app.tool() == Some(Tool::Symbol(Symbol::Square)));
        Circle "tool-circle" ["3"] |app| app.take_tool(Tool::Symbol(Symbol::Circle)), checked(|app| app.tool() == Some(Tool::Symbol(Symbol::Circle)));
        Cross "tool-cross" ["4"] |app| app.take_tool(Tool::Symbol(Symbol::Cross)), checked(|app| app.tool() == Some(Tool::Symbol(Symbol::Cross)));
        Line "tool-line" ["5"] |app| app.take_tool(Tool::Line), checked(|app| app.tool() == Some(Tool::Line));
        Arrow "tool-arrow" ["6"] |app| app.take_tool(Tool::Arrow), checked(|app| app.tool() == Some(Tool::Arrow));
        Letters "tool-letters" ["7"] |app| app.take_tool(Tool::Letter), checked(|app| app.tool() == Some(Tool::Letter));
        Numbers "tool-numbers" ["8"] |app| app.take_tool(Tool::Number), checked(|app| app.tool() == Some(Tool::Number));
        Label "tool-label" ["9"] |app| app.take_tool(Tool::Label), checked(|app| app.tool() == Some(Tool::Label));
        Select "tool-select" [] |app| app.take_tool(Tool::Symbol(Symbol::Selected)), checked(|app| app.tool() == Some(Tool::Symbol(Symbol::Selected)));
        Dim "tool-dim" [] |app| app.take_tool(Tool::Dim), checked(|app| app.tool() == Some(Tool::Dim));
        Erase "tool-erase" ["X"] |app| app.take_tool(Tool::Erase), group, checked(|app| app.tool() == Some(Tool::Erase));
        ClearMarkup "clear-markup" [] |app| app.document_mut().clear_markup();
        ViewRegion "tool-view" [] |app| app.take_tool(Tool::View), group, checked(|app| app.tool() == Some(Tool::View));
        WholeBoard "whole-board" [] |app| app.document_mut().set_view(None), when(|app| app.document().node().view().is_some());
    }
    Annotate {
        EditComment "edit-comment" ["T"] App::edit_comment;
        NameNode "name-node" ["F2"] App::ask_node_name;
        GoodMove "good-move" ["!"] |app| judge(app, Judgement::GoodMove), group, when(has_move), checked(|app| is_judged(app, Judgement::GoodMove));
        BadMove "bad-move" ["?"] |app| judge(app, Judgement::BadMove), when(has_move), checked(|app| is_judged(app, Judgement::BadMove));
        Doubtful "doubtful" [] |app| judge(app, Judgement::Doubtful), when(has_move), checked(|app| is_judged(app, Judgement::Doubtful));
        Interesting "interesting" [] |app| judge(app, Judgement::Interesting), when(has_move), checked(|app| is_judged(app, Judgement::Interesting));
        Even "even" ["="] |app| judge(app, Judgement::Even), group, checked(|app| is_judged(app, Judgement::Even));
        Unclear "unclear" [] |app| judge(app, Judgement::Unclear), checked(|app| is_judged(app, Judgement::Unclear));
        GoodForBlack "good-for-black" [] |app| judge(app, Judgement::GoodForBlack), checked(|app| is_judged(app, Judgement::GoodForBlack));
        GoodForWhite "good-for-white" [] |app| judge(app, Judgement::GoodForWhite), checked(|app| is_judged(app, Judgement::GoodForWhite));
        Hotspot "hotspot" ["*"] |app| judge(app, Judgement::Hotspot), group, checked(|app| is_judged(app, Judgement::Hotspot));
    }
    Study {
        EngineGame "engine-game" ["Ctrl+Shift+G"] App::ask_engine_game;
        PauseEngines "pause-engines" ["Ctrl+Space"] |app| app.tab_mut().opponents.is_paused ^= true, when(|app| app.tab().opponents.any()), checked(|app| app.tab().opponents.is_paused);
        EngineDead "engine-dead" [] App::ask_engine_for_dead_stones;
        Analyze "analyze" ["A"] App::toggle_analysis, group, checked(|app| app.live.is_some());
        Ownership "ownership" ["H"] |app| app.settings_mut().ownership ^= true, checked(|app| app.settings().ownership);
        Review "review" ["R"] App::toggle_review, checked(|app| app.tab().review.is_some());
        PreviousMistake "previous-mistake" [","] |app| app.step_to_mistake(false), repeats;
        NextMistake "next-mistake" ["."] |app| app.step_to_mistake(true), repeats;
        TryAgain "try-again" ["Y"] App::try_again, when(|app| app.document().node().loss().is_some() || matches!(app.tab().mode, Mode::Retry(_))), checked(|app| matches!(app.tab().mode, Mode::Retry(_)));
        Engines "engines" [] App::show_engines;
        Problems "problems" ["Ctrl+T"] App::toggle_problems, group, checked(|app| app.solving().is_some());
        Guess "guess" ["Ctrl+U"] App::toggle_guessing, when(|app| app.solving().is_none()), checked(|app| matches!(app.tab().mode, Mode::Guess(_)));
        Hint "hint" ["U"] App::give_hint, when(App::is_training);
        ShowAnswer "show-answer" ["L"] App::show_answer, when(App::is_training);
        RetryProblem "retry-problem" ["Backspace"] App::retry_problem, when(|app| app.solving().is_some());
        NextProblem "next-problem" ["J"] App::next_problem, when(|app| app.solving().is_some());
        ShuffleProblems "shuffle-problems" [] |app| app.settings_mut().shuffle_problems ^= true, checked(|app| app.settings().shuffle_problems);
    }
    Library {
        Library "library" ["Ctrl+B"] App::toggle_library, anywhere, checked(|app| app.library.is_some());
        AddLibraryFolder "library-add-folder" [] App::ask_library_folder, group, when(|app| !app.is_indexing());
        AddLibraryArchive "library-add-archive" [] App::ask_library_archive, when(|app| !app.is_indexing());
        UpdateLibrary "library-update" [] App::update_library;
        LibrarySources "library-sources" [] App::show_library_sources;
        LibraryScope "library-scope" [] App::cycle_scope, group;
        SearchRegion "search-region" ["Q"] |app| app.take_tool(Tool::Region), when(|app| !app.is_training()), checked(|app| app.tool() == Some(Tool::Region));
        Wildcards "wildcards" [] |app| app.take_tool(Tool::Wildcard), when(|app| !app.is_training()), checked(|app| app.tool() == Some(Tool::Wildcard));
        LibraryAnchor "library-anchor" [] App::cycle_anchor;
        LibrarySwap "library-swap" [] App::toggle_color_swap, checked(App::searches_swapped);
        FilterLibrary "library-filter" ["/"] App::focus_library_filter, group;
        PreviousLibraryGame "library-previous" ["["] |app| app.select_library_game(-1), when(has_library), repeats;
        NextLibraryGame "library-next" ["]"] |app| app.select_library_game(1), when(has_library), repeats;
        OpenLibraryGame "library-open" ["Alt+Enter"] App::open_selected_game, when(has_library);
    }
    View {
        Coordinates "coordinates" ["C"] |app| app.settings_mut().coordinates ^= true, checked(|app| app.settings().coordinates);
        MoveNumbers "move-numbers" ["N"] |app| app.settings_mut().move_numbers ^= true, checked(|app| app.settings().move_numbers);
        NextMoves "next-moves" ["V"] |app| app.settings_mut().next_moves ^= true, checked(|app| app.settings().next_moves);
        LeftPanel "left-panel" ["F7"] |app| app.settings_mut().left_panel ^= true, group, checked(|app| app.settings().left_panel);
        RightPanel "right-panel" ["F8"] |app| app.settings_mut().right_panel ^= true, checked(|app| app.settings().right_panel);
        Notes "notes" [] App::toggle_notes, checked(|app| app.tab().notes.is_open);
        SystemTheme "system-theme" [] |app| app.settings_mut().theme = ThemeChoice::System, group, checked(|app| app.settings().theme == ThemeChoice::System);
        LightTheme "light-theme" [] |app| app.settings_mut().theme = ThemeChoice::Light, checked(|app| app.settings().theme == ThemeChoice::Light);
        DarkTheme "dark-theme" [] |app| app.settings_mut().theme = ThemeChoice::Dark, checked(|app| app.settings().theme == ThemeChoice::Dark);
        Language "language" [] App::ask_language;
        PreviousTab "previous-tab" ["Ctrl+PageUp", "Ctrl+Shift+Tab"] |app| app.cycle_tabs(-1), group, when(has_tabs);
        NextTab "next-tab" ["Ctrl+PageDown", "Ctrl+Tab"] |app| app.cycle_tabs(1), when(has_tabs);
    }
    Help {
        Palette "palette" ["Ctrl+K"] App::open_palette, anywhere;
        OpenMenu "open-menu" ["F10"] |app| app.open_menu = Some(OpenMenu::of(Menu::File));
        HelpKeys "help-keys" ["F1"] App::show_keys, anywhere;
        HelpRules "help-rules" [] App::show_rules;
        Tour "tour" [] App::open_tour;
        ChangeKeys "change-keys" [] |app| app.ask_keys(0), group;
        KosumiKeys "kosumi-keys" [] |app| app.use_preset(KeyPreset::Kosumi), checked(|app| app.settings().key_preset == KeyPreset::Kosumi);
        SabakiKeys "sabaki-keys" [] |app| app.use_preset(KeyPreset::Sabaki), checked(|app| app.settings().key_preset == KeyPreset::Sabaki);
        ForgetKeys "forget-keys" [] App::forget_own_keys, when(|app| !app.settings().keys.is_empty());
    }
}

fn has_file(app: &App) -> bool {
    app.tab().source.is_some()
}

fn has_earlier_game(app: &App) -> bool {
    app.document().game_index() > 0
}

fn has_later_game(app: &App) -> bool {
    app.document().game_index() + 1 < app.document().games().len()
}

fn is_in_variation(app: &App) -> bool {
    app.document().variation().is_some()
}

fn has_move(app: &App) -> bool {
    app.document().node().play().is_some()
}

fn judge(app: &mut App, judgement: Judgement) {
    app.document_mut().toggle_judgement(judgement);
}

fn is_judged(app: &App, judgement: Judgement) -> bool {
    app.document().node().judgements().any(|set| set == judgement)
}

fn has_library(app: &App) -> bool {
    app.library.is_some()
}

fn has_tabs(app: &App) -> bool {
    app.tabs.len() > 1
}

fn can_go_back(app: &App) -> bool {
    app.document().depth() > 0
}

fn can_go_forward(app: &App) -> bool {
    app.document().node().children().len() > 0
}

fn is_fork(node: Node<'_>) -> bool {
    node.children().len() > 1
}
