//! The columns that a kind's shape flattens into.

use std::rc::Rc;

use voidbreaker_engine::content::{Field, Kind, Path, RowKey, Shape, Value};

/// The heading of the first column, which names each row.
pub const ROW_HEADING: &str = "row";
/// The heading for the variant of a row that is itself a choice. No field can have this name.
const VARIANT_HEADING: &str = "variant";

/// One field, however deep in records and variants it lies.
pub struct TableColumn {
    /// The place among the kind's columns, in which a field comes before those inside it.
    pub index: usize,
    /// The field's path within a row, such as `fire.shot.speed`.
    pub name: String,
    pub description: &'static str,
    /// The shape in the first variant that has the field. Other variants may differ.
    pub shape: &'static Shape,
    steps: Vec<&'static str>,
}

impl TableColumn {
    /// Every column that a row of this kind could have.
    pub fn all_of(kind: Kind) -> Vec<Rc<Self>> {
        let mut columns = Vec::new();
        flatten(&[], &[(kind.shape(), "What sort of row this is.")], &mut columns);
        columns
    }

    /// This column's value in a row, unless the row's variants and options leave it out.
    pub fn find<'a>(&self, kind: Kind, row: &'a Value) -> Option<(&'static Shape, &'a Value)> {
        let found = self.steps.iter().try_fold((kind.shape(), row), |(shape, value), &step| {
            let field =
                shape.without_option().fields_of(value).iter().find(|field| field.name == step)?;
            Some((&field.shape, value.get(step)?))
        });
        found.filter(|(shape, _)| has_cell(shape))
    }

    /// The path of this column's field in a row.
    pub fn path_in(&self, key: &RowKey) -> Path {
        self.steps.iter().fold(key.path(), |path, step| path.join(step))
    }
}

/// The column that a person means by `name`.
pub fn column_named<'a>(columns: &'a [Rc<TableColumn>], name: &str) -> Option<&'a Rc<TableColumn>> {
    columns.iter().find(|column| column.name.eq_ignore_ascii_case(name.trim()))
}

/// A record is only its fields. An optional one has a cell too, for whether it is there.
fn has_cell(shape: &Shape) -> bool {
    !matches!(shape, Shape::Record(_))
}

/// Adds the columns at and under `steps`. Several variants can declare a field of one name, each
/// with its own shape and description, and they share its column.
fn flatten(
    steps: &[&'static str],
    declarations: &[(&'static Shape, &'static str)],
    columns: &mut Vec<Rc<TableColumn>>,
) {
    if let Some(&(shape, description)) = declarations.iter().find(|(shape, _)| has_cell(shape)) {
        let name = if steps.is_empty() { VARIANT_HEADING.into() } else { steps.join(".") };
        let (index, steps) = (columns.len(), steps.to_vec());
        columns.push(Rc::new(TableColumn { index, name, description, shape, steps }));
    }
    let mut fields =
        Vec::from_iter(declarations.iter().flat_map(|(shape, _)| possible_fields(shape)));
    while let Some(name) = fields.first().map(|&field| field.name.as_str()) {
        let namesakes = fields.extract_if(.., |field| field.name == name);
        let namesakes =
            Vec::from_iter(namesakes.map(|field| (&field.shape, field.description.as_str())));
        flatten(&[steps, &[name]].concat(), &namesakes, columns);
    }
}

fn possible_fields(shape: &'static Shape) -> Vec<&'static Field> {
    match shape.without_option() {
        Shape::Record(fields) => fields.iter().collect(),
        Shape::Choice(variants) => variants.iter().flat_map(|variant| &variant.fields).collect(),
        _ => Vec::new(),
    }
}
