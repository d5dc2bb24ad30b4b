-- Times are Unix milliseconds. PostgreSQL is given this text less each WITHOUT ROWID.

CREATE TABLE stats_checkpoint (
    id         INTEGER PRIMARY KEY,
    generation TEXT    NOT NULL,
    sequence   BIGINT  NOT NULL
);

CREATE TABLE stats_history (
    player         TEXT    NOT NULL,
    game           TEXT    NOT NULL,
    private        BOOLEAN NOT NULL,
    rated          BOOLEAN NOT NULL,
    place          BIGINT  NOT NULL,
    id             TEXT    NOT NULL,
    ended_at       BIGINT  NOT NULL,
    outcome        TEXT    NOT NULL,
    score          INTEGER NOT NULL,
    hard           BOOLEAN NOT NULL,
    custom         BOOLEAN NOT NULL,
    puzzle         INTEGER NOT NULL,
    opponent       TEXT    NOT NULL,
    opponent_score INTEGER NOT NULL,
    rule           TEXT    NOT NULL,
    corrected      BOOLEAN NOT NULL,
    tournament     TEXT    NOT NULL,
    rating_before  DOUBLE PRECISION NOT NULL,
    rating_after   DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, game, private, rated, place)
) WITHOUT ROWID;

CREATE TABLE stats_records (
    player     TEXT    NOT NULL,
    game       TEXT    NOT NULL,
    won        INTEGER NOT NULL,
    lost       INTEGER NOT NULL,
    drawn      INTEGER NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_at   BIGINT  NOT NULL,
    tier       INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;

CREATE INDEX stats_leaders ON stats_records (game, tier, rating, player);

CREATE TABLE stats_rivalries (
    player   TEXT    NOT NULL,
    opponent TEXT    NOT NULL,
    game     TEXT    NOT NULL,
    won      INTEGER NOT NULL,
    lost     INTEGER NOT NULL,
    drawn    INTEGER NOT NULL,
    missed   INTEGER NOT NULL,
    PRIMARY KEY (player, opponent, game)
) WITHOUT ROWID;

CREATE TABLE stats_solos (
    player            TEXT    NOT NULL PRIMARY KEY,
    played            INTEGER NOT NULL,
    streak            INTEGER NOT NULL,
    best_streak       INTEGER NOT NULL,
    in_1              INTEGER NOT NULL,
    in_2              INTEGER NOT NULL,
    in_3              INTEGER NOT NULL,
    in_4              INTEGER NOT NULL,
    in_5              INTEGER NOT NULL,
    in_6              INTEGER NOT NULL,
    daily_played      INTEGER NOT NULL,
    daily_won         INTEGER NOT NULL,
    daily_streak      INTEGER NOT NULL,
    daily_best_streak INTEGER NOT NULL,
    last_puzzle       INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE stats_daily_wins (
    player TEXT    NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (player, puzzle)
) WITHOUT ROWID;

CREATE TABLE stats_daily_results (
    puzzle  INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (puzzle, guesses)
) WITHOUT ROWID;
