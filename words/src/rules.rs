//! The rules page. Its long parts are documents, which each catalogue holds as HTML.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Title,
    Description,
    Goal,
    Contents,

    Name(Rule),
    Statement(Rule),
    /// What its picture shows, for whoever can't see it.
    Picture(Rule),
    MovesTogether,
    MovesAlone,
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Moving,
    Classic,
    Timed,
    Strategy,
    Controls,
    Keys,
}

/// One that has a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Move,
    Run,
    TurnUp,
    EmptyColumn,
    Deal,
    Sequence,
    DrawPiles,
    FreeColumn,
}

/// Its words are HTML.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    Classic,
    Timed,
    Strategy,
    Controls,
    Keys,
}
