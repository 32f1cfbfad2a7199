-- Lines in MySQL or MariaDB. Lengths are in metres, and places along a track are chainages.
-- NULL leaves a key at the recipe's default.

CREATE TABLE line (
    id INT PRIMARY KEY,
    name VARCHAR(100) NOT NULL,
    ground DOUBLE NOT NULL DEFAULT 0
) CHARACTER SET utf8mb4;

-- A track has a start chainage and intersection points, or lies beside an earlier one, or leaves
-- one in a turnout.
CREATE TABLE track (
    id INT PRIMARY KEY,
    line INT NOT NULL,
    name VARCHAR(100) NOT NULL,
    start_chainage DOUBLE,
    beside INT,
    distance DOUBLE,
    UNIQUE (line, name),
    FOREIGN KEY (line) REFERENCES line (id),
    FOREIGN KEY (beside) REFERENCES track (id)
) CHARACTER SET utf8mb4;

CREATE TABLE intersection_point (
    track INT NOT NULL,
    number INT NOT NULL,
    northing DOUBLE NOT NULL,
    easting DOUBLE NOT NULL,
    radius DOUBLE,
    transition_in DOUBLE NOT NULL DEFAULT 0,
    transition_out DOUBLE NOT NULL DEFAULT 0,
    PRIMARY KEY (track, number),
    FOREIGN KEY (track) REFERENCES track (id)
);

CREATE TABLE chainage_break (
    track INT NOT NULL,
    number INT NOT NULL,
    back DOUBLE NOT NULL,
    ahead DOUBLE NOT NULL,
    PRIMARY KEY (track, number),
    FOREIGN KEY (track) REFERENCES track (id)
);

CREATE TABLE grade_point (
    track INT NOT NULL,
    chainage DOUBLE NOT NULL,
    height DOUBLE NOT NULL,
    radius DOUBLE,
    PRIMARY KEY (track, chainage),
    FOREIGN KEY (track) REFERENCES track (id)
);

CREATE TABLE cant_point (
    track INT NOT NULL,
    chainage DOUBLE NOT NULL,
    cant DOUBLE NOT NULL,
    PRIMARY KEY (track, chainage),
    FOREIGN KEY (track) REFERENCES track (id)
);

-- The track is the diverging road; with `to_track`, a crossover.
CREATE TABLE turnout (
    track INT PRIMARY KEY,
    on_track INT NOT NULL,
    chainage DOUBLE NOT NULL,
    side ENUM('left', 'right'),
    backward BOOLEAN NOT NULL DEFAULT FALSE,
    number DOUBLE,
    to_track INT,
    FOREIGN KEY (track) REFERENCES track (id),
    FOREIGN KEY (on_track) REFERENCES track (id),
    FOREIGN KEY (to_track) REFERENCES track (id)
);

-- With `to_track`, an island.
CREATE TABLE platform (
    id INT PRIMARY KEY,
    track INT NOT NULL,
    station VARCHAR(100) NOT NULL,
    chainage DOUBLE NOT NULL,
    length DOUBLE,
    side ENUM('left', 'right'),
    to_track INT,
    doors INT,
    FOREIGN KEY (track) REFERENCES track (id),
    FOREIGN KEY (to_track) REFERENCES track (id)
) CHARACTER SET utf8mb4;

CREATE TABLE marker (
    id INT PRIMARY KEY,
    track INT NOT NULL,
    type ENUM('signal', 'stop', 'post') NOT NULL,
    name VARCHAR(100),
    chainage DOUBLE NOT NULL,
    to_right DOUBLE,
    backward BOOLEAN NOT NULL DEFAULT FALSE,
    FOREIGN KEY (track) REFERENCES track (id)
) CHARACTER SET utf8mb4;
