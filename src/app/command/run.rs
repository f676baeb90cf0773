//! What the commands do, sorted by who does it. Each enum has one `match`, in its owner.

use crate::document::Document;
use crate::go::Color;
use crate::library::Cell;
use crate::record::Symbol;
use crate::store::session::Workspace;
use crate::store::settings::{KeyPreset, Settings};

#[derive(Clone, Copy)]
pub enum Run {
    /// An edit or a move of the cursor that has nothing to say.
    Document(fn(&mut Document)),
    Setting(fn(&mut Settings)),
    /// In `tab/commands.rs`.
    Tab(TabCommand),
    /// In the activity that offers it.
    Activity(Act),
    /// In `library/mod.rs`.
    Library(LibraryCommand),
    /// In `coach/mod.rs`.
    Coach(CoachCommand),
    /// In `dispatch.rs`.
    Window(WindowCommand),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TabCommand {
    Save,
    SaveAs,
    Reopen,
    Neighbor {
        forward: bool,
    },
    MergeFiles,
    AddFiles,
    ShiftGame(isize),
    Print,
    Export,
    Worksheet,
    CopyPicture,
    CopyDiagram,
    Undo,
    Cut,
    Copy,
    CopyGame,
    Paste,
    PasteGame,
    MergePasted,
    AskFind,
    Find {
        forward: bool,
    },
    GameInfo,
    SwitchSide,
    GameList,
    GoToMove,
    Comment {
        forward: bool,
    },
    Fork {
        forward: bool,
    },
    NextIllegal,
    DeleteBranch,
    DeleteSiblings,
    DeleteOthers,
    DeleteMove,
    TypePoints,
    MoveCursor(i8, i8),
    ClickCursor,
    EditComment,
    NameNode,
    FigureBreak,
    NameFigure,
    Notes,
    Estimate,
    Review,
    Mistake {
        forward: bool,
    },
    /// Along a line that is shown, or else through the record.
    Step(isize),
    Problems,
    Show(Workspace),
    /// To the library, or back from it.
    Library,
    Lock,
    Start,
    BackToGame,
    OtherOrder,
    TurnBack,
    SwapView,
    Fold,
    FoldVariations,
    UnfoldAll,
    PlayAgain,
    // These begin an activity, or end it.
    Leave,
    Take(Tool),
    Count,
    EngineDead,
    ShowLine(LineKind),
    LookDeeper,
    TryAgain,
    TryMistakes,
    Guess,
}

/// One of the two lines that explain a mistake.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LineKind {
    Better,
    Punishment,
}

/// A command that means something only in some activities, or something else in each.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Act {
    Pass,
    TakeBack,
    Resign,
    Autoplay,
    Clocks,
    /// Takes back a loss on time.
    PlayOn,
    PauseEngines,
    AcceptCount,
    /// In a variation of a game with no result: it becomes the game first.
    AcceptAsGame,
    Hint,
    ShowAnswer,
    RetryProblem,
    NextProblem,
    /// Takes the problem out of the drill, or puts it in.
    DropProblem,
    DrillSet,
    OpenInGame,
    ExportSet,
    PrintSet,
    /// Ends the guessing or the problems with a summary.
    SumUp,
    /// Adds the line that is shown to the record.
    KeepLine,
    /// From the dialog about an engine's fault.
    RestartEngine,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LibraryCommand {
    AddFolder,
    AddArchive,
    Update,
    Sources,
    CycleScope,
    CycleAnchor,
    SwapColors,
    Corner,
    NewShape,
    /// Through the earlier searches.
    History(isize),
    Filter,
    /// Shows the game so many rows on.
    Walk(isize),
    OpenGame,
    BackToSearch,
    SearchFromHere,
    GamePage,
    PlayerPage,
    Book,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CoachCommand {
    Drill,
    MyProblems,
    MyGames,
    SolveFile,
    SolveFolder,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WindowCommand {
    NewGame,
    EvenGame(u8),
    EngineGame,
    PlayFromHere,
    Open,
    OpenRecent,
    Tour,
    Compose,
    CloseTab,
    Quit,
    CycleTabs(isize),
    Analyze,
    Confine,
    Engines,
    CloseOtherTabs,
    LookUp,
    Preferences,
    Present,
    HideForks,
    /// Scales the interface by so many steps; 0 is back to its usual size.
    Zoom(i8),
    /// Multiplies the time between autoplay's moves.
    Pace(f32),
    Language,
    Palette,
    OpenMenu,
    HelpKeys,
    HelpRules,
    ChangeKeys,
    UsePreset(KeyPreset),
    ForgetKeys,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tool {
    Stone(Color),
    Symbol(Symbol),
    Letter,
    Number,
    Label,
    Line,
    Arrow,
    Dim,
    View,
    Erase,
    MoveStone,
    InsertMove,
    /// These two shape the library's search, and leave the record alone.
    Region,
    Draw(Brush),
    /// Copies a region to the clipboard.
    Picture,
    /// Confines the live analysis to a region.
    Confine,
}

/// What a click adds to the library's pattern.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Brush {
    /// Black and White in turn, with captures.
    Moves,
    Cell(Cell),
}
