//! What each of the coach's messages claims, by its words in `content/en/strings.toml`.

use super::grid::above;
use super::plans::Drawing;
use super::referee::{QUICK, Referee, after, open_columns};
use super::said::Said;
use crate::app::view::View;
use crate::fixtures::{Grid, LINES, all_cells};
use crate::rules::{Cell, Column, Game, Outcome, Side};

/// What a message speaks of. The side to move in `game` is the player.
#[derive(Clone, Default)]
pub(super) struct Scene {
    pub(super) game: Game,
    /// The move that is judged, described or advised.
    pub(super) played: Option<Column>,
    /// The mistake in whose place that move is tried or advised.
    pub(super) mistake: Option<Column>,
    /// The game that is under review.
    pub(super) whole: Game,
    /// The cells with a dotted ring.
    pub(super) rings: Vec<Cell>,
    /// The value of each cell's `data-share`.
    pub(super) shares: Vec<(Cell, &'static str)>,
}

impl Scene {
    pub(super) fn new(game: &Game, played: Option<Column>) -> Self {
        Self { game: game.clone(), played, ..Self::default() }
    }

    /// With what `view` draws on the board. The advised cell's solid ring hides a dotted one.
    pub(super) fn drawn(mut self, view: &View) -> Self {
        let cells = || all_cells().zip(view.columns.iter().flat_map(|column| &column.cells));
        self.rings = cells().filter(|(_, view)| view.mark == Some("reason")).map(|(cell, _)| cell).collect();
        self.shares = cells().filter_map(|(cell, view)| Some((cell, view.share?))).collect();
        self
    }

    fn player(&self) -> Side {
        self.game.position().turn()
    }

    pub(super) fn bears_out(&self, said: &Said, referee: &mut Referee) -> bool {
        let (grid, player) = (Grid::of(&self.game), self.player());
        let (part, name) = said.key.split_once('.').unwrap();
        said.names("opponent", player.other())
            && match part {
                "nudge" => said.names("side", player) && self.nudge(name, said, &grid, referee),
                "hint" => self.hint(name, said, &grid, referee),
                "review" => self.review(name, said, &grid, referee),
                "line" => said.names("side", player) && self.step(name, said, &grid),
                "plan" => {
                    let (shares, marks) = (self.shares.clone(), self.rings.clone());
                    Drawing { grid, winner: player.other(), shares, marks }.bears_out(said)
                }
                "exercise" if name == "defends" => {
                    let after = grid.with(said.column("column"), player).unwrap();
                    said.names("side", player)
                        && self.played == Some(said.column("column"))
                        && !after.wins_within(player.other(), 3)
                }
                "training" | "repertoire" => self.training(name, said, &grid, referee),
                "exercise" | "puzzle" => self.attempt(name, said, referee),
                _ => panic!("nothing judges {said:?}"),
            }
    }

    /// A warning must not be of the very move that the hint goes on to advise.
    fn nudge(&self, name: &str, said: &Said, grid: &Grid, referee: &mut Referee) -> bool {
        let (game, player, advised) = (&self.game, self.player(), self.played.unwrap());
        let (opponent, rings) = (player.other(), &self.rings);
        let is_under = |cell: Cell| grid.threats(opponent).contains(&above(cell));
        let ringed_columns = || rings.iter().map(|cell| cell.column);
        let rings_discs = || {
            Side::ALL.into_iter().any(|side| rings.iter().all(|&cell| grid.at(cell) == Some(side)))
                && said.lists(ringed_columns())
        };
        let rings_moves = || {
            rings.iter().all(|&cell| grid.is_playable(cell))
                && ringed_columns().any(|column| column == advised)
                && said.lists(ringed_columns())
        };
        match name {
            "can-win" => grid.wins_within(player, 1),
            "must-block" => grid.wins_within(opponent, 1) && !grid.wins_within(player, 1),
            "can-double" => grid.can_double(player),
            "can-force" => referee.wins_in(game) < u32::MAX || referee.sign(game) > 0,
            "can-force-by-threat" => {
                referee.wins_in(game) < u32::MAX && grid.with(advised, player).unwrap().wins_within(player, 1)
            }
            "cornered" => grid.playable().all(is_under) && !grid.wins_within(player, 1),
            "double-coming" => grid.can_double(opponent),
            "under-threat" => grid.playable().any(is_under) && !is_under(grid.landing(advised).unwrap()),
            "lost" => referee.lasts(game) <= QUICK,
            "danger" => {
                open_columns(game).any(|column| referee.loses_in(game, column) <= QUICK)
                    && referee.loses_in(game, advised) > QUICK
            }
            "calm" => referee.wins_in(game) > QUICK && referee.loses_in(game, advised) > QUICK,
            "two-discs" => rings.len() == 2 && rings_discs(),
            "many-discs" => rings.len() > 2 && rings_discs(),
            "only-cell" => grid.playable().count() == 1 && rings_moves(),
            "two-cells" => rings.len() == 2 && rings_moves(),
            "many-cells" => rings.len() > 2 && rings_moves(),
            "puzzle-is-lost" => referee.has_better(game, advised),
            _ => panic!("nothing judges {said:?}"),
        }
    }

