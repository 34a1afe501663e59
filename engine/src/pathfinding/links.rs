//! The links of a graph, filed by the bend that they leave.

/// A straight line that a body can walk from one bend to another.
#[derive(Clone, Copy)]
pub(super) struct Link {
    from: u32,
    pub to: u32,
    pub length: f32,
}

#[derive(Default)]
pub(super) struct Links {
    /// Every link in both directions. Once they are filed, they are sorted by their ends.
    all: Vec<Link>,
    /// The index of each bend's first link, and then the number of links.
    starts: Vec<usize>,
}

impl Links {
    pub fn clear(&mut self) {
        self.all.clear();
    }

    /// Adds a link, which counts from the next filing on.
    pub fn add(&mut self, [from, to]: [u32; 2], length: f32) {
        self.all.extend([Link { from, to, length }, Link { from: to, to: from, length }]);
    }

    /// Files the links between this many bends.
    pub fn file(&mut self, bends: usize) {
        let Self { all, starts } = self;
        all.sort_unstable_by_key(|link| (link.from, link.to));
        starts.clear();
        starts.extend((0..=bends as u32).map(|bend| all.partition_point(|link| link.from < bend)));
    }

    pub fn leaving(&self, bend: usize) -> &[Link] {
        &self.all[self.starts[bend]..self.starts[bend + 1]]
    }

    /// The groups of bends that links join.
    pub fn islands(&self) -> Vec<Vec<u32>> {
        let (mut islands, mut is_met) = (Vec::new(), vec![false; self.starts.len() - 1]);
        for first in 0..is_met.len() {
            if std::mem::replace(&mut is_met[first], true) {
                continue;
            }
            let (mut island, mut explored) = (vec![first as u32], 0);
            while let Some(&bend) = island.get(explored) {
                let ends = self.leaving(bend as usize).iter().map(|link| link.to);
                island
                    .extend(ends.filter(|&to| !std::mem::replace(&mut is_met[to as usize], true)));
                explored += 1;
            }
            islands.push(island);
        }
        islands
    }
}
