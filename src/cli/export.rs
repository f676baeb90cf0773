//! `kosumi export`: diagrams, books, animations and worksheets.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::inputs::{self, ReadOptions};
use super::output::{Console, Stop};
use crate::diagram::Style;
use crate::export::{self, Exported, Kind, Options, Paper};
use crate::record::{Node, NodeId, notation};
use crate::store::Inputs;
use crate::store::door::{self, Content};

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Png,
    Svg,
    Pdf,
    Gif,
    Txt,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum StyleName {
    Wood,
    Print,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The record, or a folder of problems; - is standard input
    file: PathBuf,
    /// The file to write: .svg, .png, .pdf, .gif or .txt; - is standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Show the position after this move [default: the last]
    #[arg(long, value_name = "N")]
    r#move: Option<usize>,
    /// Number the moves from this one on
    #[arg(long, value_name = "N")]
    from: Option<usize>,
    /// Make a figure per N moves: pages in a PDF, OUT-1, OUT-2, … for pictures
    #[arg(long, value_name = "N")]
    per_figure: Option<std::num::NonZeroUsize>,
    /// The format, where OUT does not tell [default for -: txt]
    #[arg(long)]
    format: Option<FormatName>,
    /// Wood, or black and white [default: print for PDF, else wood]
    #[arg(long)]
    style: Option<StyleName>,
    /// The picture's width in pixels [default: 900, or 600 for GIF]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(i64::from(*Options::WIDTHS.start())..=i64::from(*Options::WIDTHS.end())))]
    width: Option<u32>,
    /// Show only the part between two corners, such as A1-K10 or aa:jj
    #[arg(long, value_name = "CORNERS")]
    region: Option<String>,
    /// Leave out the coordinates
    #[arg(long)]
    no_coordinates: bool,
    /// The paper of a PDF
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// Print the games as problems, with the solutions at the end. A folder always is
    #[arg(long)]
    worksheet: bool,
    #[command(flatten)]
    read: ReadOptions,
}

fn options(arguments: &Arguments) -> Result<Options, Stop> {
    let named = arguments
        .format
        .map(|name| Kind::ALL[name as usize])
        .or_else(|| Kind::of(&arguments.output));
    let kind = named.or((arguments.output == Path::new("-")).then_some(Kind::Text));
    let usual = Options::new(
        kind.ok_or(Stop::Usage("OUT must end in .svg, .png, .pdf, .gif or .txt".to_owned()))?,
    );
    Ok(Options {
        last_move: arguments.r#move,
        first_numbered: arguments.from,
        per_figure: arguments.per_figure.map(usize::from),
        style: arguments.style.map_or(usual.style, |name| {
            if name == StyleName::Wood { Style::Wood } else { Style::Print }
        }),
        coordinates: !arguments.no_coordinates,
        width: arguments.width.unwrap_or(usual.width),
        paper: if arguments.paper == PaperName::A4 { Paper::A4 } else { Paper::Letter },
        ..usual
    })
}

fn make(
    arguments: &Arguments,
    records: Vec<PathBuf>,
    console: &mut Console,
) -> Result<Exported, Stop> {
    let path = &arguments.file;
    let mut options = options(arguments)?;
    let is_worksheet = arguments.worksheet || path.is_dir();
    if is_worksheet && options.kind != Kind::Pdf {
        return Err(Stop::Usage("a folder or a worksheet can only become a PDF".to_owned()));
    }
    let games = if path.is_dir() {
        let (games, failures) = export::problems_in(records);
        for (path, error) in &failures {
            console.reject(path, error);
        }
        games
    } else {
        let reading = arguments.read.read(path).map_err(|error| Stop::about(path, error))?;
        console.warn(path, &reading.warnings);
        reading.games
    };
    let game = games.first().ok_or_else(|| Stop::about(path, "no problem could be read"))?;
    if let Some(region) = &arguments.region {
        let is_on_all = |&(from, to): &_| {
            games
                .iter()
                .take(if is_worksheet { usize::MAX } else { 1 })
                .all(|game| game.size().contains(from) && game.size().contains(to))
        };
        let corners = notation::named_region(region, game.size()).filter(is_on_all);
        options.region = Some(corners.ok_or_else(|| {
            Stop::Usage(format!(
                "--region: “{region}” is not two points of the board, such as A1-K10"
            ))
        })?);
    }
    let exported = match is_worksheet {
        true => export::worksheet(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            &games,
            &options,
        ),
        false => {
            export::export(game, &game.main_line().map(Node::id).collect::<Vec<NodeId>>(), &options)
        }
    };
    exported.map_err(|error| Stop::about(path, error))
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Stop> {
    let records = inputs::expand(std::slice::from_ref(&arguments.file), console);
    let inputs = Inputs::of(&records);
    door::check_for_export(&arguments.output)
        .map_err(|error| Stop::about(&arguments.output, error))?;
    let exported = make(arguments, records, console)?;
    if exported.files.len() > 1 && arguments.output == Path::new("-") {
        return Err(Stop::Usage("several pictures cannot go to standard output".to_owned()));
    }
    for warning in &exported.warnings {
        console.note(format_args!("{}: warning: {warning}", arguments.output.display()))
    }
    let job = door::Job { inputs: Some(&inputs), ..door::Job::default() };
    let mut files = exported.named(&arguments.output);
    files.try_for_each(|(path, bytes)| console.write(&path, Content::Export(bytes), job))
}