    /// Whatever its reason, the advised column must keep the outcome.
    fn hint(&self, name: &str, said: &Said, grid: &Grid, referee: &mut Referee) -> bool {
        let (game, player, advised) = (&self.game, self.player(), said.column("column"));
        let (opponent, rings) = (player.other(), &self.rings);
        let (cell, after) = (grid.landing(advised).unwrap(), grid.with(advised, player).unwrap());
        let mut others = open_columns(game).filter(|&other| other != advised);
        let row_threats = || {
            let in_row = |it: &Cell| u32::from(it.row) == said.number("row") && rings.contains(it);
            after.waiting_threats(player).into_iter().filter(in_row).collect::<Vec<_>>()
        };
        let has_parity =
            || said.number("row") % 2 == player.pick(1, 0) && name.contains(player.pick("odd", "even"));
        let over_other = || above(grid.landing(said.column("other")).unwrap());
        let (sign, is_safe) = (referee.sign_of(game, advised), !after.wins_within(opponent, 1));
        self.played == Some(advised)
            && sign == referee.sign(game)
            && match name {
                "wins-now" => after.outcome() == Some(Outcome::Win(player)),
                "blocks" => grid.playable_threats(opponent) == [cell] && is_safe,
                "blocks-in-vain" => grid.completes(cell, opponent) && grid.is_lost(player, 1),
                "cornered" => grid.playable().all(|cell| grid.threats(opponent).contains(&above(cell))),
                "double-threat" => {
                    grid.doubles(advised, player)
                        && rings.len() == 2
                        && rings.iter().all(|cell| after.threats(player).contains(cell))
                }
                "forces-win" => referee.wins_within(game, advised, said.number("moves")),
                "stops-open-two" => {
                    grid.open_twos(opponent).iter().any(|five| five.contains(&cell))
                        && after.open_twos(opponent).is_empty()
                        && is_safe
                }
                "odd-threat" | "even-threat" => {
                    has_parity() && row_threats().iter().any(|threat| !grid.threats(player).contains(threat))
                }
                "holds-odd-threat" | "holds-even-threat" => {
                    has_parity() && row_threats().iter().any(|threat| grid.threats(player).contains(threat))
                }
                "reaches-plan" => {
                    let is_ringed =
                        |line: &[Cell; 4]| line.iter().all(|it| *it == cell || rings.contains(it));
                    sign > 0 && LINES.iter().any(is_ringed) && after.is_won_by_answering(player)
                }
                "takes-cell" => {
                    let theirs = grid.with(advised, opponent).unwrap().threats(opponent);
                    let is_named = |it: &&Cell| u32::from(it.row) == said.number("row") && rings.contains(it);
                    theirs.iter().filter(is_named).any(|threat| !grid.threats(opponent).contains(threat))
                }
                "threatens" => {
                    is_safe
                        && after.playable_threats(player).iter().any(|it| it.column == said.column("other"))
                }
                "builds-line" => LINES.iter().any(|line| {
                    line.contains(&cell)
                        && line
                            .iter()
                            .all(|it| (*it == cell || rings.contains(it)) && after.at(*it) != Some(opponent))
                        && line.iter().any(|&it| grid.at(it) == Some(player))
                        && line
                            .iter()
                            .any(|&it| after.at(it).is_none() && u32::from(it.row) == said.number("row"))
                }),
                "only-win" => sign > 0 && others.all(|other| referee.sign_of(game, other) <= 0),
                "only-move" => sign >= 0 && others.all(|other| referee.sign_of(game, other) < 0),
                "avoids-threat" => sign >= 0 && grid.threats(opponent).contains(&over_other()),
                "keeps-threat" => after.waiting_threats(player).contains(&over_other()),
                "keeps-win" => sign > 0,
                "keeps-draw" => sign == 0,
                "stubborn" => sign < 0 && referee.loses_in(game, advised) > QUICK,
                "all-lose" => sign < 0 && is_safe && referee.loses_in(game, advised) == referee.lasts(game),
                _ => panic!("nothing judges {said:?}"),
            }
    }

