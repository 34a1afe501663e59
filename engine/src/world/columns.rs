//! Pools stored as one vector for each field.

use crate::crew::Hands;
use crate::profiling;

/// Declares a pool, and the row that is pushed into it.
///
/// Entities stay in order of arrival, which is the order of their ids. So visiting by index is
/// visiting by id, and an id is found by binary search with no table to keep in step.
macro_rules! columns {
    (
        $(#[$meta:meta])*
        pub struct $pool:ident of $row:ident {
            $($(#[$column_meta:meta])* $visibility:vis $column:ident: $element:ty,)*
        }
        beside { $($(#[$extra_meta:meta])* $extra:ident: $extra_type:ty,)* }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Default, educe::Educe)]
        #[educe(Clone)]
        pub struct $pool {
            $($(#[$column_meta])* $visibility $column: Vec<$element>,)*
            $($(#[$extra_meta])* $extra: $extra_type,)*
        }

        /// One value for every column, so that nothing can be left over from another entity.
        struct $row {
            $($column: $element,)*
        }

        impl $pool {
            /// How many entities the pool holds.
            pub fn len(&self) -> usize {
                self.id.len()
            }

            /// Whether the pool holds no entities.
            pub fn is_empty(&self) -> bool {
                self.id.is_empty()
            }

            #[inline(always)]
            fn push(&mut self, row: $row) {
                if self.id.len() == self.id.capacity() {
                    let room = $crate::world::columns::headroom(self.id.len());
                    $(self.$column.reserve_exact(room);)*
                }
                $(self.$column.push(row.$column);)*
            }

            #[allow(dead_code, reason = "not every pool is ever emptied")]
            fn remove_all_rows(&mut self) {
                $(self.$column.clear();)*
            }

            /// The bytes of one entity, over all columns.
            pub(crate) const ROW_BYTES: usize = 0 $(+ size_of::<$element>())*;

            /// Removes the entities at these ascending indices.
            fn remove_rows(&mut self, indices: &[usize]) {
                if !indices.is_empty() {
                    let len = self.len();
                    $crate::world::columns::remove_from_each(
                        &mut [$(&mut self.$column,)*],
                        len,
                        indices,
                    );
                }
            }
        }
    };
}
pub(super) use columns;

/// Declares a view of some columns of a pool, which can be cut into parts for several threads. An
/// index into a part counts from that part's first entity.
macro_rules! column_view {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $view:ident of $pool:ident {
            reads { $($read:ident: $read_type:ty,)* }
            writes { $($written:ident: $written_type:ty,)* }
        }
    ) => {
        $(#[$meta])*
        $visibility struct $view<'a> {
            $(pub $read: &'a [$read_type],)*
            $(pub $written: &'a mut [$written_type],)*
        }

        impl<'a> $view<'a> {
            /// Has `work` done on the whole pool, in parts if there are hands to share it. It also
            /// gets the index of each part's first entity.
            #[inline(always)]
            pub fn share(pool: &'a mut $pool, work: impl Fn(usize, &mut Self) + Sync) {
                let hands = $crate::crew::Hands::for_work_on(pool.len());
                if hands.is_alone() {
                    return work(0, &mut Self { $($read: &pool.$read,)* $($written: &mut pool.$written,)* });
                }
                let part_len = hands.part_len();
                $(let mut $read = pool.$read.chunks(part_len);)*
                $(let mut $written = pool.$written.chunks_mut(part_len);)*
                let parts = std::iter::from_fn(move || {
                    Some(Self { $($read: $read.next()?,)* $($written: $written.next()?,)* })
                });
                hands.share(parts.enumerate(), |(number, mut part)| work(number * part_len, &mut part));
            }
        }
    };
}
pub(crate) use column_view;

/// The room that a full column of this length gains. Doubling would leave a large horde with up to
/// half of its memory unused.
pub(super) fn headroom(len: usize) -> usize {
    len / 128 + 256
}

/// Resizes a buffer that has an element for each entity, growing it as a column grows.
pub(crate) fn resize_snugly<T: Copy>(buffer: &mut Vec<T>, len: usize, filler: T) {
    if len > buffer.capacity() {
        buffer.reserve_exact(len + headroom(len) - buffer.len());
    }
    buffer.resize(len, filler);
}

/// A column of any type.
pub(super) trait Column: Send {
    /// Removes the elements at these ascending indices, moving each survivor once.
    fn close_gaps(&mut self, gaps: &[usize]);

    /// Copies the elements at some ascending indices to the place `to` and those after it.
    fn move_up(&mut self, survivors: &[u32], to: usize);

    fn shorten_to(&mut self, len: usize);
}

impl<T: Copy + Send> Column for Vec<T> {
    fn close_gaps(&mut self, gaps: &[usize]) {
        for (closed, &gap) in gaps.iter().enumerate() {
            let next_gap = gaps.get(closed + 1).copied().unwrap_or(self.len());
            self.copy_within(gap + 1..next_gap, gap - closed);
        }
    }

    fn move_up(&mut self, survivors: &[u32], to: usize) {
        for (place, &survivor) in (to..).zip(survivors) {
            self[place] = self[survivor as usize];
        }
    }

    fn shorten_to(&mut self, len: usize) {
        self.truncate(len);
    }
}

/// Removes the elements at some ascending indices from columns of `len` elements.
pub(super) fn remove_from_each(columns: &mut [&mut dyn Column], len: usize, gaps: &[usize]) {
    /// Runs of survivors that are shorter than this are not worth a call to copy each.
    const SHORT_RUN: usize = 8;
    if len - gaps[0] < gaps.len() * SHORT_RUN {
        move_up_one_by_one(columns, len, gaps);
    } else {
        Hands::for_work_on(len).share(columns.iter_mut(), |column| {
            profiling::scope!("closing gaps");
            column.close_gaps(gaps);
        });
    }
    columns.iter_mut().for_each(|column| column.shorten_to(len - gaps.len()));
}

/// Closes the gaps of a hail of shots. The survivors are listed once for all columns, a stretch at
/// a time, and with no branch that depends on which they are.
fn move_up_one_by_one(columns: &mut [&mut dyn Column], len: usize, mut gaps: &[usize]) {
    const STRETCH: usize = 256;
    let mut to = gaps[0];
    for first in (to..len).step_by(STRETCH) {
        let (mut survives, mut survivors, mut count) = ([true; STRETCH], [0; STRETCH], 0);
        let end = len.min(first + STRETCH);
        let (here, later) = gaps.split_at(gaps.partition_point(|&gap| gap < end));
        here.iter().for_each(|gap| survives[gap - first] = false);
        for (index, survives) in (first..end).zip(survives) {
            survivors[count % STRETCH] = index as u32;
            count += usize::from(survives);
        }
        columns.iter_mut().for_each(|column| column.move_up(&survivors[..count], to));
        (to, gaps) = (to + count, later);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Purpose, Random};

    #[test]
    fn few_gaps_or_many_the_survivors_keep_their_order() {
        let random = &mut Random::new(1, Purpose::Stress, [0, 0]);
        for share in [0.002, 0.1, 0.5, 1.0] {
            let (gaps, survivors): (Vec<_>, Vec<_>) = (0..1500).partition(|_| random.chance(share));
            let mut column = Vec::from_iter(0..1500_usize);
            remove_from_each(&mut [&mut column], 1500, &gaps);
            assert_eq!(column, survivors);
        }
    }
}
