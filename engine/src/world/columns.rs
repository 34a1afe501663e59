//! Pools stored as one vector for each field.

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
        #[derive(Clone, Debug, Default)]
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

            #[inline]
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
                $($crate::world::columns::close_gaps(&mut self.$column, indices);)*
            }
        }
    };
}
pub(super) use columns;

/// The room that a full column of this length gains. Doubling would leave a large horde with up to
/// half of its memory unused.
pub(super) fn headroom(len: usize) -> usize {
    len / 32 + 256
}

/// Resizes a buffer that has an element for each entity, growing it as a column grows.
pub(crate) fn resize_snugly<T: Copy>(buffer: &mut Vec<T>, len: usize, filler: T) {
    if len > buffer.capacity() {
        buffer.reserve_exact(len + headroom(len) - buffer.len());
    }
    buffer.resize(len, filler);
}

/// Removes the elements at these ascending indices, moving each survivor once.
#[inline]
pub(super) fn close_gaps<T: Copy>(column: &mut Vec<T>, gaps: &[usize]) {
    for (closed, &gap) in gaps.iter().enumerate() {
        match gaps.get(closed + 1).copied().unwrap_or(column.len()) - (gap + 1) {
            // In a hail of shots most runs are this short, and not worth a call.
            0 => {}
            1 => column[gap - closed] = column[gap + 1],
            run => column.copy_within(gap + 1..gap + 1 + run, gap - closed),
        }
    }
    column.truncate(column.len() - gaps.len());
}
