//! `convert --merge`.

use crate::support::{converted, game, info, pipe, text};

fn merged(games: &str) -> String {
    converted(&["--merge"], games)
}

#[test]
fn each_games_information_stands_where_it_branches_off() {
    let tree = merged(
        "(;PB[a]KM[6.5];B[aa];W[bb];B[cc])(;PB[b]RE[W+R];B[aa];W[dd];B[ee])(;PB[c];B[aa];W[bb];B[ff])",
    );
    assert_eq!(
        tree,
        "(;;B[aa](;W[bb](;B[cc]PB[a]KM[6.5])(;B[ff]PB[c]))(;W[dd]PB[b]RE[W+R];B[ee]))"
    );
    assert_eq!(info(&tree)["komi"], 6.5);
    assert_eq!(
        merged(&format!("{tree}(;PB[d];B[aa];W[dd];B[gg])")),
        "(;;B[aa](;W[bb](;B[cc]PB[a]KM[6.5])(;B[ff]PB[c]))(;W[dd](;B[ee]PB[b]RE[W+R])(;B[gg]PB[d])))"
    );
}

#[test]
fn a_game_with_no_move_of_its_own_gets_a_node() {
    assert_eq!(merged("(;PB[a];B[aa])(;PB[b];B[aa];W[bb])"), "(;;B[aa](;PB[a])(;W[bb]PB[b]))");
    assert_eq!(merged("(;PB[a];B[aa])(;PB[b];B[aa])"), "(;;B[aa](;PB[a])(;PB[b]))");
}

#[test]
fn copies_of_one_game_keep_its_information_in_the_root() {
    assert_eq!(
        merged("(;PB[a]RE[0]AN[x];B[aa])(;PB[a]AN[y]GC[z](;B[aa])(;B[bb]))(;;B[cc])"),
        "(;PB[a]RE[0]AN[x / y]GC[z](;B[aa])(;B[bb])(;B[cc]))"
    );
}

#[test]
fn other_games_of_the_same_players_are_no_copies() {
    assert_eq!(
        merged("(;PB[a]RE[B+R];B[aa])(;PB[a]PC[Seoul]HA[分先];B[bb])"),
        "(;(;B[aa]PB[a]RE[B+R])(;B[bb]PB[a]PC[Seoul]HA[分先]))"
    );
}

#[test]
fn information_that_is_spread_over_a_line_comes_together() {
    let spread = "(;PB[c];B[aa]RE[W+9];W[dd]KM[7])";
    let plain = "(;PB[b]RE[B+R];B[aa];W[cc])";
    let first = "(;W[dd]PB[c]RE[W+9]KM[7])";
    let second = "(;W[cc]PB[b]RE[B+R])";
    assert_eq!(merged(&[spread, plain].concat()), format!("(;;B[aa]{first}{second})"));
    assert_eq!(merged(&[plain, spread].concat()), format!("(;;B[aa]{second}{first})"));
    assert_eq!(merged(&spread.repeat(2)), spread);
}

#[test]
fn a_servers_spellings_do_not_move_into_a_move() {
    assert_eq!(
        merged("(TE[Cup]KO[7.5]PB[a];B[aa])(;AP[foxwq]KM[50]PB[b];B[bb])"),
        "(;(;B[aa]PB[a]EV[Cup]KM[7.5])(;B[bb]KM[0.5]PB[b]))"
    );
}

#[test]
fn of_two_things_that_exclude_each_other_the_first_stands() {
    assert_eq!(
        merged("(;;B[aa]TE[1]GB[1]TR[aa])(;;B[aa]BM[1]DM[1]HO[1]SQ[aa][bb]PL[B])"),
        "(;;B[aa]TE[1]GB[1]TR[aa]HO[1]SQ[bb])"
    );
}

/// Work that grew with the square would not finish.
#[test]
fn very_many_comments_on_one_node_are_all_kept() {
    let games: String = (0..100_000)
        .map(|number| format!("(;C[on {number}];B[aa]C[at {number}]LB[aa:{number}])"))
        .collect();
    let tree = game(pipe(&["convert", "--merge", "-", "-o", "-"], games.repeat(2)).stdout);
    for node in tree.main_line() {
        assert_eq!(node.comment().unwrap().split("\n\n").count(), 100_000);
    }
}

#[test]
fn a_game_that_would_pass_the_limit_is_left_out_whole() {
    let long = |first: &str| format!("(;;B[{first}]C[{first}]{})", ";W[];B[]".repeat(600_000));
    let output = pipe(&["convert", "--merge", "-", "-o", "-"], long("aa") + &long("bb"));
    assert!(
        text(&output.stderr).contains("game 2 cannot be merged: the tree would pass the limit")
    );
    assert_eq!(game(output.stdout).root().descendants().count(), 1_200_002);
}
