use super::*;
use crate::app::Rejection;

const FILE: &str = include_str!("../../../../tests/data/scores-1.txt");

fn import(tab: &mut Tab, text: &str) {
    tab.send(Event::ImportScores(Ok(text.to_owned())));
}

#[test]
fn scores_are_exported_in_the_documented_form_without_the_settings_or_the_game() {
    let mut tab = Tab::open(&Memory::holding(include_str!("../../../../tests/data/stored-4.txt")));
    tab.send(Event::ExportScores);
    assert_eq!(tab.others[0], Effect::SaveText { name: "files.scores-name.txt".into(), text: FILE.into() });
}

#[test]
fn an_import_keeps_the_better_of_each_figure_counts_once_and_can_be_taken_back() {
    let own = "four-in-a-row 4\nred 1\nyellow 9\ndraw 0\nfastest.medium 12\nsolved 4444445536\n";
    let memory = Memory::holding(own);
    let mut tab = Tab::open(&memory);
    import(&mut tab, FILE);
    assert_eq!(tab.view().offer.as_deref(), Some("files.imported"));
    import(&mut tab, &format!("\u{feff}{}", FILE.replace('\n', " \r\n\r\n")));
    assert_eq!(tab.spoken, ["files.nothing-new"]);
    let later = Tab::open(&memory);
    assert_eq!((later.scores().as_str(), later.view().progress[0].0), ("12,9,3,9", 2));
    tab.send(Event::Restore);
    assert_eq!((memory.item(KEY).unwrap().as_str(), tab.view().offer), (own, None));
}

#[test]
fn resets_imports_and_restores_in_any_order_neither_double_nor_lose_a_score() {
    for seed in 0..300 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut tab = Tab::open(&Memory::holding("four-in-a-row 4\nred 12\nyellow 1\nfastest.medium 12\n"));
        for _ in 0..8 {
            let events = [
                Event::ResetTally,
                Event::ClearRecords,
                Event::Restore,
                Event::ImportScores(Ok(FILE.into())),
            ];
            tab.send(rng.choice(events).unwrap());
            assert!(tab.app.store.data().scores().tally.0[0] <= 12, "seed {seed}");
        }
        (0..8).for_each(|_| tab.send(Event::Restore));
        assert_eq!(tab.scores(), "12,1,0,12", "seed {seed}");
    }
}

#[test]
fn taking_an_import_back_keeps_what_another_tab_has_won_since() {
    let memory = Rc::default();
    let mut tab = Tab::open(&memory);
    import(&mut tab, FILE);
    memory
        .write(KEY, &memory.item(KEY).unwrap().replace("red 12", "red 13").replace("medium 9", "medium 5"))
        .unwrap();
    tab.send(Event::Restore);
    assert_eq!(tab.scores(), "1,0,0,5");
}

#[test]
fn a_later_release_s_file_gives_what_this_one_knows() {
    let mut tab = Tab::new();
    import(
        &mut tab,
        "four-in-a-row-scores 7\nred 2\nstreak 5\nfastest.unheard-of 9\nsolved 1 4453474745\nend\n",
    );
    assert_eq!((tab.scores().as_str(), tab.app.store.data().solved()), ("2,0,0,", "4453474745"));
}

#[test]
fn a_wrong_file_is_refused_with_its_cause_and_changes_nothing() {
    for (file, cause) in [
        (Ok(String::new()), "not-scores"),
        (Ok("<!doctype html>".to_owned()), "not-scores"),
        (Ok(FILE.replace("red 12", "red -1")), "bad-line 2"),
        (Ok(FILE.replace("medium 9", "medium 3")), "bad-line 5"),
        (Ok(FILE.repeat(2)), "bad-line 7"),
        (Ok(FILE.repeat(3000)), "too-large"),
        (Err(Rejection::Unopened), "unopened"),
    ] {
        let memory = Rc::default();
        let mut tab = Tab::open(&memory);
        tab.send(Event::ImportScores(file));
        let words = format!("files.not-imported files.{cause}");
        assert_eq!((tab.view().exchange.file_note, memory.item(KEY)), (Some((words.clone(), true)), None));
        assert_eq!(tab.spoken, [words]);
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    for length in FILE.find('\n').unwrap()..FILE.len() - 1 {
        let mut tab = Tab::new();
        import(&mut tab, &FILE[..length]);
        assert_eq!(tab.spoken, ["files.not-imported files.cut-off"], "at {length}");
    }
}