    fn review(&self, name: &str, said: &Said, grid: &Grid, referee: &mut Referee) -> bool {
        let (game, player, played) = (&self.game, self.player(), self.played.unwrap());
        let (opponent, next, answer) = (player.other(), after(game, played), || said.column("column"));
        let (cell, after) = (grid.landing(played).unwrap(), grid.with(played, player).unwrap());
        let signs = (referee.sign(game), referee.sign_of(game, played));
        let is_kept = signs.0 == signs.1;
        let outlasts_mistake = |referee: &mut Referee| {
            answer() == played
                && referee.loses_in(game, played) > referee.loses_in(game, self.mistake.unwrap())
        };
        let is_numbered = || {
            [said.number("ply"), said.number("total")]
                == [&next, &self.whole].map(|it| it.moves().len() as u32)
        };
        match name {
            "move-of" | "lesson-move" => is_numbered(),
            "deciding-move" => {
                let mut later = self.whole.moves().iter().enumerate().skip(next.moves().len());
                is_numbered()
                    && !is_kept
                    && later.all(|(index, &column)| referee.keeps(&self.whole.first(index), column))
            }
            "summary" | "nothing-to-keep" | "win-held" => self.summary(name, said, referee),
            "winning" => signs.1 != 0 && said.names("side", if signs.1 > 0 { player } else { opponent }),
            "level" => signs.1 == 0,
            "inaccuracy" => !is_kept && referee.loses_in(game, played) > QUICK,
            "win-to-draw" => signs == (1, 0),
            "win-to-loss" => signs == (1, -1),
            "draw-to-loss" => signs == (0, -1),
            "missed-win" => grid.wins_within(player, 1) && !grid.completes(cell, player),
            "missed-quick-win" => {
                let moves = said.number("moves");
                referee.wins_in(game) == moves && !referee.wins_within(game, played, moves)
            }
            "no-block" => {
                let threats = grid.playable_threats(opponent);
                answer() != played
                    && threats.iter().any(|it| it.column == answer() && self.rings.contains(it))
            }
            "under-threat" => grid.threats(opponent).contains(&above(cell)),
            "spoils-threat" => grid.threats(player).contains(&above(cell)),
            "left-open-two" => {
                let is_answered = |five: &[Cell; 5]| five[1..4].contains(&after.landing(answer()).unwrap());
                after.doubles(answer(), opponent) && after.open_twos(opponent).iter().any(is_answered)
            }
            "allows-double-threat" => after.doubles(answer(), opponent),
            "allows-win" => referee.wins_within(&next, answer(), said.number("moves")),
            "allows-distant-win" => referee.sign_of(&next, answer()) > 0,
            "allows-row-threat" => {
                let threats = after.with(answer(), opponent).unwrap().waiting_threats(opponent);
                threats.iter().any(|it| u32::from(it.row) == said.number("row") && self.rings.contains(it))
                    && referee.sign_of(&next, answer()) > 0
            }
            "escaped" => {
                referee.loses_in(game, played) <= QUICK
                    && self.whole.outcome() != Some(Outcome::Win(opponent))
            }
            "trapped" | "still-lost" => signs.0 < 0,
            "good-move" => is_kept && (after.outcome().is_some() || !after.wins_within(opponent, 1)),
            "better" => self.mistake != self.played && self.bears_out(&said.values["reason"], referee),
            "holds-longer" => outlasts_mistake(referee),
            "tried-wrong" => answer() == played && referee.has_better(game, played),
            "tried-worsens" => !is_kept && outlasts_mistake(referee),
            "tried-avoids" => {
                let was_kept = referee.keeps(game, self.mistake.unwrap());
                is_kept && answer() == played && (!was_kept || outlasts_mistake(referee))
            }
            "tried-wins" => answer() == played && signs.1 > 0,
            _ => panic!("nothing judges {said:?}"),
        }
    }

