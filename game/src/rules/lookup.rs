//! Tables of positions that were computed ahead of time. Each line has a game's moves, and then lists of columns.

use super::bitboard::{Bits, mirrored};
use super::coordinates::Column;
use super::game::Game;
use super::position::Position;

/// The cells where the columns of each list land, if `table` has `position` as it stands or in a mirror.
pub(crate) fn look_up<const LISTS: usize>(table: &str, position: Position) -> Option<[Bits; LISTS]> {
    table.split_terminator('\n').find_map(|line| {
        let mut words = line.split(' ');
        let moves = words.next().filter(|moves| moves.trim_matches('-').len() as u32 == position.discs())?;
        let listed = moves.parse::<Game>().ok()?.position();
        let (is_same, is_mirrored) = (listed == position, listed.mirrored() == position);
        (is_same || is_mirrored).then(|| {
            [(); LISTS].map(|()| {
                let columns =
                    words.next().unwrap_or_default().bytes().filter_map(|it| Column::numbered(it % 16));
                let cells = columns.fold(0, |cells, column| cells | listed.landing(column));
                (if is_same { cells } else { 0 }) | if is_mirrored { mirrored(cells) } else { 0 }
            })
        })
    })
}
