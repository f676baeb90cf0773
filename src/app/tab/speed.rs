//! How fast an engine works, from the results of a review.

use std::time::{Duration, Instant};

/// A shorter stretch says little.
const LEAST_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct SpeedGauge {
    /// Until the first result the engine was loading, so that one's visits do not count either.
    first_result: Option<Instant>,
    visits: f32,
}

impl SpeedGauge {
    pub fn count(&mut self, visits: u32, now: Instant) {
        match self.first_result {
            Some(_) => self.visits += visits as f32,
            None => self.first_result = Some(now),
        }
    }

    pub fn visits_per_second(&self, now: Instant) -> Option<u32> {
        let spent = now.saturating_duration_since(self.first_result?);
        let speed = (spent >= LEAST_TIME).then(|| (self.visits / spent.as_secs_f32()) as u32);
        speed.filter(|&speed| speed > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_speed_is_of_what_was_searched_after_loading_and_takes_a_while_to_know() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut gauge = SpeedGauge::default();
        gauge.count(400, at(60));
        assert_eq!(gauge.visits_per_second(at(80)), None);
        gauge.count(600, at(65));
        assert_eq!(gauge.visits_per_second(at(65)), None);
        gauge.count(400, at(80));
        assert_eq!(gauge.visits_per_second(at(80)), Some(50));
    }
}