    /// Of all the player's moves.
    fn summary(&self, name: &str, said: &Said, referee: &mut Referee) -> bool {
        let own = self.whole.moves().iter().enumerate().skip(self.player().pick(0, 1)).step_by(2);
        let signs = own.map(|(index, &column)| {
            let game = self.whole.first(index);
            (referee.sign(&game), referee.sign_of(&game, column))
        });
        let signs: Vec<(i8, i8)> = signs.collect();
        let chances = || signs.iter().filter(|(before, _)| *before >= 0);
        let kept = chances().filter(|(before, after)| before == after).count();
        let held = signs.split(|&(_, after)| after <= 0).map(<[_]>::len).max().unwrap();
        let number = |name| said.number(name) as usize;
        said.names("side", self.player())
            && match name {
                "summary" => (number("kept"), number("total")) == (kept, chances().count()),
                "win-held" => number("moves") == held,
                _ => chances().count() == 0,
            }
    }

    fn step(&self, name: &str, said: &Said, grid: &Grid) -> bool {
        let (player, opponent) = (self.player(), self.player().other());
        let Some(played) = self.played else { return name == "start" };
        let (cell, after) = (grid.landing(played).unwrap(), grid.with(played, player).unwrap());
        let (blocks, last) = (grid.completes(cell, opponent), self.game.last_cell());
        if name == "goes-on" {
            return after.outcome().is_none();
        }
        said.column("column") == played
            && match name {
                "wins" => after.outcome() == Some(Outcome::Win(player)),
                "blocks-in-vain" => blocks && after.wins_within(opponent, 1),
                "cornered" => grid.is_lost(player, 1) && grid.threats(opponent).contains(&above(cell)),
                "double-threat" => grid.doubles(played, player),
                "threatens" => after.wins_within(player, 1) && !after.wins_within(opponent, 1),
                "blocks" => blocks && !after.wins_within(opponent, 1),
                "lays-threat" => {
                    after.waiting_threats(player).iter().any(|it| !grid.threats(player).contains(it))
                }
                "on-top" => last.map(above) == Some(cell),
                "in-spare" => last.is_some_and(|last| last.column != played),
                "plays" => true,
                _ => panic!("nothing judges {said:?}"),
            }
    }

    /// The move that is advised or corrected is the one that the message names.
    fn training(&self, name: &str, said: &Said, grid: &Grid, referee: &mut Referee) -> bool {
        let (game, named) = (&self.game, said.column("column"));
        let by_rule = || {
            let [wins, blocks] =
                Side::ALL.map(|side| grid.playable_threats(side).first().map(|it| it.column));
            wins.or(blocks).or(game.moves().last().copied()).unwrap_or(Column::CENTRE)
        };
        let cell = || Cell { column: named, row: said.number("row") as u8 };
        let ends_ringed_line = || {
            let is_open = |it: &Cell| self.rings.contains(it) && grid.at(*it) != Some(Side::Yellow);
            grid.at(cell()).is_none()
                && LINES.iter().any(|line| line.contains(&cell()) && line.iter().all(is_open))
        };
        referee.sign(game) > 0
            && match name {
                "aim" => ends_ringed_line() && !grid.completes(cell(), Side::Red),
                "keep-threat" => ends_ringed_line() && grid.waiting_threats(Side::Red).contains(&cell()),
                "slip" => self.played == Some(named) && !referee.keeps(game, named),
                "win-went" => {
                    said.number("number") as usize == game.moves().len() / 2 + 1
                        && !referee.keeps(game, named)
                }
                "wins-too" => self.played == Some(named) && referee.keeps(game, named),
                "by-the-rule" => named == by_rule() && referee.keeps(game, named),
                "exception" => named != by_rule() && referee.keeps(game, named),
                _ => panic!("nothing judges {said:?}"),
            }
    }

    /// Of a move that does not solve an exercise, a puzzle or a drill.
    fn attempt(&self, name: &str, said: &Said, referee: &mut Referee) -> bool {
        let (game, played) = (&self.game, self.played.unwrap());
        (!said.values.contains_key("column") || said.column("column") == played)
            && match name {
                "wins-later" => referee.sign_of(game, played) > 0 && referee.has_better(game, played),
                "loses-sooner" => referee.sign(game) < 0 && referee.has_better(game, played),
                "slip" => !referee.wins_within(game, played, said.number("moves")),
                "no-defence" => referee.has_better(game, played),
                _ => panic!("nothing judges {said:?}"),
            }
    }
}
