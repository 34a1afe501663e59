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
            /// How many there are.
            pub fn len(&self) -> usize {
                self.id.len()
            }

            /// Whether there are none.
            pub fn is_empty(&self) -> bool {
                self.id.is_empty()
            }

            fn push(&mut self, row: $row) {
                $(self.$column.push(row.$column);)*
            }

            /// Removes the entities at these ascending indices.
            fn remove_rows(&mut self, indices: &[usize]) {
                $($crate::world::columns::close_gaps(&mut self.$column, indices);)*
            }
        }
    };
}
pub(super) use columns;

/// Removes the elements at these ascending indices, moving each surviving run once.
pub(super) fn close_gaps<T: Copy>(column: &mut Vec<T>, gaps: &[usize]) {
    for (closed, &gap) in gaps.iter().enumerate() {
        let run_end = gaps.get(closed + 1).copied().unwrap_or(column.len());
        column.copy_within(gap + 1..run_end, gap - closed);
    }
    column.truncate(column.len() - gaps.len());
}
