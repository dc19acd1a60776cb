//! The queue of work that runs in slices. The most urgent job goes first, and dropping a job cancels it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::coach::Study;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    /// What takes a few milliseconds: the refutation of a wrong move in the guide, and the order of a board's moves.
    Exercise,
    Reply,
    /// What the player has just asked the coach.
    Coach,
    Review,
    /// Nobody is waiting for it.
    Drill,
    /// How long the game lasts after each column, which can take a minute.
    Distances,
}

/// How work stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Working,
    /// It has something new to show, and more to do.
    Found,
    Done,
}

pub(crate) trait Work {
    /// Visits up to `nodes`.
    fn step(&mut self, nodes: u32) -> Progress;
}

impl<T> Work for Study<T> {
    fn step(&mut self, nodes: u32) -> Progress {
        match (self.advance(nodes), self.take_news()) {
            (false, _) => Progress::Done,
            (true, true) => Progress::Found,
            (true, false) => Progress::Working,
        }
    }
}

/// The owner's hold on its work.
pub(crate) type Job<T> = Rc<RefCell<T>>;

#[derive(Default)]
pub(crate) struct Jobs(Vec<(Priority, Weak<RefCell<dyn Work>>)>);

impl Jobs {
    pub(crate) fn add(&mut self, priority: Priority, job: Rc<RefCell<dyn Work>>) {
        self.0.retain(|(_, queued)| queued.strong_count() > 0);
        let place = self.0.iter().take_while(|&&(queued, _)| queued <= priority).count();
        self.0.insert(place, (priority, Rc::downgrade(&job)));
    }

    #[cfg(test)]
    pub(crate) fn most_urgent(&self) -> Option<Priority> {
        self.0.first().map(|&(priority, _)| priority)
    }

    /// Advances the first job. It is `Done` only once every job is.
    pub(crate) fn step(&mut self, nodes: u32) -> Progress {
        let Some((_, first)) = self.0.first() else { return Progress::Done };
        match first.upgrade().map_or(Progress::Done, |job| job.borrow_mut().step(nodes)) {
            Progress::Done => {
                self.0.remove(0);
                if self.0.is_empty() { Progress::Done } else { Progress::Found }
            }
            progress => progress,
        }
    }
}

#[test]
fn an_urgent_job_goes_first_and_a_dropped_one_is_passed_over() {
    struct Countdown(u32);
    impl Work for Countdown {
        fn step(&mut self, _: u32) -> Progress {
            self.0 -= 1;
            if self.0 == 0 { Progress::Done } else { Progress::Working }
        }
    }
    let mut jobs = Jobs::default();
    let [dropped, coach, reply] = [2; 3].map(|steps| Rc::new(RefCell::new(Countdown(steps))));
    jobs.add(Priority::Coach, dropped.clone());
    jobs.add(Priority::Coach, coach.clone());
    jobs.add(Priority::Reply, reply.clone());
    drop(dropped);
    let steps = [(); 5].map(|()| (jobs.step(1), reply.borrow().0, coach.borrow().0));
    let (working, found, done) = (Progress::Working, Progress::Found, Progress::Done);
    assert_eq!(steps, [(working, 1, 2), (found, 0, 2), (found, 0, 2), (working, 0, 1), (done, 0, 0)]);
}
