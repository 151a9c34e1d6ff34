//! Keeps the cheapest of many candidates.

/// The cheapest candidates offered. Among equals the earliest wins, so the result is the same on every machine.
pub struct Shortlist<T> {
    candidates: Vec<(i32, T)>,
    capacity: usize,
    /// Enough candidates cost no more than this.
    limit: i32,
    sorted: Vec<(i32, T)>,
    counts: Vec<u32>,
}

impl<T: Copy> Shortlist<T> {
    pub fn new(capacity: usize) -> Self {
        Self { candidates: Vec::new(), capacity, limit: i32::MAX, sorted: Vec::new(), counts: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.candidates.clear();
        self.limit = i32::MAX;
    }

    #[inline]
    pub fn offer(&mut self, cost: i32, candidate: T) {
        if cost < self.limit {
            self.candidates.push((cost, candidate));
            if self.candidates.len() == 2 * self.capacity {
                self.ranked();
            }
        }
    }

    /// The candidates, cheapest first. Costs lie close together, so this sorts by counting.
    pub fn ranked(&mut self) -> &[(i32, T)] {
        let costs = || self.candidates.iter().map(|&(cost, _)| cost);
        let (Some(least), Some(most)) = (costs().min(), costs().max()) else { return &[] };
        self.counts.clear();
        self.counts.resize((most - least + 1) as usize, 0);
        costs().for_each(|cost| self.counts[(cost - least) as usize] += 1);
        let mut start = 0;
        for count in &mut self.counts {
            start += std::mem::replace(count, start);
        }
        self.sorted.clone_from(&self.candidates);
        for &candidate in &self.candidates {
            let place = &mut self.counts[(candidate.0 - least) as usize];
            self.sorted[*place as usize] = candidate;
            *place += 1;
        }
        std::mem::swap(&mut self.candidates, &mut self.sorted);
        if self.candidates.len() > self.capacity {
            self.candidates.truncate(self.capacity);
            self.limit = self.candidates[self.capacity - 1].0;
        }
        &self.candidates
    }
}
